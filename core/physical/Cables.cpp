#include "physical/Cables.h"

#include "base/Numbers.h"
#include "physical/Floor.h"

#include <cmath>
#include <tuple>

namespace espalier {
namespace {

using Choices = std::uint32_t; ///< A bit for each medium.

const std::vector<HardwarePtr>& media() {
    static const std::vector<HardwarePtr> list = Catalog::builtIn().choices(HardwareKind::Medium);
    return list;
}

template <class Holds>
Choices mediaWhere(Holds holds) {
    Choices choices = 0;
    for (std::size_t at = 0; at < media().size(); ++at) {
        choices |= holds(media()[at]->medium) ? 1U << at : 0;
    }
    return choices;
}

Metres stockLength(const Hardware* medium, Metres route) {
    constexpr double longStep = 10;
    const double needed = route.value() - tolerance;
    if (medium == nullptr || medium->stockMetres.empty() || !route.known()) {
        return Metres(std::ceil(needed) + 0.0);
    }
    const auto stock = std::ranges::lower_bound(medium->stockMetres, needed);
    return Metres(stock != medium->stockMetres.end() ? *stock : std::ceil(needed / longStep) * longStep);
}

class CablePlanner {
public:
    explicit CablePlanner(const Design& design)
        : m_design(design), m_cables(design.links.idLimit()), m_places(design.devices.idLimit()),
          m_parent(design.links.idLimit()), m_sets(design.links.idLimit()) {
        constexpr double metresPerU = 0.04445;
        constexpr double plinth = 0.1;
        int cages = 0;
        for (const Device& device : design.devices) {
            const Rack* rack = design.racks.find(device.rack);
            const double u = device.rackU > 0 || rack == nullptr
                                 ? device.rackU + device.hardware().heightU() / 2.0 - 1
                                 : rack->heightU / 2.0;
            m_places[device.id] = {
                device.equipment.get(), cages, rack != nullptr && rack->spot ? device.rack : RackId(),
                rack != nullptr && rack->spot ? pointOf(*rack->spot, design.site) : QPointF(),
                plinth + u * metresPerU};
            cages += device.equipment->ports().back().id.cage;
        }
        m_firstInCage.resize(cages);
        for (std::size_t family = 0; family < m_ofFamily.size(); ++family) {
            m_ofFamily.at(family) = mediaWhere([&](const Medium& medium) {
                return family == 0 || medium.family == static_cast<Media>(family);
            });
        }
    }

    Cables run() {
        for (const Link& link : m_design.links) {
            enter(link);
        }
        for (const Link& link : m_design.links) {
            settle(link.id);
        }
        return std::move(m_cables);
    }

private:
    struct Place {
        const Equipment* equipment = nullptr;
        int firstCage = 0;
        RackId rack; ///< Only if it is on the floor.
        QPointF point;
        double height = 0;
    };

    /// Links that are tied together by the cages that they share.
    struct Set {
        Choices fitting = 0;
        Choices chosen = ~0U;
        float longest = 0;
        int links = 1;
        int twinCages = 0;
        int singleCages = 0;
        bool asked = false;
    };

    [[nodiscard]] Metres routeOf(const Place& from, const Place& to) const {
        const Site& site = m_design.site;
        if (!from.rack.valid() || !to.rack.valid()) {
            return {};
        }
        if (from.rack == to.rack) {
            return Metres(std::max(0.1, std::abs(from.height - to.height))) + site.slack;
        }
        return Metres(std::abs(site.trayHeight.value() - from.height) +
                      std::abs(site.trayHeight.value() - to.height)) +
               trayDistance(from.point, to.point, site) + site.slack;
    }

    /// A cage of unknown make is taken to be like the one that it meets.
    Choices fitting(const CageBank& one, const CageBank& other, Gbps speed) {
        const auto key = std::tuple(&one, &other, speed);
        if (m_lastFit == m_fits.end() || m_lastFit->first != key) {
            m_lastFit = m_fits.find(key);
        }
        if (m_lastFit == m_fits.end()) {
            m_lastFit =
                m_fits
                    .emplace(key, mediaWhere([&](const Medium& medium) {
                                 const auto takes = [&](const CageBank& bank) {
                                     return medium.connectors.contains(bank.connector);
                                 };
                                 return ((takes(one) && (takes(other) || other.connector.isEmpty())) ||
                                         (takes(other) && one.connector.isEmpty())) &&
                                        speed >= medium.leastSpeed && speed <= medium.mostSpeed;
                             }))
                    .first;
        }
        return m_lastFit->second;
    }

    LinkId rootOf(LinkId id) {
        while (m_parent[id] != id) {
            id = m_parent[id] = m_parent[m_parent[id]];
        }
        return id;
    }

    void enter(const Link& link) {
        const Place& a = m_places[link.a.device];
        const Place& b = m_places[link.b.device];
        const CableChoice* choice = m_design.cableChoices.find(link.id);
        m_cables[link.id].route = routeOf(a, b);
        m_parent[link.id] = link.id;
        Set& set = m_sets[link.id];
        set.longest = static_cast<float>(
            (choice != nullptr && choice->length.known() ? choice->length : m_cables[link.id].route).value());
        set.asked = choice != nullptr && choice->media != Media::Auto;
        set.chosen = set.asked ? m_ofFamily.at(static_cast<std::size_t>(choice->media)) : set.chosen;
        const int lower = a.equipment->indexOf(link.a.port);
        const int upper = b.equipment->indexOf(link.b.port);
        if (lower >= 0 && upper >= 0) {
            const PortInfo& one = a.equipment->ports()[lower];
            const PortInfo& other = b.equipment->ports()[upper];
            set.fitting =
                fitting(a.equipment->hardware().banks[one.bank], b.equipment->hardware().banks[other.bank],
                        slowerOf(one.speed, other.speed));
            plug(link.id, a, one);
            plug(link.id, b, other);
        }
    }

    void plug(LinkId link, const Place& place, const PortInfo& port) {
        LinkId& first = m_firstInCage[place.firstCage + port.id.cage - 1];
        const LinkId own = rootOf(link);
        if (!first.valid() || !port.sharesCage) {
            first = link;
            ++(port.sharesCage ? m_sets[own].twinCages : m_sets[own].singleCages);
        } else if (const LinkId root = rootOf(first); root != own) {
            Set& all = m_sets[root];
            const Set& part = m_sets[own];
            all = {all.fitting & part.fitting,
                   all.chosen & part.chosen,
                   std::max(all.longest, part.longest),
                   all.links + part.links,
                   all.twinCages + part.twinCages,
                   all.singleCages + part.singleCages,
                   all.asked || part.asked};
            m_parent[own] = root;
            m_cables[first].partner = link;
            m_cables[link].partner = first;
        }
    }

    static bool hasForm(const Set& set, CableForm form) {
        if (form == CableForm::Fiber) {
            return true;
        }
        const int twins = form == CableForm::Twin ? 2 : (form == CableForm::Splitter ? 1 : 0);
        return set.links <= 2 && set.twinCages == twins && set.singleCages == (2 - twins) * set.links;
    }

    void settle(LinkId id) {
        const Set& set = m_sets[rootOf(id)];
        const CableChoice* choice = m_design.cableChoices.find(id);
        const bool takesFiber = (set.fitting & (m_ofFamily[1] | m_ofFamily[2])) != 0;
        const Media general =
            takesFiber || (set.fitting == 0 && m_design.links[id].network == m_design.mainNetwork())
                ? m_design.media
                : Media::Auto;
        const Choices allowed = set.asked ? set.chosen : m_ofFamily.at(static_cast<std::size_t>(general));
        Cable& cable = m_cables[id];
        bool anyFits = false;
        for (Choices rest = set.fitting; rest != 0 && cable.medium == nullptr; rest &= rest - 1) {
            const Hardware& medium = *media()[std::countr_zero(rest)];
            const bool fits = hasForm(set, medium.medium.form);
            anyFits |= fits;
            // Without a length, only a medium that was asked for is named.
            const bool reaches = set.longest > 0 ? set.longest <= medium.figure(FigureKind::Reach) + 1e-4
                                                 : set.asked || general != Media::Auto;
            cable.medium =
                fits && reaches && ((allowed >> std::countr_zero(rest)) & 1) != 0 ? &medium : nullptr;
        }
        const bool shared = cable.medium != nullptr && cable.medium->medium.form < CableForm::Direct;
        cable.partner = shared ? cable.partner : LinkId();
        cable.family = cable.medium != nullptr
                           ? cable.medium->medium.family
                           : (choice != nullptr && choice->media != Media::Auto ? choice->media : general);
        cable.length = choice != nullptr && choice->length.known()
                           ? choice->length
                           : stockLength(cable.medium, shared ? Metres(set.longest - 1e-4) : cable.route);
        if (cable.medium == nullptr && anyFits && set.longest > 0) {
            cable.fault = Cable::Fault::NoMedium;
        } else if (cable.route.value() > cable.length.value() + 1e-3) {
            cable.fault = Cable::Fault::TooShort;
        }
    }

    using Fits = std::map<std::tuple<const CageBank*, const CageBank*, Gbps>, Choices>;

    const Design& m_design;
    Cables m_cables;
    IdVector<DeviceId, Place> m_places;
    IdVector<LinkId, LinkId> m_parent;
    IdVector<LinkId, Set> m_sets; ///< Up to date only for a link that is its own parent.
    std::vector<LinkId> m_firstInCage;
    std::array<Choices, mediaNames.names.size()> m_ofFamily{};
    Fits m_fits;
    Fits::iterator m_lastFit = m_fits.end();
};

} // namespace

Cables cablesOf(const Design& design) {
    return CablePlanner(design).run();
}

QString shortTextOf(const Cable& cable) {
    return (abbreviationOf(cable.family) +
            (cable.length.known() ? ' ' + QString::number(cable.length.value()) + " m" : QString()))
        .trimmed();
}

ModuleForm moduleFormAt(const Design& design, const LinkEnd& end) {
    if (!design.portAt(end)->sharesCage) {
        return ModuleForm::Single;
    }
    return design.devices[end.device].isSwitch() ? ModuleForm::Finned : ModuleForm::Flat;
}

QString modulePartOf(const Hardware& medium, ModuleForm form) {
    const QString& known = medium.medium.modules.at(static_cast<std::size_t>(form));
    return known.isEmpty()
               ? medium.medium.modules.front() + (form == ModuleForm::Flat ? " (flat)" : " (single)")
               : known;
}

QString modulePartAt(const Design& design, const Cable& cable, const LinkEnd& end) {
    return cable.medium != nullptr && cable.medium->medium.form == CableForm::Fiber
               ? modulePartOf(*cable.medium, moduleFormAt(design, end))
               : QString();
}

Metres reachOf(const Design& design, const Link& link, Media family) {
    const Gbps speed = design.speedOf(link);
    const QString& connector =
        design.devices[link.b.device].hardware().banks[design.portAt(link.b)->bank].connector;
    double reach = 0;
    for (const HardwarePtr& entry : media()) {
        const Medium& medium = entry->medium;
        if ((family == Media::Auto || medium.family == family) && speed >= medium.leastSpeed &&
            speed <= medium.mostSpeed && (connector.isEmpty() || medium.connectors.contains(connector))) {
            reach = std::max(reach, entry->figure(FigureKind::Reach));
        }
    }
    return Metres(reach);
}

} // namespace espalier
