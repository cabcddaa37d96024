#pragma once

#include "compare/DeviceMatch.h"
#include "compare/Difference.h"

namespace espalier {

struct Imported;

enum class LinkState : std::uint8_t { NotCompared, AsPlanned, Wrong, Missing, Unverified };

struct Renaming {
    DeviceId planned;
    DeviceId found;
    MatchedBy by = MatchedBy::Structure;
};

/// Whether a file is another revision of a design. A dump or a sheet is not, nor is a design imported from
/// one.
bool isRevision(const Imported& file);

/// A plan against what was found on site, link by link.
class Comparison {
public:
    /// A revision is whole, and its names are exact. Anything else may cover only some networks and planes.
    Comparison(const Design& plan, const Design& other, bool isRevision, const NameTable& names = {});

    Comparison(const Comparison&) = delete;
    Comparison(Comparison&&) = delete;
    Comparison& operator=(const Comparison&) = delete;
    Comparison& operator=(Comparison&&) = delete;
    ~Comparison() = default;

    [[nodiscard]] const Design& plan() const { return m_plan.design(); }

    [[nodiscard]] const Design& other() const { return m_other.design(); }

    [[nodiscard]] const DeviceMatch& match() const { return m_match; }

    /// The differences that are certain, sorted by kind.
    [[nodiscard]] const std::vector<Difference>& differences() const { return m_differences; }

    /// Links with an end that is not known for certain. The crew gets no instruction to change them.
    [[nodiscard]] const std::vector<Difference>& unverified() const { return m_unverified; }

    /// Fewer than the rows of unverified(), where a planned link and a found one may be one cable.
    [[nodiscard]] int unverifiedLinks() const;

    /// In the plan's order.
    [[nodiscard]] const std::vector<Renaming>& renamed() const { return m_renamed; }

    [[nodiscard]] const std::vector<Text>& notes() const { return m_notes; }

    [[nodiscard]] LinkState stateOf(LinkId planned) const { return m_states[planned]; }

    /// Whether anything that is known speaks against the plan.
    [[nodiscard]] bool differs() const;

    /// The fix for a difference, with rack, U and port. For an unverified link, the known facts.
    [[nodiscard]] Text instructionFor(const Difference& difference) const;
    /// The labels of the difference's planned links.
    [[nodiscard]] QString labelsOf(const Difference& difference) const;
    /// "1 swapped, 2 missing" or "No difference in 2,048 links".
    [[nodiscard]] Text summary() const;

private:
    [[nodiscard]] std::vector<LinkId> linksToCompare(bool isRevision);
    /// An end in the other design, with the plan's names, rack and U where it has them.
    [[nodiscard]] Text describeFound(const LinkEnd& end) const;
    [[nodiscard]] Text describeUnverified(const Difference& difference) const;

    FabricIndex m_plan;
    FabricIndex m_other;
    DeviceMatch m_match;
    std::vector<Difference> m_differences;
    std::vector<Difference> m_unverified;
    std::vector<Renaming> m_renamed;
    IdVector<LinkId, LinkState> m_states;
    std::vector<Text> m_notes;
    int m_asPlanned = 0;
};

} // namespace espalier
