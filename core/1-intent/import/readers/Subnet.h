#pragma once

#include "base/Units.h"
#include "import/Survey.h"

#include <optional>

namespace espalier {

/// Whether a chip still has its factory description, which does not say which device the chip is in.
bool isFromTheFactory(const QString& description);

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

    /// The index of the chip with this identity. Adds the chip if it is new.
    int chipOf(const QString& identity);

    [[nodiscard]] Chip& chip(int index) { return m_chips[index]; }

    void link(int from, int fromPort, int to, int toPort, Gbps speed, int line) {
        m_links.push_back({{from, to}, {fromPort, toPort}, speed, line});
    }

    /// Gathers adapters into hosts and a switch's chips into one, and leaves out the switches' own
    /// aggregation nodes and routers.
    void addTo(Survey& survey);

private:
    struct ChipLink {
        std::array<int, 2> chips{};
        std::array<int, 2> ports{};
        Gbps speed;
        int line = 0;
    };

    /// The device that a chip belongs to, and its position there.
    struct Placement {
        enum class Kind : std::uint8_t { Whole, OnePlane, InChassis };

        QString name;
        QString detail; ///< A switch's model, or an adapter's name.
        QString card;   ///< Which chip of its switch it is.
        Kind kind = Kind::Whole;
        std::optional<int> box; ///< None for a chip that is left out.
    };

    static Placement placementOf(const Chip& chip);
    std::vector<Placement> addBoxes(Survey& survey);
    void addLinks(const std::vector<Placement>& placements, Survey& survey) const;

    QHash<QString, int> m_byIdentity;
    QStringList m_identities;
    std::vector<Chip> m_chips;
    std::vector<ChipLink> m_links;
};

} // namespace espalier
