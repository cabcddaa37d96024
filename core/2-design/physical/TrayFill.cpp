#include "physical/TrayFill.h"

#include "physical/Floor.h"

#include <cmath>
#include <numbers>

namespace espalier {
namespace {

/// A cable's cross-section in mm². A fiber's diameter of 3 mm is published; the others are assumed.
double areaOfCable(Media family) {
    double millimetres = 3;
    if (family == Media::TwistedPair) {
        millimetres = 6;
    } else if (family == Media::PassiveCopper || family == Media::ActiveCopper) {
        millimetres = 9;
    }
    return std::numbers::pi * millimetres * millimetres / 4;
}

struct TrayLoad {
    double area = 0;
    int cables = 0;
};

/// For each tray, the change in load at each step along it. 4 cables over steps 2 to 4 are stored as +4 at
/// step 2 and -4 at step 5, and a running sum gives each step's load.
using TrayChanges = std::map<int, std::map<int, TrayLoad>>;

void addAlong(std::map<int, TrayLoad>& tray, int first, int end, const TrayLoad& load) {
    tray[first].area += load.area;
    tray[first].cables += load.cables;
    tray[end].area -= load.area;
    tray[end].cables -= load.cables;
}

void addStretches(std::vector<TrayStretch>& stretches, const TrayChanges& trays, bool isAcross) {
    for (const auto& [tray, changes] : trays) {
        TrayLoad load;
        int step = changes.begin()->first;
        for (const auto& [next, change] : changes) {
            for (; load.cables > 0 && step < next; ++step) {
                stretches.push_back({isAcross ? FloorSpot{step, tray} : FloorSpot{tray, step}, isAcross,
                                     load.area, load.cables});
            }
            step = next;
            load = {load.area + change.area, load.cables + change.cables};
        }
    }
}

} // namespace

std::vector<TrayStretch> trayStretchesOf(const Design& design, const Cables& cables) {
    const Site& site = design.site;
    std::map<std::pair<RackId, RackId>, TrayLoad> loads;
    for (const Cable& cable : cables.all) {
        if (!cable.first.valid() || cable.role == Cable::Role::Coupled ||
            !cables[cable.first].route.known()) {
            continue;
        }
        const Link& link = design.links[cable.first];
        TrayLoad& load = loads[{design.devices[link.a.device].rack, design.devices[link.b.device].rack}];
        load = {load.area + areaOfCable(cable.part->family), load.cables + 1};
    }
    TrayChanges along;
    TrayChanges across;
    for (const auto& [racks, load] : loads) {
        const std::optional<FloorSpot>& from = design.racks[racks.first].spot;
        const std::optional<FloorSpot>& to = design.racks[racks.second].spot;
        if (!from || !to) {
            continue;
        }
        for (const QList<QPointF>& route : trayRoute(*from, *to, site)) {
            for (int leg = 1; leg < route.size(); ++leg) {
                const auto [left, right] = std::minmax(
                    {route[leg - 1].x() / site.rackWidth.value(), route[leg].x() / site.rackWidth.value()});
                const auto [top, bottom] = std::minmax({qRound(route[leg - 1].y() / site.rowPitch.value()),
                                                        qRound(route[leg].y() / site.rowPitch.value())});
                if (top != bottom) {
                    addAlong(across[qRound(left)], top, bottom, load);
                } else if (right > left) {
                    // A rack's own stretch is passed from its middle on, and counts in full.
                    addAlong(along[top], static_cast<int>(std::floor(left + 0.25)),
                             static_cast<int>(std::ceil(right - 0.25)), load);
                }
            }
        }
    }
    std::vector<TrayStretch> stretches;
    addStretches(stretches, along, false);
    addStretches(stretches, across, true);
    return stretches;
}

double trayAreaOf(const Site& site) {
    return (site.trayWidthMm > 0 ? site.trayWidthMm : 300) * site.trayDepthMm;
}

} // namespace espalier
