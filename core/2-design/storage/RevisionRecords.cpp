#include "storage/RevisionRecords.h"

#include "base/JsonRecord.h"
#include "base/Numbers.h"
#include "storage/RecordReader.h"

#include <cmath>

namespace espalier {
namespace {

constexpr int mostCounted = std::numeric_limits<int>::max() / 4;

bool isWholeNumber(const JsonValue& value, int least, int most) {
    return value.type == JsonValue::Type::Number && value.number >= least && value.number <= most &&
           value.number == std::floor(value.number);
}

QByteArrayList jsonListOf(const QStringList& texts) {
    QByteArrayList list;
    for (const QString& text : texts) {
        list << toJson(text);
    }
    return list;
}

QByteArrayList jsonListOf(const std::optional<FloorSpot>& spot) {
    return spot ? QByteArrayList{toJson(spot->row), toJson(spot->slot)} : QByteArrayList();
}

QByteArray recordOf(const IssuedPart& part) {
    return JsonRecord()
        .set("network", part.network)
        .set("category", categoryNames(part.category))
        .set("part", part.part)
        .set("description", part.description)
        .setList("also_named", jsonListOf(part.otherNames))
        .set("installed", part.installed)
        .setUnless("bought", part.bought)
        .toJson();
}

IssuedPart readIssuedPart(const JsonValue& record) {
    const JsonFields fields(
        record, {"also_named", "bought", "category", "description", "installed", "network", "part"});
    return {fields.text("network"),
            fields.choice("category", categoryNames),
            fields.text("part"),
            fields.text("description"),
            fields.texts("also_named"),
            fields.integer("installed", 0, mostCounted),
            fields.integer("bought", 0, mostCounted, 0)};
}

QByteArray recordOf(const WorkStage& stage) {
    return JsonRecord()
        .set("remaining", stage.remainingShare)
        .setUnless("cut_off", stage.hostsCutOff)
        .setList("first_cut_off", jsonListOf(stage.firstCutOff))
        .toJson();
}

WorkStage readWorkStage(const JsonValue& record) {
    const JsonFields fields(record, {"cut_off", "first_cut_off", "remaining"});
    return {fields.number("remaining", 0, 1), fields.integer("cut_off", 0, mostCounted, 0),
            fields.texts("first_cut_off")};
}

QByteArray recordOf(const WorkLine& line) {
    JsonRecord record;
    if (line.before) {
        record.setJson("before", espalier::recordOf(*line.before));
    }
    if (line.after) {
        record.setJson("after", espalier::recordOf(*line.after));
    }
    return record.setUnless("reuses", line.reuses)
        .setUnless("leaves", line.leaves)
        .setUnless("joins", line.joins)
        .setUnless("unplug", line.unplugStage)
        .setUnless("plug", line.plugStage)
        .toJson();
}

WorkLine readWorkLine(const JsonValue& record, int stages) {
    const JsonFields fields(record, {"after", "before", "joins", "leaves", "plug", "reuses", "unplug"});
    WorkLine line{.reuses = fields.text("reuses", {}),
                  .leaves = fields.text("leaves", {}),
                  .joins = fields.text("joins", {})};
    if (fields.has("before")) {
        line.before = readIssuedLink(fields.value("before"));
        line.unplugStage = fields.integer("unplug", 1, stages);
    }
    if (fields.has("after") || !line.before) {
        line.after = readIssuedLink(fields.value("after"));
        line.plugStage = fields.integer("plug", 1, stages);
    }
    return line;
}

} // namespace

QByteArray recordOf(const LinkEnd& end) {
    QByteArray json = '[' + QByteArray::number(end.device.value());
    if (end.port.assigned()) {
        json += ',' + QByteArray::number(end.port.cage) + ',' + QByteArray::number(end.port.lane);
    }
    return json + ']';
}

LinkEnd parseEnd(const JsonFields& fields, std::string_view key) {
    const std::span<const JsonValue> parts = fields.array(key);
    const bool hasPort = parts.size() == 3 && isWholeNumber(parts[1], 1, limits::cages) &&
                         isWholeNumber(parts[2], 1, limits::portsPerCage);
    if ((parts.size() != 1 && !hasPort) || !isWholeNumber(parts[0], 0, limits::id)) {
        throw fields.fault(
            key, Text::tr("Expected [device, cage, port], or [device] for an end that has no port."));
    }
    return {DeviceId(static_cast<int>(parts[0].number)),
            hasPort ? Port::at(static_cast<int>(parts[1].number), static_cast<int>(parts[2].number))
                    : Port()};
}

QByteArray recordOf(const IssuedLink& link) {
    const auto& [a, b] = link.ends;
    const auto& [first, second] = link.cables;
    return JsonRecord()
        .set("label", link.label)
        .setUnless("cable", link.cable)
        .setJson("a", recordOf(a.end))
        .set("a_name", a.name)
        .setUnless("a_place", a.place)
        .setList("a_spot", jsonListOf(a.spot))
        .setUnless("a_module", a.module)
        .setUnless("a_model", a.model)
        .setJson("b", recordOf(b.end))
        .set("b_name", b.name)
        .setUnless("b_place", b.place)
        .setList("b_spot", jsonListOf(b.spot))
        .setUnless("b_module", b.module)
        .setUnless("b_model", b.model)
        .setUnless("part", first.part)
        .setUnless("on", first.name, link.knowsParts() ? link.label : QString())
        .setUnless("length_m", first.length.value())
        .setUnless("part_2", second.part)
        .setUnless("on_2", second.name)
        .setUnless("length_2_m", second.length.value())
        .setUnless("medium", link.medium)
        .setUnless("bundle", link.bundle)
        .setUnless("way", link.way)
        .setUnless("network", link.network.value(), -1)
        .setUnless("gbps", link.speed.value())
        .toJson();
}

IssuedLink readIssuedLink(const JsonValue& record) {
    const JsonFields fields(record,
                            {"a",       "a_module", "a_name", "a_place", "b",     "b_module",   "b_name",
                             "b_place", "bundle",   "cable",  "gbps",    "label", "length_2_m", "length_m",
                             "medium",  "network",  "on",     "on_2",    "part",  "part_2",     "way",
                             "a_model", "b_model",  "a_spot", "b_spot"});
    constexpr double anyNumber = std::numeric_limits<double>::max();
    IssuedLink link;
    link.label = fields.text("label");
    link.ends = {{{parseEnd(fields, "a"), fields.text("a_name"), fields.text("a_place", {}),
                   fields.text("a_module", {}), fields.text("a_model", {}), readSpot(fields, "a_spot")},
                  {parseEnd(fields, "b"), fields.text("b_name"), fields.text("b_place", {}),
                   fields.text("b_module", {}), fields.text("b_model", {}), readSpot(fields, "b_spot")}}};
    link.cable = fields.text("cable", {});
    link.cables = {{{fields.text("on", fields.has("part") ? link.label : QString()), fields.text("part", {}),
                     Metres(fields.number("length_m", 0, anyNumber, 0))},
                    {fields.text("on_2", {}), fields.text("part_2", {}),
                     Metres(fields.number("length_2_m", 0, anyNumber, 0))}}};
    link.way = fields.text("way", {});
    link.medium = fields.text("medium", {});
    link.bundle = fields.integer("bundle", 0, mostCounted, 0);
    link.network = NetworkId(fields.integer("network", 0, limits::id, -1));
    link.speed = Gbps(fields.number("gbps", 0, anyNumber, 0));
    return link;
}

QByteArrayList revisionRecordsOf(const Design& design) {
    QByteArrayList records;
    for (const Revision& revision : design.revisions) {
        const auto add = [&](std::string_view key, const auto& rows) {
            for (const auto& row : rows) {
                records << JsonRecord().set("revision", revision.name).setJson(key, recordOf(row)).toJson();
            }
        };
        if (revision.record) {
            add("part", revision.record->parts);
            add("stage", revision.record->work.stages);
            add("work", revision.record->work.lines);
        }
    }
    return records;
}

void RevisionRecordReader::read(const JsonValue& record, Design& design) {
    const JsonFields fields(record, {"part", "revision", "stage", "work"});
    const QString name = fields.text("revision");
    std::shared_ptr<RevisionRecord>& revisionRecord = m_records[name];
    if (!revisionRecord) {
        const auto revision = std::ranges::find(design.revisions, name, &Revision::name);
        if (revision == design.revisions.end()) {
            throw fields.fault("revision", Text::tr("The file has no revision \"%1\".").with(name));
        }
        revisionRecord = std::make_shared<RevisionRecord>();
        revision->record = revisionRecord;
    }
    if (fields.has("part")) {
        revisionRecord->parts.push_back(readIssuedPart(fields.value("part")));
    } else if (fields.has("stage")) {
        revisionRecord->work.stages.push_back(readWorkStage(fields.value("stage")));
    } else {
        revisionRecord->work.lines.push_back(
            readWorkLine(fields.value("work"), countOf(revisionRecord->work.stages)));
    }
}

} // namespace espalier
