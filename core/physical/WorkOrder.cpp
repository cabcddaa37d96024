#include "physical/WorkOrder.h"

#include <QHash>

namespace espalier {
namespace {

/// A device may be renamed without any work on its cables, but a port has another name only if it is another.
bool isAsIssued(const Design& design, const IssuedLink::End& was, const IssuedLink::End& is) {
    return was.end == is.end && was.place == is.place && was.name.endsWith(' ' + design.portName(is.end));
}

} // namespace

IssuedLink asIssued(const Design& design, const Link& link, const Cable& cable) {
    const auto endOf = [&](const LinkEnd& end) {
        const Device& device = design.devices[end.device];
        // Not words::place(), which is in the user's language.
        return IssuedLink::End{end, device.name + ' ' + design.portName(end),
                               design.rackName(device) +
                                   (device.rackU > 0 ? " U" + QString::number(device.rackU) : QString())};
    };
    return {design.labelOf(link), {endOf(link.a), endOf(link.b)}, shortTextOf(cable)};
}

std::vector<WorkItem> workOrderOf(const Design& design, const Cables& cables) {
    using enum LinkChange::Action;
    if (!design.issued) {
        return {};
    }
    QHash<QString, const IssuedLink*> left;
    for (const IssuedLink& link : *design.issued) {
        left[link.label] = &link;
    }
    std::vector<WorkItem> work;
    for (const Link& link : design.links) {
        const IssuedLink now = asIssued(design, link, cables[link.id]);
        const IssuedLink* before = left.take(now.label);
        if (before == nullptr) {
            work.push_back({Add, nullptr, link.id});
        } else if (before->cable != now.cable || !isAsIssued(design, before->ends[0], now.ends[0]) ||
                   !isAsIssued(design, before->ends[1], now.ends[1])) {
            work.push_back({Move, before, link.id});
        }
    }
    for (const IssuedLink& link : *design.issued) {
        if (left.contains(link.label)) {
            work.push_back({Remove, &link, {}});
        }
    }
    std::ranges::stable_sort(
        work, {}, [](const WorkItem& item) { return std::pair(item.action != Remove, item.action); });
    return work;
}

int countLockedLinksLaidAgain(const Design& before, const Design& after) {
    if (std::ranges::none_of(after.links, &Link::locked)) {
        return 0;
    }
    const Cables earlier = cablesOf(before);
    const Cables later = cablesOf(after);
    const auto placeOf = [](const Design& design, const LinkEnd& end) {
        const Device& device = design.devices[end.device];
        return std::pair(device.rack, device.rackU);
    };
    return static_cast<int>(std::ranges::count_if(after.links, [&](const Link& link) {
        const Link* was = before.links.find(link.id);
        if (!link.locked || was == nullptr || !was->locked) {
            return false;
        }
        return earlier[link.id].medium != later[link.id].medium ||
               earlier[link.id].length != later[link.id].length ||
               placeOf(before, link.a) != placeOf(after, link.a) ||
               placeOf(before, link.b) != placeOf(after, link.b);
    }));
}

Text describeLaidAgain(int links) {
    return Text::count(links, Text::tr("%1 locked link keeps its ports, but needs another cable or route."),
                       Text::tr("%1 locked links keep their ports, but need another cable or route."));
}

Text revisionOf(const Design& design, const std::vector<WorkItem>& work) {
    if (design.revisions.empty()) {
        return Text::tr("not issued");
    }
    return work.empty() ? Text(design.revisions.back().name)
                        : Text::tr("%1, changed since").with(design.revisions.back().name);
}

} // namespace espalier
