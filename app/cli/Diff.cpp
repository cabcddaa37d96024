#include "Command.h"
#include "compare/Comparison.h"
#include "formats/PunchList.h"

#include <QJsonArray>
#include <QJsonValue>

#include <future>

namespace espalier::cli {
namespace {

QJsonArray jsonOf(const Design& design, const std::vector<LinkId>& links) {
    QJsonArray list;
    for (const LinkId id : links) {
        const Link& link = design.links[id];
        list << QJsonObject{
            {"label", design.labelOf(link)},
            {"a_device", design.devices[link.a.device].name},
            {"a_port", design.portName(link.a)},
            {"b_device", design.devices[link.b.device].name},
            {"b_port", design.portName(link.b)},
            {"gbps", design.speedOf(link).known() ? QJsonValue(design.speedOf(link).value()) : QJsonValue()}};
    }
    return list;
}

Status runDiff(Invocation& invocation) {
    auto plan = std::async(std::launch::async,
                           [&] { return importFile(invocation.arguments()[0], invocation.catalog()); });
    const Imported other = invocation.read(invocation.arguments()[1], invocation.settings());
    const Imported planned = plan.get();
    std::ranges::for_each(planned.warnings, warn);
    const Comparison comparison(planned.design, other.design, other.format.isEmpty());
    std::ranges::for_each(stringsOf(comparison.notes()), warn);
    if (invocation.has("o")) {
        invocation.stage(stagePunchList(invocation.value("o"), comparison));
    }
    std::array<QJsonArray, differenceNames.names.size()> lists;
    for (const Difference& difference : comparison.differences()) {
        if (invocation.has("json")) {
            lists.at(static_cast<std::size_t>(difference.kind))
                << QJsonObject{{"instruction", comparison.instructionFor(difference).str()},
                               {"planned", jsonOf(comparison.plan(), difference.planned)},
                               {"found", jsonOf(comparison.other(), difference.found)}};
        } else {
            print(Text::tr("%1: %2").with(
                Text::join({describe(difference.kind), comparison.labelsOf(difference)}, " "),
                comparison.instructionFor(difference)));
        }
    }
    QJsonObject json;
    for (std::size_t kind = 0; kind < lists.size(); ++kind) {
        json[differenceNames.names.at(kind)] = lists.at(kind);
    }
    if (invocation.has("json")) {
        print(json);
    } else {
        print(comparison.summary());
    }
    return comparison.differences().empty() ? Status::Done : Status::Found;
}

} // namespace

Command diffCommand() {
    return {
        "diff",
        {"PLAN", "OTHER"},
        Text::tr(
            "List how a dump, a sheet or another revision differs from the plan; exit with 1 if it does."),
        {{{"o", "output"},
          Text::tr("Also write a punch list: a PDF if the name ends so, else a CSV.").str(),
          "OUT"},
         options::set(),
         options::json()},
        {},
        runDiff};
}

} // namespace espalier::cli
