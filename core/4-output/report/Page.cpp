#include "report/Page.h"

#include "base/Numbers.h"
#include "render/Lettering.h"
#include "render/Theme.h"

#include <QPainter>
#include <QPen>
#include <Qt>

#include <tuple>

namespace espalier {
namespace {

constexpr double margin = 32;
constexpr double inset = 22;
constexpr double headingHeight = 76;
constexpr double blockHeight = 56;
constexpr double cellLineHeight = 13;

double rowHeightOf(int lines) {
    return lines * cellLineHeight + 4;
}

void paintRow(QPainter& painter, const QRectF& row, const PageTable& table, const QStringList& cells,
              QFont::Weight weight) {
    double x = row.left() + 6;
    for (int column = 0; column < cells.size(); ++column) {
        const double width = cells.size() == 1
                                 ? row.width()
                                 : (row.width() - (table.tickBoxes ? 40 : 0)) * table.columns[column].share;
        const QStringList lines =
            table.linesPerRow > 1 ? cells[column].split('\n') : QStringList{cells[column]};
        for (int line = 0; line < lines.size(); ++line) {
            const bool leads = table.linesPerRow > 1 && line == 0;
            drawLine(painter, {x, row.top() + 2 + line * cellLineHeight, width - 10, cellLineHeight},
                     lines[line],
                     {.weight = leads ? std::max(weight, QFont::DemiBold) : weight, .minScale = 0.3});
        }
        x += width;
    }
}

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
             {.pixels = 24, .weight = QFont::Bold, .minScale = 0.4});
    painter.setPen(theme.muted);
    drawLine(painter, {body.left(), frame.top() + 46, body.width(), 20}, page.subtitle,
             {.pixels = 14, .minScale = 0.5});

    page.paintBody(painter, body);

    const std::array<std::tuple<Text, QString, double>, 5> fields{
        {{Text::tr("DESIGN"), block.design, 0.28},
         {Text::tr("SHEET"), page.sheet, 0.3},
         {Text::tr("REVISION"), block.revision, 0.13},
         {Text::tr("CHECKS"), block.checks, 0.17},
         {Text::tr("PAGE"), Text::tr("%1 of %2").with(number, block.pages).str(), 0.12}}};
    QRectF cell(frame.left(), frame.bottom() - blockHeight, 0, blockHeight);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [name, value, share] : fields) {
        cell = {cell.right(), cell.top(), frame.width() * share, blockHeight};
        painter.setPen(theme.muted);
        drawLine(painter, cell.adjusted(12, 8, -8, -34), name.str(),
                 {.pixels = 10, .weight = QFont::DemiBold});
        painter.setPen(QPen(theme.text, 1));
        drawLine(painter, cell.adjusted(12, 24, -8, -8), value, {.pixels = 15, .minScale = 0.5});
        painter.drawRect(cell);
    }
}

int rowsPerPage(const QRectF& body, int linesPerRow) {
    return static_cast<int>(body.height() / rowHeightOf(linesPerRow)) - 1;
}

void paintTable(QPainter& painter, const QRectF& area, const PageTable& table, int firstRow, int endRow) {
    const double rowHeight = rowHeightOf(table.linesPerRow);
    QRectF row(area.left(), area.top(), area.width(), rowHeight);
    painter.setPen(QPen(Theme::lightTheme().text, 1));
    painter.setBrush(Qt::NoBrush);
    QStringList headings;
    for (const PageTable::Column& column : table.columns) {
        headings << column.heading.str();
    }
    paintRow(painter, row, table, headings, QFont::Bold);
    drawLine(painter, row, table.tickBoxes ? Text::tr("Done").str() : QString(),
             {.weight = QFont::Bold, .alignment = Qt::AlignRight});
    painter.drawLine(row.bottomLeft(), row.bottomRight());
    for (int at = firstRow; at < endRow; ++at) {
        const QStringList cells = table.rowAt(at);
        const bool heading = cells.size() == 1;
        row.translate(0, rowHeight);
        if (cells.isEmpty()) {
            continue;
        }
        if (heading || at % 2 == 1) {
            painter.fillRect(row.adjusted(0, 1, 0, 0), QColor(heading ? 0xd3d9e2 : 0xeef1f5));
        }
        paintRow(painter, row, table, cells, heading ? QFont::DemiBold : QFont::Normal);
        if (table.tickBoxes && !heading && !cells.front().isEmpty()) {
            painter.drawRect(QRectF(row.right() - 20, row.top() + 3.5, 10, 10));
        }
    }
}

std::vector<Page> pagesOf(const PageTable& table, const QRectF& body) {
    const auto shared = std::make_shared<const PageTable>(table);
    const int perPage = rowsPerPage(body, table.linesPerRow);
    std::vector<Page> pages;
    for (int first = 0; first < table.rows; first += perPage) {
        Page& page = pages.emplace_back(table.page);
        if (table.rows > perPage) {
            page.subtitle =
                Text::join({page.subtitle,
                            Text::tr("sheet %1 of %2").with(pages.size(), divideUp(table.rows, perPage))})
                    .str();
        }
        page.paintBody = [shared, first, end = std::min(table.rows, first + perPage)](QPainter& painter,
                                                                                      const QRectF& area) {
            paintTable(painter, area, *shared, first, end);
        };
    }
    return pages;
}

} // namespace espalier
