#pragma once

#include <QString>

namespace espalier {

/// Skims a large file in pieces and throws if it is past the limits, which a reader would find only after
/// seconds and gigabytes. The readers' own checks remain for what this cannot see.
void requireWithinLimits(const QString& path);

} // namespace espalier
