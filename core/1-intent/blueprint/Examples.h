#pragma once

#include "base/Settings.h"

namespace espalier {

/// A design worth looking at first. "The example" means the first entry of examples().
struct Example {
    Text title;
    Text summary;
    QString blueprint;
    Settings settings;
};

const std::vector<Example>& examples();

} // namespace espalier
