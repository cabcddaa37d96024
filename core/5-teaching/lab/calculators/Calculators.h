#pragma once

#include "lab/Calculator.h"

namespace espalier {

// One file each.
Calculator allReduceCalculator();
Calculator transferCalculator();
Calculator parallelCalculator();
Calculator memoryCalculator();
Calculator sweetSpotCalculator();
Calculator reliabilityCalculator();
Calculator multisliceCalculator();
Calculator supernodesCalculator();
Calculator busBandwidthCalculator();
Calculator expertsCalculator();
Calculator failureDomainsCalculator();
Calculator cubeCalculator();
Calculator gpusCalculator();
Calculator fatTreeCalculator();

} // namespace espalier
