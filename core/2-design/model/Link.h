#pragma once

#include "catalog/Medium.h"
#include "catalog/Port.h"
#include "model/Ids.h"

namespace espalier {

struct LinkEnd {
    DeviceId device;
    Port port; ///< Unassigned when the device had no port left.

    auto operator<=>(const LinkEnd&) const = default;
};

struct Link {
    LinkId id;
    NetworkId network;
    std::int32_t serial = 0; ///< The number in its label, which never changes and is never given again.
    LinkEnd a;               ///< The lower tier.
    LinkEnd b;
    bool handMade = false; ///< Auto-wire leaves it alone; a fix may move it.
    bool locked = false;   ///< An edit that would move or remove it is refused.

    bool operator==(const Link&) const = default;

    [[nodiscard]] const LinkEnd& endAt(DeviceId device) const { return a.device == device ? a : b; }

    [[nodiscard]] const LinkEnd& endAwayFrom(DeviceId device) const { return a.device == device ? b : a; }
};

enum class Side : std::uint8_t { A, B };

inline const LinkEnd& endOf(const Link& link, Side side) {
    return side == Side::A ? link.a : link.b;
}

inline LinkEnd& endOf(Link& link, Side side) {
    return side == Side::A ? link.a : link.b;
}

/// Overrides for a link's cable, from the user or an imported list. Few links have any.
struct CableChoice {
    LinkId id;
    Media media = Media::Auto;
    Metres length;
    Gbps speed;                  ///< The observed speed, if below the ports' speed.
    QString label;               ///< An imported label that is not in Espalier's form.
    bool isSpeedAssumed = false; ///< The imported file gave no speed.

    bool operator==(const CableChoice&) const = default;

    [[nodiscard]] bool empty() const { return *this == CableChoice{.id = id}; }
};

} // namespace espalier
