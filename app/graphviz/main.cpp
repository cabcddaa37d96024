// The only program that links Graphviz, which crashes on two threads, cannot be cancelled, and has a license
// that does not mix with QCustomPlot's. It reads DOT on standard input.

#include <gvc.h>

#include <iostream>
#include <string_view>

int main(int argc, char* argv[]) {
    const std::string_view command = argc == 2 ? argv[1] : "";
    if (command != "layout" && command != "svg" && command != "pdf") {
        std::cerr << "usage: espalier-graphviz layout|svg|pdf < GRAPH.dot\n"
                     "layout prints each node's name and center, in points; svg and pdf print the drawing.\n";
        return 2;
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
            std::cout << agnameof(node) << ' ' << ND_coord(node).x << ' ' << ND_coord(node).y << '\n';
        }
    } else {
        status = gvRender(context, graph, argv[1], stdout) == 0 ? 0 : 2;
    }
    gvFreeLayout(context, graph);
    agclose(graph);
    gvFreeContext(context);
    return status;
}
