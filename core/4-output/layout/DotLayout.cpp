#include "layout/DotLayout.h"

#include "base/Numbers.h"
#include "layout/Graphviz.h"
#include "layout/Spacing.h"

#include <QCache>
#include <QMutex>

namespace espalier {
namespace {

QByteArray inches(double pixels) {
    constexpr double pointsPerInch = 72;
    return QByteArray::number(pixels / pointsPerInch, 'f', 4);
}

QByteArray nameOf(const VisibleGraph& graph, ItemId id) {
    return (graph[id].box() != nullptr ? "cluster" : "v") + QByteArray::number(id.value());
}

/// Whether the item becomes a dot cluster. A box alone in its band holds together anyway, and is left out:
/// dot orders a cluster as one node, so it could not untangle the SUs under a single cluster of spines.
bool isCluster(const VisibleGraph& graph, ItemId id) {
    return graph[id].box() != nullptr && id != VisibleGraph::root &&
           std::ranges::count(graph[graph[id].parent].bands, std::vector{id}) == 0;
}

void writeItem(QByteArray& dot, const VisibleGraph& graph, ItemId id) {
    const VisibleItem& item = graph[id];
    if (item.box() == nullptr) {
        dot += nameOf(graph, id) + "[width=" + inches(item.size.width()) + "];\n";
        return;
    }
    if (isCluster(graph, id)) {
        dot += "subgraph " + nameOf(graph, id) +
               "{margin=" + QByteArray::number(paddingOf(*item.box()).left()) + ";\n";
    }
    for (const std::vector<ItemId>& band : item.bands) {
        for (const ItemId child : band) {
            writeItem(dot, graph, child);
        }
    }
    if (isCluster(graph, id)) {
        dot += "}\n";
    }
}

/// Runs dot through a cache, because most edits leave the visible graph unchanged.
QByteArray runDotCached(const QByteArray& dot, const Cancellation& cancellation) {
    constexpr int patienceMs = 10'000;
    static QMutex mutex;
    static QCache<QByteArray, QByteArray> cache(64);
    const QByteArray key = qgetenv("ESPALIER_GRAPHVIZ") + dot;
    if (const QMutexLocker lock(&mutex); cache.contains(key)) {
        return *cache[key];
    }
    QByteArray answer = runGraphviz("layout", dot, patienceMs, cancellation);
    const QMutexLocker lock(&mutex);
    cache.insert(key, new QByteArray(answer));
    return answer;
}

} // namespace

QByteArray dotOf(const VisibleGraph& graph) {
    QByteArray dot = "digraph{newrank=true;remincross=true;splines=none;nslimit=4;nodesep=" +
                     inches(spacing::betweenCells) + ";node[shape=box,fixedsize=true,label=\"\"];\n";
    writeItem(dot, graph, VisibleGraph::root);
    // An edge is as long as its ends' tiers are apart, so dot's ranks come out as the tiers.
    for (const auto& [upper, lower] : graph.edges) {
        const int tiersApart = graph[upper].lowest.value() - graph[lower].lowest.value();
        dot += nameOf(graph, upper) + "->" + nameOf(graph, lower) +
               (tiersApart == 1 ? QByteArray()
                                : "[minlen=" + QByteArray::number(std::max(0, tiersApart)) + ']') +
               ";\n";
    }
    std::map<Tier, QByteArray> ranks;
    for (int at = 0; at < countOf(graph.items); ++at) {
        if (graph.items[at].box() == nullptr) {
            ranks[graph.items[at].lowest] += nameOf(graph, ItemId(at)) + ';';
        }
    }
    for (const auto& [tier, names] : ranks) {
        dot += "{rank=same;" + names + "}\n";
    }
    return dot + '}';
}

Spans layOutWithDot(const VisibleGraph& graph, const Cancellation& cancellation) {
    std::map<QByteArray, Span> answers;
    for (const QByteArray& line : runDotCached(dotOf(graph), cancellation).split('\n')) {
        if (const QByteArrayList words = line.split(' '); words.size() == 3) {
            answers[words[0]] = {words[1].toDouble(), words[2].toDouble()};
        }
    }
    Spans spans(countOf(graph.items));
    for (int at = 0; at < countOf(graph.items); ++at) {
        if (graph.items[at].box() != nullptr && !isCluster(graph, ItemId(at))) {
            continue;
        }
        const auto answer = answers.find(nameOf(graph, ItemId(at)));
        if (answer == answers.end()) {
            throw Error(Text::tr("Graphviz left a group out of its answer."));
        }
        spans[ItemId(at)] = answer->second;
    }
    return spans;
}

} // namespace espalier
