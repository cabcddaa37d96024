#pragma once

#include "render/Picture.h"

class QPainter;
class QPainterPath;

namespace espalier {

struct PaintOptions {
    const Theme* theme = &Theme::lightTheme();
    ColorBy colorBy = ColorBy::Load;
    /// Screen pixels (or the equivalent on paper) per scene pixel. Sets the level of detail.
    double zoom = 1;
    QRectF visible; ///< In scene coordinates. Null means the whole scene.
    Rail onlyRail;  ///< If valid, other rails are dimmed.
    Plane onlyPlane;
    bool showsFindings = true;
};

/// The one painter of the canvas, PDF, SVG and PNG. The QPainter must already map the scene's coordinates.
class ScenePainter {
public:
    /// From this zoom on, devices show their ports.
    static constexpr double portZoom = 4.5;

    ScenePainter(QPainter& painter, const Picture& picture, const PaintOptions& options);

    void paint();
    /// Paints headings, folds and wire notes. Call it again after highlightWire(), which draws over them.
    void paintLabels();
    /// Draws one link from device to device, over the picture.
    void paintLink(const Link& link, const QColor& color, double screenPixels);
    void paintWire(const Wire& wire, const QColor& color);
    /// Draws a wire over the picture, wider and at full strength.
    void highlightWire(const Wire& wire, const QColor& color);

private:
    /// From 0 at `from` to 1 at `to`: details fade in, so that nothing jumps.
    static double ramp(double value, double from, double to);
    static QRectF thickened(const QLineF& line, double width);

    [[nodiscard]] bool sees(const QRectF& rect) const {
        return m_options.visible.isNull() || m_options.visible.intersects(rect);
    }

    [[nodiscard]] double onScreen(double pixels) const { return pixels * m_theme.textScale / m_options.zoom; }

    [[nodiscard]] QColor filtered(const QColor& color, Rail rail, Plane plane) const;
    void fill(const QRectF& rect, const QColor& color, double radius);
    [[nodiscard]] bool canRead(double pixels) const;

    /// Limits the text size when zoomed in. Huge letters help nobody, and are drawn as slow outlines.
    [[nodiscard]] double capped(double pixels) const { return std::min(pixels, onScreen(26)); }

    [[nodiscard]] QColor backgroundOf(const Box& box) const;

    void paintFrame(const Box& box);
    void paintHosts(const Box& box);
    void paintSwitch(const Cell& cell);
    void paintLabel(const Cell& cell, const QColor& color);
    void paintCloseUp(const Cell& cell, const QColor& color);

    void paintWires(bool curves);
    void paintPair(const Wire& wire, const QColor& color);
    void paintStems();
    void paintTaps(const Wire& bar, const QColor& color);
    void paintUnlinkedPorts(const Box& box);
    void paintWireNotes();

    void paintHeading(const Box& box);
    void paintFold(const Fold& fold);
    void paintCaptions();
    void paintCanvasNote(const CanvasNote& note);

    void paintMarks();
    void paintFailures();
    void paintCross(QPointF at, double screenRadius);
    void paintBadge(QPointF at, Severity severity);

    QPainter& m_painter;
    const Picture& m_picture;
    PaintOptions m_options;
    const Theme& m_theme;
    int m_pairs = 0;
    int m_overloadedPairs = 0;
};

QPainterPath curveOf(const QLineF& ends);

} // namespace espalier
