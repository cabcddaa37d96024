#pragma once

#include "physical/Cables.h"
#include "physical/Floor.h"

namespace espalier {

/// The racks, and the cable cost of the distances between them. A rack is identified by its index in `racks`.
struct RackGraph {
    struct Vertex {
        RackId id;
        GroupId unit; ///< Invalid for a rack that belongs to no SU.
        bool holdsSwitches = false;
        std::optional<FloorSpot> fixedAt;
        Watts power;
        Kilograms weight;
        std::vector<int> edges;
    };

    /// The cables between two racks.
    struct Edge {
        std::array<int, 2> ends{};
        std::vector<float> extras; ///< Each cable's length off the trays: up, down and slack.
        double meanExtra = 0;
        double reach = 0; ///< Of a medium that nothing can replace; 0 if any length will do.
        const Hardware* medium = nullptr;

        [[nodiscard]] int otherEnd(int rack) const { return ends.front() + ends.back() - rack; }
    };

    /// Every rack must have a spot. `fixed` racks keep theirs.
    RackGraph(const Design& design, const Cables& cables, const std::set<RackId>& fixed);

    /// An edge's cost in metres of cable. Stock lengths are smoothed, so that a search sees small gains.
    [[nodiscard]] static double costOf(const Edge& edge, Metres trays);
    /// Like costOf(), but summed cable by cable in real stock lengths.
    [[nodiscard]] static double exactCostOf(const Edge& edge, Metres trays);

    const Site& site;
    std::vector<Vertex> racks;
    std::vector<Edge> edges;
};

/// The approximate stock length of a fiber for this route, in metres.
double smoothStockLength(double route);

/// The power and weight that each row can still take, starting with the fixed racks in place.
class RowBudget {
public:
    explicit RowBudget(const RackGraph& graph);

    [[nodiscard]] bool takes(int row, Watts power, Kilograms weight) const;
    void add(int row, const RackGraph::Vertex& rack, int sign = 1);

private:
    const Site* m_site;
    bool m_hasLimits = false;
    std::map<int, std::pair<Watts, Kilograms>> m_loads;
};

} // namespace espalier
