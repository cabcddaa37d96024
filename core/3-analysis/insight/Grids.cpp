#include "insight/Grids.h"

#include "insight/Shape.h"
#include "traffic/routing/Lanes.h"
#include "traffic/routing/ShortestPathDag.h"

namespace espalier {
namespace {

using Item = std::pair<QString, std::vector<DeviceId>>;

Grid::Axis axisOf(const Text& title, const std::vector<Item>& items, IdVector<DeviceId, int>& placeOf) {
    constexpr int most = 512;
    const int itemsPerCell = std::max(1, divideUp(countOf(items), most));
    Grid::Axis axis{.title = title.str()};
    for (int first = 0; first < countOf(items); first += itemsPerCell) {
        const int last = std::min(first + itemsPerCell, countOf(items)) - 1;
        axis.names << (last == first ? items[first].first : items[first].first + " – " + items[last].first);
        axis.switches.emplace_back();
        for (int at = first; at <= last; ++at) {
            for (const DeviceId id : items[at].second) {
                axis.switches.back().push_back(id);
                placeOf[id] = first / itemsPerCell;
            }
        }
    }
    return axis;
}

Grid gridOf(Grid::Axis rows, Grid::Axis columns) {
    std::vector<float> values(rows.names.size() * columns.names.size(), -1);
    return {std::move(rows), std::move(columns), std::move(values)};
}

std::vector<Item> switchesOf(const Scenario& scenario, Tier tier) {
    const Design& design = scenario.design();
    std::vector<DeviceId> ids = scenario.index.switches(scenario.network);
    std::erase_if(ids, [&](DeviceId id) { return design.devices[id].tier != tier; });
    sortByName(design, ids);
    // Switches that are cabled to each other stand together, in blocks along the diagonal.
    std::ranges::stable_sort(ids, {}, [&](DeviceId id) {
        return std::pair(design.devices[id].plane,
                         tier == leafTier ? design.devices[id].uplinkGroup : design.devices[id].group);
    });
    std::vector<Item> items;
    for (const DeviceId id : ids) {
        items.emplace_back(design.devices[id].name, std::vector{id});
    }
    return items;
}

} // namespace

Grid leafSpineGrid(const Scenario& scenario, const Loads& loads) {
    const Design& design = scenario.design();
    IdVector<DeviceId, int> placeOf(design.devices.idLimit());
    Grid grid = gridOf(axisOf(Text::tr("Spine"), switchesOf(scenario, spineTier), placeOf),
                       axisOf(Text::tr("Leaf"), switchesOf(scenario, leafTier), placeOf));
    for (const Link& link : design.links) {
        if (link.network == scenario.network &&
            design.devices[link.a.device].tierIn(link.network) == leafTier &&
            design.devices[link.b.device].tierIn(link.network) == spineTier) {
            float& cell = grid.at(placeOf[link.b.device], placeOf[link.a.device]);
            cell = std::max(cell, loads.links[link.id].worst());
        }
    }
    grid.planned = loads.targetRatio;
    return grid;
}

Grid unitGrid(const Scenario& scenario) {
    const Design& design = scenario.design();
    std::map<std::pair<int, GroupId>, std::vector<DeviceId>> units;
    for (const DeviceId id : scenario.index.switches(scenario.network)) {
        if (const Group& group = design.groups[design.devices[id].group]; group.isUnit()) {
            units[{group.number, group.id}].push_back(id);
        }
    }
    std::vector<Item> items;
    for (const auto& [unit, leaves] : units) {
        items.emplace_back(design.groups[unit.second].name, leaves);
    }
    IdVector<DeviceId, int> placeOf(design.devices.idLimit(), -1);
    Grid grid = gridOf(axisOf(Text::tr("From"), items, placeOf), axisOf(Text::tr("To"), items, placeOf));
    forEachSwitchPair(scenario, [&](Vertex target, std::span<const Amount> sources) {
        const int column = placeOf[scenario.graph.deviceOf(target)];
        for (const Amount& source : sources) {
            if (const int row = placeOf[scenario.graph.deviceOf(source.at)]; row >= 0 && column >= 0) {
                grid.at(row, column) =
                    std::max(0.0F, grid.at(row, column)) + static_cast<float>(source.value);
            }
        }
    });
    return grid;
}

std::vector<LinkId> linksBetween(const Scenario& scenario, const std::vector<DeviceId>& from,
                                 const std::vector<DeviceId>& to) {
    const SwitchGraph& graph = scenario.graph;
    const LaneTable lanes(scenario);
    ShortestPathDag dag(graph);
    std::set<LinkId> links;
    forEachSwitchPair(scenario, [&](Vertex target, std::span<const Amount> sources) {
        if (std::ranges::count(to, graph.deviceOf(target)) == 0) {
            return;
        }
        dag.aimAt(target);
        IdVector<Vertex, char> passed(graph.vertices());
        for (const Amount& source : sources) {
            passed[source.at] = std::ranges::count(from, graph.deviceOf(source.at)) > 0 ? 1 : 0;
        }
        for (const AccessLink& accessLink : scenario.endpoints.accessLinks) {
            if (accessLink.at == target && passed[target] != 0) {
                links.insert(accessLink.link);
            }
        }
        for (auto at = dag.order().rbegin(); at != dag.order().rend(); ++at) {
            const ShortestPathDag::NextHops nextHops =
                passed[*at] != 0 && *at != target ? dag.nextHopsFrom(*at) : ShortestPathDag::NextHops();
            for (int choice = 0; choice < nextHops.size(); ++choice) {
                passed[graph.headOf(nextHops[choice]).vertex] = 1;
                for (const LaneTable::Entry& entry : lanes.of(nextHops[choice])) {
                    links.insert(linkOf(entry.lane));
                }
            }
        }
    });
    return {links.begin(), links.end()};
}

} // namespace espalier
