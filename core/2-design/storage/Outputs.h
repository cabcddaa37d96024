#pragma once

#include "base/Files.h"
#include "model/Design.h"

/// Every file that a user names as an output is written through here, which decides what it may replace.
namespace espalier {

/// May replace another design, but no other input of the running command.
StagedFile stageDesign(const Design& design, const QString& path);
/// May replace neither a design nor an input of the running command.
StagedFile stageExport(const QString& path, const FileWriter& write);

} // namespace espalier
