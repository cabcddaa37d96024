#pragma once

#include "base/JsonParser.h"
#include "catalog/Hardware.h"

namespace espalier {

/// Reads one catalog entry. Throws a JsonError that names the field.
HardwarePtr readHardware(const JsonValue& entry);
/// Like readHardware(), for an entry that joins the catalog. Also refuses unknown tokens in port names, which
/// an entry inside a saved design may have.
HardwarePtr readNewHardware(const JsonValue& entry);

/// "acme-5100" for "Acme 5100".
QString idFromName(const QString& name);
/// A catalog file that holds this one entry.
QByteArray catalogFileOf(const Hardware& hardware);

} // namespace espalier
