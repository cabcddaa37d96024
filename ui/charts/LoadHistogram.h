#pragma once

#include "charts/Chart.h"
#include "model/Design.h"
#include "render/Theme.h"
#include "traffic/Traffic.h"

#include <QPoint>

namespace espalier {

/// A histogram of link loads. Each link counts once, by its busier direction.
class LoadHistogram : public Chart {
    Q_OBJECT
public:
    /// Each bin spans 10 % and includes its upper bound, so exactly 100 % (bin 9) is no overload. The last
    /// bin takes all loads above 200 %.
    static constexpr int bins = 21;

    /// Without `byTier`, the chart is small and untitled, and its bars sum all tiers and are colored by load.
    LoadHistogram(const QString& name, bool byTier);

    void showLoads(const QString& title, const Design& design, std::shared_ptr<const Loads> loads,
                   const Theme& theme);

    [[nodiscard]] const std::array<int, bins>& counts() const { return m_counts; }

    /// A point on a bar, in widget coordinates.
    [[nodiscard]] QPoint pointOf(int bin, LinkTier tier) const;

signals:
    void barClicked(const std::vector<LinkId>& links);

private:
    [[nodiscard]] int seriesOf(const Link& link) const {
        return m_byTier ? static_cast<int>(tierOf(m_design, link)) : 0;
    }

    void addBars(int series, const std::array<int, bins>& counts, int tallest, const Theme& theme);
    void selectAt(QPoint position);

    bool m_byTier;
    int m_seriesCount = 1;
    Design m_design;
    std::shared_ptr<const Loads> m_loads;
    std::array<int, bins> m_counts{};
};

} // namespace espalier
