#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace espalier {

/// The whole file. Throws if it cannot be read or is past the size limit.
QByteArray readFile(const QString& path);

/// Replaces the file only once `write` has returned and all is on disk; on any failure it stays as it was.
void writeFileAtomically(const QString& path, const std::function<void(QIODevice&)>& write);

} // namespace espalier
