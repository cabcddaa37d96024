#pragma once

#include "base/Settings.h"
#include "model/Design.h"
#include "traffic/Endpoints.h"
#include "traffic/OfferedTraffic.h"

namespace espalier {

struct PatternInput {
    const Design& design;
    const Endpoints& endpoints;
    const Settings& settings; ///< Checked, with defaults filled in.
};

struct Pattern {
    QString id;
    Text title;
    Text summary;
    OfferedTraffic (*offer)(const PatternInput&) = nullptr;
    SettingSpecs settings;
};

const std::vector<Pattern>& patterns();
SettingSpec seedSetting();

// The patterns that patterns() lists.
OfferedTraffic allToAll(const PatternInput& input);
OfferedTraffic railAllToAll(const PatternInput& input);
OfferedTraffic ring(const PatternInput& input);
OfferedTraffic shift(const PatternInput& input);
OfferedTraffic permutation(const PatternInput& input);
OfferedTraffic bisection(const PatternInput& input);
OfferedTraffic incast(const PatternInput& input);
OfferedTraffic training(const PatternInput& input);
OfferedTraffic matrix(const PatternInput& input);

} // namespace espalier
