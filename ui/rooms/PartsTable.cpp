#include "rooms/PartsTable.h"

#include "edit/RoomEdits.h"
#include "import/PriceList.h"
#include "models/Table.h"
#include "widgets/Widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>
#include <Qt>

namespace espalier {
namespace {

constexpr int descriptionColumn = 2;
constexpr int priceColumn = 5;

} // namespace

PartsTable::PartsTable(Document& document)
    : m_document(document), m_table(makeTable(&m_model)), m_bySu(new QCheckBox(tr("By SU"))),
      m_onlyToBuy(new QCheckBox(tr("Only what to buy since the last revision"))),
      m_caveats(widgets::label({}, widgets::Tone::Strong, "billCaveats")) {
    setObjectName("billPage");
    m_table->setObjectName("bill");
    m_table->setAccessibleName(tr("Parts list"));
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                             QAbstractItemView::AnyKeyPressed);
    m_bySu->setObjectName("billBySu");
    m_onlyToBuy->setObjectName("billOnlyToBuy");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(12, 0, 12, 0);
    layout->setHorizontalSpacing(18);
    layout->addWidget(m_bySu, 0, 0);
    layout->addWidget(m_onlyToBuy, 0, 1);
    layout->addWidget(m_table, 1, 0, 1, 3);
    layout->addWidget(m_caveats, 2, 0, 1, 3);
    layout->setColumnStretch(2, 1);
    for (const QCheckBox* box : {m_bySu, m_onlyToBuy}) {
        connect(box, &QCheckBox::toggled, this, [this] { showBill(m_whole); });
    }
    connect(&m_model, &QStandardItemModel::itemChanged, this,
            [this](const QStandardItem* item) { commitPrice(*item); });
}

void PartsTable::showBill(const Bill& whole) {
    const Design& design = m_document.design();
    m_whole = whole;
    m_onlyToBuy->setEnabled(!design.revisions.empty());
    const BillOptions options{.bySu = m_bySu->isChecked(),
                              .onlyToBuy = m_onlyToBuy->isEnabled() && m_onlyToBuy->isChecked()};
    m_shown = options.bySu || options.onlyToBuy ? billOf(design, m_document.cables(), options) : m_whole;
    const int currentRow = m_table->currentIndex().row();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_model.clear();
    QStringList headings = stringsOf(billHeadings());
    if (options.bySu) {
        headings << tr("SU");
    }
    m_model.setHorizontalHeaderLabels(headings);
    for (const BillLine& line : m_shown.lines) {
        QStringList cells = cellsOf(line);
        if (options.bySu) {
            cells << design.groups[line.group].name;
        }
        QList<QStandardItem*> row;
        for (const QString& cell : std::as_const(cells)) {
            row << new QStandardItem(cell);
            row.back()->setToolTip(widgets::toolTip(cell));
            row.back()->setEditable(row.size() - 1 == priceColumn);
        }
        m_model.appendRow(row);
    }
    m_table->resizeColumnsToContents();
    // The description column shrinks, so that the prices stay visible.
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->horizontalHeader()->setSectionResizeMode(descriptionColumn, QHeaderView::Stretch);
    m_table->setCurrentIndex(m_model.index(currentRow, priceColumn));
    m_table->verticalScrollBar()->setValue(scrolled);
    std::vector<Text> caveats = caveatsOf(m_shown);
    if (options.onlyToBuy) {
        caveats.insert(caveats.begin(),
                       m_shown.lines.empty() ? Text::tr("Nothing has to be bought.") : describeCost(m_shown));
    }
    m_caveats->setText(Text::join(caveats, "\n").str());
    m_caveats->setVisible(!m_caveats->text().isEmpty());
}

void PartsTable::commitPrice(const QStandardItem& item) {
    // The edit refills the model, so it waits until the cell's editor has closed.
    QTimer::singleShot(0, this, [this, part = m_shown.lines[item.row()].part, typed = item.text()] {
        const bool isDone = m_document.edit(tr("Set the price of %1").arg(part), [&](const Design& design) {
            return setPrice(design, part, typedPriceOf(typed));
        });
        if (!isDone) {
            showBill(m_whole);
        }
    });
}

} // namespace espalier
