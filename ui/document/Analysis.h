#pragma once

#include "model/Summary.h"
#include "render/Picture.h"

#include <functional>

namespace espalier {

/// Everything that is worked out from one revision of a design.
struct Analysis {
    Summary summary;
    Findings findings;
    Picture picture;
    TrafficRequest traffic;
};

/// The layout, the rules and the traffic run side by side. `checked` gets the findings as soon as they stand.
std::shared_ptr<const Analysis> analyze(const Design& design, const TrafficRequest& traffic,
                                        const Cancellation& cancellation,
                                        const std::function<void(const Findings&)>& checked = {});

} // namespace espalier
