#include "traffic/patterns/Patterns.h"

namespace espalier {

void ring(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints) {
    for (int domain = 0; endpoints.domains() > 1 && domain < endpoints.domains(); ++domain) {
        const std::span<const Endpoint> here = endpoints.inDomain(domain);
        const std::span<const Endpoint> next = endpoints.inDomain((domain + 1) % endpoints.domains());
        for (std::size_t position = 0; position < here.size(); ++position) {
            addFlow(demand, graph, endpoints, here[position], next[position % next.size()],
                    here[position].gbps);
        }
    }
}

} // namespace espalier
