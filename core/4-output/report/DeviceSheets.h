#pragma once

#include "report/Sections.h"

namespace espalier {

/// A device's faceplate with every cage and cable, on as many pages as it takes. The pages copy the titles of
/// `page`.
Pages deviceSheets(const BookSource& source, DeviceId device, const Page& page);

/// The part that goes into the cage at this end: a module, or the attached cable. Empty for a plain socket.
QString plugAt(const Cables& cables, LinkId link, Side side);

} // namespace espalier
