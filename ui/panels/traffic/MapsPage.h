#pragma once

#include "charts/GridChart.h"
#include "charts/LoadHistogram.h"
#include "document/Analysis.h"
#include "document/Document.h"
#include "panels/traffic/TrafficPage.h"

namespace espalier {

/// The leaf × spine map, the SU × SU map and the histogram by tier. A click on a cell or bar selects its
/// links.
class MapsPage : public TrafficPage {
    Q_OBJECT
public:
    explicit MapsPage(Document& document);

protected:
    Work workFor(const std::shared_ptr<const Analysis>& analysis) override;

private:
    void selectCables(int spine, int leaf);
    void selectPaths(int from, int to);

    GridChart* m_leafSpine;
    GridChart* m_units;
    LoadHistogram* m_histogram;
};

} // namespace espalier
