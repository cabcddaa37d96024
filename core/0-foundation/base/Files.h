#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>

class QIODevice;

namespace espalier {

/// The whole file. Throws if it cannot be read or is past the size limit.
QByteArray readFile(const QString& path);

using FileWriter = std::function<void(QIODevice&)>;

/// The new contents of a file, whole on disk but not yet in its place. Without commit() the file stays as it
/// was. It keeps its permissions and its group.
class StagedFile {
public:
    /// Throws, with the cause, if it cannot all be written.
    StagedFile(const QString& path, const FileWriter& write);
    StagedFile(StagedFile&&) noexcept;
    ~StagedFile();

    /// Throws Cancelled if the current job was cancelled; after this it no longer can be.
    void commit();

private:
    class Draft;
    std::unique_ptr<Draft> m_draft;
};

/// Stages and commits. What users name as an output goes through storage/Outputs.h instead, which knows what
/// must not be replaced.
void writeFileAtomically(const QString& path, const FileWriter& write);

} // namespace espalier
