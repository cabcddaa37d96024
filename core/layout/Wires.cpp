#include "layout/Wires.h"

#include "base/Numbers.h"

#include <set>

namespace espalier {
namespace {

constexpr int mostCurves = 300;
constexpr double channelGap = 18;

/// The links from one leaf, or one group, to one group of the tier above.
struct Bundle {
    const Box* lower = nullptr;
    const Device* leaf = nullptr; ///< Null above the leaves.
    const Box* upper = nullptr;
    Plane plane;
    std::vector<LinkId> links;
};

class WireRouter {
public:
    WireRouter(Scene& scene, const FabricIndex& index)
        : m_scene(scene), m_index(index), m_design(index.design()), m_boxOf(m_design.devices.idLimit()) {
        for (const Box& box : scene.boxes) {
            for (const Cell& cell : box.switches) {
                m_boxOf[cell.device] = &box;
            }
            for (const Cell& cell : box.hosts) {
                m_boxOf[cell.device] = &box;
            }
            if (!m_design.groups[box.group].pinnedAt.contains(scene.network)) {
                m_rowsOfTier[box.tier].insert(box.row);
            }
            m_extent |= box.rect;
        }
    }

    void run() {
        for (const Box& box : m_scene.boxes) {
            std::map<const Box*, Bundle> ofGroup;
            for (const Cell& cell : box.switches) {
                collect(box, cell, ofGroup);
            }
            for (auto& [upper, bundle] : ofGroup) {
                m_bundles[box.tier].push_back(std::move(bundle));
            }
            for (const Cell& cell : box.hosts) {
                for (const Attachment& link : m_index.attachments(cell.device)) {
                    if (link.network == m_scene.network && link.peerTier() == hostTier &&
                        link.side == Side::A) {
                        addOdd(cell.device, link);
                    }
                }
            }
        }
        for (auto& [tier, bundles] : m_bundles) {
            if (m_rowsOfTier[tier].size() <= 1 && m_rowsOfTier[tierAbove(tier)].size() <= 1 &&
                countOf(bundles) <= mostCurves) {
                addCurves(bundles);
            } else {
                addBuses(tier, bundles);
            }
        }
        for (auto& [ends, links] : m_odd) {
            const Link& first = m_design.links[links.front()];
            add({Wire::Kind::Curve, {m_scene.lineOf(first)}, std::move(links), m_design.railOf(first)});
        }
        addPairs();
        addSingles();
    }

private:
    void add(Wire wire) {
        for (const QLineF& line : wire.lines) {
            wire.bounds |= QRectF(line.p1(), line.p2()).normalized().adjusted(-4, -4, 4, 4);
        }
        if (wire.kind == Wire::Kind::Curve) {
            wire.bounds |= QRectF(pointOnCurve(wire.lines.front(), 0.5), QSizeF(1, 1));
        }
        m_scene.wires.push_back(std::move(wire));
    }

    static Rail railOf(const Device* leaf) {
        return leaf != nullptr && leaf->rails.size() == 1 ? leaf->rails.lowest() : Rail();
    }

    /// A link that leaves its box or tier in an unusual way, drawn with the others between its two devices.
    void addOdd(DeviceId device, const Attachment& link) {
        if (m_boxOf[link.peer] != nullptr) {
            m_odd[std::minmax(device, link.peer)].push_back(link.link);
        }
    }

    [[nodiscard]] bool isOnItsRail(const Device& leaf, const Attachment& toHost) const {
        return toHost.peerPort < 0 ||
               leaf.serves(m_index.device(toHost.peer).equipment->ports()[toHost.peerPort]);
    }

    void collect(const Box& box, const Cell& cell, std::map<const Box*, Bundle>& ofGroup) {
        const Device& device = m_index.device(cell.device);
        std::map<const Box*, Bundle> ofLeaf;
        Wire lane{.kind = Wire::Kind::HostLane, .rail = railOf(&device), .plane = device.plane};
        double left = cell.rect.center().x();
        double right = left;
        for (const Attachment& link : m_index.attachments(cell.device)) {
            const Box* far = m_boxOf[link.peer];
            if (link.network != m_scene.network || far == nullptr) {
                continue;
            }
            const bool toOwnHost = link.peerTier() == hostTier && far == &box;
            const bool goesUp = link.peerTier() == tierAbove(device.tier);
            if ((toOwnHost && box.laneOf.empty()) || (goesUp && m_scene.detail == Detail::EachLink)) {
                m_singles.push_back(link.link);
            } else if (toOwnHost && isOnItsRail(device, link)) {
                lane.links.push_back(link.link);
                left = std::min(left, m_scene.cells[link.peer].center().x());
                right = std::max(right, m_scene.cells[link.peer].center().x());
            } else if (toOwnHost || (goesUp && m_scene.detail == Detail::EachPair)) {
                m_pairs[std::minmax(cell.device, link.peer)].push_back(link.link);
            } else if (goesUp) {
                Bundle& bundle = (box.tier == leafTier ? ofLeaf : ofGroup)[far];
                if (bundle.links.empty()) {
                    bundle = {&box, box.tier == leafTier ? &device : nullptr, far, device.plane, {}};
                }
                bundle.links.push_back(link.link);
            } else if (link.side == Side::B &&
                       (link.peerTier() == hostTier || link.peerTier() != tierBelow(device.tier))) {
                addOdd(cell.device, link);
            }
        }
        for (auto& [upper, bundle] : ofLeaf) {
            m_bundles[leafTier].push_back(std::move(bundle));
        }
        if (!lane.links.empty()) {
            const double y = box.rect.top() + box.laneOf.at(cell.device);
            lane.lines = {{cell.rect.center().x(), cell.rect.bottom(), cell.rect.center().x(), y},
                          {left, y, right, y}};
            add(std::move(lane));
        }
    }

    /// Spreads the ends that meet one rectangle along its edge, in the order in which they arrive.
    template <class Key>
    static void fan(std::map<Key, std::vector<std::pair<double, QPointF*>>>& meetings,
                    const std::function<QRectF(Key)>& rectOf) {
        for (auto& [key, ends] : meetings) {
            std::ranges::stable_sort(ends, {}, &std::pair<double, QPointF*>::first);
            const QRectF rect = rectOf(key);
            for (int at = 0; at < countOf(ends); ++at) {
                ends[at].second->setX(rect.left() +
                                      rect.width() * (0.04 + 0.92 * (at + 0.5) / countOf(ends)));
            }
        }
    }

    void addCurves(std::vector<Bundle>& bundles) {
        std::vector<std::pair<QPointF, QPointF>> ends(bundles.size());
        std::map<const Box*, std::vector<std::pair<double, QPointF*>>> leaving;
        std::map<const Box*, std::vector<std::pair<double, QPointF*>>> arriving;
        for (std::size_t at = 0; at < bundles.size(); ++at) {
            const Bundle& bundle = bundles[at];
            const QRectF from = bundle.leaf != nullptr ? m_scene.cells[bundle.leaf->id] : bundle.lower->rect;
            ends[at] = {{from.center().x(), from.top()}, bundle.upper->rect.bottomLeft()};
            if (bundle.leaf == nullptr) {
                leaving[bundle.lower].emplace_back(bundle.upper->rect.center().x(), &ends[at].first);
            }
            arriving[bundle.upper].emplace_back(from.center().x(), &ends[at].second);
        }
        for (auto* meetings : {&leaving, &arriving}) {
            fan<const Box*>(*meetings, [](const Box* box) { return box->rect; });
        }
        for (std::size_t at = 0; at < bundles.size(); ++at) {
            add({Wire::Kind::Curve,
                 {{ends[at].first, ends[at].second}},
                 std::move(bundles[at].links),
                 railOf(bundles[at].leaf),
                 bundles[at].plane});
        }
    }

    /// That of the host's port, or else of the leaf below.
    [[nodiscard]] Rail railOf(const Link& link) const {
        const Rail ofPort = m_design.railOf(link);
        return ofPort.valid() ? ofPort : railOf(&m_index.device(link.a.device));
    }

    void addPairs() {
        for (auto& [devices, links] : m_pairs) {
            const Link& first = m_design.links[links.front()];
            const bool isOneRail = std::ranges::all_of(
                links, [&](LinkId id) { return railOf(m_design.links[id]) == railOf(first); });
            add({Wire::Kind::Pair,
                 {m_scene.lineOf(first)},
                 std::move(links),
                 isOneRail ? railOf(first) : Rail(),
                 m_index.device(first.b.device).plane});
        }
    }

    void addSingles() {
        std::vector<std::pair<QPointF, QPointF>> ends(m_singles.size());
        std::map<DeviceId, std::vector<std::pair<double, QPointF*>>> leaving;
        std::map<DeviceId, std::vector<std::pair<double, QPointF*>>> arriving;
        for (std::size_t at = 0; at < m_singles.size(); ++at) {
            const Link& link = m_design.links[m_singles[at]];
            const QLineF line = m_scene.lineOf(link);
            ends[at] = {line.p1(), line.p2()};
            leaving[link.a.device].emplace_back(line.x2(), &ends[at].first);
            arriving[link.b.device].emplace_back(line.x1(), &ends[at].second);
        }
        for (auto* meetings : {&leaving, &arriving}) {
            fan<DeviceId>(*meetings, [this](DeviceId id) { return m_scene.cells[id]; });
        }
        for (std::size_t at = 0; at < m_singles.size(); ++at) {
            const Link& link = m_design.links[m_singles[at]];
            add({Wire::Kind::Link,
                 {{ends[at].first, ends[at].second}},
                 {link.id},
                 railOf(link),
                 m_index.device(link.b.device).plane});
        }
    }

    struct Channel {
        double y = 0;
        double left = 0;
        double right = 0;
        std::vector<LinkId> links;
    };

    /// Planes never meet, so their channels must not either; many are too many to tell apart.
    void addBuses(Tier tier, const std::vector<Bundle>& bundles) {
        std::map<Plane, std::vector<Bundle>> byPlane;
        const bool apart =
            std::ranges::all_of(bundles, [](const Bundle& bundle) { return bundle.plane <= Plane(1); });
        for (const Bundle& bundle : bundles) {
            byPlane[apart ? bundle.plane : Plane()].push_back(bundle);
        }
        int lane = 0;
        for (const auto& [plane, ofPlane] : byPlane) {
            addBus(tier, ofPlane, lane++, plane);
        }
    }

    /// Wrapped rows would have curves cross the rows between, so there each row has a channel, and a riser in
    /// the margin joins the channels of two tiers.
    void addBus(Tier tier, const std::vector<Bundle>& bundles, int lane, Plane plane) {
        std::map<std::pair<const Box*, DeviceId>, Bundle> stubs;
        for (const Bundle& bundle : bundles) {
            for (const Box* box : {bundle.lower, bundle.upper}) {
                const Device* leaf = box == bundle.lower ? bundle.leaf : nullptr;
                Bundle& stub = stubs
                                   .try_emplace({box, leaf != nullptr ? leaf->id : DeviceId()},
                                                Bundle{box, leaf, nullptr, bundle.plane, {}})
                                   .first->second;
                stub.links.insert(stub.links.end(), bundle.links.begin(), bundle.links.end());
            }
        }
        const bool onLeft = tier.value() % 2 == 1;
        const double margin = 2 * channelGap + lane * std::max(3 * channelGap, m_extent.width() / 45);
        const double riserX = onLeft ? m_extent.left() - margin : m_extent.right() + margin;
        std::map<int, Channel> channels;
        for (const auto& [key, stub] : stubs) {
            const QRectF rect = stub.lower->rect;
            const double y = stub.lower->tier == tier ? rect.top() - channelGap * (1 + 0.7 * lane)
                                                      : rect.bottom() + channelGap * (1 + 0.7 * lane);
            Channel& channel =
                channels.try_emplace(stub.lower->row, Channel{y, riserX, riserX, {}}).first->second;
            channel.y = std::max(channel.y, y);
        }
        for (auto& [key, stub] : stubs) {
            const QRectF from = stub.leaf != nullptr ? m_scene.cells[stub.leaf->id] : stub.lower->rect;
            const double x = from.center().x();
            Channel& channel = channels[stub.lower->row];
            channel.left = std::min(channel.left, x);
            channel.right = std::max(channel.right, x);
            channel.links.insert(channel.links.end(), stub.links.begin(), stub.links.end());
            add({Wire::Kind::Stub,
                 {{x, stub.lower->tier == tier ? from.top() : from.bottom(), x, channel.y}},
                 std::move(stub.links),
                 railOf(stub.leaf),
                 stub.plane});
        }
        Wire riser{.kind = Wire::Kind::Trunk, .plane = plane};
        for (const Bundle& bundle : bundles) {
            riser.links.insert(riser.links.end(), bundle.links.begin(), bundle.links.end());
        }
        double top = channels.begin()->second.y;
        double bottom = top;
        for (auto& [row, channel] : channels) {
            top = std::min(top, channel.y);
            bottom = std::max(bottom, channel.y);
            add({Wire::Kind::Trunk,
                 {{channel.left, channel.y, channel.right, channel.y}},
                 std::move(channel.links),
                 {},
                 plane});
        }
        riser.lines = {{riserX, bottom, riserX, top}};
        add(std::move(riser));
    }

    Scene& m_scene;
    const FabricIndex& m_index;
    const Design& m_design;
    IdVector<DeviceId, const Box*> m_boxOf;
    std::map<Tier, std::set<int>> m_rowsOfTier;
    QRectF m_extent;
    std::map<Tier, std::vector<Bundle>> m_bundles; ///< By the lower tier.
    std::map<std::pair<DeviceId, DeviceId>, std::vector<LinkId>> m_odd;
    std::map<std::pair<DeviceId, DeviceId>, std::vector<LinkId>> m_pairs;
    std::vector<LinkId> m_singles;
};

/// Lanes suggest that every host is on every rail, so a port that is not on its lane gets a mark there.
void markMissingTaps(Box& box, const Scene& scene, const FabricIndex& index) {
    const Purpose purpose = index.design().networks[scene.network].purpose;
    for (const Cell& host : box.hosts) {
        const std::vector<PortInfo>& ports = index.device(host.device).equipment->ports();
        std::set<int> onLanes;
        for (const Attachment& link : index.attachments(host.device)) {
            if (const Wire* wire = scene.wireOf(link.link);
                wire != nullptr && wire->kind == Wire::Kind::HostLane) {
                onLanes.insert(link.port);
            }
        }
        for (int port = 0; port < countOf(ports); ++port) {
            if (ports[port].purpose != purpose || !ports[port].rail.valid() || onLanes.contains(port)) {
                continue;
            }
            const auto lane = std::ranges::find_if(box.laneOf, [&](const auto& leafAndHeight) {
                const DeviceId leaf = leafAndHeight.first;
                return index.device(leaf).serves(ports[port]) && index.portUse(leaf).down > 0;
            });
            if (lane != box.laneOf.end()) {
                box.missingTaps.emplace_back(host.rect.center().x(), box.rect.top() + lane->second);
            }
        }
    }
}

} // namespace

void routeWires(Scene& scene, const FabricIndex& index) {
    WireRouter(scene, index).run();
    if (scene.detail == Detail::Bundles) {
        return;
    }
    for (int at = 0; at < countOf(scene.wires); ++at) {
        for (const LinkId id : scene.wires[at].links) {
            scene.wireOfLink.insert(id.value(), at);
        }
    }
    for (Box& box : scene.boxes) {
        markMissingTaps(box, scene, index);
    }
}

} // namespace espalier
