#pragma once

#include "insight/Insight.h"

namespace espalier {

/// Adds the scenario, or replaces the one of this name. Throws for a request that cannot be met.
Design saveScenario(Design design, const QString& name, const TrafficRequest& request);
Design removeScenario(Design design, const QString& name);
/// Throws for an unknown name, and for a scenario that fails something which the design no longer has.
TrafficRequest savedRequest(const Design& design, const QString& name);

struct ScenarioResult {
    QString name;
    Text description;
    std::optional<Insight> insight; ///< Nothing if there is a problem.
    QString problem;
};

/// Runs every saved scenario. A scenario that cannot run gets a `problem`, and the others still run.
std::vector<ScenarioResult> runScenarios(const FabricIndex& index, const Cancellation& cancellation = {});
std::vector<Text> scenarioHeadings();
QStringList cellsOf(const ScenarioResult& result);

} // namespace espalier
