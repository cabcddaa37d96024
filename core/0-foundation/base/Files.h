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

/// A file's new contents, written in full to a temporary file. The target is untouched until commit(), and
/// keeps its permissions and group.
class StagedFile {
public:
    /// Throws, with the cause, if the contents cannot all be written.
    StagedFile(const QString& path, const FileWriter& write);
    StagedFile(StagedFile&&) noexcept;
    ~StagedFile();

    /// Replaces the target. Throws Cancelled if the current job was cancelled; afterwards the job cannot be
    /// cancelled.
    void commit();

private:
    class TemporaryFile;
    std::unique_ptr<TemporaryFile> m_temporary;
};

/// Stages and commits. Outputs that the user names go through storage/Outputs.h instead, which knows the
/// files that must not be replaced.
void writeFileAtomically(const QString& path, const FileWriter& write);

} // namespace espalier
