#include "dialogs/ChangesDialog.h"

#include "base/Numbers.h"
#include "model/Summary.h"
#include "model/Words.h"
#include "models/ChangesModel.h"
#include "models/Table.h"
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
    layout->addWidget(widgets::label(tr("Before: %1\nAfter: %2").arg(totals(before), totals(after))));
    if (!locked.empty()) {
        const Text consequence = before.issued
                                     ? Text::tr("Only these are unlocked, and the work order will list them.")
                                     : Text::tr("Only these are unlocked.");
        layout->addWidget(
            widgets::label(Text::join({describeLockedInTheWay(before, locked), consequence}, " ").str(),
                           widgets::Tone::Alarm, "lockedInTheWay"));
    }
    if (!preview.outcome.lockedWiredAround.empty()) {
        layout->addWidget(widgets::label(describeWiredAround(preview.outcome.lockedWiredAround).str()));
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
    } else if (locked.empty()) {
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
