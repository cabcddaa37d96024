#include "base/Numbers.h"
#include "formats/exporters/Exporters.h"
#include "layout/Graphviz.h"
#include "model/Summary.h"
#include "model/Words.h"
#include "render/Picture.h"

#include <QIODevice>

namespace espalier {
namespace {

/// Past this many GPUs, or hosts without any, dot takes minutes on single devices.
constexpr int mostEndpointsDrawnSingly = 2048;

/// Tiers stand side by side, so that names can be read however many there are.
class HeatmapWriter {
public:
    explicit HeatmapWriter(const Export& job)
        : m_index(*job.index), m_design(job.design()), m_network(job.network()),
          m_byLoad(job.settings.text("color") == u"load"),
          m_loads(computeLoads(m_index, job.traffic, job.cancellation)), m_summary(summarize(m_index)),
          m_grouped((m_summary.gpus > 0 ? m_summary.gpus : m_summary.nodes) > mostEndpointsDrawnSingly),
          m_pattern(describe(m_design, job.traffic).str()) {}

    QByteArray dot() {
        for (const Device& device : m_design.devices) {
            if (device.network == m_network || (device.isNode() && !m_grouped)) {
                nodeOf(device);
            }
        }
        for (const Link& link : m_design.links) {
            if (link.network == m_network) {
                addLink(link);
            }
        }
        std::size_t tallest = 1;
        for (const auto& [tier, nodes] : m_tiers) {
            tallest = std::max(tallest, nodes.size());
        }
        const double rankGap = std::max(2.0, static_cast<double>(tallest) * (m_grouped ? 0.45 : 0.25) /
                                                 std::max(1, countOf(m_tiers) - 1));
        QByteArray text = "digraph heatmap "
                          "{\nrankdir=LR;splines=line;outputorder=edgesfirst;nodesep=0.04;nslimit=8;mclimit="
                          "0.2;size=\"190,190\";pad=0.3;labelloc=t;fontname=Inter;ranksep=" +
                          QByteArray::number(rankGap, 'f', 2) +
                          ";label=" + legend(std::clamp(static_cast<int>(tallest) / 5, 12, 60)) +
                          ";\nnode[shape=box,style=filled,fontname=Inter,fontsize=9,height=0.2,margin=\"0.08,"
                          "0.03\",penwidth=0];edge[arrowhead=none,tailport=e,headport=w];\n";
        for (const auto& [tier, nodes] : m_tiers) {
            // Every tier is made as tall as the tallest, which keeps the links apart.
            const double height =
                static_cast<double>(tallest) * (m_grouped ? 0.42 : 0.24) / countOf(nodes) - 0.04;
            text += "{rank=same;node[height=" + QByteArray::number(height, 'f', 3) +
                    ",fontsize=" + QByteArray::number(std::clamp(static_cast<int>(height * 24), 9, 28)) +
                    "];\n";
            for (const auto& [id, node] : nodes) {
                text += nodeLine(id, node);
            }
            text += "}\n";
        }
        for (const auto& [ends, edge] : m_edges) {
            text += edgeLine(ends, edge);
        }
        return text + "}\n";
    }

private:
    using NodeId = std::pair<char, int>;

    /// The label and coloring of a node or an edge. A negative load or strain means that no link works.
    struct Mark {
        QString label;
        float load = -1;
        float strain = -1;
        Rail rail;
        int links = 0;
    };

    static QByteArray nameOf(NodeId id) { return id.first + QByteArray::number(id.second); }

    std::pair<NodeId, Mark*> nodeOf(const Device& device) {
        const Tier tier = std::max(device.tierIn(m_network), m_grouped ? leafTier : hostTier);
        const NodeId id = m_grouped ? NodeId('g', device.group.value()) : NodeId('d', device.id.value());
        const auto [entry, isNew] = m_tiers[tier].try_emplace(id);
        if (isNew) {
            if (m_grouped) {
                const Group& group = m_design.groups[device.group];
                const auto switches = std::ranges::count_if(m_index.members(group.id), [&](DeviceId member) {
                    return m_index.device(member).network == m_network;
                });
                entry->second.label = group.name + '\n' + words::switches(switches, tier).str();
            } else {
                entry->second.label = device.name;
                entry->second.rail = device.rails.size() == 1 ? device.rails.lowest() : Rail();
            }
        }
        return {id, &entry->second};
    }

    void addLink(const Link& link) {
        const float load = m_loads.links[link.id].worst();
        const float strain = m_loads.links[link.id].strain();
        const auto [lower, lowerMark] = nodeOf(m_design.devices[link.a.device]);
        const auto [upper, upperMark] = nodeOf(m_design.devices[link.b.device]);
        // A node has the mean of its links, or one hot leaf would turn every spine red.
        for (Mark* node : {lowerMark, upperMark}) {
            if (load >= 0) {
                ++node->links;
                node->strain += (strain - node->strain) / static_cast<float>(node->links);
            }
        }
        if (lower == upper) {
            return;
        }
        Mark& edge = m_edges[{lower, upper}];
        edge.load = std::max(edge.load, load);
        edge.strain = std::max(edge.strain, strain);
        edge.rail = m_grouped ? Rail() : std::max(m_design.railOf(link), lowerMark->rail);
        ++edge.links;
    }

    [[nodiscard]] QColor colorOf(const Mark& mark) const {
        const Theme& theme = Theme::lightTheme();
        if (!m_byLoad) {
            return theme.ofCategory(mark.rail.value());
        }
        return mark.strain >= 0 ? theme.ofLoad(mark.strain) : theme.wire;
    }

    [[nodiscard]] QByteArray nodeLine(NodeId id, const Mark& node) const {
        return nameOf(id) + "[label=" + dotLabel(node.label) +
               ",fillcolor=" + dotLabel(colorOf(node).name()) +
               ",fontcolor=" + dotLabel(inkOn(colorOf(node)).name()) + "];\n";
    }

    [[nodiscard]] QByteArray edgeLine(const std::pair<NodeId, NodeId>& ends, const Mark& edge) const {
        const bool over = m_byLoad && edge.strain > 1 + tolerance;
        const Text tip =
            Text::join({words::links(edge.links), edge.load < 0 ? Text() : percent(edge.load)}, ", ");
        return nameOf(ends.first) + "->" + nameOf(ends.second) + "[color=" + dotLabel(colorOf(edge).name()) +
               ",penwidth=" + (over ? "1.6" : "0.7") + (edge.load < 0 ? ",style=dashed" : "") +
               ",tooltip=" + dotLabel(tip.str()) + "];\n";
    }

    [[nodiscard]] QByteArray legend(int points) const {
        QString cells;
        const auto addCell = [&](const QColor& color, const Text& text) {
            cells += QString(R"(<td bgcolor="%1"><font color="%2"> %3 </font></td>)")
                         .arg(color.name(), inkOn(color).name(), text.str());
        };
        const std::vector<double> loads =
            m_byLoad ? std::vector{0.0, 0.25, 0.5, 0.75, 1.0, 1.1, 1.5, 2.0} : std::vector<double>();
        for (const double load : loads) {
            addCell(Theme::lightTheme().ofLoad(load), percent(load));
        }
        const int rails = m_byLoad ? 0 : m_summary.network(m_network).rails;
        for (int rail = 0; rail < rails; ++rail) {
            addCell(Theme::lightTheme().ofCategory(rail), Text::tr("rail %1").with(rail));
        }
        const Text subtitle =
            m_byLoad ? Text::tr("%1: %2").with(m_pattern, headline(m_loads)) : headline(m_summary, m_network);
        const QString span = QString::number(std::max(1, rails + countOf(loads)));
        return QString(
                   R"(<<font point-size="%1"><table border="0" cellspacing="0"><tr><td colspan="%2"><b>%3</b></td></tr><tr><td colspan="%2">%4</td></tr>%5</table></font>>)")
            .arg(QString::number(points), span,
                 m_design.title.toHtmlEscaped().replace('\\', "&#92;").replace(']', "&#93;"),
                 subtitle.str().toHtmlEscaped(), cells.isEmpty() ? cells : "<tr>" + cells + "</tr>")
            .toUtf8();
    }

    const FabricIndex& m_index;
    const Design& m_design;
    NetworkId m_network;
    bool m_byLoad;
    Loads m_loads;
    Summary m_summary;
    bool m_grouped;
    QString m_pattern;
    std::map<Tier, std::map<NodeId, Mark>> m_tiers;
    std::map<std::pair<NodeId, NodeId>, Mark> m_edges;
};

void render(const QString& format, const Export& job, QIODevice& out) {
    constexpr int patienceMs = 300'000;
    const QByteArray drawing = runGraphviz(format, HeatmapWriter(job).dot(), patienceMs, job.cancellation);
    if (!drawing.trimmed().endsWith(format == u"pdf" ? "%%EOF" : "</svg>")) {
        throw Error(Text::tr("Graphviz failed: %1.").with(Text::tr("its drawing is not whole")));
    }
    out.write(drawing);
}

} // namespace

void exportGraphvizSvg(Export& job, QIODevice& out) {
    render("svg", job, out);
}

void exportGraphvizPdf(Export& job, QIODevice& out) {
    render("pdf", job, out);
}

} // namespace espalier
