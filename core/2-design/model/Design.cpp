#include "model/Design.h"

#include "catalog/CablingParts.h"

namespace espalier {
namespace {

template <class Row, class NameOf>
auto findNamed(const Table<Row>& table, const QString& name, const Text& kind, NameOf nameOf) {
    QStringList names;
    for (const Row& row : table) {
        names << std::invoke(nameOf, row);
        if (names.back() == name) {
            return row.id;
        }
    }
    throw unknownName(kind, name, names);
}

} // namespace

Design::Design() = default;
Design::Design(const Design&) = default;
Design::Design(Design&&) noexcept = default;
Design& Design::operator=(const Design&) = default;
Design& Design::operator=(Design&&) noexcept = default;
Design::~Design() = default;
bool Design::operator==(const Design&) const = default;

void Design::retireIdsBelow(const NextIds& ids) {
    devices.retireIdsBelow(ids.devices);
    links.retireIdsBelow(ids.links);
    groups.retireIdsBelow(ids.groups);
    racks.retireIdsBelow(ids.racks);
}

Design Design::blank() {
    Design design;
    design.title = Text::tr("Untitled").str();
    design.networks.add({});
    return design;
}

NetworkId Design::networkFor(Purpose purpose) const {
    const auto found =
        std::ranges::find_if(networks, [&](const Network& network) { return network.serves(purpose); });
    return found == networks.end() ? NetworkId() : found->id;
}

GroupId Design::servicesBlock() const {
    const auto found = std::ranges::find_if(groups, &Group::holdsServices);
    return found == groups.end() ? GroupId() : found->id;
}

std::vector<GroupId> Design::units() const {
    std::vector<GroupId> ids = blocks();
    std::erase(ids, servicesBlock());
    return ids;
}

std::vector<GroupId> Design::blocks() const {
    std::vector<GroupId> ids;
    for (const Group& group : groups) {
        if (group.isUnit()) {
            ids.push_back(group.id);
        }
    }
    return ids;
}

QString Design::labelOf(const Link& link) const {
    if (const CableChoice* choice = cableChoices.find(link.id);
        choice != nullptr && !choice->label.isEmpty()) {
        return choice->label;
    }
    constexpr std::string_view letterByPurpose = "CSMONXX";
    return QChar(letterByPurpose[static_cast<std::size_t>(networks[link.network].purpose)]) +
           ('-' + QString::number(link.serial).rightJustified(5, '0'));
}

const PortInfo* Design::portAt(const LinkEnd& end) const {
    const Equipment& equipment = *devices[end.device].equipment;
    const int index = equipment.indexOf(end.port);
    return index < 0 ? nullptr : &equipment.ports()[index];
}

Gbps Design::speedOf(const Link& link) const {
    const PortInfo* a = portAt(link.a);
    const PortInfo* b = portAt(link.b);
    const CableChoice* choice = cableChoices.find(link.id);
    return slowerOf(slowerOf(a != nullptr ? a->speed : Gbps(), b != nullptr ? b->speed : Gbps()),
                    choice != nullptr ? choice->speed : Gbps());
}

Rail Design::railOf(const Link& link) const {
    const PortInfo* port = portAt(link.a);
    return port != nullptr ? port->rail : Rail();
}

void Design::adoptParts(const Catalog& catalog) {
    for (const HardwarePtr& entry : ownPartsOf(catalog)) {
        if (std::ranges::count(ownParts.entries, entry->id, &Hardware::id) == 0) {
            ownParts.add(entry);
        }
    }
}

std::map<QString, HardwarePtr> Design::hardware() const {
    std::map<QString, HardwarePtr> used;
    const Equipment* previous = nullptr;
    const auto note = [&](const EquipmentPtr& equipment) {
        if (!equipment || equipment.get() == previous) {
            return;
        }
        previous = equipment.get();
        for (const HardwarePtr& entry : {equipment->setup().hardware, equipment->setup().nic}) {
            if (entry) {
                used.emplace(entry->id, entry);
            }
        }
    };
    for (const Device& device : devices) {
        note(device.equipment);
    }
    for (const Network& network : networks) {
        for (const HardwarePtr& model :
             {network.spec.leaf.model, network.spec.spine.model, network.spec.core.model}) {
            if (model) {
                used.emplace(model->id, model);
            }
        }
    }
    for (const Group& group : groups) {
        note(group.plan.node);
        for (const LeafSet& leaves : group.plan.leafSets) {
            note(leaves.equipment);
        }
    }
    for (const HardwarePtr& entry : ownParts.entries) {
        used.emplace(entry->id, entry);
    }
    return used;
}

Catalog Design::withOwnModels(Catalog catalog) const {
    for (const auto& [id, entry] : hardware()) {
        catalog.add(entry);
    }
    return catalog;
}

DeviceId Design::deviceNamed(const QString& name) const {
    return findNamed(devices, name, Text::tr("device"), &Device::name);
}

LinkEnd Design::endNamed(const QString& deviceAndPort) const {
    // Names and ports may hold colons themselves, so look for the device first.
    const Device* found = nullptr;
    for (const Device& device : devices) {
        const bool isPrefix = deviceAndPort == device.name || deviceAndPort.startsWith(device.name + ':');
        if (isPrefix && (found == nullptr || device.name.size() > found->name.size())) {
            found = &device;
        }
    }
    const Device& device = found != nullptr ? *found : devices[deviceNamed(deviceAndPort.section(':', 0, 0))];
    return {device.id, deviceAndPort == device.name
                           ? Port()
                           : device.equipment->portNamed(deviceAndPort.mid(device.name.size() + 1))};
}

GroupId Design::groupNamed(const QString& name) const {
    return findNamed(groups, name, Text::tr("group"), &Group::name);
}

NetworkId Design::networkNamed(const QString& name) const {
    for (const Network& network : networks) {
        if (network.carriesStorage &&
            (name == purposeNames(Purpose::Storage) || name == purposeNames(network.purpose))) {
            return network.id;
        }
    }
    return findNamed(networks, name, Text::tr("network"), &Network::name);
}

LinkId Design::linkLabelled(const QString& label) const {
    return findNamed(links, label, Text::tr("link"), [this](const Link& link) { return labelOf(link); });
}

RackId Design::rackNamed(const QString& name) const {
    return findNamed(racks, name, Text::tr("rack"), &Rack::name);
}

} // namespace espalier
