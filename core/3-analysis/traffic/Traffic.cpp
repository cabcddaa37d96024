#include "traffic/Traffic.h"

#include "model/Words.h"
#include "traffic/Healthy.h"
#include "traffic/routing/Router.h"

namespace espalier {
namespace {

LinkTier tierBetween(Tier one, Tier other) {
    if (one == other && one != hostTier) {
        return LinkTier::Peer;
    }
    const Tier lower = std::min(one, other);
    if (lower == hostTier) {
        return LinkTier::Host;
    }
    return lower == leafTier ? LinkTier::LeafSpine : LinkTier::SpineCore;
}

void record(Loads& loads, LinkTier tier, float& slot, double gbps, double capacity) {
    // Pools and the amounts subtracted from them cancel only to within rounding.
    const double load = gbps < capacity * 1e-9 ? 0 : gbps / capacity;
    slot = static_cast<float>(load);
    Loads::Spread& spread = loads.tiers.at(static_cast<std::size_t>(tier));
    spread.max = std::max(spread.max, load);
    spread.mean += load;
    ++spread.links;
}

void recordSwitchLinks(Loads& loads, const Scenario& scenario, const Carried& carried) {
    const Network& network = scenario.design().networks[scenario.network];
    std::array<double, linkTiers.size()> planned{1, 1, 1, 1};
    if (scenario.request.colorsAgainstTarget) {
        loads.targetRatio = std::max(1.0, network.oversubscription);
        planned = {1, loads.targetRatio,
                   loads.targetRatio * std::max(1.0, network.spec.spine.ratio.value_or(1)),
                   loads.targetRatio};
    }
    for (const DeviceId id : scenario.index.switches(scenario.network)) {
        const Tier tier = scenario.index.device(id).tier;
        for (const Attachment& link : scenario.index.attachments(id)) {
            if (link.peerTier() != hostTier && scenario.graph.works(id, link)) {
                LinkLoad& load = loads.links[link.link];
                record(loads, tierBetween(tier, link.peerTier()), link.side == Side::A ? load.up : load.down,
                       carried[laneOf(link.link, link.side)], SwitchGraph::capacityOf(link));
                load.planned = static_cast<float>(
                    planned.at(static_cast<std::size_t>(tierBetween(tier, link.peerTier()))));
                loads.maxStrain = std::max<double>(loads.maxStrain, load.strain());
            }
        }
    }
}

int countCutOff(const Scenario& scenario) {
    const auto leadsOn = [&](const AccessLink& accessLink) {
        return !scenario.graph.neighbors(accessLink.at).empty() ||
               scenario.index.portUse(scenario.graph.deviceOf(accessLink.at)).up == 0;
    };
    return static_cast<int>(std::ranges::count_if(scenario.endpoints.all, [&](const Endpoint& endpoint) {
        return std::ranges::none_of(scenario.endpoints.accessLinksOf(endpoint), leadsOn);
    }));
}

void recordHostLinks(Loads& loads, const Scenario& scenario) {
    struct Carried {
        double sent = 0;
        double received = 0;
        float gbps = 0;
    };

    const auto recordLink = [&](LinkId link, const Carried& carried) {
        record(loads, LinkTier::Host, loads.links[link].up, carried.sent, carried.gbps);
        record(loads, LinkTier::Host, loads.links[link].down, carried.received, carried.gbps);
    };
    std::map<LinkId, Carried> shared;
    for (int at = 0; at < countOf(scenario.endpoints.accessLinks); ++at) {
        const AccessLink& accessLink = scenario.endpoints.accessLinks[at];
        const Carried onLink{scenario.demand.sent[at], scenario.demand.received[at], accessLink.gbps};
        if (accessLink.isShared) {
            Carried& sum = shared[accessLink.link];
            sum = {sum.sent + onLink.sent, sum.received + onLink.received, sum.gbps + onLink.gbps};
        } else {
            recordLink(accessLink.link, onLink);
        }
    }
    for (const auto& [link, carried] : shared) {
        recordLink(link, carried);
    }
}

} // namespace

Text describe(LinkTier tier) {
    const std::array titles{Text::tr("Host to leaf"), Text::tr("Leaf to spine"), Text::tr("Spine to core"),
                            Text::tr("Within a tier")};
    return titles.at(static_cast<std::size_t>(tier));
}

LinkTier tierOf(const Design& design, const Link& link) {
    return tierBetween(design.devices[link.a.device].tierIn(link.network),
                       design.devices[link.b.device].tierIn(link.network));
}

double capacityOf(const Design& design, LinkId link) {
    return SwitchGraph::capacityOf({.gbps = static_cast<float>(design.speedOf(design.links[link]).value())});
}

static int linksOfAssumedSpeed(const Scenario& scenario) {
    const Design& design = scenario.design();
    int assumed = 0;
    for (const Link& link : design.links) {
        const CableChoice* choice = design.cableChoices.find(link.id);
        if (link.network == scenario.network &&
            (!design.speedOf(link).known() || (choice != nullptr && choice->isSpeedAssumed))) {
            ++assumed;
        }
    }
    return assumed;
}

Loads loadsOf(const Scenario& scenario, const Cancellation& cancellation) {
    const Demand& demand = scenario.demand;
    const std::unique_ptr<Router> router = routerFor(scenario);
    Loads loads{.links = IdVector<LinkId, LinkLoad>(scenario.design().links.idLimit()),
                .unreachablePairs = demand.unreachablePairs,
                .endpoints = countOf(scenario.endpoints.all),
                .cutOff = countCutOff(scenario),
                .offered = Gbps(demand.offered),
                .failures = scenario.request.failures,
                .isOfJob = scenario.settings.has("placement"),
                .notes = scenario.offer.notes};
    recordSwitchLinks(loads, scenario, router->carry(cancellation));
    recordHostLinks(loads, scenario);
    for (Loads::Spread& spread : loads.tiers) {
        spread.mean /= std::max(1, spread.links);
        spread.links /= 2; // Each link was counted in both directions.
        loads.maxUtilization = std::max(loads.maxUtilization, spread.max);
    }
    loads.maxStrain = std::max(loads.maxStrain, loads.of(LinkTier::Host).max);
    if (demand.offered > 0) {
        const double routable =
            demand.unreachablePairs == 0 ? 1 : std::max(0.0, demand.routable / demand.offered);
        loads.throughput = routable / (loads.maxUtilization > 1 + tolerance ? loads.maxUtilization : 1);
    }
    if (!router->note().empty()) {
        loads.notes.push_back(router->note());
    }
    if (const int assumed = linksOfAssumedSpeed(scenario); assumed > 0) {
        loads.assumesSpeeds = true;
        loads.notes.push_back(Text::tr("The speed of %1 is assumed, as the imported file gave none.")
                                  .with(words::links(assumed)));
    }
    return loads;
}

Loads computeLoads(const FabricIndex& index, const TrafficRequest& request,
                   const Cancellation& cancellation) {
    return loadsAndHarmOf(Scenario(index, request, cancellation), cancellation);
}

Loads loadsAndHarmOf(const Scenario& scenario, const Cancellation& cancellation) {
    Loads loads = loadsOf(scenario, cancellation);
    // The window keeps the failure of a deleted device, for an undo to bring back.
    if (!describe(scenario.design(), scenario.request.failures).empty()) {
        loads.harm =
            Healthy(scenario.index, scenario.request, cancellation).harmOf(scenario, loads, cancellation);
    }
    return loads;
}

Loads tryLoads(const FabricIndex& index, const TrafficRequest& request, const Cancellation& cancellation) {
    try {
        return computeLoads(index, request, cancellation);
    } catch (const Error& error) {
        return {.links = IdVector<LinkId, LinkLoad>(index.design().links.idLimit()),
                .failures = request.failures,
                .problem = error.message()};
    }
}

Text headline(const Loads& loads) {
    if (!loads.problem.isEmpty()) {
        return loads.problem;
    }
    if (loads.isOfJob) {
        return loads.unreachablePairs > 0
                   ? Text::tr("The job cannot run: %1 pairs of its GPUs have no path")
                         .with(loads.unreachablePairs)
                   : Text::tr("Busiest link %1 in the traffic shown; the job's speed depends on each phase")
                         .with(percent(loads.maxUtilization));
    }
    if (loads.harm && !loads.offered.known()) {
        return Text::tr("No traffic crosses this network: it all stays inside a scale-up domain");
    }
    if (loads.harm) {
        return Text::tr("%1 of healthy: %2")
            .with(describeShare(loads.harm->shareOfHealthy), whoSuffers(*loads.harm));
    }
    const bool isAsPlanned = loads.maxUtilization > 1 + tolerance && loads.maxStrain <= 1 + tolerance &&
                             loads.unreachablePairs == 0;
    // The picture's colors follow the strain, which would otherwise seem to contradict the busiest link.
    const bool isPastTarget =
        loads.maxStrain > 1 + tolerance && loads.maxStrain < loads.maxUtilization - tolerance;
    return Text::join(
        {Text::tr("Busiest link %1").with(percent(loads.maxUtilization)),
         Text::tr("throughput %1").with(percent(loads.throughput)),
         loads.assumesSpeeds ? Text::tr("speeds assumed") : Text(),
         isAsPlanned ? Text::tr("within the design's target") : Text(),
         isPastTarget ? Text::tr("%1 of what the design's target allows").with(percent(loads.maxStrain))
                      : Text(),
         loads.unreachablePairs > 0 ? Text::tr("%1 pairs have no path").with(loads.unreachablePairs)
                                    : Text()});
}

Text describe(const Design& design, const TrafficRequest& request) {
    const Text failed = describe(design, request.failures);
    return Text::join({findById(patterns(), request.pattern, Text::tr("pattern")).title,
                       routingOf(request).title, request.settings.toString(),
                       failed.empty() ? Text() : Text::tr("without %1").with(failed)},
                      ", ");
}

} // namespace espalier
