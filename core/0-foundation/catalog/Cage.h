#pragma once

#include "catalog/Equipment.h"

namespace espalier {

/// The properties that decide which plugs fit a cage.
struct Cage {
    QString connector; ///< Empty if the catalog does not state it.
    Cooling cooling = Cooling::Any;
    QString maker; ///< For a NIC's cage, the maker of the NIC.
    int ports = 1;
    Gbps capacity; ///< In its fastest mode.
    Protocol protocol = Protocol::Unknown;
    bool isInSwitch = false;

    bool operator==(const Cage&) const = default;
};

Cage cageOf(const Equipment& equipment, const PortInfo& port);
/// `cage`, with a connector or maker that is not stated taken from the cage that it meets.
Cage completedBy(Cage cage, const Cage& far);

/// An older plug may go in a newer cage, as QSFP28 does in QSFP112.
enum class PlugFit : std::uint8_t { None, Older, Exact };
/// Spelling does not matter: "QSFP-DD", "qsfpdd" and "QSFP-DD800" are one connector.
PlugFit fitOf(const Cage& cage, const QStringList& connectors, Cooling cooling);

/// "OSFP flat", as part lists write it.
QString plugNameOf(const Cage& cage);

} // namespace espalier
