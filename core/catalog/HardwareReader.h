#pragma once

#include "base/JsonParser.h"
#include "catalog/Hardware.h"

namespace espalier {

/// Reads one catalog entry. Throws a JsonError that names the field.
HardwarePtr readHardware(const JsonValue& entry);

} // namespace espalier
