#include "edit/DeviceEdits.h"

#include "base/Numbers.h"
#include "edit/LinkEdits.h"
#include "model/FabricIndex.h"
#include "model/InferredIntent.h"
#include "wiring/Assembler.h"
#include "wiring/Organizer.h"
#include "wiring/Reconcile.h"
#include "wiring/plan/LeafPlan.h"

#include <set>

namespace espalier {
namespace {

template <class Change>
Design changeEach(Design design, const Devices& devices, Change change) {
    for (const DeviceId id : devices) {
        change(design.devices.edit(id));
    }
    return design;
}

/// With no spines there is nothing to recable, so the empty places for them can follow the leaves.
void replanEmptyTiers(Design& design) {
    for (const Network& network : Table(design.networks)) {
        const auto inNetwork = [&](const Device& device) { return device.network == network.id; };
        const bool onlyLeaves = std::ranges::none_of(design.devices, [&](const Device& device) {
            return inNetwork(device) && device.tier > leafTier;
        });
        if (onlyLeaves && missingSwitches(design, network.id, spineTier) > 0) {
            organize(design, network.id, Extent::Groups);
        }
    }
}

/// Whether every link can keep its port when one equipment replaces the other.
bool hasSamePorts(const Equipment& one, const Equipment& other) {
    return std::ranges::equal(one.ports(), other.ports(), [](const PortInfo& left, const PortInfo& right) {
        return left.id == right.id && left.purpose == right.purpose;
    });
}

/// A switch of that model which does the same job as `device`, and is not among those being replaced.
const Device* peerOfModel(const Design& design, const Device& device, const Hardware& model,
                          const Devices& replaced) {
    const auto peer = std::ranges::find_if(design.devices, [&](const Device& other) {
        return other.group == device.group && other.network == device.network && other.tier == device.tier &&
               other.hardware().id == model.id && std::ranges::find(replaced, other.id) == replaced.end();
    });
    return peer != design.devices.end() ? &*peer : nullptr;
}

} // namespace

Design removeDevices(Design design, const Devices& devices) {
    IdVector<DeviceId, char> isRemoved(design.devices.idLimit());
    std::set<RackId> racks;
    for (const DeviceId id : devices) {
        isRemoved[id] = 1;
        racks.insert(design.devices[id].rack);
    }
    // Power strips go with the last node of their rack.
    for (const Device& device : design.devices) {
        if (isRemoved[device.id] == 0 && !device.hardware().isRackFitting()) {
            racks.erase(device.rack);
        }
    }
    std::vector<LinkId> links;
    for (const Device& device : design.devices) {
        if (device.rack.valid() && racks.contains(device.rack)) {
            isRemoved[device.id] = 1;
        }
    }
    for (const Link& link : design.links) {
        if (isRemoved[link.a.device] != 0 || isRemoved[link.b.device] != 0) {
            links.push_back(link.id);
        }
    }
    design = removeLinks(std::move(design), links);
    for (const Device& device : Table(design.devices)) {
        if (isRemoved[device.id] != 0) {
            design.devices.remove(device.id);
        }
    }
    dropEmptyGroups(design);
    replanEmptyTiers(design);
    return design;
}

Design setNotes(Design design, const Devices& devices, const QString& notes) {
    return changeEach(std::move(design), devices, [&](Device& device) { device.notes = notes; });
}

Design setRails(Design design, const Devices& leaves, RailSet rails) {
    return changeEach(std::move(design), leaves,
                      [&](Device& leaf) { leaf.rails = leaf.tier == leafTier ? rails : RailSet(); });
}

Design setPlane(Design design, const Devices& switches, Plane plane) {
    return changeEach(std::move(design), switches, [&](Device& device) {
        if (device.isSwitch()) {
            device.plane = plane;
        }
    });
}

Design setPortBudget(Design design, const Devices& switches, int down, int up) {
    return changeEach(std::move(design), switches, [&](Device& device) {
        if (down < 0 || up < 0 || down + up > device.equipment->fabricPorts()) {
            throw Error(Text::tr("%1 has %2 ports, so it cannot set %3 aside as down and %4 as up.")
                            .with(device.name, device.equipment->fabricPorts(), down, up));
        }
        device.downPorts = down;
        device.upPorts = up;
        device.peerPorts = std::min(device.peerPorts, device.equipment->fabricPorts() - down - up);
    });
}

Design setMode(Design design, const Devices& devices, const PortMode& mode) {
    std::map<EquipmentPtr, EquipmentPtr> changed; // Equal devices keep sharing their equipment.
    return changeEach(std::move(design), devices, [&](Device& device) {
        EquipmentPtr& equipment = changed[device.equipment];
        if (!equipment) {
            equipment = device.equipment->withMode(mode);
        }
        device.equipment = equipment;
    });
}

Design setCageMode(Design design, DeviceId device, int cage, const PortMode& mode) {
    Equipment::Setup setup = design.devices[device].equipment->setup();
    setup.cageModes[cage] = mode;
    if (mode == setup.mode) {
        setup.cageModes.erase(cage);
    }
    design.devices.edit(device).equipment = Equipment::make(std::move(setup));
    return design;
}

Design replaceSwitches(Design design, const Devices& switches, const EquipmentPtr& equipment) {
    const FabricIndex before(design);
    const int ports = equipment->fabricPorts();
    for (const DeviceId id : switches) {
        const Device& old = before.device(id);
        Device& device = design.devices.edit(id);
        device.equipment = equipment;
        // A budget that was cut down for a smaller model is restored from a peer.
        const Device* peer = ports > old.equipment->fabricPorts()
                                 ? peerOfModel(before.design(), old, equipment->hardware(), switches)
                                 : nullptr;
        device.peerPorts = std::min(old.peerPorts, ports - 1);
        const int room = ports - device.peerPorts;
        if (old.upPorts == 0) {
            device.downPorts = room;
        } else if (peer != nullptr && peer->downPorts + peer->upPorts <= room) {
            device.downPorts = peer->downPorts;
            device.upPorts = peer->upPorts;
        } else if (old.downPorts + old.upPorts > room) {
            device.downPorts = room * old.downPorts / (old.downPorts + old.upPorts);
            device.upPorts = room - device.downPorts;
        }
        if (hasSamePorts(*old.equipment, *equipment)) {
            continue;
        }
        std::vector<Attachment> links(before.attachments(id).begin(), before.attachments(id).end());
        std::ranges::stable_sort(links, {},
                                 [](const Attachment& link) { return std::pair(link.port < 0, link.port); });
        int nextDown = 0;
        int nextUp = device.upPorts + device.peerPorts > 0 ? device.firstUpPort() : ports;
        const int downEnd = nextUp;
        const int upEnd = device.peerPorts > 0 ? std::min(ports, nextUp + device.upPorts) : ports;
        int nextPeer = upEnd;
        for (const Attachment& link : links) {
            const Purpose purpose =
                link.port < 0 ? Purpose::Fabric : old.equipment->ports()[link.port].purpose;
            const auto special = std::ranges::find(equipment->ports(), purpose, &PortInfo::purpose);
            Port& port = endOf(design.links.edit(link.link), link.side).port;
            if (link.network != device.network && special == equipment->ports().end()) {
                design.links.remove(link.link);
            } else if (purpose != Purpose::Fabric && special != equipment->ports().end()) {
                port = special->id;
            } else if (link.direction == Direction::Up) {
                port = nextUp < upEnd ? equipment->ports()[nextUp++].id : Port();
            } else if (link.direction == Direction::Level && device.peerPorts > 0) {
                port = nextPeer < ports ? equipment->ports()[nextPeer++].id : Port();
            } else {
                port = nextDown < downEnd ? equipment->ports()[nextDown++].id : Port();
            }
        }
    }
    // A taller model needs another place.
    Devices taller = switches;
    std::erase_if(taller, [&](DeviceId id) {
        return !before.device(id).rack.valid() ||
               before.device(id).hardware().heightU() >= equipment->hardware().heightU();
    });
    rerackSwitches(design, taller);
    adoptExistingModels(design, before.device(switches.front()).network);
    tidyRacks(design);
    return design;
}

Design replaceSwitchModel(Design design, const Devices& switches, const HardwarePtr& model) {
    const Device& first = design.devices[switches.front()];
    const Device* peer =
        first.hardware().id != model->id ? peerOfModel(design, first, *model, switches) : nullptr;
    const PortMode mode = (peer != nullptr ? *peer : first).equipment->mode();
    EquipmentPtr matching = Equipment::matching(model, mode.speed, mode.protocol);
    if (first.equipment->setup().firstUpPort && first.upPorts > 0) {
        // The switch's uplinks differ in speed from its down ports.
        const Gbps up =
            first.equipment->ports()[std::min(first.firstUpPort(), first.equipment->fabricPorts() - 1)].speed;
        const std::optional<SwitchPorts> ports = SwitchPorts::of(model, mode.protocol, mode.speed, up, 0);
        if (ports && ports->mostUp(first.downPorts) >= first.upPorts + first.peerPorts) {
            matching = ports->equipment({first.downPorts, first.upPorts + first.peerPorts});
        }
    }
    return replaceSwitches(std::move(design), switches, matching ? matching : Equipment::standard(model));
}

Design reassignSwitches(Design design, const Devices& switches, NetworkId network, Tier tier) {
    const FabricIndex before(design);
    std::set<NetworkId> touched;
    GroupId newUnit;
    for (const DeviceId id : switches) {
        const Device& old = before.device(id);
        Device device = old;
        if (network.valid()) {
            device.network = network;
        }
        if (tier.valid()) {
            device.tier = tier;
        }
        if (device.network == old.network && device.tier == old.tier) {
            continue;
        }
        const LeafSet shape = provisionalLeaves(device.equipment, design.networks[device.network]);
        const auto home = std::ranges::find_if(design.groups, [&](const Group& group) {
            return group.network == device.network && group.tier == device.tier &&
                   group.plane == device.plane;
        });
        if (device.tier > leafTier) {
            device.group =
                home != design.groups.end()
                    ? home->id
                    : design.groups.add(
                          {.name = (device.tier == spineTier ? Text::tr("Spines") : Text::tr("Cores")).str(),
                           .tier = device.tier,
                           .network = device.network,
                           .plane = device.plane});
        } else if (old.tier > leafTier) {
            if (!newUnit.valid()) {
                newUnit = Assembler(design).addUnit({.leafSets = {shape}});
            }
            device.group = newUnit;
        }
        device.rails = {};
        device.home = {};
        device.peerPorts = 0;
        device.uplinkGroup = {};
        device.downPorts = device.tier == leafTier ? shape.downPorts : device.equipment->fabricPorts();
        device.upPorts = device.tier == leafTier ? shape.upPorts : 0;
        design.devices.edit(id) = device;
        for (const Attachment& link : before.attachments(id)) {
            if (device.network != old.network && link.network == old.network && link.peerTier() == hostTier &&
                before.device(link.peer).equipment->offeredModes().empty()) {
                // A generic host's ports are for whichever network their switch is in.
                design.links.edit(link.link).network = device.network;
                design.links.edit(link.link).serial = design.networks.edit(device.network).nextSerial++;
            } else if (device.network != old.network &&
                       (link.network == old.network || link.network == device.network)) {
                design = removeLinks(std::move(design), {link.link});
            } else if (design.links.contains(link.link)) {
                design.orient(design.links.edit(link.link));
            }
        }
        touched.insert(device.network);
    }
    for (const NetworkId id : touched) {
        adoptExistingModels(design, id);
        organize(design, id, Extent::Groups);
    }
    return design;
}

Design moveHosts(Design design, const Devices& hosts, GroupId unit, const std::optional<UnitPlan>& newPlan) {
    if (hosts.empty()) {
        throw Error(Text::tr("There is no node to move."));
    }
    if (unit.valid() && (!design.groups[unit].isUnit() || design.groups[unit].holdsServices)) {
        throw Error(Text::tr("%1 is not an SU, so nodes cannot move to it.").with(design.groups[unit].name));
    }
    WiringOptions options{.only = {hosts.begin(), hosts.end()}, .moveHandMade = true};
    std::set<RackId> racks;
    for (const DeviceId id : hosts) {
        if (!design.devices[id].isNode()) {
            throw Error(
                Text::tr("%1 is not a node, so it cannot move to another SU.").with(design.devices[id].name));
        }
        if (const Rack* rack = design.racks.find(design.devices[id].rack);
            rack != nullptr && !rack->forSwitches) {
            racks.insert(rack->id);
        }
    }
    for (const Device& device : design.devices) {
        if (racks.contains(device.rack)) {
            options.only.insert(device.id);
        }
    }
    std::map<NetworkId, Extent> extents;
    for (const Network& network : design.networks) {
        extents[network.id] = extentThatKeeps(design, network.id);
    }
    const bool isNew = !unit.valid();
    const UnitPlan plan = newPlan.value_or(design.groups[design.devices[hosts.front()].group].plan);
    Assembler assembler(design);
    if (isNew) {
        unit = assembler.addUnit(plan);
    }
    if (!design.groups[unit].plan.node) {
        design.groups.edit(unit).plan = plan;
    }
    for (const DeviceId id : options.only) {
        assembler.moveToUnit(id, unit);
    }
    for (const RackId rack : racks) {
        design.racks.edit(rack).group = unit;
    }
    if (isNew) {
        for (const Network& network : Table(design.networks)) {
            addMissingLeaves(design, network.id, unit);
            organize(design, network.id, extents[network.id]);
        }
    }
    for (const Network& network : Table(design.networks)) {
        reconcile(design, network.id, Extent::Links, options);
    }
    if (isNew) {
        reconcileAll(design, Extent::Links);
    }
    dropEmptyGroups(design);
    return design;
}

} // namespace espalier
