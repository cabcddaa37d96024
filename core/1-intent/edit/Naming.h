#pragma once

#include "base/Sheet.h"
#include "model/Design.h"

/// The customer's names. Wiring gives everything a plain name of its own; this pass replaces those.
namespace espalier {

/// Keeps the patterns in the design, and renames everything of their kinds. An empty pattern is forgotten,
/// and leaves the names as they are. Issued labels never change. Throws for an unknown token, or if two names
/// clash.
Design setNamingScheme(Design design, const NamingScheme& patterns);

/// Names what an edit has added, and what it has moved to another SU, by the design's scheme. Throws if a
/// name is taken.
void followNamingScheme(const Design& before, Design& after);

/// {n} counts the devices from 1 in name order. A pattern that is given to all nodes, or to all leaves,
/// spines or cores of the main network, is kept for those that come later.
Design renameDevices(Design design, std::vector<DeviceId> devices, const QString& pattern);

/// Each row has the present name of a device, rack or link, and its new one. A row of headings is passed
/// over. Throws, with the line, for a name that is unknown, given twice or taken.
Design renameFromSheet(Design design, const Sheet& sheet);

struct Rename {
    NameKind kind = NameKind::Node;
    QString from;
    QString to;
};

/// Racks, then devices, then links.
std::vector<Rename> renamesBetween(const Design& before, const Design& after);

} // namespace espalier
