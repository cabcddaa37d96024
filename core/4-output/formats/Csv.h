#pragma once

#include <QStringList>

namespace espalier {

/// One row, quoted where it must be. A cell that a spreadsheet would run as a formula gets a leading
/// apostrophe.
QString csvRow(const QStringList& cells, QChar separator = u',', bool forSpreadsheets = true);

} // namespace espalier
