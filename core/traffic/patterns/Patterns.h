#pragma once

#include "base/Settings.h"
#include "model/Design.h"
#include "traffic/Endpoints.h"
#include "traffic/Offer.h"

namespace espalier {

/// What a pattern reads.
struct Senders {
    const Design& design;
    const Endpoints& endpoints;
    const Settings& settings; ///< Checked, with defaults filled in.
};

struct Pattern {
    QString id;
    Text title;
    Text summary;
    Offer (*offer)(const Senders&) = nullptr;
    SettingSpecs settings;
};

const std::vector<Pattern>& patterns();
SettingSpec seedSetting();

// patterns() lists them.
Offer allToAll(const Senders& senders);
Offer railAllToAll(const Senders& senders);
Offer ring(const Senders& senders);
Offer shift(const Senders& senders);
Offer permutation(const Senders& senders);
Offer bisection(const Senders& senders);
Offer incast(const Senders& senders);
Offer training(const Senders& senders);
Offer matrix(const Senders& senders);

} // namespace espalier
