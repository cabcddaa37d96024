#include "compare/Comparison.h"
#include "model/Words.h"

// A comparison's differences, in words for the crew.
namespace espalier {
namespace {

Text located(const Design& design, const LinkEnd& end) {
    const Text place = words::place(design, design.devices[end.device]);
    return place.empty() ? words::end(design, end) : Text::tr("%1 (%2)").with(words::end(design, end), place);
}

} // namespace

Text Comparison::describeFound(const LinkEnd& end) const {
    const int port =
        m_match.plannedPort(end.device, other().devices[end.device].equipment->indexOf(end.port));
    if (port < 0) {
        return located(other(), end);
    }
    const Device& planned = plan().devices[m_match.plannedOf(end.device)];
    return located(plan(), {planned.id, planned.equipment->ports()[port].id});
}

Text Comparison::describeUnverified(const Difference& difference) const {
    Text planned;
    if (!difference.planned.empty()) {
        const Link& link = plan().links[difference.planned.front()];
        planned = Text::tr("Planned: %1 to %2.").with(located(plan(), link.a), located(plan(), link.b));
    }
    if (difference.found.empty()) {
        return Text::join({planned, difference.isSuspect
                                        ? Text::tr("Neither end can be told among what was found.")
                                        : Text::tr("The file does not cover this link.")},
                          " ");
    }
    const auto asFound = [this](const LinkEnd& end) {
        const PortInfo* port = other().portAt(end);
        return Text::join({other().devices[end.device].name,
                           port == nullptr || port->alias.isEmpty() ? other().portName(end) : port->alias},
                          " ");
    };
    const Link& link = other().links[difference.found.front()];
    const Text found = Text::tr("Found: %1 to %2.").with(asFound(link.a), asFound(link.b));
    const Text verdict =
        difference.isSuspect
            ? Text::tr("It does not seem to fit the plan, but an end is not known for certain.")
            : Text::tr("One end is right, and the other is not known for certain.");
    return Text::join({planned, found, verdict}, " ");
}

Text Comparison::instructionFor(const Difference& difference) const {
    const auto planned = [&](int at) { return plan().links[difference.planned[at]]; };
    const auto found = [&](int at) { return other().links[difference.found[at]]; };
    const auto wrongEnd = [&](int at) {
        return describeFound(endOf(found(at), otherSide(difference.rightEnds[at].second)));
    };
    const auto rightEnd = [&](int at) {
        return located(plan(), endOf(planned(at), difference.rightEnds[at].first));
    };
    switch (difference.kind) {
    case Difference::Kind::Swapped:
        return Text::tr("Swap the two cables at %1 and %2. They come from %3 and %4.")
            .with(wrongEnd(0), wrongEnd(1), rightEnd(0), rightEnd(1));
    case Difference::Kind::Moved:
        return (difference.isTargetTaken ? Text::tr("Move the cable at %1 to %2, after unplugging the wrong "
                                                    "one there. It comes from %3.")
                                         : Text::tr("Move the cable at %1 to %2. It comes from %3."))
            .with(wrongEnd(0),
                  located(plan(), endOf(planned(0), otherSide(difference.rightEnds.front().first))),
                  rightEnd(0));
    case Difference::Kind::Missing:
        return Text::tr("Connect %1 to %2, or find why the link is down.")
            .with(located(plan(), planned(0).a), located(plan(), planned(0).b));
    case Difference::Kind::Extra:
        return Text::tr("Remove the cable from %1 to %2.")
            .with(describeFound(found(0).a), describeFound(found(0).b));
    case Difference::Kind::Unverified:
        return describeUnverified(difference);
    case Difference::Kind::Slower:
        break;
    }
    return Text::tr("Reseat or replace the cable from %1 to %2: it runs at %3, not %4.")
        .with(located(plan(), planned(0).a), located(plan(), planned(0).b),
              describe(other().speedOf(found(0))), describe(plan().speedOf(planned(0))));
}

} // namespace espalier
