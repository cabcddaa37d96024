#pragma once

#include "Report.h"
#include "document/Workspace.h"

namespace espalier::bench {

/// Traffic, cabling, import and comparison, on a design of 16,384 GPUs and one of 131,072.
void measureTasks(const Design& large, const Design& huge, const QString& folder, Workspace& workspace);
/// In milliseconds: every switch's route to every endpoint.
double dmodkRoutes(const Design& design);

} // namespace espalier::bench
