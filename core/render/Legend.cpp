#include "render/Legend.h"

#include "render/Lettering.h"

#include <QPainter>

namespace espalier {
namespace {

constexpr double pixels = 11;
constexpr double scaleWidth = 220;

QString titleOf(ColorBy colorBy) {
    return (colorBy == ColorBy::Load ? Text::tr("Link load") : describe(colorBy)).str();
}

void paintLoadScale(QPainter& painter, QPointF at, const Theme& theme) {
    constexpr int steps = 40;
    for (int step = 0; step < steps; ++step) {
        const double over = step < steps / 2 ? 0 : 2;
        painter.fillRect(QRectF(at.x() + scaleWidth * step / steps, at.y() + 4 - over,
                                scaleWidth / steps + 0.6, 9 + 2 * over),
                         theme.ofLoad(2 * (step + 0.5) / steps));
    }
    for (const int tick : {0, 1, 2, 4}) {
        drawLine(painter, {at.x() + scaleWidth * tick / 4 - 30, at.y() + 17, 60, 14},
                 tick == 4 ? QString("≥ 200 %") : percent(tick / 2.0).str(),
                 {.pixels = 10, .alignment = Qt::AlignHCenter});
    }
}

} // namespace

double legendWidth(const Picture& picture, const PaintOptions& options) {
    double width = widthOf(titleOf(options.colorBy), pixels) + 14 +
                   (options.colorBy == ColorBy::Load ? scaleWidth + 24 : 0);
    for (const auto& [color, name] : picture.key(options.colorBy, *options.theme)) {
        width += 26 + widthOf(name, pixels);
    }
    return width;
}

void paintLegend(QPainter& painter, QPointF at, const Picture& picture, const PaintOptions& options) {
    const double y = at.y() + (options.colorBy == ColorBy::Load ? 0 : 8);
    painter.setPen(options.theme->muted);
    double x =
        at.x() + drawLine(painter, {at.x(), y, 200, 17}, titleOf(options.colorBy), {.pixels = pixels}) + 14;
    if (options.colorBy == ColorBy::Load) {
        paintLoadScale(painter, {x, y}, *options.theme);
    }
    for (const auto& [color, name] : picture.key(options.colorBy, *options.theme)) {
        painter.fillRect(QRectF(x, y + 3, 11, 11), color);
        x += 26 + drawLine(painter, {x + 15, y, 200, 17}, name, {.pixels = pixels});
    }
}

void paintFigure(QPainter& painter, const QRectF& area, const Picture& picture, PaintOptions options,
                 double detail) {
    const QRectF bounds = picture.scene().bounds.adjusted(-10, -10, 10, 10);
    const QRectF room = area.adjusted(0, 0, 0, -legendHeight - 8);
    const double scale = std::min({room.width() / bounds.width(), room.height() / bounds.height(), 2.0});
    options.zoom = scale * detail;
    painter.save();
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    ScenePainter(painter, picture, options).paint();
    painter.restore();
    paintLegend(painter, {area.left() + 10, area.bottom() - legendHeight}, picture, options);
}

} // namespace espalier
