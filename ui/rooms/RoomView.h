#pragma once

#include "canvas/Viewport.h"
#include "document/Document.h"
#include "model/Ids.h"
#include "render/RackScene.h"

#include <QEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QWheelEvent>
#include <QWidget>

namespace espalier {

/// The base of the Floor and Racks views: a RackScene with panning, zooming and dragging.
class RoomView : public QWidget {
    Q_OBJECT
public:
    RoomView(Document& document, const QString& name);

    void fit();

    [[nodiscard]] const Viewport& viewport() const { return m_viewport; }

    [[nodiscard]] const RackScene& room();

protected:
    struct Target {
        RackId rack;
        DeviceId device;
    };

    // Points are in the scene.
    [[nodiscard]] virtual QRectF bounds() = 0;
    [[nodiscard]] virtual Target targetAt(QPointF point) = 0;
    virtual void paintScene(QPainter& painter) = 0;
    /// Shows what a drop would do, in the widget's coordinates.
    virtual void paintDrag(QPainter& painter, Target dragged, QPointF from, QPointF to) = 0;
    virtual void drop(Target dragged, QPointF from, QPointF to) = 0;

    virtual void roomChanged() {}

    /// Whether a press on `pressed` starts marking an area, instead of dragging or panning.
    [[nodiscard]] virtual bool marksArea(Target /*pressed*/, Qt::KeyboardModifiers /*modifiers*/) const {
        return false;
    }

    virtual void paintArea(QPainter& /*painter*/, QPointF /*from*/, QPointF /*to*/) {}

    virtual void finishArea(QPointF /*from*/, QPointF /*to*/) {}

    /// Paints the legend over the scene, in the widget's coordinates.
    virtual void paintKey(QPainter& /*painter*/) {}

    void askRackSettings(RackId rack);

    [[nodiscard]] Document& document() const { return m_document; }

    [[nodiscard]] std::set<RackId> selectedRacks() const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document& m_document;
    std::optional<RackScene> m_room;
    Viewport m_viewport;
    std::size_t m_halls = 0;
    bool m_fitted = true;
    Target m_pressed;                    ///< With no rack, a drag pans.
    std::optional<QPointF> m_pressPoint; ///< In scene coordinates.
    QPointF m_pointer;
    bool m_dragging = false;
    bool m_marking = false;
};

} // namespace espalier
