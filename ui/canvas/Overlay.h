#pragma once

#include "canvas/Hit.h"
#include "canvas/Viewport.h"
#include "compare/Comparison.h"
#include "render/ScenePainter.h"
#include "traffic/Paths.h"

#include <QPainter>

namespace espalier {

/// What is drawn over the picture and is no part of it. The painter is in the widget's coordinates.
class Overlay {
public:
    Overlay(QPainter& painter, const Viewport& viewport, const Theme& theme)
        : m_painter(painter), m_viewport(viewport), m_theme(theme) {}

    /// Outlines it, and draws its own links one by one.
    void highlight(const Picture& picture, const Selection& selection, const PaintOptions& options,
                   bool strong);
    /// Lights the paths between the two selected nodes, and says how many and how long they are.
    void trace(const Picture& picture, const Selection& ends, const Paths& paths,
               const PaintOptions& options);
    /// Draws what was planned and is not there dashed, and what is there in its place in red.
    void differences(const Picture& picture, const Comparison& comparison);
    void outline(const QRectF& inScene, const QColor& color, double width = 2);
    /// The place where something will land.
    void ghost(const QRectF& inScene, const QColor& color);
    /// A line of text beside the pointer, kept inside the widget.
    void bubble(QPointF pointer, const QString& text, const QColor& color);

private:
    void dimMesh(const Picture& picture);

    QPainter& m_painter;
    const Viewport& m_viewport;
    const Theme& m_theme;
    bool m_isDimmed = false; ///< By the pointer or the selection, whichever came first.
};

} // namespace espalier
