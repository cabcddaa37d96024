#pragma once

#include "base/Error.h"

namespace espalier {

/// A text as people save it, in UTF-8, UTF-16, GBK or Windows-1252, with line feeds for its line ends.
/// Throws for one that is empty, is binary or has a line past the limit.
QString decodeText(const QByteArray& bytes, const QString& fileName);

/// "file, line 12: cause".
Error faultAt(const QString& fileName, int line, const Text& cause);

} // namespace espalier
