#pragma once

#include "model/FabricIndex.h"

namespace espalier {

/// Plugs and unplugs the links of a design, and knows which ports are taken meanwhile.
/// No device may be added while it lives.
class Patchboard {
public:
    explicit Patchboard(Design& design);

    [[nodiscard]] const Design& design() const { return m_design; }

    /// Those with an end on the device.
    [[nodiscard]] std::vector<LinkId> linksOf(DeviceId device) const { return m_links[device]; }

    [[nodiscard]] bool isTaken(DeviceId device, int portIndex) const {
        return m_plugs[m_firstPort[device] + portIndex] > 0;
    }

    /// How many of the switch's fabric ports hold links that go this way. A manager's count as level.
    [[nodiscard]] int plugged(DeviceId device, Direction direction) const {
        return m_plugged[device].at(static_cast<std::size_t>(direction));
    }

    /// A fabric port among those set aside for the direction if one is free, else any; else unassigned.
    [[nodiscard]] Port freePort(DeviceId device, Direction direction) const;
    /// As freePort(), but unassigned too when the direction's budget is used up.
    [[nodiscard]] Port portInBudget(DeviceId device, Direction direction) const;
    [[nodiscard]] Port freePort(DeviceId device, Purpose purpose) const;

    /// The link gets its network's next label. Throws past the limit on links.
    LinkId connect(NetworkId network, LinkEnd lower, LinkEnd upper);
    /// Side b goes to `end`, and auto-wire owns the link from now on.
    void moveUpperEnd(LinkId link, LinkEnd end);

    void unplugUpperEnd(LinkId link) { moveUpperEnd(link, {m_design.links[link].b.device, {}}); }

    void remove(LinkId link);

private:
    void count(const Link& link, int change);

    Design& m_design;
    IdVector<DeviceId, int> m_firstPort;
    std::vector<std::int16_t> m_plugs;
    std::string m_taken; ///< Whether each has any, as bytes, which are searched many at a time.
    IdVector<DeviceId, std::array<int, 3>> m_plugged;
    IdVector<DeviceId, std::vector<LinkId>> m_links;
};

} // namespace espalier
