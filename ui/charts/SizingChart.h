#pragma once

#include "advisor/Advisor.h"
#include "render/Theme.h"

#include <QWidget>

class QCustomPlot;

namespace espalier {

/// Switches against GPUs, a line for each switch type, for one kind of node.
class SizingChart : public QWidget {
    Q_OBJECT

public:
    SizingChart(const Catalog& catalog, const Theme& theme);

    /// Plots the options that use the same node as `chosen`, from a few GPUs to twice `gpus`.
    void showOptions(const std::vector<Option>& options, const Option& chosen, int gpus);
    void clear();

signals:
    /// `index` is the position in `options` of the clicked line or dot.
    void optionClicked(int index);

private:
    QCustomPlot* m_plot;
    const Catalog& m_catalog;
    const Theme& m_theme;
};

} // namespace espalier
