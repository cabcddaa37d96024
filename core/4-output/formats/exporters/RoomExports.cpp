#include "formats/Csv.h"
#include "formats/exporters/Exporters.h"
#include "formats/exporters/Tables.h"
#include "model/Words.h"
#include "physical/Floor.h"
#include "physical/Segments.h"
#include "render/FloorPainter.h"
#include "render/Lettering.h"

#include <QIODevice>
#include <QPainter>

#include <cmath>

namespace espalier {
namespace {

/// Without a hall, rows and positions count from the corner of the racks, from 1.
QStringList placeCellsOf(const Design& design, const Rack& rack, FloorSpot corner) {
    if (!rack.spot) {
        return {{}, {}, {}};
    }
    const Hall unstated{.origin = corner};
    const Hall& hall = design.site.halls.empty() ? unstated : *design.site.hallAt(rack.spot->row);
    const HallPlace place = hall.placeOf(*rack.spot);
    return {hall.name, hall.rowName(place.row), QString::number(place.position)};
}

} // namespace

void exportRacksCsv(Export& job, QIODevice& out) {
    const Design& design = job.design();
    const Scope scope = scopeOf(job);
    const RackScene room(design, cablesOf(design));
    const bool isWhole = describe(design, scope).empty();
    std::vector<RackId> racks;
    std::ranges::copy_if(room.racks(), std::back_inserter(racks), [&](RackId rack) {
        return isWhole || scope.racks.contains(rack) ||
               std::ranges::any_of(room.loadOf(rack).devices,
                                   [&](DeviceId id) { return scope.holds(design.devices[id]); });
    });
    const FloorSpot corner = cornerOf(design).value_or(FloorSpot());
    int partlyKnownRacks = 0;
    const auto rowAt = [&](int row) {
        const Rack& rack = design.racks[racks[row]];
        const RackLoad& load = room.loadOf(rack.id);
        qsizetype ends = 0;
        for (const DeviceId id : load.devices) {
            ends += countOf(job.index->attachments(id));
        }
        if (load.unknownPowers + load.unknownOptics + load.unknownWeights > 0) {
            ++partlyKnownRacks;
        }
        return QStringList{rack.name}
               << placeCellsOf(design, rack, corner)
               << numberIf(load.power.known() || load.devices.empty(), std::round(load.power.value()) / 1000)
               << numberIf(load.weight.known() || load.devices.empty(), load.weight.value())
               << QString::number(rack.heightU - load.freeU) << QString::number(ends);
    };
    writeCsv({"Racks",
              {"rack", "hall", "row", "position", "kw", "kg", "u_used", "link_ends"},
              {},
              countOf(racks),
              rowAt},
             out, job.cancellation);
    if (partlyKnownRacks > 0) {
        job.warnings << Text::tr("In %1, kw or kg leaves out parts for which the catalog has no figure.")
                            .with(words::racks(partlyKnownRacks))
                            .str();
    }
}

void exportSegmentsCsv(Export& job, QIODevice& out) {
    const Design& design = job.design();
    const Cables cables = cablesOf(design);
    out.write(csvRow({"link", "label", "kind", "part", "length_m", "from", "from_port", "from_place", "to",
                      "to_port", "to_place"})
                  .toUtf8());
    for (const Link* link : linksIn(design, scopeOf(job))) {
        job.cancellation.throwIfRequested();
        for (const Segment& piece : segmentsOf(design, cables, link->id)) {
            out.write(
                csvRow({design.labelOf(*link), piece.label, segmentKindNames(piece.kind), piece.part,
                        numberIf(piece.length.known(), piece.length.value()), piece.from.thing,
                        piece.from.port, piece.from.place, piece.to.thing, piece.to.port, piece.to.place})
                    .toUtf8());
        }
    }
}

void exportFloorPdf(Export& job, QIODevice& out) {
    const Design& design = job.design();
    const Cables cables = cablesOf(design);
    const RackScene room(design, cables);
    if (!room.hasFloor()) {
        job.warnings << Text::tr("No rack has a place on the floor. Arrange gives each one.").str();
    }
    const FloorColors colors = floorColorsOf(
        room, cables, floorColoringNames.parse(job.settings.text("color")), Theme::lightTheme());
    const QPageSize::PageSizeId paper = paperNamed(job.settings.text("paper"));
    writePdf(
        out, {QPageSize(paper), QPageLayout::Landscape, {}}, design.title, 1,
        [&](QPainter& painter, int /*page*/) {
            const QRectF body = paperOf(paper).adjusted(48, 40, -48, -40);
            painter.setPen(Theme::lightTheme().text);
            drawLine(painter, {body.topLeft(), QSizeF(body.width(), 32)}, design.title,
                     {.pixels = 24, .weight = QFont::Bold, .minScale = 0.4});
            paintFloorFigure(painter, body.adjusted(0, 44, 0, 0), room, colors, Theme::lightTheme());
        },
        job.cancellation);
}

} // namespace espalier
