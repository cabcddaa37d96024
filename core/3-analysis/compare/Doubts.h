#pragma once

#include "compare/DeviceMatch.h"

#include <set>

namespace espalier {

/// The ends of links that cannot be told for certain. No order may rest on one.
class Doubts {
public:
    /// Another revision of the design has no doubtful names: with `isRevision`, there are none.
    Doubts(const DeviceMatch& match, bool isRevision);

    /// A device that may be one of the plan's under another name, or a port whose name cannot be trusted.
    [[nodiscard]] bool isFoundDoubtful(const LinkEnd& end) const;
    /// Whether a doubtful end that was found may be this device's.
    [[nodiscard]] bool isPlannedDoubtful(DeviceId device) const;

    /// Whether the file would show this link of the plan, if it were there.
    [[nodiscard]] bool wouldBeSeen(const Link& planned) const;

    [[nodiscard]] const std::vector<Text>& notes() const { return m_notes; }

private:
    void doubtStrangers();
    void findWhatNoListCovers();
    void doubtUnknownPorts();
    void doubtPortsThatAllHostsHaveCrossed();

    const DeviceMatch& m_match;
    bool m_isRevision;
    IdVector<DeviceId, char> m_isDoubtful; ///< By found device, for all its ports.
    std::optional<std::set<DeviceId>>
        m_covered; ///< The plan's devices whose links the file shows, unless it is all.
    bool m_hasStrangers = false;
    std::vector<Text> m_notes;
};

} // namespace espalier
