#pragma once

#include "catalog/Equipment.h"

namespace espalier {

/// A node and a leaf switch, set to compatible port modes.
struct Fitting {
    EquipmentPtr node;
    EquipmentPtr leaf;
};

struct FittingRequest {
    HardwarePtr node;
    HardwarePtr nic;                   ///< Null for a node whose ports are not a catalog NIC's.
    std::vector<HardwarePtr> switches; ///< The first model that runs the NIC's preferred mode wins.
    std::optional<int> planes;         ///< By default, as the NIC's mode gives.
    Gbps speed;                        ///< Of each port; unknown: the NIC's full rate.
    int homes = 1;
    Protocol protocol = Protocol::Unknown;
};

/// Throws, with the nearest settings that work, if no switch can run a mode of the NIC.
Fitting fit(const FittingRequest& request);
/// Nothing where fit() would throw.
std::optional<Fitting> tryFit(const FittingRequest& request);

class Catalog;
/// The NIC that the node comes with; null if it names none.
HardwarePtr nicOf(const Hardware& node, const Catalog& catalog);

} // namespace espalier
