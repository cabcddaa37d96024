#include "base/Numbers.h"
#include "render/FloorPainter.h"
#include "report/Sections.h"

#include <QPainter>

namespace espalier {
namespace {

Page floorPage(const BookSource& source, const QRectF& seen, const Text& sheet) {
    const Site& site = source.design().site;
    const Text key =
        Text::tr("Racks are %1 wide, rows %2 apart, and trays, in yellow, %3 up. Blue racks hold switches.")
            .with(describe(site.rackWidth), describe(site.rowPitch), describe(site.trayHeight));
    return {
        sheet.str(), sheet.str(), key.str(), [&source, seen](QPainter& painter, const QRectF& body) {
            const double scale = std::min({body.width() / seen.width(), body.height() / seen.height(), 1.6});
            painter.save();
            painter.translate(body.center());
            painter.scale(scale, scale);
            painter.translate(-seen.center());
            painter.setClipRect(seen);
            const Theme& theme = Theme::lightTheme();
            paintFloor(painter, source.room,
                       floorColorsOf(source.room, source.cables, FloorColoring::Use, theme), theme, scale,
                       seen);
            painter.restore();
        }};
}

} // namespace

Pages floorPages(const BookSource& source) {
    const Design& design = source.design();
    if (std::ranges::none_of(design.racks, [](const Rack& rack) { return rack.spot.has_value(); })) {
        return {};
    }
    const QRectF whole = source.room.floorBounds();
    Pages pages{floorPage(source, whole, Text::tr("Floor plan"))};
    // If the floor is too large for the racks' names to be read, pages with enlarged parts follow.
    const QSizeF tile = source.body.size() / 0.7;
    if (whole.width() > tile.width() || whole.height() > tile.height()) {
        std::set<std::pair<int, int>> tiles;
        for (const RackId id : racksInScope(source)) {
            if (const auto& spot = design.racks[id].spot) {
                const QPointF at = source.room.rectOf(*spot).center() - whole.topLeft();
                tiles.emplace(static_cast<int>(at.y() / tile.height()),
                              static_cast<int>(at.x() / tile.width()));
            }
        }
        for (const auto& [down, across] : tiles) {
            const QRectF seen =
                QRectF(whole.topLeft() + QPointF(across * tile.width(), down * tile.height()), tile)
                    .adjusted(-20, -35, 20, 35);
            pages.push_back(floorPage(
                source, seen, Text::tr("Floor plan: part %1 down, %2 across").with(down + 1, across + 1)));
        }
    }
    return pages;
}

Pages elevationPages(const BookSource& source) {
    const std::vector<RackId> racks = racksInScope(source);
    double tallest = 1;
    for (const RackId rack : racks) {
        tallest = std::max(tallest, source.room.elevationBounds(rack).height());
    }
    const double scale = std::min(1.4, source.body.height() / tallest);
    const int perPage =
        static_cast<int>(std::min(12.0, source.body.width() / scale / RackScene::elevationWidth));
    Pages pages;
    for (int first = 0; first < countOf(racks); first += perPage) {
        const std::vector shown(racks.begin() + first,
                                racks.begin() + std::min(countOf(racks), first + perPage));
        const QString from = source.design().racks[shown.front()].name;
        const QString title =
            (shown.size() == 1
                 ? Text::tr("Rack %1").with(from)
                 : Text::tr("Racks %1 to %2").with(from, source.design().racks[shown.back()].name))
                .str();
        pages.push_back(
            {title, title,
             Text::tr("From the front. Power includes the optics; weight is that of the devices.").str(),
             [&source, shown, scale](QPainter& painter, const QRectF& body) {
                 for (int at = 0; at < countOf(shown); ++at) {
                     painter.save();
                     painter.translate(body.bottomLeft());
                     painter.scale(scale, scale);
                     painter.translate(QPointF(at * RackScene::elevationWidth, 0) -
                                       source.room.elevationBounds(shown[at]).bottomLeft());
                     source.room.paintElevation(painter, shown[at], Theme::lightTheme(),
                                                std::max(1.0, scale));
                     painter.restore();
                 }
             }});
    }
    return pages;
}

} // namespace espalier
