#pragma once

#include "traffic/SwitchGraph.h"

#include <QHash>

namespace espalier {

/// A working link from an endpoint into the fabric.
struct AccessLink {
    /// Under 1 where adaptive routing steers traffic to the endpoint's other access links.
    struct Weights {
        float sending = 1;
        float receiving = 1;
        bool operator==(const Weights&) const = default;
    };

    Vertex at;
    float gbps = 0; ///< The endpoint's share of the link.
    LinkId link;
    int endpoint = 0;
    bool isShared = false; ///< Whether other GPUs use the same NIC.
    Weights weights;
};

/// A GPU with its compute ports, or a host with its ports where those have no rails.
struct Endpoint {
    DeviceId host;
    Gpu gpu;
    Rail rail;      ///< The GPU's first rail.
    int domain = 0; ///< Endpoints of one scale-up domain follow each other, and domains count up from 0.
    int firstAccessLink = 0;
    int accessLinkCount = 0;
    double gbps = 0; ///< The rate offered: that of the working links or, with none, of the ports.
};

/// The endpoints of one network, in natural name order, domain by domain.
struct Endpoints {
    Endpoints(const FabricIndex& index, NetworkId network, const SwitchGraph& graph);

    [[nodiscard]] std::span<const AccessLink> accessLinksOf(const Endpoint& endpoint) const {
        return std::span(accessLinks).subspan(endpoint.firstAccessLink, endpoint.accessLinkCount);
    }

    [[nodiscard]] int domains() const { return static_cast<int>(domainStart.size()) - 1; }

    [[nodiscard]] std::span<const Endpoint> inDomain(int domain) const {
        return {all.begin() + domainStart[domain], all.begin() + domainStart[domain + 1]};
    }

    std::vector<Endpoint> all;
    std::vector<AccessLink> accessLinks;
    std::vector<int> domainStart; ///< With one entry past the last domain.
};

/// "su1-node01 GPU 3", or the host's name alone.
Text nameOf(const Design& design, const Endpoint& endpoint);

/// Finds endpoints by what users call them.
class EndpointNames {
public:
    EndpointNames(const Design& design, const Endpoints& endpoints);

    /// Indices into Endpoints::all. `name` is "HOST" for all of a host's endpoints, or "HOST:gpu3",
    /// "HOST:PORT" or a number from 0 for one. Throws if nothing matches.
    [[nodiscard]] std::vector<int> find(const QString& name) const;

private:
    const Design& m_design;
    const Endpoints& m_endpoints;
    QHash<QString, std::vector<int>> m_byHost;
};

} // namespace espalier
