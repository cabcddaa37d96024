#include "base/Numbers.h"
#include "layout/Titles.h"
#include "model/Words.h"
#include "render/Legend.h"
#include "render/ScenePainter.h"
#include "report/Sections.h"

#include <QPainter>

namespace espalier {
namespace {

PageTable leafTable(const BookSource& source, const std::vector<DeviceId>& leaves) {
    const Design& design = source.design();
    return {.columns = {{Text::tr("Leaf"), 0.36},
                        {Text::tr("Rails"), 0.1},
                        {Text::tr("Rack"), 0.2},
                        {Text::tr("Down"), 0.11},
                        {Text::tr("Up"), 0.09},
                        {Text::tr("Free"), 0.14}},
            .rows = countOf(leaves),
            .rowAt = [&](int row) {
                const Device& leaf = design.devices[leaves[row]];
                const PortUse& use = source.index->portUse(leaf.id);
                return QStringList{leaf.name,
                                   leaf.rails.toString(),
                                   words::place(design, leaf).str(),
                                   QString::number(use.down),
                                   QString::number(use.up),
                                   QString::number(leaf.equipment->fabricPorts() - use.used)};
            }};
}

void paintUnit(QPainter& painter, const QRectF& body, const BookSource& source, const Picture& network,
               GroupId unit) {
    const Picture picture(network.shading(), layOutUnit(network.index(), network.scene().network, unit));
    const Box& box = *picture.scene().boxOf(unit);
    std::vector<DeviceId> leaves;
    std::ranges::copy_if(network.index().members(unit), std::back_inserter(leaves), [&](DeviceId id) {
        return network.index().device(id).network == network.scene().network;
    });
    const QRectF room(body.left(), body.top(), body.width() * 0.6, body.height() - legendHeight - 8);
    const QRectF seen = box.rect.adjusted(-4, -2, 4, 4);
    const double scale = std::min({room.width() / seen.width(), room.height() / seen.height(), 3.4});
    const PaintOptions options{
        .colorBy = source.colorBy, .zoom = std::min(scale * 1.4, 4.0), .visible = seen};
    painter.save();
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-seen.center());
    painter.setClipRect(seen);
    ScenePainter(painter, picture, options).paint();
    painter.restore();
    paintLegend(painter, {room.left(), body.bottom() - legendHeight}, picture, options);
    paintTable(painter, body.adjusted(room.width() + 24, 0, 0, 0), leafTable(source, leaves), 0,
               std::min(countOf(leaves), rowsPerPage(body)));
}

Text networkOf(const Picture& picture) {
    return Text::tr("%1 network").with(words::network(picture.design().networks[picture.scene().network]));
}

} // namespace

Pages overviewPages(const BookSource& source) {
    Pages pages;
    for (const auto& picture : source.pictures) {
        const Text loads = source.colorBy == ColorBy::Load ? headline(picture->loads()) : Text();
        pages.push_back(
            {Text::tr("%1: overview").with(networkOf(*picture)).str(), source.design().title,
             Text::join({networkOf(*picture), headline(source.summary, picture->scene().network), loads})
                 .str(),
             [picture, colorBy = source.colorBy](QPainter& painter, const QRectF& body) {
                 constexpr double finerThanAScreen = 1.1;
                 paintFigure(painter, body, *picture, {.colorBy = colorBy}, finerThanAScreen);
             }});
    }
    return pages;
}

Pages unitPages(const BookSource& source) {
    Pages pages;
    for (const auto& picture : source.pictures) {
        const Hierarchy tree = Hierarchy::ofNetwork(*source.index, picture->scene().network);
        for (const GroupId unit : source.design().blocks()) {
            const bool isInScope = std::ranges::any_of(source.index->members(unit), [&](DeviceId id) {
                return source.scope.holds(source.design().devices[id]);
            });
            if (!isInScope || !tree.elementOf(unit).valid()) {
                continue;
            }
            const Box box = titledBox(*source.index, tree, tree.elementOf(unit));
            pages.push_back({Text::tr("%1: %2").with(networkOf(*picture), box.title).str(), box.title,
                             Text::join({networkOf(*picture), box.subtitle}).str(),
                             [&source, unit, picture](QPainter& painter, const QRectF& body) {
                                 paintUnit(painter, body, source, *picture, unit);
                             }});
        }
    }
    return pages;
}

} // namespace espalier
