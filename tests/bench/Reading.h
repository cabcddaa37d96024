#pragma once

#include "Measure.h"
#include "Report.h"

namespace espalier::bench {

/// Reading a design from bytes in memory, beside a RapidJSON pass over them that keeps nothing.
void measureReading(Report& report, const QString& path, double targetRatio);

} // namespace espalier::bench
