#pragma once

#include "blueprint/Recipe.h"

namespace espalier {

/// Places the recipe's blocks and lets the wiring engine do the rest.
Design generate(const Recipe& recipe, const Catalog& catalog);
Design generate(const QString& blueprint, const Settings& settings,
                const Catalog& catalog = Catalog::builtIn());

} // namespace espalier
