#pragma once

#include <QStringList>

class QStandardItemModel;
class QTableView;
class QAbstractItemModel;

namespace espalier {

/// A read-only table of whole rows, from which Ctrl+C copies cells that paste into a spreadsheet.
QTableView* makeTable(QAbstractItemModel* model);

void appendRow(QStandardItemModel& model, const QStringList& cells);

} // namespace espalier
