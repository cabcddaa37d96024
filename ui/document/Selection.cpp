#include "document/Selection.h"

namespace espalier {

Selection Selection::within(const Design& design) const {
    Selection kept = *this;
    std::erase_if(kept.devices, [&](DeviceId id) { return !design.devices.contains(id); });
    std::erase_if(kept.links, [&](LinkId id) { return !design.links.contains(id); });
    std::erase_if(kept.groups, [&](GroupId id) { return !design.groups.contains(id); });
    return kept;
}

Selection Selection::toggled(const Selection& other) const {
    const bool present = includes(other);
    Selection result = *this;
    const auto toggle = [present](auto& set, const auto& ids) {
        for (const auto id : ids) {
            if (present) {
                set.erase(id);
            } else {
                set.insert(id);
            }
        }
    };
    toggle(result.devices, other.devices);
    toggle(result.links, other.links);
    toggle(result.groups, other.groups);
    return result;
}

std::vector<DeviceId> Selection::allDevices(const Design& design) const {
    std::vector<DeviceId> all;
    for (const Device& device : design.devices) {
        if (devices.contains(device.id) || groups.contains(device.group)) {
            all.push_back(device.id);
        }
    }
    return all;
}

GroupId Selection::soleUnit(const Design& design) const {
    std::set<GroupId> found = groups;
    for (const DeviceId id : devices) {
        found.insert(design.devices[id].group);
    }
    return found.size() == 1 && design.groups[*found.begin()].isUnit() ? *found.begin() : GroupId();
}

} // namespace espalier
