#pragma once

#include "model/FabricIndex.h"
#include "render/Theme.h"

#include <QRectF>

#include <optional>

class QPainter;

namespace espalier {

/// A device's ports as a schematic grid, in the order of their numbers, with the ports of a cage side by
/// side.
class Faceplate {
public:
    Faceplate(const Equipment& equipment, const QRectF& area);

    static QColor plateColor() { return 0x1c2634; }

    [[nodiscard]] QRectF rectOf(int portIndex) const;
    /// The index of the port at `point`, if there is one.
    [[nodiscard]] std::optional<int> portAt(QPointF point) const;
    /// Paints down ports in their rail's color, up ports pale and free ports hollow, with names if `zoom`
    /// makes them readable.
    void paint(QPainter& painter, const FabricIndex& index, DeviceId device, const Theme& theme,
               double zoom) const;

private:
    const Equipment& m_equipment;
    QRectF m_area;
    int m_perCage = 1;
    int m_columns = 1;
    QSizeF m_pitch;
};

/// How a device's cell is divided when it is seen from close by.
struct CloseUp {
    QRectF name;
    QRectF ports;
    QRectF inside; ///< For a node's GPUs and NICs; null for other devices.
};

CloseUp closeUpOf(const Device& device, const QRectF& cell);

} // namespace espalier
