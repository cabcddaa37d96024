#include "base/Grouping.h"
#include "formats/exporters/Exporters.h"
#include "import/Survey.h"
#include "model/Words.h"

#include <QIODevice>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace espalier {
namespace {

/// A switch or a block, with its nodes or the switches below it.
struct Entry {
    QString name;
    QString members;
    bool ofNodes = true;
    int size = 0;
};

/// Slurm's host list: dev01, dev02, dev03 and dev07 become "dev[01-03],dev07".
QString hostList(QStringList names) {
    static const QRegularExpression form(R"(^(.*?)(\d{1,9})$)");
    std::ranges::sort(names, naturalLess);
    QStringList parts;
    for (qsizetype first = 0, end = 0; first < names.size(); first = end) {
        const QRegularExpressionMatch match = form.match(names[first]);
        const auto numberAt = [&](qsizetype at) {
            return QString::number(match.captured(2).toInt() + at - first)
                .rightJustified(match.capturedLength(2), '0');
        };
        end = first + 1;
        while (match.hasMatch() && end < names.size() && names[end] == match.captured(1) + numberAt(end)) {
            ++end;
        }
        parts << (end - first > 1 ? match.captured(1) + '[' + numberAt(first) + '-' + numberAt(end - 1) + ']'
                                  : names[first]);
    }
    return parts.join(',');
}

/// The compute network as a scheduler sees it: nodes that share leaves are under one logical leaf.
class SlurmView {
public:
    explicit SlurmView(Export& job)
        : m_design(job.design()), m_names(fittedNames(job, "[^A-Za-z0-9._-]", 64)),
          m_leaves(m_design.devices.idLimit()), m_pods(m_design.devices.idLimit()),
          m_fabrics(m_design.devices.idLimit()) {
        std::set<DeviceId> wired;
        for (const Link& link : m_design.links) {
            const Device& lower = m_design.devices[link.a.device];
            if (link.network != m_design.mainNetwork() || (!lower.isNode() && !lower.isSwitch())) {
                continue;
            }
            const auto join = [&](DisjointSets& sets) {
                sets.join(link.a.device.value(), link.b.device.value());
            };
            join(m_fabrics);
            if (m_design.devices[link.b.device].tier <= spineTier) {
                join(m_pods);
            }
            // A stray cable to another SU must not merge the two SUs.
            if (lower.isNode() && lower.group == m_design.devices[link.b.device].group) {
                join(m_leaves);
            }
            if (lower.isNode()) {
                wired.insert(lower.id);
            }
        }
        std::vector<DeviceId> nameless;
        for (const DeviceId id : wired) {
            const QString& name = m_design.devices[id].name;
            if (isMadeUpName(name) || name.section('.', 0, 0) == u"localhost") {
                nameless.push_back(id);
            } else {
                m_nodes.push_back(id);
            }
        }
        if (!nameless.empty()) {
            job.warnings << Text::tr("Left out for want of a host name: %1.")
                                .with(words::names(m_design, nameless))
                                .str();
        }
        sortByName(m_design, m_nodes);
        if (const auto loose = std::ranges::count_if(m_design.devices, &Device::isNode) - countOf(wired);
            loose > 0) {
            job.warnings << Text::tr("Left out for want of a link: %1.").with(words::nodes(loose)).str();
        }
    }

    std::vector<Entry> tree() {
        std::vector<Entry> entries;
        std::map<int, std::map<int, QStringList>> fabrics;
        for (const std::vector<DeviceId>& nodes :
             partsBy([&](DeviceId id) { return m_leaves.setOf(id.value()); })) {
            entries.push_back(entryOf("leaf" + QString::number(entries.size() + 1), nodes));
            fabrics[m_fabrics.setOf(nodes.front().value())][m_pods.setOf(nodes.front().value())]
                << entries.back().name;
        }
        int roots = 0;
        int spines = 0;
        for (const auto& [fabric, pods] : fabrics) {
            QStringList below;
            for (const auto& [pod, leaves] : pods) {
                if (pods.size() > 1) {
                    entries.push_back({.name = "spine" + QString::number(++spines),
                                       .members = hostList(leaves),
                                       .ofNodes = false});
                    below << entries.back().name;
                } else {
                    below << leaves;
                }
            }
            entries.push_back(
                {.name = "root" + QString::number(++roots), .members = hostList(below), .ofNodes = false});
        }
        return entries;
    }

    /// A block for each NVLink domain. Nodes without a shared domain are grouped by logical leaf.
    std::vector<Entry> blocks() {
        std::vector<Entry> entries;
        // Domains get negative keys, to keep them apart from the keys of the leaves.
        const auto blockKeyOf = [&](DeviceId id) {
            const auto domain = m_design.devices[id].domain;
            return domain.valid() ? -1 - domain.value() : m_leaves.setOf(id.value());
        };
        for (const std::vector<DeviceId>& nodes : partsBy(blockKeyOf)) {
            entries.push_back(entryOf("block" + QString::number(entries.size() + 1), nodes));
        }
        return entries;
    }

private:
    [[nodiscard]] std::vector<std::vector<DeviceId>>
    partsBy(const std::function<int(DeviceId)>& keyOf) const {
        std::vector<std::vector<DeviceId>> parts;
        std::map<int, std::size_t> places;
        for (const DeviceId id : m_nodes) {
            const std::size_t place = places.try_emplace(keyOf(id), parts.size()).first->second;
            parts.resize(places.size());
            parts[place].push_back(id);
        }
        return parts;
    }

    [[nodiscard]] Entry entryOf(const QString& name, const std::vector<DeviceId>& nodes) const {
        QStringList names;
        for (const DeviceId id : nodes) {
            names << m_names[id];
        }
        return {name, hostList(names), true, countOf(nodes)};
    }

    const Design& m_design;
    IdVector<DeviceId, QString> m_names;
    DisjointSets m_leaves;
    DisjointSets m_pods;
    DisjointSets m_fabrics;
    std::vector<DeviceId> m_nodes;
};

/// Slurm 24.05 and 24.11 stop at a block below the base size, so the base size is the smallest block's. It
/// doubles as far as there are blocks: 5 blocks of 18 nodes give 18, 36 and 72.
QStringList blockSizes(Export& job, const std::vector<Entry>& blocks) {
    if (blocks.empty()) {
        return {"1"};
    }
    const auto [smallest, largest] = std::ranges::minmax(blocks, {}, &Entry::size);
    if (smallest.size < largest.size) {
        job.warnings << Text::tr("The base block size is %1, that of %2, as Slurm takes no block below it. "
                                 "The largest has %3.")
                            .with(smallest.size, smallest.name, words::nodes(largest.size))
                            .str();
    }
    QStringList list;
    for (int count = 1; count <= countOf(blocks); count *= 2) {
        list << QString::number(count * smallest.size);
    }
    return list;
}

} // namespace

void exportSlurmTree(Export& job, QIODevice& out) {
    out.write("# For TopologyPlugin=topology/tree. Generated by Espalier.\n");
    for (const Entry& entry : SlurmView(job).tree()) {
        out.write(
            ("SwitchName=" + entry.name + (entry.ofNodes ? " Nodes=" : " Switches=") + entry.members + '\n')
                .toUtf8());
    }
}

void exportSlurmBlocks(Export& job, QIODevice& out) {
    const std::vector<Entry> blocks = SlurmView(job).blocks();
    out.write("# For TopologyPlugin=topology/block. Generated by Espalier.\n");
    for (const Entry& block : blocks) {
        out.write(("BlockName=" + block.name + " Nodes=" + block.members + '\n').toUtf8());
    }
    out.write(("BlockSizes=" + blockSizes(job, blocks).join(',') + '\n').toUtf8());
}

void exportSlurmYaml(Export& job, QIODevice& out) {
    SlurmView view(job);
    const bool hasDomains =
        std::ranges::any_of(job.design().devices, [](const Device& device) { return device.domain.valid(); });
    const std::vector<Entry> tree = view.tree();
    QString text =
        QString(
            "# Generated by Espalier.\n- topology: tree\n  cluster_default: %1\n  tree:\n    switches:%2\n")
            .arg(hasDomains ? "false" : "true", tree.empty() ? " []" : "");
    for (const Entry& entry : tree) {
        text += "      - switch: " + entry.name + "\n        " + (entry.ofNodes ? "nodes" : "children") +
                ": \"" + entry.members + "\"\n";
    }
    if (hasDomains) {
        const std::vector<Entry> blocks = view.blocks();
        text += "- topology: block\n  cluster_default: true\n  block:\n    block_sizes: [" +
                blockSizes(job, blocks).join(", ") + "]\n    blocks:\n";
        for (const Entry& block : blocks) {
            text += "      - block: " + block.name + "\n        nodes: \"" + block.members + "\"\n";
        }
    }
    out.write(text.toUtf8());
}

} // namespace espalier
