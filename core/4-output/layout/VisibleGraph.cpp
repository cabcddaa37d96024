#include "layout/VisibleGraph.h"

#include "base/Numbers.h"
#include "layout/Spacing.h"
#include "layout/Titles.h"

#include <cmath>

namespace espalier {
namespace {

/// Whether each link can have its own line. Counts ports, not links, so that the picture keeps its style
/// while a design is being wired.
bool hasFewPorts(const FabricIndex& index, NetworkId network) {
    constexpr int mostSingleLinks = 400;
    int ports = 0;
    for (const DeviceId id : index.switches(network)) {
        const Device& device = index.device(id);
        ports += device.tier == leafTier ? device.equipment->fabricPorts() : device.upPorts;
    }
    return ports <= mostSingleLinks;
}

class GraphBuilder {
public:
    GraphBuilder(const FabricIndex& index, const Hierarchy& tree, const Folding& folding, bool isFolded)
        : m_index(index), m_tree(tree), m_folding(folding) {
        m_graph.isFolded = isFolded;
        m_graph.foldedWidth = folding.baseWidth;
        m_graph.drawsEachLink = !isFolded && hasFewPorts(index, tree.network());
    }

    VisibleGraph build() {
        measureTiers();
        addBox({}, Hierarchy::root);
        for (const auto& [device, item] : m_graph.itemOf) {
            for (const Attachment& link : m_index.attachments(device)) {
                const auto upper = m_graph.itemOf.find(link.peer);
                if (link.network == m_tree.network() && link.side == Side::A &&
                    upper != m_graph.itemOf.end() && upper->second != item) {
                    m_graph.edges.emplace(upper->second, item);
                }
            }
        }
        return std::move(m_graph);
    }

private:
    /// Sets each tier's cell width. A tier whose names fit across a screen gets cells as wide as the names.
    /// Otherwise the upper tiers spread over the leaves, so that their lines do not lie too flat.
    void measureTiers() {
        constexpr double screenWidth = 1000;
        constexpr double longestName = 130;
        std::map<Tier, int> counts;
        for (int at = 0; at < countOf(m_tree.elements()); ++at) {
            const Element& element = m_tree[ElementId(at)];
            if (element.kind != ElementKind::Device) {
                continue;
            }
            // Folded devices count too, so that unfolding changes no cell's size.
            ++counts[element.lowest];
            if (m_folding.states[ElementId(at)].isShown) {
                m_nameEms[element.lowest] =
                    std::max(m_nameEms[element.lowest], roomFor(m_index.device(element.device).name, 1));
            }
        }
        const int units =
            static_cast<int>(std::ranges::count(m_tree.elements(), ElementKind::Unit, &Element::kind));
        for (const auto& [tier, count] : counts) {
            double width = 44;
            if (m_graph.isFolded && tier == hostTier) {
                width = 34;
            } else if (tier == hostTier) {
                width = count > 64 ? 12 : 24;
            } else if (!m_graph.isFolded && tier == leafTier) {
                width = count <= 2 * units ? 44 : std::clamp(2000.0 / count, 14.0, 22.0);
            } else if (!m_graph.isFolded) {
                const double widthBelow = counts[leafTier] * (m_cellWidths[leafTier] + spacing::betweenCells);
                width = std::clamp(std::floor(widthBelow / count), 20.0, 68.0);
            }
            const double name = std::min(m_nameEms[tier] * 11 + 6, longestName);
            const bool namesFit = count * name <= screenWidth;
            m_cellWidths[tier] = namesFit ? std::max(width, std::ceil(name)) : width;
        }
    }

    ItemId add(ItemId parent, VisibleItem item) {
        const ItemId id(countOf(m_graph.items));
        item.parent = parent;
        m_graph.items.push_back(std::move(item));
        if (parent.valid()) {
            m_graph[parent].bands.back().push_back(id);
        }
        return id;
    }

    [[nodiscard]] QSizeF cellSize(Tier tier) const {
        const auto width = m_cellWidths.find(tier);
        return {width == m_cellWidths.end() ? 44 : width->second, spacing::cellHeight};
    }

    void addBox(ItemId parent, ElementId id) {
        const Element& element = m_tree[id];
        Box box = titledBox(m_index, m_tree, id);
        box.trouble = m_folding.states[id].trouble;
        const double width = headingWidthOf(box);
        const ItemId item = add(parent, {std::move(box), {}, element.lowest, element.highest, {width, 0}});
        std::vector<Band> bands = m_tree.bandsOf(id);
        if (element.kind == ElementKind::Unit && m_tree[bands.front().front()].lowest != hostTier) {
            m_graph[item].bands.emplace_back();
            add(item, {Vacancy{false}, {}, hostTier, hostTier, {44, 48}});
        }
        for (const Band& band : bands) {
            m_graph[item].bands.emplace_back();
            if (element.kind == ElementKind::Unit && m_tree[band.front()].lowest == hostTier) {
                addHosts(item, id, band);
            } else {
                addBand(item, band);
            }
        }
        addVacancies(item, element);
    }

    void addVacancies(ItemId item, const Element& element) {
        if (element.kind == ElementKind::Unit &&
            m_graph[m_graph[item].bands.back().front()].lowest == hostTier) {
            m_graph[item].bands.emplace_back();
            add(item, {Vacancy{false}, {}, leafTier, leafTier, cellSize(leafTier)});
        }
        if (element.kind != ElementKind::SwitchGroup && element.kind != ElementKind::RailGroup) {
            return;
        }
        const Group& group = m_index.design().groups[element.group];
        const int present = countOf(m_index.members(group.id));
        if (present == 0) {
            m_graph[item].bands.emplace_back();
        }
        const int missing = std::max(1, group.plannedSwitches) - present;
        for (int at = 0; at < std::min(missing, m_graph.isFolded ? 1 : 128); ++at) {
            add(item, {Vacancy{}, {}, group.tier, group.tier, cellSize(group.tier)});
        }
    }

    void addBand(ItemId parent, const Band& band) {
        Band folded;
        std::vector<ElementKey> clicked;
        for (const ElementId id : band) {
            if (!m_folding.states[id].isShown) {
                folded.push_back(id);
                continue;
            }
            addDots(parent, band, folded);
            folded.clear();
            const Element& element = m_tree[id];
            if (element.kind == ElementKind::Device) {
                m_graph.itemOf[element.device] =
                    add(parent,
                        {Cell{element.device, {}, labelOf(m_index, m_tree, id), m_nameEms[element.lowest]},
                         {},
                         element.lowest,
                         element.highest,
                         cellSize(element.lowest)});
            } else {
                addBox(parent, id);
            }
            if (m_folding.states[id].isClicked) {
                clicked.push_back(element.key());
            }
        }
        addDots(parent, band, folded);
        if (!clicked.empty()) {
            addFold(parent, m_tree[band.front()],
                    {.lines = {Text::tr("fold").str()},
                     .tooltip = Text::tr("Click to fold these again.").str(),
                     .isOpen = true,
                     .elements = std::move(clicked)});
        }
    }

    void addDots(ItemId parent, const Band& band, const Band& run) {
        if (!run.empty()) {
            addFold(parent, m_tree[run.front()], foldOf(m_index, m_tree, m_folding, band, run));
        }
    }

    /// Adds the fold in the leaf tier, about the middle of its siblings, or else in their nearest tier.
    void addFold(ItemId parent, const Element& sibling, Fold fold) {
        const Tier tier = std::clamp(leafTier, sibling.lowest, sibling.highest);
        const double pixels = fold.lines.size() > 1 ? spacing::subtitlePixels : spacing::smallPixels;
        double width = 18;
        for (const QString& line : fold.lines) {
            width = std::max(width, std::min(std::ceil(roomFor(line, pixels)) + 2, 170.0));
        }
        add(parent, {std::move(fold), {}, tier, tier, {width, spacing::cellHeight}});
    }

    /// Chooses how an SU's hosts are joined to its leaves. A bar implies that its leaf reaches all the hosts
    /// under it, which is false where a rail has several leaves.
    [[nodiscard]] HostLines hostLinesOf(ElementId unit, const Band& hosts) const {
        constexpr int mostSingleHosts = 32;
        const auto racks =
            std::ranges::count_if(hosts, [this](ElementId id) { return m_tree[id].rack.valid(); });
        if (m_graph.isFolded || (m_graph.drawsEachLink && racks == 0 && countOf(hosts) <= mostSingleHosts)) {
            return HostLines::ToEachHost;
        }
        std::set<std::tuple<Plane, RailSet, Home>> rails;
        for (const DeviceId id : m_tree.devicesIn(unit)) {
            const Device& leaf = m_index.device(id);
            if (leaf.tierIn(m_tree.network()) == leafTier &&
                !rails.emplace(leaf.plane, leaf.rails, leaf.home).second && racks == countOf(hosts)) {
                return HostLines::ToEachRack;
            }
        }
        return HostLines::RailBars;
    }

    void addHosts(ItemId parent, ElementId unit, const Band& band) {
        const HostLines lines = hostLinesOf(unit, band);
        m_graph.hostLines[m_tree[unit].group] = lines;
        if (lines == HostLines::ToEachHost) {
            addBand(parent, band);
            return;
        }
        const auto leaves = std::ranges::count_if(m_tree.devicesIn(unit), [this](DeviceId id) {
            return m_index.device(id).tierIn(m_tree.network()) == leafTier;
        });
        const double width =
            std::max(m_graph[parent].size.width(),
                     static_cast<double>(leaves) * (cellSize(leafTier).width() + spacing::betweenCells));
        if (lines == HostLines::RailBars) {
            addBlock(parent, packHosts(m_index, m_tree, band, width - spacing::betweenCells));
            return;
        }
        for (const ElementId rack : band) {
            addBlock(parent,
                     packHosts(m_index, m_tree, {rack}, width / countOf(band) - spacing::betweenCells));
        }
    }

    void addBlock(ItemId parent, HostBlock block) {
        for (Cell& host : block.hosts) {
            host.nameEms = m_nameEms[hostTier];
        }
        const ItemId item = add(parent, {block, {}, hostTier, hostTier, block.size});
        for (const Cell& host : block.hosts) {
            m_graph.itemOf[host.device] = item;
        }
    }

    const FabricIndex& m_index;
    const Hierarchy& m_tree;
    const Folding& m_folding;
    std::map<Tier, double> m_cellWidths;
    std::map<Tier, double> m_nameEms;
    VisibleGraph m_graph;
};

} // namespace

VisibleGraph visibleGraphOf(const FabricIndex& index, const Hierarchy& tree, const Folding& folding,
                            bool isFolded) {
    return GraphBuilder(index, tree, folding, isFolded).build();
}

} // namespace espalier
