#pragma once

#include "model/Design.h"

namespace espalier {

// An end given without a port gets the most suitable port, or none if a switch is full. These edits allow
// wrong links; the design rules report them.

/// Draws a link by hand. `network`, the network in view, is used only if neither end is a switch.
Design addLink(Design design, LinkEnd from, LinkEnd to, NetworkId network = {});
Design moveLinkEnd(Design design, LinkId link, Side side, LinkEnd to);
/// The two links trade their upper ends.
Design swapUpperEnds(Design design, LinkId first, LinkId second);
Design removeLinks(Design design, const std::vector<LinkId>& links);
Design lockLinks(Design design, const std::vector<LinkId>& links, bool locked);

} // namespace espalier
