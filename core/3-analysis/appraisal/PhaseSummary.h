#pragma once

#include "model/Summary.h"
#include "physical/Bill.h"
#include "rules/Finding.h"
#include "traffic/Traffic.h"

namespace espalier {

/// Capacity that is reserved for later phases.
struct HeldForGrowth {
    int racks = 0;
    int ports = 0;      ///< On switches that are built.
    int connectors = 0; ///< In trunks that are pulled.

    /// Beyond what the same SUs would need if no phase followed.
    struct Surplus {
        int switches = 0;
        int transceivers = 0;
        Watts power;
        bool isPowerPartial = false;
        std::optional<double> price; ///< Of the surplus parts; nothing unless all have a price.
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
    Bill order; ///< The parts that this phase adds.
    Findings findings;
    Loads loads;
    HeldForGrowth held;
};

std::vector<PhaseSummary> summarizePhases(const Design& design, const TrafficRequest& traffic,
                                          const Cancellation& cancellation = {});

std::vector<Text> phaseHeadings();
QStringList cellsOf(const PhaseSummary& phase);
/// Describes the reserved capacity and its present cost. Empty for the last phase.
Text describeHeld(const PhaseSummary& phase);

} // namespace espalier
