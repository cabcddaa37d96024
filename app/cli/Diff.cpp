#include "Command.h"
#include "base/Numbers.h"
#include "compare/Causes.h"
#include "compare/Progress.h"
#include "formats/PunchList.h"
#include "model/Words.h"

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

QJsonArray jsonOf(const std::vector<BuildProgress>& parts) {
    QJsonArray list;
    for (const BuildProgress& part : parts) {
        list << QJsonObject{
            {"name", part.name},   {"links", part.planned()}, {"as_planned", part.asPlanned},
            {"wrong", part.wrong}, {"missing", part.missing}, {"unverified", part.unverified}};
    }
    return list;
}

QJsonObject jsonOf(const Comparison& comparison) {
    std::array<QJsonArray, differenceNames.names.size()> lists;
    const auto add = [&](const Difference& difference, const QJsonValue& cause) {
        lists.at(static_cast<std::size_t>(difference.kind))
            << QJsonObject{{"instruction", comparison.instructionFor(difference).str()},
                           {"planned", jsonOf(comparison.plan(), difference.planned)},
                           {"found", jsonOf(comparison.other(), difference.found)},
                           {"cause", cause}};
    };
    QJsonArray causes;
    for (const Cause& cause : causesOf(comparison)) {
        const Text text = cause.title.empty()
                              ? comparison.instructionFor(comparison.differences()[cause.differences.front()])
                              : cause.title;
        for (const int at : cause.differences) {
            add(comparison.differences()[at], causes.size());
        }
        causes << QJsonObject{{"kind", causeNames(cause.kind)},
                              {"text", text.str()},
                              {"differences", countOf(cause.differences)}};
    }
    for (const Difference& difference : comparison.unverified()) {
        add(difference, {});
    }
    QJsonArray renamed;
    for (const Renaming& renaming : comparison.renamed()) {
        renamed << QJsonObject{{"planned", comparison.plan().devices[renaming.planned].name},
                               {"found", comparison.other().devices[renaming.found].name},
                               {"by", matchedByNames(renaming.by)}};
    }
    QJsonObject json{{"causes", causes},
                     {"renamed", renamed},
                     {"progress", QJsonObject{{"su", jsonOf(progressByUnit(comparison))},
                                              {"racks", jsonOf(progressByRack(comparison))}}}};
    for (std::size_t kind = 0; kind < lists.size(); ++kind) {
        json[differenceNames.names.at(kind)] = lists.at(kind);
    }
    return json;
}

Text lineOf(const Comparison& comparison, const Difference& difference) {
    return Text::tr("%1: %2").with(
        Text::join({describe(difference.kind), comparison.labelsOf(difference)}, " "),
        comparison.instructionFor(difference));
}

/// Without `inFull`, prints one line for each cause, and only the first few unverified links and renamings.
void printComparison(const Comparison& comparison, bool inFull) {
    const int most = inFull ? limits::links : 5;
    int hidden = 0;
    for (const Cause& cause : causesOf(comparison)) {
        if (cause.kind == Cause::Kind::Single) {
            print(lineOf(comparison, comparison.differences()[cause.differences.front()]));
            continue;
        }
        print(Text::tr("%1 (%2)").with(cause.title, words::cables(countOf(cause.differences))));
        if (!inFull) {
            hidden += countOf(cause.differences);
            continue;
        }
        for (const int at : cause.differences) {
            print("  " + lineOf(comparison, comparison.differences()[at]).str());
        }
    }
    std::vector<Difference> unverified = comparison.unverified();
    std::ranges::stable_partition(unverified, &Difference::isSuspect);
    for (int at = 0; at < std::min(most, countOf(unverified)); ++at) {
        print(lineOf(comparison, unverified[at]));
    }
    for (int at = 0; at < std::min(most, countOf(comparison.renamed())); ++at) {
        const Renaming& renaming = comparison.renamed()[at];
        print(Text::tr("renamed: %1 is found as %2.")
                  .with(comparison.plan().devices[renaming.planned].name,
                        comparison.other().devices[renaming.found].name));
    }
    hidden += std::max(0, countOf(unverified) - most) + std::max(0, countOf(comparison.renamed()) - most);
    if (hidden > 0) {
        print(Text::tr("--list gives %1 more lines.").with(hidden));
    }
}

void printProgress(const Comparison& comparison) {
    for (const auto partsOf : {progressByUnit, progressByRack}) {
        for (const BuildProgress& part : partsOf(comparison)) {
            print(Text::tr("%1: %2").with(part.name, describe(part)));
        }
    }
}

void printChangesSince(const Design& plan, const ChangesSince& changes) {
    const auto labelsOf = [&](const std::vector<LinkId>& links) {
        QStringList labels;
        for (const LinkId id : links) {
            labels << plan.labelOf(plan.links[id]);
        }
        return links.empty() ? words::links(0)
                             : Text::tr("%1 (%2)").with(words::links(countOf(links)), Text::list(labels, 10));
    };
    print(Text::tr("Mended or built since: %1").with(labelsOf(changes.mended)));
    print(Text::tr("Broken since: %1").with(labelsOf(changes.broken)));
}

Status runDiff(Invocation& invocation) {
    Settings settings = invocation.settings();
    const NameTable names = settings.has("names")
                                ? readNameTable(settings.text("names"), settings.text("encoding"))
                                : NameTable();
    settings.remove("names");
    auto plan = std::async(std::launch::async,
                           [&] { return importFile(invocation.arguments()[0], invocation.catalog()); });
    const Imported other = invocation.read(invocation.arguments()[1], settings);
    const Imported planned = plan.get();
    std::ranges::for_each(planned.warnings, warn);
    const Comparison comparison(planned.design, other.design, isRevision(other), names);
    std::ranges::for_each(stringsOf(comparison.notes()), warn);
    std::optional<ChangesSince> changes;
    if (invocation.has("since")) {
        const Imported earlier = invocation.read(invocation.value("since"), settings);
        changes = changesBetween(Comparison(planned.design, earlier.design, isRevision(earlier), names),
                                 comparison);
    }
    if (invocation.has("o")) {
        invocation.stage(stagePunchList(invocation.value("o"), comparison));
    }
    if (invocation.has("json")) {
        QJsonObject json = jsonOf(comparison);
        if (changes) {
            json["mended"] = jsonOf(planned.design, changes->mended);
            json["broken"] = jsonOf(planned.design, changes->broken);
        }
        print(json);
    } else {
        printComparison(comparison, invocation.has("list"));
        if (invocation.has("progress")) {
            printProgress(comparison);
        }
        if (changes) {
            printChangesSince(planned.design, *changes);
        }
        print(comparison.summary());
    }
    return comparison.differs() ? Status::Found : Status::Done;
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
         {"list", Text::tr("Open each cause into its cables.").str()},
         {"progress", Text::tr("Show how far each SU and rack has come.").str()},
         {"since", Text::tr("An earlier dump: say what was mended and broken since.").str(), "FILE"},
         {"set",
          Text::tr("names=FILE is a CSV of plan names and found names; the rest are the import's settings.")
              .str(),
          "KEY=VALUE"},
         options::json()},
        {},
        runDiff};
}

} // namespace espalier::cli
