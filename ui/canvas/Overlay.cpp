#include "canvas/Overlay.h"

#include "base/Numbers.h"
#include "render/Faceplate.h"
#include "render/Lettering.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QPen>
#include <Qt>

namespace espalier {

void Overlay::outline(const QRectF& inScene, const QColor& color, double width) {
    const QRectF rect = m_viewport.toWidget(inScene).adjusted(-2, -2, 2, 2);
    if (inScene.isEmpty() || !rect.intersects({{}, m_viewport.size})) {
        return;
    }
    m_painter.setPen(QPen(color, width));
    m_painter.setBrush(Qt::NoBrush);
    const double radius = std::min(rect.width(), rect.height()) > 80 ? 9 * std::min(1.0, m_viewport.zoom) : 2;
    m_painter.drawRoundedRect(rect, radius, radius);
}

void Overlay::ghost(const QRectF& inScene, const QColor& color) {
    QColor tint = color;
    tint.setAlpha(36);
    m_painter.setPen(QPen(color, 2, Qt::DashLine));
    m_painter.setBrush(tint);
    m_painter.drawRoundedRect(m_viewport.toWidget(inScene), 8, 8);
}

void Overlay::bubble(QPointF pointer, const QString& text, const QColor& color) {
    const QFontMetricsF metrics(pictureFont(12));
    QRectF rect = metrics.boundingRect(QRectF(0, 0, 380, 200), Qt::TextWordWrap, text).adjusted(0, 0, 18, 12);
    rect.moveBottomLeft(pointer + QPointF(12, -14));
    rect.moveRight(std::min(rect.right(), m_viewport.size.width() - 4));
    rect.moveTop(std::max(rect.top(), 4.0));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(rect, 6, 6);
    m_painter.setPen(inkOn(color));
    m_painter.setFont(pictureFont(12));
    m_painter.drawText(rect.adjusted(8, 6, -8, -6), Qt::TextWordWrap, text);
}

void Overlay::trace(const Picture& picture, const Selection& ends, const Paths& paths,
                    const PaintOptions& options) {
    constexpr int maxDrawn = 280;
    QColor veil = m_theme.canvas;
    veil.setAlpha(150);
    if (!paths.links.empty()) {
        m_painter.fillRect(QRectF({}, m_viewport.size), veil);
    }
    // An even sample of thousands of parallel links shows the route just as well. The links of the two
    // hosts are always drawn.
    Selection lit;
    std::vector<LinkId> shown;
    std::ranges::copy_if(paths.links, std::back_inserter(shown),
                         [&](LinkId id) { return picture.scene().wireOf(id) != nullptr; });
    const int stride = divideUp(countOf(shown), maxDrawn);
    for (int at = 0; at < countOf(shown); ++at) {
        if (at % stride == 0 || ends.devices.contains(picture.design().links[shown[at]].a.device)) {
            lit.links.insert(shown[at]);
        }
    }
    highlight(picture, lit, options, true);
    for (const DeviceId id : paths.switches) {
        outline(picture.scene().cellOf(id), m_theme.accent, 1);
    }
    for (const DeviceId id : ends.devices) {
        outline(picture.scene().cellOf(id), m_theme.accent);
    }
    std::vector<Text> names;
    for (const DeviceId id : ends.devices) {
        const Device& host = picture.design().devices[id];
        const bool hasGpus = host.hardware().rails() > 0 &&
                             picture.design().networks[picture.scene().network].purpose == Purpose::Compute;
        names.push_back(
            hasGpus
                ? Text::tr("%1 GPU %2").with(host.name, ends.gpus.contains(id) ? ends.gpus.at(id).value() : 0)
                : Text(host.name));
    }
    bubble({0, 48}, Text::join({Text::join(names, " ↔ "), describe(paths)}, "\n").str(), m_theme.accent);
}

void Overlay::dimMesh(const Picture& picture) {
    const Scene& scene = picture.scene();
    QRegion mesh(m_viewport.toWidget(scene.bounds).intersected({{}, m_viewport.size}).toRect());
    const auto keepBright = [&](const QRectF& rect) { mesh -= m_viewport.toWidget(rect).toAlignedRect(); };
    for (const Box& box : scene.boxes) {
        if (!scene.isFolded && box.isGroup()) {
            keepBright(box.rect);
            continue;
        }
        for (const std::vector<Cell>* cells : {&box.switches, &box.hosts}) {
            for (const Cell& cell : *cells) {
                keepBright(cell.rect);
            }
        }
    }
    for (const Caption& caption : scene.captions) {
        keepBright(caption.rect);
    }
    for (const CanvasNote& note : scene.notes) {
        keepBright(note.rect);
    }
    QColor veil = m_theme.canvas;
    veil.setAlpha(150);
    for (const QRect& area : mesh) {
        m_painter.fillRect(area, veil);
    }
}

void Overlay::outlinePort(const Picture& picture, const LinkEnd& end, const QColor& color) {
    const Device& device = picture.design().devices[end.device];
    if (const int port = device.equipment->indexOf(end.port); port >= 0) {
        const Faceplate faceplate(*device.equipment,
                                  closeUpOf(device, picture.scene().cellOf(end.device)).ports);
        outline(faceplate.rectOf(port), color);
    }
}

void Overlay::highlight(const Picture& picture, const Selection& selection, const PaintOptions& options,
                        bool strong) {
    constexpr int maxLinks = 300; // More links are a slow blur, so their shared wires are lit instead.
    constexpr int maxOutlines = 1500;
    constexpr int maxDevicesWithLinks = 4;
    const Design& design = picture.design();
    const Scene& scene = picture.scene();
    std::set<const Wire*> lifted;
    std::set<LinkId> links = countOf(selection.links) <= maxLinks ? selection.links : std::set<LinkId>();
    for (const DeviceId id : selection.devices) {
        if (countOf(selection.devices) > maxDevicesWithLinks) {
            break;
        }
        if (!design.devices.contains(id)) {
            continue;
        }
        for (const Attachment& link : picture.index().attachments(id)) {
            // A host's links in a rail bar have no separate wire to highlight.
            // Zoomed in, links are drawn port to port.
            const Wire* wire = scene.wireOf(link.link);
            if (wire != nullptr && (wire->joinsTwoDevices() || design.devices[id].network == scene.network) &&
                m_viewport.zoom < ScenePainter::portZoom) {
                lifted.insert(wire);
            } else {
                links.insert(link.link);
            }
        }
    }
    if (!lifted.empty() && !m_isDimmed) {
        m_isDimmed = true;
        dimMesh(picture);
    }
    std::erase_if(links, [&](LinkId id) { return scene.wireOf(id) == nullptr; });

    m_painter.save();
    m_painter.setTransform(m_viewport.transform(), true);
    ScenePainter scenePainter(m_painter, picture, options);
    for (const Wire* wire : lifted) {
        scenePainter.highlightWire(*wire, picture.failedLinksIn(*wire) > 0 && wire->joinsTwoDevices()
                                              ? m_theme.error
                                              : picture.colorOf(*wire, options.colorBy, m_theme));
    }
    std::set<std::pair<DeviceId, DeviceId>> drawn;
    for (const LinkId id : links) {
        const Link& link = design.links[id];
        if (drawn.emplace(link.a.device, link.b.device).second) {
            scenePainter.paintLink(link, strong ? m_theme.text : m_theme.muted, links.size() <= 16 ? 1.8 : 1);
        }
    }
    if (countOf(selection.links) > maxLinks) {
        for (const Wire& wire : scene.wires) {
            if (selection.links.contains(wire.links.front()) && selection.links.contains(wire.links.back())) {
                scenePainter.paintWire(wire, m_theme.text);
            }
        }
    }
    if (!lifted.empty()) {
        scenePainter.paintLabels();
    }
    m_painter.restore();

    const QColor color = strong ? m_theme.accent : m_theme.muted;
    if (m_viewport.zoom >= ScenePainter::portZoom && selection.devices.empty()) {
        for (const LinkId id : links) {
            outlinePort(picture, design.links[id].a, color);
            outlinePort(picture, design.links[id].b, color);
        }
    }
    int outlines = 0;
    for (auto id = selection.devices.begin(); id != selection.devices.end() && outlines < maxOutlines; ++id) {
        if (options.visible.intersects(scene.cellOf(*id))) {
            outline(scene.cellOf(*id), color, strong && selection.devices.size() < 100 ? 2 : 1);
            ++outlines;
        }
    }
    for (const Box& box : scene.boxes) {
        if (box.isGroup() && selection.groups.contains(box.group)) {
            outline(box.rect, color, strong ? 2 : 1);
        }
    }
}

void Overlay::differences(const Picture& picture, const Comparison& comparison) {
    constexpr int maxDrawn = 300;
    const Scene& scene = picture.scene();
    const auto draw = [&](const Link& link, const QPen& pen) {
        if (const QLineF line = scene.lineOf(link); !line.isNull()) {
            m_painter.strokePath(curveOf({m_viewport.toWidget(line.p1()), m_viewport.toWidget(line.p2())}),
                                 pen);
        }
        outline(scene.cellOf(link.a.device), pen.color());
        outline(scene.cellOf(link.b.device), pen.color());
    };
    for (const Difference& difference :
         std::span(comparison.differences()).first(std::min(maxDrawn, countOf(comparison.differences())))) {
        for (const LinkId id : difference.planned) {
            draw(comparison.plan().links[id], QPen(m_theme.warning, 2, Qt::DashLine));
        }
        for (const LinkId id : difference.found) {
            const Link& found = comparison.other().links[id];
            draw({.a = {comparison.match().plannedOf(found.a.device), {}},
                  .b = {comparison.match().plannedOf(found.b.device), {}}},
                 QPen(m_theme.error, 2));
        }
    }
    const Text truncationNote = countOf(comparison.differences()) > maxDrawn
                                    ? Text::tr("Only the first %1 are drawn.").with(maxDrawn)
                                    : Text();
    bubble({m_viewport.size.width(), 0},
           Text::join({Text::tr("%1\nRed: as built. Dashed: as planned.").with(comparison.summary()),
                       truncationNote},
                      " ")
               .str(),
           comparison.differs() ? m_theme.error : m_theme.accent);
}

} // namespace espalier
