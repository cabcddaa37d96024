#include "model/Summary.h"

#include "base/Numbers.h"
#include "model/Words.h"

#include <set>

namespace espalier {
namespace {

int countOccupiedRacks(const Design& design) {
    IdVector<RackId, bool> isCounted(design.racks.idLimit());
    int count = 0;
    for (const Device& device : design.devices) {
        if (device.rack.valid() && !isCounted[device.rack]) {
            isCounted[device.rack] = true;
            ++count;
        }
    }
    return count;
}

void countDownLinks(const FabricIndex& index, const Device& device, NetworkSummary& summary, RailSet& rails) {
    for (const Attachment& attachment : index.attachments(device.id)) {
        if (attachment.network == summary.id && attachment.direction == Direction::Level &&
            attachment.side == Side::A) {
            ++summary.peerLinks;
        }
        if (attachment.network != summary.id || attachment.direction != Direction::Down) {
            continue;
        }
        if (attachment.peerTier() == hostTier) {
            ++summary.hostLinks;
            const Rail rail =
                attachment.peerPort < 0
                    ? Rail()
                    : index.device(attachment.peer).equipment->ports()[attachment.peerPort].rail;
            if (rail.valid()) {
                rails.insert(rail);
            }
        } else if (device.tier == spineTier) {
            ++summary.leafSpineLinks;
        } else if (attachment.peerTier() >= spineTier) {
            ++summary.spineCoreLinks;
        }
    }
}

NetworkSummary summarizeNetwork(const FabricIndex& index, NetworkId network) {
    NetworkSummary summary{.id = network};
    std::set<Plane> planes;
    RailSet rails;
    for (const DeviceId id : index.switches(network)) {
        const Device& device = index.device(id);
        if (device.tier == leafTier) {
            ++summary.leaves;
        } else if (device.tier == spineTier) {
            ++summary.spines;
        } else if (device.tier >= coreTier) {
            ++summary.cores;
        }
        summary.tiers = std::max(summary.tiers, device.tier.value());
        summary.portsInstalled += device.equipment->fabricPorts();
        summary.portsUsed += index.portUse(id).used;
        planes.insert(device.plane);
        if (device.tier == leafTier) {
            summary.oversubscription = std::max(summary.oversubscription, index.portUse(id).ratio());
        }
        countDownLinks(index, device, summary, rails);
    }
    summary.links = static_cast<int>(std::ranges::count(index.design().links, network, &Link::network));
    summary.planes = countOf(planes);
    summary.rails = rails.size();
    return summary;
}

SupernodeCounts countSupernode(const Design& design, int units) {
    SupernodeCounts counts;
    if (units > 1) {
        counts.nodes = units;
    }
    const auto gpu = std::ranges::find_if(design.devices, &Device::isNode);
    if (gpu != design.devices.end() && gpu->hardware().figures.contains(FigureKind::DomainRacks)) {
        counts.racks = qRound(gpu->hardware().figure(FigureKind::DomainRacks));
    }
    return counts;
}

} // namespace

Summary summarize(const FabricIndex& index) {
    const Design& design = index.design();
    Summary summary{.units = countOf(design.units()), .racks = countOccupiedRacks(design)};
    for (const Device& device : design.devices) {
        summary.gpus += device.hardware().gpus;
        if (device.hardware().areGpusAssumed) {
            summary.assumedGpus += device.hardware().gpus;
        }
        if (device.isNode()) {
            ++summary.nodes;
        }
        const std::optional<ApplianceRole> role = device.hardware().role;
        if (role == ApplianceRole::Storage) {
            ++summary.storageNodes;
        } else if (role == ApplianceRole::Management) {
            ++summary.managementNodes;
        } else if (role == ApplianceRole::Border) {
            ++summary.borderLinks;
        }
        const Watts power = device.hardware().power();
        summary.power += power;
        if (!power.known() && !device.hardware().isRackFitting() && role != ApplianceRole::Border) {
            ++summary.devicesOfUnknownPower;
        }
    }
    for (const Network& network : design.networks) {
        summary.networks.push_back(summarizeNetwork(index, network.id));
    }
    if (design.networks[design.mainNetwork()].purpose == Purpose::ScaleUp) {
        summary.supernode = countSupernode(design, summary.units);
    }
    return summary;
}

Text describeSize(const Summary& summary) {
    const Text gpus = summary.gpus > 0 ? describeGpus(summary) : Text();
    if (const std::optional<SupernodeCounts>& supernode = summary.supernode) {
        return Text::join({gpus, supernode->nodes ? words::nodes(*supernode->nodes) : Text(),
                           supernode->racks ? words::racks(*supernode->racks) : Text()});
    }
    return Text::join(
        {gpus, words::nodes(summary.nodes), words::units(summary.units), words::racks(summary.racks)});
}

Text describeGpus(const Summary& summary) {
    if (summary.assumedGpus == 0) {
        return words::gpus(summary.gpus);
    }
    return summary.assumedGpus == summary.gpus
               ? Text::tr("%1 (assumed)").with(words::gpus(summary.gpus))
               : Text::tr("%1 (%2 assumed)").with(words::gpus(summary.gpus), summary.assumedGpus);
}

Text headline(const Summary& summary, NetworkId network) {
    const NetworkSummary& counts = summary.network(network);
    return Text::join({summary.gpus > 0 ? describeGpus(summary) : words::hosts(summary.nodes),
                       words::switches(counts.switches()), words::links(counts.links),
                       counts.tiers > 0 ? words::tiers(counts.tiers) : Text(),
                       counts.planes > 1 ? words::planes(counts.planes) : Text(),
                       counts.oversubscription > 0
                           ? Text::tr("worst leaf %1").with(words::ratio(counts.oversubscription))
                           : Text()});
}

Text describeAppliances(const Summary& summary) {
    const auto ifAny = [](int count, const Text& one, const Text& many) {
        return count > 0 ? Text::count(count, one, many) : Text();
    };
    return Text::join(
        {ifAny(summary.storageNodes, Text::tr("%1 storage appliance"), Text::tr("%1 storage appliances")),
         ifAny(summary.managementNodes, Text::tr("%1 management server"), Text::tr("%1 management servers")),
         ifAny(summary.borderLinks, Text::tr("%1 link to the outside"),
               Text::tr("%1 links to the outside"))});
}

Text describePowerAsKnown(const Summary& summary, Watts total) {
    if (!total.known()) {
        return Text::tr("unknown");
    }
    return summary.devicesOfUnknownPower > 0 ? Text::tr("%1 or more").with(describe(total)) : describe(total);
}

Text describePower(const Summary& summary, Watts optics) {
    if (!summary.power.known()) {
        return Text::tr("The catalog has no power figure for these devices.");
    }
    Text total =
        optics.known()
            ? Text::tr("%1, with %2 of optics").with(describe(summary.power + optics), describe(optics))
            : describe(summary.power);
    if (summary.devicesOfUnknownPower == 0) {
        return total;
    }
    return Text::tr("%1, without %2 of unknown power")
        .with(total, words::devices(summary.devicesOfUnknownPower));
}

} // namespace espalier
