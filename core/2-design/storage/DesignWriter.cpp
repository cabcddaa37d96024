#include "base/Cancellation.h"
#include "base/JsonRecord.h"
#include "model/FabricSettings.h"
#include "storage/DesignFile.h"
#include "storage/RevisionRecords.h"

#include <QByteArrayList>
#include <QIODevice>

#include <charconv>

namespace espalier {
namespace {

template <class Tag>
void setId(JsonRecord& record, std::string_view key, Id<Tag> id) {
    record.setUnless(key, id.value(), -1);
}

void setEquipment(JsonRecord& record, std::string_view key, const EquipmentPtr& equipment) {
    if (!equipment) {
        return;
    }
    const Equipment::Setup& setup = equipment->setup();
    QByteArrayList cages;
    for (const auto& [cage, mode] : setup.cageModes) {
        cages << JsonRecord().set("cage", cage).set("mode", mode.toString()).toJson();
    }
    record.setJson(key, JsonRecord()
                            .set("model", setup.hardware->id)
                            .set("mode", setup.mode.toString())
                            .setUnless("nic", setup.nic ? setup.nic->id : QString())
                            .setList("cages", cages)
                            .setUnless("homes", setup.homes, 1)
                            .setUnless("first_up_port", setup.firstUpPort.value_or(-1), -1)
                            .toJson());
}

QByteArray recordOf(const Network& network) {
    const FabricSpec& spec = network.spec;
    Settings stated = settingsOf(spec);
    // These settings have keys of their own, as in format 1.
    for (const char* key : {"planned_su", "rail_only", "spare", "spine", "tiers"}) {
        stated.remove(key);
    }
    QByteArrayList assignments;
    for (const QString& key : stated.values().keys()) {
        assignments << toJson(key + '=' + stated.text(key));
    }
    JsonRecord record;
    setId(record, "id", network.id);
    setEquipment(record, "spine", spec.spine.model ? Equipment::standard(spec.spine.model) : nullptr);
    return record.set("name", purposeNames(network.purpose))
        .setFlag("carries_storage", network.carriesStorage)
        .set("next_serial", network.nextSerial)
        .set("oversubscription", network.oversubscription)
        .setList("stated", assignments)
        .setUnless("spare_percent", spec.sparePercent)
        .setFlag("rail_only", spec.railOnly)
        .setUnless("planned_su", spec.plannedUnits.value_or(0))
        .setUnless("least_tiers", spec.tiers.value_or(0))
        .setUnless("two_tier_leaves", spec.twoTierLeaves.value_or(0))
        .setUnless("group_leaves", spec.groupLeaves.value_or(0))
        .setUnless("top_ports", spec.topPorts.value_or(0))
        .toJson();
}

QByteArray recordOf(const NamingScheme& names) {
    QByteArrayList fields;
    for (const auto& [kind, pattern] : names) {
        fields << toJson(nameKindNames(kind)) + ':' + toJson(pattern);
    }
    std::ranges::sort(fields);
    return '{' + fields.join(',') + '}';
}

QByteArray recordOf(const LeafSet& leaves) {
    JsonRecord record;
    setId(record, "network", leaves.network);
    setEquipment(record, "equipment", leaves.equipment);
    return record.set("rails", leaves.rails)
        .set("rails_per_leaf", leaves.railsPerLeaf)
        .set("planes", leaves.planes)
        .set("leaves_per_rail", leaves.leavesPerRail)
        .set("down", leaves.downPorts)
        .set("up", leaves.upPorts)
        .setUnless("peer", leaves.peerPorts)
        .setUnless("homes", leaves.homes, 1)
        .setUnless("attach", attachNames(leaves.attach), attachNames(Attach::ByRail))
        .toJson();
}

QByteArray recordOf(const Group& group) {
    QByteArrayList pins;
    for (const auto& [network, point] : group.pinnedAt) {
        pins << JsonRecord().set("network", network.value()).set("x", point.x()).set("y", point.y()).toJson();
    }
    QByteArrayList leafSets;
    for (const LeafSet& leaves : group.plan.leafSets) {
        leafSets << recordOf(leaves);
    }
    JsonRecord record;
    setId(record, "id", group.id);
    setId(record, "network", group.network);
    setEquipment(record, "node", group.plan.node);
    return record.set("name", group.name)
        .set("tier", group.tier.value())
        .setList("pins", pins)
        .setUnless("canvas_note", group.canvasNote)
        .setUnless("number", group.number)
        .setFlag("services", group.holdsServices)
        .setUnless("phase", group.phase.value(), 1)
        .setUnless("nodes", group.plan.nodes)
        .setUnless("nodes_per_rack", group.plan.nodesPerRack)
        .setList("leaves", leafSets)
        .setUnless("plane", group.plane.value())
        .setUnless("rails", group.rails.toString())
        .setUnless("branch", group.branch)
        .setUnless("lower_switches", group.lowerSwitches)
        .setUnless("planned_switches", group.plannedSwitches)
        .toJson();
}

QByteArray recordOf(const Rack& rack) {
    return JsonRecord()
        .set("id", rack.id.value())
        .set("name", rack.name)
        .setUnless("group", rack.group.value(), -1)
        .setFlag("pinned", rack.isPinned)
        .setFlag("kept_empty", rack.isKeptEmpty)
        .set("height_u", rack.heightU)
        .setFlag("for_switches", rack.forSwitches)
        .setUnless("limit_w", rack.powerLimit.value())
        .setUnless("limit_kg", rack.weightLimit.value())
        .setList("spot", rack.spot ? QByteArrayList{toJson(rack.spot->row), toJson(rack.spot->slot)}
                                   : QByteArrayList())
        .toJson();
}

QByteArray recordOf(const Device& device) {
    JsonRecord record;
    setId(record, "id", device.id);
    setId(record, "group", device.group);
    setId(record, "rack", device.rack);
    setId(record, "domain", device.domain);
    setId(record, "home", device.home);
    setId(record, "network", device.network);
    setId(record, "uplink_group", device.uplinkGroup);
    setEquipment(record, "equipment", device.equipment);
    return record.set("name", device.name)
        .set("tier", device.tier.value())
        .setUnless("u", device.rackU)
        .setUnless("guid", device.guid == 0 ? QString() : QString::number(device.guid, 16))
        .setUnless("notes", device.notes)
        .setUnless("canvas_note", device.canvasNote)
        .setFlag("seen_by_neighbors", device.isSeenOnlyByNeighbors)
        .setUnless("plane", device.plane.value())
        .setUnless("rails", device.rails.toString())
        .setUnless("down", device.downPorts)
        .setUnless("up", device.upPorts)
        .setUnless("peer", device.peerPorts)
        .toJson();
}

QByteArray recordOf(const Link& link, const Design& design) {
    JsonRecord record;
    if (const CableChoice* choice = design.cableChoices.find(link.id)) {
        record.setUnless("medium", mediaNames(choice->media), mediaNames(Media::Auto))
            .setUnless("length_m", choice->length.value())
            .setUnless("label", choice->label)
            .setUnless("gbps", choice->speed.value())
            .setFlag("gbps_assumed", choice->isSpeedAssumed);
    }
    return record.setJson("a", recordOf(link.a))
        .setJson("b", recordOf(link.b))
        .setFlag("hand_made", link.handMade)
        .set("id", link.id.value())
        .setFlag("locked", link.locked)
        .set("network", link.network.value())
        .set("serial", link.serial)
        .toJson();
}

QByteArray recordOf(const QByteArray& json) {
    return json;
}

QByteArray recordOf(const MediaPolicy& policy) {
    QByteArrayList choices;
    for (const QString& choice : policy.choices) {
        choices << toJson(choice);
    }
    return JsonRecord()
        .setUnless("network", policy.network ? purposeNames(*policy.network) : QString())
        .setUnless("tier", policy.tier ? cabledTierNames(*policy.tier) : QString())
        .setList("choices", choices)
        .setFlag("required", policy.isRequired)
        .toJson();
}

QByteArray recordOf(const SavedScenario& scenario) {
    const auto listOf = [](const auto& failed) {
        QByteArrayList records;
        for (const auto& [id, name] : failed) {
            records << JsonRecord().set("id", id.value()).set("name", name).toJson();
        }
        return records;
    };
    QByteArrayList planes;
    for (const Plane plane : scenario.failedPlanes) {
        planes << toJson(plane.value());
    }
    QByteArrayList settings;
    for (const QString& key : scenario.settings.values().keys()) {
        settings << toJson(key + '=' + scenario.settings.text(key));
    }
    return JsonRecord()
        .set("name", scenario.name)
        .set("network", scenario.network)
        .set("pattern", scenario.pattern)
        .set("routing", scenario.routing)
        .setList("settings", settings)
        .setList("failed_planes", planes)
        .setList("failed_devices", listOf(scenario.failedDevices))
        .setList("failed_links", listOf(scenario.failedLinks))
        .toJson();
}

QByteArray recordOf(const Revision& revision) {
    return JsonRecord()
        .set("name", revision.name)
        .set("date", revision.date)
        .setUnless("note", revision.note)
        .toJson();
}

QByteArray recordOf(const std::pair<const QString, double>& price) {
    return JsonRecord().set("part", price.first).set("price", price.second).toJson();
}

QByteArray recordOf(const NextIds& ids) {
    return JsonRecord()
        .set("devices", ids.devices)
        .set("groups", ids.groups)
        .set("links", ids.links)
        .set("racks", ids.racks)
        .toJson();
}

QByteArray recordOf(const Hall& hall) {
    const Settings settings = settingsOf(hall);
    return JsonRecord()
        .set("name", hall.name)
        .setList("origin", {toJson(hall.origin.row), toJson(hall.origin.slot)})
        .setUnless("rows", hall.rows)
        .setUnless("positions", hall.positions)
        .setUnless("blocked", settings.text("blocked"))
        .setUnless("row_names", settings.text("row_names"))
        .setUnless("row_kw", settings.number("row_kw"))
        .setUnless("row_kg", hall.rowWeight.value())
        .setUnless("distance_m", hall.distance.value())
        .toJson();
}

QByteArray recordOf(const Site& site) {
    const Settings settings = settingsOf(site);
    // Settings that format 1 lacks are left out at their defaults.
    const QStringList optional{"pair_loss_db", "rack_kg", "tray_depth_mm", "tray_width_mm", "trunk_spares"};
    QByteArrayList fields;
    for (const QString& key : settings.values().keys()) {
        if (!optional.contains(key) || settings.text(key) != settingsOf(Site()).text(key)) {
            fields << toJson(key) + ':' + toJson(settings.number(key));
        }
    }
    return '{' + fields.join(',') + '}';
}

QByteArray recordOf(const std::pair<const QString, HardwarePtr>& entry) {
    return entry.second->json;
}

QByteArray recordOf(const std::pair<const QString, QString>& waiver) {
    return JsonRecord().set("finding", waiver.first).set("reason", waiver.second).toJson();
}

template <class Row>
void appendRecord(QByteArray& batch, const Row& row) {
    batch.append(recordOf(row));
}

/// Writes the bytes of recordOf(). Links are nine tenths of a large file, so one without a cable choice is
/// spelled into a buffer, with no JsonRecord between.
void appendRecord(QByteArray& batch, const Link& link, const Design& design) {
    if (design.cableChoices.contains(link.id)) {
        batch.append(recordOf(link, design));
        return;
    }
    std::array<char, 256> line{};
    char* end = line.data();
    const auto put = [&](std::string_view text) { end = std::ranges::copy(text, end).out; };
    const auto putNumber = [&](std::string_view before, int number) {
        put(before);
        end = std::to_chars(end, line.data() + line.size(), number).ptr;
    };
    const auto putEnd = [&](std::string_view before, const LinkEnd& linkEnd) {
        putNumber(before, linkEnd.device.value());
        if (linkEnd.port.assigned()) {
            putNumber(",", linkEnd.port.cage);
            putNumber(",", linkEnd.port.lane);
        }
        put("]");
    };
    putEnd(R"({"a":[)", link.a);
    putEnd(R"(,"b":[)", link.b);
    put(link.handMade ? R"(,"hand_made":true)" : "");
    putNumber(R"(,"id":)", link.id.value());
    put(link.locked ? R"(,"locked":true)" : "");
    putNumber(R"(,"network":)", link.network.value());
    putNumber(R"(,"serial":)", link.serial);
    put("}");
    batch.append(line.data(), end - line.data());
}

template <class Rows, class... Context>
void writeRecords(QIODevice& out, const char* key, const Rows& rows, const Context&... context) {
    constexpr int batchBytes = 1 << 16;
    QByteArray batch = '"' + QByteArray(key) + "\":[";
    const char* separator = "\n";
    for (const auto& row : rows) {
        batch.append(separator);
        separator = ",\n";
        appendRecord(batch, row, context...);
        if (batch.size() > batchBytes) {
            Cancellation::current().throwIfRequested();
            out.write(batch);
            batch.resize(0); // Keeps the memory.
        }
    }
    out.write(batch + "\n]");
}

} // namespace

void writeDesign(const Design& design, QIODevice& out) {
    out.write("{\n");
    writeRecords(out, "catalog", design.hardware());
    out.write(",\n");
    writeRecords(out, "devices", design.devices);
    out.write(",\n\"format\":\"espalier\",\n");
    writeRecords(out, "groups", design.groups);
    out.write(",\n");
    if (design.idsAfterFormat1) {
        out.write("\"ids_after_format_1\":" + recordOf(*design.idsAfterFormat1) + ",\n");
    }
    const std::vector<IssuedLink> none;
    writeRecords(out, "issued", design.issued ? *design.issued : none);
    out.write(",\n");
    writeRecords(out, "links", design.links, design);
    out.write(",\n\"media\":" + toJson(mediaNames(design.media)) + ",\n");
    if (design.site.isStructured) {
        out.write("\"structured\":true,\n");
    }
    if (!design.site.halls.empty()) {
        writeRecords(out, "halls", design.site.halls);
        out.write(",\n");
    }
    if (!design.mediaPolicies.empty()) {
        writeRecords(out, "media_policies", design.mediaPolicies);
        out.write(",\n");
    }
    if (!design.names.empty()) {
        out.write("\"names\":" + recordOf(design.names) + ",\n");
    }
    if (design.namesCorner) {
        out.write("\"names_corner\":{\"spot\":[" + toJson(design.namesCorner->row) + ',' +
                  toJson(design.namesCorner->slot) + "]},\n");
    }
    writeRecords(out, "networks", design.networks);
    out.write(",\n\"next_ids\":" + recordOf(design.nextIds()) + ",\n");
    writeRecords(out, "prices", design.prices);
    out.write(",\n");
    if (design.powerStripsPerRack) {
        out.write("\"rack_pdus\":" + toJson(*design.powerStripsPerRack) + ",\n");
    }
    writeRecords(out, "racks", design.racks);
    out.write(",\n");
    if (const QByteArrayList records = revisionRecordsOf(design); !records.isEmpty()) {
        writeRecords(out, "revision_records", records);
        out.write(",\n");
    }
    writeRecords(out, "revisions", design.revisions);
    if (!design.scenarios.empty()) {
        out.write(",\n");
        writeRecords(out, "scenarios", design.scenarios);
    }
    out.write(",\n\"site\":" + recordOf(design.site));
    if (design.storageTarget) {
        out.write(",\n\"storage_gbytes\":" + toJson(*design.storageTarget));
    }
    out.write(",\n\"title\":" + toJson(design.title) + ",\n\"version\":" + toJson(designFormatVersion) +
              ",\n");
    writeRecords(out, "waivers", design.waivers);
    out.write("\n}\n");
}

} // namespace espalier
