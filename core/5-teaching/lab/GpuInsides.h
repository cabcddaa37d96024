#pragma once

#include "catalog/Hardware.h"
#include "lab/Drawing.h"

namespace espalier {

/// What is reported of a node's GPU itself. No design needs it, so it is in resources/lab and not in the
/// catalog.
struct GpuInsides {
    std::map<QString, double> figures; ///< By the keys of that file. What is unknown is absent.
    QString superchipCpu;              ///< Empty unless the GPUs are paired with a CPU on a superchip.

    [[nodiscard]] std::optional<double> figure(const QString& key) const;
};

GpuInsides gpuInsidesOf(const Hardware& node);

/// The GPU, the node or tray that holds it, and the rack, side by side.
Drawing drawGpuToRack(const Hardware& node);

} // namespace espalier
