#pragma once

#include <QString>

namespace espalier {

/// A key that is equal for all spellings of one port: `Et3/1`, `Eth 3/1` and `Ethernet3/1`. Linux's `eth0` is
/// not `Ethernet0`.
QString portKeyOf(const QString& name);
/// Whether a text has the form of some maker's port name, or of a number.
bool looksLikeAPort(QStringView text);

} // namespace espalier
