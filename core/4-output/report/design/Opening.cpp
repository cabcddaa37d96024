#include "base/Numbers.h"
#include "model/Words.h"
#include "render/Legend.h"
#include "report/design/Chapters.h"
#include "rules/Rules.h"

#include <QPainter>
#include <Qt>

#include <cmath>

namespace espalier {
namespace {

void paintMasthead(QPainter& painter, const QRectF& area, const ReportSource& source) {
    const Theme& theme = Theme::lightTheme();
    const ReportOptions& options = source.options;
    QRectF line(area.topLeft(), QSizeF(area.width(), 24));
    if (!options.logo.isNull()) {
        const QSizeF size = QSizeF(options.logo.size()).scaled(190, 80, Qt::KeepAspectRatio);
        painter.drawImage(QRectF(QPointF(area.right() - size.width(), area.top()), size), options.logo);
        line.setRight(area.right() - size.width() - 20);
    }
    painter.setPen(theme.accent);
    drawLine(painter, line, Text::tr("Network design report").str(),
             {.pixels = 17, .weight = QFont::DemiBold});
    painter.setPen(theme.text);
    drawLine(painter, line.adjusted(0, 26, 0, 56), source.design().title,
             {.pixels = 38, .weight = QFont::Bold, .minScale = 0.35});
    const Text byline =
        Text::join({options.customer.isEmpty() ? Text() : Text::tr("For %1").with(options.customer),
                    options.author.isEmpty() ? Text() : Text::tr("By %1").with(options.author),
                    options.date.toString(Qt::ISODate)});
    painter.setPen(theme.muted);
    drawLine(painter, {area.left(), area.top() + 86, area.width(), 24}, byline.str(),
             {.pixels = 16, .minScale = 0.5});
    painter.fillRect(QRectF(area.left(), area.top() + 122, area.width(), 2), theme.accent);
}

void paintKeyFigures(QPainter& painter, const QRectF& area, const ReportSource& source) {
    const Theme& theme = Theme::lightTheme();
    const DesignMetrics& metrics = source.metrics();
    std::vector<std::pair<Text, Text>> tiles{
        metrics.gpus > 0
            ? std::pair(Text(metrics.gpus),
                        source.summary.assumedGpus > 0 ? Text::tr("GPUs, assumed") : Text::tr("GPUs"))
            : std::pair(Text(source.summary.nodes), Text::tr("Nodes")),
        {metrics.switches, Text::tr("Switches")}};
    if (metrics.racks > 0) {
        tiles.emplace_back(metrics.racks, Text::tr("Racks"));
    }
    if (metrics.power.known() && metrics.devicesWithoutPower < source.summary.nodes) {
        tiles.emplace_back(describe(metrics.power),
                           metrics.devicesWithoutPower + metrics.partsWithoutPower > 0
                               ? Text::tr("Power, as far as known")
                               : Text::tr("Power"));
    }
    if (metrics.price) {
        tiles.emplace_back(Text::join({std::round(*metrics.price), source.options.currency}, " "),
                           metrics.partsWithoutPrice > 0 ? Text::tr("Cost of the priced parts")
                                                         : Text::tr("Cost"));
    }
    const double width = (area.width() + 10) / countOf(tiles);
    for (int at = 0; at < countOf(tiles); ++at) {
        const QRectF tile(area.left() + at * width, area.top(), width - 10, area.height() - 6);
        painter.fillRect(tile, theme.accentSoft);
        painter.setPen(theme.text);
        drawLine(painter, tile.adjusted(12, 8, -8, -30), tiles[at].first.str(),
                 {.pixels = 25, .weight = QFont::Bold, .minScale = 0.4});
        painter.setPen(theme.muted);
        drawLine(painter, tile.adjusted(12, 44, -8, -8), tiles[at].second.str(),
                 {.pixels = 13, .minScale = 0.6});
    }
}

Text describeCluster(const ReportSource& source) {
    const Design& design = source.design();
    const Summary& summary = source.summary;
    std::map<QString, int> nodes;
    for (const Device& device : design.devices) {
        if (device.isNode()) {
            ++nodes[device.hardware().title()];
        }
    }
    std::vector<Text> kinds;
    kinds.reserve(nodes.size());
    for (const auto& [model, count] : nodes) {
        kinds.push_back(Text::tr("%1 × %2").with(count, model));
    }
    std::vector<Text> others;
    for (const Network& network : design.networks) {
        if (network.id != design.mainNetwork()) {
            others.push_back(words::network(network).str().toLower());
        }
    }
    const double ratio = summary.network(design.mainNetwork()).oversubscription;
    return Text::join(
        {kinds.empty()
             ? Text()
             : Text::tr("The cluster has %1, in %2.")
                   .with(Text::list(kinds), Text::count(summary.units, Text::tr("%1 scalable unit (SU)"),
                                                        Text::tr("%1 scalable units (SUs)"))),
         Text::tr("Its compute network: %1.").with(source.contenders.front().fabric),
         ratio > 0 ? Text::tr("On its worst leaf, bandwidth down to up is %1.").with(words::ratio(ratio))
                   : Text(),
         others.empty() ? Text() : Text::tr("Its other networks are: %1.").with(Text::list(others)),
         source.phases.empty()
             ? Text()
             : Text::tr("It is built in %1 phases, the first with %2.")
                   .with(source.phases.size(), words::gpus(source.phases.front().summary.gpus))},
        " ");
}

Text describeOutcome(const ReportSource& source) {
    const Loads& loads = source.insight.loads;
    std::vector<Text> sentences;
    if (loads.offered.known()) {
        sentences.push_back(
            Text::tr("In a flow model of its traffic (%1), the network carries %2 of what is offered.")
                .with(source.metrics().pattern.str().toLower(), percent(loads.throughput)));
    }
    if (!source.failures.empty()) {
        sentences.push_back(Text::tr("The worst loss of one switch leaves %1 of that.")
                                .with(describeShare(source.failures.front().second.shareOfHealthy)));
    }
    if (source.rackLoss) {
        sentences.push_back(Text::tr("Of the racks of switches that were tried, losing the worst leaves %1.")
                                .with(describeShare(*source.rackLoss)));
    }
    if (source.findings.count(Severity::Error) > 0) {
        sentences.push_back(Text::tr("The design has errors, and cannot be built as it stands: %1.")
                                .with(briefTally(source.findings)));
    } else if (source.findings.open.empty()) {
        sentences.push_back(Text::tr("The design's checks find nothing open."));
    } else {
        sentences.push_back(
            Text::tr("Still open: %1, listed under Findings.").with(briefTally(source.findings)));
    }
    return Text::join(sentences, " ");
}

} // namespace

void addOpening(PageFlow& flow, const ReportSource& source) {
    flow.figure(144,
                [&source](QPainter& painter, const QRectF& area) { paintMasthead(painter, area, source); });
    flow.figure(80,
                [&source](QPainter& painter, const QRectF& area) { paintKeyFigures(painter, area, source); });
    flow.heading(Text::tr("Summary"));
    flow.paragraph(describeCluster(source));
    flow.paragraph(describeOutcome(source));
    flow.heading(Text::tr("The compute network"));
    flow.note(Text::tr("Of what is alike, the first and the last are drawn. A line joins exactly the two "
                       "things whose links it stands for."));
    const QSizeF scene = source.picture->scene().bounds.size();
    const double height = flow.width() * scene.height() / std::max(1.0, scene.width()) + 2 * legendHeight;
    flow.figure(std::min(flow.heightLeft(), height), [&source](QPainter& painter, const QRectF& area) {
        constexpr double finerThanAScreen = 1.5;
        const bool hasRails = source.summary.network(source.design().mainNetwork()).rails > 0;
        paintFigure(painter, area, *source.picture, {.colorBy = hasRails ? ColorBy::Rails : ColorBy::Load},
                    finerThanAScreen);
    });
}

} // namespace espalier
