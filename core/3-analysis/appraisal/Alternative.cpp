#include "appraisal/Alternative.h"

#include "advisor/Advisor.h"
#include "edit/HallEdits.h"
#include "edit/Restate.h"
#include "guard/Guard.h"
#include "import/Import.h"
#include "model/FabricSettings.h"
#include "model/Summary.h"
#include "wiring/Services.h"

#include <QFileInfo>

#include <cmath>
#include <tuple>

namespace espalier {
namespace {

bool isProtocolName(const QString& choice) {
    return choice == protocolNames(Protocol::InfiniBand) || choice == protocolNames(Protocol::Ethernet);
}

const Equipment& computeLeafOf(const Design& design) {
    const LeafSet* leaves = existingLeaves(design, design.mainNetwork());
    if (leaves == nullptr || design.networks[design.mainNetwork()].purpose != Purpose::Compute) {
        throw Error(Text::tr("An alternative needs a compute network with nodes and leaves."));
    }
    return *leaves->equipment;
}

/// Among the switches that give a GPU the most bandwidth, prefers the one in the maker's blueprint, then the
/// current switch's maker, then catalog order.
HardwarePtr switchFor(const Design& design, const QString& protocol, const Catalog& catalog) {
    const QString maker = computeLeafOf(design).setup().hardware->maker;
    const auto node =
        std::ranges::find_if(design.devices, [](const Device& device) { return device.hardware().gpus > 0; });
    if (node == design.devices.end()) {
        throw Error(Text::tr("The design has no GPUs, so name a switch in place of a protocol."));
    }
    const std::vector<PortMode>& modes = node->equipment->offeredModes();
    if (!modes.empty() && std::ranges::none_of(modes, [&](const PortMode& mode) {
            return compatible(mode.protocol, protocolNames.parse(protocol));
        })) {
        throw Error(Text::tr("The NICs of %1 run only %2.")
                        .with(node->hardware().name, describe(modes.front().protocol)));
    }
    std::vector<Option> options;
    try {
        options = advise(summarize(FabricIndex(design)).gpus,
                         {{"gpu", node->hardware().id}, {"protocol", protocol}}, catalog);
    } catch (const Error&) {
        throw Error(
            Text::tr("No switch in the catalog joins these %1 by %2.").with(node->hardware().name, protocol));
    }
    return std::ranges::min_element(
               options, {},
               [&](const Option& option) {
                   const auto listed =
                       std::ranges::find(catalog.entries(), option.switchModel) - catalog.entries().begin();
                   return std::tuple(-option.perGpu.value(), option.settings.has("switch"),
                                     option.switchModel->maker != maker, listed);
               })
        ->switchModel;
}

Design withNothingFixed(Design design) {
    design.issued = nullptr;
    design.revisions.clear();
    design.waivers.clear();
    design.scenarios.clear();
    for (const Link& link : Table(design.links)) {
        if (link.locked) {
            design.links.edit(link.id).locked = false;
        }
    }
    FabricSpec& spec = design.networks.edit(design.mainNetwork()).spec;
    spec.twoTierLeaves = std::nullopt;
    spec.groupLeaves = std::nullopt;
    spec.topPorts = std::nullopt;
    return design;
}

/// The settings to try, starting with those that keep the most of the design's intent.
std::vector<Settings> waysToRestate(const Design& design, const Hardware& model) {
    const Network& network = design.networks[design.mainNetwork()];
    const auto withAutomatic = [](Settings settings, const QStringList& keys) {
        for (const QString& key : keys) {
            settings.set(key, automaticValue);
        }
        return settings;
    };
    Settings least =
        withAutomatic({{"switch", model.id}}, {"uplink_gbps", "core_gbps", "uplinks", "spine_uplinks",
                                               "leaves", "spines", "cores", "pod_su", "insist"});
    least.set("oversubscription",
              QString::number(network.spec.leaf.ratio.value_or(network.oversubscription)));
    if (network.spec.tiers != 1) {
        least.set("tiers", automaticValue);
    }
    const std::vector<PortMode>& modes = model.banks.front().modes;
    const Protocol protocol = computeLeafOf(design).mode().protocol;
    const bool keepsProtocol = modes.empty() || std::ranges::count(modes, protocol, &PortMode::protocol) > 0;
    if (!keepsProtocol && protocol == Protocol::InfiniBand) {
        least.set("ufm", "false");
    }
    Settings sameUnits = least;
    if (const int nodes = design.groups[design.units().front()].plan.nodes; nodes > 0) {
        sameUnits.set("su_nodes", QString::number(nodes));
    }
    const QStringList portKeys{"planes", "gbps", "homes", "peer_links"};
    std::vector<Settings> ways{
        withAutomatic(sameUnits, portKeys),
        withAutomatic(least, portKeys + QStringList{"su_nodes", "rails_per_leaf", "tiers"})};
    if (keepsProtocol) {
        ways.insert(ways.begin(), sameUnits);
    }
    return ways;
}

Design fittedIntoHall(const Design& design) {
    try {
        return design.site.halls.empty() ? design : arrangeRoom(design);
    } catch (const Error&) {
        return design; // The design's findings will report that it does not fit.
    }
}

} // namespace

Design alternativeOf(const Design& design, const QString& choice, const Catalog& catalog) {
    const Catalog known = design.withOwnModels(catalog);
    const HardwarePtr model =
        isProtocolName(choice) ? switchFor(design, choice, known) : known.get(choice, HardwareKind::Switch);
    const Design start = withNothingFixed(design);
    Text cause;
    for (const Settings& way : waysToRestate(design, *model)) {
        try {
            Design other = applyEdit(start, [&](const Design& before) {
                return restate(before, before.mainNetwork(), way, known);
            });
            other.title = Text::tr("%1, on %2").with(design.title.left(100), model->name.left(60)).str();
            return fittedIntoHall(other);
        } catch (const Error& error) {
            cause = error.message();
        }
    }
    throw Error(Text::tr("The design cannot be built on %1. %2").with(model->name, cause));
}

Design alternativeNamed(const Design& design, const QString& choiceOrPath, const Catalog& catalog) {
    const bool looksLikeFile =
        QFileInfo::exists(choiceOrPath) || choiceOrPath.contains('/') || choiceOrPath.contains('.');
    if (isProtocolName(choiceOrPath) || design.withOwnModels(catalog).find(choiceOrPath) || !looksLikeFile) {
        return alternativeOf(design, choiceOrPath, catalog);
    }
    Design other = importFile(choiceOrPath, catalog).design;
    if (other.prices.empty()) {
        other.prices = design.prices;
    }
    return other;
}

} // namespace espalier
