#pragma once

#include "model/Summary.h"
#include "physical/Bill.h"
#include "rules/Finding.h"
#include "traffic/Traffic.h"

namespace espalier {

/// What stands ready for later phases.
struct HeldForGrowth {
    int racks = 0;
    int ports = 0;      ///< On switches that are built.
    int connectors = 0; ///< In trunks that are pulled.

    /// Beyond what the same SUs would need if no phase followed.
    struct Surplus {
        int switches = 0;
        int transceivers = 0;
        Watts power;
        std::optional<double> price; ///< Of those two, if all that differ have one.
    };

    std::optional<Surplus> surplus; ///< Nothing if those SUs cannot be sized on their own.
};

/// The cluster as it stands after one phase.
struct PhaseSummary {
    PhaseNumber number;
    Design built;
    Summary summary;
    Watts power;
    int addedLinks = 0;
    Bill order; ///< What this phase adds.
    Findings findings;
    Loads loads;
    HeldForGrowth held;
};

std::vector<PhaseSummary> summarizePhases(const Design& design, const TrafficRequest& traffic,
                                          const Cancellation& cancellation = {});

std::vector<Text> phaseHeadings();
QStringList cellsOf(const PhaseSummary& phase);
/// What is held, and what that costs now. Empty for the last phase.
Text describeHeld(const PhaseSummary& phase);

} // namespace espalier
