#include "base/Cancellation.h"
#include "base/Numbers.h"
#include "model/InferredIntent.h"
#include "model/NamePattern.h"
#include "storage/DesignFile.h"
#include "storage/LinkScan.h"
#include "storage/RecordReader.h"

#include <tuple>

namespace espalier {
namespace {

const JsonValue* member(const JsonValue& object, std::string_view key) {
    const auto found = std::ranges::find(object.children, key, &JsonValue::key);
    return found == object.children.end() ? nullptr : &*found;
}

/// The version is judged before any record is, so that a newer file is called newer and not damaged.
int versionOf(const JsonValue& root, const QString& fileName, int newest) {
    const JsonValue* format = member(root, "format");
    if (format == nullptr || format->text != "espalier") {
        throw Error(Text::tr("%1 is not an Espalier design: it does not say \"format\": \"espalier\".")
                        .with(fileName));
    }
    const JsonValue* version = member(root, "version");
    if (version != nullptr && version->number > newest) {
        throw Error(Text::tr("%1 was saved by a newer Espalier, in format version %2. This one reads up to "
                             "version %3; update it to open the file.")
                        .with(fileName, version->number, newest));
    }
    const JsonValue alone{.type = JsonValue::Type::Object,
                          .children = version != nullptr ? std::vector{*version} : std::vector<JsonValue>()};
    return JsonFields(alone, {"version"}).integer("version", 1, newest);
}

JsonValue migrated(std::span<const Migration> steps, std::string_view array, JsonValue record) {
    for (const Migration step : steps) {
        step(array, record);
    }
    return record;
}

/// The start of the file, without a byte order mark or white space.
QByteArray significantStart(const QByteArray& json) {
    return json.left(1024).replace("\xEF\xBB\xBF", "").trimmed();
}

bool isLarge(std::string_view array) {
    return array == "devices" || array == "issued" || array == "links" || array == "revision_records";
}

/// True of nearly every file, and it proves the labels distinct without a sort.
bool serialsRiseWithIds(const Design& design) {
    std::map<NetworkId, int> lastSerials;
    for (const Link& link : design.links) {
        int& last = lastSerials[link.network];
        if (link.serial <= last) {
            return false;
        }
        last = link.serial;
    }
    return true;
}

void requireDistinctLabels(const Design& design, const QString& fileName) {
    if (serialsRiseWithIds(design)) {
        return;
    }
    std::vector<std::tuple<NetworkId, int, LinkId>> labels;
    labels.reserve(design.links.size());
    for (const Link& link : design.links) {
        labels.emplace_back(link.network, link.serial, link.id);
    }
    std::ranges::sort(labels);
    for (int at = 1; at < countOf(labels); ++at) {
        const auto [network, serial, id] = labels[at];
        if (const Link& earlier = design.links[std::get<LinkId>(labels[at - 1])];
            earlier.network == network && earlier.serial == serial) {
            throw Error(Text::tr("%1: the links with the ids %2 and %3 have the same serial, so both would "
                                 "be labelled %4.")
                            .with(fileName, QString::number(earlier.id.value()), QString::number(id.value()),
                                  design.labelOf(earlier)));
        }
    }
}

NextIds readNextIds(const JsonValue& record) {
    const JsonFields fields(record, {"devices", "groups", "links", "racks"});
    const auto next = [&](std::string_view key) { return fields.integer(key, 0, limits::id + 1); };
    return {next("devices"), next("links"), next("groups"), next("racks")};
}

/// A file of format 1 does not say which ids its deleted devices and links had, except where they were
/// issued.
void inferNextIds(Design& design) {
    if (design.issued) {
        for (const IssuedLink& link : *design.issued) {
            for (const IssuedLink::End& end : link.ends) {
                design.devices.retireIdsBelow(end.end.device.value() + 1);
            }
        }
    }
    if (!design.waivers.empty()) {
        design.idsAfterFormat1 = design.nextIds();
    }
}

/// Reads the top-level fields that are not arrays.
Design readHead(const JsonFields& fields) {
    Design design;
    design.title = fields.parsed("title", checkedName);
    design.media = fields.choice("media", mediaNames, Media::Auto);
    const JsonFields site(fields.value("site"), idsOf(siteSettings()));
    for (const JsonValue& setting : fields.value("site").children) {
        const QString value = QString::number(site.number(setting.key, 0, 1e9), 'g', 15);
        design.site = site.within(setting.key, [&] {
            return changed(design.site, {{QString::fromStdString(setting.key), value}});
        });
    }
    design.site.isStructured = fields.flag("structured");
    if (fields.has("names")) {
        const JsonFields names(fields.value("names"), nameKindNames.all());
        for (const JsonValue& kind : fields.value("names").children) {
            design.names[nameKindNames.parse(QString::fromStdString(kind.key))] =
                names.parsed(kind.key, [](const QString& text) { return NamePattern(text).text(); });
        }
    }
    if (fields.has("names_corner")) {
        design.namesCorner = readSpot(JsonFields(fields.value("names_corner"), {"spot"}), "spot");
    }
    if (fields.has("storage_gbytes")) {
        design.storageTarget = fields.number("storage_gbytes", 0, limits::storageGbytes);
    }
    if (fields.has("rack_pdus")) {
        design.powerStripsPerRack = fields.integer("rack_pdus", 0, limits::powerStrips);
    }
    return design;
}

/// The result of the first pass. Records refer to ones that sort after them, so nothing is judged yet.
struct FirstPass {
    JsonValue root; ///< Its arrays are empty.
    std::map<std::string, std::vector<JsonValue>, std::less<>> smallArrays;
};

FirstPass firstPassOver(const QByteArray& json, LinkScan* linkScan) {
    FirstPass pass;
    const auto gather = [&](std::string_view array, const JsonValue& record) {
        std::vector<JsonValue>& records = pass.smallArrays[std::string(array)];
        if (countOf(records) == limits::devices) {
            throw JsonError(
                record.offset,
                Text::tr("There are more than %1 such records, which is the limit.").with(limits::devices));
        }
        records.push_back(record);
    };
    const auto scan = [&](std::string_view array, std::size_t begin) -> std::optional<std::size_t> {
        if (array != "links" || linkScan == nullptr) {
            return std::nullopt;
        }
        return linkScan->start(json, begin);
    };
    pass.root = parseJson(json, {std::not_fn(isLarge), gather, scan});
    return pass;
}

/// Without a `linkScan`, the links are read as any other records are. With one, the result and any error
/// are valid only if LinkScan::guessedWrong() is false.
Design parseDesign(const QByteArray& json, const QString& fileName, std::span<const Migration> chain,
                   LinkScan* linkScan) {
    FirstPass pass = firstPassOver(json, linkScan);
    const JsonValue& saved = pass.root;
    const int version = versionOf(saved, fileName, versionAfter(chain));
    std::vector<Migration> steps(chain.begin() + version - 1, chain.end());
    std::erase(steps, nullptr);
    const JsonValue root = migrated(steps, {}, saved);
    const JsonFields fields(
        root,
        {"catalog",        "devices",   "format",  "groups",       "ids_after_format_1", "issued",
         "links",          "media",     "names",   "names_corner", "networks",           "next_ids",
         "prices",         "rack_pdus", "racks",   "revisions",    "scenarios",          "site",
         "storage_gbytes", "title",     "version", "waivers",      "media_policies",     "revision_records",
         "halls",          "structured"});

    Design design = readHead(fields);
    RecordReader reader(design);
    const auto take = [&](std::string_view array, const JsonValue& record) {
        Cancellation::current().throwIfRequested();
        if (steps.empty()) {
            reader.read(array, record);
        } else {
            reader.read(array, migrated(steps, array, record));
        }
    };
    for (const std::string_view array : RecordReader::arrays) {
        const bool isOptional = array == "scenarios" || array == "halls" || array == "media_policies" ||
                                array == "revision_records";
        const bool isLeftOut = isOptional && !fields.has(array);
        if (!isLeftOut && fields.value(array).type != JsonValue::Type::Array) {
            throw fields.fault(array, Text::tr("Expected a list in square brackets."));
        }
        for (const JsonValue& record : pass.smallArrays[std::string(array)]) {
            take(array, record);
        }
    }
    if (design.networks.empty()) {
        throw fields.fault("networks", Text::tr("A design has at least one network."));
    }

    for (const std::string_view array : {"devices", "issued", "links", "revision_records"}) {
        if (array == "links" && linkScan != nullptr && linkScan->hasStarted() && !linkScan->guessedWrong() &&
            steps.empty()) {
            for (const ScannedLink& record : linkScan->records()) {
                if (!record.link.id.valid() || !reader.tryAdd(record.link)) {
                    take(array, parseJsonAt(json, record.offset));
                }
            }
        } else if (fields.has(array)) {
            forEachRecord(json, fields.value(array), [&](const JsonValue& record) { take(array, record); });
        }
    }
    requireDistinctLabels(design, fileName);
    if (fields.has("next_ids")) {
        design.retireIdsBelow(readNextIds(fields.value("next_ids")));
    } else {
        inferNextIds(design);
    }
    if (fields.has("ids_after_format_1")) {
        design.idsAfterFormat1 = readNextIds(fields.value("ids_after_format_1"));
    }
    if (version == 1) {
        inferIntent(design);
    }
    return design;
}

/// Returns nothing if the scan guessed the end of the links wrongly.
std::optional<Design> parseWithLinkScan(const QByteArray& json, const QString& fileName,
                                        std::span<const Migration> chain) {
    LinkScan linkScan;
    try {
        Design design = parseDesign(json, fileName, chain, &linkScan);
        if (!linkScan.guessedWrong()) {
            return design;
        }
    } catch (const Error&) {
        if (!linkScan.guessedWrong()) {
            throw;
        }
    }
    return std::nullopt;
}

} // namespace

bool beginsAsJson(const QByteArray& start) {
    return significantStart(start).startsWith('{');
}

Design readDesign(const QByteArray& json, const QString& fileName, std::span<const Migration> chain) {
    if (!significantStart(json).isEmpty() && !beginsAsJson(json)) {
        throw Error(Text::tr("%1 is not an Espalier design: it does not begin as JSON does.").with(fileName));
    }
    try {
        if (std::optional<Design> design = parseWithLinkScan(json, fileName, chain)) {
            return std::move(*design);
        }
        return parseDesign(json, fileName, chain, nullptr);
    } catch (const JsonError& error) {
        throw error.located(fileName, json);
    }
}

} // namespace espalier
