#include "physical/FloorPattern.h"

#include "base/Numbers.h"

#include <limits>
#include <set>

namespace espalier {
namespace {

/// SUs leave the middle of row 0 to the spines.
constexpr int reservedSlots = 10;

class FloorPlanner {
public:
    explicit FloorPlanner(Design& design) : m_design(design), m_corner(design.namesCorner) {
        for (const Rack& rack : design.racks) {
            if (rack.spot) {
                markTaken(rack, *rack.spot);
            }
        }
    }

    void placeUpper(RackId rack) {
        if (hasHall()) {
            placeInHall({rack}, GroupId());
        } else {
            put(rack, bestStart(1, false));
        }
    }

    void placeUnit(GroupId unit, std::vector<RackId> racks) {
        if (const auto last = m_lastSpotOfGroup.find(unit); last != m_lastSpotOfGroup.end() && !hasHall()) {
            for (const RackId rack : racks) {
                put(rack, nearestFree(last->second));
            }
            return;
        }
        // Put the switch racks in the middle of the node racks.
        const auto switches = std::ranges::stable_partition(racks, [&](RackId id) {
                                  return !m_design.racks[id].forSwitches;
                              }).begin();
        std::rotate(racks.begin() + (switches - racks.begin()) / 2, switches, racks.end());
        if (hasHall()) {
            placeInHall(racks, unit);
            return;
        }
        FloorSpot spot = bestStart(countOf(racks), true);
        for (const RackId rack : racks) {
            put(rack, spot);
            ++spot.slot;
        }
    }

private:
    [[nodiscard]] bool hasHall() const { return std::ranges::any_of(m_design.site.halls, &Hall::isBounded); }

    /// The free places of the halls, row by row. An unbounded hall is cut to a size that holds all racks.
    [[nodiscard]] std::vector<FloorSpot> freePlaces() const {
        constexpr int defaultPositions = 40;
        std::vector<FloorSpot> places;
        for (const Hall& hall : m_design.site.halls) {
            const int racks = m_design.racks.size() + countOf(hall.blocked);
            const int positions = hall.positions > 0
                                      ? hall.positions
                                      : std::max(defaultPositions, hall.rows > 0 ? racks / hall.rows + 1 : 0);
            const int rows = hall.rows > 0 ? hall.rows : racks / positions + 1;
            for (int row = 1; row <= rows; ++row) {
                for (int position = 1; position <= positions; ++position) {
                    if (const FloorSpot spot = hall.spotOf({row, position});
                        hall.allows(spot) && !m_taken.contains(spot)) {
                        places.push_back(spot);
                    }
                }
            }
        }
        return places;
    }

    /// A new SU takes the first row with room for it. Other racks go as near to their SU, or the middle, as
    /// they can.
    void placeInHall(const std::vector<RackId>& racks, GroupId unit) {
        std::vector<FloorSpot> places = freePlaces();
        const int width = countOf(racks);
        if (unit.valid() && !m_lastSpotOfGroup.contains(unit)) {
            for (int first = 0; first + width <= countOf(places); ++first) {
                const FloorSpot last = places[first + width - 1];
                if (last == FloorSpot{places[first].row, places[first].slot + width - 1}) {
                    std::rotate(places.begin(), places.begin() + first, places.end());
                    break;
                }
            }
        } else {
            const FloorSpot near = unit.valid() ? m_lastSpotOfGroup[unit] : FloorSpot();
            std::ranges::stable_sort(places, {}, [&](FloorSpot spot) {
                return 4 * std::abs(spot.row - near.row) + std::abs(spot.slot - near.slot);
            });
        }
        const Hall& first = m_design.site.halls.front();
        for (int at = 0; at < width; ++at) {
            put(racks[at], at < countOf(places)
                               ? places[at]
                               : nearestFree({first.origin.row - 1, first.origin.slot}, false));
        }
    }

    void markTaken(const Rack& rack, FloorSpot spot) {
        m_taken.insert(spot);
        m_lastSpotOfGroup[rack.group] = spot;
        auto& [first, end] = m_rows.try_emplace(spot.row, spot.slot, spot.slot).first->second;
        first = std::min(first, spot.slot);
        end = std::max(end, spot.slot + 1);
    }

    void put(RackId id, FloorSpot spot) {
        Rack& rack = m_design.racks.edit(id);
        rack.spot = spot;
        rack.awaitsSpot = false;
        markTaken(rack, spot);
    }

    [[nodiscard]] bool isBeforeCorner(FloorSpot spot) const {
        return m_corner && (spot.row < m_corner->row || spot.slot < m_corner->slot);
    }

    /// The nearest free spot in the same row, trying the offsets 1, -1, 2, -2, …
    [[nodiscard]] FloorSpot nearestFree(FloorSpot from, bool keepsCorner = true) const {
        for (int step = 1;; step = step > 0 ? -step : 1 - step) {
            if (!m_taken.contains({from.row, from.slot + step}) &&
                !(keepsCorner && isBeforeCorner({from.row, from.slot + step}))) {
                return {from.row, from.slot + step};
            }
        }
    }

    /// The first spot for `width` racks in a line, with their middle nearest the floor's middle. The
    /// candidates are both ends of each row, and the middle of an empty row. Rows are tried in the order 0,
    /// -1, 1, -2, 2, …
    [[nodiscard]] FloorSpot bestStart(int width, bool forUnit) const {
        const Site& site = m_design.site;
        FloorSpot best;
        double nearest = std::numeric_limits<double>::max();
        for (int row = 0; std::abs(row) * site.rowPitch.value() < nearest; row = row < 0 ? -row : -row - 1) {
            const auto found = m_rows.find(row);
            const bool reserved = row == 0 && forUnit;
            auto [first, end] =
                found != m_rows.end() ? found->second : std::pair(width - width / 2, -(width / 2));
            if (reserved) {
                first = std::min(first, -reservedSlots);
                end = std::max(end, reservedSlots);
            }
            if (m_corner) {
                end = std::max(end, m_corner->slot);
            }
            for (const int start : {end, first - width}) {
                // A step along a row counts for half, so that rows fill before new ones begin.
                const double distance =
                    std::abs(row) * site.rowPitch.value() +
                    std::abs(start + width / 2.0) * site.rackWidth.value() * (forUnit ? 1 : 0.5);
                if (distance < nearest && !isBeforeCorner({row, start})) {
                    nearest = distance;
                    best = {row, start};
                }
            }
        }
        return best;
    }

    Design& m_design;
    std::optional<FloorSpot> m_corner; ///< Names count from this corner, so no new rack may move it.
    std::set<FloorSpot> m_taken;
    std::map<int, std::pair<int, int>> m_rows; ///< The first slot, and the one past the last.
    std::map<GroupId, FloorSpot> m_lastSpotOfGroup;
};

} // namespace

void placeNewRacks(Design& design) {
    std::map<GroupId, std::vector<RackId>> waiting; // By SU. Spine and core racks have the invalid id.
    for (const Rack& rack : design.racks) {
        if (rack.awaitsSpot) {
            waiting[design.unitOf(rack)].push_back(rack.id);
        }
    }
    if (waiting.empty()) {
        return;
    }
    FloorPlanner planner(design);
    for (const RackId rack : waiting[GroupId()]) {
        planner.placeUpper(rack);
    }
    waiting.erase(GroupId());
    for (const auto& [unit, racks] : waiting) {
        planner.placeUnit(unit, racks);
    }
}

void arrangeFloor(Design& design) {
    for (const Rack& rack : Table(design.racks)) {
        design.racks.edit(rack.id).spot.reset();
        design.racks.edit(rack.id).awaitsSpot = true;
    }
    placeNewRacks(design);
}

} // namespace espalier
