#pragma once

#include "catalog/Equipment.h"

namespace espalier {

/// A node and a leaf switch, set to modes that meet.
struct Fitting {
    EquipmentPtr node;
    EquipmentPtr leaf;
};

struct FittingWish {
    HardwarePtr node;
    HardwarePtr nic;                   ///< Null for a node whose ports are not a catalog NIC's.
    std::vector<HardwarePtr> switches; ///< The first that can run the NIC's preferred mode is taken.
    int planes = 0;                    ///< 0: as the NIC's mode gives.
    Gbps speed;                        ///< Of each port; unknown: the NIC's full rate.
    int homes = 1;
    Protocol protocol = Protocol::Unknown;
};

/// Throws, with the nearest settings that work, if no mode of the NIC meets a switch.
Fitting fit(const FittingWish& wish);
/// Nothing where fit() would throw.
std::optional<Fitting> tryFit(const FittingWish& wish);

class Catalog;
/// The NIC that the node comes with; null if it names none.
HardwarePtr nicOf(const Hardware& node, const Catalog& catalog);

} // namespace espalier
