#pragma once

#include "insight/TradeOff.h"
#include "panels/traffic/TrafficPage.h"

namespace espalier {

/// Shows what the design saves and costs against the pinned baseline. Hidden without a baseline.
class BaselineBar : public TrafficPage {
    Q_OBJECT

public:
    explicit BaselineBar(Document& document);

protected:
    Work workFor(const std::shared_ptr<const Analysis>& analysis) override;

private:
    struct BaselineMetrics {
        TrafficRequest request;
        std::map<QString, double> prices;
        DesignMetrics metrics;
    };

    QLabel* m_sentence;
    QLabel* m_figures;
    /// Cached, because no edit changes the baseline.
    std::optional<BaselineMetrics> m_cached;
};

} // namespace espalier
