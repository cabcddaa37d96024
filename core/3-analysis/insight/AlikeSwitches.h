#pragma once

#include "traffic/Scenario.h"

namespace espalier {

/// The scenario's switches in sets whose members cannot be told apart by their links, their neighbors' links
/// and so on, or by the traffic of their hosts. Such switches are almost certainly interchangeable. Where the
/// traffic or the routing goes by names or numbers, each switch is a set of its own.
std::vector<std::vector<DeviceId>> alikeSwitches(const Scenario& scenario);

} // namespace espalier
