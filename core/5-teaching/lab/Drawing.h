#pragma once

#include "base/Settings.h"

#include <QLineF>
#include <QRectF>

namespace espalier {

/// The theme gives the colors. `Panel` lies under the lines, and every other shape over them.
enum class Ink : std::uint8_t { Panel, Gray, Dark, Blue, Green, Orange, Red };

/// A diagram of a lab page. Its units are about a pixel each; the view scales it to fit.
struct Drawing {
    struct Shape {
        std::vector<QPointF> corners;
        Ink ink = Ink::Gray;
        Text label;
        Settings onClick; ///< The settings that a click on the shape changes.
    };

    struct Line {
        QLineF ends;
        Ink ink = Ink::Gray;
    };

    struct Caption {
        QRectF rect; ///< Its height sets the size of the letters.
        Text text;
    };

    Text title;
    QSizeF size;
    std::vector<Shape> shapes;
    std::vector<Line> lines;
    std::vector<Caption> captions;
    std::vector<std::pair<Ink, Text>> legend;

    void addBox(const QRectF& rect, Ink ink, const Text& label = {}, const Settings& onClick = {}) {
        shapes.push_back(
            {{rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()}, ink, label, onClick});
    }
};

/// One cell of `area`, which is cut into a grid that counts row by row. The cell keeps a gap to its
/// neighbors.
inline QRectF gridCell(const QRectF& area, int columns, int rows, int index) {
    const int row = index / columns;
    const double width = area.width() / columns;
    const double height = area.height() / rows;
    const double gap = 0.09 * std::min(width, height);
    return QRectF(area.left() + width * (index % columns), area.top() + height * row, width, height)
        .adjusted(gap, gap, -gap, -gap);
}

} // namespace espalier
