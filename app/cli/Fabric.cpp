#include "Command.h"
#include "blueprint/IntentNotes.h"
#include "edit/Restate.h"
#include "edit/TierTable.h"
#include "model/Words.h"
#include "rules/Rules.h"

#include <QJsonArray>

namespace espalier::cli {
namespace {

QJsonObject jsonOf(const TierRow& row) {
    QJsonObject json{{"tier", words::roleId(row.tier)}};
    for (const TierCell& cell : row.cells) {
        if (!cell.value.isEmpty()) {
            json[tierColumnNames(cell.column)] =
                QJsonObject{{"value", cell.value}, {"setting", cell.setting}, {"stated", cell.isStated}};
        }
    }
    return json;
}

void showIntent(const Invocation& invocation, const Design& design, NetworkId network) {
    const Settings stated = intentOf(design, network);
    const std::vector<TierRow> tiers = tierTableOf(FabricIndex(design), network);
    if (invocation.has("json")) {
        QJsonObject settings;
        for (const QString& key : stated.values().keys()) {
            settings[key] = stated.text(key);
        }
        QJsonArray rows;
        for (const TierRow& row : tiers) {
            rows << jsonOf(row);
        }
        print(QJsonObject{
            {"network", design.networks[network].name()}, {"settings", settings}, {"tiers", rows}});
        return;
    }
    std::vector<QStringList> rows{QStringList{QString()} + stringsOf(tierColumnTitles())};
    for (const TierRow& row : tiers) {
        rows.push_back({words::role(row.tier).str()});
        for (const TierCell& cell : row.cells) {
            rows.back() << cell.value + (cell.isStated ? "*" : "");
        }
    }
    printTable(rows);
    if (const Text note = noteOnCounts(tiers); !note.empty()) {
        print(note);
    }
    print(Text::tr("* is stated, and the rest is automatic.\nSettings: %1").with(stated.toString()));
}

Status runFabric(Invocation& invocation) {
    const Design before = invocation.open();
    const NetworkId network =
        invocation.has("network") ? before.networkNamed(invocation.value("network")) : before.mainNetwork();
    if (!invocation.has("set")) {
        showIntent(invocation, before, network);
        return Status::Done;
    }
    if (!invocation.has("o")) {
        throw Error(Text::tr("%1 is missing.").with(QString("-o")));
    }
    const Catalog catalog = invocation.catalog();
    const Design after = invocation.saveAndListEdit(before, [&](const Design& design) {
        return restate(design, network, invocation.settings(), catalog);
    });
    std::ranges::for_each(stringsOf(notesOnIntent(after)), warn);
    warnOfFindings(FabricIndex(after));
    return Status::Done;
}

} // namespace

Command fabricCommand() {
    return {"fabric",
            {"FILE"},
            Text::tr("Show a network's tiers and settings, or change them and rewire it."),
            options::editing(
                {{"set", Text::tr("A setting of rail-fabric; auto leaves it to the sizing rules.").str(),
                  "KEY=VALUE"},
                 {"network", Text::tr("By default, the main one.").str(), "NAME"},
                 options::catalog()}),
            {},
            runFabric};
}

} // namespace espalier::cli
