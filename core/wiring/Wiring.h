#pragma once

#include "wiring/Patchboard.h"
#include "wiring/WiringOptions.h"

namespace espalier {

/// Adds the links that a network is missing, keeps those that fit, and moves as few as it can.
void wire(Design& design, NetworkId network, const WiringOptions& options = {});
void wire(Patchboard& board, NetworkId network, const WiringOptions& options);

/// The same for every network, with the power strips and leaves that out-of-band management needs by now.
void wireAllNetworks(Design& design);

/// Adds the leaves that the SUs' plans have and they lack, in one SU or, if `unit` is invalid, in all.
void addMissingLeaves(Design& design, NetworkId network, GroupId unit = {});

/// Adds every missing leaf, spine and core of a network, and wires it.
void completeNetwork(Design& design, NetworkId network, const WiringOptions& options = {});
/// The same for every network.
void completeAllNetworks(Design& design);

/// Adds the storage, in-band and out-of-band networks that the design lacks and its nodes have ports for,
/// and gives every SU's plan its leaves in them. Nothing is built yet.
void planServiceNetworks(Design& design, const Catalog& catalog);
/// Gives a plan its leaves in those of them that the design has.
void planServiceLeaves(const Design& design, UnitPlan& plan, const Catalog& catalog);

} // namespace espalier
