#pragma once

#include "base/Text.h"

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

/// The fields at the foot of every page.
struct TitleBlock {
    QString design;
    QString revision;
    QString checks;
    int pages = 0;
};

/// Rows under headings, over as many pages as it takes.
struct PageTable {
    struct Column {
        Text heading;
        double share = 0;
    };

    /// A row of one cell is a heading across the table, and a row of no cells is a gap. Other rows get a box
    /// to tick if `tickBoxes` is set.
    using Row = QStringList;

    Page page; ///< The titles for each of the table's pages.
    std::vector<Column> columns;
    int rows = 0;
    std::function<Row(int)> rowAt; ///< Called only when a page is drawn.
    bool tickBoxes = false;
    int linesPerRow = 1; ///< Above 1, cells and headings break at their line feeds.
};

int rowsPerPage(const QRectF& body, int linesPerRow = 1);
std::vector<Page> pagesOf(const PageTable& table, const QRectF& body);
void paintTable(QPainter& painter, const QRectF& area, const PageTable& table, int firstRow, int endRow);

QRectF bodyOf(const QRectF& paper);
void paintPage(QPainter& painter, const QRectF& paper, const Page& page, int number, const TitleBlock& block);

} // namespace espalier
