#pragma once

#include "base/Settings.h"
#include "model/Design.h"

#include <QTemporaryDir>

namespace espalier::test {

/// Exports to a PDF in `folder`, over the one printed before, and returns its path.
QString printed(const QTemporaryDir& folder, const Design& design, const QString& format,
                const Settings& settings = {});

} // namespace espalier::test
