#pragma once

#include "compare/DeviceMatch.h"

#include <set>

namespace espalier {

/// The link ends that cannot be identified for certain. No instruction to the crew may rely on such an end.
class Doubts {
public:
    /// Another revision of the design has no doubtful names: with `isRevision`, there are none.
    Doubts(const DeviceMatch& match, bool isRevision);

    /// Whether the end is on a device that may be a planned one under another name, or on a port whose name
    /// cannot be trusted.
    [[nodiscard]] bool isFoundDoubtful(const LinkEnd& end) const;
    /// Whether a doubtful end that was found may be this device's.
    [[nodiscard]] bool isPlannedDoubtful(DeviceId device) const;

    /// Whether the file would show this link of the plan, if it were there.
    [[nodiscard]] bool wouldBeSeen(const Link& planned) const;

    [[nodiscard]] const std::vector<Text>& notes() const { return m_notes; }

private:
    void doubtUnmatchedDevices();
    void findCoveredDevices();
    void findWhetherOnlyHostLinksAreListed();
    void doubtUnknownPorts();
    void doubtPortsThatAllHostsHaveCrossed();

    const DeviceMatch& m_match;
    bool m_isRevision;
    IdVector<DeviceId, char> m_isDoubtful; ///< By found device, for all its ports.
    /// The planned devices whose links the file shows; nothing if it shows all.
    std::optional<std::set<DeviceId>> m_covered;
    bool m_listsOnlyHostLinks = false;
    bool m_hasDoubtfulUnmatched = false;
    std::vector<Text> m_notes;
};

} // namespace espalier
