#pragma once

#include "base/Cancellation.h"

#include <QByteArray>
#include <QStringList>

namespace espalier {

/// Runs espalier-graphviz on a DOT text and returns its output. Blocks, so call it off the GUI thread.
/// Throws an Error if the program is missing, fails or takes longer than `patienceMs`.
QByteArray runGraphviz(const QString& command, const QByteArray& dot, int patienceMs,
                       const Cancellation& cancellation);

/// A DOT string whose label shows exactly `text`.
QByteArray dotLabel(const QString& text);

} // namespace espalier
