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

namespace {

/// The totals before and after, for the only network or else for each network that changes.
Text beforeAndAfter(const Design& before, const Design& after) {
    const Summary earlier = summarize(FabricIndex(before));
    const Summary later = summarize(FabricIndex(after));
    std::vector<Text> lines;
    for (const Network& network : after.networks) {
        const Text oldTotals =
            before.networks.contains(network.id) ? headline(earlier, network.id) : Text::tr("none");
        const Text newTotals = headline(later, network.id);
        if (after.networks.size() == 1) {
            lines.push_back(Text::tr("Before: %1\nAfter: %2").with(oldTotals, newTotals));
        } else if (oldTotals.str() != newTotals.str()) {
            lines.push_back(
                Text::tr("%1 before: %2\n%3 after: %4")
                    .with(words::network(network), oldTotals, words::network(network), newTotals));
        }
    }
    return Text::join(lines, "\n");
}

} // namespace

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
    auto* buttons = widgets::okAndCancel(
        *this,
        locked.empty() ? tr("Apply") : tr("Unlock %1 and apply").arg(words::links(countOf(locked)).str()));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(widgets::label(describe(model->changes()).str(), widgets::Tone::Title, "changes"));
    if (const EditSize size = sizeOfEdit(before, after); after.devices != before.devices) {
        layout->addWidget(widgets::label(titleOf(size).str(), widgets::Tone::Plain, "size"));
    }
    layout->addWidget(widgets::label(beforeAndAfter(before, after).str(), widgets::Tone::Plain, "totals"));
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
    } else {
        layout->addWidget(widgets::label(tr("It brings no new problem."), widgets::Tone::Muted));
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
    QPushButton* defaultButton =
        buttons->button(locked.empty() ? QDialogButtonBox::Ok : QDialogButtonBox::Cancel);
    defaultButton->setDefault(true);
    defaultButton->setFocus();
}

} // namespace espalier
