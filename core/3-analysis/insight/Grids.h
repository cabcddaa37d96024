#pragma once

#include "base/Numbers.h"
#include "model/Ids.h"
#include "traffic/Traffic.h"

namespace espalier {

/// A value for each pair of some switches or SUs. Past a few hundred, neighbors share a row or column.
struct Grid {
    struct Axis {
        QString title;
        QStringList names;
        std::vector<std::vector<DeviceId>> switches;
    };

    Axis rows;
    Axis columns;
    std::vector<float> values; ///< Row by row; negative where there is nothing.
    double planned = 1;        ///< The load that the target allows; loads are colored against it.

    [[nodiscard]] float& at(int row, int column) { return values[row * countOf(columns.names) + column]; }

    [[nodiscard]] float at(int row, int column) const {
        return values[row * countOf(columns.names) + column];
    }
};

/// The load of the busiest link between each leaf and each spine.
Grid leafSpineGrid(const Scenario& scenario, const Loads& loads);
/// The Gb/s that each SU sends to each.
Grid unitGrid(const Scenario& scenario);

/// The links on shortest paths from some switches to others; from a switch to itself, its access links.
std::vector<LinkId> linksBetween(const Scenario& scenario, const std::vector<DeviceId>& from,
                                 const std::vector<DeviceId>& to);

} // namespace espalier
