#include "blueprint/Blueprint.h"

#include "base/Files.h"
#include "base/JsonFields.h"
#include "base/Language.h"
#include "base/Limits.h"
#include "blueprint/ServiceSettings.h"
#include "catalog/Defaults.h"
#include "model/Design.h"
#include "model/FabricSettings.h"

namespace espalier {
namespace {

using Type = SettingSpec::Type;
constexpr EnumNames<BlueprintKind, 5> kindNames{
    {"scalable-units", "rail-fabric", "fat-tree", "k-ary-n-tree", "supernode"}};
constexpr int mostUnits = 100'000;

Blueprint readBlueprint(const JsonValue& entry) {
    const JsonFields fields(entry, {"core_groups", "id", "inside_of", "kind", "node", "nodes", "settings",
                                    "source", "summary", "switches", "title", "units", "variants"});
    Blueprint blueprint{.id = fields.text("id"),
                        .title = fields.text("title"),
                        .summary = fields.text("summary"),
                        .source = fields.text("source", {}),
                        .settings = Settings::parse(fields.texts("settings")),
                        .kind = fields.choice("kind", kindNames),
                        .node = fields.text("node", {}),
                        .switches = fields.texts("switches"),
                        .insideOf = fields.texts("inside_of"),
                        .units = fields.integer("units", 1, mostUnits, 0),
                        .nodesPerUnit = fields.integer("nodes", 1, limits::cages, 0)};
    if (fields.has("core_groups")) {
        const JsonFields groups(fields.value("core_groups"), {"leaves", "past_leaves", "switches"});
        blueprint.coreGroups = {groups.texts("switches"), groups.integer("past_leaves", 1, limits::cages),
                                groups.integer("leaves", 1, limits::cages)};
    }
    for (const JsonValue& record : fields.array("variants")) {
        const JsonFields variant(record, {"id", "settings", "title"});
        blueprint.variants.push_back(
            {variant.text("id"), variant.text("title"), Settings::parse(variant.texts("settings"))});
    }
    return blueprint;
}

/// The settings of a rail fabric or a SuperPOD.
SettingSpecs clusterSettings(const Blueprint& blueprint) {
    SettingSpecs specs = nodeSettings();
    if (blueprint.kind == BlueprintKind::ScalableUnits) {
        std::erase_if(specs, [](const SettingSpec& spec) { return spec.id == u"node"; });
    }
    for (const SettingSpec& spec : fabricSettings()) {
        specs.push_back(fabricSetting(spec.id));
        specs.back().heading = spec.heading;
    }
    std::ranges::copy(serviceSettings(), std::back_inserter(specs));
    return specs;
}

SettingSpecs settingsOfKind(const Blueprint& blueprint) {
    SettingSpec tiers = fabricSetting("tiers");
    switch (blueprint.kind) {
    case BlueprintKind::ScalableUnits:
    case BlueprintKind::RailFabric:
        return clusterSettings(blueprint);
    case BlueprintKind::FatTree:
        tiers.fallback = "2";
        return {{"ports", Type::Integer, Text::tr("Ports a switch"), Text::tr("The radix, K."), "16", 2,
                 limits::cages},
                tiers,
                {"hosts",
                 Type::Integer,
                 Text::tr("Hosts"),
                 Text::tr("By default, the most that fit."),
                 {},
                 1,
                 limits::devices},
                {"gbps", Type::Number, Text::tr("Port speed, Gb/s"), Text::tr("Of every link."), "400", 1,
                 100'000},
                fabricSetting("oversubscription"),
                fabricSetting("spare"),
                {"leaves",
                 Type::Integer,
                 Text::tr("Leaves"),
                 Text::tr("Forces this many, even where it cannot work."),
                 {},
                 1,
                 mostUnits},
                {"spines",
                 Type::Integer,
                 Text::tr("Spines"),
                 Text::tr("Forces this many, even where it cannot work."),
                 {},
                 1,
                 10'000}};
    case BlueprintKind::KaryNTree:
        return {{"k", Type::Integer, Text::tr("k"), Text::tr("Ports down on each switch: half its ports."),
                 "4", 2, limits::cages / 2.0},
                {"n", Type::Integer, Text::tr("n"), Text::tr("Levels of switches."), "3", 1, limits::tiers}};
    case BlueprintKind::Supernode:
        break;
    }
    return {};
}

} // namespace

const std::vector<Blueprint>& blueprints() {
    static const std::vector<Blueprint> list = [] {
        const JsonValue root = parseJson(readFile(":/blueprints/blueprints.json"));
        std::vector<Blueprint> read;
        for (const JsonValue& entry : JsonFields(root, {"blueprints"}).array("blueprints")) {
            read.push_back(readBlueprint(entry));
        }
        return read;
    }();
    return list;
}

const Blueprint& blueprintNamed(const QString& id) {
    return findById(blueprints(), id, Text::tr("blueprint"));
}

const Blueprint* insideOf(const QString& node) {
    const auto found = std::ranges::find_if(
        blueprints(), [&](const Blueprint& blueprint) { return blueprint.insideOf.contains(node); });
    return found == blueprints().end() ? nullptr : &*found;
}

Text summaryOf(const Blueprint& blueprint) {
    const QString summary = translatedName(Vocabulary::Blueprint, blueprint.summary);
    return blueprint.source.isEmpty() ? Text(summary)
                                      : Text::tr("%1 Source: %2.").with(summary, blueprint.source);
}

SettingSpecs nodeSettings() {
    return {
        {"node", Type::NodeModel, Text::tr("Node"), Text::tr("The model of the nodes."), defaults().node},
        {"su",
         Type::Integer,
         Text::tr("SUs"),
         Text::tr("By default, the fewest that hold the nodes."),
         {},
         1,
         mostUnits},
        {"nodes",
         Type::Integer,
         Text::tr("Nodes"),
         Text::tr("In the whole design; a tray counts as a node."),
         {},
         1,
         limits::devices},
        {"ufm", Type::Flag, Text::tr("UFM"),
         Text::tr("Adds two fabric managers; where the leaves are full they displace a node."), "false"},
        {"nic", Type::NicModel, Text::tr("NIC"), Text::tr("In place of the one that the node comes with.")},
        {"nodes_per_rack",
         Type::Integer,
         Text::tr("Nodes a rack"),
         Text::tr("In place of the node's usual number."),
         {},
         1,
         60},
        {"rack_kw",
         Type::Number,
         Text::tr("Rack limit, kW"),
         Text::tr("A rack takes as many nodes as this allows."),
         {},
         1,
         10'000}};
}

SettingSpec fabricSetting(const QString& id) {
    static const Settings usualValues{
        {"oversubscription", "1"}, {"spare", "0"}, {"rails_per_leaf", "1"}, {"rail_only", "false"}};
    SettingSpec spec = findById(fabricSettings(), id, Text::tr("setting"));
    spec.heading = {};
    spec.fallback = usualValues.text(id);
    return spec;
}

SettingSpecs settingsOf(const Blueprint& blueprint) {
    SettingSpecs specs = settingsOfKind(blueprint);
    for (SettingSpec& spec : specs) {
        if (blueprint.settings.has(spec.id)) {
            spec.fallback = blueprint.settings.text(spec.id);
        }
    }
    specs.push_back({.id = "media",
                     .type = Type::Choice,
                     .label = Text::tr("Media"),
                     .help = Text::tr("auto takes the first medium that reaches."),
                     .fallback = "auto",
                     .choices = mediaNames.all().first(3)});
    return specs;
}

} // namespace espalier
