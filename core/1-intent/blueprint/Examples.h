#pragma once

#include "base/Settings.h"

namespace espalier {

/// A design worth looking at first. The first of them is the one that "the example" means.
struct Example {
    Text title;
    Text summary;
    QString blueprint;
    Settings settings;
};

const std::vector<Example>& examples();

} // namespace espalier
