#pragma once

#include "base/Cancellation.h"
#include "base/Files.h"
#include "compare/Comparison.h"

namespace espalier {

/// Stages the differences as instructions with boxes to tick: a PDF if `path` ends in .pdf, else a CSV. On
/// failure or cancellation, the file stays as it was.
StagedFile stagePunchList(const QString& path, const Comparison& comparison,
                          const Cancellation& cancellation = {});

} // namespace espalier
