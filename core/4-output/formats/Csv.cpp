#include "formats/Csv.h"

namespace espalier {

QString csvRow(const QStringList& cells, QChar separator, bool forSpreadsheets) {
    QString row;
    for (const QString& cell : cells) {
        // A leading apostrophe is guarded too, so that removing one apostrophe always restores the text.
        const bool needsGuard =
            forSpreadsheets && !cell.isEmpty() && QStringView(u"=+-@'").contains(cell.front());
        const QString text = needsGuard ? '\'' + cell : cell;
        const bool quoted =
            text.contains(separator) || text.contains('"') || text.contains('\n') || text.contains(';');
        row += (quoted ? '"' + QString(text).replace('"', "\"\"") + '"' : text) + separator;
    }
    return row.chopped(1) + '\n';
}

} // namespace espalier
