#include "Command.h"
#include "TrafficJson.h"
#include "base/Numbers.h"
#include "insight/Insight.h"

namespace espalier::cli {
namespace {

void printAffectedHosts(const Design& design, const Harm& harm) {
    constexpr int most = 4;
    std::vector<QStringList> rows;
    const std::function<void(const std::vector<HarmGroup>&, int)> list =
        [&](const std::vector<HarmGroup>& groups, int depth) {
            const QString indent(qsizetype{2} * depth, ' ');
            const int shown = countOf(groups) > most + 1 ? most : countOf(groups);
            for (const HarmGroup& group : std::span(groups).first(shown)) {
                rows.push_back({indent + group.name.str(), describe(group, harm).str()});
                if (&group == &groups.front() && depth < 2) {
                    list(group.parts, depth + 1);
                }
            }
            if (shown < countOf(groups)) {
                rows.push_back({indent + Text::tr("%1 more").with(countOf(groups) - shown).str(), {}});
            }
        };
    list(groupHarm(design, harm), 0);
    if (!rows.empty()) {
        print(Text::tr("Who loses bandwidth"));
        printTable(rows, "  ");
        print(Text());
    }
}

Status runTraffic(Invocation& invocation) {
    if (!invocation.has("pattern") && !invocation.has("scenario")) {
        throw Error(Text::tr("%1 is missing.").with(QString("--pattern")));
    }
    const FabricIndex index(invocation.open());
    const TrafficRequest request = invocation.traffic(index.design());
    const Scenario scenario(index, request);
    const Insight insight = insightOf(scenario);
    const Text explanation =
        invocation.has("explain")
            ? explainLoad(scenario, insight.loads, index.design().linkLabelled(invocation.value("explain")))
            : Text();
    if (invocation.has("json")) {
        QJsonObject json = jsonOfInsight(index.design(), insight, request);
        if (!explanation.empty()) {
            json["explanation"] = explanation.str();
        }
        print(json);
        return Status::Done;
    }
    print(answerOf(insight));
    std::vector<QStringList> rows;
    for (const auto& [name, figure] : figuresOf(insight)) {
        rows.push_back({name.str(), figure.str()});
    }
    printTable(rows, "  ");
    print(Text());
    if (insight.loads.harm) {
        printAffectedHosts(index.design(), *insight.loads.harm);
    }
    for (const Bottleneck& bottleneck : insight.bottlenecks) {
        print(bottleneck.sentence);
    }
    print(Text::join({explanation, QString()}, "\n"));
    print(Text::join(insight.assumptions, "\n"));
    return Status::Done;
}

} // namespace

Command trafficCommand() {
    return {"traffic",
            {"FILE"},
            Text::tr("Work out the load on every link; \"list patterns ID\" gives a pattern's settings."),
            options::traffic() << QCommandLineOption(
                "explain", Text::tr("Say which traffic fills this link.").str(), "LABEL"),
            {},
            runTraffic};
}

} // namespace espalier::cli
