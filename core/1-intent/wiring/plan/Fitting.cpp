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

const std::vector<PortMode>& modesOf(const FittingRequest& request) {
    return (request.nic ? request.nic : request.node)->banks.front().modes;
}

Text describeModes(const Hardware& hardware) {
    std::vector<Text> modes;
    for (const PortMode& mode : hardware.banks.front().modes) {
        modes.push_back(describe(mode));
    }
    return Text::list(modes, 8);
}

Text nearestThatWorks(const FittingRequest& request) {
    FittingRequest relaxed = request;
    relaxed.planes.reset();
    relaxed.homes = 1;
    relaxed.speed = {};
    const Gbps switchSpeed = Equipment::standard(request.switches.front())->mode().speed;
    for (const Gbps speed : {request.speed, Gbps(), switchSpeed}) {
        relaxed.speed = speed;
        if (const auto fitting = tryFit(relaxed)) {
            const PortMode& mode = fitting->node->mode();
            const QString homes = request.homes > 1 ? " homes=1" : "";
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

/// The leaf in the densest breakout that a known part can cable to the node. A QM9700's cage has four ports
/// of 200G, but a QSFP56 adapter needs four of the cage's eight lanes, so only two ports can be cabled.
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

std::optional<Fitting> tryFit(const FittingRequest& request) {
    std::vector<PortMode> modes = modesOf(request);
    if (modes.empty()) { // A plain host takes whatever the switch runs.
        const PortMode offered = Equipment::standard(request.switches.front())->mode();
        modes.push_back({request.planes.value_or(1) * request.homes,
                         request.speed.known() ? request.speed : offered.speed, offered.protocol});
    }
    for (PortMode mode : modes) {
        const bool feedsPlanes =
            request.planes ? mode.ports == *request.planes * request.homes : mode.ports % request.homes == 0;
        if (!feedsPlanes || (mode.ports > 1 && !canSplit(*request.node)) || request.speed > mode.speed ||
            !compatible(mode.protocol, request.protocol)) {
            continue;
        }
        if (request.speed.known()) {
            mode.speed = request.speed;
        }
        for (const HardwarePtr& model : request.switches) {
            if (const EquipmentPtr leaf = Equipment::matching(model, mode.speed, mode.protocol)) {
                const EquipmentPtr node = Equipment::make(
                    {.hardware = request.node, .nic = request.nic, .mode = mode, .homes = request.homes});
                return Fitting{node, brokenOutFor(*node, leaf)};
            }
        }
    }
    return std::nullopt;
}

Fitting fit(const FittingRequest& request) {
    if (const auto fitting = tryFit(request)) {
        return *fitting;
    }
    const Hardware& adapter = request.nic ? *request.nic : *request.node;
    const Hardware& leaf = *request.switches.front();
    const Text asked =
        Text::join({request.planes ? Text::tr(" with planes=%1").with(*request.planes) : Text(),
                    request.homes > 1 ? Text::tr(" with homes=%1").with(request.homes) : Text(),
                    request.speed.known() ? Text::tr(" at %1G").with(request.speed.value()) : Text()},
                   {});
    const bool splitIsBarred =
        !canSplit(*request.node) &&
        std::ranges::any_of(modesOf(request), [](const PortMode& mode) { return mode.ports > 1; });
    throw Error(Text::join(
        {Text::tr("%1 cannot be wired to %2%3.").with(adapter.name, leaf.name, asked),
         modesOf(request).empty()
             ? Text()
             : Text::tr("%1 runs only as %2.").with(adapter.name, describeModes(adapter)),
         leaf.banks.front().modes.empty()
             ? Text()
             : Text::tr("A cage of %1 runs as %2.").with(leaf.name, describeModes(leaf)),
         splitIsBarred
             ? Text::tr("The adapters of %1 share cages, so they cannot be split.").with(request.node->name)
             : Text(),
         nearestThatWorks(request)},
        " "));
}

HardwarePtr nicOf(const Hardware& node, const Catalog& catalog) {
    const QString& id = node.banks.front().nic;
    return id.isEmpty() ? nullptr : catalog.get(id, HardwareKind::Nic);
}

} // namespace espalier
