#include "Command.h"
#include "TrafficJson.h"
#include "appraisal/SideBySide.h"
#include "import/PriceList.h"

#include <QJsonArray>

namespace espalier::cli {
namespace {

QJsonObject jsonOf(const ComparedDesign& compared, const QString& path) {
    const DesignMetrics& metrics = compared.metrics;
    return {{"file", path},
            {"title", compared.title},
            {"gpus", metrics.gpus},
            {"switches", metrics.switches},
            {"transceivers", metrics.transceivers},
            {"cable_m", metrics.cable.known() ? QJsonValue(metrics.cable.value()) : QJsonValue()},
            {"racks", metrics.racks},
            {"it_kw", metrics.power.value() / 1000},
            {"cost", numberOrNull(metrics.price)},
            {"throughput", metrics.delivered.known() ? QJsonValue(metrics.throughput) : QJsonValue()},
            {"delivered_gbps", metrics.delivered.value()},
            {"iteration_seconds",
             metrics.iteration ? numberOrNull(metrics.iteration->forecast.seconds) : QJsonValue()},
            {"parts_without_price", metrics.partsWithoutPrice},
            {"links_without_medium", metrics.linksWithoutMedium},
            {"devices_of_unknown_power", metrics.devicesWithoutPower}};
}

Status runCompare(Invocation& invocation) {
    if (invocation.has("fail") || invocation.has("scenario") || invocation.settings().has("network")) {
        throw Error(Text::tr("Designs are compared on their main networks with nothing failed, so leave out "
                             "--fail, --scenario and network."));
    }
    std::vector<ComparedDesign> comparedDesigns;
    QJsonArray designs;
    for (const QString& path : invocation.arguments()) {
        Design design = invocation.read(path).design;
        if (invocation.has("prices")) {
            design.prices = readPrices(invocation.value("prices"));
        }
        comparedDesigns.push_back(comparedDesignOf(design, invocation.traffic(design)));
        designs << jsonOf(comparedDesigns.back(), path);
    }
    const std::vector<Text> remarks = remarksOn(comparedDesigns);
    if (invocation.has("json")) {
        print(QJsonObject{{"designs", designs}, {"notes", QJsonArray::fromStringList(stringsOf(remarks))}});
    } else {
        printTable(sideBySide(comparedDesigns));
        print(Text::join(remarks, "\n"));
    }
    return Status::Done;
}

} // namespace

Command compareCommand() {
    QList<QCommandLineOption> accepted = options::traffic();
    accepted << QCommandLineOption("prices", Text::tr("One price list for all, in place of their own.").str(),
                                   "FILE");
    return {"compare",
            {"A", "B..."},
            Text::tr("Set designs side by side: parts, power, cost and speed."),
            accepted,
            {},
            runCompare};
}

} // namespace espalier::cli
