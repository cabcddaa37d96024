#include "physical/placement/FloorFilling.h"

#include "base/Numbers.h"
#include "model/Words.h"

#include <QRect>

#include <cmath>
#include <numeric>

namespace espalier {
namespace {

using FreeRows = std::vector<std::vector<FloorSpot>>;
using RackBlocks = std::vector<std::vector<int>>;

/// The movable racks in blocks: a block for each SU, then a block for each other rack. With `leafShare` 0.5,
/// an SU with switch rack S and node racks 1 to 4 is ordered 1 2 S 3 4.
RackBlocks blocksOf(const RackGraph& graph, double leafShare) {
    std::map<GroupId, std::vector<int>> units;
    RackBlocks singles;
    for (int rack = 0; rack < countOf(graph.racks); ++rack) {
        const RackGraph::Vertex& vertex = graph.racks[rack];
        if (vertex.fixedAt) {
            continue;
        }
        if (vertex.unit.valid()) {
            units[vertex.unit].push_back(rack);
        } else {
            singles.push_back({rack});
        }
    }
    RackBlocks blocks;
    for (auto& [unit, racks] : units) {
        const auto nodes =
            std::ranges::stable_partition(racks, [&](int rack) { return graph.racks[rack].holdsSwitches; });
        std::rotate(racks.begin(), nodes.begin(),
                    nodes.begin() + std::lround(std::floor(leafShare * countOf(nodes))));
        blocks.push_back(racks);
    }
    std::ranges::move(singles, std::back_inserter(blocks));
    return blocks;
}

class FloorFiller {
public:
    FloorFiller(const RackGraph& graph, double leafShare)
        : m_graph(graph), m_blocks(blocksOf(graph, leafShare)) {
        for (const RackGraph::Vertex& rack : graph.racks) {
            if (rack.fixedAt) {
                m_taken.insert(*rack.fixedAt);
            }
        }
    }

    /// Tries the tidiest way of filling first, and each way on the smallest area of floor first.
    FloorFilling run() {
        const int halls = std::max(1, countOf(m_graph.site.halls));
        FreeRows rows;
        for (const int used : std::set{1, halls}) {
            for (const auto fill : {&FloorFiller::withWholeBlocks, &FloorFiller::withWrappedBlocks}) {
                for (const int growth : {1, 3, 100}) {
                    rows = freeRows(used, growth);
                    if (std::optional<FloorFilling> filling = (this->*fill)(rows)) {
                        return *filling;
                    }
                }
            }
        }
        return withSingleRacks(rows);
    }

    [[nodiscard]] std::vector<FloorSpot> places() const {
        std::vector<FloorSpot> all;
        for (const std::vector<FloorSpot>& row :
             freeRows(std::max(1, countOf(m_graph.site.halls)), m_graph.site.halls.empty() ? 1 : 3)) {
            std::ranges::copy(row, std::back_inserter(all));
        }
        return all;
    }

private:
    /// The area to fill: roughly square, with room to move, centered on the fixed racks or else on the
    /// floor's middle.
    [[nodiscard]] QRect searchArea(int growth) const {
        const Site& site = m_graph.site;
        const int widest =
            m_blocks.empty() ? 1 : countOf(*std::ranges::max_element(m_blocks, {}, &std::vector<int>::size));
        const double places = 1.6 * countOf(m_graph.racks);
        const double square = std::sqrt(places * site.rowPitch.value() / site.rackWidth.value());
        const int width = std::max(2 * widest + 8, static_cast<int>(square));
        const int rows = static_cast<int>(places / width) + 3;
        QPointF middle;
        for (const FloorSpot& spot : m_taken) {
            middle += QPointF(spot.slot, spot.row) / countOf(m_taken);
        }
        QRect area(0, 0, std::min(Hall::largest, width * growth), std::min(Hall::largest, rows * growth));
        area.moveCenter(middle.toPoint());
        return area;
    }

    [[nodiscard]] FreeRows freeRows(int halls, int growth) const {
        FreeRows rows;
        for (int at = 0; at < halls; ++at) {
            const Hall hall = m_graph.site.halls.empty() ? Hall() : m_graph.site.halls[at];
            QRect area = searchArea(growth);
            if (hall.isBounded()) {
                const QRect inside(hall.origin.slot, hall.origin.row,
                                   hall.positions > 0 ? hall.positions : Hall::largest,
                                   hall.rows > 0 ? hall.rows : Hall::largest);
                area.setSize(growth > 3 && hall.rows > 0 && hall.positions > 0
                                 ? inside.size()
                                 : area.size().boundedTo(inside.size()));
                area.moveTo(std::clamp(area.left(), inside.left(), inside.right() - area.width() + 1),
                            std::clamp(area.top(), inside.top(), inside.bottom() - area.height() + 1));
            }
            for (int row = area.top(); row <= area.bottom(); ++row) {
                std::vector<FloorSpot> free;
                for (int slot = area.left(); slot <= area.right(); ++slot) {
                    if (hall.allows({row, slot}) && !m_taken.contains({row, slot})) {
                        free.push_back({row, slot});
                    }
                }
                if (!free.empty()) {
                    rows.push_back(free);
                }
            }
        }
        return rows;
    }

    static FloorFilling fillingAlongPath(const FreeRows& rows, const RackBlocks& racksByRow,
                                         const RackBlocks& blocks, bool mayWrap) {
        FloorFilling filling{.blocks = blocks, .blocksMayWrap = mayWrap};
        for (std::size_t row = 0; row < rows.size(); ++row) {
            filling.path.insert(filling.path.end(), rows[row].begin(), rows[row].end());
            if (row % 2 == 1) {
                std::reverse(filling.path.end() - countOf(rows[row]), filling.path.end());
            }
            const int before = mayWrap ? 0 : (countOf(rows[row]) - countOf(racksByRow[row])) / 2;
            filling.rackAt.insert(filling.rackAt.end(), before, FloorFilling::noRack);
            std::ranges::copy(racksByRow[row], std::back_inserter(filling.rackAt));
            filling.rackAt.resize(filling.path.size(), FloorFilling::noRack);
        }
        return filling;
    }

    /// Puts each block in the first row that takes it, from the middle outward. Returns the racks left over.
    std::vector<int> fitIntoRows(const FreeRows& rows, const RackBlocks& blocks,
                                 RackBlocks& racksByRow) const {
        std::vector<int> order(rows.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int row) {
            return std::pair(m_graph.site.hallAt(rows[row].front().row),
                             std::abs(2 * row - countOf(rows) + 1));
        });
        RowBudget budget(m_graph);
        racksByRow.assign(rows.size(), {});
        std::vector<int> left;
        for (const std::vector<int>& block : blocks) {
            RackGraph::Vertex sum;
            for (const int rack : block) {
                sum.power += m_graph.racks[rack].power;
                sum.weight += m_graph.racks[rack].weight;
            }
            const auto row = std::ranges::find_if(order, [&](int at) {
                return racksByRow[at].size() + block.size() <= rows[at].size() &&
                       budget.takes(rows[at].front().row, sum.power, sum.weight);
            });
            if (row != order.end()) {
                budget.add(rows[*row].front().row, sum);
                std::ranges::copy(block, std::back_inserter(racksByRow[*row]));
            } else {
                std::ranges::copy(block, std::back_inserter(left));
            }
        }
        return left;
    }

    [[nodiscard]] std::optional<FloorFilling> withWholeBlocks(const FreeRows& rows) const {
        RackBlocks racksByRow;
        if (!fitIntoRows(rows, m_blocks, racksByRow).empty()) {
            return std::nullopt;
        }
        return fillingAlongPath(rows, racksByRow, m_blocks, false);
    }

    /// A row that reaches its limit before its end is cut short, so that a block stays in one piece on the
    /// path.
    [[nodiscard]] std::optional<FloorFilling> withWrappedBlocks(const FreeRows& whole) const {
        FreeRows rows = whole;
        RackBlocks racksByRow(rows.size());
        RowBudget budget(m_graph);
        std::size_t row = 0;
        for (const std::vector<int>& block : m_blocks) {
            for (const int rack : block) {
                const RackGraph::Vertex& vertex = m_graph.racks[rack];
                while (row < rows.size() &&
                       (racksByRow[row].size() == rows[row].size() ||
                        !budget.takes(whole[row].front().row, vertex.power, vertex.weight))) {
                    rows[row].resize(racksByRow[row].size());
                    ++row;
                }
                if (row == rows.size()) {
                    return std::nullopt;
                }
                budget.add(whole[row].front().row, vertex);
                racksByRow[row].push_back(rack);
            }
        }
        return fillingAlongPath(rows, racksByRow, m_blocks, true);
    }

    /// The last resort gives up keeping SUs together. The racks that draw most go first.
    [[nodiscard]] FloorFilling withSingleRacks(const FreeRows& rows) const {
        RackBlocks singles;
        for (const std::vector<int>& block : m_blocks) {
            for (const int rack : block) {
                singles.push_back({rack});
            }
        }
        std::ranges::stable_sort(singles, std::greater(),
                                 [&](const auto& block) { return m_graph.racks[block.front()].power; });
        RackBlocks racksByRow;
        const std::vector<int> left = fitIntoRows(rows, singles, racksByRow);
        if (!left.empty()) {
            throw Error(describeShortage(rows, countOf(singles), left));
        }
        return fillingAlongPath(rows, racksByRow, singles, false);
    }

    [[nodiscard]] Text describeShortage(const FreeRows& rows, int racks, const std::vector<int>& left) const {
        int places = 0;
        Watts offered;
        bool isLimited = true;
        for (const std::vector<FloorSpot>& row : rows) {
            const Hall* hall = m_graph.site.hallAt(row.front().row);
            places += countOf(row);
            isLimited = isLimited && hall != nullptr && hall->rowPower.known();
            if (isLimited) {
                offered += hall->rowPower;
            }
        }
        Watts drawn;
        for (const RackGraph::Vertex& rack : m_graph.racks) {
            drawn += rack.power;
        }
        std::vector<Text> causes;
        if (racks > places) {
            causes.push_back(Text::tr("There are %1 free positions for %2: %3 positions are missing.")
                                 .with(places, words::racks(racks), racks - places));
        }
        if (isLimited && drawn > offered) {
            causes.push_back(Text::tr("The rows take %1, and the racks draw %2: %3 are missing.")
                                 .with(describe(offered), describe(drawn),
                                       describe(Watts(drawn.value() - offered.value()))));
        }
        if (causes.empty()) {
            Watts power;
            Kilograms weight;
            for (const int rack : left) {
                power += m_graph.racks[rack].power;
                weight += m_graph.racks[rack].weight;
            }
            causes.push_back(Text::tr("Within the rows' limits, no place was found for %1, with %2 and %3.")
                                 .with(words::racks(countOf(left)), describe(power), describe(weight)));
        }
        return Text::tr("The hall is too small. %1 Nothing was changed.").with(Text::join(causes, " "));
    }

    const RackGraph& m_graph;
    RackBlocks m_blocks;
    std::set<FloorSpot> m_taken;
};

} // namespace

FloorFilling firstFilling(const RackGraph& graph, double leafShare) {
    return FloorFiller(graph, leafShare).run();
}

std::vector<FloorSpot> placesToSearch(const RackGraph& graph) {
    return FloorFiller(graph, 0).places();
}

} // namespace espalier
