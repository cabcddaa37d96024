#include "appraisal/PhaseSummary.h"

#include "base/Numbers.h"
#include "edit/PhaseEdits.h"
#include "edit/Restate.h"
#include "model/BuildPhases.h"
#include "model/Words.h"
#include "physical/Prices.h"
#include "rules/Rules.h"

#include <cmath>

namespace espalier {
namespace {

std::optional<HeldForGrowth::Surplus> surplusOf(Design built, const Bill& bill) {
    built.whole = nullptr;
    Bill lean;
    try {
        const Design alone = sizedAfresh(std::move(built));
        lean = billOf(alone, cablesOf(alone));
    } catch (const Error&) {
        return std::nullopt;
    }
    HeldForGrowth::Surplus surplus{.power = Watts(bill.networkPower.value() - lean.networkPower.value())};
    std::map<QString, int> unpriced;
    double price = 0;
    int ofUnknownPower = 0;
    const auto count = [&](const Bill& counted, int sign) {
        for (const BillLine& line : counted.lines) {
            if (line.spare || (line.category != Category::Switch && line.category != Category::Transceiver)) {
                continue;
            }
            const int quantity = sign * line.quantity;
            if (line.category == Category::Switch) {
                surplus.switches += quantity;
            } else {
                surplus.transceivers += quantity;
            }
            if (!line.unitPower.known()) {
                ofUnknownPower += quantity;
            }
            if (line.unitPrice) {
                price += quantity * *line.unitPrice;
            } else {
                unpriced[line.part] += quantity;
            }
        }
    };
    count(bill, 1);
    count(lean, -1);
    surplus.isPowerPartial = ofUnknownPower != 0;
    if (bill.cost > 0 && std::ranges::all_of(unpriced, [](const auto& entry) { return entry.second == 0; })) {
        surplus.price = price;
    }
    return surplus;
}

HeldForGrowth heldIn(const PhaseSummary& phase, const Cables& cables, const Bill& bill, const Cables& ofWhole,
                     const Summary& whole) {
    const Design& built = phase.built;
    HeldForGrowth held{.racks = whole.racks - phase.summary.racks, .surplus = surplusOf(built, bill)};
    for (const Link& link : built.whole->links) {
        for (const LinkEnd& end : {link.a, link.b}) {
            const Device* device = built.devices.find(end.device);
            if (device != nullptr && device->isSwitch() && !built.links.contains(link.id)) {
                ++held.ports;
            }
        }
    }
    for (int at = 0; at < countOf(cables.structure.trunks); ++at) {
        if (const Trunk& trunk = cables.structure.trunks[at]; trunk.isBuilt()) {
            held.connectors += ofWhole.structure.trunks[at].used - trunk.used;
        }
    }
    return held;
}

Text describeSurplus(const std::optional<HeldForGrowth::Surplus>& surplus) {
    if (!surplus) {
        return Text::tr("What that costs now could not be worked out.");
    }
    if (surplus->switches <= 0 && surplus->transceivers <= 0) {
        return Text::tr("That takes no more switches or optics now than building this much alone.");
    }
    const Text more = Text::join(
        {surplus->switches > 0 ? words::switches(surplus->switches) : Text(),
         surplus->transceivers > 0 ? Text::tr("%1 transceivers").with(surplus->transceivers) : Text(),
         surplus->power.known() && !surplus->isPowerPartial ? describe(surplus->power) : Text()},
        ", ");
    return Text::join(
        {Text::tr("Holding them takes %1 more today than a cluster of this size alone.").with(more),
         surplus->price ? Text::tr("Those switches and transceivers cost %1, without their cables.")
                              .with(money(*surplus->price))
                        : Text()},
        " ");
}

} // namespace

std::vector<PhaseSummary> summarizePhases(const Design& design, const TrafficRequest& traffic,
                                          const Cancellation& cancellation) {
    const Cables ofWhole = cablesOf(design);
    const Summary whole = summarize(FabricIndex(design));
    std::vector<PhaseSummary> phases;
    Bill earlier;
    int earlierLinks = 0;
    for (const PhaseNumber number : phasesOf(design)) {
        cancellation.throwIfRequested();
        PhaseSummary& phase = phases.emplace_back(PhaseSummary{number, asBuiltAfter(design, number)});
        const FabricIndex index(phase.built);
        const Cables cables = cablesOf(phase.built);
        const Bill bill = billOf(phase.built, cables);
        phase.summary = summarize(index);
        phase.power = phase.summary.power + bill.opticsPower;
        phase.addedLinks = phase.built.links.size() - earlierLinks;
        phase.order = billAddedSince(earlier, bill, design);
        earlierLinks = phase.built.links.size();
        earlier = bill;
        phase.findings = check(index, cancellation);
        phase.loads = tryLoads(index, traffic, cancellation);
        if (phase.built.whole) {
            phase.held = heldIn(phase, cables, bill, ofWhole, whole);
        }
    }
    return phases;
}

std::vector<Text> phaseHeadings() {
    return {Text::tr("Phase"),     Text::tr("GPUs"),      Text::tr("Racks"),
            Text::tr("Switches"),  Text::tr("Power"),     Text::tr("Throughput"),
            Text::tr("New links"), Text::tr("Its order"), Text::tr("Checks")};
}

QStringList cellsOf(const PhaseSummary& phase) {
    int switches = 0;
    for (const NetworkSummary& counts : phase.summary.networks) {
        switches += counts.switches();
    }
    Text cost = Text::tr("no prices");
    if (phase.order.cost > 0) {
        cost = std::round(phase.order.cost);
        if (phase.order.withoutPrice > 0) {
            cost = Text::tr("%1 or more").with(cost);
        }
    }
    return stringsOf({phase.number.value(), phase.summary.gpus, phase.summary.racks, switches,
                      describePowerAsKnown(phase.summary, phase.power),
                      phase.loads.offered.known() ? percent(phase.loads.throughput) : Text::tr("unknown"),
                      phase.addedLinks, cost, briefTally(phase.findings)});
}

Text describeHeld(const PhaseSummary& phase) {
    if (!phase.built.whole) {
        return {};
    }
    const HeldForGrowth& held = phase.held;
    const Text things =
        Text::join({Text::tr("places for %1").with(words::racks(held.racks)),
                    Text::tr("%1 switch ports").with(held.ports),
                    held.connectors > 0 ? Text::tr("%1 connectors of trunks").with(held.connectors) : Text()},
                   ", ");
    return Text::tr("Phase %1 holds for later: %2. So growth moves no cable. %3")
        .with(phase.number.value(), things, describeSurplus(held.surplus));
}

} // namespace espalier
