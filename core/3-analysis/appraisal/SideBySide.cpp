#include "appraisal/SideBySide.h"

#include "base/Numbers.h"
#include "model/Summary.h"
#include "model/Words.h"
#include "rules/Rules.h"

#include <cmath>

namespace espalier {
namespace {

Text atLeast(const Text& figure, bool isPartial) {
    return isPartial ? Text::tr("%1 or more").with(figure) : figure;
}

std::vector<std::pair<Text, Text>> comparedFiguresOf(const ComparedDesign& contender) {
    const DesignMetrics& metrics = contender.metrics;
    const Text unknown = Text::tr("unknown");
    const bool lacksOptics = metrics.linksWithoutMedium > 0;
    const double seconds = metrics.iteration ? metrics.iteration->forecast.seconds.value_or(0) : 0;
    return {
        {Text::tr("Compute network"), contender.fabric},
        {Text::tr("GPUs"), metrics.gpus},
        {Text::tr("Switches"), metrics.switches},
        {Text::tr("Transceivers"), atLeast(metrics.transceivers, lacksOptics)},
        {Text::tr("Cable"),
         metrics.cable.known() ? describe(Metres(std::round(metrics.cable.value()))) : unknown},
        {Text::tr("Racks"), metrics.racks},
        {Text::tr("Power"),
         metrics.power.known()
             ? atLeast(describe(metrics.power),
                       lacksOptics || metrics.devicesWithoutPower + metrics.partsWithoutPower > 0)
             : unknown},
        {Text::tr("Cost"), metrics.price ? atLeast(std::round(*metrics.price), metrics.partsWithoutPrice > 0)
                                         : Text::tr("no prices")},
        {metrics.pattern, metrics.delivered.known()
                              ? Text::tr("%1, %2 of what is offered")
                                    .with(describe(metrics.delivered), percent(metrics.throughput))
                              : unknown},
        {Text::tr("Iteration of %1").with(metrics.model), seconds > 0 ? describeSeconds(seconds) : unknown},
        {Text::tr("Checks"), contender.checks}};
}

} // namespace

Text describeFabric(const FabricIndex& index, NetworkId network) {
    QStringList models;
    Protocol protocol = Protocol::Unknown;
    for (const DeviceId id : index.switches(network)) {
        if (!models.contains(index.device(id).hardware().title())) {
            models << index.device(id).hardware().title();
            protocol = index.device(id).equipment->mode().protocol;
        }
    }
    if (models.isEmpty()) {
        return Text::tr("no switches");
    }
    const NetworkSummary counts = summarize(index).network(network);
    return Text::join({Text::list(models, 3), protocol != Protocol::Unknown ? describe(protocol) : Text(),
                       counts.planes > 1 ? words::planes(counts.planes) : Text(), words::tiers(counts.tiers)},
                      ", ");
}

ComparedDesign comparedDesignOf(const Design& design, TrafficRequest request,
                                const Cancellation& cancellation) {
    const FabricIndex index(design);
    request.network = design.mainNetwork();
    return {design.title, describeFabric(index, request.network), metricsOf(index, request, cancellation),
            briefTally(check(index, cancellation))};
}

QString letterOfColumn(int column) {
    constexpr int letters = 26;
    return column < letters ? QString(QChar('A' + column)) : QString::number(column + 1);
}

std::vector<QStringList> sideBySide(const std::vector<ComparedDesign>& contenders) {
    std::vector<QStringList> rows{{QString()}};
    for (int column = 0; column < countOf(contenders); ++column) {
        rows.front() << letterOfColumn(column) + ": " + contenders[column].title;
        std::size_t row = 1;
        for (const auto& [name, figure] : comparedFiguresOf(contenders[column])) {
            if (column == 0) {
                rows.push_back({name.str()});
            }
            rows[row++] << figure.str();
        }
    }
    return rows;
}

std::vector<Text> remarksOn(const std::vector<ComparedDesign>& contenders) {
    std::vector<Text> remarks;
    for (int column = 1; column < countOf(contenders); ++column) {
        remarks.push_back(
            Text::tr("%1 against A: %2")
                .with(letterOfColumn(column),
                      tradeOffBetween(contenders.front().metrics, contenders[column].metrics).sentence));
    }
    for (int column = 0; column < countOf(contenders); ++column) {
        const DesignMetrics& metrics = contenders[column].metrics;
        const QStringList& unpriced = metrics.unpricedNames;
        const Text gaps = Text::join(
            {metrics.price && !unpriced.isEmpty()
                 ? Text::tr("There is no price for %1.").with(Text::list(unpriced, 5))
                 : Text(),
             metrics.linksWithoutMedium > 0
                 ? Text::tr("No medium is known for %1.").with(words::links(metrics.linksWithoutMedium))
                 : Text(),
             metrics.devicesWithoutPower > 0
                 ? Text::tr("The power of %1 is not known.").with(words::devices(metrics.devicesWithoutPower))
                 : Text()},
            " ");
        if (!gaps.empty()) {
            remarks.push_back(Text::tr("%1: %2").with(letterOfColumn(column), gaps));
        }
    }
    remarks.push_back(Text::tr("Counts are of all networks. Traffic is a flow model, which knows no latency "
                               "or congestion control, so it does not tell protocols apart."));
    return remarks;
}

} // namespace espalier
