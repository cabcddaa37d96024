#pragma once

#include <QString>

#include <cstdint>
#include <set>
#include <utility>

namespace espalier {

/// While one of these lives, it remembers every file that readFile() reads, on any thread. A command or a job
/// of the window keeps one, so that its output cannot replace its input.
class InputFiles {
public:
    InputFiles();
    ~InputFiles();
    Q_DISABLE_COPY_MOVE(InputFiles)

    /// readFile() calls this. Call it too for an input that was read before the job began.
    static void note(const QString& path);
    /// Under any of its names, links included.
    static bool contains(const QString& path);

private:
    InputFiles* m_outer = nullptr;
    std::set<std::pair<std::uint64_t, std::uint64_t>> m_files; ///< By file system and inode.
};

} // namespace espalier
