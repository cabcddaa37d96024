#include "blueprint/Blueprint.h"

#include "base/Files.h"
#include "base/JsonFields.h"
#include "base/Limits.h"
#include "model/Design.h"

namespace espalier {
namespace {

using Type = SettingSpec::Type;
constexpr EnumNames<BlueprintKind, 5> kindNames{
    {"scalable-units", "rail-fabric", "fat-tree", "k-ary-n-tree", "supernode"}};
constexpr int mostUnits = 100'000;

Blueprint readBlueprint(const JsonValue& entry) {
    const JsonFields fields(entry, {"core_groups", "id", "inside_of", "kind", "node", "nodes", "summary",
                                    "switches", "title", "units", "variants"});
    Blueprint blueprint{.id = fields.text("id"),
                        .title = fields.text("title"),
                        .summary = fields.text("summary"),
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

SettingSpecs hardwareSettings() {
    return {
        {"switch", Type::SwitchModel, Text::tr("Switch"),
         Text::tr("The model of the leaves, spines and cores.")},
        {"nic", Type::NicModel, Text::tr("NIC"), Text::tr("In place of the one that the node comes with.")},
        {"planes",
         Type::Integer,
         Text::tr("Planes"),
         Text::tr("Into how many ports each NIC is split."),
         {},
         1,
         limits::portsPerCage},
        {"gbps",
         Type::Number,
         Text::tr("Port speed, Gb/s"),
         Text::tr("Runs the NICs below their full rate."),
         {},
         1,
         100'000},
        oversubscriptionSetting(),
        spareSetting(),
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
         10'000},
        {"planned_su",
         Type::Integer,
         Text::tr("Planned SUs"),
         Text::tr("Builds the spines and cores for this many SUs at once."),
         {},
         1,
         mostUnits},
        {.id = "networks",
         .type = Type::Choice,
         .label = Text::tr("Networks"),
         .help = Text::tr("all adds storage, in-band and out-of-band."),
         .fallback = "compute",
         .choices = {"compute", "all"}}};
}

SettingSpecs ownSettings(BlueprintKind kind) {
    const SettingSpec nodes{"nodes",
                            Type::Integer,
                            Text::tr("Nodes"),
                            Text::tr("In the whole design; a tray counts as a node."),
                            {},
                            1,
                            limits::devices};
    SettingSpec tiers{"tiers", Type::Integer, Text::tr("Tiers"), Text::tr("Of switches."), {},
                      1,       limits::tiers};
    switch (kind) {
    case BlueprintKind::ScalableUnits:
        return {{"su",
                 Type::Integer,
                 Text::tr("SUs"),
                 Text::tr("By default, the fewest that hold the nodes."),
                 {},
                 1,
                 mostUnits},
                nodes,
                {"ufm", Type::Flag, Text::tr("UFM"),
                 Text::tr("Adds two fabric managers; where the leaves are full they displace a node."),
                 "false"}};
    case BlueprintKind::RailFabric:
        return {{"node", Type::NodeModel, Text::tr("Node"), Text::tr("The model of the nodes."), "dgx-b200"},
                nodes,
                tiers,
                {"rails_per_leaf", Type::Integer, Text::tr("Rails a leaf"),
                 Text::tr("Small clusters put several rails on one leaf."), "1", 1, limits::rails},
                {"rail_only", Type::Flag, Text::tr("Rail-only"), Text::tr("Leaves the rails unjoined."),
                 "false"}};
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
                oversubscriptionSetting(),
                spareSetting(),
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

SettingSpec oversubscriptionSetting() {
    return {"oversubscription",
            Type::Number,
            Text::tr("Oversubscription"),
            Text::tr("Down to up on a leaf; 1 is non-blocking."),
            "1",
            0.25,
            100};
}

SettingSpec spareSetting() {
    return {"spare",
            Type::Number,
            Text::tr("Spare ports, %"),
            Text::tr("The share of each switch's ports that is kept free."),
            "0",
            0,
            90};
}

SettingSpecs settingsOf(const Blueprint& blueprint) {
    SettingSpecs specs = ownSettings(blueprint.kind);
    if (blueprint.kind == BlueprintKind::ScalableUnits || blueprint.kind == BlueprintKind::RailFabric) {
        std::ranges::move(hardwareSettings(), std::back_inserter(specs));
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
