#include "Command.h"

#include "base/Numbers.h"
#include "guard/FindingChanges.h"
#include "insight/SavedScenarios.h"
#include "model/EditSize.h"
#include "physical/WorkOrder.h"
#include "rules/Rules.h"
#include "storage/DesignFile.h"
#include "storage/Outputs.h"
#include "traffic/routing/Router.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <csignal>

namespace espalier::cli {

Invocation::Invocation(const Command& command, const QStringList& words) {
    m_parser.addOptions(command.options);
    const auto misuse = [&](const Text& cause) {
        return Error(Text::tr("%1\nUsage: %2").with(cause, usageOf(command)));
    };
    if (!m_parser.parse(words)) {
        QStringList known;
        for (const QCommandLineOption& option : command.options) {
            known << "--" + option.names().back();
        }
        const QStringList unknown = m_parser.unknownOptionNames();
        if (!unknown.isEmpty() && unknown.front().left(1).toInt() > 0) {
            throw misuse(Text::tr("An argument cannot be negative."));
        }
        throw misuse(unknown.isEmpty()
                         ? m_parser.errorText()
                         : unknownName(Text::tr("option"), "--" + unknown.front(), known).message());
    }
    const QStringList given = arguments();
    if (given.size() < command.arguments.size() && !command.arguments[given.size()].startsWith('[')) {
        throw misuse(Text::tr("%1 is missing.").with(command.arguments[given.size()]));
    }
    if (given.size() > command.arguments.size() &&
        !command.arguments.value(command.arguments.size() - 1).endsWith("...")) {
        const QString& extra = given[command.arguments.size()];
        throw misuse((extra.contains('=')
                          ? Text::tr("\"%1\" is not expected here; a setting is written --set %1.")
                          : Text::tr("\"%1\" is not expected here."))
                         .with(extra));
    }
    for (const QString& option : command.required) {
        if (!has(option)) {
            throw misuse(Text::tr("%1 is missing.").with((option.size() == 1 ? "-" : "--") + option));
        }
    }
}

int Invocation::integer(const QString& option, int most, int fallback) const {
    if (!has(option)) {
        return fallback;
    }
    const QString key = "--" + option;
    return Settings{{key, value(option)}}
        .checked({{.id = key, .most = static_cast<double>(most)}})
        .integer(key);
}

Catalog Invocation::catalog() const {
    QStringList problems;
    Catalog catalog = Catalog::load(problems, m_parser.optionNames().contains("catalog") ? values("catalog")
                                                                                         : QStringList());
    if (!m_hasWarnedOfCatalog) {
        std::ranges::for_each(problems, warn);
        m_hasWarnedOfCatalog = true;
    }
    return catalog;
}

Imported Invocation::read(const QString& path, const Settings& settings) const {
    Imported imported = importFile(path, catalog(), settings);
    std::ranges::for_each(imported.warnings, warn);
    return imported;
}

Design Invocation::open() const {
    return read(arguments().front()).design;
}

TrafficRequest Invocation::traffic(const Design& design, const SettingSpecs& commandSettings,
                                   const QString& defaultPattern) const {
    TrafficRequest request = has("scenario") ? savedRequest(design, value("scenario")) : TrafficRequest();
    if (has("pattern")) {
        request.pattern = value("pattern");
    } else if (!defaultPattern.isEmpty()) {
        request.pattern = defaultPattern;
    }
    if (has("routing")) {
        request.routing = value("routing");
    }
    SettingSpecs specs = settingsOf(request);
    request.settings = request.settings.with(settings()).only(specs);
    specs.push_back(choiceSetting("network", {}, {}, {}, purposeNames.all() << Network::convergedName));
    specs.insert(specs.end(), commandSettings.begin(), commandSettings.end());
    const Settings all = settings().checked(specs);
    if (all.has("network")) {
        request.network = design.networkNamed(all.text("network"));
    } else if (!request.network.valid()) {
        request.network = design.mainNetwork();
    }
    for (const QString& failed : values("fail")) {
        request.failures.add(design, failed, request.network);
    }
    return request;
}

void Invocation::save(const Design& design) {
    if (value("o") == u"-") {
        writeToStandardOutput([&](QIODevice& out) { writeDesign(design, out); });
    } else {
        stage(stageDesign(design, value("o")));
    }
}

void Invocation::stage(StagedFile file) {
    // Piping the report into head must not lose the file.
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    m_output.emplace(std::move(file));
}

void Invocation::finish() {
    flushStandardOutput();
    if (m_output) {
        m_output->commit();
    }
}

Design Invocation::saveEdit(const Design& before, const Edit& edit) {
    Outcome outcome = tryEdit(before, edit, locks());
    if (!outcome.lockedInTheWay.empty() && locks() == Locks::Keep) {
        if (has("list") && value("o") != u"-") {
            printChanges(before, outcome.design);
        }
        throw Error(
            Text::tr("%1 Nothing was changed. --list shows what would change, and --unlock goes ahead.")
                .with(describeLockedInTheWay(before, outcome.lockedInTheWay)));
    }
    if (!outcome.lockedWiredAround.empty()) {
        warn(describeWiredAround(outcome.lockedWiredAround).str());
    }
    if (const int laidAgain = countLockedLinksLaidAgain(before, outcome.design); laidAgain > 0) {
        warn(describeLaidAgain(laidAgain).str());
    }
    save(outcome.design);
    return std::move(outcome.design);
}

namespace {

void warnOfNewErrors(const Design& before, const Design& after) {
    const Findings earlier = check(FabricIndex(before));
    const Findings later = check(FabricIndex(after));
    QStringList titles;
    for (const Finding* finding : compareFindings(earlier, later).added) {
        if (finding->rule->severity == Severity::Error) {
            titles << finding->title.str();
        }
    }
    if (!titles.isEmpty()) {
        warn(Text::tr("This edit adds errors, which check explains: %1.").with(Text::list(titles, 3)).str());
    }
}

} // namespace

Design Invocation::saveAndListEdit(const Design& before, const Edit& edit) {
    Design after = saveEdit(before, edit);
    if (value("o") != u"-") {
        printChanges(before, after);
    }
    warnOfNewErrors(before, after);
    return after;
}

void Invocation::printChanges(const Design& before, const Design& after) const {
    const LinkChanges changes = compareLinks(before, after);
    std::vector<QStringList> rows;
    QJsonArray list;
    for (int row = 0; has("list") && row < changeCount(changes); ++row) {
        const LinkChange change = changeAt(before, after, changes, row);
        const QString action =
            std::array{"move", "remove", "add"}.at(static_cast<std::size_t>(change.action));
        rows.push_back({action, change.label, change.end,
                        change.from.isEmpty() ? QString() : "from " + change.from,
                        change.to.isEmpty() ? QString() : "to " + change.to});
        list << QJsonObject{{"action", action},
                            {"label", change.label},
                            {"end", change.end},
                            {"from", change.from},
                            {"to", change.to}};
    }
    if (has("json")) {
        QJsonObject json{{"added", countOf(changes.added)},
                         {"moved", countOf(changes.moved)},
                         {"removed", countOf(changes.removed)}};
        if (has("list")) {
            json["changes"] = list;
        }
        print(json);
    } else {
        printTable(rows);
        print(describe(changes));
        if (const EditSize size = sizeOfEdit(before, after);
            size.added.switches + size.removed.switches > 0) {
            print(
                Text::tr("Switches: %1 added, %2 removed").with(size.added.switches, size.removed.switches));
        }
    }
}

QString usageOf(const Command& command) {
    QStringList words{"espalier-cli", command.id};
    words << command.arguments;
    for (const QCommandLineOption& option : command.options) {
        const QString name = option.names().front();
        const QString word = ((name.size() == 1 ? "-" : "--") + name + ' ' + option.valueName()).trimmed();
        words << (command.required.contains(name) ? word : '[' + word + ']');
    }
    return words.join(' ');
}

std::vector<DeviceId> devicesNamed(const FabricIndex& index, const QString& name) {
    const Design& design = index.design();
    if (const auto group = std::ranges::find(design.groups, name, &Group::name);
        group != design.groups.end()) {
        return index.members(group->id);
    }
    const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(name).replace("\\*", ".*")));
    std::vector<DeviceId> found;
    for (const Device& device : design.devices) {
        if (pattern.match(device.name).hasMatch()) {
            found.push_back(device.id);
        }
    }
    return found.empty() ? std::vector{design.deviceNamed(name)} : found;
}

void warnOfFindings(const FabricIndex& index) {
    constexpr int mostShown = 10;
    std::vector<Finding> findings = check(index).open;
    std::erase_if(findings, [](const Finding& finding) { return finding.rule->severity == Severity::Note; });
    for (int at = 0; at < std::min(mostShown, countOf(findings)); ++at) {
        const Finding& finding = findings[at];
        warn(Text::tr("%1 (%2): %3. %4")
                 .with(finding.rule->id, severityNames(finding.rule->severity), finding.title, finding.detail)
                 .str());
    }
    if (countOf(findings) > mostShown) {
        warn(Text::tr("check lists %1 more.").with(countOf(findings) - mostShown).str());
    }
}

namespace options {

QCommandLineOption json() {
    return QCommandLineOption("json", Text::tr("Print JSON, for scripts.").str());
}

QCommandLineOption output() {
    return {{"o", "output"}, Text::tr("The file to write; - is standard output.").str(), "OUT"};
}

QCommandLineOption set() {
    return {"set", Text::tr("A setting; give it once for each.").str(), "KEY=VALUE"};
}

QCommandLineOption catalog() {
    return {"catalog", Text::tr("A JSON file of more hardware.").str(), "FILE"};
}

QList<QCommandLineOption> traffic() {
    return {
        {"pattern", Text::tr("One of %1.").with(idsOf(patterns()).join(", ")).str(), "P"},
        {"routing", Text::tr("One of %1.").with(idsOf(routings()).join(", ")).str(), "R"},
        {"fail",
         Text::tr("Take out of service a device, the link on a port, a label, rack:NAME or plane:N.").str(),
         "DEVICE[:PORT]"},
        {"scenario", Text::tr("Start from a scenario that is saved in the design.").str(), "NAME"},
        set(),
        json()};
}

QList<QCommandLineOption> editing(QList<QCommandLineOption> others) {
    return others << output()
                  << QCommandLineOption("list", Text::tr("List every link to move, remove and add.").str())
                  << QCommandLineOption("unlock",
                                        Text::tr("Unlock the locked links that have to move or go.").str())
                  << json();
}

} // namespace options
} // namespace espalier::cli
