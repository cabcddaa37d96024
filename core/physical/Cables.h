#pragma once

#include "model/Design.h"

namespace espalier {

/// What carries one link.
struct Cable {
    enum class Fault : std::uint8_t { None, NoMedium, TooShort };

    const Hardware* medium =
        nullptr;                ///< Null where the catalog has none for its cages, or its length is unknown.
    Metres route;               ///< With the slack; unknown unless both racks are on the floor.
    Metres length;              ///< To order.
    LinkId partner;             ///< The other link on the same twin cable or splitter.
    Media family = Media::Auto; ///< That of the medium, or else what was asked for.
    Fault fault = Fault::None;

    /// A shared cable is counted, pulled and labelled with the first of its two links.
    [[nodiscard]] bool isCountedWith(LinkId own) const { return !partner.valid() || own < partner; }
};

using Cables = IdVector<LinkId, Cable>;

/// Links that share a cage share its module, and so their medium: the first of the catalog that fits all
/// their cages, is allowed, and reaches along the longest of their routes.
Cables cablesOf(const Design& design);

/// The farthest that a medium of this family, or of any, goes at the link's speed; unknown if there is none.
Metres reachOf(const Design& design, const Link& link, Media family);

/// "MMF 7 m", or as much of it as is known.
QString shortTextOf(const Cable& cable);
ModuleForm moduleFormAt(const Design& design, const LinkEnd& end);
/// Empty unless it is a fiber with a port at this end.
QString modulePartAt(const Design& design, const Cable& cable, const LinkEnd& end);
QString modulePartOf(const Hardware& medium, ModuleForm form);

} // namespace espalier
