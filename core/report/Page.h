#pragma once

#include <QRectF>
#include <QString>

#include <functional>

class QPainter;

namespace espalier {

/// Pages are drawn in units of 1/120 inch, so that text of 12 units is 7.2 pt.
inline constexpr int pageResolution = 120;

/// A page of the book. All are planned before any is drawn, so that each knows how many there are.
struct Page {
    QString sheet; ///< For the title block.
    QString title;
    QString subtitle;
    std::function<void(QPainter&, const QRectF& body)> paintBody;
};

/// What every page says at its foot.
struct TitleBlock {
    QString design;
    QString checks;
    int pages = 0;
};

QRectF bodyOf(const QRectF& paper);
void paintPage(QPainter& painter, const QRectF& paper, const Page& page, int number, const TitleBlock& block);

} // namespace espalier
