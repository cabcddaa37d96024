#include "Command.h"
#include "TrafficJson.h"
#include "appraisal/SideBySide.h"
#include "import/PriceList.h"

#include <QJsonArray>

namespace espalier::cli {
namespace {

QJsonObject jsonOf(const ComparedDesign& contender, const QString& path) {
    const DesignMetrics& own = contender.metrics;
    return {
        {"file", path},
        {"title", contender.title},
        {"gpus", own.gpus},
        {"switches", own.switches},
        {"transceivers", own.transceivers},
        {"cable_m", own.cable.known() ? QJsonValue(own.cable.value()) : QJsonValue()},
        {"racks", own.racks},
        {"it_kw", own.power.value() / 1000},
        {"cost", numberOrNull(own.price)},
        {"throughput", own.delivered.known() ? QJsonValue(own.throughput) : QJsonValue()},
        {"delivered_gbps", own.delivered.value()},
        {"iteration_seconds", own.iteration ? numberOrNull(own.iteration->forecast.seconds) : QJsonValue()},
        {"parts_without_price", own.partsWithoutPrice},
        {"links_without_medium", own.linksWithoutMedium},
        {"devices_of_unknown_power", own.devicesWithoutPower}};
}

Status runCompare(Invocation& invocation) {
    if (invocation.has("fail") || invocation.has("scenario") || invocation.settings().has("network")) {
        throw Error(Text::tr("Designs are compared on their main networks with nothing failed, so leave out "
                             "--fail, --scenario and network."));
    }
    std::vector<ComparedDesign> contenders;
    QJsonArray designs;
    for (const QString& path : invocation.arguments()) {
        Design design = invocation.read(path).design;
        if (invocation.has("prices")) {
            design.prices = readPrices(invocation.value("prices"));
        }
        contenders.push_back(contenderOf(design, invocation.traffic(design)));
        designs << jsonOf(contenders.back(), path);
    }
    const std::vector<Text> remarks = remarksOn(contenders);
    if (invocation.has("json")) {
        print(QJsonObject{{"designs", designs}, {"notes", QJsonArray::fromStringList(stringsOf(remarks))}});
    } else {
        printTable(sideBySide(contenders));
        print(Text::join(remarks, "\n"));
    }
    return Status::Done;
}

} // namespace

Command compareCommand() {
    QList<QCommandLineOption> own = options::traffic();
    own << QCommandLineOption("prices", Text::tr("One price list for all, in place of their own.").str(),
                              "FILE");
    return {
        "compare", {"A", "B..."}, Text::tr("Set designs side by side: parts, power, cost and speed."), own,
        {},        runCompare};
}

} // namespace espalier::cli
