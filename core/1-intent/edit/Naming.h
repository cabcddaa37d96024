#pragma once

#include "base/Sheet.h"
#include "model/Design.h"

/// The customer's naming scheme. Wiring gives everything a generated name, which these functions replace.
namespace espalier {

/// Keeps the patterns in the design, and renames everything of their kinds. An empty pattern is forgotten,
/// and leaves the names as they are. Issued labels never change. Throws for an unknown token, or if two names
/// clash.
Design setNamingScheme(Design design, const NamingScheme& patterns);

/// Applies the design's scheme to everything that an edit has added, or moved to another SU. Throws if a name
/// is taken.
void followNamingScheme(const Design& before, Design& after);

/// {n} counts the devices from 1 in name order. A pattern that is given to all nodes, or to all leaves,
/// spines or cores of the main network, is kept for devices that are added later.
Design renameDevices(Design design, std::vector<DeviceId> devices, const QString& pattern);

/// Each row has the present name of a device, rack or link, and its new one. A row of headings is passed
/// over. Throws, with the line, for a name that is unknown, given twice or taken.
Design renameFromSheet(Design design, const Sheet& sheet);

struct Rename {
    NameKind kind = NameKind::Node;
    QString from;
    QString to;
};

/// The changed names: racks, then devices, then links.
std::vector<Rename> renamesBetween(const Design& before, const Design& after);

} // namespace espalier
