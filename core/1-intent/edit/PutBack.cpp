#include "edit/PutBack.h"

#include <QSet>

#include <algorithm>
#include <map>
#include <set>

namespace espalier {
namespace {

/// Reverts the cut's changes to one table. False if a later edit has touched one of the changed rows.
template <class Row>
bool revertRows(Table<Row>& table, const Table<Row>& beforeCut, const Table<Row>& afterCut) {
    for (const auto& [before, after] : afterCut.changesSince(beforeCut)) {
        const auto id = before != nullptr ? before->id : after->id;
        const Row* now = table.find(id);
        const bool isStillGone = after == nullptr && now == nullptr;
        const bool isUnchanged = after != nullptr && now != nullptr && *now == *after;
        if (!isStillGone && !isUnchanged) {
            return false;
        }
        table.remove(id);
        if (before != nullptr) {
            table.insert(*before);
        }
    }
    return true;
}

/// The rows of `now` that `earlier` lacks.
template <class Row>
std::vector<const Row*> rowsAdded(const Table<Row>& now, const Table<Row>& earlier) {
    std::vector<const Row*> rows;
    for (const auto& [before, after] : now.changesSince(earlier)) {
        if (before == nullptr) {
            rows.push_back(after);
        }
    }
    return rows;
}

// Only edits made since the cut can be in the way. A clash that existed before the cut is restored too.

bool racksAreFree(const Design& restored, const Design& later, const Design& afterCut) {
    const auto returning = rowsAdded(restored.racks, later.racks);
    for (const auto& [before, after] : later.racks.changesSince(afterCut.racks)) {
        if (after == nullptr) {
            continue;
        }
        const bool hasNewName = before == nullptr || before->name != after->name;
        const bool hasNewSpot = after->spot && (before == nullptr || before->spot != after->spot);
        for (const Rack* rack : returning) {
            if ((hasNewName && rack->name == after->name) || (hasNewSpot && rack->spot == after->spot)) {
                return false;
            }
        }
    }
    return true;
}

bool shareRackUnits(const Device& one, const Device& other) {
    if (one.rack != other.rack || one.rackU == 0 || other.rackU == 0) {
        return false;
    }
    return other.rackU < one.rackU + one.hardware().heightU() &&
           one.rackU < other.rackU + other.hardware().heightU();
}

bool namesAndUnitsAreFree(const Design& restored, const Design& later, const Design& afterCut) {
    QSet<QString> returningNames;
    std::map<RackId, std::vector<const Device*>> returningByRack;
    for (const Device* device : rowsAdded(restored.devices, later.devices)) {
        returningNames.insert(device->name);
        returningByRack[device->rack].push_back(device);
    }
    for (const auto& [before, after] : later.devices.changesSince(afterCut.devices)) {
        if (after == nullptr) {
            continue;
        }
        const bool hasNewName = before == nullptr || before->name != after->name;
        if (hasNewName && returningNames.contains(after->name)) {
            return false;
        }
        for (const Device* device : returningByRack[after->rack]) {
            const bool sharedBefore = before != nullptr && shareRackUnits(*device, *before);
            if (shareRackUnits(*device, *after) && !sharedBefore) {
                return false;
            }
        }
    }
    return true;
}

bool referencesHold(const Design& design) {
    const auto isHoused = [&](const Device& device) {
        return design.groups.contains(device.group) &&
               (!device.rack.valid() || design.racks.contains(device.rack)) &&
               (!device.uplinkGroup.valid() || design.groups.contains(device.uplinkGroup));
    };
    const auto hasBothEnds = [&](const Link& link) {
        return design.devices.contains(link.a.device) && design.devices.contains(link.b.device);
    };
    return std::ranges::all_of(design.devices, isHoused) && std::ranges::all_of(design.links, hasBothEnds) &&
           std::ranges::all_of(design.racks, [&](const Rack& rack) {
               return !rack.group.valid() || design.groups.contains(rack.group);
           });
}

bool hasPort(const Design& design, const LinkEnd& end) {
    return design.devices[end.device].equipment->indexOf(end.port) >= 0;
}

bool portsAreFree(const Design& restored, const Design& later, const Cut& cut) {
    std::set<LinkEnd> newlyTaken;
    for (const auto& [before, after] : later.links.changesSince(cut.after.links)) {
        for (const Side side : {Side::A, Side::B}) {
            if (after != nullptr && (before == nullptr || endOf(*before, side) != endOf(*after, side))) {
                newlyTaken.insert(endOf(*after, side));
            }
        }
    }
    for (const Link* link : rowsAdded(restored.links, later.links)) {
        for (const LinkEnd& end : {link->a, link->b}) {
            // A device that has become another model may have lost the port.
            if (hasPort(cut.before, end) && (!hasPort(restored, end) || newlyTaken.contains(end))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

std::optional<Design> putBack(Design design, const Cut& cut) {
    const Design later = design;
    const bool reverted = revertRows(design.devices, cut.before.devices, cut.after.devices) &&
                          revertRows(design.links, cut.before.links, cut.after.links) &&
                          revertRows(design.cableChoices, cut.before.cableChoices, cut.after.cableChoices) &&
                          revertRows(design.groups, cut.before.groups, cut.after.groups) &&
                          revertRows(design.racks, cut.before.racks, cut.after.racks);
    if (reverted && referencesHold(design) && racksAreFree(design, later, cut.after) &&
        namesAndUnitsAreFree(design, later, cut.after) && portsAreFree(design, later, cut)) {
        return design;
    }
    return std::nullopt;
}

} // namespace espalier
