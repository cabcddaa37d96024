#pragma once

#include "insight/Insight.h"

#include <QJsonObject>

namespace espalier::cli {

/// JSON null for an unknown number.
QJsonValue numberOrNull(std::optional<double> number);
/// A training job's degrees of parallelism, and the forecast for one iteration.
QJsonObject jsonOfPlan(const Job& job, const Forecast& forecast);
QJsonObject jsonOfInsight(const Design& design, const Insight& insight, const TrafficRequest& request);

} // namespace espalier::cli
