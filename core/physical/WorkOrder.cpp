#include "physical/WorkOrder.h"

#include <QHash>

namespace espalier {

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
        } else if (before->cable != now.cable ||
                   !std::ranges::equal(before->ends, now.ends, [](const auto& was, const auto& is) {
                       return was.end == is.end && was.place == is.place;
                   })) {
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

Text revisionOf(const Design& design, const std::vector<WorkItem>& work) {
    if (design.revisions.empty()) {
        return Text::tr("not issued");
    }
    return work.empty() ? Text(design.revisions.back().name)
                        : Text::tr("%1, changed since").with(design.revisions.back().name);
}

} // namespace espalier
