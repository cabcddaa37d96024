#pragma once

#include "model/Design.h"
#include "storage/Migrations.h"

class QIODevice;

namespace espalier {

/// The version of the .espalier format that this program writes. docs/reference/file-format.md describes it.
inline constexpr int designFormatVersion = versionAfter(designMigrations);

/// Sorted JSON, a record a line. The same design always gives the same bytes.
void writeDesign(const Design& design, QIODevice& out);
QByteArray designBytes(const Design& design);
/// Reads any version up to the end of `chain`. Throws an Error that names `fileName`, the line and the cause.
Design readDesign(const QByteArray& json, const QString& fileName,
                  std::span<const Migration> chain = designMigrations);

/// Whether the first bytes of a file are those of a JSON object.
bool beginsAsJson(const QByteArray& start);

void saveDesign(const Design& design, const QString& path);
Design openDesign(const QString& path);

} // namespace espalier
