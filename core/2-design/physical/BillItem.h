#pragma once

#include "physical/Bill.h"

namespace espalier {

// Values of BillItem::variant.
inline constexpr int assumedConnectorVariant = 1; // Of a module whose cage's connector is assumed.
inline constexpr int duplexPanelVariant = 1;

/// One thing to order.
struct BillItem {
    NetworkId network;
    Category category = Category::Node;
    const void* kind = nullptr; ///< The Hardware, ModulePart, CablePart, Trunk or ShuffleBox, if any.
    int variant = 0;            ///< A rack's height in U, a constant from above, or 0.
    DeviceId owner;
    DeviceId farEnd; ///< A cable's other end.
    Watts power;
    bool isInPlace = false; ///< Was installed when the design was last issued.
};

/// The item's part number and description, as a line without a quantity.
BillLine lineFor(const BillItem& item);

} // namespace espalier
