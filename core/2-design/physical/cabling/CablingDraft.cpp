#include "physical/cabling/CablingDraft.h"

#include "base/Grouping.h"
#include "base/Numbers.h"
#include "physical/Floor.h"

#include <QHash>

#include <cmath>
#include <tuple>
#include <unordered_map>

namespace espalier {
namespace {

class DraftMaker {
public:
    explicit DraftMaker(CablingDraft& draft)
        : m_draft(draft), m_design(draft.design), m_places(m_design.devices.idLimit()),
          m_sharing(m_design.links.idLimit()) {
        for (const Device& device : m_design.devices) {
            place(device);
        }
        m_firstInCage.resize(draft.cageCount);
    }

    void run() {
        for (const Link& link : m_design.links) {
            enter(link);
        }
        int sets = 0;
        for (const Link& link : m_design.links) {
            // A set is known by its lowest link, which has thus been numbered already.
            const LinkId lowest(m_sharing.setOf(link.id.value()));
            m_draft.links[link.id].set = lowest == link.id ? sets++ : m_draft.links[lowest].set;
        }
        m_draft.sets.resize(sets);
        if (m_design.issued) {
            findIssued();
        }
    }

private:
    struct Place {
        const Equipment* equipment = nullptr;
        const std::vector<int>* cageKinds = nullptr; ///< By port; places in m_kinds.
        int firstCage = 0;
        Mount mount;
        bool isOnFloor = false;
        NetworkId network;
        Tier tier;
    };

    void place(const Device& device) {
        const Rack* rack = m_design.racks.find(device.rack);
        const bool isOnFloor = rack != nullptr && rack->spot;
        const Mount mount{device.rack, isOnFloor ? floorPointOf(*rack->spot, m_design.site) : FloorPoint(),
                          heightOfU(middleUOf(m_design, device))};
        m_places[device.id] = {device.equipment.get(),
                               &cageKindsOf(*device.equipment),
                               m_draft.cageCount,
                               mount,
                               isOnFloor,
                               device.network,
                               device.tier};
        m_draft.cageCount += device.equipment->ports().back().id.cage;
    }

    const std::vector<int>& cageKindsOf(const Equipment& equipment) {
        std::vector<int>& kinds = m_kindsByEquipment[&equipment];
        if (!kinds.empty()) {
            return kinds;
        }
        for (const PortInfo& port : equipment.ports()) {
            const Cage cage = cageOf(equipment, port);
            kinds.push_back(static_cast<int>(std::ranges::find(m_kinds, cage) - m_kinds.begin()));
            if (kinds.back() == countOf(m_kinds)) {
                m_kinds.push_back(cage);
            }
        }
        return kinds;
    }

    [[nodiscard]] Metres routeBetween(const Place& from, const Place& to) const {
        if (!from.isOnFloor || !to.isOnFloor) {
            return {};
        }
        return routeOf(from.mount, to.mount, m_design.site);
    }

    const LinkFit* fitFor(const Link& link, int kindA, int kindB, Gbps speed) {
        const FitKey key(kindA, kindB, speed, link.network, m_draft.links[link.id].tier);
        if (m_lastFit == m_fits.end() || m_lastFit->first != key) {
            m_lastFit = m_fits.try_emplace(key).first;
        }
        if (m_lastFit->second == nullptr) {
            m_lastFit->second = &m_draft.fits.emplace_back(fitBetween(
                m_kinds[kindA], m_kinds[kindB], speed, policyFor(m_design, link), *m_draft.cables.catalog));
        }
        return m_lastFit->second;
    }

    void enter(const Link& link) {
        const Place& a = m_places[link.a.device];
        const Place& b = m_places[link.b.device];
        CablingDraft::LinkDraft& linkDraft = m_draft.links[link.id];
        m_draft.cables.links[link.id].route = routeBetween(a, b);
        linkDraft.racks = {a.mount.rack, b.mount.rack};
        linkDraft.tier = cabledTierOf(a.network == link.network ? a.tier : hostTier);
        const int lower = a.equipment->indexOf(link.a.port);
        const int upper = b.equipment->indexOf(link.b.port);
        if (lower < 0 || upper < 0) {
            return;
        }
        linkDraft.fit =
            fitFor(link, (*a.cageKinds)[lower], (*b.cageKinds)[upper],
                   slowerOf(a.equipment->ports()[lower].speed, b.equipment->ports()[upper].speed));
        linkDraft.cages = {a.firstCage + link.a.port.cage - 1, b.firstCage + link.b.port.cage - 1};
        linkDraft.lanes = {static_cast<std::uint8_t>(link.a.port.lane),
                           static_cast<std::uint8_t>(link.b.port.lane)};
        for (std::size_t side = 0; side < 2; ++side) {
            LinkId& first = m_firstInCage[linkDraft.cages.at(side)];
            if (!first.valid()) {
                first = link.id;
                m_draft.cables.links[link.id].isFirstInCage.at(side) = true;
            } else if (linkDraft.fit->cages.at(side).ports > 1) {
                m_sharing.join(first.value(), link.id.value());
            }
        }
    }

    /// Matches issued links to the design's links: by their ends, which is quick, or by label if they moved.
    void findIssued() {
        QHash<QString, const IssuedLink*> moved;
        std::vector<LinkId> firstAtCage(m_draft.cageCount);
        IdVector<LinkId, LinkId> nextAtCage(m_design.links.idLimit());
        for (const Link& link : m_design.links) {
            if (const CablingDraft::LinkDraft& linkDraft = m_draft.links[link.id]; linkDraft.fit != nullptr) {
                nextAtCage[link.id] = std::exchange(firstAtCage[linkDraft.cages.front()], link.id);
            }
        }
        for (const IssuedLink& issued : *m_design.issued) {
            const LinkEnd& a = issued.ends.front().end;
            const Device* device = m_design.devices.find(a.device);
            LinkId same;
            if (device != nullptr && device->equipment->indexOf(a.port) >= 0) {
                same = firstAtCage[m_places[a.device].firstCage + a.port.cage - 1];
            }
            while (same.valid() && (m_design.links[same].a != a || m_draft.cables[same].issued != nullptr ||
                                    m_design.links[same].b != issued.ends.back().end)) {
                same = nextAtCage[same];
            }
            if (same.valid()) {
                m_draft.cables.links[same].issued = &issued;
            } else {
                moved[issued.label] = &issued;
            }
        }
        for (const Link& link : m_design.links) {
            if (!moved.isEmpty() && m_draft.cables[link.id].issued == nullptr) {
                m_draft.cables.links[link.id].issued = moved.take(m_design.labelOf(link));
            }
        }
    }

    using FitKey = std::tuple<int, int, Gbps, NetworkId, CabledTier>;

    CablingDraft& m_draft;
    const Design& m_design;
    IdVector<DeviceId, Place> m_places;
    DisjointSets m_sharing;
    std::vector<LinkId> m_firstInCage;
    std::vector<Cage> m_kinds;
    std::unordered_map<const Equipment*, std::vector<int>> m_kindsByEquipment;
    std::map<FitKey, const LinkFit*> m_fits;
    std::map<FitKey, const LinkFit*>::iterator m_lastFit = m_fits.end();
};

} // namespace

CablingDraft::CablingDraft(const Design& forDesign) : design(forDesign), links(design.links.idLimit()) {
    static const auto builtIn = std::make_shared<const CablingParts>();
    const std::vector<HardwarePtr>& ownParts = design.ownParts.entries;
    cables.catalog = ownParts.empty() ? builtIn : std::make_shared<const CablingParts>(ownParts);
    cables.links = IdVector<LinkId, LinkCabling>(design.links.idLimit());
    cables.issued = design.issued;
    DraftMaker(*this).run();
}

Metres stockLengthFor(const Hardware* medium, Metres route) {
    constexpr double longStep = 10;
    const double needed = route.value() - tolerance;
    if (!route.known()) {
        return {};
    }
    if (medium == nullptr || medium->stockMetres.empty()) {
        return Metres(std::ceil(needed));
    }
    const auto stock = std::ranges::lower_bound(medium->stockMetres, needed);
    return Metres(stock != medium->stockMetres.end() ? *stock : std::ceil(needed / longStep) * longStep);
}

} // namespace espalier
