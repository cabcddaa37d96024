#include "physical/placement/Placement.h"

#include "base/Numbers.h"
#include "base/Parallel.h"
#include "physical/FloorPattern.h"
#include "physical/RackLoads.h"
#include "physical/placement/RackSearch.h"
#include "physical/placement/SwitchSeats.h"
#include "physical/placement/UnitOrder.h"

#include <tuple>

namespace espalier {
namespace {

constexpr std::array leafShares{0.0, 0.25, 0.5};

std::set<RackId> fixedRacksOf(const Design& design) {
    std::set<RackId> occupied;
    for (const Device& device : design.devices) {
        occupied.insert(device.rack);
    }
    std::set<RackId> fixed;
    for (const Rack& rack : design.racks) {
        const Hall* hall = rack.spot ? design.site.hallAt(rack.spot->row) : nullptr;
        // An empty rack has no cable to save, so it stays where it was put if it may.
        if (rack.isPinned || (!occupied.contains(rack.id) && (hall == nullptr || hall->allows(*rack.spot)))) {
            fixed.insert(rack.id);
        }
    }
    for (int at = 0; design.issued && at < countOf(*design.issued); ++at) {
        for (const IssuedLink::End& end : (*design.issued)[at].ends) {
            // A link that was issued before its racks were known has no place to keep.
            if (const Device* device = design.devices.find(end.end.device);
                device != nullptr && !end.place.isEmpty()) {
                fixed.insert(device->rack);
            }
        }
    }
    return fixed;
}

/// The lower, the better: racks that break the hall's limits, then links out of reach and racks over their
/// power, then metres of cable.
std::tuple<int, int, double> scoreOf(const Design& design, const std::set<RackId>& fixed) {
    const Cables cables = cablesOf(design);
    const RackGraph graph(design, cables, fixed);
    RowBudget budget(graph);
    int misplaced = 0;
    int faults = 0;
    for (const RackGraph::Vertex& own : graph.racks) {
        const Rack& rack = design.racks[own.id];
        const FloorSpot spot = rack.spot.value_or(FloorSpot());
        const Hall* hall = design.site.hallAt(spot.row);
        if (!own.fixedAt) {
            misplaced +=
                (hall != nullptr && !hall->allows(spot)) || !budget.takes(spot.row, own.power, own.weight)
                    ? 1
                    : 0;
            budget.add(spot.row, own);
        }
        faults += rack.powerLimit.known() && own.power / rack.powerLimit > 1 + tolerance ? 1 : 0;
    }
    for (const Link& link : design.links) {
        faults += cables[link.id].fault != LinkCabling::Fault::None ? 1 : 0;
    }
    return {misplaced, faults, cables.lengthOfChannels().value()};
}

/// The usual pattern on an endless floor, with the switches in order: the same start whatever has been tried
/// before.
Design startingPointOf(Design design, const std::set<RackId>& fixed) {
    const std::vector<Hall> halls = std::exchange(design.site.halls, {});
    seatSwitchesInOrder(design, fixed);
    for (const Rack& rack : Table(design.racks)) {
        if (!fixed.contains(rack.id)) {
            design.racks.edit(rack.id).spot.reset();
            design.racks.edit(rack.id).awaitsSpot = true;
        }
    }
    placeNewRacks(design);
    design.site.halls = halls;
    return design;
}

Design withSpots(Design design, const RackGraph& graph, const RackPlacement& placement) {
    for (std::size_t rack = 0; rack < graph.racks.size(); ++rack) {
        design.racks.edit(graph.racks[rack].id).spot = placement.spots[rack];
    }
    return design;
}

Design placeRacks(const Design& design, const std::set<RackId>& fixed, const Cancellation& cancellation,
                  const std::function<void()>& stepDone) {
    const RackGraph graph(design, cablesOf(design), fixed);
    const bool isSmall = std::ranges::count_if(graph.racks, [](const RackGraph::Vertex& rack) {
                             return !rack.fixedAt;
                         }) <= mostRacksToTryAll;
    std::optional<RackPlacement> best;
    for (const double share : leafShares) {
        const FloorFilling filling = firstFilling(graph, share);
        const RackPlacement found = annealRacks(graph, filling, cancellation);
        if (!best || found.cost < best->cost) {
            best = found;
        }
        stepDone();
    }
    if (isSmall && !cancellation.requested()) {
        best = tryAllPlacements(graph, placesToSearch(graph), best.value_or(RackPlacement()));
    } else {
        best = withUnitsInOrder(graph, best.value_or(RackPlacement()));
    }
    return withSpots(design, graph, best.value_or(RackPlacement()));
}

} // namespace

Design searchPlacement(const Design& design, const Cancellation& cancellation) {
    constexpr int ways = 2;
    constexpr int steps = ways * (leafShares.size() + 1) + 1;
    const std::set<RackId> fixed = fixedRacksOf(design);
    const Design start = startingPointOf(design, fixed);
    std::atomic<int> done = 0;
    const auto stepDone = [&] { cancellation.noteProgress(++done, steps); };
    std::vector<Design> found(ways, start);
    std::vector<std::optional<Error>> refusals(ways);
    // Seating the switches first brings spines to their cores; placing the racks first brings them to their
    // leaves.
    inParallel(ways, [&](int way) {
        try {
            if (way == 0) {
                searchSwitchSeats(found[way], fixed, cancellation);
            }
            found[way] = placeRacks(found[way], fixed, cancellation, stepDone);
            if (way == 1) {
                searchSwitchSeats(found[way], fixed, cancellation);
            }
            stepDone();
        } catch (const Error& error) {
            refusals[way] = error;
        }
    });
    const Design* best = &design;
    auto bestScore = scoreOf(design, fixed);
    for (int way = 0; way < ways; ++way) {
        if (const auto score = scoreOf(found[way], fixed); !refusals[way] && score < bestScore) {
            best = &found[way];
            bestScore = score;
        }
    }
    if (const std::optional<Error>& refusal = refusals.back(); refusal && std::get<0>(bestScore) > 0) {
        throw Error(refusal->message());
    }
    return *best;
}

} // namespace espalier
