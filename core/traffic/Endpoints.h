#pragma once

#include "traffic/SwitchGraph.h"

namespace espalier {

/// A working link from an endpoint into the fabric.
struct Tap {
    Vertex at;
    float gbps = 0;
    LinkId link;
};

/// A GPU with its compute ports, or a host with its ports where those have no rails.
struct Endpoint {
    DeviceId host;
    Rail rail;
    int domain = 0; ///< Endpoints of one scale-up domain follow each other, and domains count up from 0.
    int firstTap = 0;
    int tapCount = 0;
    double gbps = 0; ///< What it offers: the rate of its working links, or of its ports if it has none.
};

/// Those of one network, in natural name order, domain by domain.
struct Endpoints {
    Endpoints(const FabricIndex& index, NetworkId network, const SwitchGraph& graph);

    [[nodiscard]] std::span<const Tap> tapsOf(const Endpoint& endpoint) const {
        return std::span(taps).subspan(endpoint.firstTap, endpoint.tapCount);
    }

    [[nodiscard]] int domains() const { return static_cast<int>(domainStart.size()) - 1; }

    [[nodiscard]] std::span<const Endpoint> inDomain(int domain) const {
        return {all.begin() + domainStart[domain], all.begin() + domainStart[domain + 1]};
    }

    std::vector<Endpoint> all;
    std::vector<Tap> taps;
    std::vector<int> domainStart; ///< With one entry past the last domain.
};

} // namespace espalier
