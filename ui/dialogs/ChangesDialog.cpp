#include "dialogs/ChangesDialog.h"

#include "base/Numbers.h"
#include "model/EditSize.h"
#include "model/Summary.h"
#include "model/Words.h"
#include "models/ChangesModel.h"
#include "models/Table.h"
#include "physical/WorkOrder.h"
#include "widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace espalier {

ChangesDialog::ChangesDialog(const EditPreview& preview, QWidget* parent) : QDialog(parent) {
    const Design& before = preview.before;
    const Design& after = preview.outcome.design;
    const std::vector<LinkId>& locked = preview.outcome.lockedInTheWay;
    setWindowTitle(preview.title);
    resize(820, 520);
    auto* model = new ChangesModel(before, after, this);
    QTableView* table = makeTable(model);
    table->setAccessibleName(tr("Link changes"));
    for (int column = 2; column < model->columnCount(); ++column) {
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    }
    const auto totals = [](const Design& design) {
        return headline(summarize(FabricIndex(design)), design.mainNetwork()).str();
    };
    auto* buttons = widgets::okAndCancel(
        *this,
        locked.empty() ? tr("Apply") : tr("Unlock %1 and apply").arg(words::links(countOf(locked)).str()));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(widgets::label(describe(model->changes()).str(), widgets::Tone::Title, "changes"));
    if (const EditSize size = sizeOfEdit(before, after); after.devices != before.devices) {
        layout->addWidget(widgets::label(titleOf(size).str(), widgets::Tone::Plain, "size"));
    }
    const QString beforeAndAfter = after.networks.size() > 1
                                       ? tr("Main network before: %1\nMain network after: %2")
                                       : tr("Before: %1\nAfter: %2");
    layout->addWidget(widgets::label(beforeAndAfter.arg(totals(before), totals(after))));
    if (!locked.empty()) {
        const Text consequence =
            before.issued ? Text::tr("Applying unlocks no others, and the work order will list each change.")
                          : Text::tr("Applying unlocks no others.");
        layout->addWidget(
            widgets::label(Text::join({describeLockedInTheWay(before, locked), consequence}, " ").str(),
                           widgets::Tone::Alarm, "lockedInTheWay"));
    }
    if (!preview.outcome.lockedWiredAround.empty()) {
        layout->addWidget(widgets::label(describeWiredAround(preview.outcome.lockedWiredAround).str()));
    }
    if (preview.lockedLaidAgain > 0) {
        layout->addWidget(widgets::label(describeLaidAgain(preview.lockedLaidAgain).str(),
                                         widgets::Tone::Alarm, "laidAgain"));
    }
    if (!preview.newFindings.empty()) {
        layout->addWidget(
            widgets::label(tr("New problems: %1.").arg(Text::list(preview.newFindings, 3).str()),
                           widgets::Tone::Alarm, "newFindings"));
    }
    layout->addWidget(table);
    if (model->changes().recables()) {
        layout->addWidget(widgets::label(
            tr("A link that moves keeps its label. Select rows and press Ctrl+C for a spreadsheet."),
            widgets::Tone::Muted));
    } else if (locked.empty() && preview.lockedLaidAgain == 0) {
        layout->addWidget(
            widgets::label(tr("No cable that is in place has to be touched."), widgets::Tone::Muted));
    }
    layout->addWidget(buttons);
    // A stray Enter must not unlock installed cables.
    QPushButton* usual = buttons->button(locked.empty() ? QDialogButtonBox::Ok : QDialogButtonBox::Cancel);
    usual->setDefault(true);
    usual->setFocus();
}

} // namespace espalier
