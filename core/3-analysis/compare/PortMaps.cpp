#include "compare/PortMaps.h"

#include "base/Numbers.h"

namespace espalier {

const std::vector<int>& PortMaps::of(const EquipmentPtr& found, const EquipmentPtr& planned) {
    const auto [known, isNew] = m_maps.try_emplace({found.get(), planned.get()});
    std::vector<int>& places = known->second;
    if (!isNew) {
        return places;
    }
    for (const PortInfo& port : found->ports()) {
        // A dump names adapters, and its import may have taken the host for another model than the plan's.
        const int byAdapter = port.alias.isEmpty() || found->hardware().id == planned->hardware().id
                                  ? -1
                                  : m_finder.find(planned, port.alias);
        const int byName = m_finder.find(planned, port.name);
        places.push_back(byName >= 0 ? byName : byAdapter);
    }
    for (int at = 0; at < countOf(planned->ports()); ++at) {
        const PortInfo& port = planned->ports()[at];
        const int place = std::max(m_finder.find(found, port.name), m_finder.find(found, port.alias));
        if (place >= 0 && places[place] < 0) {
            places[place] = at;
        }
    }
    if (m_stated.contains(planned->hardware().id)) {
        for (const auto& [port, name] : m_stated.at(planned->hardware().id)) {
            const int inPlan = m_finder.find(planned, port);
            const int onSite = m_finder.find(found, name);
            if (inPlan >= 0 && onSite >= 0) {
                std::ranges::replace(places, inPlan, -1);
                places[onSite] = inPlan;
            }
        }
    }
    return places;
}

} // namespace espalier
