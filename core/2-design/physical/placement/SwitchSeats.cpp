#include "physical/placement/SwitchSeats.h"

#include "base/Numbers.h"
#include "physical/placement/Annealing.h"
#include "physical/placement/RackGraph.h"

#include <tuple>

namespace espalier {
namespace {

/// The spines and cores that may move, by their model and mode.
std::vector<std::vector<DeviceId>> interchangeableSwitchesOf(const Design& design,
                                                             const std::set<RackId>& fixed) {
    std::map<std::tuple<QString, PortMode, NetworkId>, std::vector<DeviceId>> kinds;
    for (const Device& device : design.devices) {
        const Rack* rack = design.racks.find(device.rack);
        if (device.tier > leafTier && device.rackU > 0 && rack != nullptr && rack->forSwitches &&
            !design.unitOf(*rack).valid() && !fixed.contains(rack->id)) {
            kinds[{device.hardware().id, device.equipment->mode(), device.network}].push_back(device.id);
        }
    }
    std::vector<std::vector<DeviceId>> all;
    all.reserve(kinds.size());
    for (auto& [kind, switches] : kinds) {
        all.push_back(std::move(switches));
    }
    return all;
}

/// Redistributes the seats (rack and U) that `switches` occupy, in the list's order, rack by rack from the
/// top.
void handOutSeats(Design& design, const std::vector<DeviceId>& switches) {
    std::vector<std::pair<RackId, int>> seats;
    seats.reserve(switches.size());
    for (const DeviceId id : switches) {
        seats.emplace_back(design.devices[id].rack, -design.devices[id].rackU);
    }
    std::ranges::sort(seats);
    for (std::size_t at = 0; at < switches.size(); ++at) {
        Device& device = design.devices.edit(switches[at]);
        device.rack = seats[at].first;
        device.rackU = -seats[at].second;
    }
}

class SeatAnnealer {
public:
    SeatAnnealer(const Design& design, const std::vector<std::vector<DeviceId>>& kinds)
        : m_site(design.site), m_rackOf(design.devices.idLimit()), m_points(design.racks.idLimit()),
          m_peers(design.devices.idLimit()) {
        for (const Rack& rack : design.racks) {
            m_points[rack.id] = floorPointOf(rack.spot.value_or(FloorSpot()), m_site);
        }
        // One device represents all fixed devices of its rack, which keeps the peer lists short.
        IdVector<DeviceId, DeviceId> standIn(design.devices.idLimit());
        std::map<RackId, DeviceId> firstIn;
        for (const std::vector<DeviceId>& kind : kinds) {
            for (const DeviceId id : kind) {
                standIn[id] = id;
                m_movable.emplace_back(id, &kind);
            }
        }
        const IdVector<DeviceId, DeviceId> movable = standIn;
        for (const Device& device : design.devices) {
            m_rackOf[device.id] = device.rack;
            if (!standIn[device.id].valid() && device.rack.valid()) {
                standIn[device.id] = firstIn.try_emplace(device.rack, device.id).first->second;
            }
        }
        std::map<std::pair<DeviceId, DeviceId>, int> counts;
        for (const Link& link : design.links) {
            for (const auto& [nearEnd, farEnd] :
                 {std::pair(link.a.device, link.b.device), std::pair(link.b.device, link.a.device)}) {
                if (movable[nearEnd].valid() && standIn[farEnd].valid()) {
                    ++counts[{nearEnd, standIn[farEnd]}];
                }
            }
        }
        for (const auto& [pair, links] : counts) {
            m_peers[pair.first].emplace_back(pair.second, links);
        }
        m_meanPeers = countOf(counts) / std::max(1, countOf(m_movable));
    }

    const IdVector<DeviceId, RackId>& run(const Cancellation& cancellation) {
        constexpr int stepsPerSwitch = 1000;
        constexpr int mostWork = 120'000'000; // In peers looked at.
        double total = 0;
        for (const auto& [id, kind] : m_movable) {
            total += costOf(id);
        }
        Annealing annealing(std::min(stepsPerSwitch * countOf(m_movable), mostWork / (4 * m_meanPeers + 4)),
                            total / std::max(1, countOf(m_movable)), 0.05, cancellation);
        while (annealing.nextStep()) {
            const auto& [one, kind] = m_movable[annealing.pick(countOf(m_movable))];
            const DeviceId other = (*kind)[annealing.pick(countOf(*kind))];
            if (m_rackOf[one] == m_rackOf[other]) {
                continue;
            }
            const double before = costOf(one) + costOf(other);
            std::swap(m_rackOf[one], m_rackOf[other]);
            if (!annealing.accepts(costOf(one) + costOf(other) - before)) {
                std::swap(m_rackOf[one], m_rackOf[other]);
            }
        }
        return m_rackOf;
    }

private:
    [[nodiscard]] double costOf(DeviceId id) const {
        // Switches stand in the upper part of their racks, about this far from each other or below the trays.
        constexpr double withinRack = 1;
        constexpr double upAndDown = 1.5;
        const RackId rack = m_rackOf[id];
        double cost = 0;
        for (const auto& [peer, links] : m_peers[id]) {
            const RackId farEnd = m_rackOf[peer];
            const double route =
                farEnd == rack ? withinRack
                               : upAndDown + trayDistance(m_points[rack], m_points[farEnd], m_site).value();
            cost += links * smoothStockLength(route + m_site.slack.value());
        }
        return cost;
    }

    const Site& m_site;
    IdVector<DeviceId, RackId> m_rackOf;
    IdVector<RackId, FloorPoint> m_points;
    IdVector<DeviceId, std::vector<std::pair<DeviceId, int>>> m_peers;
    std::vector<std::pair<DeviceId, const std::vector<DeviceId>*>> m_movable;
    int m_meanPeers = 0;
};

} // namespace

void seatSwitchesInOrder(Design& design, const std::set<RackId>& fixed) {
    for (const std::vector<DeviceId>& kind : interchangeableSwitchesOf(design, fixed)) {
        handOutSeats(design, kind);
    }
}

void searchSwitchSeats(Design& design, const std::set<RackId>& fixed, const Cancellation& cancellation) {
    std::vector<std::vector<DeviceId>> kinds = interchangeableSwitchesOf(design, fixed);
    const IdVector<DeviceId, RackId> racks = SeatAnnealer(design, kinds).run(cancellation);
    for (std::vector<DeviceId>& kind : kinds) {
        // Within a rack, the higher tier stands above, and each tier in the order of its numbers.
        std::ranges::sort(kind, {}, [&](DeviceId id) {
            return std::tuple(racks[id], -design.devices[id].tier.value(), id);
        });
        handOutSeats(design, kind);
    }
}

} // namespace espalier
