#pragma once

#include "model/Design.h"

namespace espalier {

// An end given without a port gets the one that suits best, or none if a switch is full. A link may be wrong:
// the rules say so.

/// Draws a link by hand. `network` is the one in view; it decides only where the devices leave it open.
Design addLink(Design design, LinkEnd from, LinkEnd to, NetworkId network = {});
Design moveLinkEnd(Design design, LinkId link, Side side, LinkEnd to);
/// The two links trade their upper ends.
Design swapUpperEnds(Design design, LinkId first, LinkId second);
Design removeLinks(Design design, const std::vector<LinkId>& links);
Design lockLinks(Design design, const std::vector<LinkId>& links, bool locked);

} // namespace espalier
