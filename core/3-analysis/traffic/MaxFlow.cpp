
#include "traffic/MaxFlow.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>
#include <numeric>

namespace espalier {

Gbps FlowGraph::maxFlow(int source, int target) const {
    constexpr double unitsPerGbps = 1000; // The algorithm is exact only in whole numbers.
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, std::size_t>;
    // Edge i gets the number 2i, and its reverse, which has no capacity, 2i + 1.
    std::vector<std::pair<std::size_t, std::size_t>> ends;
    int points = std::max(source, target) + 1;
    for (const Edge& edge : m_edges) {
        ends.emplace_back(edge.from, edge.to);
        ends.emplace_back(edge.to, edge.from);
        points = std::max({points, edge.from + 1, edge.to + 1});
    }
    std::vector<std::size_t> numbers(ends.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    Graph graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), numbers.begin(), points);

    const auto index = boost::get(boost::edge_index, graph);
    std::vector<Graph::edge_descriptor> byNumber(ends.size());
    for (auto [edge, end] = boost::edges(graph); edge != end; ++edge) {
        byNumber[graph[*edge]] = *edge;
    }
    std::vector<Graph::edge_descriptor> reverse(ends.size());
    std::vector<qint64> capacity(ends.size());
    std::vector<qint64> residual(ends.size());
    for (std::size_t number = 0; number < ends.size(); ++number) {
        const std::size_t at = boost::get(boost::edge_index, graph, byNumber[number]);
        reverse[at] = byNumber[number ^ 1];
        capacity[at] = number % 2 == 0 ? std::llround(m_edges[number / 2].gbps * unitsPerGbps) : 0;
    }
    const auto mapOf = [&](auto& values) { return boost::make_iterator_property_map(values.begin(), index); };
    const qint64 flow = boost::push_relabel_max_flow(graph, source, target, mapOf(capacity), mapOf(residual),
                                                     mapOf(reverse), boost::get(boost::vertex_index, graph));
    return Gbps(static_cast<double>(flow) / unitsPerGbps);
}

} // namespace espalier
