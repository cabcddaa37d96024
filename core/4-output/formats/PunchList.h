#pragma once

#include "base/Cancellation.h"
#include "base/Files.h"
#include "compare/Comparison.h"

namespace espalier {

/// The differences as instructions with boxes to tick: a PDF if the name ends so, else a CSV. If it fails or
/// is cancelled, the file stays as it was.
StagedFile stagePunchList(const QString& path, const Comparison& comparison,
                          const Cancellation& cancellation = {});

} // namespace espalier
