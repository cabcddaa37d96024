#pragma once

#include "base/Cancellation.h"
#include "formats/Formats.h"

namespace espalier {

/// Rows for a CSV file or a sheet of a workbook. It refers to the job that it was made from.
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
/// With the columns of NVIDIA's Cable Validation Tool.
ExportTable validationTable(const Export& job);
ExportTable devicesTable(const Export& job);
/// Adds to the job's warnings what a buyer has to know.
ExportTable partsTable(Export& job);

void writeWorkbook(const std::vector<ExportTable>& sheets, QIODevice& out, const Cancellation& cancellation);
void writeCsv(const ExportTable& table, QIODevice& out, const Cancellation& cancellation);

} // namespace espalier
