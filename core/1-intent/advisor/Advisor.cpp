#include "advisor/Advisor.h"

#include "base/Cancellation.h"
#include "base/Limits.h"
#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/cabling/LinkFit.h"

#include <compare>

namespace espalier {
namespace {

/// The maker's blueprint for this pairing, or else for the node, or else the general rail fabric.
const Blueprint& blueprintFor(const Hardware& node, const Hardware& switchModel) {
    const Blueprint* best = nullptr;
    for (const Blueprint& blueprint : blueprints()) {
        if (blueprint.kind == BlueprintKind::ScalableUnits && blueprint.source.isEmpty() &&
            blueprint.node == node.id && (best == nullptr || blueprint.switches.front() == switchModel.id)) {
            best = &blueprint;
        }
    }
    return best != nullptr ? *best : blueprintNamed("rail-fabric");
}

Option pairing(const HardwarePtr& node, const HardwarePtr& switchModel, const Settings& limits) {
    const Blueprint& blueprint = blueprintFor(*node, *switchModel);
    Option option{.blueprint = blueprint.id, .node = node, .switchModel = switchModel};
    if (blueprint.kind == BlueprintKind::RailFabric) {
        option.settings.set("node", node->id);
    }
    if (blueprint.switches.value(0) != switchModel->id) {
        option.settings.set("switch", switchModel->id);
    }
    for (const SettingSpec& spec : {fabricSetting("oversubscription"), fabricSetting("spare")}) {
        if (limits.text(spec.id) != spec.fallback) {
            option.settings.set(spec.id, limits.text(spec.id));
        }
    }
    return option;
}

/// `gpu` is a node's id, or a word of it such as "b200".
std::vector<HardwarePtr> nodesFor(const Settings& limits, const Catalog& catalog) {
    const QString wanted = limits.text("gpu");
    std::vector<HardwarePtr> nodes;
    QStringList known;
    for (const HardwarePtr& node : catalog.choices(HardwareKind::Node)) {
        if (node->gpus == 0) {
            continue;
        }
        known << node->id;
        if (wanted.isEmpty() || node->id == wanted || node->id.split('-').contains(wanted)) {
            nodes.push_back(node);
        }
    }
    if (nodes.empty()) {
        throw unknownName(Text::tr("GPU type"), wanted, known);
    }
    return nodes;
}

bool isAFifthLess(qint64 smaller, qint64 larger) {
    return 5 * smaller <= 4 * larger;
}

/// The same option with SUs, and so uplinks, for the nodes that there are and no more.
std::optional<Option> withoutRoomToGrow(Option option, int gpus, const Catalog& catalog) {
    const int step = option.node->isRackScale() ? option.node->nodesPerRack : 1;
    const int steps = divideUp(gpus, option.node->gpus * step);
    option.settings.set("su_nodes", QString::number(divideUp(steps, option.units) * step));
    return resized(option, gpus, catalog);
}

/// A cluster that leaves much of its SUs empty needs fewer switches with smaller SUs, or with several rails
/// on each leaf. Example: 77 nodes on 128-port switches fill 2 SUs of 64, which take 24 switches. With 4
/// rails a leaf they fill 5 SUs of 16, which take 18.
std::optional<Option> withFullerLeaves(const Option& option, int gpus, const Catalog& catalog) {
    if (option.units > 1 && !isAFifthLess(option.counts.gpus, option.gpusWhenFull)) {
        return std::nullopt;
    }
    Option fuller = option;
    fuller.blueprint = "rail-fabric";
    fuller.settings.set("node", option.node->id);
    fuller.settings.set("switch", option.switchModel->id);
    std::optional<Option> best;
    const auto consider = [&](const std::optional<Option>& sized) {
        if (sized && sized->counts.switches() < (best ? *best : option).counts.switches()) {
            best = sized;
        }
    };
    for (int rails = 1; rails <= option.node->rails(); ++rails) {
        if (option.node->rails() % rails != 0) {
            continue;
        }
        if (rails > 1) {
            fuller.settings.set("rails_per_leaf", QString::number(rails));
        }
        const std::optional<Option> sized = resized(fuller, gpus, catalog);
        consider(sized);
        if (sized && sized->counts.gpus < sized->gpusWhenFull) {
            consider(withoutRoomToGrow(*sized, gpus, catalog));
        }
    }
    // Among several SUs, rails on leaves of their own are worth more than a few switches.
    if (best && best->units > 1 && !isAFifthLess(best->counts.switches(), option.counts.switches())) {
        return std::nullopt;
    }
    return best;
}

/// The same leaves under the smallest chassis of their maker that saves a tier.
std::optional<Option> withChassisSpines(const Option& option, int gpus, const Catalog& catalog) {
    std::optional<Option> best;
    for (const HardwarePtr& spine : catalog.choices(HardwareKind::Switch)) {
        if (!spine->isChassis || spine->maker != option.switchModel->maker) {
            continue;
        }
        Option mixed = option;
        mixed.spineModel = spine;
        mixed.settings.set("spine", spine->id);
        const auto sized = resized(mixed, gpus, catalog);
        const bool savesTier =
            sized && (option.counts.leaves == 0 || sized->counts.tiers < option.counts.tiers);
        if (savesTier && (!best || std::pair(sized->counts.tiers, sized->counts.idlePorts) <
                                       std::pair(best->counts.tiers, best->counts.idlePorts))) {
            best = sized;
        }
    }
    return best;
}

std::vector<HardwarePtr> leavesWithin(const Settings& limits, const Catalog& catalog) {
    if (limits.has("switch")) {
        return {catalog.get(limits.text("switch"), HardwareKind::Switch)};
    }
    std::vector<HardwarePtr> switches;
    QStringList makers;
    for (const HardwarePtr& model : catalog.choices(HardwareKind::Switch)) {
        makers << model->maker;
        if (!model->isChassis &&
            (!limits.has("maker") || model->maker.compare(limits.text("maker"), Qt::CaseInsensitive) == 0)) {
            switches.push_back(model);
        }
    }
    if (switches.empty()) {
        makers.removeDuplicates();
        throw unknownName(Text::tr("maker"), limits.text("maker"), makers);
    }
    return switches;
}

/// Members are compared in order, and the lowest rank is the best.
struct OptionRank {
    /// A node whose GPUs share a NIC takes few switches, but is no answer for training unless asked for.
    bool sharesNics = false;
    int tiers = 0;
    qint64 switches = 0;
    qint64 links = 0;
    qint64 idlePorts = 0;
    bool overridesSwitch = false;
    double negatedGbps = 0; ///< Per GPU; negated so that the fastest comes first.
    bool isPowerUnknown = false;
    Watts power;

    auto operator<=>(const OptionRank&) const = default;
};

OptionRank rankOf(const Option& option) {
    const RecipeCounts& counts = option.counts;
    return {.sharesNics = option.node->rails() < option.node->gpus,
            .tiers = counts.tiers,
            .switches = counts.switches(),
            .links = counts.links,
            .idlePorts = counts.idlePorts,
            .overridesSwitch = option.settings.has("switch"),
            .negatedGbps = -option.perGpu.value(),
            .isPowerUnknown = !option.switchPower.known(),
            .power = option.switchPower};
}

} // namespace

SettingSpecs advisorSettings() {
    using Type = SettingSpec::Type;
    return {{"gpu", Type::NodeModel, Text::tr("GPU type"),
             Text::tr("A node's id, or a word of it such as b200.")},
            {.id = "protocol",
             .type = Type::Choice,
             .label = Text::tr("Protocol"),
             .help = Text::tr("Of the compute network."),
             .fallback = "any",
             .choices = {"any", "infiniband", "ethernet"}},
            {"switch", Type::SwitchModel, Text::tr("Switch"), Text::tr("Only this model.")},
            {"maker", Type::Words, Text::tr("Maker"), Text::tr("Only this maker's switches.")},
            fabricSetting("oversubscription"),
            fabricSetting("spare")};
}

std::vector<Text> optionHeadings() {
    return {Text::tr("Node"),         Text::tr("Switch"),   Text::tr("A GPU has"), Text::tr("GPUs"),
            Text::tr("Tiers"),        Text::tr("Switches"), Text::tr("Links"),     Text::tr("Idle ports"),
            Text::tr("Switch power"), Text::tr("Hops")};
}

QStringList cellsOf(const Option& option) {
    const RecipeCounts& counts = option.counts;
    QStringList cells;
    for (const Text& cell : std::initializer_list<Text>{
             option.node->title(),
             Text::join({option.switchModel->title(),
                         option.spineModel ? Text::tr("under %1").with(option.spineModel->name) : Text(),
                         option.settings.has("rails_per_leaf")
                             ? Text::tr("%1 rails a leaf").with(option.settings.text("rails_per_leaf"))
                             : Text(),
                         option.settings.has("su_nodes")
                             ? Text::tr("SUs of %1").with(words::nodes(option.settings.integer("su_nodes")))
                             : Text()},
                        ", "),
             describe(PortMode{option.planes, option.perGpu * (1.0 / option.planes), option.protocol}),
             counts.gpus, counts.tiers, counts.switches(), counts.links, counts.idlePorts,
             option.switchPower.known() ? describe(option.switchPower) : Text::tr("unknown"),
             option.worstHops()}) {
        cells << cell.str();
    }
    return cells;
}

std::optional<Option> resized(const Option& option, int gpus, const Catalog& catalog) {
    const Hardware& node = *option.node;
    const int step = node.isRackScale() ? node.nodesPerRack : 1;
    Option sized = option;
    sized.settings.set("nodes", QString::number(divideUp(gpus, node.gpus * step) * step));
    try {
        const Recipe recipe = recipeFor(blueprintNamed(sized.blueprint), sized.settings, catalog);
        if (!canBeCabled(*recipe.unit.node, *recipe.unit.leafSets.front().equipment)) {
            return std::nullopt;
        }
        const PortMode& mode = recipe.unit.node->mode();
        sized.counts = countsOf(recipe);
        sized.units = recipe.units;
        sized.gpusWhenFull = qint64{recipe.units} * recipe.unit.nodes * node.gpus;
        sized.protocol = mode.protocol;
        sized.planes = recipe.unit.node->planes();
        sized.perGpu = mode.speed * (1.0 * recipe.unit.node->portsFor(Purpose::Compute) / node.gpus);
        sized.switchPower = sized.counts.switchPower;
        return sized;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::vector<Option> advise(int gpus, const Settings& limits, const Catalog& catalog) {
    if (gpus < 1 || gpus > limits::links) {
        throw Error(Text::tr("The number of GPUs must be from 1 to %1.").with(limits::links));
    }
    const Settings checked = limits.checked(advisorSettings());
    const std::vector<HardwarePtr> switches = leavesWithin(checked, catalog);
    const Protocol protocol = checked.text("protocol") == u"any"
                                  ? Protocol::Unknown
                                  : protocolNames.parse(checked.text("protocol"));
    std::vector<Option> options;
    for (const HardwarePtr& node : nodesFor(checked, catalog)) {
        for (const HardwarePtr& switchModel : switches) {
            Cancellation::current().throwIfRequested();
            const Option plain = pairing(node, switchModel, checked);
            const std::optional<Option> option = resized(plain, gpus, catalog);
            const std::optional<Option> smaller =
                option ? withFullerLeaves(*option, gpus, catalog) : std::nullopt;
            const std::optional<Option> flatter =
                checked.has("switch") ? std::nullopt
                                      : withChassisSpines(option.value_or(plain), gpus, catalog);
            for (const std::optional<Option>& found : {option, smaller, flatter}) {
                if (found && compatible(found->protocol, protocol)) {
                    options.push_back(*found);
                }
            }
        }
    }
    if (options.empty()) {
        throw Error(Text::tr("No node and switch in the catalog can join %1 in three tiers within these "
                             "limits. Loosen a limit, or ask for fewer.")
                        .with(words::gpus(gpus)));
    }
    std::ranges::stable_sort(options, {}, rankOf);
    return options;
}

} // namespace espalier
