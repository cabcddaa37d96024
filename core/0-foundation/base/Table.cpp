#include "base/Table.h"

#include "base/Error.h"

namespace espalier {

void throwMissingRow() {
    throw Error(Text::tr("This refers to a device, link, rack or group that is not in the design."));
}

} // namespace espalier
