#pragma once

#include "support/Support.h"
#include "traffic/Traffic.h"

#include <cmath>

namespace espalier::test {

inline TrafficRequest request(const QString& words) {
    const QStringList list = words.split(' ');
    return {{}, list[0], list[1], Settings::parse(list.mid(2)), {}};
}

inline Loads loadsOf(const Design& design, const QString& words) {
    return computeLoads(FabricIndex(design), request(words));
}

inline TrafficRequest failing(const Design& design, const QStringList& names,
                              const QString& routing = "adaptive") {
    TrafficRequest request{.routing = routing};
    for (const QString& name : names) {
        request.failures.add(design, name);
    }
    return request;
}

inline Harm harmIn(const Loads& loads) {
    return loads.harm.value_or(Harm());
}

inline bool isAbout(double value, double wanted) {
    const bool isClose = std::abs(value - wanted) < 0.004;
    if (!isClose) {
        qWarning("%f is not %f", value, wanted);
    }
    return isClose;
}

inline Design damaged(const QString& blueprint, int cuts, QRandomGenerator& random) {
    Design design = make(blueprint);
    while (cuts-- > 0) {
        design = removeLinks(design, {LinkId(random.bounded(design.links.idLimit()))});
    }
    const Device& last = design.devices[DeviceId(design.devices.idLimit() - 1)];
    return setMode(design, {last.id}, {last.equipment->mode().ports, Gbps(100)});
}

inline const QStringList fabrics{"fat-tree ports=4 tiers=3", "fat-tree ports=8 oversubscription=3",
                                 "rail-fabric switch=generic-8 nodes=7 rails_per_leaf=2",
                                 "rail-fabric node=dgx-b300 switch=sn5600 nodes=9 rails_per_leaf=8",
                                 "rail-fabric switch=generic-8 nodes=6 rail_only=true"};

} // namespace espalier::test
