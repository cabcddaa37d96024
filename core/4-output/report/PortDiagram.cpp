#include "report/PortDiagram.h"

#include "base/Numbers.h"
#include "render/Lettering.h"
#include "render/Theme.h"

#include <QPainter>
#include <QPen>
#include <Qt>

namespace espalier {
namespace {

constexpr double portCellWidth = 66;
constexpr double farBoxWidth = 246;
constexpr double tickWidth = 15;

/// Distances are measured outward from the middle of the plate, so that one painter serves both sides.
class PortColumnPainter {
public:
    PortColumnPainter(QPainter& painter, const QRectF& area, double pitch, Qt::Edge toward)
        : m_painter(painter), m_area(area), m_pitch(pitch), m_isLeft(toward == Qt::LeftEdge),
          m_pixels(std::clamp(pitch * 0.54, 10.0, 12.0)), m_wireEnd(area.width() - farBoxWidth - tickWidth) {}

    void paint(const PortColumn& column) {
        for (const PortColumn::Cage& cage : column.cages) {
            paintCage(cage, countOf(m_wires));
            for (const PortColumn::Row& row : cage.rows) {
                m_wires.push_back(row.wire ? &*row.wire : nullptr);
            }
        }
        forEachRun(&PortColumn::Wire::farRack, [this](int first, int end) { paintFarRack(first, end); });
        forEachRun(&PortColumn::Wire::cable, [this](int first, int end) { paintCable(first, end); });
    }

private:
    /// Calls `take` for each run of neighboring wires that agree in `member`.
    template <class Member, class Take>
    void forEachRun(Member member, Take take) const {
        for (int first = 0; first < countOf(m_wires);) {
            int end = first + 1;
            if (m_wires[first] != nullptr) {
                while (end < countOf(m_wires) && m_wires[end] != nullptr &&
                       m_wires[end]->*member == m_wires[first]->*member) {
                    ++end;
                }
                take(first, end);
            }
            first = end;
        }
    }

    [[nodiscard]] double xAt(double outward) const {
        return m_isLeft ? m_area.right() - outward : m_area.left() + outward;
    }

    [[nodiscard]] QRectF cell(double from, double to, int firstRow, int endRow) const {
        return {std::min(xAt(from), xAt(to)), m_area.top() + firstRow * m_pitch, to - from,
                (endRow - firstRow) * m_pitch};
    }

    /// A little below the middle of the row, which leaves room for the words above the line.
    [[nodiscard]] double wireY(int row) const { return m_area.top() + (row + 0.5) * m_pitch + 5; }

    void paintCage(const PortColumn::Cage& cage, int first) {
        const int end = first + countOf(cage.rows);
        const bool isFree =
            std::ranges::none_of(cage.rows, [](const auto& row) { return row.wire.has_value(); });
        QColor ink = m_theme.text;
        if (cage.isMissing) {
            ink = m_theme.error;
        } else if (isFree) {
            ink = m_theme.muted;
        }
        m_painter.setPen(QPen(ink, 1, isFree ? Qt::DashLine : Qt::SolidLine));
        m_painter.setBrush(isFree ? QBrush(Qt::NoBrush) : QBrush(Qt::white));
        m_painter.drawRect(cell(4, cageWidth, first, end).adjusted(0, 1.5, 0, -1.5));
        m_painter.setPen(QPen(ink, 0.5));
        const QRectF plug = cell(7, cageWidth - portCellWidth - 3, first, end);
        if (isFree) {
            drawLine(m_painter, cell(7, 44, first, end), Text::tr("free").str(),
                     {.pixels = m_pixels - 1, .alignment = Qt::AlignHCenter, .minScale = 0.6});
            drawLine(m_painter, cell(46, cageWidth - 5, first, end), cage.rows.front().port,
                     {.pixels = m_pixels - 1,
                      .alignment = m_isLeft ? Qt::AlignLeft : Qt::AlignRight,
                      .minScale = 0.4});
            return;
        }
        paintTwoLines(plug, cage.plug, cage.connector, QFont::Normal);
        for (int row = first; row < end; ++row) {
            const PortColumn::Row& port = cage.rows[row - first];
            const QRectF rect = cell(cageWidth - portCellWidth, cageWidth, row, row + 1)
                                    .adjusted(0, row == first ? 1.5 : 0, 0, row == end - 1 ? -1.5 : 0);
            m_painter.setPen(QPen(port.wire ? ink : m_theme.muted, 0.5));
            m_painter.drawRect(rect);
            paintTwoLines(rect.adjusted(3, 0, -3, 0), port.port, port.alias,
                          port.wire ? QFont::Bold : QFont::Normal);
        }
    }

    /// The second line is left out where there is no room for it.
    void paintTwoLines(const QRectF& rect, const QString& first, const QString& second,
                       QFont::Weight weight) {
        const bool hasBoth = !first.isEmpty() && !second.isEmpty() && rect.height() >= 30;
        drawLine(m_painter, rect.translated(0, hasBoth ? -6 : 0), first.isEmpty() ? second : first,
                 {.pixels = m_pixels, .weight = weight, .alignment = Qt::AlignHCenter, .minScale = 0.3});
        if (hasBoth) {
            m_painter.setPen(m_theme.muted);
            drawLine(m_painter, rect.translated(0, 8), second,
                     {.pixels = 10, .alignment = Qt::AlignHCenter, .minScale = 0.4});
        }
    }

    void paintFarRack(int first, int end) {
        const QRectF box = cell(m_wireEnd, m_wireEnd + farBoxWidth, first, end);
        m_painter.setPen(QPen(m_theme.text, 1));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(box.adjusted(0, 1.5, 0, -1.5), 3, 3);
        const auto write = [&](double from, double to, int row, int endRow, const QString& text,
                               QFont::Weight weight) {
            drawLine(m_painter, cell(m_wireEnd + from, m_wireEnd + to, row, endRow), text,
                     {.pixels = m_pixels, .weight = weight, .minScale = 0.3});
        };
        write(farBoxWidth - 38, farBoxWidth - 5, first, end, m_wires[first]->farRack, QFont::Bold);
        for (int row = first; row < end; ++row) {
            const PortColumn::Wire& wire = *m_wires[row];
            write(5, 66, row, row + 1, wire.farPort, QFont::DemiBold);
            write(71, 175, row, row + 1, wire.farDevice, QFont::Normal);
            write(179, 205, row, row + 1, wire.farU, QFont::Normal);
            const QPointF tick = cell(m_area.width() - tickWidth + 4, m_area.width(), row, row + 1).center();
            m_painter.drawRect(QRectF(tick - QPointF(4.5, 4.5), QSizeF(9, 9)));
        }
    }

    [[nodiscard]] QPen penOf(const PortColumn::Wire& wire, double width) const {
        return {wire.rail.valid() ? m_theme.ofCategory(wire.rail.value()) : m_theme.text, width,
                wire.isPlugged ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap};
    }

    void writeAbove(double from, double to, double y, const QString& text, QFont::Weight weight) {
        m_painter.setPen(m_theme.text);
        drawLine(m_painter, {std::min(xAt(from), xAt(to)), y - 15, to - from, 14}, text,
                 {.pixels = m_pixels - 1, .weight = weight, .alignment = Qt::AlignHCenter, .minScale = 0.3});
    }

    /// The rail's number in a ring, which tells rails apart without color.
    void paintRail(int row) {
        if (const Rail rail = m_wires[row]->rail; rail.valid()) {
            const QRectF ring(xAt(m_wireEnd - 10) - 7, wireY(row) - 9, 14, 14);
            m_painter.setPen(QPen(m_theme.text, 0.8));
            m_painter.setBrush(Qt::white);
            m_painter.drawEllipse(ring);
            drawLine(m_painter, ring, QString::number(rail.value()),
                     {.pixels = 10, .weight = QFont::Bold, .alignment = Qt::AlignHCenter});
        }
    }

    void paintCable(int first, int end) {
        if (end - first > 1) {
            paintSharedCable(first, end);
        } else {
            const PortColumn::Wire& wire = *m_wires[first];
            const double y = wireY(first);
            m_painter.setPen(penOf(wire, 1.4));
            m_painter.drawLine(QLineF(xAt(cageWidth), y, xAt(m_wireEnd), y));
            if (wire.isDouble) {
                m_painter.drawLine(QLineF(xAt(cageWidth), y + 3, xAt(m_wireEnd), y + 3));
            }
            writeAbove(cageWidth + 10, m_wireEnd - 19, y,
                       Text::join({wire.label, wire.type, wire.legNote}).str(), QFont::Normal);
        }
        for (int row = first; row < end; ++row) {
            paintRail(row);
        }
    }

    /// A thick trunk between two forks. A splitter's legs are long, and carry the labels.
    void paintSharedCable(int first, int end) {
        using enum PortColumn::Head;
        constexpr double legLength = 78;
        const PortColumn::Wire& wire = *m_wires[first];
        const double nearFork = cageWidth + (wire.head == Far ? legLength : 12);
        const double farFork = m_wireEnd - 24 - (wire.head == Here ? legLength - 14 : 0);
        const double middle = (wireY(first) + wireY(end - 1)) / 2;
        QStringList labels;
        for (int row = first; row < end; ++row) {
            const double y = wireY(row);
            labels << m_wires[row]->label;
            m_painter.setPen(penOf(*m_wires[row], 1.4));
            m_painter.drawPolyline(
                QPolygonF({{xAt(cageWidth), y}, {xAt(nearFork - 6), y}, {xAt(nearFork), middle}}));
            m_painter.drawPolyline(
                QPolygonF({{xAt(farFork), middle}, {xAt(farFork + 6), y}, {xAt(m_wireEnd), y}}));
            if (wire.head == Here) {
                writeAbove(farFork + 7, m_wireEnd - 18, y, labels.back(), QFont::Normal);
            } else if (wire.head == Far) {
                writeAbove(cageWidth + 10, nearFork - 7, y, labels.back(), QFont::Normal);
            }
        }
        m_painter.setPen(QPen(m_theme.text, 3.2, Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLine(QLineF(xAt(nearFork), middle, xAt(farFork), middle));
        if (wire.head == Both) {
            const QString names =
                labels.size() > 2 ? labels.front() + " … " + labels.back() : labels.join(" + ");
            writeAbove(nearFork + 2, farFork - 2, middle - 1, names, QFont::Normal);
            writeAbove(nearFork + 2, farFork - 2, middle + 17, wire.type, QFont::Normal);
        } else {
            writeAbove(nearFork + 2, farFork - 2, middle - 1, wire.type, QFont::Normal);
        }
    }

    QPainter& m_painter;
    const Theme& m_theme = Theme::lightTheme();
    QRectF m_area;
    double m_pitch;
    bool m_isLeft;
    double m_pixels;
    double m_wireEnd;
    std::vector<const PortColumn::Wire*> m_wires; ///< By row; null for a free port.
};

} // namespace

int PortColumn::rows() const {
    int count = 0;
    for (const Cage& cage : cages) {
        count += countOf(cage.rows);
    }
    return count;
}

void paintPortColumn(QPainter& painter, const QRectF& area, const PortColumn& column, double rowPitch,
                     Qt::Edge toward) {
    PortColumnPainter(painter, area, rowPitch, toward).paint(column);
}

void paintPortDiagram(QPainter& painter, const QRectF& area, const PortColumn& left,
                      const PortColumn& right) {
    constexpr double captionHeight = 18;
    constexpr double tallestRow = 52;
    const Theme& theme = Theme::lightTheme();
    const int rows = std::max({1, left.rows(), right.rows()});
    const double pitch = std::min(tallestRow, (area.height() - captionHeight - 4) / rows);
    const QRectF leftHalf(area.left(), area.top() + captionHeight, area.width() / 2, rows * pitch);
    const QRectF rightHalf = leftHalf.translated(leftHalf.width(), 0);
    painter.setPen(QPen(theme.text, 1.2));
    painter.setBrush(QColor(0xeef1f5));
    painter.drawRoundedRect(QRectF(leftHalf.right() - cageWidth - 6, leftHalf.top() - 5, 2 * cageWidth + 12,
                                   leftHalf.height() + 10),
                            6, 6);
    painter.setPen(theme.muted);
    const QRectF caption(area.left(), area.top(), leftHalf.width() - cageWidth - 12, captionHeight - 3);
    const Lettering centered{.pixels = 13, .alignment = Qt::AlignHCenter, .minScale = 0.5};
    drawLine(painter, caption, left.caption, centered);
    drawLine(painter, caption.translated(area.width() - caption.width(), 0), right.caption, centered);
    paintPortColumn(painter, leftHalf, left, pitch, Qt::LeftEdge);
    paintPortColumn(painter, rightHalf, right, pitch, Qt::RightEdge);
}

} // namespace espalier
