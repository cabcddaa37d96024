#pragma once

#include "model/Design.h"

namespace espalier {

/// Whether nodes of one model can become the other with every link in place: the same GPUs, cages and NICs.
bool isInterchangeable(const Hardware& one, const Hardware& other);

/// Gives the nodes another model, such as a copy that has the site's own power and weight. An SU whose nodes
/// all change grows with that model. Throws if the models are not interchangeable.
Design replaceNodeModel(Design design, const std::vector<DeviceId>& nodes, const HardwarePtr& model);

} // namespace espalier
