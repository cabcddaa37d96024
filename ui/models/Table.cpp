#include "models/Table.h"

#include "formats/Csv.h"

#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QEvent>
#include <QHeaderView>
#include <QItemSelection>
#include <QItemSelectionRange>
#include <QKeyEvent>
#include <QKeySequence>
#include <QStandardItem>
#include <QStandardItemModel>
#include <QTableView>
#include <Qt>

#include <algorithm>

namespace espalier {
namespace {

class CopyingTable : public QTableView {
protected:
    bool event(QEvent* event) override {
        // Claim Copy and Select All before the window's actions take them.
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)) {
                event->accept();
            }
        }
        return QTableView::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (!event->matches(QKeySequence::Copy)) {
            QTableView::keyPressEvent(event);
            return;
        }
        const auto rowOf = [this](const auto& cellAt) {
            QStringList cells;
            for (int column = 0; column < model()->columnCount(); ++column) {
                cells << cellAt(column).toString();
            }
            return csvRow(cells, u'\t');
        };
        QString text = rowOf([this](int column) { return model()->headerData(column, Qt::Horizontal); });
        QItemSelection ranges = selectionModel()->selection();
        std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
        for (const QItemSelectionRange& range : std::as_const(ranges)) {
            for (int row = range.top(); row <= range.bottom(); ++row) {
                text += rowOf([&](int column) { return model()->index(row, column).data(); });
            }
        }
        QApplication::clipboard()->setText(text);
    }
};

} // namespace

QTableView* makeTable(QAbstractItemModel* model) {
    auto* table = new CopyingTable;
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setResizeContentsPrecision(40);
    return table;
}

void appendRow(QStandardItemModel& model, const QStringList& cells) {
    QList<QStandardItem*> row;
    for (const QString& cell : cells) {
        row << new QStandardItem(cell);
    }
    model.appendRow(row);
}

} // namespace espalier
