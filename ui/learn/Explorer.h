#pragma once

#include "learn/TreeView.h"

#include <QDialog>
class QSlider;
class QLabel;

namespace espalier {

/// Sliders for a fat tree, with its drawing and its formulas.
class Explorer : public QDialog {
    Q_OBJECT

public:
    Explorer(const Workspace& workspace, QWidget* parent);

signals:
    void designRequested(const QString& blueprint, const Settings& settings);

private:
    [[nodiscard]] FatTree tree() const;
    void showTree();

    QSlider* m_halfPorts;
    QSlider* m_tiers;
    QSlider* m_ratio;
    std::array<QLabel*, 3> m_captions{};
    QLabel* m_counts;
    QLabel* m_formulas;
    TreeView* m_view;
};

} // namespace espalier
