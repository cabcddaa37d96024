#pragma once

#include "traffic/Demand.h"

namespace espalier {

// patterns() lists them.
void allToAll(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints);
void railAllToAll(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints);
void ring(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints);

} // namespace espalier
