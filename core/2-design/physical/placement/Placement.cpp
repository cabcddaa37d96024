#include "physical/placement/Placement.h"

#include "base/Numbers.h"
#include "base/Parallel.h"
#include "physical/FloorPattern.h"
#include "physical/RackLoads.h"
#include "physical/placement/RackSearch.h"
#include "physical/placement/SwitchSeats.h"
#include "physical/placement/UnitOrder.h"

#include <compare>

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

/// The quality of a placement. Lower is better, and the fields are compared in order.
struct PlacementScore {
    int misplacedRacks = 0; ///< Racks that break the hall's limits.
    int faults = 0;         ///< Links out of reach, and racks over their power limit.
    double cableMetres = 0;

    auto operator<=>(const PlacementScore&) const = default;
};

PlacementScore scoreOf(const Design& design, const std::set<RackId>& fixed) {
    const Cables cables = cablesOf(design);
    const RackGraph graph(design, cables, fixed);
    RowBudget budget(graph);
    int misplaced = 0;
    int faults = 0;
    for (const RackGraph::Vertex& vertex : graph.racks) {
        const Rack& rack = design.racks[vertex.id];
        const FloorSpot spot = rack.spot.value_or(FloorSpot());
        const Hall* hall = design.site.hallAt(spot.row);
        if (!vertex.fixedAt) {
            const bool isOutsideHall = hall != nullptr && !hall->allows(spot);
            if (isOutsideHall || !budget.takes(spot.row, vertex.power, vertex.weight)) {
                ++misplaced;
            }
            budget.add(spot.row, vertex);
        }
        if (rack.powerLimit.known() && vertex.power / rack.powerLimit > 1 + tolerance) {
            ++faults;
        }
    }
    for (const Link& link : design.links) {
        if (cables[link.id].fault != LinkCabling::Fault::None) {
            ++faults;
        }
    }
    return {.misplacedRacks = misplaced, .faults = faults, .cableMetres = cables.lengthOfChannels().value()};
}

/// The default floor pattern, ignoring the halls, with the switches in order. The search thus starts from the
/// same placement whatever was tried before.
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
    constexpr int switchesFirst = 0;
    constexpr int racksFirst = 1;
    constexpr int strategies = 2;
    constexpr int steps = strategies * (leafShares.size() + 1) + 1;
    const std::set<RackId> fixed = fixedRacksOf(design);
    const Design start = startingPointOf(design, fixed);
    std::atomic<int> done = 0;
    const auto stepDone = [&] { cancellation.noteProgress(++done, steps); };
    std::vector<Design> found(strategies, start);
    std::vector<std::optional<Error>> refusals(strategies);
    // Seating the switches first brings spines to their cores; placing the racks first brings them to their
    // leaves.
    inParallel(strategies, [&](int strategy) {
        try {
            if (strategy == switchesFirst) {
                searchSwitchSeats(found[strategy], fixed, cancellation);
            }
            found[strategy] = placeRacks(found[strategy], fixed, cancellation, stepDone);
            if (strategy == racksFirst) {
                searchSwitchSeats(found[strategy], fixed, cancellation);
            }
            stepDone();
        } catch (const Error& error) {
            refusals[strategy] = error;
        }
    });
    const Design* best = &design;
    auto bestScore = scoreOf(design, fixed);
    for (int strategy = 0; strategy < strategies; ++strategy) {
        if (const auto score = scoreOf(found[strategy], fixed); !refusals[strategy] && score < bestScore) {
            best = &found[strategy];
            bestScore = score;
        }
    }
    if (const std::optional<Error>& refusal = refusals.back(); refusal && bestScore.misplacedRacks > 0) {
        throw Error(refusal->message());
    }
    return *best;
}

} // namespace espalier
