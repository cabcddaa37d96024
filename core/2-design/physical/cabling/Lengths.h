#pragma once

#include "physical/cabling/CablingDraft.h"

namespace espalier {

/// Gives each cable its length and part number: the installed cable while that spans the route without its
/// slack, else the shortest freed one that will do, else a new one.
void chooseLengths(CablingDraft& draft);
/// NVIDIA writes 7 m as 007, and 1.5 m as 01A.
QString partNumberOf(const QString& base, QString suffix, Metres length);

} // namespace espalier
