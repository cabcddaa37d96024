#include "base/Files.h"
#include "formats/exporters/Exporters.h"
#include "formats/exporters/Tables.h"

#include <QFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace espalier {
namespace {

constexpr int longestCell = 32'767;

void require(lxw_error result) {
    if (result != LXW_NO_ERROR) {
        throw Error(Text::tr("Cannot make the workbook: %1").with(QString(lxw_strerror(result))));
    }
}

void addSheet(lxw_workbook& workbook, const ExportTable& table, const Cancellation& cancellation) {
    if (table.rows >= LXW_ROW_MAX) {
        throw Error(
            Text::tr("A sheet holds %1 rows, and this takes %2. Export one network or SU, or links-csv.")
                .with(LXW_ROW_MAX, table.rows + 1));
    }
    lxw_worksheet* sheet = workbook_add_worksheet(&workbook, table.name.toUtf8().constData());
    require(sheet != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    lxw_format* bold = workbook_add_format(&workbook);
    format_set_bold(bold);
    // Marked as text, or editing a port such as 1/3 would make it a date.
    lxw_format* text = workbook_add_format(&workbook);
    format_set_num_format(text, "@");
    std::vector<bool> isNumber;
    const QStringList sample = table.rows > 0 ? table.rowAt(table.rows - 1) : table.columns;
    for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(table.columns.size()); ++column) {
        isNumber.push_back(table.numberColumns.contains(table.columns[column]));
        worksheet_set_column(
            sheet, column, column,
            static_cast<double>(std::max(sample[column].size(), table.columns[column].size())) + 5, nullptr);
        require(worksheet_write_string(sheet, 0, column, table.columns[column].toUtf8().constData(), bold));
    }
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_autofilter(sheet, 0, 0, table.rows, static_cast<lxw_col_t>(table.columns.size() - 1));
    for (int row = 0; row < table.rows; ++row) {
        cancellation.reached(row, table.rows);
        const QStringList cells = table.rowAt(row);
        for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(cells.size()); ++column) {
            if (!cells[column].isEmpty()) {
                require(
                    isNumber[column]
                        ? worksheet_write_number(sheet, row + 1, column, cells[column].toDouble(), nullptr)
                        : worksheet_write_string(sheet, row + 1, column,
                                                 cells[column].left(longestCell).toUtf8().constData(), text));
            }
        }
    }
}

} // namespace

void writeWorkbook(const std::vector<ExportTable>& sheets, QIODevice& out, const Cancellation& cancellation) {
    const QTemporaryDir folder; // The library writes only to a named file.
    const QByteArray path = QFile::encodeName(folder.filePath("draft.xlsx"));
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> workbook(
        workbook_new_opt(path.constData(), &options), workbook_close);
    for (const ExportTable& sheet : sheets) {
        addSheet(*workbook, sheet, cancellation);
    }
    require(workbook_close(workbook.release()));
    out.write(readFile(QFile::decodeName(path)));
}

void exportWorkbook(Export& job, QIODevice& out) {
    writeWorkbook({validationTable(job), linksTable(job), devicesTable(job), partsTable(job)}, out,
                  job.cancellation);
}

} // namespace espalier
