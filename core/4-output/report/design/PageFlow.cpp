#include "report/design/PageFlow.h"

#include "base/Numbers.h"
#include "render/Theme.h"

#include <QPainter>
#include <Qt>

namespace espalier {
namespace {

constexpr double cellPixels = 13;
constexpr double cellLeading = 17;
constexpr double cellPadding = 7;

} // namespace

void PageFlow::newPage() {
    if (!m_pages.back().empty()) {
        m_pages.emplace_back();
    }
    m_top = m_body.top();
}

void PageFlow::makeRoom(double height) {
    if (height > heightLeft()) {
        newPage();
    }
}

void PageFlow::figure(double height, Painting painting) {
    makeRoom(height);
    m_pages.back().emplace_back(QRectF(m_body.left(), m_top, width(), height), std::move(painting));
    m_top += height;
}

void PageFlow::heading(const Text& title, double follows) {
    constexpr double height = 38;
    if (!m_pages.back().empty()) {
        m_top += 20;
    }
    makeRoom(height + follows);
    figure(height, [text = title.str()](QPainter& painter, const QRectF& area) {
        painter.setPen(Theme::lightTheme().accent);
        drawLine(painter, area.adjusted(0, 0, 0, -8), text,
                 {.pixels = 22, .weight = QFont::Bold, .minScale = 0.5});
    });
}

void PageFlow::lines(const Text& text, double pixels, bool isMuted, bool isListed) {
    if (text.empty()) {
        return;
    }
    const double indent = isListed ? 16 : 0;
    bool hasBullet = isListed;
    const QStringList all = wrapped(text.str(), width() - indent, pixels);
    const double leading = pixels * 1.42;
    makeRoom(leading * std::min(countOf(all), 4));
    for (const QString& line : all) {
        figure(leading, [=](QPainter& painter, const QRectF& area) {
            painter.setPen(isMuted ? Theme::lightTheme().muted : Theme::lightTheme().text);
            drawLine(painter, area, hasBullet ? QString(u'•') : QString(), {.pixels = pixels});
            drawLine(painter, area.adjusted(indent, 0, 0, 0), line, {.pixels = pixels, .minScale = 0.5});
        });
        hasBullet = false;
    }
    m_top += isListed ? 3 : 8;
}

void PageFlow::paragraph(const Text& text) {
    lines(text, 15, false, false);
}

void PageFlow::note(const Text& text, bool isListed) {
    lines(text, cellPixels, !isListed, isListed);
}

void PageFlow::row(const QStringList& cells, const std::vector<Column>& columns, bool isHeading) {
    constexpr int mostLines = 3;
    const bool isAcross = cells.size() == 1;
    const QFont::Weight weight = isHeading || isAcross ? QFont::DemiBold : QFont::Normal;
    const std::vector<Column> rowColumns = isAcross ? std::vector<Column>{{1}} : columns;
    std::vector<QStringList> lines;
    int tallest = 1;
    for (int column = 0; column < cells.size(); ++column) {
        const QStringList all =
            wrapped(cells[column], rowColumns[column].share * width() - 2 * cellPadding, cellPixels, weight);
        // The last line takes the rest, and is cut short as it is drawn.
        lines.push_back(all.size() > mostLines ? all.first(mostLines - 1) << all.mid(mostLines - 1).join(' ')
                                               : all);
        tallest = std::max(tallest, countOf(lines.back()));
    }
    figure(tallest * cellLeading + cellPadding, [=](QPainter& painter, const QRectF& area) {
        const Theme& theme = Theme::lightTheme();
        if (isHeading) {
            painter.fillRect(area, theme.accentSoft);
        }
        painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 0.6), theme.line);
        painter.setPen(theme.text);
        double left = area.left();
        for (std::size_t column = 0; column < lines.size(); ++column) {
            const double room = rowColumns[column].share * area.width();
            QRectF line(left + cellPadding, area.top() + cellPadding / 2, room - 2 * cellPadding,
                        cellLeading);
            for (const QString& text : lines[column]) {
                drawLine(
                    painter, line, text,
                    {cellPixels, weight, rowColumns[column].isNumber ? Qt::AlignRight : Qt::AlignLeft, 0.7});
                line.translate(0, cellLeading);
            }
            left += room;
        }
    });
}

void PageFlow::table(const std::vector<QStringList>& rows, const std::vector<Column>& columns) {
    constexpr double tallestRow = 3 * cellLeading + cellPadding;
    makeRoom(2 * tallestRow);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (heightLeft() < tallestRow * (rows[at].size() == 1 ? 1.5 : 1)) {
            newPage();
            row(rows.front(), columns, true);
        }
        row(rows[at], columns, at == 0);
    }
    m_top += 12;
}

void PageFlow::paint(QPainter& painter, int page) const {
    for (const auto& [area, painting] : m_pages[page]) {
        painter.save();
        painting(painter, area);
        painter.restore();
    }
}

} // namespace espalier
