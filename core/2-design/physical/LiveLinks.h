#pragma once

#include "model/Design.h"

#include <algorithm>
#include <set>
#include <vector>

namespace espalier {

/// The links that are up while a work order is carried out, and the bandwidth and the connections that they
/// give. A `line` is an index into the order's lines.
class LiveLinks {
public:
    /// Starts with the links as they are before the work. `untouched` are the issued links that are in no
    /// line.
    LiveLinks(const std::vector<WorkLine>& lines, const std::vector<const IssuedLink*>& untouched,
              const Design& design);

    /// Takes down the line's old link.
    void unplug(int line) { setLive(m_oldWire[line], false); }

    /// Brings up the line's new link.
    void plug(int line) { setLive(m_newWire[line], true); }

    /// The id of the device at the upper end of the line's old link.
    [[nodiscard]] int upperDeviceBefore(int line) const { return m_wires[m_oldWire[line]].upper; }

    /// Marks the live links between switches that keep the hosts connected: a spanning forest, without the
    /// branches that lead to no host. If leaves A and B are both linked to spines 1 and 2, and all four links
    /// are to move, the links to spine 2 are marked, and those to spine 1 can be unplugged.
    [[nodiscard]] std::vector<bool> neededWires() const;
    /// Whether unplugging `lines` takes none of the neededWires(), and leaves each of their hosts and
    /// switches some bandwidth, and at least `minScale` of what it is to keep.
    [[nodiscard]] bool canSpare(const std::vector<int>& lines, const std::vector<bool>& isNeeded,
                                double minScale) const;
    /// The least share that any host or switch has of the bandwidth that it is to keep, from 0 to 1.
    [[nodiscard]] double remainingShare() const;
    /// Hosts that have no live link into the largest piece of their plane.
    [[nodiscard]] std::set<int> hostsCutOff() const;

private:
    /// A link before or after the work.
    struct Wire {
        int lower = 0; ///< Devices, by id.
        int upper = 0;
        bool fromHost = false;
        double gbps = 1;
        int uplinkGroup = 0;
        bool isBefore = false;
        bool isAfter = false;
        bool isLive = false;
    };

    /// The links of a host into one plane of one network, or the uplinks of a switch.
    struct UplinkGroup {
        int device = 0;
        bool fromHost = false;
        double before = 0;
        double after = 0;
        double live = 0;

        /// The bandwidth to protect. 0 for a group that the work adds or removes, since nothing relies on it.
        [[nodiscard]] double baseline() const { return std::min(before, after); }
    };

    static constexpr int noWire = -1;

    int addWire(const IssuedLink& link, bool isBefore, bool isAfter);
    void groupUplinks();
    [[nodiscard]] bool isReliedOn(const Wire& wire) const;
    void setLive(int index, bool isLive);

    const Design& m_design;
    bool m_areSpeedsKnown; ///< Otherwise links are counted.
    std::vector<Wire> m_wires;
    std::vector<LinkEnd> m_lowerEnds; ///< By wire.
    std::vector<int> m_oldWire;       ///< By line.
    std::vector<int> m_newWire;
    std::vector<UplinkGroup> m_uplinkGroups;
    std::vector<int> m_planeOf; ///< By switch.
    int m_deviceLimit = 0;
};

} // namespace espalier
