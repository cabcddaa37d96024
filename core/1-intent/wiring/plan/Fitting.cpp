#include "wiring/plan/Fitting.h"

#include "catalog/Catalog.h"
#include "physical/cabling/LinkFit.h"

namespace espalier {
namespace {

/// Adapters that share a cage have one port of it each, so they cannot be split.
bool canSplit(const Hardware& node) {
    return std::ranges::none_of(node.banks.front().adapters,
                                [](const Adapter& adapter) { return adapter.lane > 0; });
}

const std::vector<PortMode>& modesOf(const FittingWish& wish) {
    return (wish.nic ? wish.nic : wish.node)->banks.front().modes;
}

Text describeModes(const Hardware& hardware) {
    std::vector<Text> modes;
    for (const PortMode& mode : hardware.banks.front().modes) {
        modes.push_back(describe(mode));
    }
    return Text::list(modes, 8);
}

Text nearestThatWorks(const FittingWish& wish) {
    FittingWish relaxed = wish;
    relaxed.planes = 0;
    relaxed.homes = 1;
    relaxed.speed = {};
    const Gbps switchSpeed = Equipment::standard(wish.switches.front())->mode().speed;
    for (const Gbps speed : {wish.speed, Gbps(), switchSpeed}) {
        relaxed.speed = speed;
        if (const auto fitting = tryFit(relaxed)) {
            const PortMode& mode = fitting->node->mode();
            const QString homes = wish.homes > 1 ? " homes=1" : "";
            return Text::tr("The nearest that works is %1.")
                .with(QString("planes=%1 gbps=%2").arg(mode.ports).arg(mode.speed.value()) + homes);
        }
    }
    relaxed.speed = {};
    relaxed.switches = Catalog::builtIn().choices(HardwareKind::Switch);
    const auto fitting = tryFit(relaxed);
    return fitting ? Text::tr("The nearest that works is switch=%1.").with(fitting->leaf->hardware().id)
                   : Text();
}

/// The leaf with the most ports that a known part joins to the node. A QM9700's cage has four ports of 200G,
/// but a QSFP56 adapter needs four of its eight lanes, so only two of those can be cabled.
EquipmentPtr brokenOutFor(const Equipment& node, const EquipmentPtr& densest) {
    for (EquipmentPtr leaf = densest;;) {
        if (canBeCabled(node, *leaf)) {
            return leaf;
        }
        const PortMode& mode = leaf->mode();
        const auto wider = modeFor(leaf->hardware().banks.front(), mode.speed, mode.protocol, mode.ports - 1);
        if (!wider || wider->ports >= mode.ports) {
            return densest;
        }
        leaf = leaf->withMode(*wider);
    }
}

} // namespace

std::optional<Fitting> tryFit(const FittingWish& wish) {
    std::vector<PortMode> modes = modesOf(wish);
    if (modes.empty()) { // A plain host takes whatever the switch runs.
        const PortMode offered = Equipment::standard(wish.switches.front())->mode();
        modes.push_back({std::max(1, wish.planes) * wish.homes,
                         wish.speed.known() ? wish.speed : offered.speed, offered.protocol});
    }
    for (PortMode mode : modes) {
        const bool feedsPlanes =
            wish.planes > 0 ? mode.ports == wish.planes * wish.homes : mode.ports % wish.homes == 0;
        if (!feedsPlanes || (mode.ports > 1 && !canSplit(*wish.node)) || wish.speed > mode.speed ||
            !compatible(mode.protocol, wish.protocol)) {
            continue;
        }
        mode.speed = wish.speed.known() ? wish.speed : mode.speed;
        for (const HardwarePtr& model : wish.switches) {
            if (const EquipmentPtr leaf = Equipment::matching(model, mode.speed, mode.protocol)) {
                const EquipmentPtr node = Equipment::make(
                    {.hardware = wish.node, .nic = wish.nic, .mode = mode, .homes = wish.homes});
                return Fitting{node, brokenOutFor(*node, leaf)};
            }
        }
    }
    return std::nullopt;
}

Fitting fit(const FittingWish& wish) {
    if (const auto fitting = tryFit(wish)) {
        return *fitting;
    }
    const Hardware& adapter = wish.nic ? *wish.nic : *wish.node;
    const Hardware& leaf = *wish.switches.front();
    const Text asked =
        Text::join({wish.planes > 0 ? Text::tr(" with planes=%1").with(wish.planes) : Text(),
                    wish.homes > 1 ? Text::tr(" with homes=%1").with(wish.homes) : Text(),
                    wish.speed.known() ? Text::tr(" at %1G").with(wish.speed.value()) : Text()},
                   {});
    const bool splitIsBarred =
        !canSplit(*wish.node) &&
        std::ranges::any_of(modesOf(wish), [](const PortMode& mode) { return mode.ports > 1; });
    throw Error(Text::join(
        {Text::tr("%1 cannot be wired to %2%3.").with(adapter.name, leaf.name, asked),
         modesOf(wish).empty() ? Text()
                               : Text::tr("%1 runs only as %2.").with(adapter.name, describeModes(adapter)),
         leaf.banks.front().modes.empty()
             ? Text()
             : Text::tr("A cage of %1 runs as %2.").with(leaf.name, describeModes(leaf)),
         splitIsBarred
             ? Text::tr("The adapters of %1 share cages, so they cannot be split.").with(wish.node->name)
             : Text(),
         nearestThatWorks(wish)},
        " "));
}

HardwarePtr nicOf(const Hardware& node, const Catalog& catalog) {
    const QString& id = node.banks.front().nic;
    return id.isEmpty() ? nullptr : catalog.get(id, HardwareKind::Nic);
}

} // namespace espalier
