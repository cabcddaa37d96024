#pragma once

#include "wiring/Patchboard.h"
#include "wiring/WiringOptions.h"

#include <functional>

namespace espalier {

/// Brings a network's devices and links to what its intent and its SUs' plans call for. Links that fit stay,
/// and as few move as can. Every blueprint, drop, paste, growth and fix goes through here.
void reconcile(Design& design, NetworkId network, Extent extent, const WiringOptions& options = {});

/// The same for every network. An out-of-band network that is complete stays so, whatever the extent.
void reconcileAll(Design& design, Extent extent);

/// Completes the storage, in-band and out-of-band networks, and leaves the main one as it is.
void reconcileServiceNetworks(Design& design);

/// After an edit has added or moved devices: each of these networks to its extent, and then, with `autoWire`,
/// the links of all.
void reconcileEdit(Design& design, const std::map<NetworkId, Extent>& extents, bool autoWire,
                   const WiringOptions& options = {});

/// The extent that keeps a network complete if it is so now, and else leaves what is missing to the
/// architect.
Extent extentThatKeeps(const Design& design, NetworkId network);

/// Extent::Links on a patchboard, which costs little for a few devices of a large design.
void reconcileLinks(Patchboard& board, NetworkId network, WiringOptions options);

/// Adds the leaves that the SUs' plans have and they lack, in one SU or, if `unit` is invalid, in all.
void addMissingLeaves(Design& design, NetworkId network, GroupId unit = {});

/// One pass can free ports that an earlier part of it needed, so it is repeated until it changes nothing.
Design repeatUntilSettled(Design design, const std::function<void(Design&)>& pass);

} // namespace espalier
