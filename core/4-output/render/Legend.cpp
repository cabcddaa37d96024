#include "render/Legend.h"

#include "model/Words.h"
#include "render/Lettering.h"

#include <QPainter>
#include <Qt>

namespace espalier {
namespace {

constexpr double pixels = 11;
constexpr double scaleWidth = 270;

/// Traffic without a path loads no link, so a partitioned fabric would look calm without a warning.
QString warningOf(const Picture& picture, ColorBy colorBy) {
    if (colorBy == ColorBy::Load && !picture.loads().problem.isEmpty()) {
        return Text::tr("There are no loads to show").str();
    }
    const qint64 pairs =
        colorBy == ColorBy::Load && !picture.loads().harm ? picture.loads().unreachablePairs : 0;
    return pairs > 0 ? Text::tr("%1 pairs have no path").with(pairs).str() : QString();
}

QString titleOf(const Picture& picture, ColorBy colorBy) {
    if (colorBy == ColorBy::Load && picture.loads().targetRatio > 1 + tolerance) {
        return Text::tr("Load against %1").with(words::ratio(picture.loads().targetRatio)).str();
    }
    return (colorBy == ColorBy::Load ? Text::tr("Link load") : describe(colorBy)).str();
}

void paintLoadScale(QPainter& painter, QPointF at, const Theme& theme) {
    constexpr int steps = 48;
    for (int step = 0; step < steps; ++step) {
        const double over = step < steps / 3 ? 0 : 2;
        painter.fillRect(QRectF(at.x() + scaleWidth * step / steps, at.y() + 4 - over,
                                scaleWidth / steps + 0.6, 9 + 2 * over),
                         theme.ofLoad(loadOnScale((step + 0.5) / steps)));
    }
    for (const int tick : {0, 1, 2, 3, 4, 6}) {
        drawLine(painter, {at.x() + scaleWidth * tick / 6 - 30, at.y() + 17, 60, 14},
                 percent(loadOnScale(tick / 6.0)).str(), {.pixels = 10, .alignment = Qt::AlignHCenter});
    }
}

} // namespace

double legendWidth(const Picture& picture, const PaintOptions& options) {
    double width = widthOf(titleOf(picture, options.colorBy), pixels) + 14 +
                   (options.colorBy == ColorBy::Load ? scaleWidth + 24 : 0);
    for (const auto& [color, name] : picture.key(options.colorBy, *options.theme)) {
        width += 26 + widthOf(name, pixels);
    }
    const QString warning = warningOf(picture, options.colorBy);
    return width + (warning.isEmpty() ? 0 : widthOf(warning, pixels, QFont::DemiBold) + 12);
}

void paintLegend(QPainter& painter, QPointF at, const Picture& picture, const PaintOptions& options) {
    const double y = at.y() + (options.colorBy == ColorBy::Load ? 0 : 8);
    painter.setPen(options.theme->muted);
    double x =
        at.x() +
        drawLine(painter, {at.x(), y, 200, 17}, titleOf(picture, options.colorBy), {.pixels = pixels}) + 14;
    if (options.colorBy == ColorBy::Load) {
        paintLoadScale(painter, {x, y}, *options.theme);
        painter.setPen(options.theme->error);
        drawLine(painter, {x + scaleWidth + 24, y, 300, 17}, warningOf(picture, options.colorBy),
                 {.pixels = pixels, .weight = QFont::DemiBold});
        x += scaleWidth + 24;
        painter.setPen(options.theme->muted);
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
