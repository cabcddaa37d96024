#pragma once

#include "wiring/Patchboard.h"
#include "wiring/WiringOptions.h"

#include <functional>

namespace espalier {

/// Brings a network's devices and links to what its intent and its SUs' plans call for. Links that fit stay,
/// and as few move as can. Every blueprint, drop, paste, growth and fix goes through here.
void reconcile(Design& design, NetworkId network, Extent extent, const WiringOptions& options = {});

/// reconcile() for every network. A complete out-of-band network stays complete, whatever the extent.
void reconcileAll(Design& design, Extent extent);

/// Completes the storage, in-band and out-of-band networks, and leaves the main one as it is.
void reconcileServiceNetworks(Design& design);

/// For use after an edit has added or moved devices. Reconciles each network's switches to its extent and
/// then, with `autoWire`, the links of all networks.
void reconcileEdit(Design& design, const std::map<NetworkId, Extent>& extents, bool autoWire,
                   const WiringOptions& options = {});

/// The extent that keeps a complete network complete, and leaves an incomplete network's missing switches to
/// the architect.
Extent extentThatKeeps(const Design& design, NetworkId network);

/// Extent::Links on a patchboard, which costs little for a few devices of a large design.
void reconcileLinks(Patchboard& board, NetworkId network, WiringOptions options);

/// Adds the planned leaves that are missing, in one SU or, if `unit` is invalid, in all.
void addMissingLeaves(Design& design, NetworkId network, GroupId unit = {});

/// Repeats `pass` until nothing changes, because a late step can free ports that an earlier step needed.
Design repeatUntilSettled(Design design, const std::function<void(Design&)>& pass);

} // namespace espalier
