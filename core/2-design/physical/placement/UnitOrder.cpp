#include "physical/placement/UnitOrder.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

class UnitSorter {
public:
    UnitSorter(const RackGraph& graph, RackPlacement& placement) : m_graph(graph), m_spots(placement.spots) {
        std::map<GroupId, std::vector<int>> byUnit;
        for (int rack = 0; rack < countOf(graph.racks); ++rack) {
            if (graph.racks[rack].unit.valid()) {
                byUnit[graph.racks[rack].unit].push_back(rack);
            }
        }
        for (auto& [unit, racks] : byUnit) {
            if (std::ranges::none_of(racks,
                                     [&](int rack) { return graph.racks[rack].fixedAt.has_value(); })) {
                m_units.push_back(std::move(racks));
            }
        }
        m_hasRowLimits = std::ranges::any_of(graph.site.halls, [](const Hall& hall) {
            return hall.rowPower.known() || hall.rowWeight.known();
        });
    }

    void run() {
        constexpr int mostTries = 8;
        for (auto unit = m_units.begin(); unit != m_units.end(); ++unit) {
            std::multimap<FloorSpot, const Racks*> before;
            for (auto later = std::next(unit); later != m_units.end(); ++later) {
                if (spotOf(*later) < spotOf(*unit) && areAlike(*unit, *later)) {
                    before.emplace(spotOf(*later), &*later);
                }
            }
            int tries = 0;
            for (const auto& [spot, other] : before) {
                if (++tries > mostTries || swapIfNoCostlier(*unit, *other)) {
                    break;
                }
            }
        }
    }

private:
    using Racks = std::vector<int>;

    [[nodiscard]] FloorSpot spotOf(const Racks& unit) const { return m_spots[unit.front()]; }

    [[nodiscard]] bool areAlike(const Racks& one, const Racks& other) const {
        return std::ranges::equal(one, other, [&](int left, int right) {
            const RackGraph::Vertex& first = m_graph.racks[left];
            const RackGraph::Vertex& second = m_graph.racks[right];
            return first.holdsSwitches == second.holdsSwitches &&
                   (!m_hasRowLimits || (first.power == second.power && first.weight == second.weight));
        });
    }

    [[nodiscard]] double costOf(const Racks& unit) const {
        double cost = 0;
        for (const int rack : unit) {
            const FloorPoint here = floorPointOf(m_spots[rack], m_graph.site);
            for (const int at : m_graph.racks[rack].edges) {
                const RackGraph::Edge& edge = m_graph.edges[at];
                cost += RackGraph::costOf(
                    edge, trayDistance(here, floorPointOf(m_spots[edge.otherEnd(rack)], m_graph.site),
                                       m_graph.site));
            }
        }
        return cost;
    }

    bool swapIfNoCostlier(const Racks& one, const Racks& other) {
        // Spines stand in several racks, so the costs of identical SUs differ slightly.
        constexpr double costTolerance = 0.002;
        const auto trade = [&] {
            for (std::size_t at = 0; at < one.size(); ++at) {
                std::swap(m_spots[one[at]], m_spots[other[at]]);
            }
        };
        const double before = costOf(one) + costOf(other);
        trade();
        const bool isFree = costOf(one) + costOf(other) <= before * (1 + costTolerance);
        if (!isFree) {
            trade();
        }
        return isFree;
    }

    const RackGraph& m_graph;
    std::vector<FloorSpot>& m_spots;
    std::vector<Racks> m_units;
    bool m_hasRowLimits = false;
};

} // namespace

RackPlacement withUnitsInOrder(const RackGraph& graph, RackPlacement placement) {
    UnitSorter(graph, placement).run();
    return placement;
}

} // namespace espalier
