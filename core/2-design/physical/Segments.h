#pragma once

#include "physical/Cables.h"

namespace espalier {

/// One piece of a link's way, from a device, panel or shuffle box to the next.
struct Segment {
    enum class Kind : std::uint8_t { Cable, Cord, Trunk };

    struct End {
        QString thing; ///< The device, panel or box.
        QString port;
        QString place;

        bool operator==(const End&) const = default;
    };

    Kind kind = Kind::Cable;
    QString label;
    QString part;
    QString type; ///< "MMF 3 m".
    Metres length;
    End from;
    End to;
};

inline constexpr EnumNames<Segment::Kind, 3> segmentKindNames{{"cable", "cord", "trunk"}};

/// "N01 U48".
QString placeOfPanel(const Design& design, const Panel& panel);

/// From side a to side b. Where a link has two fibers side by side, the second one's way follows the first's.
std::vector<Segment> segmentsOf(const Design& design, const Cables& cables, LinkId link);
/// The segments of one of the link's cables: a single segment, unless the cable runs over a trunk.
std::vector<Segment> segmentsOf(const Design& design, const Cables& cables, LinkId link, const Cable& cable);
/// The panel ports and shuffle boxes on the link's way, in order; empty for a direct link.
QString wayOf(const Cables& cables, LinkId link);

/// The cable that is plugged in at this side: "MMF 7 m", or "MMF 3 m via N01-P2:17" for a cord.
QString typeTextAt(const Cables& cables, LinkId link, Side side);

/// The optical loss of a link in structured cabling, in dB.
struct ChannelLoss {
    int matedPairs = 0;
    double inConnections = 0;
    double total = 0;
    double budget = 0;
    double budgetForConnections = 0;
    Metres length;
    Metres reach;
};

/// Nothing for a link that passes no panel or box.
std::optional<ChannelLoss> lossOf(const Design& design, const Cables& cables, LinkId link);

} // namespace espalier
