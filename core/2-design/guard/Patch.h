#pragma once

#include "model/Design.h"

namespace espalier {

/// A small edit, stored as the rows that it changes, so that several edits of one design can be combined.
class Patch {
public:
    /// Nothing for an edit that adds or removes devices or racks, or changes groups, networks or settings.
    static std::optional<Patch> between(const Design& before, const Design& after);

    /// Added links get the design's next ids and labels.
    void applyTo(Design& design) const;

    /// The changed devices, and the devices at the ends of changed links.
    [[nodiscard]] const std::vector<DeviceId>& devices() const { return m_touchedDevices; }

    /// The changed racks, and the racks that a device moves in, into or out of.
    [[nodiscard]] const std::vector<RackId>& racks() const { return m_touchedRacks; }

private:
    bool takeDevicesAndRacks(const Design& before, const Design& after);
    void takeLinks(const Design& before, const Design& after);

    std::vector<Device> m_changedDevices;
    std::vector<Rack> m_changedRacks;
    std::vector<Link> m_addedLinks;
    std::vector<Link> m_changedLinks;
    std::vector<LinkId> m_removedLinks;
    std::vector<DeviceId> m_touchedDevices;
    std::vector<RackId> m_touchedRacks;
};

} // namespace espalier
