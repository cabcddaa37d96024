#pragma once

#include "model/Design.h"

class QIODevice;

namespace espalier {

/// The version of the .espalier format that this program writes. docs/file-format.md describes it.
inline constexpr int designFormatVersion = 1;

/// Sorted JSON, a record a line. The same design always gives the same bytes.
void writeDesign(const Design& design, QIODevice& out);
QByteArray designBytes(const Design& design);
/// Throws an Error that names `fileName`, the line and the cause.
Design readDesign(const QByteArray& json, const QString& fileName);

void saveDesign(const Design& design, const QString& path);
Design openDesign(const QString& path);

} // namespace espalier
