#pragma once

#include "base/Units.h"
#include "import/Survey.h"

namespace espalier {

/// The chips that an InfiniBand tool saw, and their links. A chip's identity is its GUID, or else its LID;
/// its description only says which host it is in.
class Subnet {
public:
    struct Chip {
        bool isSwitch = false;
        QString description;
        std::uint64_t guid = 0;
        int ports = 0;
        bool hasRecord = false; ///< Otherwise it was only seen from the far end.
    };

    /// Added if it is new.
    int chipOf(const QString& identity);

    [[nodiscard]] Chip& chip(int index) { return m_chips[index]; }

    void link(int from, int fromPort, int to, int toPort, Gbps speed, int line) {
        m_links.push_back({{from, to}, {fromPort, toPort}, speed, line});
    }

    /// Gathers adapters into hosts, and leaves out the switches' own aggregation nodes.
    void addTo(Survey& survey);

private:
    struct Seen {
        std::array<int, 2> chips{};
        std::array<int, 2> ports{};
        Gbps speed;
        int line = 0;
    };

    QHash<QString, int> m_byIdentity;
    QStringList m_identities;
    std::vector<Chip> m_chips;
    std::vector<Seen> m_links;
};

} // namespace espalier
