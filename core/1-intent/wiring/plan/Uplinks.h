#pragma once

#include "model/Network.h"
#include "wiring/plan/UpperPlan.h"

namespace espalier {

/// A leaf's uplinks under a stated number of spines: as many to each, enough for the ratio if the ports
/// allow, and else as many as they do. `needs` has the uplinks that the ratio asks for. Those are returned if
/// no multiple works, or if it would break a stated ratio; planFabric() then refuses or, if the architect
/// insists, overfills.
int uplinksUnderStatedSpines(FabricNeeds needs, int mostOnLeaf);

/// "32 down ports of 400 Gb/s and 40 uplinks of 400 Gb/s do not fit on QM9700…", with the nearest that do.
Error leafOverflows(const SwitchPorts& ports, PortSplit split, int peerPorts, int portsPerNode);

/// Throws, with the arithmetic, if both the uplinks and the ratio are stated and disagree.
void requireStatedRatio(const FabricSpec& spec, const SwitchPorts& ports, PortSplit split);

} // namespace espalier
