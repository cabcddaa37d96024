#pragma once

#include "charts/Chart.h"
#include "insight/Grids.h"

#include <QMouseEvent>
#include <QPoint>

class QCPColorScale;

namespace espalier {

/// A color map of a Grid. Loads use the canvas's fixed scale; rates in Gb/s run from 0 to the largest value.
class GridChart : public Chart {
    Q_OBJECT
public:
    enum class Values : std::uint8_t { Loads, Rates };

    GridChart(const QString& name, Values values);

    void showGrid(const QString& title, Grid grid, const Theme& theme);

    [[nodiscard]] const Grid& grid() const { return m_grid; }

    /// The center of a cell, in widget coordinates.
    [[nodiscard]] QPoint pointOf(int row, int column) const;

signals:
    void cellClicked(int row, int column);

protected:
    void fitTo(QSize size) override;

private:
    /// The column as x and the row as y; nothing outside the grid.
    [[nodiscard]] std::optional<QPoint> cellAt(QPoint position) const;
    void describeCell(const QMouseEvent* event);

    Values m_values;
    QCPColorScale* m_scale;
    Grid m_grid;
};

} // namespace espalier
