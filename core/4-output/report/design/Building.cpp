#include "base/Numbers.h"
#include "edit/TierTable.h"
#include "model/Words.h"
#include "physical/Floor.h"
#include "render/FloorPainter.h"
#include "report/design/Chapters.h"

#include <Qt>

#include <cmath>
#include <set>

// The chapters on the physical build: tiers, floor, power and phases.
namespace espalier {
namespace {

Text describeHall(const Hall& hall) {
    return Text::tr("%1: %2.").with(
        hall.name,
        Text::join(
            {hall.rows > 0 ? Text::tr("%1 rows").with(hall.rows) : Text::tr("any number of rows"),
             hall.positions > 0 ? Text::tr("%1 positions in a row").with(hall.positions) : Text(),
             hall.blocked.empty() ? Text() : Text::tr("%1 blocked").with(hall.blocked.size()),
             hall.rowPower.known() ? Text::tr("up to %1 a row").with(describe(hall.rowPower)) : Text(),
             hall.rowWeight.known() ? Text::tr("up to %1 a row").with(describe(hall.rowWeight)) : Text()},
            ", "));
}

/// The floor twice, side by side or one below the other, whichever draws it larger.
void addFloorFigures(PageFlow& flow, const ReportSource& source, double tallest) {
    constexpr double keyRoom = floorKeyHeight + 10;
    const QSizeF floor = source.room.floorBounds().size();
    const QSizeF beside = floor.scaled(flow.width() / 2 - 10, tallest - keyRoom, Qt::KeepAspectRatio);
    const QSizeF below = floor.scaled(flow.width(), tallest / 2 - keyRoom, Qt::KeepAspectRatio);
    const bool isBeside = beside.width() >= below.width();
    const QSizeF figureSize(isBeside ? flow.width() / 2 : flow.width(),
                            std::min(floor.height(), (isBeside ? beside : below).height()) + keyRoom);
    flow.figure(figureSize.height() * (isBeside ? 1 : 2), [&source, figureSize,
                                                           isBeside](QPainter& painter, const QRectF& area) {
        const Theme& theme = Theme::lightTheme();
        QRectF place(area.topLeft(), figureSize);
        const bool knowsPower = source.summary.devicesOfUnknownPower < source.summary.nodes;
        for (const FloorColoring coloring :
             {source.phases.empty() ? FloorColoring::Use : FloorColoring::Phase,
              knowsPower ? FloorColoring::Power : FloorColoring::Unit}) {
            paintFloorFigure(painter, place.adjusted(0, 0, -10, -10), source.room,
                             floorColorsOf(source.room, source.cables, coloring, theme), theme);
            place.translate(isBeside ? QPointF(figureSize.width(), 0) : QPointF(0, figureSize.height()));
        }
    });
}

Text againstLimit(Watts drawn, Watts limit) {
    return limit.known() ? Text::tr("%1 of %2").with(describe(drawn), describe(limit)) : describe(drawn);
}

Text describePeakLoads(const ReportSource& source) {
    const Design& design = source.design();
    const RackScene& room = source.room;
    const auto knowsNodes = [&](auto figure) {
        return std::ranges::all_of(design.devices, [&](const Device& device) {
            return !device.isNode() || (device.hardware().*figure)().known();
        });
    };
    if (room.racks().empty() || !knowsNodes(&Hardware::power)) {
        return {};
    }
    const RackId hottest =
        std::ranges::max(room.racks(), {}, [&](RackId id) { return room.loadOf(id).power; });
    const RackId heaviest =
        std::ranges::max(room.racks(), {}, [&](RackId id) { return room.loadOf(id).weight; });
    std::vector<Text> sentences;
    if (room.loadOf(hottest).power.known()) {
        sentences.push_back(
            Text::tr("The rack that draws the most is %1, with %2.")
                .with(design.racks[hottest].name,
                      againstLimit(room.loadOf(hottest).power, design.racks[hottest].powerLimit)));
    }
    std::map<int, Watts> rows;
    for (const Rack& rack : design.racks) {
        if (rack.spot && !design.site.halls.empty()) {
            rows[rack.spot->row] += room.loadOf(rack.id).power;
        }
    }
    if (const auto most = std::ranges::max_element(rows, {}, [](const auto& row) { return row.second; });
        most != rows.end() && most->second.known()) {
        sentences.push_back(Text::tr("Of the rows it is %1, with %2.")
                                .with(describeRow(most->first, design.site),
                                      againstLimit(most->second, design.site.hallAt(most->first)->rowPower)));
    }
    if (room.loadOf(heaviest).weight.known() && knowsNodes(&Hardware::weight)) {
        sentences.push_back(Text::tr("The heaviest rack, %1, holds %2.")
                                .with(design.racks[heaviest].name, describe(room.loadOf(heaviest).weight)));
    }
    return Text::join(sentences, " ");
}

} // namespace

void addTiers(PageFlow& flow, const ReportSource& source) {
    const Design& design = source.design();
    const std::map<QString, HardwarePtr> models = design.hardware();
    std::vector<QStringList> rows{QStringList{Text::tr("Tier").str()} + stringsOf(tierColumnTitles())};
    bool isMixed = false;
    for (const NetworkSummary& counts : source.summary.networks) {
        rows.push_back({Text::join({Text::tr("%1 network").with(words::network(design.networks[counts.id])),
                                    words::links(counts.links),
                                    counts.planes > 1 ? words::planes(counts.planes) : Text()})
                            .str()});
        std::set<std::pair<Tier, QString>> kinds;
        for (const DeviceId id : source.index->switches(counts.id)) {
            kinds.emplace(std::min(design.devices[id].tier, coreTier), design.devices[id].hardware().id);
        }
        int tiers = 0;
        for (const TierRow& tier : tierTableOf(*source.index, counts.id)) {
            if (tier.switches == 0) {
                continue;
            }
            ++tiers;
            QStringList cells{words::role(tier.tier).str(), models.at(tier.cells.front().value)->name,
                              Text(tier.switches).str()};
            for (std::size_t column = 2; column < tier.cells.size(); ++column) {
                const TierCell& cell = tier.cells[column];
                cells << (cell.column == TierColumn::Ratio && !cell.value.isEmpty()
                              ? words::ratio(cell.value.toDouble()).str()
                              : cell.value);
            }
            rows.push_back(cells);
        }
        if (countOf(kinds) > tiers) {
            isMixed = true;
        }
    }
    flow.heading(Text::tr("Networks and tiers"));
    flow.table(rows, {{0.12}, {0.28}, {0.1, true}, {0.14, true}, {0.12, true}, {0.12, true}, {0.12, true}});
    flow.note(isMixed ? Text::tr("A tier of several models is shown with its commonest.") : Text());
    if (const Text appliances = describeAppliances(source.summary); !appliances.empty()) {
        flow.paragraph(Text::tr("Beside the nodes: %1.").with(appliances));
    }
}

void addFloor(PageFlow& flow, const ReportSource& source) {
    constexpr double tallest = 640;
    const Design& design = source.design();
    if (!source.room.hasFloor()) {
        flow.heading(Text::tr("The floor"));
        flow.paragraph(Text::tr("Where the devices stand is not known."));
        return;
    }
    flow.heading(Text::tr("The floor"), 380);
    std::vector<Text> sentences;
    std::ranges::transform(design.site.halls, std::back_inserter(sentences), describeHall);
    Metres longest;
    for (const Cable& cable : source.cables.all) {
        longest = std::max(longest, source.cables.lengthOf(cable));
    }
    sentences.push_back(Text::tr("%1 are joined by %2 of cable; the longest link is %3.")
                            .with(words::racks(source.summary.racks),
                                  describe(Metres(std::round(source.metrics().cable.value()))),
                                  describe(longest)));
    if (const Structure& structure = source.cables.structure; !structure.trunks.empty()) {
        sentences.push_back(Text::tr("Between rows, fibers run over %1 trunks and %2 patch panels.")
                                .with(structure.trunks.size(), structure.panels.size()));
    }
    flow.paragraph(Text::join(sentences, " "));
    addFloorFigures(flow, source, std::clamp(flow.heightLeft() - 1, 300.0, tallest));
}

void addPower(PageFlow& flow, const ReportSource& source) {
    const Design& design = source.design();

    struct Draw {
        Text kind;
        Watts power;
        bool isPartial = false;
    };

    Draw nodes{Text::tr("Nodes")};
    Draw appliances{Text::tr("Storage and management")};
    Draw switches{Text::tr("Switches")};
    for (const Device& device : design.devices) {
        Draw* draw = &appliances;
        if (device.isSwitch()) {
            draw = &switches;
        } else if (device.isNode()) {
            draw = &nodes;
        }
        const Hardware& model = device.hardware();
        draw->power += model.power();
        if (!model.power().known() && !model.isRackFitting() && model.role != ApplianceRole::Border) {
            draw->isPartial = true;
        }
    }
    const Draw optics{Text::tr("Optics and active cables"), source.bill.opticsPower,
                      std::ranges::any_of(source.bill.lines, [](const BillLine& line) {
                          return line.category == Category::Transceiver && !line.unitPower.known();
                      })};
    const Watts total = source.metrics().power;
    flow.heading(Text::tr("Power"), 190);
    if (!total.known()) {
        flow.paragraph(Text::tr("The catalog has no power for these devices."));
        return;
    }
    std::vector<QStringList> rows{stringsOf({Text::tr("Drawn by"), Text::tr("Power"), Text::tr("Share")})};
    // A share of a total that lacks the nodes would mean nothing.
    const bool lacksNodes = !nodes.power.known() && source.summary.nodes > 0;
    for (const Draw& draw : {nodes, appliances, switches, optics}) {
        if (draw.power.known()) {
            rows.push_back(stringsOf(
                {draw.kind,
                 draw.isPartial ? Text::tr("%1 or more").with(describe(draw.power)) : describe(draw.power),
                 lacksNodes ? Text() : finePercent(draw.power / total)}));
        } else if (draw.isPartial) {
            rows.push_back(stringsOf({draw.kind, Text::tr("unknown"), Text()}));
        }
    }
    rows.push_back(stringsOf({Text::tr("In all"), describePowerAsKnown(source.summary, total), Text()}));
    flow.table(rows, {{0.6}, {0.2, true}, {0.2, true}});
    flow.paragraph(describePeakLoads(source));
    if (const int unknown = source.summary.devicesOfUnknownPower; unknown > 0) {
        flow.paragraph(Text::tr("The power of %1 is not known.").with(words::devices(unknown)));
    }
    if (std::ranges::any_of(source.bill.lines, [](const BillLine& line) {
            return line.category == Category::Transceiver && !line.unitPower.known();
        })) {
        flow.note(Text::tr("The power of some transceivers is not known."));
    }
}

void addPhases(PageFlow& flow, const ReportSource& source) {
    if (source.phases.empty()) {
        return;
    }
    std::vector<QStringList> rows{stringsOf(phaseHeadings())};
    for (const PhaseSummary& phase : source.phases) {
        rows.push_back(cellsOf(phase));
    }
    shorten(rows, source.mostRows);
    flow.heading(Text::tr("Phases"), 160);
    flow.paragraph(Text::tr("Each row is the cluster as it stands after that phase, checked on its own. The "
                            "new links and the order are what the phase adds."));
    flow.table(rows, {{0.07},
                      {0.08, true},
                      {0.07, true},
                      {0.1, true},
                      {0.11, true},
                      {0.12, true},
                      {0.1, true},
                      {0.2, true},
                      {0.15}});
    for (int at = 0; at < std::min(countOf(source.phases), source.mostRows / 2); ++at) {
        flow.paragraph(describeHeld(source.phases[at]));
    }
}

} // namespace espalier
