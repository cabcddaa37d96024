#pragma once

#include "model/Design.h"
#include "physical/RackLoads.h"
#include "render/Theme.h"

#include <QPolygonF>

class QPainter;

#include <QRectF>

namespace espalier {

/// The racks with their loads, and where they are drawn: from the front, and on the floor.
class RackScene {
public:
    static constexpr double unitHeight = 11;
    static constexpr double elevationWidth = 176;
    static constexpr double pixelsPerMetre = 50;
    /// A row's tray is drawn this far above its middle, so that it hides no name.
    static constexpr double trayOffset = 0.48 * pixelsPerMetre;

    RackScene(Design design, const Cables& cables);

    [[nodiscard]] const Design& design() const { return m_design; }

    [[nodiscard]] const RackLoad& loadOf(RackId rack) const { return m_loads[rack]; }

    /// The racks row by row, followed by the racks without a place on the floor.
    [[nodiscard]] const std::vector<RackId>& racks() const { return m_order; }

    // An elevation has the bottom left of its U 1 at the origin.
    [[nodiscard]] QRectF elevationBounds(RackId rack) const;
    [[nodiscard]] static QRectF slotRect(int u, int height);
    void paintElevation(QPainter& painter, RackId rack, const Theme& theme, double zoom) const;

    /// Whether a rack has a place, or a hall is stated.
    [[nodiscard]] bool hasFloor() const;

    [[nodiscard]] QRectF floorBounds() const { return m_floor; }

    [[nodiscard]] QRectF rectOf(FloorSpot spot) const;
    [[nodiscard]] FloorSpot spotAt(QPointF point) const;
    /// A hall without a stated size is drawn as far as its racks go.
    [[nodiscard]] QRectF wallsOf(const Hall& hall) const;
    /// The route along the trays: one polyline, or one in each of two halls.
    [[nodiscard]] std::vector<QPolygonF> routeBetween(FloorSpot from, FloorSpot to) const;
    [[nodiscard]] bool isOverLimit(RackId id) const;

private:
    void paintSwitchTrays(QPainter& painter, RackId rack, const Theme& theme, bool isReadable) const;

    Design m_design;
    IdVector<RackId, RackLoad> m_loads;
    std::vector<RackId> m_order;
    QRectF m_floor;
};

} // namespace espalier
