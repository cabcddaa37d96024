#include "dialogs/ChangesDialog.h"

#include "model/Summary.h"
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

ChangesDialog::ChangesDialog(const QString& title, const Design& before, const Design& after, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(title);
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
    auto* buttons = widgets::okAndCancel(*this, tr("Apply"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(widgets::label(describe(model->changes()).str(), widgets::Tone::Title, "changes"));
    layout->addWidget(widgets::label(tr("Before: %1\nAfter: %2").arg(totals(before), totals(after))));
    layout->addWidget(table);
    layout->addWidget(widgets::label(model->changes().recables()
                                         ? tr("A link that moves keeps its label and one end. Select rows "
                                              "and press Ctrl+C for a spreadsheet.")
                                         : tr("No cable that is in place has to be touched."),
                                     widgets::Tone::Muted));
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Ok)->setFocus();
}

} // namespace espalier
