#include "storage/RecordReader.h"

#include "base/JsonRecord.h"
#include "base/Limits.h"
#include "catalog/HardwareReader.h"
#include "model/FabricSettings.h"

#include <cmath>

namespace espalier {
namespace {

template <class Row>
auto newId(const JsonFields& fields, const Table<Row>& table, int mostRows) {
    const typename Table<Row>::Key id(fields.integer("id", 0, limits::id));
    if (table.contains(id)) {
        throw fields.fault("id", Text::tr("An earlier record has the same id."));
    }
    if (table.size() >= mostRows) {
        throw fields.fault(
            "id", Text::tr("There are more than %1 such records, which is the limit.").with(mostRows));
    }
    return id;
}

template <class Row>
auto reference(const JsonFields& fields, std::string_view key, const Table<Row>& table) {
    const typename Table<Row>::Key id(fields.integer(key, 0, limits::id));
    if (!table.contains(id)) {
        throw fields.fault(
            key, Text::tr("It refers to id %1, which is not in the file.").with(QString::number(id.value())));
    }
    return id;
}

template <class Row>
auto optionalReference(const JsonFields& fields, std::string_view key, const Table<Row>& table) {
    return fields.has(key) ? reference(fields, key, table) : typename Table<Row>::Key();
}

RailSet readRails(const JsonFields& fields) {
    return fields.has("rails") ? fields.parsed("rails", RailSet::parse) : RailSet();
}

Plane readPlane(const JsonFields& fields) {
    return Plane(fields.integer("plane", 0, limits::planes - 1, 0));
}

bool isWithin(const JsonValue& value, int least, int most) {
    return value.type == JsonValue::Type::Number && value.number >= least && value.number <= most &&
           value.number == std::floor(value.number);
}

std::uint64_t parseGuid(const QString& text) {
    bool parsed = false;
    const std::uint64_t guid = text.toULongLong(&parsed, 16);
    if (!parsed) {
        throw Error(Text::tr("Expected up to 16 hexadecimal digits."));
    }
    return guid;
}

} // namespace

void RecordReader::read(std::string_view array, const JsonValue& record) {
    if (array == "links") {
        readLink(record);
    } else if (array == "devices") {
        readDevice(record);
    } else if (array == "racks") {
        readRack(record);
    } else if (array == "halls") {
        readHall(record);
    } else if (array == "groups") {
        readGroup(record);
    } else if (array == "networks") {
        readNetwork(record);
    } else if (array == "catalog") {
        const HardwarePtr entry = readHardware(record);
        m_catalog.add(entry);
        if (entry->isCablingPart()) {
            m_design.ownParts.add(entry);
        }
    } else if (array == "media_policies") {
        readPolicy(record);
    } else if (array == "revision_records") {
        m_revisionRecords.read(record, m_design);
    } else if (array == "issued") {
        readIssued(record);
    } else if (array == "prices") {
        const JsonFields fields(record, {"part", "price"});
        m_design.prices[fields.text("part")] = fields.number("price", 0, limits::price);
    } else if (array == "scenarios") {
        readScenario(record);
    } else if (array == "revisions") {
        const JsonFields fields(record, {"date", "name", "note"});
        m_design.revisions.push_back(
            {fields.parsed("name", checkedName), fields.text("date"), fields.text("note", {})});
    } else {
        const JsonFields fields(record, {"finding", "reason"});
        m_design.waivers[fields.text("finding")] = fields.text("reason");
    }
}

EquipmentPtr RecordReader::readEquipment(const JsonFields& owner, std::string_view key,
                                         std::optional<HardwareKind> kind) {
    if (m_lastEquipment && !kind && owner.value(key).equalsIgnoringOffsets(m_lastEquipmentRecord)) {
        return m_lastEquipment;
    }
    const JsonFields fields(owner.value(key), {"cages", "first_up_port", "homes", "mode", "model", "nic"});
    EquipmentPtr& equipment = m_equipment[toJson(owner.value(key)).toStdString()];
    if (!equipment) {
        Equipment::Setup setup{.hardware = m_catalog.find(fields.text("model")),
                               .mode = fields.parsed("mode", PortMode::parse)};
        if (!setup.hardware || setup.hardware->kind == HardwareKind::Nic || setup.hardware->isCablingPart()) {
            throw fields.fault(
                "model", Text::tr("The file's catalog has no device \"%1\".").with(fields.text("model")));
        }
        if (fields.has("nic")) {
            setup.nic =
                fields.parsed("nic", [&](const QString& id) { return m_catalog.get(id, HardwareKind::Nic); });
        }
        for (const JsonValue& entry : fields.array("cages")) {
            const JsonFields cage(entry, {"cage", "mode"});
            setup.cageModes[cage.integer("cage", 1, limits::cages)] = cage.parsed("mode", PortMode::parse);
        }
        setup.homes = fields.integer("homes", 1, 2, 1);
        if (fields.has("first_up_port")) {
            setup.firstUpPort = fields.integer("first_up_port", 0, limits::ports);
        }
        equipment = Equipment::make(std::move(setup));
    }
    if (kind && equipment->hardware().kind != *kind) {
        throw fields.fault("model", Text::tr("Expected a %1.").with(hardwareKindNames(*kind)));
    }
    m_lastEquipmentRecord = owner.value(key);
    m_lastEquipment = equipment;
    return equipment;
}

void RecordReader::readNetwork(const JsonValue& record) {
    const JsonFields fields(record, {"carries_storage", "group_leaves", "id", "least_tiers", "name",
                                     "next_serial", "oversubscription", "planned_su", "rail_only",
                                     "spare_percent", "spine", "stated", "top_ports", "two_tier_leaves"});
    const Purpose purpose = fields.choice("name", purposeNames);
    const bool carriesStorage = purpose == Purpose::InBand && fields.flag("carries_storage");
    if (purpose >= Purpose::Fabric || m_design.networkFor(purpose).valid() ||
        (carriesStorage && m_design.networkFor(Purpose::Storage).valid())) {
        throw fields.fault(
            "name",
            Text::tr(
                "A design has at most one each of compute, storage, in-band, out-of-band and scale-up."));
    }
    m_design.networks.insert(
        {.id = newId(fields, m_design.networks, limits::devices),
         .purpose = purpose,
         .carriesStorage = carriesStorage,
         .nextSerial = fields.integer("next_serial", 1, limits::serial),
         .oversubscription = fields.number("oversubscription", limits::leastRatio, limits::mostRatio),
         .spec = readSpec(fields)});
}

FabricSpec RecordReader::readSpec(const JsonFields& network) {
    const auto positive = [&](std::string_view key, int most) {
        const int number = network.integer(key, 0, most, 0);
        return number > 0 ? std::optional(number) : std::nullopt;
    };
    FabricSpec spec{.tiers = positive("least_tiers", limits::tiers),
                    .plannedUnits = positive("planned_su", limits::devices),
                    .railOnly = network.flag("rail_only"),
                    .sparePercent = network.number("spare_percent", 0, limits::sparePercent, 0),
                    .twoTierLeaves = positive("two_tier_leaves", limits::devices),
                    .groupLeaves = positive("group_leaves", limits::ports),
                    .topPorts = positive("top_ports", limits::ports)};
    if (network.has("spine")) {
        spec.spine.model = readEquipment(network, "spine", HardwareKind::Switch)->setup().hardware;
    }
    return network.within("stated",
                          [&] { return changed(spec, Settings::parse(network.texts("stated")), m_catalog); });
}

LeafSet RecordReader::readLeafSet(const JsonValue& record) {
    const JsonFields fields(record, {"attach", "down", "equipment", "homes", "leaves_per_rail", "network",
                                     "peer", "planes", "rails", "rails_per_leaf", "up"});
    return {.network = reference(fields, "network", m_design.networks),
            .equipment = readEquipment(fields, "equipment", HardwareKind::Switch),
            .rails = fields.integer("rails", 0, limits::rails),
            .railsPerLeaf = fields.integer("rails_per_leaf", 1, limits::rails),
            .planes = fields.integer("planes", 1, limits::planes),
            .leavesPerRail = fields.integer("leaves_per_rail", 1, limits::cages),
            .downPorts = fields.integer("down", 1, limits::ports),
            .upPorts = fields.integer("up", 0, limits::ports),
            .peerPorts = fields.integer("peer", 0, limits::ports, 0),
            .homes = fields.integer("homes", 1, 2, 1),
            .attach = fields.choice("attach", attachNames, Attach::ByRail)};
}

void RecordReader::readGroup(const JsonValue& record) {
    const JsonFields fields(record, {"branch", "canvas_note", "id", "leaves", "lower_switches", "name",
                                     "network", "node", "nodes", "nodes_per_rack", "number", "pins", "plane",
                                     "planned_switches", "rails", "services", "tier", "phase"});
    Group group{.id = newId(fields, m_design.groups, limits::devices),
                .name = fields.parsed("name", checkedName),
                .tier = Tier(fields.integer("tier", 1, limits::tiers))};
    for (const JsonValue& entry : fields.array("pins")) {
        const JsonFields pin(entry, {"network", "x", "y"});
        group.pinnedAt[reference(pin, "network", m_design.networks)] = {
            pin.number("x", -limits::pinDistance, limits::pinDistance),
            pin.number("y", -limits::pinDistance, limits::pinDistance)};
    }
    group.canvasNote = fields.has("canvas_note") ? fields.parsed("canvas_note", checkedNote) : QString();
    group.number = fields.integer("number", 0, limits::id, 0);
    group.plan.node = fields.has("node") ? readEquipment(fields, "node", HardwareKind::Node) : nullptr;
    group.plan.nodes = fields.integer("nodes", 0, limits::devices, 0);
    group.plan.nodesPerRack = fields.integer("nodes_per_rack", 0, limits::ports, 0);
    for (const JsonValue& entry : fields.array("leaves")) {
        group.plan.leafSets.push_back(readLeafSet(entry));
    }
    group.network = group.isUnit() ? NetworkId() : reference(fields, "network", m_design.networks);
    group.holdsServices = group.isUnit() && fields.flag("services");
    group.phase = PhaseNumber(fields.integer("phase", 1, limits::phases, 1));
    group.plane = readPlane(fields);
    group.rails = readRails(fields);
    group.branch = fields.integer("branch", 0, limits::devices, 0);
    group.lowerSwitches = fields.integer("lower_switches", 0, limits::ports, 0);
    group.plannedSwitches = fields.integer("planned_switches", 0, limits::devices, 0);
    m_design.groups.insert(std::move(group));
}

void RecordReader::readScenario(const JsonValue& record) {
    const JsonFields fields(record, {"failed_devices", "failed_links", "failed_planes", "name", "network",
                                     "pattern", "routing", "settings"});
    SavedScenario scenario{fields.parsed("name", checkedName), fields.text("network"), fields.text("pattern"),
                           fields.text("routing"), fields.within("settings", [&] {
                               return Settings::parse(fields.texts("settings"));
                           })};
    const auto readFailed = [&]<class Key>(std::string_view key, std::map<Key, QString>& failed) {
        for (const JsonValue& entry : fields.array(key)) {
            const JsonFields one(entry, {"id", "name"});
            failed[Key(one.integer("id", 0, std::numeric_limits<int>::max()))] = one.text("name");
        }
    };
    readFailed("failed_devices", scenario.failedDevices);
    readFailed("failed_links", scenario.failedLinks);
    for (const JsonValue& plane : fields.array("failed_planes")) {
        if (!isWithin(plane, 0, limits::planes)) {
            throw fields.fault("failed_planes", Text::tr("Expected the numbers of planes."));
        }
        scenario.failedPlanes.emplace(static_cast<int>(plane.number));
    }
    m_design.scenarios.push_back(std::move(scenario));
}

void RecordReader::readHall(const JsonValue& record) {
    const JsonFields fields(record, {"blocked", "distance_m", "name", "origin", "positions", "row_kg",
                                     "row_kw", "row_names", "rows"});
    Settings settings{{"blocked", fields.text("blocked", {})}, {"row_names", fields.text("row_names", {})}};
    for (const char* key : {"distance_m", "positions", "row_kg", "row_kw", "rows"}) {
        settings.set(key, QString::number(fields.number(key, 0, 1e9, 0), 'g', 15));
    }
    const Hall blank{.name = fields.parsed("name", checkedName),
                     .origin = readSpot(fields, "origin").value_or(FloorSpot())};
    std::vector<Hall>& halls = m_design.site.halls;
    if (halls.size() >= limits::halls ||
        (!halls.empty() && blank.origin.row < halls.back().origin.row + std::max(1, halls.back().rows))) {
        throw fields.fault("name",
                           Text::tr("Each hall must begin below the one before it, and there are at most %1.")
                               .with(limits::halls));
    }
    halls.push_back(fields.within("name", [&] { return changed(blank, settings); }));
}

void RecordReader::readRack(const JsonValue& record) {
    const JsonFields fields(record, {"for_switches", "group", "height_u", "id", "limit_kg", "limit_w", "name",
                                     "spot", "pinned", "kept_empty"});
    m_design.racks.insert({.id = newId(fields, m_design.racks, limits::devices),
                           .name = fields.parsed("name", checkedName),
                           .group = fields.has("group") || !fields.flag("kept_empty")
                                        ? reference(fields, "group", m_design.groups)
                                        : GroupId(),
                           .forSwitches = fields.flag("for_switches"),
                           .heightU = fields.integer("height_u", 1, limits::rackU),
                           .powerLimit = Watts(fields.number("limit_w", 0, limits::rackLoad, 0)),
                           .weightLimit = Kilograms(fields.number("limit_kg", 0, limits::rackLoad, 0)),
                           .spot = readSpot(fields, "spot"),
                           .isPinned = fields.flag("pinned"),
                           .isKeptEmpty = fields.flag("kept_empty")});
}

std::optional<FloorSpot> readSpot(const JsonFields& fields, std::string_view key) {
    if (!fields.has(key)) {
        return std::nullopt;
    }
    const std::span<const JsonValue> spot = fields.array(key);
    if (spot.size() != 2 || !std::ranges::all_of(spot, [](const JsonValue& part) {
            return isWithin(part, -limits::floorSpots, limits::floorSpots);
        })) {
        throw fields.fault(key, Text::tr("Expected [row, slot]."));
    }
    return FloorSpot{static_cast<int>(spot[0].number), static_cast<int>(spot[1].number)};
}

void RecordReader::readDevice(const JsonValue& record) {
    const JsonFields fields(record,
                            {"canvas_note", "domain",      "down",  "equipment",         "group", "guid",
                             "home",        "id",          "name",  "network",           "notes", "peer",
                             "plane",       "rack",        "rails", "seen_by_neighbors", "tier",  "u",
                             "up",          "uplink_group"});
    Device device{.id = newId(fields, m_design.devices, limits::devices),
                  .name = fields.parsed("name", checkedName),
                  .equipment = readEquipment(fields, "equipment", {})};
    const bool isSwitch = device.hardware().kind == HardwareKind::Switch;
    device.tier = Tier(isSwitch ? fields.integer("tier", 1, limits::tiers) : fields.integer("tier", 0, 0));
    device.group = reference(fields, "group", m_design.groups);
    device.rack = optionalReference(fields, "rack", m_design.racks);
    device.rackU = fields.integer("u", 1, limits::rackU, 0);
    device.domain = DomainId(fields.integer("domain", 0, limits::id, -1));
    device.guid = fields.has("guid") ? fields.parsed("guid", parseGuid) : 0;
    device.notes = fields.text("notes", {});
    device.isSeenOnlyByNeighbors = fields.flag("seen_by_neighbors");
    device.canvasNote = fields.has("canvas_note") ? fields.parsed("canvas_note", checkedNote) : QString();
    device.network = isSwitch ? reference(fields, "network", m_design.networks) : NetworkId();
    device.plane = readPlane(fields);
    device.rails = readRails(fields);
    device.downPorts = fields.integer("down", 0, limits::ports, 0);
    device.upPorts = fields.integer("up", 0, limits::ports, 0);
    device.peerPorts = fields.integer("peer", 0, limits::ports, 0);
    device.home = Home(fields.integer("home", 0, 1, -1));
    device.uplinkGroup = optionalReference(fields, "uplink_group", m_design.groups);

    const auto requireGroup = [&](std::string_view key, GroupId id, Tier tier) {
        const Group& group = m_design.groups[id];
        if (group.tier != tier || (!group.isUnit() && group.network != device.network)) {
            throw fields.fault(key,
                               Text::tr("The group \"%1\" is of another tier or network.").with(group.name));
        }
    };
    requireGroup("group", device.group, std::max(device.tier, leafTier));
    if (device.uplinkGroup.valid()) {
        requireGroup("uplink_group", device.uplinkGroup, std::max(tierAbove(device.tier), spineTier));
    }
    m_design.devices.insert(std::move(device));
}

LinkEnd RecordReader::readEnd(const JsonFields& fields, std::string_view key) const {
    const LinkEnd end = parseEnd(fields, key);
    if (!m_design.devices.contains(end.device)) {
        throw fields.fault(key, Text::tr("It refers to device %1, which is not in the file.")
                                    .with(QString::number(end.device.value())));
    }
    return end;
}

void RecordReader::readPolicy(const JsonValue& record) {
    const JsonFields fields(record, {"choices", "network", "required", "tier"});
    MediaPolicy policy{.choices = fields.texts("choices"), .isRequired = fields.flag("required")};
    if (fields.has("network")) {
        policy.network = fields.choice("network", purposeNames);
    }
    if (fields.has("tier")) {
        policy.tier = fields.choice("tier", cabledTierNames);
    }
    m_design.mediaPolicies.push_back(policy);
}

void RecordReader::readIssued(const JsonValue& record) {
    if (!m_issued) {
        m_issued = std::make_shared<std::vector<IssuedLink>>();
        m_design.issued = m_issued;
    }
    m_issued->push_back(readIssuedLink(record));
}

bool RecordReader::tryAdd(const Link& link) {
    if (m_design.links.contains(link.id) || !m_design.networks.contains(link.network) ||
        !m_design.devices.contains(link.a.device) || !m_design.devices.contains(link.b.device)) {
        return false;
    }
    add(link);
    return true;
}

void RecordReader::add(Link link) {
    // A script that adds links need not order their ends or keep the counter.
    m_design.orient(link);
    if (link.serial >= m_design.networks[link.network].nextSerial) {
        m_design.networks.edit(link.network).nextSerial = link.serial + 1;
    }
    m_design.links.insert(link);
}

void RecordReader::readLink(const JsonValue& record) {
    const JsonFields fields(record, {"a", "b", "gbps", "gbps_assumed", "hand_made", "id", "label", "length_m",
                                     "locked", "medium", "network", "serial"});
    const Link link{.id = newId(fields, m_design.links, limits::links),
                    .network = reference(fields, "network", m_design.networks),
                    .serial = fields.integer("serial", 1, limits::serial - 1),
                    .a = readEnd(fields, "a"),
                    .b = readEnd(fields, "b"),
                    .handMade = fields.flag("hand_made"),
                    .locked = fields.flag("locked")};
    add(link);
    const CableChoice choice{link.id,
                             fields.choice("medium", mediaNames, Media::Auto),
                             Metres(fields.number("length_m", 0, limits::metres, 0)),
                             Gbps(fields.number("gbps", 0, 1e9, 0)),
                             fields.has("label") ? fields.parsed("label", checkedName) : QString(),
                             fields.flag("gbps_assumed")};
    if (!choice.empty()) {
        m_design.cableChoices.insert(choice);
    }
}

} // namespace espalier
