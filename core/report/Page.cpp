#include "report/Page.h"

#include "render/Lettering.h"
#include "render/Theme.h"

#include <QPainter>

namespace espalier {
namespace {

constexpr double margin = 32;
constexpr double inset = 22;
constexpr double headingHeight = 76;
constexpr double blockHeight = 56;

} // namespace

QRectF bodyOf(const QRectF& paper) {
    return paper.adjusted(margin + inset, margin + headingHeight, -margin - inset,
                          -margin - blockHeight - 12);
}

void paintPage(QPainter& painter, const QRectF& paper, const Page& page, int number,
               const TitleBlock& block) {
    const Theme& theme = Theme::lightTheme();
    const QRectF frame = paper.adjusted(margin, margin, -margin, -margin);
    const QRectF body = bodyOf(paper);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.text, 1));
    painter.drawRect(frame);
    drawLine(painter, {body.left(), frame.top() + 14, body.width(), 30}, page.title,
             {.pixels = 24, .weight = QFont::Bold, .leastShare = 0.4});
    painter.setPen(theme.muted);
    drawLine(painter, {body.left(), frame.top() + 46, body.width(), 20}, page.subtitle,
             {.pixels = 14, .leastShare = 0.5});

    page.paintBody(painter, body);

    const std::array<std::tuple<Text, QString, double>, 4> fields{
        {{Text::tr("DESIGN"), block.design, 0.35},
         {Text::tr("SHEET"), page.sheet, 0.35},
         {Text::tr("CHECKS"), block.checks, 0.19},
         {Text::tr("PAGE"), Text::tr("%1 of %2").with(number, block.pages).str(), 0.11}}};
    QRectF cell(frame.left(), frame.bottom() - blockHeight, 0, blockHeight);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [name, value, share] : fields) {
        cell = {cell.right(), cell.top(), frame.width() * share, blockHeight};
        painter.setPen(theme.muted);
        drawLine(painter, cell.adjusted(12, 8, -8, -34), name.str(),
                 {.pixels = 10, .weight = QFont::DemiBold});
        painter.setPen(QPen(theme.text, 1));
        drawLine(painter, cell.adjusted(12, 24, -8, -8), value, {.pixels = 15, .leastShare = 0.5});
        painter.drawRect(cell);
    }
}

} // namespace espalier
