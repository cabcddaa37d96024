// The only program that links Graphviz, which crashes on two threads, cannot be cancelled, and has a license
// that does not mix with QCustomPlot's. It reads DOT on standard input.

#include <gvc.h>

#include <iostream>
#include <string_view>
#include <unordered_map>

namespace {

void printAttributes(void* object, std::initializer_list<const char*> names) {
    for (std::string name : names) {
        const char* value = agget(object, name.data());
        std::cout << '\x1f' << (value != nullptr ? value : "");
    }
}

/// Prints a record for each node and edge, with ASCII's unit (0x1f) and record (0x1e) separators. An edge
/// names its nodes by their index in the output.
int printContents(Agraph_t* graph) {
    std::unordered_map<const Agnode_t*, std::size_t> nodeIndexes;
    for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
        nodeIndexes.emplace(node, nodeIndexes.size());
        std::cout << "node\x1f" << agnameof(node);
        printAttributes(node, {"device", "function", "model", "rack", "u", "role"});
        std::cout << '\x1e';
    }
    for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
        for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge)) {
            std::cout << "edge\x1f" << nodeIndexes[node];
            printAttributes(edge, {"tailport"});
            std::cout << '\x1f' << nodeIndexes[aghead(edge)];
            printAttributes(edge, {"headport", "cable", "gbps", "network"});
            std::cout << '\x1e';
        }
    }
    return 0;
}

void printClusters(Agraph_t* graph) {
    for (int at = 1; at <= GD_n_cluster(graph); ++at) {
        Agraph_t* cluster = GD_clust(graph)[at];
        std::cout << agnameof(cluster) << ' ' << GD_bb(cluster).LL.x << ' ' << GD_bb(cluster).UR.x << '\n';
        printClusters(cluster);
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const std::string_view command = argc == 2 ? argv[1] : "";
    if (command != "layout" && command != "svg" && command != "pdf" && command != "read") {
        std::cerr << "usage: espalier-graphviz layout|svg|pdf|read < GRAPH.dot\n"
                     "layout prints each node's and cluster's name, left and right, in points;\n"
                     "svg and pdf print the drawing;\n"
                     "read prints the nodes and edges.\n";
        return 2;
    }
    if (command == "read") {
        Agraph_t* graph = agread(stdin, nullptr);
        return graph != nullptr ? printContents(graph) : 2;
    }
    GVC_t* context = gvContext();
    Agraph_t* graph = agread(stdin, nullptr);
    if (graph == nullptr || gvLayout(context, graph, "dot") != 0) {
        std::cerr << "the input is not a graph that dot can lay out\n";
        return 2;
    }
    int status = 0;
    if (command == "layout") {
        std::cout.precision(10);
        for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
            std::cout << agnameof(node) << ' ' << ND_coord(node).x - ND_lw(node) << ' '
                      << ND_coord(node).x + ND_rw(node) << '\n';
        }
        printClusters(graph);
    } else {
        status = gvRender(context, graph, argv[1], stdout) == 0 ? 0 : 2;
    }
    gvFreeLayout(context, graph);
    agclose(graph);
    gvFreeContext(context);
    return status;
}
