#include "base/Numbers.h"
#include "model/Words.h"
#include "render/Lettering.h"
#include "report/PortDiagram.h"
#include "report/Sections.h"

#include <QPainter>
#include <QPen>
#include <Qt>

namespace espalier {
namespace {

struct CrewStep {
    Text title;
    Text detail;
};

std::vector<CrewStep> crewStepsOf(const BookSource& source) {
    std::vector<CrewStep> steps;
    if (source.findings.count(Severity::Error) > 0) {
        steps.push_back(
            {Text::tr("Stop"), Text::tr("The design has errors. Have the findings settled first.")});
    }
    if (!source.work.lines.empty()) {
        steps.push_back(
            {Text::tr("Follow the work order"),
             Text::tr("If the fabric is installed, do only what the work order lists, stage by stage. "
                      "The other sheets show the result.")});
    }
    const bool hasPanels = !source.cables.structure.panels.empty();
    steps.insert(
        steps.end(),
        {{Text::tr("Check the delivery"),
          Text::tr("Count it against the parts list, which has every module and cable.")},
         {Text::tr("Place and fill the racks"),
          Text::tr("The floor plan says where each rack stands, and the elevations what goes in each U.")},
         {Text::tr("Label the cables"),
          Text::tr("Labels print in the order of pulling. Put each on the end that it calls \"Here\".")},
         {Text::tr("Pull the bundles"),
          Text::tr(
              "Go by their numbers. The pull lists give each rack's bundles, with the parts and labels.")},
         {Text::tr("Plug in the switches"),
          Text::tr(
              "On each switch sheet, seat the module that a cage names, plug in its cables, and tick them.")},
         {Text::tr("Plug in the hosts"),
          Text::tr("Hosts that are alike share one drawing. The table after it has each host's own cables.")},
         {Text::tr("Check the work"),
          Text::tr("Send the architect a dump of the running fabric, to be compared with this design.")}});
    if (hasPanels) {
        constexpr int stepsAfter = 5;
        steps.insert(
            steps.end() - stepsAfter,
            {Text::tr("Mount the panels and pull the trunks"),
             Text::join(
                 {Text::tr(
                      "The trunk list has their ports. A cable marked \"via\" is a cord to that panel port."),
                  source.cables.structure.boxes.empty()
                      ? Text()
                      : Text::tr("It also lists the shuffle boxes, which sit in the hosts' racks, between "
                                 "the NICs and the leaves.")},
                 " ")});
    }
    return steps;
}

/// An example of each symbol on a sheet, with its meaning.
std::vector<std::pair<PortColumn::Cage, Text>> keyEntries() {
    using enum PortColumn::Head;
    const auto row = [](const QString& port, int cable, PortColumn::Head head, int label, const Text& type) {
        return PortColumn::Row{port,
                               {},
                               PortColumn::Wire{.cable = CableId(cable),
                                                .head = head,
                                                .label = Text::tr("label %1").with(label).str(),
                                                .type = type.str(),
                                                .farRack = Text::tr("rack").str(),
                                                .farU = "U",
                                                .farDevice = Text::tr("far device").str(),
                                                .farPort = Text::tr("far port").str()}};
    };
    const auto onRail = [](PortColumn::Row plain, int rail) {
        if (plain.wire) {
            plain.wire->rail = Rail(rail);
        }
        return plain;
    };
    const QString module = Text::tr("module").str();
    const Text type = Text::tr("type, length · bundle");
    return {
        {{.plug = module,
          .rows = {onRail(row("1/1", 0, Both, 1, type), 0), onRail(row("1/2", 1, Both, 2, type), 3)}},
         Text::tr(
             "A cage with its module, and a cable in each of its ports. The number in the ring is the rail. "
             "Tick the box when the cable is in.")},
        {{.plug = Text::tr("cable's part").str(),
          .rows = {row("2/1", 2, Both, 3, type), row("2/2", 2, Both, 4, type)}},
         Text::tr("A twin cable: one cable with one plug at each end, which carries two links. It needs no "
                  "module. Where the cage names a module, this is one fiber with two links.")},
        {{.plug = module, .rows = {row("3/1", 3, Here, 5, type), row("3/2", 3, Here, 6, type)}},
         Text::tr(
             "A splitter: one plug here, and a leg with its own label for each far port. At the far end it "
             "reads \"leg of\".")},
        {{.rows = {{"4/1 – 4/2"}}},
         Text::tr("A free cage. Cages stand in the order of their numbers, not where the maker puts them.")}};
}

void paintKey(QPainter& painter, const QRectF& area) {
    constexpr double pitch = 26;
    const Theme& theme = Theme::lightTheme();
    double y = area.top();
    const auto explain = [&](const Text& text) {
        painter.setPen(theme.text);
        for (const QString& line : wrapped(text.str(), area.width(), 14)) {
            drawLine(painter, {area.left(), y, area.width(), 20}, line, {.pixels = 14, .minScale = 0.5});
            y += 20;
        }
        y += 18;
    };
    for (const auto& [cage, meaning] : keyEntries()) {
        paintPortColumn(painter, {area.left() - 4, y, area.width(), 0}, {.cages = {cage}}, pitch,
                        Qt::RightEdge);
        y += pitch * countOf(cage.rows) + 6;
        explain(meaning);
    }
    explain(Text::tr(
        "Two lines side by side are two fibers for one link. A dashed line lacks a port at one end, and "
        "cannot be plugged in. Coupled splitters are joined leg to leg, by the labels."));
    explain(Text::tr(
        "MMF: multimode fiber. SMF: single-mode fiber. DAC: passive copper. ACC: active copper. AOC: "
        "active optical cable. Cat5e, Cat6a: twisted pair. 1:2: a splitter with two legs."));
    explain(Text::tr(
        "A bundle, such as B-012, is all cables of one network between two racks. U counts from the bottom "
        "of a rack."));
}

void paintGuide(QPainter& painter, const QRectF& body, const BookSource& source) {
    constexpr double keyWidth = 660;
    const Theme& theme = Theme::lightTheme();
    const QRectF list(body.left(), body.top(), body.width() - keyWidth - 60, body.height());
    const QRectF key(body.right() - keyWidth, body.top(), keyWidth, body.height());
    const Lettering heading{.pixels = 19, .weight = QFont::Bold, .minScale = 0.5};
    painter.setPen(theme.text);
    drawLine(painter, {list.topLeft(), QSizeF(list.width(), 30)}, Text::tr("Order of work").str(), heading);
    drawLine(painter, {key.topLeft(), QSizeF(key.width(), 30)}, Text::tr("Key").str(), heading);
    const std::vector<CrewStep> steps = crewStepsOf(source);
    const double pitch = std::min(96.0, (list.height() - 44) / countOf(steps));
    for (int at = 0; at < countOf(steps); ++at) {
        const QRectF ring(list.left(), list.top() + 44 + at * pitch, 32, 32);
        painter.setPen(QPen(theme.text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(ring);
        drawLine(painter, ring, QString::number(at + 1),
                 {.pixels = 17, .weight = QFont::Bold, .alignment = Qt::AlignHCenter});
        QRectF line(ring.right() + 14, ring.top(), list.width() - 46, 22);
        drawLine(painter, line, steps[at].title.str(),
                 {.pixels = 17, .weight = QFont::DemiBold, .minScale = 0.5});
        for (const QString& text : wrapped(steps[at].detail.str(), line.width(), 14)) {
            line.translate(0, 20);
            drawLine(painter, line, text, {.pixels = 14, .minScale = 0.5});
        }
    }
    paintKey(painter, key.adjusted(0, 44, 0, 0));
}

} // namespace

Pages guidePages(const BookSource& source) {
    const QString title = Text::tr("Order of work and key").str();
    return {{title, Text::tr("Read this first").str(), describe(source.design(), source.scope).str(),
             [&source](QPainter& painter, const QRectF& body) { paintGuide(painter, body, source); }}};
}

} // namespace espalier
