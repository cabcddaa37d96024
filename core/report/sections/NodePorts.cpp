#include "base/Numbers.h"
#include "model/Words.h"
#include "render/Lettering.h"
#include "report/Sections.h"

#include <QPainter>
#include <QPen>
#include <Qt>

#include <cmath>

namespace espalier {
namespace {

void paintCage(QPainter& painter, const QRectF& cage, std::span<const PortInfo> ports,
               const QString& connector) {
    const Theme& theme = Theme::lightTheme();
    painter.setPen(QPen(theme.text, 1.5));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(cage, 4, 4);
    const Lettering centered{.pixels = 13, .alignment = Qt::AlignHCenter, .leastShare = 0.4};
    drawLine(painter, {cage.left(), cage.top() + 3, cage.width(), 20},
             Text::join({Text::tr("cage %1").with(ports.front().id.cage), connector}).str(), centered);
    const double width = (cage.width() - 8) / countOf(ports);
    for (int at = 0; at < countOf(ports); ++at) {
        const PortInfo& port = ports[at];
        const QRectF rect(cage.left() + 6 + at * width, cage.top() + 26, width - 4, cage.height() - 32);
        painter.fillRect(QRectF(rect.topLeft(), QSizeF(rect.width(), 7)),
                         theme.ofCategory(port.rail.value()));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect);
        const std::array<Text, 5> lines{
            port.name,
            port.rail.valid() ? Text::tr("rail %1").with(port.rail.value()) : words::network(port.purpose),
            ports.back().plane > Plane(0) ? Text::tr("plane %1").with(port.plane.value()) : Text(),
            port.alias, port.speed.known() ? describe(port.speed) : Text()};
        QRectF line(rect.left() + 2, rect.top() + 10, rect.width() - 4, (rect.height() - 14) / 5);
        for (const Text& text : lines) {
            const bool strong = &text <= &lines[1];
            drawLine(painter, line, text.str(),
                     {.pixels = strong ? 16.0 : 13.0,
                      .weight = strong ? QFont::Bold : QFont::Normal,
                      .alignment = Qt::AlignHCenter,
                      .leastShare = 0.3});
            line.translate(0, text.empty() ? 0 : line.height());
        }
    }
}

void paintPorts(QPainter& painter, const QRectF& body, const Equipment& equipment) {
    const std::vector<PortInfo>& ports = equipment.ports();
    const int cages = ports.back().id.cage;
    const int compute = std::min(cages, equipment.hardware().banks.front().cages);
    const int across = std::clamp(compute, 4, std::max(4, static_cast<int>(std::sqrt(cages * 2))));
    const int rows = divideUp(compute, across) + divideUp(cages - compute, across + 1);
    const double height = std::min(170.0, (body.height() - 40) / rows);
    painter.setPen(QPen(Theme::lightTheme().text, 1));
    painter.setBrush(Theme::lightTheme().panel);
    painter.drawRoundedRect(QRectF(body.left(), body.top() + 10, body.width(), rows * height + 20), 8, 8);
    for (int cage = 0; cage < cages; ++cage) {
        const auto own =
            std::ranges::equal_range(ports, cage + 1, {}, [](const PortInfo& port) { return port.id.cage; });
        const int perRow = cage < compute ? across : across + 1;
        const int place = cage < compute ? cage : divideUp(compute, across) * perRow + cage - compute;
        const int row = place / perRow;
        const double width = (body.width() - 20) / perRow;
        if (!own.empty()) {
            paintCage(painter,
                      QRectF(body.left() + 10 + place % perRow * width, body.top() + 20 + row * height, width,
                             height)
                          .adjusted(8, 8, -8, -8),
                      {own.begin(), own.end()}, equipment.hardware().banks[own.front().bank].connector);
        }
    }
}

} // namespace

Pages nodePages(const BookSource& source) {
    std::map<std::pair<QString, PortMode>, EquipmentPtr> models;
    for (const Device& device : source.design().devices) {
        if (device.isNode() && source.scope.holds(device)) {
            models.try_emplace({device.hardware().id, device.equipment->mode()}, device.equipment);
        }
    }
    Pages pages;
    for (const auto& [model, equipment] : models) {
        const QString title = Text::tr("%1: ports").with(equipment->hardware().name).str();
        pages.push_back({title, title,
                         Text::tr("Schematic: cages are drawn in the order of their numbers, not where the "
                                  "maker puts them. Port names are %1.")
                             .with(describe(equipment->hardware().banks.front().namesStanding))
                             .str(),
                         [shown = equipment](QPainter& painter, const QRectF& body) {
                             paintPorts(painter, body, *shown);
                         }});
    }
    return pages;
}

} // namespace espalier
