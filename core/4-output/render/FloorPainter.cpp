#include "render/FloorPainter.h"

#include "base/Numbers.h"
#include "physical/Floor.h"
#include "render/Lettering.h"

#include <QMarginsF>
#include <QPainter>
#include <QPen>
#include <Qt>

#include <cmath>

namespace espalier {
namespace {

constexpr double metre = RackScene::pixelsPerMetre;
constexpr double smallestFloorText = 5;

class FloorPainter {
public:
    FloorPainter(QPainter& painter, const RackScene& room, const FloorColors& colors, const Theme& theme,
                 double zoom, const QRectF& visible)
        : m_painter(painter), m_room(room), m_design(room.design()), m_colors(colors), m_theme(theme),
          m_zoom(zoom), m_visible(visible.isNull() ? room.floorBounds() : visible) {}

    void paint() {
        const QRectF floor = m_room.floorBounds();
        if (m_design.site.halls.empty()) {
            m_painter.fillRect(floor, groundColor());
        }
        for (const Hall& hall : m_design.site.halls) {
            paintHall(hall);
        }
        for (const Rack& rack : m_design.racks) {
            if (rack.spot && m_visible.intersects(m_room.rectOf(*rack.spot))) {
                paintRack(rack, *rack.spot);
            }
        }
        if (m_design.site.halls.empty()) {
            paintTrays(floor - QMarginsF(1.7, 0.6, 0.5, 1.2) * metre, nullptr);
        }
        for (const Hall& hall : m_design.site.halls) {
            paintTrays(m_room.wallsOf(hall) - QMarginsF(0.1, 0.4, 0.1, 0.5) * metre, &hall);
        }
        paintTrayFill();
        paintUnitNames();
        const QRectF bar(floor.right() - 2.8 * metre, floor.bottom() - 14, 2 * metre, 3);
        m_painter.fillRect(bar, m_theme.text);
        const double pixels = std::clamp(9 / m_zoom, 12.0, 36.0);
        drawLine(m_painter, bar.adjusted(0, -pixels - 6, 0, -4), describe(Metres(2)).str(),
                 {.pixels = pixels, .alignment = Qt::AlignHCenter});
    }

private:
    [[nodiscard]] QColor groundColor() const { return blend(m_theme.box, m_theme.line, 0.25); }

    [[nodiscard]] double trayWidth() const { return std::max(7.0, 1 / m_zoom); }

    void paintHall(const Hall& hall) {
        const QRectF walls = m_room.wallsOf(hall);
        m_painter.setPen(QPen(m_theme.muted, std::max(2.0, 1 / m_zoom)));
        m_painter.setBrush(groundColor());
        m_painter.drawRect(walls);
        const QRectF seen = walls & m_visible;
        const FloorSpot first = m_room.spotAt(seen.topLeft());
        const FloorSpot last = m_room.spotAt(seen.bottomRight());
        const double pixels = std::clamp(9 / m_zoom, 11.0, 24.0);
        for (int slot = first.slot; m_zoom > 0.1 && slot <= last.slot; ++slot) {
            const QRectF top = m_room.rectOf({hall.origin.row, slot});
            if (!walls.contains(top)) {
                continue;
            }
            for (int row = first.row; row <= last.row; ++row) {
                if (const QRectF place = m_room.rectOf({row, slot}); walls.contains(place)) {
                    m_painter.fillRect(place.adjusted(1, 0, -1, 0),
                                       blend(groundColor(), m_theme.canvas, 0.7));
                }
            }
            const int position = hall.placeOf({0, slot}).position;
            if (m_zoom > 0.6 || position == 1 || position % 5 == 0) {
                drawLine(m_painter, {top.left() - 15, walls.top() - pixels - 2, top.width() + 30, pixels},
                         QString::number(position), {.pixels = pixels, .alignment = Qt::AlignHCenter});
            }
        }
        for (const HallPlace& place : hall.blocked) {
            const QRectF rect = m_room.rectOf(hall.spotOf(place)).adjusted(1, 0, -1, 0);
            m_painter.fillRect(rect, m_theme.line);
            m_painter.drawLine(rect.topLeft(), rect.bottomRight());
            m_painter.drawLine(rect.topRight(), rect.bottomLeft());
        }
        const Text title = Text::join(
            {hall.name,
             hall.distance.known()
                 ? Text::tr("%1 from %2").with(describe(hall.distance), m_design.site.halls.front().name)
                 : Text(),
             hall.rowPower.known() ? Text::tr("up to %1 a row").with(describe(hall.rowPower)) : Text()});
        m_painter.setPen(m_theme.text);
        drawLine(
            m_painter,
            {walls.left(), walls.top() - 1.5 * metre, m_room.floorBounds().right() - walls.left(), metre},
            title.str(),
            {.pixels = std::clamp(12 / m_zoom, 16.0, 42.0), .weight = QFont::DemiBold, .minScale = 0.4});
    }

    void paintRack(const Rack& rack, FloorSpot spot) {
        const QRectF rect = m_room.rectOf(spot).adjusted(1, 0, -1, 0);
        const bool isEmpty = !m_colors.racks[rack.id].isValid();
        const QColor color = isEmpty ? m_theme.canvas : m_colors.racks[rack.id];
        m_painter.fillRect(rect, color);
        const Hall* hall = m_design.site.hallAt(spot.row);
        const bool isMisplaced = hall != nullptr && !hall->allows(spot);
        if (isEmpty || isMisplaced) {
            m_painter.setBrush(Qt::NoBrush);
            m_painter.setPen(isMisplaced ? QPen(m_theme.error, 4) : QPen(m_theme.muted, 1.5));
            m_painter.drawRect(rect);
        }
        if (rack.isPinned) {
            m_painter.setPen(QPen(m_theme.text, 1.5));
            m_painter.setBrush(m_theme.canvas);
            m_painter.drawEllipse(QPointF(rect.center().x(), rect.bottom()), 5, 5);
        }
        if (13 * m_zoom >= smallestFloorText) {
            m_painter.setPen(inkOn(color));
            drawUpright(
                m_painter, rect.adjusted(0, 12, 0, -2), rack.name,
                {.pixels = 13, .weight = QFont::DemiBold, .alignment = Qt::AlignHCenter, .minScale = 0.4});
        }
    }

    void paintTrays(const QRectF& inner, const Hall* hall) {
        const Site& site = m_design.site;
        const double width = trayWidth();
        const QColor color =
            m_colors.trays.empty() ? blend(m_theme.canvas, m_theme.warning, 0.55) : m_theme.line;
        const double spacing = site.crossTrayEvery * site.rackWidth.value() * metre;
        for (int tray = static_cast<int>(std::ceil(inner.left() / spacing)); tray * spacing <= inner.right();
             ++tray) {
            m_painter.fillRect(QRectF(tray * spacing - width / 2, inner.top(), width, inner.height()), color);
        }
        // Without a hall, rows count from the corner of the racks, as in the list of racks.
        const Hall unstated{.origin = cornerOf(m_design).value_or(FloorSpot())};
        const Hall& counted = hall != nullptr ? *hall : unstated;
        m_painter.setPen(m_theme.muted);
        for (int row = m_room.spotAt(inner.topLeft()).row; row <= m_room.spotAt(inner.bottomLeft()).row;
             ++row) {
            const QRectF rack = m_room.rectOf(FloorSpot{row, 0});
            m_painter.fillRect(QRectF(inner.left(), rack.center().y() - RackScene::trayOffset - width / 2,
                                      inner.width(), width),
                               color);
            if (m_zoom > 0.12 && row >= counted.origin.row) {
                const QString name = counted.rowName(counted.placeOf({row, 0}).row);
                drawLine(m_painter, {m_room.floorBounds().left() + 4, rack.top(), 1.6 * metre, rack.height()},
                         Text::tr("row %1").with(name).str(),
                         {.pixels = std::clamp(10 / m_zoom, 13.0, 40.0), .minScale = 0.4});
            }
        }
    }

    void paintTrayFill() {
        const double width = 2 * trayWidth();
        for (const auto& [stretch, color] : m_colors.trays) {
            const QRectF place = m_room.rectOf(stretch.spot);
            const double y = place.center().y() - RackScene::trayOffset;
            m_painter.fillRect(stretch.isAcross ? QRectF(place.left() - width / 2, y, width,
                                                         m_design.site.rowPitch.value() * metre)
                                                : QRectF(place.left(), y - width / 2, place.width(), width),
                               color);
        }
    }

    /// Each SU is named in the aisle, under its first rack of each row.
    void paintUnitNames() {
        const double aisle = (m_design.site.rowPitch.value() - rackDepth.value()) * metre;
        const double pixels = std::clamp(10 / m_zoom, 14.0, std::max(14.0, 0.5 * aisle));
        std::vector<std::pair<GroupId, QRectF>> runs;
        for (const RackId id : m_room.racks()) {
            const Rack& rack = m_design.racks[id];
            if (!rack.spot || !rack.group.valid()) {
                continue;
            }
            const QRectF rect = m_room.rectOf(*rack.spot);
            if (runs.empty() || runs.back().first != m_design.unitOf(rack) ||
                runs.back().second.top() != rect.top()) {
                runs.emplace_back(m_design.unitOf(rack), rect);
            }
            runs.back().second.setRight(rect.right());
        }
        m_painter.setPen(m_theme.text);
        for (const auto& [unit, run] : runs) {
            const QString name =
                unit.valid() ? m_design.groups[unit].name : Text::tr("Spines and cores").str();
            if (pixels * m_zoom >= smallestFloorText && widthOf(name, pixels) * 0.6 < run.width()) {
                drawLine(m_painter, {run.left() + 2, run.bottom() + 2, run.width(), pixels * 1.1}, name,
                         {.pixels = pixels, .minScale = 0.6});
            }
        }
    }

    QPainter& m_painter;
    const RackScene& m_room;
    const Design& m_design;
    const FloorColors& m_colors;
    const Theme& m_theme;
    double m_zoom;
    QRectF m_visible;
};

} // namespace

void paintFloor(QPainter& painter, const RackScene& room, const FloorColors& colors, const Theme& theme,
                double zoom, const QRectF& visible) {
    if (room.hasFloor()) {
        FloorPainter(painter, room, colors, theme, zoom, visible).paint();
    }
}

void paintFloorKey(QPainter& painter, const QRectF& line, const FloorColors& colors, const Theme& theme) {
    QRectF rest = line;
    painter.setPen(theme.text);
    rest.setLeft(rest.left() + drawLine(painter, rest, colors.title.str(), {.weight = QFont::DemiBold}) + 12);
    for (const auto& [color, meaning] : colors.key) {
        if (rest.width() < 22 + widthOf(meaning, 12)) {
            break;
        }
        painter.fillRect(QRectF(rest.left(), rest.center().y() - 6, 16, 12), color);
        rest.setLeft(rest.left() + 22);
        rest.setLeft(rest.left() + drawLine(painter, rest, meaning, {}) + 18);
    }
}

void paintFloorFigure(QPainter& painter, const QRectF& area, const RackScene& room, const FloorColors& colors,
                      const Theme& theme) {
    const QRectF bounds = room.floorBounds();
    const QRectF frame = area.adjusted(0, 0, 0, -floorKeyHeight);
    const double scale = std::min({frame.width() / bounds.width(), frame.height() / bounds.height(), 1.6});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(frame.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    paintFloor(painter, room, colors, theme, scale);
    painter.restore();
    paintFloorKey(painter, {frame.bottomLeft(), area.bottomRight()}, colors, theme);
}

} // namespace espalier
