#include "rules/analysis/UplinkFaults.h"

#include "base/Numbers.h"

#include <set>

namespace espalier {
namespace {

using Cause = UplinkFault::Cause;

class UplinkInspector {
public:
    UplinkInspector(const FabricIndex& index, NetworkId network, const LinkFaults& faults, bool partitioned)
        : m_index(index), m_network(index.design().networks[network]), m_partitioned(partitioned),
          m_linksTo(index.design().devices.idLimit()) {
        // An uplink that went astray has a finding of its own.
        for (const auto* links : {&faults.betweenPlanes, &faults.outOfTier}) {
            for (const LinkId id : *links) {
                m_explained.insert({index.design().links[id].a.device, index.design().links[id].b.device});
            }
        }
        for (const DeviceId id : index.switches(network)) {
            const Device& device = index.device(id);
            if (device.uplinkGroup.valid() || index.portUse(id).up > 0) {
                m_peers[{device.tier, device.upPorts, device.uplinkGroup}].push_back(id);
                int& most = m_mostInTier[{device.tier, device.upPorts}];
                most = std::max(most, uplinksOf(device));
            }
        }
    }

    std::vector<UplinkFault> run() {
        for (const auto& [kind, peers] : m_peers) {
            inspectPeers(peers);
        }
        std::vector<UplinkFault> faults;
        for (auto& [cause, fault] : m_faults) {
            faults.push_back(std::move(fault));
        }
        return faults;
    }

private:
    [[nodiscard]] int uplinksOf(const Device& device) const {
        const int up = m_index.portUse(device.id).up;
        return device.upPorts > 0 ? std::min(up, device.upPorts) : up;
    }

    /// Goes by the speeds of the switch's own ports: a slow far end is a matter for speed-mismatch.
    [[nodiscard]] bool isOversubscribed(const Device& device) const {
        double down = 0;
        double up = 0;
        for (const Attachment& link : m_index.attachments(device.id)) {
            if (link.network != device.network || link.withManager || link.port < 0 ||
                link.direction == Direction::Level) {
                continue;
            }
            const Gbps speed = device.equipment->ports()[link.port].speed;
            double& sum = link.direction == Direction::Up ? up : down;
            sum += speed.known() ? speed.value() : 1;
        }
        const PortUse& use = m_index.portUse(device.id);
        const bool withinBudget = device.downPorts == 0 || use.down <= device.downPorts;
        const double target = targetRatioOf(m_network, device) + tolerance;
        return withinBudget && down > up * target && (use.ratio() == 0 || use.ratio() > target);
    }

    /// A stated count that does not divide the uplinks leaves some switches with one link more. Only
    /// InfiniBand's routing minds.
    [[nodiscard]] int allowedUnevenness(const Device& device) const {
        const TierSpec& above = device.tier == leafTier ? m_network.spec.spine : m_network.spec.core;
        return above.count && device.equipment->mode().protocol != Protocol::InfiniBand ? 1 : 0;
    }

    void inspectPeers(const std::vector<DeviceId>& peers) {
        std::vector<DeviceId> uppers;
        int most = 0;
        for (const DeviceId id : peers) {
            most = std::max(most, uplinksOf(m_index.device(id)));
            for (const Attachment& link : m_index.attachments(id)) {
                if (link.direction == Direction::Up && link.network == m_network.id &&
                    m_linksTo[link.peer]++ == 0) {
                    uppers.push_back(link.peer);
                }
            }
        }
        for (const DeviceId id : uppers) {
            m_linksTo[id] = 0;
        }
        const GroupId group = m_index.device(peers.front()).uplinkGroup;
        std::erase_if(uppers,
                      [&](DeviceId id) { return group.valid() && m_index.device(id).group != group; });
        const bool overfilled =
            std::ranges::any_of(uppers, [&](DeviceId id) { return m_index.portUse(id).unassigned > 0; });
        for (const DeviceId id : peers) {
            if (!overfilled && !m_explained.contains(id)) {
                inspect(m_index.device(id), uppers, most);
            }
        }
    }

    void inspect(const Device& device, const std::vector<DeviceId>& uppers, int uplinksOfPeers) {
        const PortUse& use = m_index.portUse(device.id);
        if ((use.up == 0 && m_partitioned) || use.up > uplinksOf(device) ||
            (use.up == 0 && uplinksOfPeers == 0 && device.tier == leafTier)) {
            return;
        }
        UplinkFault fault{.network = m_network.id,
                          .switches = {device.id},
                          .worst = device.id,
                          .worstRatio = use.ratio(),
                          .oversubscribed = isOversubscribed(device),
                          .uplinksOfPeers = uplinksOfPeers,
                          .fewestToOne = use.up};
        for (const Attachment& link : m_index.attachments(device.id)) {
            ++m_linksTo[link.peer];
        }
        for (const DeviceId upper : uppers) {
            fault.fewestToOne = std::min(fault.fewestToOne, m_linksTo[upper]);
            fault.mostToOne = std::max(fault.mostToOne, m_linksTo[upper]);
            if (use.up < uplinksOfPeers && m_linksTo[upper] < std::max(1, uplinksOfPeers / countOf(uppers))) {
                fault.shortTo.push_back(upper);
            }
        }
        for (const Attachment& link : m_index.attachments(device.id)) {
            m_linksTo[link.peer] = 0;
        }

        const bool uneven = fault.fewestToOne + allowedUnevenness(device) < fault.mostToOne;
        const int mostInTier = m_mostInTier[{device.tier, device.upPorts}];
        if (use.up < uplinksOfPeers) {
            fault.cause = Cause::MissingLinks;
        } else if (use.up < device.upPorts) {
            fault.uplinksOfPeers = mostInTier;
            if (m_partitioned || !(fault.oversubscribed || uneven || use.up < mostInTier)) {
                return;
            }
        } else if (uneven || fault.oversubscribed) {
            fault.cause = fault.oversubscribed ? Cause::Budget : Cause::Lopsided;
        } else {
            return;
        }
        fault.missingLinks = fault.uplinksOfPeers - use.up;
        merge(device.tier, std::move(fault));
    }

    void merge(Tier tier, UplinkFault fault) {
        const auto [entry, isNew] = m_faults.try_emplace({tier, fault.cause, fault.shortTo}, fault);
        UplinkFault& known = entry->second;
        if (isNew) {
            return;
        }
        // No uplinks at all, which reads as a ratio of 0, is the worst.
        if (known.worstRatio > 0 && fault.oversubscribed &&
            (fault.worstRatio == 0 || fault.worstRatio > known.worstRatio)) {
            known.worst = fault.worst;
            known.worstRatio = fault.worstRatio;
            known.fewestToOne = fault.fewestToOne;
            known.mostToOne = fault.mostToOne;
        }
        known.switches.push_back(fault.worst);
        known.oversubscribed |= fault.oversubscribed;
        known.missingLinks += fault.missingLinks;
    }

    const FabricIndex& m_index;
    const Network& m_network;
    bool m_partitioned;
    IdVector<DeviceId, int> m_linksTo; ///< All 0 between uses.
    std::set<DeviceId> m_explained;
    std::map<std::tuple<Tier, int, GroupId>, std::vector<DeviceId>> m_peers;
    std::map<std::pair<Tier, int>, int> m_mostInTier;
    std::map<std::tuple<Tier, Cause, std::vector<DeviceId>>, UplinkFault> m_faults;
};

} // namespace

double targetRatioOf(const Network& network, const Device& device) {
    if (device.tier == leafTier) {
        return network.oversubscription;
    }
    const FabricSpec& spec = network.spec;
    double target = std::max(network.oversubscription, spec.spine.ratio.value_or(1));
    if ((spec.spine.uplinks || spec.core.count) && device.upPorts > 0) {
        const Gbps up =
            device.equipment->ports()[std::min(device.firstUpPort(), device.equipment->fabricPorts() - 1)]
                .speed;
        target = std::max(target, (up.known() ? device.equipment->mode().speed / up : 1) * device.downPorts /
                                      device.upPorts);
    }
    return target;
}

std::vector<UplinkFault> findUplinkFaults(const FabricIndex& index, NetworkId network,
                                          const LinkFaults& faults, bool partitioned) {
    return UplinkInspector(index, network, faults, partitioned).run();
}

} // namespace espalier
