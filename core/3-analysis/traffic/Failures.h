#pragma once

#include "model/FabricIndex.h"

#include <set>

namespace espalier {

/// The devices and links that are out of service. Failures are not part of the design.
struct Failures {
    std::set<DeviceId> devices;
    std::set<LinkId> links;

    [[nodiscard]] bool empty() const { return devices.empty() && links.empty(); }

    bool operator==(const Failures&) const = default;

    /// Whether the link itself has failed, or a device at one of its ends.
    [[nodiscard]] bool stops(DeviceId device, const Attachment& link) const {
        return !empty() &&
               (links.contains(link.link) || devices.contains(device) || devices.contains(link.peer));
    }

    /// Adds "spine07", "su1-leaf3:1/17/2", "C-00012", "rack:A01" or "plane:1". Throws for a name that the
    /// design lacks.
    void add(const Design& design, const QString& name, NetworkId network = {});
    void addRack(const Design& design, RackId rack);
    void addPlane(const Design& design, NetworkId network, Plane plane);
};

/// "spine07, C-00012 and 3 more". Deleted devices and links are left out.
Text describe(const Design& design, const Failures& failures);

} // namespace espalier
