#pragma once

#include "physical/Cables.h"
#include "physical/cabling/LinkFit.h"

#include <deque>

namespace espalier {

/// The state shared by the passes of cablesOf(). The constructor finds each link's route, fit and cage set.
struct CablingDraft {
    struct LinkDraft {
        const LinkFit* fit = nullptr; ///< Null if an end has no port.
        std::array<int, 2> cages{};   ///< By side, numbered through the design.
        std::array<RackId, 2> racks;
        int set = 0;
        std::array<std::uint8_t, 2> lanes{};
        CabledTier tier = CabledTier::Host;
    };

    /// Links that are tied together by the cages that they share, and so share a medium.
    struct CageSet {
        int medium = -1; ///< Index in CablingParts::media; -1 for none.
        Media family = Media::Auto;
        LinkCabling::Fault fault = LinkCabling::Fault::None;
    };

    /// What a cable's length is chosen from.
    struct CableNeed {
        const LinkFit* fit = nullptr;
        int medium = -1;
        Media family = Media::Auto;
        std::int16_t legs = 1;
        Metres route;  ///< The longest route of the cable's links, with the slack.
        Metres stated; ///< The length that the user stated, if any.
    };

    explicit CablingDraft(const Design& forDesign);

    const Design& design;
    Cables cables;
    IdVector<LinkId, LinkDraft> links;
    std::vector<CageSet> sets;
    std::vector<CableNeed> needs; ///< By cable.
    int cageCount = 0;
    std::deque<LinkFit> fits;
};

/// The medium's next stock length, or past those the next 10 m. Without stock lengths, whole metres.
Metres stockLengthFor(const Hardware* medium, Metres route);

} // namespace espalier
