#include "layout/Margin.h"

#include "base/Numbers.h"
#include "model/Words.h"

#include <set>

namespace espalier {
namespace {

/// "32", or "30–32".
Text spanOf(const std::set<int>& counts) {
    if (counts.size() == 1) {
        return *counts.begin();
    }
    return Text::tr("%1–%2").with(*counts.begin(), *counts.rbegin());
}

/// "18 down, 18 up, 28 idle". A count that is zero on every switch is left out.
Text describePortUse(const FabricIndex& index, const std::vector<DeviceId>& switches) {
    std::set<int> down;
    std::set<int> up;
    std::set<int> level;
    std::set<int> idle;
    for (const DeviceId id : switches) {
        const PortUse& use = index.portUse(id);
        down.insert(use.down);
        up.insert(use.up);
        level.insert(static_cast<int>(
            std::ranges::count(index.attachments(id), Direction::Level, &Attachment::direction)));
        idle.insert(index.device(id).equipment->fabricPorts() - use.used);
    }
    const auto part = [](const Text& words, const std::set<int>& counts) {
        return *counts.rbegin() > 0 ? words.with(spanOf(counts)) : Text();
    };
    return Text::join({part(Text::tr("%1 down"), down), part(Text::tr("%1 up"), up),
                       part(Text::tr("%1 across"), level), part(Text::tr("%1 idle"), idle)},
                      ", ");
}

/// The caption for the lines from `tier` to the tier above. If only a few lines carry something else, each
/// gets a Wire::note.
Text describeLinesAbove(Scene& scene, const Design& design, Tier tier) {
    constexpr int mostNotes = 16;
    if (tier == hostTier && std::ranges::count(scene.wires, Wire::Kind::RailBar, &Wire::kind) > 0) {
        std::set<QString> bars;
        for (const Wire& wire : scene.wires) {
            if (wire.kind == Wire::Kind::RailBar) {
                bars.insert(describeCarried(design, wire.links).str());
            }
        }
        return bars.size() == 1 ? Text::tr("%1 a bar").with(*bars.begin())
                                : Text::tr("A bar is one leaf's host links");
    }
    std::map<QString, std::vector<Wire*>> byCarried;
    std::set<int> counts;
    int lines = 0;
    for (Wire& wire : scene.wires) {
        if (wire.kind != Wire::Kind::Curve && wire.kind != Wire::Kind::RailBar &&
            design.devices[design.links[wire.links.front()].a.device].tierIn(scene.network) == tier) {
            byCarried[describeCarried(design, wire.links).str()].push_back(&wire);
            counts.insert(countOf(wire.links));
            ++lines;
        }
    }
    if (lines == 0) {
        return {};
    }
    const auto commonest =
        std::ranges::max_element(byCarried, {}, [](const auto& entry) { return entry.second.size(); });
    if (lines - countOf(commonest->second) > mostNotes) {
        return Text::tr("Links in a line: %1").with(spanOf(counts));
    }
    for (const auto& [carried, wires] : byCarried) {
        for (Wire* wire : wires) {
            wire->note = carried == commonest->first ? QString() : carried;
        }
    }
    return Text::tr("%1 a line").with(commonest->first);
}

/// Writes captions from the top down, each at its requested height, or else below the previous caption.
class MarginWriter {
public:
    MarginWriter(Scene& scene, double captionScale)
        : m_scene(scene), m_scale(captionScale * textScaleOf(scene.bounds)),
          m_left(scene.bounds.left() - (width + gap) * m_scale), m_bottom(scene.bounds.top()) {}

    void write(double middle, const Text& text, Caption::Style style) {
        if (text.empty()) {
            return;
        }
        const double pixels = (style == Caption::Style::Title ? 14 : 11.5) * m_scale;
        const double height = 1.4 * pixels;
        const QRectF rect(m_left, std::max(m_bottom, middle - height / 2), width * m_scale, height);
        m_scene.captions.push_back({rect, text.str(), pixels, style});
        m_scene.bounds |= rect;
        m_bottom = rect.bottom();
    }

    void writePair(double middle, const Text& title, const Text& ports) {
        write(middle - (ports.empty() ? 0 : 8 * m_scale), title, Caption::Style::Title);
        write(middle, ports, Caption::Style::Plain);
    }

private:
    static constexpr double width = 160;
    static constexpr double gap = 8;

    Scene& m_scene;
    double m_scale;
    double m_left;
    double m_bottom;
};

void writeHosts(MarginWriter& margin, const FabricIndex& index, const std::vector<DeviceId>& hosts,
                double middle) {
    int nodes = 0;
    int gpus = 0;
    for (const DeviceId id : hosts) {
        if (const Device& host = index.device(id); host.isNode()) {
            ++nodes;
            gpus += host.hardware().gpus;
        }
    }
    if (gpus > 0 && gpus == nodes) {
        margin.writePair(middle, words::gpus(gpus), {});
    } else if (gpus > 0) {
        margin.writePair(middle, words::nodes(nodes), words::gpus(gpus));
    } else {
        margin.writePair(middle, words::hosts(nodes > 0 ? nodes : countOf(hosts)), {});
    }
}

} // namespace

double textScaleOf(const QRectF& picture) {
    return std::max({1.0, picture.width() / 1250, picture.height() / 620});
}

void addMargin(Scene& scene, const FabricIndex& index, const Hierarchy& tree, double captionScale) {
    std::map<Tier, QRectF, std::greater<>> rows;
    for (const auto& [id, rect] : scene.cells) {
        rows[index.device(id).tierIn(scene.network)] |= rect;
    }
    std::map<Tier, std::vector<DeviceId>> devices;
    for (const Element& element : tree.elements()) {
        if (element.kind == ElementKind::Device) {
            devices[element.lowest].push_back(element.device);
        }
    }
    MarginWriter margin(scene, captionScale);
    std::optional<double> bottomOfRowAbove;
    for (const auto& [tier, row] : rows) {
        if (bottomOfRowAbove) {
            margin.write((*bottomOfRowAbove + row.top()) / 2, describeLinesAbove(scene, index.design(), tier),
                         Caption::Style::Lines);
        }
        if (tier == hostTier) {
            writeHosts(margin, index, devices[tier], row.center().y());
        } else {
            const int count = countOf(devices[tier]);
            const bool areChips = index.design().networks[scene.network].purpose == Purpose::ScaleUp;
            margin.writePair(row.center().y(),
                             areChips
                                 ? Text::count(count, Text::tr("%1 switch chip"), Text::tr("%1 switch chips"))
                                 : words::switches(count, tier),
                             describePortUse(index, devices[tier]));
        }
        bottomOfRowAbove = row.bottom();
    }
}

void addFooter(Scene& scene, const FabricIndex& index, int foldedSpots) {
    std::vector<Text> sentences;
    if (std::ranges::any_of(scene.folds, [](const Fold& fold) { return !fold.isOpen; })) {
        const auto links = std::ranges::count(index.design().links, scene.network, &Link::network);
        sentences.push_back(
            Text::tr("What is alike is folded to its first and last. The lines show %1 of %2.")
                .with(scene.wireOfLink.size(), words::links(links)));
    }
    if (foldedSpots > 0) {
        sentences.push_back(
            Text::tr("Findings and failures that are still folded: %1. Colored dots mark where.")
                .with(foldedSpots));
    }
    if (std::ranges::any_of(scene.boxes, [](const Box& box) { return !box.unlinkedPortMarks.empty(); })) {
        sentences.push_back(Text::tr("A ring marks a host's port that is not linked to its rail."));
    }
    const double pixels = 11.5 * textScaleOf(scene.bounds);
    double top = scene.bounds.bottom() + pixels;
    for (const Text& sentence : sentences) {
        const QString text = sentence.str();
        scene.captions.push_back({{scene.bounds.left(), top, roomFor(text, pixels), 1.4 * pixels},
                                  text,
                                  pixels,
                                  Caption::Style::Plain});
        scene.bounds |= scene.captions.back().rect;
        top += 1.4 * pixels;
    }
}

Text describeCarried(const Design& design, const std::vector<LinkId>& links) {
    const Gbps speed = design.speedOf(design.links[links.front()]);
    const bool isOneSpeed =
        std::ranges::all_of(links, [&](LinkId id) { return design.speedOf(design.links[id]) == speed; });
    if (!isOneSpeed || !speed.known()) {
        return words::links(countOf(links));
    }
    return Text::tr("%1 × %2").with(links.size(), describe(speed));
}

} // namespace espalier
