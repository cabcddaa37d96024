#include "render/OverviewPainter.h"

#include "base/Numbers.h"
#include "render/Lettering.h"

#include <QPainter>

namespace espalier {
namespace {

void paintBlock(QPainter& painter, const NetworksOverview::Block& block, const Theme& theme) {
    const QColor color = block.network.valid() ? colorOfNetwork(block.network, theme) : theme.device;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(block.rect, 6, 6);
    painter.setPen(inkOn(color));
    const double height = std::min(NetworksOverview::lineHeight, block.rect.height() / countOf(block.lines));
    QRectF line(block.rect.left() + 6, block.rect.center().y() - height * countOf(block.lines) / 2,
                block.rect.width() - 12, height);
    for (const QString& text : block.lines) {
        const bool isTitle = &text == &block.lines.front();
        drawLine(painter, line, text,
                 {.pixels = isTitle ? 13.5 : NetworksOverview::textPixels,
                  .weight = isTitle ? QFont::DemiBold : QFont::Normal,
                  .alignment = Qt::AlignHCenter,
                  .minScale = 0.6});
        line.translate(0, height);
    }
}

} // namespace

QColor colorOfNetwork(NetworkId network, const Theme& theme) {
    constexpr std::array darkEnoughForLines{0, 2, 6, 5, 7, 4};
    return theme.ofCategory(darkEnoughForLines.at(network.value() % darkEnoughForLines.size()));
}

QTransform fitOverview(const NetworksOverview& overview, const QRectF& area) {
    const QRectF bounds = overview.bounds.adjusted(-10, -10, 10, 10);
    const double scale = std::min({area.width() / bounds.width(), area.height() / bounds.height(), 1.4});
    return QTransform()
        .translate(area.center().x(), area.center().y())
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

void paintOverview(QPainter& painter, const QRectF& area, const NetworksOverview& overview,
                   const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fitOverview(overview, area), true);
    for (const NetworksOverview::Column& column : overview.columns) {
        painter.setPen(theme.line);
        painter.setBrush(theme.box);
        painter.drawRoundedRect(column.rect, 9, 9);
        painter.setPen(theme.text);
        drawLine(painter, {column.rect.left() + 18, column.rect.top() + 8, column.rect.width() - 36, 22},
                 column.title, {.pixels = 14, .weight = QFont::DemiBold, .minScale = 0.6});
    }
    for (const NetworksOverview::Block& block : overview.blocks) {
        paintBlock(painter, block, theme);
    }
    for (const NetworksOverview::Line& line : overview.lines) {
        painter.setPen(QPen(colorOfNetwork(line.network, theme), 2.2));
        painter.drawLine(line.line);
    }
    for (const NetworksOverview::Line& line : overview.lines) {
        painter.setPen(colorOfNetwork(line.network, theme));
        painter.setBrush(theme.canvas);
        painter.drawRoundedRect(line.labelRect, line.labelRect.height() / 2, line.labelRect.height() / 2);
        painter.setPen(theme.text);
        drawLine(painter, line.labelRect, line.label,
                 {.pixels = NetworksOverview::textPixels, .alignment = Qt::AlignHCenter, .minScale = 0.7});
    }
    painter.restore();
}

} // namespace espalier
