#include "Command.h"
#include "TrafficJson.h"
#include "insight/TradeOff.h"

namespace espalier::cli {
namespace {

Status runBaseline(Invocation& invocation) {
    if (invocation.has("fail") || invocation.has("scenario")) {
        throw Error(
            Text::tr("Two designs are compared with nothing failed, so leave out --fail and --scenario."));
    }
    const auto metricsOfFile = [&](const QString& path) {
        const FabricIndex index(invocation.read(path).design);
        return metricsOf(index, invocation.traffic(index.design()));
    };
    const DesignMetrics baseline = metricsOfFile(invocation.arguments().front());
    const TradeOff trade = tradeOffBetween(baseline, metricsOfFile(invocation.arguments().back()));
    QJsonObject json{{"answer", trade.sentence.str()},
                     {"idle_gpus", numberOrNull(trade.idleGpus)},
                     {"notes", Text::join(trade.notes, " ").str()}};
    std::vector<QStringList> rows;
    for (const TradeOff::Row& row : trade.rows) {
        json[row.id] =
            QJsonObject{{"baseline", numberOrNull(row.before)}, {"design", numberOrNull(row.after)}};
        rows.push_back(stringsOf({row.title, row.describe()}));
    }
    if (invocation.has("json")) {
        print(json);
        return Status::Done;
    }
    print(trade.sentence);
    printTable(rows, "  ");
    for (const Text& note : trade.notes) {
        print(note);
    }
    return Status::Done;
}

} // namespace

Command baselineCommand() {
    return {"baseline",
            {"BASELINE", "FILE"},
            Text::tr("Say what a design saves against a baseline, and what that costs in speed."),
            options::traffic(),
            {},
            runBaseline};
}

} // namespace espalier::cli
