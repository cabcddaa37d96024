#include "compare/Differences.h"

#include "base/Numbers.h"

#include <QHash>
#include <QMultiHash>

namespace espalier {
namespace {

using enum Difference::Kind;

/// A port of a device, the same in both designs.
using EndKey = std::int64_t;
constexpr EndKey keysPerDevice = 4 * limits::cages * limits::portsPerCage;

struct EndOfLink {
    LinkId link;
    Side side = Side::A;
};

/// Each step takes the links that it can explain, and leaves the rest to the next. Example: the plan has a-x,
/// b-y, c-z and d-w, and the site has a-y, b-x and c-v. The first two are one swap, c's cable must move from
/// v to z, and d-w is missing.
class DifferenceFinder {
public:
    DifferenceFinder(const DeviceMatch& match, const Doubts& doubts)
        : m_match(match), m_doubts(doubts), m_plan(match.plan().design()), m_found(match.found().design()),
          m_isPlannedDone(m_plan.links.idLimit()), m_isFoundDone(m_found.links.idLimit()) {}

    std::vector<Difference> run(const std::vector<LinkId>& compared) {
        takeEqualLinks(compared);
        indexEnds();
        takeSwaps();
        takeShifts();
        takeMoves();
        takeUnverified();
        takeTheRest();
        std::ranges::stable_sort(m_differences, {}, &Difference::kind);
        return std::move(m_differences);
    }

private:
    [[nodiscard]] EndKey plannedKey(LinkId link, Side side) const {
        const LinkEnd& end = endOf(m_plan.links[link], side);
        return end.device.value() * keysPerDevice + m_plan.devices[end.device].equipment->indexOf(end.port) +
               1;
    }

    [[nodiscard]] EndKey foundKey(LinkId link, Side side) const {
        const LinkEnd& end = endOf(m_found.links[link], side);
        const int foundPort = m_found.devices[end.device].equipment->indexOf(end.port);
        const int port = m_match.plannedPort(end.device, foundPort);
        const DeviceId device = m_match.plannedOf(end.device);
        // Devices and ports that the plan lacks get keys beyond those of the plan.
        const int deviceKey = device.valid() ? device.value() : m_plan.devices.idLimit() + end.device.value();
        return deviceKey * keysPerDevice +
               (port >= 0 || foundPort < 0 ? port + 1 : keysPerDevice / 2 + foundPort);
    }

    [[nodiscard]] EndKey farKeyOf(const EndOfLink& found) const {
        return foundKey(found.link, otherSide(found.side));
    }

    [[nodiscard]] bool isDoubtful(LinkId found, Side side) const {
        return m_doubts.isFoundDoubtful(endOf(m_found.links[found], side));
    }

    [[nodiscard]] bool runsSlower(LinkId found, LinkId planned) const {
        const Gbps speed = m_found.speedOf(m_found.links[found]);
        const CableChoice* choice = m_found.cableChoices.find(found);
        return speed.known() && speed < m_plan.speedOf(m_plan.links[planned]) &&
               (choice == nullptr || !choice->isSpeedAssumed);
    }

    void report(Difference difference) {
        for (const LinkId id : difference.planned) {
            m_isPlannedDone[id] = 1;
        }
        for (const LinkId id : difference.found) {
            m_isFoundDone[id] = 1;
        }
        m_differences.push_back(std::move(difference));
    }

    void takeEqualLinks(const std::vector<LinkId>& compared) {
        QMultiHash<std::pair<EndKey, EndKey>, LinkId> found;
        found.reserve(m_found.links.size());
        for (const Link& link : m_found.links) {
            found.insert(std::minmax({foundKey(link.id, Side::A), foundKey(link.id, Side::B)}), link.id);
        }
        for (const LinkId id : compared) {
            const LinkId same = found.take(std::minmax({plannedKey(id, Side::A), plannedKey(id, Side::B)}));
            if (!same.valid()) {
                m_unbuilt.push_back(id);
            } else if (runsSlower(same, id)) {
                report({Slower, {id}, {same}});
            }
        }
        m_unplanned.assign(found.begin(), found.end());
        std::ranges::sort(m_unplanned);
    }

    void indexEnds() {
        for (const Side side : {Side::A, Side::B}) {
            for (const LinkId id : m_unplanned) {
                if (!isDoubtful(id, side)) {
                    m_foundAt.insert(foundKey(id, side), {id, side});
                }
            }
            for (const LinkId id : m_unbuilt) {
                m_plannedAt.insert(plannedKey(id, side), {id, side});
            }
        }
    }

    /// The found link on one end of a planned link, unless either link is already in a difference.
    [[nodiscard]] EndOfLink foundOn(LinkId planned, Side side) const {
        const EndOfLink there = m_foundAt.value(plannedKey(planned, side));
        return m_isPlannedDone[planned] == 0 && there.link.valid() && m_isFoundDone[there.link] == 0
                   ? there
                   : EndOfLink();
    }

    /// Like foundOn(), but only if the found link's far end is certain too.
    [[nodiscard]] EndOfLink certainOn(LinkId planned, Side side) const {
        const EndOfLink there = foundOn(planned, side);
        return there.link.valid() && !isDoubtful(there.link, otherSide(there.side)) ? there : EndOfLink();
    }

    void takeSwaps() {
        for (const LinkId id : m_unbuilt) {
            const EndOfLink one = certainOn(id, Side::A);
            const EndOfLink partner = one.link.valid() ? m_plannedAt.value(farKeyOf(one)) : EndOfLink();
            if (!partner.link.valid() || partner.link == id) {
                continue;
            }
            const EndOfLink other = certainOn(partner.link, otherSide(partner.side));
            if (other.link.valid() && other.link != one.link && farKeyOf(other) == plannedKey(id, Side::B)) {
                report({Swapped,
                        {id, partner.link},
                        {one.link, other.link},
                        {{Side::A, one.side}, {otherSide(partner.side), other.side}}});
            }
        }
    }

    void reportMove(const EndOfLink& planned, int portsOff = 0) {
        if (const EndOfLink found = certainOn(planned.link, planned.side); found.link.valid()) {
            const LinkId inTheWay = m_foundAt.value(plannedKey(planned.link, otherSide(planned.side))).link;
            report({.kind = Moved,
                    .planned = {planned.link},
                    .found = {found.link},
                    .rightEnds = {{planned.side, found.side}},
                    .portsOff = portsOff,
                    .isTargetTaken = inTheWay.valid() && m_isFoundDone[inTheWay] == 0});
        }
    }

    /// Cables that reach the right device on the wrong port. The longest row with one offset goes first: seen
    /// from its neighbors, a switch that is one port off would look like many unrelated faults. Example:
    /// cables planned for ports 1, 2 and 3 are on 2, 3 and 4. They form a row with offset +1, and are moved
    /// in the order 2 to 1, 3 to 2, 4 to 3.
    void takeShifts() {
        constexpr int shortestRow = 3;
        std::map<std::pair<EndKey, int>, std::vector<EndOfLink>> byDeviceAndOffset;
        for (const Side side : {Side::A, Side::B}) {
            for (const LinkId id : m_unbuilt) {
                const EndOfLink found = certainOn(id, side);
                const EndKey plannedFarKey = plannedKey(id, otherSide(side));
                if (found.link.valid() && farKeyOf(found) / keysPerDevice == plannedFarKey / keysPerDevice) {
                    byDeviceAndOffset[{plannedFarKey / keysPerDevice,
                                       static_cast<int>(farKeyOf(found) - plannedFarKey)}]
                        .push_back({id, side});
                }
            }
        }
        std::vector<std::pair<int, std::vector<EndOfLink>>> rows;
        for (auto& [key, row] : byDeviceAndOffset) {
            rows.emplace_back(key.second, std::move(row));
        }
        std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second.size(); });
        for (auto& [offset, row] : rows) {
            std::erase_if(
                row, [this](const EndOfLink& end) { return !certainOn(end.link, end.side).link.valid(); });
            // In this order, each cable goes to the port that the last one has left.
            const int direction = offset > 0 ? 1 : -1;
            std::ranges::sort(row, {}, [&](const EndOfLink& end) {
                return direction * plannedKey(end.link, otherSide(end.side));
            });
            const bool isRow = countOf(row) >= shortestRow && std::abs(offset) < keysPerDevice / 4;
            for (const EndOfLink& end : row) {
                reportMove(end, isRow ? offset : 0);
            }
        }
    }

    void takeMoves() {
        for (const Side side : {Side::A, Side::B}) {
            for (const LinkId id : m_unbuilt) {
                reportMove({id, side});
            }
        }
    }

    void takeUnverified() {
        for (const Side side : {Side::B, Side::A}) {
            for (const LinkId id : m_unbuilt) {
                const EndOfLink found = foundOn(id, side);
                if (found.link.valid()) {
                    const DeviceId far =
                        m_match.plannedOf(endOf(m_found.links[found.link], otherSide(found.side)).device);
                    report(
                        {.kind = Unverified,
                         .planned = {id},
                         .found = {found.link},
                         .isSuspect = far.valid() && far != endOf(m_plan.links[id], otherSide(side)).device});
                }
            }
        }
        const bool hasLinksWithoutKnownEnd = std::ranges::any_of(
            m_unplanned, [this](LinkId id) { return isDoubtful(id, Side::A) && isDoubtful(id, Side::B); });
        for (const LinkId id : m_unbuilt) {
            const Link& link = m_plan.links[id];
            if (hasLinksWithoutKnownEnd && m_isPlannedDone[id] == 0 &&
                m_doubts.isPlannedDoubtful(link.a.device) && m_doubts.isPlannedDoubtful(link.b.device)) {
                report({.kind = Unverified, .planned = {id}, .isSuspect = true});
            }
        }
        for (const LinkId id : m_unplanned) {
            if (m_isFoundDone[id] == 0 && (isDoubtful(id, Side::A) || isDoubtful(id, Side::B))) {
                report({.kind = Unverified, .found = {id}, .isSuspect = true});
            }
        }
    }

    void takeTheRest() {
        for (const LinkId id : m_unbuilt) {
            if (m_isPlannedDone[id] == 0) {
                report({m_doubts.wouldBeSeen(m_plan.links[id]) ? Missing : Unverified, {id}});
            }
        }
        for (const LinkId id : m_unplanned) {
            if (m_isFoundDone[id] == 0) {
                report({Extra, {}, {id}});
            }
        }
    }

    const DeviceMatch& m_match;
    const Doubts& m_doubts;
    const Design& m_plan;
    const Design& m_found;
    std::vector<LinkId> m_unbuilt;
    std::vector<LinkId> m_unplanned;
    QHash<EndKey, EndOfLink> m_foundAt;
    QHash<EndKey, EndOfLink> m_plannedAt;
    IdVector<LinkId, char> m_isPlannedDone;
    IdVector<LinkId, char> m_isFoundDone;
    std::vector<Difference> m_differences;
};

} // namespace

Text describe(Difference::Kind kind) {
    const std::array titles{Text::tr("swapped"), Text::tr("moved"),  Text::tr("missing"),
                            Text::tr("extra"),   Text::tr("slower"), Text::tr("unverified")};
    return titles.at(static_cast<std::size_t>(kind));
}

std::vector<Difference> findDifferences(const DeviceMatch& match, const Doubts& doubts,
                                        const std::vector<LinkId>& compared) {
    return DifferenceFinder(match, doubts).run(compared);
}

} // namespace espalier
