#include "layout/Margin.h"

#include "base/Numbers.h"
#include "model/Words.h"

#include <set>

namespace espalier {
namespace {

/// Where rows are wrapped, the tiers are no longer told apart by their place alone.
void captionWrappedRows(Scene& scene) {
    if (std::ranges::find(scene.wires, Wire::Kind::Trunk, &Wire::kind) == scene.wires.end()) {
        return;
    }
    // Planes that have rows of their own are named one by one.
    std::map<int, std::set<Plane>> planesOfRow;
    for (const Box& box : scene.boxes) {
        planesOfRow[box.row].insert(box.plane);
    }
    const bool severalPlanes =
        std::ranges::any_of(scene.boxes, [](const Box& box) { return box.plane > Plane(0); });
    std::map<std::pair<Tier, Plane>, std::pair<QRectF, int>> bands;
    for (const Box& box : scene.boxes) {
        auto& [rect, count] =
            bands[{box.tier, severalPlanes && planesOfRow[box.row].size() == 1 ? box.plane : Plane()}];
        rect |= box.rect;
        count += box.tier == leafTier ? 1 : countOf(box.switches);
    }
    const double width = scene.bounds.width() / 13;
    const double pixels = width / 7;
    for (const auto& [band, found] : bands) {
        const auto [tier, plane] = band;
        const QRectF rect(scene.bounds.left() - width, found.first.top(), width * 0.92, found.first.height());
        const double lift = plane.valid() ? width / 12 : 0;
        scene.captions.push_back(
            {rect.translated(0, -lift),
             (tier == leafTier ? words::units(found.second) : words::switches(found.second, tier)).str(),
             pixels});
        if (plane.valid()) {
            scene.captions.push_back(
                {rect.translated(0, lift), Text::tr("plane %1").with(plane.value()).str(), pixels});
        }
    }
    scene.bounds.setLeft(scene.bounds.left() - width);
}

/// "32", or "30–32".
Text spanOf(const std::set<int>& counts) {
    if (counts.size() == 1) {
        return *counts.begin();
    }
    return Text::tr("%1–%2").with(*counts.begin(), *counts.rbegin());
}

/// "18 down, 18 up, 28 idle", without what none of the switches has.
Text describePortUse(const FabricIndex& index, const std::vector<DeviceId>& switches) {
    std::set<int> down;
    std::set<int> up;
    std::set<int> idle;
    for (const DeviceId id : switches) {
        const PortUse& use = index.portUse(id);
        down.insert(use.down);
        up.insert(use.up);
        idle.insert(index.device(id).equipment->fabricPorts() - use.used);
    }
    const auto part = [](const Text& words, const std::set<int>& counts) {
        return *counts.rbegin() > 0 ? words.with(spanOf(counts)) : Text();
    };
    return Text::join(
        {part(Text::tr("%1 down"), down), part(Text::tr("%1 up"), up), part(Text::tr("%1 idle"), idle)},
        ", ");
}

/// What the lines from `tier` to the one above carry. Where a few differ from the rest, those get notes.
Text describeLinesAbove(Scene& scene, const Design& design, Tier tier) {
    constexpr int mostNotes = 16;
    std::map<QString, std::vector<Wire*>> byCarried;
    std::set<int> counts;
    int lines = 0;
    for (Wire& wire : scene.wires) {
        if (wire.isStraight() &&
            design.devices[design.links[wire.links.front()].a.device].tierIn(scene.network) == tier) {
            byCarried[describeCarried(design, wire.links).str()].push_back(&wire);
            counts.insert(countOf(wire.links));
            ++lines;
        }
    }
    if (lines == 0) {
        return {};
    }
    const auto usual =
        std::ranges::max_element(byCarried, {}, [](const auto& entry) { return entry.second.size(); });
    if (lines - countOf(usual->second) > mostNotes) {
        return Text::tr("Links in a line: %1").with(spanOf(counts));
    }
    for (const auto& [carried, wires] : byCarried) {
        for (Wire* wire : wires) {
            wire->note = carried == usual->first ? QString() : carried;
        }
    }
    return Text::tr("%1 a line").with(usual->first);
}

/// Writes captions from the top down, each at the height that it asks for, or else under the one before.
class MarginWriter {
public:
    explicit MarginWriter(Scene& scene)
        : m_scene(scene), m_scale(std::max(1.0, scene.bounds.width() / 1150)),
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
        write(middle, ports, Caption::Style::Ports);
    }

private:
    static constexpr double width = 150;
    static constexpr double gap = 8;

    Scene& m_scene;
    double m_scale; ///< The margin grows with the picture, so that it can be read when the whole is in view.
    double m_left;
    double m_bottom;
};

void captionSingleRows(Scene& scene, const FabricIndex& index) {
    struct TierRow {
        std::vector<DeviceId> switches;
        QRectF extent;
    };

    std::map<Tier, TierRow, std::greater<>> rows;
    QRectF nodesExtent;
    int nodes = 0;
    int gpus = 0;
    for (const Box& box : scene.boxes) {
        for (const Cell& cell : box.switches) {
            rows[box.tier].switches.push_back(cell.device);
            rows[box.tier].extent |= cell.rect;
        }
        for (const Cell& cell : box.hosts) {
            if (const Device& host = index.device(cell.device); host.isNode()) {
                ++nodes;
                gpus += host.hardware().gpus;
                nodesExtent |= cell.rect;
            }
        }
    }
    MarginWriter margin(scene);
    std::optional<double> bottomOfRowAbove;
    for (const auto& [tier, row] : rows) {
        if (bottomOfRowAbove) {
            margin.write((*bottomOfRowAbove + row.extent.top()) / 2,
                         describeLinesAbove(scene, index.design(), tier), Caption::Style::Lines);
        }
        margin.writePair(row.extent.center().y(), words::switches(countOf(row.switches), tier),
                         describePortUse(index, row.switches));
        bottomOfRowAbove = row.extent.bottom();
    }
    if (nodes > 0) {
        margin.writePair(nodesExtent.center().y(), gpus > 0 ? words::nodes(nodes) : words::hosts(nodes),
                         gpus > 0 ? words::gpus(gpus) : Text());
    }
}

} // namespace

void addMargin(Scene& scene, const FabricIndex& index) {
    if (scene.detail == Detail::Bundles) {
        captionWrappedRows(scene);
    } else {
        captionSingleRows(scene, index);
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
