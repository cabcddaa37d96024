#include "report/design/DesignReport.h"

#include "base/Files.h"
#include "base/Numbers.h"
#include "insight/Sweeps.h"
#include "model/BuildPhases.h"
#include "model/Words.h"
#include "report/Pdf.h"
#include "report/design/Chapters.h"
#include "rules/Rules.h"

#include <QPainter>
#include <Qt>

#include <set>

namespace espalier {
namespace {

/// The racks whose loss is worth simulating. Single losses do not add up to a rack's: one spine of eight may
/// cost nothing, and all eight everything. So racks are told apart by how many switches of each tier they
/// hold, and each kind gives the rack whose switches do the most harm singly.
std::vector<RackId> racksToFail(const FabricIndex& index, const std::vector<SwitchLoss>& losses) {
    constexpr int mostKinds = 12;
    std::map<RackId, double> harmByRack;
    std::map<RackId, std::map<Tier, int>> switchesByRack;
    for (const SwitchLoss& loss : losses) {
        if (const Device& device = index.device(loss.device); device.rack.valid()) {
            harmByRack[device.rack] += 1 - loss.shareOfHealthy;
            ++switchesByRack[device.rack][device.tier];
        }
    }
    std::map<std::map<Tier, int>, RackId> worstByKind;
    for (const auto& [rack, kind] : switchesByRack) {
        RackId& worst = worstByKind.try_emplace(kind, rack).first->second;
        if (harmByRack[rack] > harmByRack[worst]) {
            worst = rack;
        }
    }
    std::vector<RackId> racks;
    for (const auto& [kind, rack] : worstByKind) {
        racks.push_back(rack);
    }
    std::ranges::stable_sort(racks, std::greater(), [&](RackId rack) {
        int switches = 0;
        for (const auto& [tier, count] : switchesByRack[rack]) {
            switches += count;
        }
        return switches;
    });
    racks.resize(std::min(countOf(racks), mostKinds));
    return racks;
}

/// Simulates the loss of each tier's worst switch, of the worst racks of switches that are found, and of a
/// plane.
void addWorstFailures(ReportSource& source, const TrafficRequest& traffic, const Cancellation& cancellation) {
    const FabricIndex& index = *source.index;
    const Design& design = index.design();
    std::vector<std::pair<Text, Failures>> cases;
    std::set<Tier> tiers;
    const std::vector<SwitchLoss> losses = byHarm(sweepSwitches(index, traffic, cancellation));
    for (const SwitchLoss& loss : losses) {
        const Device& device = index.device(loss.device);
        if (tiers.insert(device.tier).second) {
            cases.emplace_back(Text::tr("The worst %1, %2").with(words::roleId(device.tier), device.name),
                               Failures{{device.id}, {}});
        }
    }
    const auto failuresOf = [&](RackId rack) {
        Failures failures;
        failures.addRack(design, rack);
        return failures;
    };
    // The rack that costs the most bandwidth need not be the one that cuts the most GPUs off.
    RackId slowest;
    RackId mostCutting;
    qint64 mostCutOff = 0;
    for (const RackId rack : racksToFail(index, losses)) {
        TrafficRequest request = traffic;
        request.failures = failuresOf(rack);
        const std::optional<Harm> harm = tryLoads(index, request, cancellation).harm;
        if (!harm) {
            continue;
        }
        if (!source.rackLoss || harm->shareOfHealthy < *source.rackLoss) {
            source.rackLoss = harm->shareOfHealthy;
            slowest = rack;
        }
        if (const qint64 cutOff = std::ranges::count_if(harm->affected, &Harm::AffectedHost::isCutOff);
            cutOff > mostCutOff) {
            mostCutOff = cutOff;
            mostCutting = rack;
        }
    }
    for (const RackId rack : std::set{slowest, mostCutting}) {
        if (rack.valid()) {
            cases.emplace_back(Text::tr("A whole rack with switches, %1").with(design.racks[rack].name),
                               failuresOf(rack));
        }
    }
    if (source.summary.network(design.mainNetwork()).planes > 1) {
        const Plane plane = index.device(index.switches(design.mainNetwork()).front()).plane;
        cases.emplace_back(Text::tr("A whole plane"), Failures());
        cases.back().second.addPlane(design, design.mainNetwork(), plane);
    }
    for (const auto& [name, failed] : cases) {
        TrafficRequest request = traffic;
        request.failures = failed;
        if (const std::optional<Harm> harm = tryLoads(index, request, cancellation).harm) {
            source.failures.emplace_back(name, *harm);
        }
    }
}

ReportSource reportSourceOf(const std::shared_ptr<const FabricIndex>& index, const ReportOptions& options,
                            const Cancellation& cancellation) {
    const Design& design = index->design();
    const Cables cables = cablesOf(design);
    ReportSource source{index,
                        options,
                        summarize(*index),
                        check(*index, cancellation),
                        cables,
                        billOf(design, cables),
                        RackScene(design, cables)};
    // The loads of a training job's mixed phases say nothing of its speed, and the report has a separate line
    // for the job. So the default pattern is used instead.
    TrafficRequest traffic = options.traffic;
    if (traffic.pattern == u"training") {
        traffic.pattern = TrafficRequest().pattern;
        traffic.settings = traffic.settings.only(settingsOf(traffic));
    }
    const int steps = 4 + countOf(options.alternatives);
    source.picture = std::make_shared<const Picture>(
        makePicture(index, traffic, source.findings, {.view = FabricView::Folded}, cancellation));
    source.insight = insightOf(Scenario(*index, traffic, cancellation), cancellation);
    cancellation.reached(1, steps);
    addWorstFailures(source, traffic, cancellation);
    cancellation.reached(2, steps);
    if (phasesOf(design).size() > 1) {
        source.phases = summarizePhases(design, traffic, cancellation);
    }
    source.contenders.push_back(comparedDesignOf(design, options.traffic, cancellation));
    for (const Design& other : options.alternatives) {
        cancellation.reached(2 + countOf(source.contenders), steps);
        source.contenders.push_back(comparedDesignOf(other, options.traffic, cancellation));
    }
    return source;
}

PageFlow flowOf(const ReportSource& source, const QRectF& body) {
    PageFlow flow(body);
    addOpening(flow, source);
    flow.newPage();
    addTiers(flow, source);
    addFloor(flow, source);
    addPower(flow, source);
    if (flow.pages() < 3) {
        flow.newPage();
    }
    addPerformance(flow, source);
    addPhases(flow, source);
    addAlternatives(flow, source);
    if (flow.pages() < 4) {
        flow.newPage();
    }
    addParts(flow, source);
    addFindings(flow, source);
    addAssumptions(flow, source);
    return flow;
}

} // namespace

void shorten(std::vector<QStringList>& rows, int most) {
    if (const int left = countOf(rows) - 1 - most; left > 1) {
        rows.resize(most + 1);
        rows.push_back({Text::tr("and %1 more").with(left).str()});
    }
}

QImage readLogo(const QString& path) {
    QImage logo = QImage::fromData(readFile(path));
    if (logo.isNull()) {
        throw Error(Text::tr("The logo %1 cannot be read as a picture. PNG and JPEG can.").with(path));
    }
    return logo;
}

QStringList writeDesignReport(const std::shared_ptr<const FabricIndex>& index, const ReportOptions& options,
                              QIODevice& out, const Cancellation& cancellation) {
    constexpr int mostPages = 8;
    constexpr int mostAlternatives = 3;
    if (countOf(options.alternatives) > mostAlternatives) {
        throw Error(Text::tr("A report has room for %1 alternatives.").with(mostAlternatives));
    }
    const QRectF paper = paperOf(options.paper).transposed();
    const QRectF body = paper.adjusted(80, 72, -80, -92);
    ReportSource source = reportSourceOf(index, options, cancellation);
    source.mostRows = 96;
    PageFlow flow = flowOf(source, body);
    while (flow.pages() > mostPages && source.mostRows > 3) {
        source.mostRows /= 2;
        flow = flowOf(source, body);
    }
    const QString foot =
        Text::join({source.design().title, options.customer, options.date.toString(Qt::ISODate)}).str();
    writePdf(
        out, {QPageSize(options.paper), QPageLayout::Portrait, {}}, source.design().title, flow.pages(),
        [&](QPainter& painter, int page) {
            flow.paint(painter, page);
            const QRectF line(body.left(), body.bottom() + 28, body.width(), 20);
            painter.setPen(Theme::lightTheme().muted);
            drawLine(painter, line.adjusted(0, 0, -100, 0), foot, {.minScale = 0.6});
            drawLine(painter, line, Text::tr("%1 of %2").with(page + 1, flow.pages()).str(),
                     {.alignment = Qt::AlignRight});
        },
        cancellation);
    QStringList warnings;
    if (source.design().links.empty()) {
        warnings << Text::tr("The design has no links yet, so there is nothing to report.").str();
    }
    if (source.findings.count(Severity::Error) > 0) {
        warnings << Text::tr("The design has %1; the report says so on its first page.")
                        .with(tally(source.findings))
                        .str();
    }
    return warnings << stringsOf(caveatsOf(source.bill));
}

} // namespace espalier
