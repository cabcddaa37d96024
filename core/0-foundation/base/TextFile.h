#pragma once

#include "base/Error.h"

namespace espalier {

/// The encoding that uchardet detects. The guess can be wrong for very short text.
QString encodingOf(const QByteArray& bytes);
/// Decodes the bytes, and turns all line ends into line feeds. `encoding` defaults to encodingOf(). Throws
/// for a text that is empty, is binary or has a line past the limit.
QString decodeText(const QByteArray& bytes, const QString& fileName, const QString& encoding = {});

/// "file, line 12: cause".
Error faultAt(const QString& fileName, int line, const Text& cause);

} // namespace espalier
