#pragma once

#include "layout/Scene.h"

/// The obvious ways to do the same work, as baselines. Both return milliseconds.
namespace espalier::bench {

/// A 1920 × 1080 frame of the whole picture, with a QGraphicsItem for each link and device.
double frameWithAnItemALink(const Design& design, const Scene& scene);
/// dot on every device and link, stopped after `limitMs`.
double dotOnEveryLink(const Design& design, int limitMs);

} // namespace espalier::bench
