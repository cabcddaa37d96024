#include "physical/cabling/Trunking.h"

#include "base/Grouping.h"
#include "base/Numbers.h"
#include "physical/Floor.h"
#include "physical/RackAllocator.h"
#include "physical/RackLoads.h"
#include "physical/cabling/Lengths.h"

#include <cmath>
#include <tuple>

namespace espalier {
namespace {

constexpr std::array trunkSizes{12, 24, 72, 144};

/// Hands out panel ports. A panel goes in the highest free U of its rack, or of the nearest rack in the row.
class PanelAllocator {
public:
    PanelAllocator(const Design& design, Structure& structure)
        : m_design(design), m_structure(structure), m_loads(rackLoadsOf(design)) {}

    PanelPort take(RackId rack, int ports, bool isDuplex, NetworkId network, DeviceId owner) {
        PanelId& open = m_open[{rack, isDuplex}];
        if (!open.valid() || m_structure[open].taken + ports > Panel::ports) {
            open = PanelId(countOf(m_structure.panels));
            Panel panel{.rack = rack, .isDuplex = isDuplex, .network = network, .owner = owner};
            mount(panel);
            panel.name = m_design.racks[panel.rack].name + "-P" + QString::number(++m_counts[panel.rack]);
            m_structure.panels.push_back(panel);
        }
        int& taken = m_structure.panels[open.value()].taken;
        const int firstPort = taken + 1;
        taken += ports;
        return {open, firstPort};
    }

private:
    bool mountIn(Panel& panel, RackId rack) {
        const auto [used, isNew] = m_used.try_emplace(rack);
        if (isNew) {
            used->second = usedUnits(m_design, rack, m_loads[rack]);
        }
        const int u = freeRun(used->second, 1, true);
        if (u > 0) {
            used->second[u] = true;
            panel.rack = rack;
            panel.u = u;
        }
        return u > 0;
    }

    void mount(Panel& panel) {
        const FloorSpot home = m_design.racks[panel.rack].spot.value_or(FloorSpot());
        if (mountIn(panel, panel.rack)) {
            return;
        }
        std::multimap<int, RackId> neighbors;
        for (const Rack& rack : m_design.racks) {
            if (rack.spot && rack.spot->row == home.row) {
                neighbors.emplace(std::abs(rack.spot->slot - home.slot), rack.id);
            }
        }
        for (const auto& [distance, rack] : neighbors) {
            if (mountIn(panel, rack)) {
                return;
            }
        }
    }

    const Design& m_design;
    Structure& m_structure;
    IdVector<RackId, RackLoad> m_loads;
    std::map<RackId, std::vector<bool>> m_used;
    std::map<std::pair<RackId, bool>, PanelId> m_open;
    std::map<RackId, int> m_counts;
};

class TrunkLayer {
public:
    explicit TrunkLayer(CablingDraft& draft)
        : m_draft(draft), m_design(draft.design), m_cables(draft.cables), m_structure(draft.cables.structure),
          m_panels(m_design, m_structure) {}

    void run() {
        for (ShuffleBox& box : m_structure.boxes) {
            box.first = m_panels.take(m_design.devices[box.owner].rack,
                                      std::min(Panel::ports, box.inputs + box.outputs), false, box.network,
                                      box.owner);
        }
        std::map<Run, std::vector<CableId>> runs;
        for (int at = 0; at < countOf(m_cables.all); ++at) {
            if (const std::optional<Run> run = runOf(CableId(at))) {
                runs[*run].emplace_back(at);
            }
        }
        for (auto& [run, cables] : runs) {
            std::ranges::stable_sort(cables, {},
                                     [&](CableId id) { return m_design.links[m_cables[id].first].serial; });
            lay(run, cables);
        }
    }

private:
    /// The fibers of one kind and network between two racks.
    struct Run {
        std::array<RackId, 2> racks;
        NetworkId network;
        Media family = Media::Auto;
        bool isDuplex = false;

        auto operator<=>(const Run&) const = default;
    };

    [[nodiscard]] RackId rackAt(const Cable& cable, Side side) const {
        if (side == Side::A && cable.box.valid()) {
            return m_design.devices[m_structure[cable.box].owner].rack;
        }
        return m_design.devices[endOf(m_design.links[cable.first], side).device].rack;
    }

    [[nodiscard]] FloorSpot spotOf(RackId rack) const {
        return m_design.racks[rack].spot.value_or(FloorSpot());
    }

    [[nodiscard]] std::optional<Run> runOf(CableId id) const {
        const Cable& cable = m_cables[id];
        const Hardware* medium = cable.part->medium;
        if (medium == nullptr || medium->medium.form != CableForm::Fiber ||
            cable.role == Cable::Role::Coupled || m_draft.needs[id.value()].stated.known() ||
            !m_cables[cable.first].route.known()) {
            return std::nullopt;
        }
        const RackId from = rackAt(cable, Side::A);
        const RackId to = rackAt(cable, Side::B);
        if (spotOf(from).row == spotOf(to).row) {
            return std::nullopt;
        }
        return Run{{std::min(from, to), std::max(from, to)},
                   m_design.links[cable.first].network,
                   cable.part->family,
                   medium->medium.cable.contains(u"LC")};
    }

    [[nodiscard]] Metres routeBetween(RackId from, double fromU, RackId to, double toU) const {
        const Site& site = m_design.site;
        return routeOf({from, floorPointOf(spotOf(from), site), heightOfU(fromU)},
                       {to, floorPointOf(spotOf(to), site), heightOfU(toU)}, site);
    }

    /// Adds trunks until the run's cables and spares have connectors. 13 MPO cables with 10% spare need 15
    /// connectors: a 144-fiber trunk gives 12, and the other 3 (36 fibers) round up to a 72-fiber trunk.
    void lay(const Run& run, const std::vector<CableId>& cables) {
        const int fibersEach = run.isDuplex ? 2 : 12;
        int wanted = static_cast<int>(
            std::ceil(countOf(cables) * (1 + m_design.site.trunkSparePercent / 100) - tolerance));
        for (auto next = cables.begin(); wanted > 0;) {
            const auto size = std::ranges::lower_bound(trunkSizes, wanted * fibersEach);
            const int fibers = size != trunkSizes.end() ? *size : trunkSizes.back();
            const TrunkId id = addTrunk(run, fibers, m_cables[cables.front()]);
            const int connectors = m_structure[id].connectors;
            for (int connector = 0; connector < connectors && next != cables.end(); ++connector) {
                addChannel(*next++, id, connector, run);
            }
            m_structure.trunks.back().isSpare = m_structure[id].used == 0;
            wanted -= connectors;
        }
    }

    TrunkId addTrunk(const Run& run, int fibers, const Cable& sample) {
        const Link& link = m_design.links[sample.first];
        Trunk trunk{.network = run.network, .fibers = fibers, .connectors = fibers / (run.isDuplex ? 2 : 12)};
        trunk.owners = {link.a.device, link.b.device};
        if (rackAt(sample, Side::A) != run.racks.front()) {
            std::swap(trunk.owners.front(), trunk.owners.back());
        }
        for (std::size_t end = 0; end < 2; ++end) {
            trunk.ends.at(end) = m_panels.take(run.racks.at(end), trunk.connectors, run.isDuplex, run.network,
                                               trunk.owners.at(end));
        }
        const Panel& from = m_structure[trunk.ends.front().panel];
        const Panel& to = m_structure[trunk.ends.back().panel];
        trunk.length = stockLengthFor(nullptr, routeBetween(from.rack, from.u, to.rack, to.u));
        trunk.name =
            QStringList{"T", m_design.racks[run.racks.front()].name, m_design.racks[run.racks.back()].name,
                        QString::number(++m_counts[run.racks])}
                .join('-');
        trunk.part = QString("%1 trunk %2F %3 Type B %4m")
                         .arg(run.family == Media::Multimode ? "OM4" : "OS2", QString::number(fibers),
                              run.isDuplex ? "LC" : "MPO-12", QString::number(trunk.length.value()));
        m_structure.trunks.push_back(trunk);
        return TrunkId(countOf(m_structure.trunks) - 1);
    }

    /// A splitter is the cord at the side of its legs.
    const CablePart* cordFor(const Cable& cable, Side side, const Panel& panel) {
        Metres route;
        for (const LinkId link : m_cables.linksOn(cable)) {
            const Device& device = m_design.devices[endOf(m_design.links[link], side).device];
            const Panel* box = side == Side::A && cable.box.valid()
                                   ? &m_structure[m_structure[cable.box].first.panel]
                                   : nullptr;
            if (box != nullptr) {
                route = routeBetween(box->rack, box->u, panel.rack, panel.u);
            } else if (device.rack.valid()) {
                route = std::max(route,
                                 routeBetween(device.rack, middleUOf(m_design, device), panel.rack, panel.u));
            }
        }
        const Hardware* medium = cable.part->medium;
        const int legs = side == cable.head ? 1 : cable.part->legs;
        const Metres length = stockLengthFor(medium, route);
        const CablePart*& cord = m_cords[{medium, legs, length}];
        if (cord == nullptr) {
            const QString base = legs > 1 ? cable.part->base : medium->medium.cable;
            cord = m_cables.parts
                       .emplace_back(std::make_shared<const CablePart>(
                           CablePart{medium, cable.part->family, legs, length, base,
                                     partNumberOf(base, medium->medium.suffix, length)}))
                       .get();
        }
        return cord;
    }

    void addChannel(CableId id, TrunkId trunk, int connector, const Run& run) {
        Cable& cable = m_cables.all[id.value()];
        Channel channel{
            trunk, connector, rackAt(cable, Side::A) != run.racks.front(), {}, m_structure[trunk].length};
        for (const Side side : {Side::A, Side::B}) {
            const CablePart* cord =
                cordFor(cable, side, m_structure[m_structure.portOf(channel, side).panel]);
            channel.cords.at(static_cast<std::size_t>(side)) = cord;
            channel.length += cord->length;
        }
        cable.channel = ChannelId(countOf(m_structure.channels));
        m_structure.channels.push_back(channel);
        ++m_structure.trunks[trunk.value()].used;
    }

    CablingDraft& m_draft;
    const Design& m_design;
    Cables& m_cables;
    Structure& m_structure;
    PanelAllocator m_panels;
    std::map<std::array<RackId, 2>, int> m_counts;
    std::map<std::tuple<const Hardware*, int, Metres>, const CablePart*> m_cords;
};

} // namespace

void findShuffleBoxes(CablingDraft& draft) {
    constexpr Metres withinRack(2);
    const Design& design = draft.design;
    Cables& cables = draft.cables;
    DisjointSets joined(countOf(cables.all));
    std::vector<bool> isShuffled(cables.all.size());
    for (const Link& link : design.links) {
        const Cable* second = cables.secondOf(link.id);
        const auto& [main, coupled] = cables[link.id].cables;
        if (second != nullptr && second->role == Cable::Role::Coupled &&
            draft.needs[coupled.value()].legs == 1) {
            joined.join(main.value(), coupled.value());
            isShuffled[main.value()] = true;
            isShuffled[coupled.value()] = true;
        }
    }
    std::map<RackId, int> counts;
    std::vector<ShuffleBox>& boxes = cables.structure.boxes;
    for (int at = 0; at < countOf(cables.all); ++at) {
        if (!isShuffled[at]) {
            continue;
        }
        Cable& cable = cables.all[at];
        const Link& link = design.links[cable.first];
        const Device& host = design.devices[link.a.device];
        if (joined.setOf(at) == at) {
            cable.box = ShuffleBoxId(countOf(boxes));
            boxes.push_back({.name = design.rackName(host) + "-S" + QString::number(++counts[host.rack]),
                             .network = link.network,
                             .owner = host.id});
        }
        cable.box = cables.all[joined.setOf(at)].box;
        ShuffleBox& box = boxes[cable.box.value()];
        cable.boxPort =
            static_cast<std::int16_t>(cable.role == Cable::Role::Coupled ? ++box.inputs : ++box.outputs);
        if (cable.role == Cable::Role::Coupled) {
            const Site& site = design.site;
            const Device& owner = design.devices[box.owner];
            const auto mountOf = [&](const Device& device) {
                return Mount{device.rack,
                             floorPointOf(design.racks[device.rack].spot.value_or(FloorSpot()), site),
                             heightOfU(middleUOf(design, device))};
            };
            draft.needs[at].route = host.rack == owner.rack ? withinRack + site.slack
                                                            : routeOf(mountOf(host), mountOf(owner), site);
        }
    }
}

void layTrunks(CablingDraft& draft) {
    TrunkLayer(draft).run();
}

} // namespace espalier
