#pragma once

#include "model/Design.h"

#include <set>

namespace espalier {

struct Selection {
    std::set<DeviceId> devices;
    std::set<LinkId> links;
    std::set<GroupId> groups;
    std::map<DeviceId, Gpu> gpus; ///< Which GPU of a selected node is meant, where it is not the first.

    static Selection ofDevices(const std::vector<DeviceId>& ids) {
        return {.devices = {ids.begin(), ids.end()}};
    }

    static Selection ofLinks(const std::vector<LinkId>& ids) { return {.links = {ids.begin(), ids.end()}}; }

    [[nodiscard]] bool empty() const { return devices.empty() && links.empty() && groups.empty(); }

    bool operator==(const Selection&) const = default;

    [[nodiscard]] bool includes(const Selection& other) const {
        return std::ranges::includes(devices, other.devices) && std::ranges::includes(links, other.links) &&
               std::ranges::includes(groups, other.groups);
    }

    /// The selection without the ids that the design lacks.
    [[nodiscard]] Selection within(const Design& design) const;
    /// With `other` added, or taken away if it is all there already.
    [[nodiscard]] Selection toggled(const Selection& other) const;
    /// The devices, and those of the groups.
    [[nodiscard]] std::vector<DeviceId> allDevices(const Design& design) const;
    /// The one SU that is selected, or that the selected devices are in; else invalid.
    [[nodiscard]] GroupId soleUnit(const Design& design) const;
};

} // namespace espalier
