#pragma once

#include "render/Picture.h"

#include <QWidget>

class QCustomPlot;

namespace espalier {

/// How many links are how busy, each counted by its busier direction.
class LoadHistogram : public QWidget {
    Q_OBJECT

public:
    /// Of 10 % each, closed at the top so that exactly 100 % is calm; the last takes all above 200 %.
    static constexpr int bins = 21;

    LoadHistogram();

    void showLoads(std::shared_ptr<const Picture> picture, const Theme& theme);

    [[nodiscard]] const std::array<int, bins>& counts() const { return m_counts; }

signals:
    void barClicked(const std::vector<LinkId>& links);

private:
    void selectAt(QPoint position);

    QCustomPlot* m_plot;
    std::shared_ptr<const Picture> m_picture;
    std::array<int, bins> m_counts{};
};

} // namespace espalier
