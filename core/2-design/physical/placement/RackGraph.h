#pragma once

#include "physical/Cables.h"
#include "physical/Floor.h"

namespace espalier {

/// The racks, and what it costs in cable to stand them apart. Racks are known by their place in `racks`.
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
        std::vector<float> extras; ///< What each needs beside the trays: the way up and down, and the slack.
        double meanExtra = 0;
        double reach = 0; ///< Of a medium that nothing can replace; 0 if any length will do.
        const Hardware* medium = nullptr;

        [[nodiscard]] int otherEnd(int rack) const { return ends.front() + ends.back() - rack; }
    };

    /// Every rack must have a spot. `fixed` racks keep theirs.
    RackGraph(const Design& design, const Cables& cables, const std::set<RackId>& fixed);

    /// In metres of cable, with the steps between stock lengths smoothed, so that a search can feel its way.
    [[nodiscard]] static double costOf(const Edge& edge, Metres trays);
    /// The same cable by cable, in stock lengths.
    [[nodiscard]] static double exactCostOf(const Edge& edge, Metres trays);

    const Site& site;
    std::vector<Vertex> racks;
    std::vector<Edge> edges;
};

/// About what a fiber for this route is long.
double smoothStockLength(double route);

/// What each row can still take, with the fixed racks in it.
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
