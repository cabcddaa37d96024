#pragma once

#include "model/Summary.h"
#include "render/Picture.h"

#include <functional>

namespace espalier {

/// From this many links on, the analysis of a design takes seconds and hundreds of megabytes.
inline constexpr int linksOfAHugeDesign = 1'000'000;

/// Everything that is worked out from one revision of a design.
struct Analysis {
    Summary summary;
    Findings findings;
    Picture picture;
    TrafficRequest traffic;
};

/// The rules and the traffic run side by side, and then the layout, which unfolds what they found. `checked`
/// gets the findings as soon as they stand.
std::shared_ptr<const Analysis> analyze(const std::shared_ptr<const FabricIndex>& index,
                                        const TrafficRequest& traffic, const Cancellation& cancellation,
                                        const ViewRequest& view = {},
                                        const std::function<void(const Findings&)>& checked = {});

inline std::shared_ptr<const Analysis> analyze(const Design& design, const TrafficRequest& traffic,
                                               const Cancellation& cancellation) {
    return analyze(std::make_shared<const FabricIndex>(design), traffic, cancellation);
}

/// The fabric without findings or loads, for a design so large that those take seconds.
std::shared_ptr<const Picture> firstPictureOf(const std::shared_ptr<const FabricIndex>& index,
                                              NetworkId network, const ViewRequest& view,
                                              const Cancellation& cancellation);

} // namespace espalier
