#include "insight/AlikeSwitches.h"

#include "base/Numbers.h"
#include "base/Seeded.h"

#include <bit>

namespace espalier {
namespace {

using Color = std::uint64_t;

Color mixed(Color color, float rate) {
    return scramble(color, std::bit_cast<quint32>(rate));
}

/// One round of color refinement: each switch and each domain takes a new color from its old one and those of
/// its neighbors, in any order.
/// Example: if one leaf has fewer hosts than the others, the first round gives that leaf a color of its own,
/// and the second sets the spines above it apart from other spines.
void recolor(const Scenario& scenario, std::vector<Color>& switches, std::vector<Color>& domains) {
    std::vector<Color> around(switches.size());
    for (int at = 0; at < countOf(switches); ++at) {
        for (const SwitchGraph::Neighbor& head : scenario.graph.neighbors(Vertex(at))) {
            around[at] += mixed(switches[head.vertex.value()], head.gbps);
        }
    }
    std::vector<Color> ofDomains(domains.size());
    for (int at = 0; at < countOf(scenario.endpoints.all); ++at) {
        const Endpoint& endpoint = scenario.endpoints.all[at];
        Color color = scramble(domains[endpoint.domain], scenario.offer.members[at].team + 1);
        for (const AccessLink& accessLink : scenario.endpoints.accessLinksOf(endpoint)) {
            color += mixed(switches[accessLink.at.value()], accessLink.gbps);
        }
        ofDomains[endpoint.domain] += scramble(color, 1);
        for (const AccessLink& accessLink : scenario.endpoints.accessLinksOf(endpoint)) {
            around[accessLink.at.value()] += mixed(color, accessLink.gbps);
        }
    }
    std::ranges::transform(switches, around, switches.begin(),
                           [](Color old, Color sum) { return scramble(old, std::bit_cast<qint64>(sum)); });
    domains = ofDomains;
}

int countDistinct(const std::vector<Color>& colors) {
    return countOf(std::set(colors.begin(), colors.end()));
}

} // namespace

std::vector<std::vector<DeviceId>> alikeSwitches(const Scenario& scenario) {
    const SwitchGraph& graph = scenario.graph;
    bool isSymmetric = !scenario.offer.members.empty() && scenario.offer.flows.empty() &&
                       !scenario.settings.has("placement") &&
                       (scenario.request.routing == u"spray" || scenario.request.routing == u"adaptive");
    std::map<Vertex, int> twins;
    std::map<Vertex, int> inIsland;
    for (Vertex vertex(0); vertex.value() < graph.vertices(); vertex = Vertex(vertex.value() + 1)) {
        ++twins[graph.twinOf(vertex)];
        ++inIsland[graph.islandOf(vertex)];
        // Links within a tier make rings and meshes, in which switches can look alike and not be.
        for (const SwitchGraph::Neighbor& head : graph.neighbors(vertex)) {
            isSymmetric &= graph.tierOf(head.vertex) != graph.tierOf(vertex);
        }
    }
    std::vector<Color> switches;
    for (Vertex vertex(0); vertex.value() < graph.vertices(); vertex = Vertex(vertex.value() + 1)) {
        const Color place = scramble(twins[graph.twinOf(vertex)], inIsland[graph.islandOf(vertex)]);
        switches.push_back(isSymmetric ? scramble(place, graph.tierOf(vertex).value())
                                       : static_cast<Color>(vertex.value()));
    }
    std::vector<Color> domains(scenario.endpoints.domains());
    for (int known = 0; isSymmetric && known < countDistinct(switches) + countDistinct(domains);) {
        known = countDistinct(switches) + countDistinct(domains);
        recolor(scenario, switches, domains);
    }
    std::map<Color, std::vector<DeviceId>> byColor;
    for (int at = 0; at < countOf(switches); ++at) {
        if (const DeviceId id = graph.deviceOf(Vertex(at)); !scenario.request.failures.devices.contains(id)) {
            byColor[switches[at]].push_back(id);
        }
    }
    std::vector<std::vector<DeviceId>> sets;
    sets.reserve(byColor.size());
    for (auto& [color, members] : byColor) {
        sets.push_back(std::move(members));
    }
    return sets;
}

} // namespace espalier
