#pragma once

#include "base/Error.h"
#include "base/Limits.h"
#include "base/Numbers.h"
#include "base/TextFile.h"

namespace espalier {

/// Rows of trimmed cells, without the blank rows. All cells share one string, which keeps a large sheet
/// small.
class Sheet {
public:
    /// Reads CSV with whichever of comma, semicolon, tab and bar it uses. Throws for a quote that never
    /// closes.
    static Sheet fromText(const QString& text, const QString& fileName);

    explicit Sheet(QString name = {}) : m_name(std::move(name)) {}

    void addCell(QStringView text);
    /// Ends the row, without its trailing empty cells. `line` is the row's number in error messages.
    void endRow(int line);

    /// The file's name; for a workbook, with the tab's name.
    [[nodiscard]] const QString& name() const { return m_name; }

    [[nodiscard]] int rows() const { return countOf(m_rows); }

    [[nodiscard]] int columns(int row) const { return m_rows[row].end - m_rows[row].first; }

    [[nodiscard]] int lineOf(int row) const { return m_rows[row].line; }

    /// Empty for a column that the row lacks.
    [[nodiscard]] QStringView cell(int row, int column) const;
    [[nodiscard]] QStringList cells(int row) const;

    /// Spreadsheets separate by semicolons where the comma is the decimal sign.
    [[nodiscard]] bool hasDecimalComma() const { return m_decimalComma; }

    /// Whether this is a hidden tab of a workbook.
    [[nodiscard]] bool isHidden() const { return m_isHidden; }

    void setHidden(bool isHidden) { m_isHidden = isHidden; }

    [[nodiscard]] Error fault(int row, const Text& cause) const {
        return faultAt(m_name, lineOf(row), cause);
    }

private:
    struct Row {
        int line = 0;
        int first = 0;
        int end = 0;
    };

    /// The fast path for a row without quotes. Returns the number of cells, or 0 if the row needs the general
    /// parser.
    int addPlainRow(QStringView row, QChar separator);

    QString m_name;
    QString m_text;
    std::vector<int> m_cellStarts{0};
    std::vector<Row> m_rows;
    bool m_decimalComma = false;
    bool m_isHidden = false;
};

/// Lower case, letters and digits only: how headers are compared.
QString simplifiedWord(QStringView text);

} // namespace espalier
