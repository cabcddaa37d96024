#include "Command.h"
#include "advisor/Advisor.h"
#include "edit/Parts.h"
#include "formats/Formats.h"
#include "import/readers/lists/Columns.h"
#include "lab/Calculator.h"
#include "lessons/Glossary.h"
#include "lessons/Lesson.h"
#include "rules/Rules.h"
#include "traffic/Traffic.h"
#include "traffic/routing/Router.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>

namespace espalier::cli {
namespace {

struct Entry {
    QString id;
    Text title;
    QJsonObject more;
    std::vector<QStringList> details;
};

Entry withSettings(Entry entry, const SettingSpecs& specs) {
    QJsonArray settings;
    for (const SettingSpec& spec : specs) {
        settings << QJsonObject{{"id", spec.id},
                                {"help", spec.help.str()},
                                {"default", spec.fallback.isEmpty() ? QJsonValue() : spec.fallback},
                                {"choices", QJsonArray::fromStringList(spec.choices)}};
        entry.details.push_back(
            {spec.fallback.isEmpty() ? spec.id : spec.id + '=' + spec.fallback,
             Text::join({Text::tr("%1.").with(spec.label), spec.help,
                         spec.choices.isEmpty() ? QString() : '(' + spec.choices.join(", ") + ')'},
                        " ")
                 .str()});
    }
    entry.more["settings"] = settings;
    return entry;
}

Entry entryOf(const Hardware& hardware) {
    Entry entry{hardware.id,
                Text::join({hardware.maker, hardware.name}, " "),
                QJsonDocument::fromJson(hardware.json).object(),
                {}};
    for (const Text& fact : factsOf(hardware)) {
        entry.details.push_back({fact.str()});
    }
    return entry;
}

std::vector<Entry> entriesOf(const QString& listName, const Invocation& invocation) {
    std::vector<Entry> entries;
    if (listName == u"blueprints") {
        for (const Blueprint& blueprint : blueprints()) {
            entries.push_back(
                withSettings({blueprint.id,
                              Text::tr("%1. %2").with(blueprint.title, summaryOf(blueprint)),
                              {{"source", blueprint.source.isEmpty() ? QJsonValue() : blueprint.source}}},
                             settingsOf(blueprint)));
        }
    } else if (listName == u"hardware") {
        const Catalog catalog = invocation.catalog();
        for (const HardwarePtr& hardware : catalog.entries()) {
            entries.push_back(entryOf(*hardware));
        }
    } else if (listName == u"rules") {
        for (const Rule& rule : rules()) {
            entries.push_back({rule.id,
                               Text::tr("%1: %2").with(severityNames(rule.severity), rule.firesWhen),
                               {{"severity", severityNames(rule.severity)}, {"why", rule.why.str()}},
                               {{rule.why.str()}}});
        }
    } else if (listName == u"formats") {
        for (const Format& format : formats()) {
            entries.push_back(
                withSettings({format.id, format.title, {{"extension", format.extension}}}, format.settings));
        }
    } else if (listName == u"patterns") {
        for (const Pattern& pattern : patterns()) {
            entries.push_back(withSettings({pattern.id, pattern.summary}, pattern.settings));
        }
    } else if (listName == u"routings") {
        for (const Routing& routing : routings()) {
            entries.push_back(withSettings({routing.id, routing.summary}, routing.settings));
        }
    } else if (listName == u"importers") {
        for (const Importer& importer : importers()) {
            SettingSpecs specs = inferenceSettings();
            if (importer.id == u"csv" || importer.id == u"xlsx") {
                std::ranges::copy(columnSettings(), std::back_inserter(specs));
            }
            entries.push_back(withSettings({importer.id, importer.title}, specs));
        }
    } else if (listName == u"calculators") {
        for (const Calculator& calculator : calculators()) {
            entries.push_back(withSettings(
                {calculator.id, calculator.title, {{"assumptions", calculator.assumptions.str()}}, {}},
                calculator.settings));
        }
    } else if (listName == u"lessons") {
        for (const Lesson& lesson : builtInLessons()) {
            entries.push_back({lesson.id, lesson.title});
        }
    } else if (listName == u"terms") {
        for (const Term& term : glossary()) {
            entries.push_back({term.name, term.meaning});
        }
    } else if (listName == u"parts") {
        for (const Part& part : partsOf(invocation.catalog())) {
            entries.push_back({part.id, Text::join({part.title, part.subtitle})});
        }
    } else {
        throw unknownName(Text::tr("list"), listName,
                          {"blueprints", "hardware", "rules", "formats", "patterns", "routings", "importers",
                           "parts", "calculators", "lessons", "terms"});
    }
    return entries;
}

Status runList(Invocation& invocation) {
    const QString listName = invocation.arguments().front();
    std::vector<Entry> entries = entriesOf(listName, invocation);
    const bool hasId = invocation.arguments().size() > 1;
    if (hasId) {
        entries = {Entry(findById(entries, invocation.arguments()[1], Text::tr("id")))};
    }
    QJsonArray list;
    std::vector<QStringList> rows;
    for (Entry& entry : entries) {
        entry.more["id"] = entry.id;
        entry.more["description"] = entry.title.str();
        list << entry.more;
        rows.push_back({entry.id, entry.title.str()});
    }
    if (invocation.has("json")) {
        print(QJsonObject{{listName, list}});
    } else {
        printTable(rows);
        if (hasId) {
            printTable(entries.front().details, "  ");
        }
    }
    return Status::Done;
}

} // namespace

Command listCommand() {
    return {"list",
            {"blueprints|hardware|rules|formats|patterns|routings|importers|parts|calculators|lessons|terms",
             "[ID]"},
            Text::tr("Show what there is; with an id, its settings or facts."),
            {options::catalog(), options::json()},
            {},
            runList};
}

} // namespace espalier::cli
