#pragma once

#include "catalog/Hardware.h"

namespace espalier {

/// The hardware that designs can use: what ships with the program, and what users add.
class Catalog {
public:
    static const Catalog& builtIn();
    /// The built-in entries, then those in the user's folder and in `extraFiles`. Faults go to `problems`.
    static Catalog load(QStringList& problems, const QStringList& extraFiles = {});
    /// Where users keep their own entries.
    static QString userFolder();
    /// The id of the generic switch with this many ports. Every catalog has them all.
    static QString genericSwitchId(int ports);

    /// Adds the sound entries of a catalog file, and returns a message for each faulty one.
    QStringList addFile(const QString& fileName, const QByteArray& json);
    /// Replaces an entry with the same id.
    void add(const HardwarePtr& hardware);

    [[nodiscard]] const std::vector<HardwarePtr>& entries() const { return m_entries; }

    /// The entries that a scale-out network can use, which excludes the chips inside a supernode.
    [[nodiscard]] std::vector<HardwarePtr> choices(HardwareKind kind) const;
    /// Null if there is none.
    [[nodiscard]] HardwarePtr find(const QString& id) const;
    /// Throws, with the nearest id, if there is none of this kind.
    [[nodiscard]] HardwarePtr get(const QString& id, HardwareKind kind) const;

private:
    std::vector<HardwarePtr> m_entries;
};

} // namespace espalier
