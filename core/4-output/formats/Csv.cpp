#include "formats/Csv.h"

namespace espalier {

QString csvRow(const QStringList& cells, QChar separator, bool forSpreadsheets) {
    QString row;
    for (const QString& cell : cells) {
        // An apostrophe of the user's own is doubled too, so that taking one off always gives the text back.
        const QString text =
            forSpreadsheets && !cell.isEmpty() && QStringView(u"=+-@'").contains(cell.front()) ? '\'' + cell
                                                                                               : cell;
        const bool quoted =
            text.contains(separator) || text.contains('"') || text.contains('\n') || text.contains(';');
        row += (quoted ? '"' + QString(text).replace('"', "\"\"") + '"' : text) + separator;
    }
    return row.chopped(1) + '\n';
}

} // namespace espalier
