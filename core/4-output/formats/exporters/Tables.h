#pragma once

#include "base/Cancellation.h"
#include "formats/Formats.h"

namespace espalier {

/// Rows for a CSV file or a sheet of a workbook. `rowAt` refers to the job, which must outlive the table.
struct ExportTable {
    QString name;
    QStringList columns;
    QStringList numberColumns;
    int rows = 0;
    std::function<QStringList(int)> rowAt;
};

/// A cell that is empty where the number is not known.
QString numberIf(bool known, double number);

ExportTable linksTable(const Export& job);
/// The links, in the columns of NVIDIA's Cable Validation Tool.
ExportTable validationTable(const Export& job);
ExportTable devicesTable(const Export& job);
/// The parts list. Adds the bill's caveats to the job's warnings.
ExportTable partsTable(Export& job);

void writeWorkbook(const std::vector<ExportTable>& sheets, QIODevice& out, const Cancellation& cancellation);
void writeCsv(const ExportTable& table, QIODevice& out, const Cancellation& cancellation);

} // namespace espalier
