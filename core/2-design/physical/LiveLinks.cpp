#include "physical/LiveLinks.h"

#include "base/Grouping.h"
#include "base/Numbers.h"

#include <QHash>

#include <functional>
#include <map>

namespace espalier {

LiveLinks::LiveLinks(const std::vector<WorkLine>& lines, const std::vector<const IssuedLink*>& untouched,
                     const Design& design)
    : m_design(design), m_areSpeedsKnown(design.issued->front().speed.known()),
      m_oldWire(lines.size(), noWire), m_newWire(lines.size(), noWire) {
    for (const IssuedLink* link : untouched) {
        addWire(*link, true, true);
    }
    for (int line = 0; line < countOf(lines); ++line) {
        if (const auto& before = lines[line].before) {
            m_oldWire[line] = addWire(*before, true, false);
        }
        if (const auto& after = lines[line].after) {
            m_newWire[line] = addWire(*after, false, true);
        }
    }
    groupUplinks();
}

int LiveLinks::addWire(const IssuedLink& link, bool isBefore, bool isAfter) {
    const DeviceId lower = link.ends.front().end.device;
    const DeviceId upper = link.ends.back().end.device;
    const Device* device = m_design.devices.find(lower);
    const Device* above = m_design.devices.find(upper);
    // Format 1 does not say which network a link was in. A switch is a host to the one that manages it.
    NetworkId network = link.network;
    if (!network.valid()) {
        network = above != nullptr ? above->network : m_design.mainNetwork();
    }
    m_wires.push_back({.lower = lower.value(),
                       .upper = upper.value(),
                       .fromHost = device == nullptr || device->network != network,
                       .gbps = link.speed.known() && m_areSpeedsKnown ? link.speed.value() : 1,
                       .isBefore = isBefore,
                       .isAfter = isAfter,
                       .isLive = isBefore});
    m_lowerEnds.push_back(link.ends.front().end);
    m_deviceLimit = std::max({m_deviceLimit, lower.value() + 1, upper.value() + 1});
    return countOf(m_wires) - 1;
}

void LiveLinks::groupUplinks() {
    // A deleted device that had links below it was a switch.
    std::vector<bool> hasLinksBelow(m_deviceLimit);
    for (const Wire& wire : m_wires) {
        hasLinksBelow[wire.upper] = true;
    }
    DisjointSets planes(m_deviceLimit);
    std::map<LinkEnd, int> leafOfPort;
    for (int index = 0; index < countOf(m_wires); ++index) {
        Wire& wire = m_wires[index];
        if (!m_design.devices.contains(DeviceId(wire.lower)) && hasLinksBelow[wire.lower]) {
            wire.fromHost = false;
        }
        if (!wire.fromHost) {
            planes.join(wire.lower, wire.upper);
        } else if (wire.isBefore != wire.isAfter) {
            // The old and the new leaf of a host's port are in the same plane.
            const int firstLeaf = leafOfPort.try_emplace(m_lowerEnds[index], wire.upper).first->second;
            planes.join(firstLeaf, wire.upper);
        }
    }
    QHash<std::pair<int, int>, int> groupIndexes;
    m_planeOf.resize(m_deviceLimit);
    for (Wire& wire : m_wires) {
        m_planeOf[wire.upper] = planes.setOf(wire.upper);
        constexpr int noPlane = -1; // A switch's uplinks form one group.
        const std::pair key(wire.lower, wire.fromHost ? planes.setOf(wire.upper) : noPlane);
        if (!groupIndexes.contains(key)) {
            groupIndexes[key] = countOf(m_uplinkGroups);
            m_uplinkGroups.push_back({wire.lower, wire.fromHost});
        }
        wire.uplinkGroup = groupIndexes[key];
        UplinkGroup& uplinkGroup = m_uplinkGroups[wire.uplinkGroup];
        uplinkGroup.before += wire.isBefore ? wire.gbps : 0;
        uplinkGroup.after += wire.isAfter ? wire.gbps : 0;
        uplinkGroup.live = uplinkGroup.before;
    }
}

bool LiveLinks::isReliedOn(const Wire& wire) const {
    return m_uplinkGroups[wire.uplinkGroup].baseline() > 0;
}

std::vector<bool> LiveLinks::neededWires() const {
    DisjointSets joined(m_deviceLimit);
    std::vector<bool> isNeeded(m_wires.size());
    std::vector<std::vector<int>> inTree(m_deviceLimit);
    std::vector<bool> servesHosts(m_deviceLimit);
    std::vector<int> order;
    for (int index = 0; index < countOf(m_wires); ++index) {
        const Wire& wire = m_wires[index];
        if (wire.isLive && !wire.fromHost) {
            order.push_back(index);
        } else if (wire.isLive && isReliedOn(wire)) {
            servesHosts[wire.upper] = true;
        }
    }
    // The tree takes links that stay where it can, and else those that would be unplugged last.
    std::ranges::stable_sort(order, std::greater(), [this](int index) {
        return std::pair(m_wires[index].isAfter, m_wires[index].upper);
    });
    for (const int index : order) {
        const Wire& wire = m_wires[index];
        if (joined.setOf(wire.lower) != joined.setOf(wire.upper)) {
            joined.join(wire.lower, wire.upper);
            isNeeded[index] = true;
            inTree[wire.lower].push_back(index);
            inTree[wire.upper].push_back(index);
        }
    }
    // Branches that lead to no host are not needed.
    for (int start = 0; start < m_deviceLimit; ++start) {
        for (int device = start; !servesHosts[device] && inTree[device].size() == 1;) {
            const int index = inTree[device].front();
            inTree[device].clear();
            isNeeded[index] = false;
            device = m_wires[index].lower == device ? m_wires[index].upper : m_wires[index].lower;
            std::erase(inTree[device], index);
        }
    }
    return isNeeded;
}

void LiveLinks::setLive(int index, bool isLive) {
    Wire& wire = m_wires[index];
    wire.isLive = isLive;
    m_uplinkGroups[wire.uplinkGroup].live += isLive ? wire.gbps : -wire.gbps;
}

bool LiveLinks::canSpare(const std::vector<int>& lines, const std::vector<bool>& isNeeded,
                         double minScale) const {
    std::map<int, double> lost;
    for (const int line : lines) {
        if (isNeeded[m_oldWire[line]]) {
            return false;
        }
        lost[m_wires[m_oldWire[line]].uplinkGroup] += m_wires[m_oldWire[line]].gbps;
    }
    return std::ranges::all_of(lost, [&](const auto& loss) {
        const UplinkGroup& uplinkGroup = m_uplinkGroups[loss.first];
        const double left = uplinkGroup.live - loss.second;
        return uplinkGroup.baseline() == 0 ||
               (left > tolerance && left + tolerance >= minScale * uplinkGroup.baseline());
    });
}

double LiveLinks::remainingShare() const {
    double share = 1;
    for (const UplinkGroup& uplinkGroup : m_uplinkGroups) {
        if (uplinkGroup.baseline() > 0) {
            share = std::clamp(uplinkGroup.live / uplinkGroup.baseline(), 0.0, share);
        }
    }
    return share;
}

std::set<int> LiveLinks::hostsCutOff() const {
    DisjointSets pieces(m_deviceLimit);
    for (const Wire& wire : m_wires) {
        if (wire.isLive && !wire.fromHost) {
            pieces.join(wire.lower, wire.upper);
        }
    }
    std::map<int, std::map<int, int>> piecesOfPlane;
    for (const Wire& wire : m_wires) {
        if (wire.isLive && wire.fromHost) {
            ++piecesOfPlane[m_planeOf[wire.upper]][pieces.setOf(wire.upper)];
        }
    }
    std::map<int, int> largest;
    for (const auto& [plane, sizes] : piecesOfPlane) {
        largest[plane] = mostCommon(sizes);
    }
    std::vector<bool> isJoined(m_uplinkGroups.size());
    for (const Wire& wire : m_wires) {
        if (wire.isLive && wire.fromHost && pieces.setOf(wire.upper) == largest[m_planeOf[wire.upper]]) {
            isJoined[wire.uplinkGroup] = true;
        }
    }
    std::set<int> hosts;
    for (int index = 0; index < countOf(m_uplinkGroups); ++index) {
        if (m_uplinkGroups[index].fromHost && m_uplinkGroups[index].baseline() > 0 && !isJoined[index]) {
            hosts.insert(m_uplinkGroups[index].device);
        }
    }
    return hosts;
}

} // namespace espalier
