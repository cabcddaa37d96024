#pragma once

#include "model/Design.h"

#include <deque>
#include <future>

namespace espalier {

/// One record of a file's "links".
struct ScannedLink {
    /// As the file states it, not yet held against the design. Its id is invalid unless the record is plain:
    /// it has the five required keys and at most the two flags, each once and within its limits.
    Link link;
    std::uint32_t offset = 0; ///< The offset of the record's "{".
};

/// Reads a file's links straight into rows, with no JsonValue between, because they are nine tenths of a
/// large file. A record that is not plain is left for RecordReader, which also words every complaint.
///
/// Espalier closes an array with a "]" at the start of a line. The scan takes the first such line for the end
/// of the links, so that the rest of the file can be read meanwhile on another thread. Another program's
/// layout can make that guess wrong, and guessedWrong() then says so.
class LinkScan {
public:
    /// Starts on the array whose "[" is at `begin`, and returns where it expects the "]". Without such a line
    /// it returns nothing and does not start. `json` must outlive the scan.
    std::optional<std::size_t> start(const QByteArray& json, std::size_t begin);

    [[nodiscard]] bool hasStarted() const { return m_records.valid(); }

    /// Waits for the scan. True if the array did not end where it was expected to, or is not a list of
    /// objects within the limits.
    [[nodiscard]] bool guessedWrong() const { return hasStarted() && !m_records.get(); }

    /// Waits for the scan. Only for a scan that has started and has guessed right.
    [[nodiscard]] const std::deque<ScannedLink>& records() const { return *m_records.get(); }

private:
    std::shared_future<std::optional<std::deque<ScannedLink>>> m_records;
};

} // namespace espalier
