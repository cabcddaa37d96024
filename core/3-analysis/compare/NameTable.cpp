#include "compare/NameTable.h"

#include "base/Files.h"
#include "base/Sheet.h"
#include "import/Import.h"
#include "import/readers/Readers.h"

#include <QHash>

namespace espalier {
namespace {

bool namesThePlan(QStringView header) {
    static const QRegularExpression form("^(plan|planned|design|计划|规划|设计)(name|device|名|名称)?$");
    return form.match(simplifiedWord(header)).hasMatch();
}

} // namespace

NameTable readNameTable(const QString& path, const QString& encoding) {
    const std::vector<Sheet> sheets = sheetsOf(sourceOf(readFile(path), path, encoding));
    if (sheets.empty() || sheets.front().rows() == 0) {
        throw Error(Text::tr("%1 has no names.").with(path));
    }
    const Sheet& sheet = sheets.front();
    int planColumn = 0;
    int firstRow = 0;
    for (int row = 0; row < std::min(sheet.rows(), 10) && firstRow == 0; ++row) {
        if (sheet.columns(row) > 1 &&
            (namesThePlan(sheet.cell(row, 0)) || namesThePlan(sheet.cell(row, 1)))) {
            planColumn = namesThePlan(sheet.cell(row, 0)) ? 0 : 1;
            firstRow = row + 1;
        }
    }
    NameTable table{path, {}};
    QHash<QString, QString> foundAs;
    for (int row = firstRow; row < sheet.rows(); ++row) {
        const SiteName name{sheet.cell(row, planColumn).toString(),
                            sheet.cell(row, 1 - planColumn).toString(), sheet.lineOf(row)};
        if (name.planned.startsWith('#')) {
            continue;
        }
        if (name.planned.isEmpty() || name.found.isEmpty()) {
            throw sheet.fault(row, Text::tr("A row needs the plan's name and the name that was found."));
        }
        if (!foundAs.contains(name.planned)) {
            foundAs[name.planned] = name.found;
            table.rows.push_back(name);
        } else if (foundAs[name.planned] != name.found) {
            throw sheet.fault(row, Text::tr("%1 is %2 here, but %3 above.")
                                       .with(name.planned, name.found, foundAs[name.planned]));
        }
    }
    return table;
}

} // namespace espalier
