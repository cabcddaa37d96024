#pragma once

#include "insight/TradeOff.h"
#include "panels/traffic/TrafficPage.h"

namespace espalier {

/// While a baseline is pinned: what the design saves against it, and what that costs.
class BaselineBar : public TrafficPage {
    Q_OBJECT

public:
    explicit BaselineBar(Document& document);

protected:
    Work workFor(const std::shared_ptr<const Analysis>& analysis) override;

private:
    QLabel* m_sentence;
    QLabel* m_figures;
    std::optional<std::pair<TrafficRequest, DesignMetrics>>
        m_known; ///< The baseline's, which no edit changes.
};

} // namespace espalier
