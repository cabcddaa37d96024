#pragma once

#include "model/Design.h"
#include "physical/Cables.h"

namespace espalier {

/// The links of one network between one pair of racks, or within one. They are pulled together.
struct Bundle {
    int number = 0; ///< Never changes once issued.
    NetworkId network;
    RackId from; ///< The lower ends' rack. Either rack is invalid for unracked devices.
    RackId to;
    std::vector<LinkId> links; ///< In the order of their labels.
};

struct Bundles {
    std::vector<Bundle> all; ///< By number, which is the order of pulling.
    IdVector<LinkId, int> numbers;
};

Bundles bundlesOf(const Design& design, const Cables& cables);
/// "B-012".
QString bundleName(int number);

} // namespace espalier
