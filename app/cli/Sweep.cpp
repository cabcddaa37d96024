#include "Command.h"
#include "insight/Sweeps.h"
#include "model/Words.h"
#include "traffic/Harm.h"

#include <QJsonArray>

namespace espalier::cli {
namespace {

Status runSweep(Invocation& invocation) {
    const QString kind = invocation.arguments()[1];
    if (kind != u"switches" && kind != u"links") {
        throw unknownName(Text::tr("sweep"), kind, {"switches", "links"});
    }
    const SettingSpecs sweepSettings{seedSetting(), {.id = "trials", .fallback = "5", .most = 1000}};
    const FabricIndex index(invocation.open());
    const TrafficRequest request = invocation.traffic(index.design(), sweepSettings);
    const Settings settings = invocation.settings().only(sweepSettings).checked(sweepSettings);
    QJsonArray list;
    std::vector<QStringList> rows;
    withProgress([&](const Cancellation& cancellation) {
        if (kind == u"switches") {
            rows.push_back({Text::tr("Switch").str(), Text::tr("Of healthy").str(),
                            Text::tr("Throughput lost").str(), Text::tr("GPUs cut off").str()});
            const std::vector<SwitchLoss> losses = sweepSwitches(index, request, cancellation);
            for (const SwitchLoss& loss : invocation.has("json") ? losses : byHarm(losses)) {
                const Device& device = index.device(loss.device);
                list << QJsonObject{{"device", device.name},
                                    {"role", words::roleId(device.tier)},
                                    {"throughput_lost", loss.throughputLost},
                                    {"share_of_healthy", loss.shareOfHealthy},
                                    {"cut_off", loss.cutOff},
                                    {"unreachable_pairs", loss.unreachablePairs}};
                rows.push_back({device.name, describeShare(loss.shareOfHealthy).str(),
                                finePercent(loss.throughputLost).str(), Text(loss.cutOff).str()});
            }
            return;
        }
        rows.push_back({Text::tr("Links failed").str(), Text::tr("Of healthy").str(),
                        Text::tr("Throughput").str(), Text::tr("Worst trial").str(),
                        Text::tr("Best trial").str()});
        for (const FailurePoint& point :
             sweepLinks(index, request, settings.integer("seed"), settings.integer("trials"), cancellation)) {
            list << QJsonObject{{"share_failed", point.shareFailed},
                                {"share_of_healthy", point.meanShareOfHealthy},
                                {"mean", point.mean},
                                {"min", point.least},
                                {"max", point.most}};
            rows.push_back({percent(point.shareFailed).str(), percent(point.meanShareOfHealthy).str(),
                            percent(point.mean).str(), percent(point.least).str(),
                            percent(point.most).str()});
        }
    });
    if (invocation.has("json")) {
        print(QJsonObject{{kind, list}});
    } else {
        printTable(rows);
    }
    return Status::Done;
}

} // namespace

Command sweepCommand() {
    return {"sweep",
            {"FILE", "switches|links"},
            Text::tr("Fail each switch in turn, or links at random (settings: seed, trials)."),
            options::traffic(),
            {},
            runSweep};
}

} // namespace espalier::cli
