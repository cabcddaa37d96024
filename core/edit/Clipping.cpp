#include "edit/Clipping.h"

#include "wiring/Assembler.h"
#include "wiring/Organizer.h"
#include "wiring/Patchboard.h"
#include "wiring/Wiring.h"

namespace espalier {
namespace {

class Paster {
public:
    Paster(DropResult& result, const Design& clipping)
        : m_result(result), m_design(result.design), m_clipping(clipping), m_assembler(m_design),
          m_hasManagers(std::ranges::any_of(m_design.devices, &Device::isManager)) {}

    void addUnits(GroupId onto) {
        const auto members = membersByGroup(m_clipping);
        const bool ontoUnit = m_design.groups.contains(onto) && m_design.groups[onto].isUnit();
        for (const GroupId id : m_clipping.units()) {
            const auto has = [&](auto kind) {
                return std::ranges::any_of(members[id], [&](DeviceId device) {
                    return std::invoke(kind, m_clipping.devices[device]);
                });
            };
            const bool joins = ontoUnit && !(has(&Device::isNode) && has(&Device::isSwitch));
            m_result.group = joins ? onto : m_assembler.addUnit(planOf(m_clipping.groups[id]));
            if (!m_design.groups[m_result.group].plan.node) {
                m_design.groups.edit(m_result.group).plan = planOf(m_clipping.groups[id]);
            }
            for (const DeviceId device : members[id]) {
                addCopy(m_clipping.devices[device]);
            }
        }
    }

    void addLinks() {
        Patchboard board(m_design);
        for (const Link& link : m_clipping.links) {
            const NetworkId network = networkFor(link.network);
            if (network.valid() && m_copies.contains(link.a.device) && m_copies.contains(link.b.device)) {
                const LinkId id = board.connect(network, {m_copies[link.a.device], link.a.port},
                                                {m_copies[link.b.device], link.b.port});
                m_design.links.edit(id).handMade = link.handMade;
            }
        }
    }

    /// Invalid where the design has no such network; what belongs to it is left out.
    [[nodiscard]] NetworkId networkFor(NetworkId inClipping) const {
        return m_design.networkFor(m_clipping.networks[inClipping].purpose);
    }

private:
    [[nodiscard]] UnitPlan planOf(const Group& unit) const {
        UnitPlan plan = unit.plan;
        for (LeafSet& leaves : plan.leafSets) {
            leaves.network = networkFor(leaves.network);
        }
        std::erase_if(plan.leafSets, [](const LeafSet& leaves) { return !leaves.network.valid(); });
        return plan;
    }

    void addCopy(const Device& original) {
        Device copy = original;
        copy.network = original.isSwitch() ? networkFor(original.network) : NetworkId();
        const bool isPowerStrip = original.hardware().kind == HardwareKind::Appliance;
        if (copy.isSwitch() != original.isSwitch() || (original.isManager() && m_hasManagers) ||
            (isPowerStrip && !m_design.networkFor(Purpose::OutOfBand).valid())) {
            return;
        }
        m_copies[original.id] = m_assembler.addCopy(std::move(copy), m_clipping, m_result.group);
        m_result.devices.push_back(m_copies[original.id]);
    }

    DropResult& m_result;
    Design& m_design;
    const Design& m_clipping;
    Assembler m_assembler;
    bool m_hasManagers; ///< A fabric has one pair, however many SUs it has.
    std::map<DeviceId, DeviceId> m_copies;
};

void requireCompatible(const Design& design, const Design& clipping) {
    if (clipping.networks.begin()->purpose != design.networks.begin()->purpose) {
        throw Error(Text::tr("What was copied is from a %1 network, and this design is a %2 network.")
                        .with(clipping.networks.begin()->name(), design.networks.begin()->name()));
    }
    const auto own = design.hardware();
    for (const auto& [id, hardware] : clipping.hardware()) {
        if (own.contains(id) && own.at(id)->json != hardware->json) {
            throw Error(
                Text::tr("The two designs describe \"%1\" differently, and one design cannot hold both.")
                    .with(id));
        }
    }
}

} // namespace

Design clip(Design design, const std::vector<DeviceId>& devices) {
    const Design whole = design;
    design.devices = {};
    design.links = {};
    design.waivers.clear();
    for (const DeviceId id : devices) {
        if (!design.devices.contains(id)) {
            design.devices.insert(whole.devices[id]);
        }
    }
    for (const Link& link : whole.links) {
        if (design.devices.contains(link.a.device) && design.devices.contains(link.b.device)) {
            design.links.insert(link);
        }
    }
    dropEmptyGroups(design);
    return design;
}

DropResult paste(Design design, const Design& clipping, GroupId onto, bool autoWire) {
    requireCompatible(design, clipping);
    std::set<NetworkId> complete;
    for (const Network& network : design.networks) {
        if (autoWire && isComplete(design, network.id)) {
            complete.insert(network.id);
        }
    }
    if (design.units().empty()) {
        Network& network = design.networks.edit(design.mainNetwork());
        network.twoTierLeaves = clipping.networks.begin()->twoTierLeaves;
        network.groupLeaves = clipping.networks.begin()->groupLeaves;
    }
    DropResult result{.design = std::move(design)};
    Paster paster(result, clipping);
    paster.addUnits(onto);
    paster.addLinks();
    std::set<NetworkId> withNewLeaves;
    for (const DeviceId id : result.devices) {
        withNewLeaves.insert(result.design.devices[id].network);
    }
    withNewLeaves.erase(NetworkId());

    std::map<std::tuple<Tier, NetworkId, QString>, int> upperSwitches;
    for (const Device& device : clipping.devices) {
        if (device.tier > leafTier && paster.networkFor(device.network).valid()) {
            ++upperSwitches[{device.tier, paster.networkFor(device.network), device.hardware().id}];
        }
    }
    for (const auto& [kind, count] : upperSwitches) {
        const auto& [tier, network, model] = kind;
        DropResult dropped =
            applyDrop(std::move(result.design),
                      {(tier == spineTier ? "spine:" : "core:") + model, network, onto, false, count},
                      clipping.overlaid(Catalog::builtIn()));
        dropped.devices.insert(dropped.devices.end(), result.devices.begin(), result.devices.end());
        result = std::move(dropped);
    }
    if (result.devices.empty()) {
        throw Error(Text::tr("What was copied belongs to networks that this design does not have."));
    }
    for (const NetworkId network : withNewLeaves) {
        organize(result.design, network, complete.contains(network) ? Missing::Add : Missing::Leave);
    }
    if (autoWire) {
        wireAllNetworks(result.design);
    }
    dropEmptyGroups(result.design);
    result.group = result.design.devices[result.devices.front()].group;
    return result;
}

} // namespace espalier
