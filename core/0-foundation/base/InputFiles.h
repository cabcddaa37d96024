#pragma once

#include <QString>

#include <cstdint>
#include <set>
#include <utility>

namespace espalier {

/// Records every file that readFile() reads, on any thread, during this object's lifetime. Each command and
/// window job holds an instance, so that its output cannot replace its input.
class InputFiles {
public:
    InputFiles();
    ~InputFiles();
    Q_DISABLE_COPY_MOVE(InputFiles)

    /// readFile() calls this. Call it too for an input that was read before the job began.
    static void note(const QString& path);
    /// Whether the file was read under any name, including through links.
    static bool contains(const QString& path);

private:
    InputFiles* m_outer = nullptr;
    std::set<std::pair<std::uint64_t, std::uint64_t>> m_files; ///< By file system and inode.
};

} // namespace espalier
