#pragma once

#include <QHash>

#include <iostream>

namespace espalier::bench {

/// A table of figures, each with the one that it is to stay under.
class Report {
public:
    explicit Report(QStringList columns) : m_columns(std::move(columns)) {}

    /// Goes into the row's next column.
    void add(const QString& row, double figure, double target = 0) {
        if (!m_cells.contains(row)) {
            m_rows << row;
        }
        m_figures[row] << figure;
        const QString limit =
            target > 0 ? QString(figure <= target ? " (%1)" : " (%1 MISSED)").arg(target) : QString();
        m_cells[row] << QString::number(figure, 'f', figure < 100 ? 1 : 0) + limit;
    }

    /// Adds a column that divides the last figure of each row by the one before it, and by `growth`.
    void addRatios(const QString& title, const QStringList& rows, double growth, double target) {
        m_columns << title;
        for (const QString& row : rows) {
            const QList<double> figures = m_figures[row];
            add(row, figures.back() / figures[figures.size() - 2] / growth, target);
        }
    }

    void print() const {
        const auto line = [](const QString& title, const QStringList& cells) {
            std::cout << title.leftJustified(48).toStdString();
            for (const QString& cell : cells) {
                std::cout << cell.leftJustified(20).toStdString();
            }
            std::cout << '\n';
        };
        line("\nMedian, and (target)", m_columns);
        for (const QString& row : m_rows) {
            line(row, m_cells[row]);
        }
        std::cout.flush();
    }

private:
    QStringList m_columns;
    QStringList m_rows;
    QHash<QString, QStringList> m_cells;
    QHash<QString, QList<double>> m_figures;
};

} // namespace espalier::bench
