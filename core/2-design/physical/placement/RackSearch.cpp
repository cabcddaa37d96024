#include "physical/placement/RackSearch.h"

#include "base/Numbers.h"
#include "physical/placement/Annealing.h"

namespace espalier {
namespace {

/// Anneals the order of blocks along the floor's path, whose places are called cells. With the blocks A1 A2
/// and B1 B2 and a free cell, a step turns "A1 A2 B1 B2 _" into "A2 A1 B1 B2 _" (reverse), "A1 A2 _ B1 B2"
/// (pass a neighbor) or "B1 B2 A1 A2 _" (swap).
class RackAnnealer {
public:
    RackAnnealer(const RackGraph& graph, FloorFilling filling)
        : m_graph(graph), m_floor(std::move(filling)), m_budget(graph), m_cellOf(graph.racks.size()),
          m_blockOf(graph.racks.size()), m_pointOfRack(graph.racks.size()), m_isMoving(graph.racks.size()) {
        for (const FloorSpot& spot : m_floor.path) {
            m_points.push_back(floorPointOf(spot, graph.site));
        }
        for (int rack = 0; rack < countOf(graph.racks); ++rack) {
            m_pointOfRack[rack] = floorPointOf(graph.racks[rack].fixedAt.value_or(FloorSpot()), graph.site);
        }
        for (int cell = 0; cell < countOf(m_floor.path); ++cell) {
            if (const int rack = m_floor.rackAt[cell]; rack != FloorFilling::noRack) {
                m_cellOf[rack] = cell;
                m_pointOfRack[rack] = m_points[cell];
                m_budget.add(m_floor.path[cell].row, graph.racks[rack]);
            }
        }
        for (int block = 0; block < countOf(m_floor.blocks); ++block) {
            for (const int rack : m_floor.blocks[block]) {
                m_blockOf[rack] = block;
            }
        }
    }

    RackPlacement run(const Cancellation& cancellation) {
        constexpr int stepsPerBlock = 4000;
        constexpr double mostWork = 1.2e8; // In edges looked at.
        const int blocks = countOf(m_floor.blocks);
        const double workPerStep = 8.0 * countOf(m_graph.edges) / std::max(1, blocks) + 40;
        Annealing annealing(
            static_cast<int>(std::min<double>(stepsPerBlock * blocks, mostWork / workPerStep)),
            totalCost() / std::max(1, blocks), 0.15, cancellation);
        while (annealing.nextStep()) {
            m_moves.clear();
            propose(annealing);
            if (!m_moves.empty() && keepsBlocksInTheirRows() && shiftLoads()) {
                attempt(annealing);
            }
        }
        RackPlacement placement{.cost = totalCost()};
        for (int rack = 0; rack < countOf(m_graph.racks); ++rack) {
            const std::optional<FloorSpot>& fixed = m_graph.racks[rack].fixedAt;
            placement.spots.push_back(fixed ? *fixed : m_floor.path[m_cellOf[rack]]);
        }
        return placement;
    }

private:
    struct Move {
        int rack = 0;
        int from = 0;
        int to = 0;
    };

    struct Stretch {
        int first = 0;
        int width = 1;
    };

    [[nodiscard]] double costOf(const RackGraph::Edge& edge) const {
        return RackGraph::costOf(edge, trayDistance(m_pointOfRack[edge.ends.front()],
                                                    m_pointOfRack[edge.ends.back()], m_graph.site));
    }

    [[nodiscard]] double totalCost() const {
        double cost = 0;
        for (const RackGraph::Edge& edge : m_graph.edges) {
            cost += costOf(edge);
        }
        return cost;
    }

    [[nodiscard]] Stretch stretchOf(int block) const {
        const std::vector<int>& racks = m_floor.blocks[block];
        return {std::min(m_cellOf[racks.front()], m_cellOf[racks.back()]), countOf(racks)};
    }

    /// Whether the path can be cut before this cell.
    [[nodiscard]] bool isBoundary(int cell) const {
        if (cell <= 0 || cell >= countOf(m_floor.path)) {
            return cell == 0 || cell == countOf(m_floor.path);
        }
        const int before = m_floor.rackAt[cell - 1];
        const int after = m_floor.rackAt[cell];
        return before == FloorFilling::noRack || after == FloorFilling::noRack ||
               m_blockOf[before] != m_blockOf[after];
    }

    void addMoves(Stretch stretch, int to, bool isReversed) {
        for (int step = 0; step < stretch.width; ++step) {
            if (const int rack = m_floor.rackAt[stretch.first + step]; rack != FloorFilling::noRack) {
                m_moves.push_back(
                    {rack, stretch.first + step, to + (isReversed ? stretch.width - 1 - step : step)});
            }
        }
    }

    void propose(Annealing& annealing) {
        const Stretch chosen = stretchOf(annealing.pick(countOf(m_floor.blocks)));
        const int kind = annealing.pick(10);
        const bool isReversed = annealing.pick(2) == 0;
        if (kind == 0) {
            addMoves(chosen, chosen.first, true);
        } else if (kind <= 2) {
            passNeighbors(chosen, isReversed ? 1 : -1, 1 + annealing.pick(3));
        } else {
            // Beside or in place of another block, or anywhere.
            const Stretch other = stretchOf(annealing.pick(countOf(m_floor.blocks)));
            const std::array starts{other.first, other.first + other.width, other.first - chosen.width,
                                    other.first + other.width - chosen.width,
                                    annealing.pick(countOf(m_floor.path))};
            const int to = starts.at(annealing.pick(countOf(starts)));
            if (std::abs(to - chosen.first) >= chosen.width && isBoundary(to) &&
                isBoundary(to + chosen.width)) {
                addMoves(chosen, to, isReversed);
                addMoves({to, chosen.width}, chosen.first, annealing.pick(2) == 0);
            }
        }
    }

    void passNeighbors(Stretch chosen, int direction, int leastCells) {
        const int edge = direction > 0 ? chosen.first + chosen.width : chosen.first;
        int cells = leastCells;
        for (; !isBoundary(edge + direction * cells); ++cells) {
            if (edge + direction * cells < 0 || edge + direction * cells > countOf(m_floor.path)) {
                return;
            }
        }
        const int neighborsStart = direction > 0 ? edge : edge - cells;
        addMoves(chosen, chosen.first + direction * cells, false);
        addMoves({neighborsStart, cells}, neighborsStart - direction * chosen.width, false);
    }

    [[nodiscard]] bool keepsBlocksInTheirRows() const {
        const auto splitsBlock = [this](const Move& one, const Move& next) {
            return m_blockOf[one.rack] == m_blockOf[next.rack] &&
                   m_floor.path[one.to].row != m_floor.path[next.to].row;
        };
        return m_floor.blocksMayWrap || std::ranges::adjacent_find(m_moves, splitsBlock) == m_moves.end();
    }

    void addLoads(int sign) {
        for (const Move& move : m_moves) {
            m_budget.add(m_floor.path[move.from].row, m_graph.racks[move.rack], -sign);
            m_budget.add(m_floor.path[move.to].row, m_graph.racks[move.rack], sign);
        }
    }

    /// False, with nothing changed, if a row would be over its limit.
    bool shiftLoads() {
        addLoads(1);
        if (std::ranges::all_of(m_moves, [this](const Move& move) {
                return m_budget.takes(m_floor.path[move.to].row, {}, {});
            })) {
            return true;
        }
        addLoads(-1);
        return false;
    }

    [[nodiscard]] double costOfMovingRacks() const {
        double cost = 0;
        for (const Move& move : m_moves) {
            for (const int id : m_graph.racks[move.rack].edges) {
                const RackGraph::Edge& edge = m_graph.edges[id];
                if (const int other = edge.otherEnd(move.rack); m_isMoving[other] == 0 || other > move.rack) {
                    cost += costOf(edge);
                }
            }
        }
        return cost;
    }

    void attempt(Annealing& annealing) {
        for (const Move& move : m_moves) {
            m_isMoving[move.rack] = 1;
        }
        const double before = costOfMovingRacks();
        for (const Move& move : m_moves) {
            m_pointOfRack[move.rack] = m_points[move.to];
        }
        const bool isTaken = annealing.accepts(costOfMovingRacks() - before);
        for (const Move& move : m_moves) {
            m_isMoving[move.rack] = 0;
            m_floor.rackAt[move.from] = FloorFilling::noRack;
        }
        for (const Move& move : m_moves) {
            const int cell = isTaken ? move.to : move.from;
            m_floor.rackAt[cell] = move.rack;
            m_cellOf[move.rack] = cell;
            m_pointOfRack[move.rack] = m_points[cell];
        }
        if (!isTaken) {
            addLoads(-1);
        }
    }

    const RackGraph& m_graph;
    FloorFilling m_floor;
    RowBudget m_budget;
    std::vector<FloorPoint> m_points; ///< By cell.
    std::vector<int> m_cellOf;
    std::vector<int> m_blockOf;
    std::vector<FloorPoint> m_pointOfRack; ///< By rack.
    std::vector<char> m_isMoving;
    std::vector<Move> m_moves;
};

/// Branch and bound: places one rack after the other, and backtracks when the cables so far cost as much as
/// the best placement's.
class ExhaustiveSearch {
public:
    ExhaustiveSearch(const RackGraph& graph, const std::vector<FloorSpot>& places, RackPlacement known)
        : m_graph(graph), m_places(places), m_best(std::move(known)), m_budget(graph),
          m_spots(graph.racks.size()), m_isUsed(places.size()), m_costs(graph.edges.size()) {
        for (int rack = 0; rack < countOf(graph.racks); ++rack) {
            m_spots[rack] = graph.racks[rack].fixedAt;
            if (!m_spots[rack]) {
                m_order.push_back(rack);
            }
        }
        std::ranges::stable_sort(m_order, std::greater(),
                                 [&](int rack) { return graph.racks[rack].edges.size(); });
    }

    RackPlacement run() {
        // Each cost is the excess over the edge's least possible cost, so the remaining cost is never
        // negative.
        m_best.cost = 0;
        for (int edge = 0; edge < countOf(m_graph.edges); ++edge) {
            const auto& [one, other] = m_graph.edges[edge].ends;
            if (!m_spots[one] || !m_spots[other]) {
                m_best.cost += excessOf(edge, m_best.spots[one], m_best.spots[other]);
            }
        }
        place(0, 0);
        return m_best;
    }

private:
    double excessOf(int id, FloorSpot from, FloorSpot to) {
        const Site& site = m_graph.site;
        const Metres trays = trayDistance(floorPointOf(from, site), floorPointOf(to, site), site);
        const auto [cost, isNew] = m_costs[id].try_emplace(qRound(trays.value() * 1000));
        if (isNew) {
            const RackGraph::Edge& edge = m_graph.edges[id];
            cost->second = RackGraph::exactCostOf(edge, trays) - RackGraph::exactCostOf(edge, site.rackWidth);
        }
        return cost->second;
    }

    void place(int depth, double cost) {
        if (depth == countOf(m_order)) {
            m_best.cost = cost;
            std::ranges::transform(m_spots, m_best.spots.begin(),
                                   [](const auto& spot) { return spot.value_or(FloorSpot()); });
            return;
        }
        const int rack = m_order[depth];
        const RackGraph::Vertex& vertex = m_graph.racks[rack];
        for (int at = 0; at < countOf(m_places) && m_triesLeft > 0; ++at) {
            const FloorSpot spot = m_places[at];
            if (m_isUsed[at] || !m_budget.takes(spot.row, vertex.power, vertex.weight)) {
                continue;
            }
            --m_triesLeft;
            double total = cost;
            for (const int edge : vertex.edges) {
                if (const std::optional<FloorSpot>& far = m_spots[m_graph.edges[edge].otherEnd(rack)]) {
                    total += excessOf(edge, spot, *far);
                }
            }
            if (total < m_best.cost - tolerance) {
                m_spots[rack] = spot;
                m_isUsed[at] = true;
                m_budget.add(spot.row, vertex);
                place(depth + 1, total);
                m_budget.add(spot.row, vertex, -1);
                m_isUsed[at] = false;
                m_spots[rack].reset();
            }
        }
    }

    const RackGraph& m_graph;
    const std::vector<FloorSpot>& m_places;
    RackPlacement m_best;
    RowBudget m_budget;
    std::vector<int> m_order;
    std::vector<std::optional<FloorSpot>> m_spots;
    std::vector<bool> m_isUsed;
    std::vector<std::map<int, double>> m_costs; ///< By edge, and by millimetres of tray.
    int m_triesLeft = 2'700'000;                ///< Eight racks on ten places take 2.6 million at most.
};

} // namespace

RackPlacement annealRacks(const RackGraph& graph, FloorFilling filling, const Cancellation& cancellation) {
    return RackAnnealer(graph, std::move(filling)).run(cancellation);
}

RackPlacement tryAllPlacements(const RackGraph& graph, const std::vector<FloorSpot>& places,
                               RackPlacement known) {
    return ExhaustiveSearch(graph, places, std::move(known)).run();
}

} // namespace espalier
