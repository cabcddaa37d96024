#pragma once

#include "base/Error.h"

namespace espalier {

/// The name of the encoding that uchardet takes the bytes to be in. On a few letters it can be wrong.
QString encodingOf(const QByteArray& bytes);
/// With line feeds for its line ends. Without an `encoding`, it is that of encodingOf(). Throws for a text
/// that is empty, is binary or has a line past the limit.
QString decodeText(const QByteArray& bytes, const QString& fileName, const QString& encoding = {});

/// "file, line 12: cause".
Error faultAt(const QString& fileName, int line, const Text& cause);

} // namespace espalier
