#include "report/Schedule.h"

#include "base/Numbers.h"
#include "model/Words.h"
#include "render/Lettering.h"
#include "render/Theme.h"

#include <QPainter>

namespace espalier {
namespace {

constexpr double rowHeight = 17;
constexpr std::array columnShares{0.08, 0.21, 0.095, 0.095, 0.21, 0.095, 0.095, 0.04, 0.05};

void paintRow(QPainter& painter, const QRectF& row, const QStringList& cells, QFont::Weight weight) {
    double x = row.left() + 6;
    for (int column = 0; column < cells.size(); ++column) {
        const double width = row.width() * columnShares.at(column);
        drawLine(painter, {x, row.top(), width - 10, row.height()}, cells[column],
                 {.weight = weight, .leastShare = 0.3});
        x += width;
    }
}

void paintLinks(QPainter& painter, const QRectF& body, const Design& design,
                const std::vector<const Link*>& links) {
    const Theme& theme = Theme::lightTheme();
    QRectF row(body.left(), body.top(), body.width(), rowHeight);
    painter.setPen(QPen(theme.text, 1));
    QStringList headings;
    for (const Text& heading :
         {Text::tr("Label"), Text::tr("From"), Text::tr("Port"), Text::tr("Rack"), Text::tr("To"),
          Text::tr("Port"), Text::tr("Rack"), Text::tr("Rail"), Text::tr("Gb/s"), Text::tr("Done")}) {
        headings << heading.str();
    }
    paintRow(painter, row, headings.first(columnShares.size()), QFont::Bold);
    drawLine(painter, row, headings.back(), {.weight = QFont::Bold, .alignment = Qt::AlignRight});
    painter.drawLine(row.bottomLeft(), row.bottomRight());
    painter.setBrush(Qt::NoBrush);
    bool shaded = false;
    for (const Link* link : links) {
        row.translate(0, rowHeight);
        if (std::exchange(shaded, !shaded)) {
            painter.fillRect(row, QColor(0xeef1f5));
        }
        QStringList cells{design.labelOf(*link)};
        for (const LinkEnd& end : {link->a, link->b}) {
            cells << design.devices[end.device].name << design.portName(end)
                  << words::place(design, design.devices[end.device]).str();
        }
        const Rail rail = design.railOf(*link);
        const Gbps speed = design.speedOf(*link);
        cells << (rail.valid() ? QString::number(rail.value()) : QString())
              << (speed.known() ? QString::number(speed.value()) : QString());
        paintRow(painter, row, cells, QFont::Normal);
        painter.drawRect(QRectF(row.right() - 20, row.top() + 3.5, 10, 10));
    }
}

} // namespace

std::vector<const Link*> linksByLabel(const Design& design, NetworkId network) {
    std::vector<const Link*> links;
    for (const Link& link : design.links) {
        if (link.network == network) {
            links.push_back(&link);
        }
    }
    std::ranges::stable_sort(links, {}, &Link::serial);
    return links;
}

std::vector<Page> schedulePages(const Design& design, NetworkId network, double bodyHeight) {
    const std::vector<const Link*> links = linksByLabel(design, network);
    const int perPage = static_cast<int>(bodyHeight / rowHeight) - 1;
    const Text name = words::network(design.networks[network].purpose);
    std::vector<Page> pages;
    for (int first = 0; first < countOf(links); first += perPage) {
        const int end = std::min(countOf(links), first + perPage);
        pages.push_back(
            {Text::tr("%1 network: schedule").with(name).str(), Text::tr("Cable schedule").str(),
             Text::tr("%1 network · links %2 to %3 of %4").with(name, first + 1, end, links.size()).str(),
             [&design, rows = std::vector(links.begin() + first, links.begin() + end)](
                 QPainter& painter, const QRectF& body) { paintLinks(painter, body, design, rows); }});
    }
    return pages;
}

} // namespace espalier
