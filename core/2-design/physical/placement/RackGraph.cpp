#include "physical/placement/RackGraph.h"

#include "base/Numbers.h"
#include "physical/RackLoads.h"
#include "physical/cabling/CablingDraft.h"

#include <numeric>

namespace espalier {
namespace {

/// A metre beyond a medium's reach weighs as much as this many within it.
constexpr double overreachPenalty = 20;

const Hardware* defaultFiber() {
    static const HardwarePtr fiber = Catalog::builtIn().find("vr4");
    return fiber.get();
}

/// Copper and multimode give way to other media, unless the user has asked for them.
bool isIrreplaceable(const Design& design, const CablePart& part) {
    const bool isRequired = std::ranges::any_of(design.mediaPolicies, [&](const MediaPolicy& policy) {
        return policy.isRequired && policy.names(part.family);
    });
    return part.medium != nullptr &&
           (isRequired || part.family == design.media || part.family == Media::ActiveOptical ||
            part.family == Media::TwistedPair);
}

} // namespace

/// A table in steps of 0.1 m. Each entry averages the stock lengths of 9 routes within ±0.6 m, so with stock
/// lengths of 5 and 7 m the cost rises gradually from 4.4 to 5.6 m, and does not jump at 5 m.
double smoothStockLength(double route) {
    constexpr int stepsPerMetre = 10;
    static const std::vector<double> lengths = [] {
        std::vector<double> table(60UL * stepsPerMetre);
        for (int step = 0; step < countOf(table); ++step) {
            for (int near = -4; near <= 4; ++near) {
                table[step] +=
                    stockLengthFor(defaultFiber(), Metres(std::max(1.0, step + near * 1.5) / stepsPerMetre))
                        .value() /
                    9;
            }
            // Add a slope, so that a shorter route is better even within one stock length.
            table[step] = 0.9 * table[step] + 0.12 * step / stepsPerMetre;
        }
        return table;
    }();
    const auto step = static_cast<std::size_t>(route * stepsPerMetre);
    return step < lengths.size() ? lengths[step] : route + 6.5;
}

RackGraph::RackGraph(const Design& design, const Cables& cables, const std::set<RackId>& fixed)
    : site(design.site) {
    const IdVector<RackId, RackLoad> loads = rackLoadsOf(design, cables);
    IdVector<RackId, int> vertexOf(design.racks.idLimit());
    std::vector<FloorPoint> points;
    for (const Rack& rack : design.racks) {
        vertexOf[rack.id] = countOf(racks);
        points.push_back(floorPointOf(rack.spot.value_or(FloorSpot()), site));
        racks.push_back({rack.id, design.unitOf(rack), rack.forSwitches,
                         fixed.contains(rack.id) ? rack.spot : std::nullopt, loads[rack.id].power,
                         loads[rack.id].weight});
    }
    std::map<std::array<int, 2>, int> edgeOfEnds;
    for (const Cable& cable : cables.all) {
        const Link& link = design.links[cable.first];
        const RackId from = design.devices[link.a.device].rack;
        const RackId to = design.devices[link.b.device].rack;
        if (from == to || cable.role == Cable::Role::Coupled || !cables[link.id].route.known()) {
            continue;
        }
        const std::array ends{std::min(vertexOf[from], vertexOf[to]), std::max(vertexOf[from], vertexOf[to])};
        const auto [place, isNew] = edgeOfEnds.try_emplace(ends, countOf(edges));
        if (isNew) {
            edges.push_back({.ends = ends, .medium = defaultFiber()});
            racks[ends.front()].edges.push_back(place->second);
            racks[ends.back()].edges.push_back(place->second);
        }
        Edge& edge = edges[place->second];
        const auto mountOf = [&](const LinkEnd& end) {
            const Device& device = design.devices[end.device];
            return Mount{device.rack, points.front(), heightOfU(middleUOf(design, device))};
        };
        edge.extras.push_back(static_cast<float>(routeOf(mountOf(link.a), mountOf(link.b), site).value()));
        if (isIrreplaceable(design, *cable.part)) {
            const double reach = cable.part->medium->figure(FigureKind::Reach);
            edge.reach = edge.reach > 0 ? std::min(edge.reach, reach) : reach;
            edge.medium = cable.part->medium;
        }
    }
    for (Edge& edge : edges) {
        edge.meanExtra = std::accumulate(edge.extras.begin(), edge.extras.end(), 0.0) / countOf(edge.extras);
    }
}

double RackGraph::costOf(const Edge& edge, Metres trays) {
    const double route = edge.meanExtra + trays.value();
    // A metre to spare, for the cables that are longer than the mean.
    const double excess = edge.reach > 0 ? std::max(0.0, route + 1 - edge.reach) : 0;
    return countOf(edge.extras) * (smoothStockLength(route) + overreachPenalty * excess);
}

double RackGraph::exactCostOf(const Edge& edge, Metres trays) {
    constexpr double floatError = 1e-5;
    double cost = 0;
    for (const float extra : edge.extras) {
        const double route = static_cast<double>(extra) + trays.value() - floatError;
        cost += stockLengthFor(edge.medium, Metres(route)).value();
        cost += edge.reach > 0 ? overreachPenalty * std::max(0.0, route - edge.reach) : 0;
    }
    return cost;
}

RowBudget::RowBudget(const RackGraph& graph)
    : m_site(&graph.site), m_hasLimits(std::ranges::any_of(graph.site.halls, [](const Hall& hall) {
          return hall.rowPower.known() || hall.rowWeight.known();
      })) {
    for (const RackGraph::Vertex& rack : graph.racks) {
        if (rack.fixedAt) {
            add(rack.fixedAt->row, rack);
        }
    }
}

bool RowBudget::takes(int row, Watts power, Kilograms weight) const {
    if (!m_hasLimits) {
        return true;
    }
    const Hall& hall = *m_site->hallAt(row);
    if (const auto load = m_loads.find(row); load != m_loads.end()) {
        power += load->second.first;
        weight += load->second.second;
    }
    return (!hall.rowPower.known() || power / hall.rowPower <= 1 + tolerance / 2) &&
           (!hall.rowWeight.known() || weight / hall.rowWeight <= 1 + tolerance / 2);
}

void RowBudget::add(int row, const RackGraph::Vertex& rack, int sign) {
    if (m_hasLimits) {
        m_loads[row].first += rack.power * sign;
        m_loads[row].second += rack.weight * sign;
    }
}

} // namespace espalier
