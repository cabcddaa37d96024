#include "base/InputFiles.h"

#include <QFile>

#include <sys/stat.h>

#include <mutex>
#include <optional>

namespace espalier {
namespace {

std::mutex inputFilesMutex;
InputFiles* currentInputFiles = nullptr;

std::optional<std::pair<std::uint64_t, std::uint64_t>> inodeOf(const QString& path) {
    struct stat status {};

    if (stat(QFile::encodeName(path).constData(), &status) != 0) {
        return std::nullopt;
    }
    return std::pair(status.st_dev, status.st_ino);
}

} // namespace

InputFiles::InputFiles() {
    const std::scoped_lock lock(inputFilesMutex);
    m_outer = std::exchange(currentInputFiles, this);
}

InputFiles::~InputFiles() {
    const std::scoped_lock lock(inputFilesMutex);
    currentInputFiles = m_outer;
}

void InputFiles::note(const QString& path) {
    const std::scoped_lock lock(inputFilesMutex);
    if (const auto inode = inodeOf(path); inode && currentInputFiles != nullptr) {
        currentInputFiles->m_files.insert(*inode);
    }
}

bool InputFiles::contains(const QString& path) {
    const std::scoped_lock lock(inputFilesMutex);
    const auto inode = inodeOf(path);
    return inode && currentInputFiles != nullptr && currentInputFiles->m_files.contains(*inode);
}

} // namespace espalier
