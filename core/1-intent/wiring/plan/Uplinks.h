#pragma once

#include "model/Network.h"
#include "wiring/plan/UpperPlan.h"

namespace espalier {

/// A leaf's uplinks under a stated number of spines: a multiple of that number, enough for the ratio if the
/// ports allow, and else the largest multiple that fits. With 12 spines and room for 32 uplinks, a need for
/// 32 rounds up to 36, which does not fit, and then down to 24.
///
/// `needs.uplinks` is the number that the ratio asks for. That number is returned if no multiple works, or if
/// a multiple would break a stated ratio; planFabric() then refuses or, if the architect insists, overfills.
int uplinksUnderStatedSpines(FabricNeeds needs, int mostOnLeaf);

/// "32 down ports of 400 Gb/s and 40 uplinks of 400 Gb/s do not fit on QM9700…", with the nearest that do.
Error leafOverflows(const SwitchPorts& ports, PortSplit split, int peerPorts, int portsPerNode);

/// Throws, with the arithmetic, if both the uplinks and the ratio are stated and disagree.
void requireStatedRatio(const FabricSpec& spec, const SwitchPorts& ports, PortSplit split);

} // namespace espalier
