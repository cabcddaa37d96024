#pragma once

#include "model/Design.h"

namespace espalier {

/// One way in which what was built is not what was planned.
struct Difference {
    enum class Kind : std::uint8_t { Swapped, Moved, Missing, Extra, Slower };

    Kind kind = Kind::Missing;
    std::vector<LinkId> planned; ///< In the plan.
    std::vector<LinkId>
        found; ///< In the other design; for a swap or a move, each shares an end with its planned one.
    /// By planned link of a swap or a move: the end that is right, in the plan and in the other.
    std::vector<std::pair<Side, Side>> rightEnds;
};

inline constexpr EnumNames<Difference::Kind, 5> differenceNames{
    {"swapped", "moved", "missing", "extra", "slower"}};
Text describe(Difference::Kind kind);

/// Matches devices by name, and ports across their spellings.
class Comparison {
public:
    /// A dump or a sheet may cover only some networks and planes; with `whole`, those that it lacks count as
    /// missing.
    Comparison(Design plan, Design other, bool whole);

    [[nodiscard]] const Design& plan() const { return m_plan; }

    [[nodiscard]] const Design& other() const { return m_other; }

    /// By kind, then in the plan's order.
    [[nodiscard]] const std::vector<Difference>& differences() const { return m_differences; }

    [[nodiscard]] const std::vector<Text>& notes() const { return m_notes; }

    /// The plan's device for one of the other's; invalid if it has none.
    [[nodiscard]] DeviceId counterpartOf(DeviceId found) const { return m_counterpart[found]; }

    /// An end in the other design, with the plan's names, rack and U where it has them.
    [[nodiscard]] Text describeFound(const LinkEnd& end) const;
    /// What to do about it, with rack, U and port.
    [[nodiscard]] Text instructionFor(const Difference& difference) const;
    /// Those of its planned links.
    [[nodiscard]] QString labelsOf(const Difference& difference) const;
    /// "1 swapped, 2 missing" or "No difference in 2,048 links".
    [[nodiscard]] Text summary() const;

private:
    using Key = std::int64_t; ///< An end, the same in both designs.

    void matchDevices();
    [[nodiscard]] Key keyOf(const LinkEnd& planned) const;
    [[nodiscard]] Key keyOfFound(const LinkEnd& found) const;
    [[nodiscard]] int plannedPortOf(const LinkEnd& found) const;
    [[nodiscard]] std::vector<LinkId> plannedLinks(bool whole);
    void explain(const std::vector<LinkId>& unbuilt, const std::vector<LinkId>& unplanned);

    Design m_plan;
    Design m_other;
    IdVector<DeviceId, DeviceId> m_counterpart;
    /// By the other's equipment and the plan's: the plan's port for each of the other's.
    std::map<std::pair<const Equipment*, const Equipment*>, std::vector<int>> m_portMaps;
    std::vector<Difference> m_differences;
    std::vector<Text> m_notes;
    int m_matched = 0;
};

} // namespace espalier
