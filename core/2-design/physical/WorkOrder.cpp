#include "physical/WorkOrder.h"

#include "base/Cancellation.h"
#include "physical/Segments.h"
#include "physical/WorkStages.h"

#include <QHash>
#include <QSet>

namespace espalier {
namespace {

/// Not words::place(), which is in the user's language.
QString issuedPlaceOf(const Design& design, const Device& device) {
    return design.rackName(device) + (device.rackU > 0 ? " U" + QString::number(device.rackU) : QString());
}

std::optional<FloorSpot> spotOfRackOf(const Design& design, const Device& device) {
    return device.rack.valid() ? design.racks[device.rack].spot : std::nullopt;
}

/// Whether a rack at an end of the link stands elsewhere now. A link within one rack goes along with it.
bool mustFollowARack(const Design& design, const IssuedLink& was, const Link& is) {
    const Device& lower = design.devices[is.a.device];
    const Device& upper = design.devices[is.b.device];
    const auto hasMoved = [&](const IssuedLink::End& end, const Device& device) {
        const std::optional<FloorSpot> spot = spotOfRackOf(design, device);
        return end.spot && spot && end.spot != spot;
    };
    return lower.rack != upper.rack &&
           (hasMoved(was.ends.front(), lower) || hasMoved(was.ends.back(), upper));
}

/// Whether a link end needs no work. Renaming a device needs none, but a port with a new name is a different
/// port.
bool isAsIssued(const Design& design, const IssuedLink::End& was, const LinkEnd& is) {
    const Device& device = design.devices[is.device];
    return was.end == is && was.place == issuedPlaceOf(design, device) &&
           (was.model.isEmpty() || was.model == device.hardware().name) &&
           was.name.endsWith(' ' + design.portName(is));
}

bool hasIssuedParts(const Cables& cables, LinkId link, const IssuedLink& issued) {
    const Cable& main = cables.mainOf(link);
    if (issued.way != wayOf(cables, link)) {
        return false;
    }
    if (!issued.knowsParts()) {
        return main.origin == Cable::Origin::Kept || issued.cable == shortTextOf(*main.part) ||
               issued.cable.isEmpty();
    }
    const auto isInstalled = [](const Cable* cable, const IssuedCable& was) {
        if (cable == nullptr) {
            return was.part.isEmpty();
        }
        return cable->installed != nullptr && cable->installed->name == was.name;
    };
    return isInstalled(&main, issued.cables.front()) &&
           isInstalled(cables.secondOf(link), issued.cables.back()) &&
           cables.moduleNumberAt(link, Side::A) == issued.ends.front().module &&
           cables.moduleNumberAt(link, Side::B) == issued.ends.back().module;
}

/// Marks the lines whose cable also carries an untouched link (a splitter, or a fiber of two links), so that
/// the crew does not pull that cable out.
void noteSharedCables(WorkOrder& work, const std::vector<const IssuedLink*>& untouched) {
    QHash<QString, QString> carried;
    for (const IssuedLink* link : untouched) {
        if (link->knowsParts()) {
            carried[link->cables.front().name] = link->label;
        }
    }
    for (WorkLine& line : work.lines) {
        if (line.before) {
            line.leaves = carried.value(line.before->cables.front().name);
        }
        if (line.after) {
            line.joins = carried.value(line.reuses.isEmpty() ? line.after->cables.front().name : line.reuses);
        }
    }
}

} // namespace

WorkOrder additionsOf(const Design& design, const Cables& cables, const Bundles& bundles,
                      const std::vector<const Link*>& links) {
    WorkOrder work{.stages = {WorkStage()}};
    for (const Link* link : links) {
        work.lines.push_back({.after = asIssued(design, cables, bundles, *link), .plugStage = 1});
    }
    return work;
}

IssuedLink asIssued(const Design& design, const Cables& cables, const Bundles& bundles, const Link& link) {
    const auto issuedEnd = [&](Side side) {
        const LinkEnd& end = endOf(link, side);
        const Device& device = design.devices[end.device];
        return IssuedLink::End{end,
                               device.name + ' ' + design.portName(end),
                               issuedPlaceOf(design, device),
                               cables.moduleNumberAt(link.id, side),
                               device.hardware().name,
                               spotOfRackOf(design, device)};
    };
    const auto issuedCable = [&](const Cable* cable) {
        return cable == nullptr ? IssuedCable()
                                : IssuedCable{nameOf(design, *cable), cable->part->base, cable->part->length};
    };
    const CablePart& part = cables.partOf(link.id);
    return {.label = design.labelOf(link),
            .ends = {issuedEnd(Side::A), issuedEnd(Side::B)},
            .cable = typeTextOf(cables, link.id),
            .cables = {issuedCable(&cables.mainOf(link.id)), issuedCable(cables.secondOf(link.id))},
            .medium = part.medium != nullptr ? part.medium->id : QString(),
            .bundle = bundles.numbers[link.id],
            .network = link.network,
            .speed = design.speedOf(link),
            .way = wayOf(cables, link.id)};
}

std::vector<WorkItem> workOrderOf(const Design& design, const Cables& cables) {
    using enum LinkChange::Action;
    if (!design.issued) {
        return {};
    }
    QHash<QString, const IssuedLink*> unmatched;
    for (const IssuedLink& link : *design.issued) {
        unmatched[link.label] = &link;
    }
    std::vector<WorkItem> work;
    for (const Link& link : design.links) {
        const IssuedLink* before = unmatched.take(design.labelOf(link));
        if (before == nullptr) {
            work.push_back({Add, nullptr, link.id});
        } else if (!isAsIssued(design, before->ends.front(), link.a) ||
                   !isAsIssued(design, before->ends.back(), link.b) ||
                   mustFollowARack(design, *before, link) || !hasIssuedParts(cables, link.id, *before)) {
            work.push_back({Move, before, link.id});
        }
    }
    for (const IssuedLink& link : *design.issued) {
        if (unmatched.contains(link.label)) {
            work.push_back({Remove, &link, {}});
        }
    }
    // Removals come first, then moves, then additions.
    std::ranges::stable_sort(work, {}, [](const WorkItem& item) {
        if (item.action == Remove) {
            return 0;
        }
        return item.action == Move ? 1 : 2;
    });
    return work;
}

WorkOrder stagedWorkOf(const Design& design, const Cables& cables, const Bundles& bundles) {
    WorkOrder work;
    QSet<const IssuedLink*> touched;
    for (const WorkItem& item : workOrderOf(design, cables)) {
        Cancellation::current().throwIfRequested();
        WorkLine& line = work.lines.emplace_back();
        if (item.before != nullptr) {
            line.before = *item.before;
            touched.insert(item.before);
        }
        if (item.now.valid()) {
            line.after = asIssued(design, cables, bundles, design.links[item.now]);
            const Cable& cable = cables.mainOf(item.now);
            const bool reusesAnotherLinksCable =
                cable.installed != nullptr &&
                (line.before ? cable.installed->name != line.before->cables.front().name
                             : cable.origin == Cable::Origin::Reused || cables[item.now].issued != nullptr);
            line.reuses = reusesAnotherLinksCable ? cable.installed->name : QString();
        }
    }
    if (work.lines.empty()) {
        return work;
    }
    std::vector<const IssuedLink*> untouched;
    for (const IssuedLink& link : *design.issued) {
        if (!touched.contains(&link)) {
            untouched.push_back(&link);
        }
    }
    noteSharedCables(work, untouched);
    planStages(work, untouched, design);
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
        return earlier.partOf(link.id).number != later.partOf(link.id).number ||
               placeOf(before, link.a) != placeOf(after, link.a) ||
               placeOf(before, link.b) != placeOf(after, link.b);
    }));
}

Text describeLaidAgain(int links) {
    return Text::count(links, Text::tr("%1 locked link keeps its ports, but needs another cable or route."),
                       Text::tr("%1 locked links keep their ports, but need another cable or route."));
}

Text revisionOf(const Design& design, bool hasChanged) {
    if (design.revisions.empty()) {
        return Text::tr("not issued");
    }
    const QString& name = design.revisions.back().name;
    return hasChanged ? Text::tr("%1, changed since").with(name) : Text(name);
}

const RevisionRecord& recordOf(const Revision& revision) {
    if (!revision.record) {
        throw Error(Text::tr("The file has no record of what revision %1 asked for.").with(revision.name));
    }
    return *revision.record;
}

const Revision& revisionNamed(const Design& design, const QString& name) {
    QStringList names;
    for (const Revision& revision : design.revisions) {
        if (revision.name == name) {
            return revision;
        }
        names << revision.name;
    }
    if (names.isEmpty()) {
        throw Error(Text::tr("No revision has been issued."));
    }
    throw unknownName(Text::tr("revision"), name, names);
}

} // namespace espalier
