#pragma once

#include "base/Units.h"

namespace espalier {

/// A directed graph of capacities between numbered points.
class FlowGraph {
public:
    void add(int from, int to, double gbps) { m_edges.push_back({from, to, gbps}); }

    [[nodiscard]] Gbps maxFlow(int source, int target) const;

private:
    struct Edge {
        int from = 0;
        int to = 0;
        double gbps = 0;
    };

    std::vector<Edge> m_edges;
};

} // namespace espalier
