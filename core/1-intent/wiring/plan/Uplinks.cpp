#include "wiring/plan/Uplinks.h"

#include "base/Numbers.h"
#include "model/Words.h"

namespace espalier {

int uplinksUnderStatedSpines(FabricNeeds needs, int mostOnLeaf) {
    const int wanted = needs.uplinks;
    const int spines = needs.spec.spine.count.value_or(1);
    const bool insists = std::exchange(needs.spec.insist, false);
    const int enough = divideUp(wanted, spines) * spines;
    const int fewest = needs.spec.leaf.ratio || insists ? enough : spines;
    for (needs.uplinks = enough; needs.uplinks >= fewest; needs.uplinks -= spines) {
        if (needs.uplinks <= mostOnLeaf && planFabric(needs)) {
            return needs.uplinks;
        }
    }
    return wanted;
}

Error leafOverflows(const SwitchPorts& ports, PortSplit split, int peerPorts, int portsPerNode) {
    const int others = split.up + peerPorts;
    const int room = std::max(0, ports.mostDown(others));
    QStringList nearest;
    if (room >= portsPerNode) {
        nearest << "su_nodes=" + QString::number(room / portsPerNode);
    }
    if (const int most = ports.mostUp(split.down) - peerPorts; most > 0 && split.up > 0) {
        nearest << "uplinks=" + QString::number(most);
    } else if (const int peers = ports.mostUp(split.down) - split.up; peers > 0) {
        nearest << "peer_links=" + QString::number(peers);
    }
    Text advice = Text::tr("Try %1.").with(Text::tr("a switch with more ports"));
    if (nearest.size() == 1) {
        advice = Text::tr("The nearest that works is %1.").with(nearest.front());
    } else if (nearest.size() == 2) {
        advice = Text::tr("The nearest that works is %1; or try %2.").with(nearest.front(), nearest.back());
    }
    return Error(
        Text::tr("A leaf needs %1 down ports of %2. Beside %3 of %4 to other switches, %5 has %6. %7")
            .with(split.down, describe(ports.downSpeed()), words::links(others), describe(ports.upSpeed()),
                  ports.model().title(), room, advice));
}

void requireStatedRatio(const FabricSpec& spec, const SwitchPorts& ports, PortSplit split) {
    if (spec.leaf.ratio && ports.ratioOf(split) > *spec.leaf.ratio + tolerance) {
        throw Error(Text::tr("%1 × %2 down and %3 × %4 up are %5, which is past the stated %6. The nearest "
                             "that works is %7.")
                        .with(split.down, describe(ports.downSpeed()), split.up, describe(ports.upSpeed()),
                              words::ratio(ports.ratioOf(split)), words::ratio(*spec.leaf.ratio),
                              QString("oversubscription=auto")));
    }
}

} // namespace espalier
