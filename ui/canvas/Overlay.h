#pragma once

#include "canvas/Hit.h"
#include "canvas/Viewport.h"
#include "compare/Comparison.h"
#include "render/ScenePainter.h"
#include "traffic/Paths.h"

#include <QPainter>

namespace espalier {

/// Draws transient marks over the picture. The painter is in the widget's coordinates.
class Overlay {
public:
    Overlay(QPainter& painter, const Viewport& viewport, const Theme& theme)
        : m_painter(painter), m_viewport(viewport), m_theme(theme) {}

    /// Outlines the selection, and draws its links one by one.
    void highlight(const Picture& picture, const Selection& selection, const PaintOptions& options,
                   bool strong);
    /// Highlights the paths between the two selected nodes, and states their number and length.
    void trace(const Picture& picture, const Selection& ends, const Paths& paths,
               const PaintOptions& options);
    /// Draws missing planned links dashed, and the links found in their place in red.
    void differences(const Picture& picture, const Comparison& comparison);
    void outline(const QRectF& inScene, const QColor& color, double width = 2);
    /// Marks the place where a dragged item will land.
    void ghost(const QRectF& inScene, const QColor& color);
    /// A line of text beside the pointer, kept inside the widget.
    void bubble(QPointF pointer, const QString& text, const QColor& color);

private:
    void dimMesh(const Picture& picture);
    void outlinePort(const Picture& picture, const LinkEnd& end, const QColor& color);

    QPainter& m_painter;
    const Viewport& m_viewport;
    const Theme& m_theme;
    bool m_isDimmed = false; ///< Keeps hover and selection from dimming the mesh twice.
};

} // namespace espalier
