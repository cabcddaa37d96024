#pragma once

#include <QRectF>
#include <QTransform>

#include <algorithm>

namespace espalier {

/// Which part of the scene a widget shows, and how large.
struct Viewport {
    QSizeF size;
    QPointF center; ///< In scene coordinates.
    double zoom = 1;

    [[nodiscard]] QPointF toScene(QPointF point) const { return center + (point - middle()) / zoom; }

    [[nodiscard]] QPointF toWidget(QPointF point) const { return middle() + (point - center) * zoom; }

    [[nodiscard]] QRectF toWidget(const QRectF& rect) const {
        return {toWidget(rect.topLeft()), rect.size() * zoom};
    }

    [[nodiscard]] QRectF visible() const { return {toScene({}), size / zoom}; }

    [[nodiscard]] QTransform transform() const {
        return {zoom, 0, 0, zoom, toWidget(QPointF()).x(), toWidget(QPointF()).y()};
    }

    /// The scene point under `anchor` stays in place.
    void zoomAt(QPointF anchor, double newZoom) {
        constexpr double smallestZoom = 0.004;
        constexpr double largestZoom = 48;
        const QPointF fixed = toScene(anchor);
        zoom = std::clamp(newZoom, smallestZoom, largestZoom);
        center += fixed - toScene(anchor);
    }

    void fit(const QRectF& rect, const QMarginsF& margins, double maxZoom) {
        const QRectF room = QRectF({}, size).marginsRemoved(margins);
        zoomAt({}, std::min({room.width() / rect.width(), room.height() / rect.height(), maxZoom}));
        center = rect.center() + (middle() - room.center()) / zoom;
    }

    bool operator==(const Viewport&) const = default;

private:
    [[nodiscard]] QPointF middle() const { return {size.width() / 2, size.height() / 2}; }
};

} // namespace espalier
