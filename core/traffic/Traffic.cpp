#include "traffic/Traffic.h"

#include "base/Numbers.h"
#include "traffic/Spray.h"
#include "traffic/patterns/Patterns.h"

namespace espalier {
namespace {

LinkTier tierFrom(Tier lower) {
    return static_cast<LinkTier>(std::min(lower, spineTier).value());
}

/// Pools and what is taken back from them cancel only to within rounding.
double utilization(double gbps, double capacity) {
    return gbps < capacity * 1e-9 ? 0 : gbps / capacity;
}

void record(Loads& loads, LinkTier tier, float& slot, double load) {
    slot = static_cast<float>(load);
    Loads::Spread& spread = loads.tiers.at(static_cast<std::size_t>(tier));
    spread.max = std::max(spread.max, load);
    spread.mean += load;
    ++spread.links;
}

void recordSwitchLinks(Loads& loads, const FabricIndex& index, NetworkId network, const SwitchGraph& graph,
                       const IdVector<Arc, double>& carried) {
    IdVector<Vertex, double> loadTo(graph.vertices());
    for (const DeviceId id : index.switches(network)) {
        int arc = graph.firstArc(graph.vertexOf(id)).value();
        for (const SwitchGraph::Neighbor& neighbor : graph.neighbors(graph.vertexOf(id))) {
            loadTo[neighbor.vertex] = utilization(carried[Arc(arc++)], neighbor.gbps);
        }
        const Tier tier = index.device(id).tier;
        for (const Attachment& link : index.attachments(id)) {
            if (link.peerTier() == hostTier || !graph.works(id, link)) {
                continue;
            }
            LinkLoad& load = loads.links[link.link];
            record(loads, tierFrom(std::min(tier, link.peerTier())),
                   link.side == Side::A ? load.up : load.down, loadTo[graph.vertexOf(link.peer)]);
        }
    }
}

} // namespace

const std::vector<Pattern>& patterns() {
    static const std::vector<Pattern> list{
        {"all-to-all", Text::tr("All-to-all"),
         Text::tr("Each endpoint sends to every endpoint outside its scale-up domain."), allToAll},
        {"rail-all-to-all", Text::tr("Rail all-to-all"),
         Text::tr("Each sends to those of them on its own rail; NVLink does the rest."), railAllToAll},
        {"ring", Text::tr("Ring"),
         Text::tr("Each sends to the endpoint in its own position in the next scale-up domain."), ring},
    };
    return list;
}

Text describe(LinkTier tier) {
    if (tier == LinkTier::Host) {
        return Text::tr("Host to leaf");
    }
    return tier == LinkTier::LeafSpine ? Text::tr("Leaf to spine") : Text::tr("Spine to core");
}

LinkTier tierOf(const Design& design, const Link& link) {
    return tierFrom(design.devices[link.a.device].tierIn(link.network));
}

Loads computeLoads(const FabricIndex& index, const TrafficRequest& request,
                   const Cancellation& cancellation) {
    const Pattern& pattern = findById(patterns(), request.pattern, Text::tr("pattern"));
    const NetworkId network = request.network.valid() ? request.network : index.design().mainNetwork();
    const SwitchGraph graph(index, network, request.failures);
    const Endpoints endpoints(index, network, graph);
    Demand demand(graph, endpoints);
    pattern.offer(demand, graph, endpoints);

    Loads loads{.links = IdVector<LinkId, LinkLoad>(index.design().links.idLimit()),
                .unreachablePairs = demand.unreachablePairs,
                .endpoints = countOf(endpoints.all)};
    recordSwitchLinks(loads, index, network, graph, spray(graph, demand, cancellation));
    for (int at = 0; at < countOf(endpoints.taps); ++at) {
        const Tap& tap = endpoints.taps[at];
        record(loads, LinkTier::Host, loads.links[tap.link].up, utilization(demand.sent[at], tap.gbps));
        record(loads, LinkTier::Host, loads.links[tap.link].down, utilization(demand.received[at], tap.gbps));
    }
    for (Loads::Spread& spread : loads.tiers) {
        spread.mean /= std::max(1, spread.links);
        spread.links /= 2; // Each was counted in both directions.
        loads.maxUtilization = std::max(loads.maxUtilization, spread.max);
    }
    if (demand.offered > 0) {
        const double routable =
            demand.unreachablePairs == 0 ? 1 : std::max(0.0, demand.routable / demand.offered);
        loads.throughput = routable / (loads.maxUtilization > 1 + tolerance ? loads.maxUtilization : 1);
    }
    return loads;
}

Text headline(const Loads& loads) {
    return Text::join({Text::tr("Busiest link %1").with(percent(loads.maxUtilization)),
                       Text::tr("throughput %1").with(percent(loads.throughput)),
                       loads.unreachablePairs > 0
                           ? Text::tr("%1 pairs have no path").with(loads.unreachablePairs)
                           : Text()});
}

} // namespace espalier
