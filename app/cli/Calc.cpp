#include "Command.h"
#include "lab/Calculator.h"

#include <QJsonValue>

namespace espalier::cli {
namespace {

QJsonObject jsonOf(const std::vector<Result>& results) {
    QJsonObject json;
    for (const Result& result : results) {
        json[result.id] = result.value ? QJsonValue(*result.value) : QJsonValue();
    }
    return json;
}

void printAnswer(const Answer& answer) {
    std::vector<QStringList> lines;
    for (const Result& result : answer.results) {
        lines.push_back({result.label.str(), result.shown.str()});
    }
    printTable(lines);
    lines = {{QString()}};
    for (const ResultRow& row : answer.rows) {
        lines.push_back({row.title.str()});
        for (const Result& result : row.results) {
            lines.back() << result.shown.str();
            if (&row == &answer.rows.front()) {
                lines.front() << result.label.str();
            }
        }
    }
    if (!answer.rows.empty()) {
        printTable(lines);
    }
    for (const Text& note : answer.notes) {
        print(note);
    }
}

Status runCalc(Invocation& invocation) {
    const Calculator& calculator =
        findById(calculators(), invocation.arguments().front(), Text::tr("calculator"));
    const Design design =
        invocation.has("design") ? invocation.read(invocation.value("design")).design : Design::blank();
    const Answer answer =
        calculate(calculator, labSettingsOf(design).only(calculator.settings).with(invocation.settings()),
                  design.withOwnModels(invocation.catalog()));
    if (!invocation.has("json")) {
        printAnswer(answer);
        print(Text::tr("\n%1").with(calculator.assumptions));
        return Status::Done;
    }
    QJsonObject json = jsonOf(answer.results);
    QJsonObject rows;
    for (const ResultRow& row : answer.rows) {
        rows[row.id] = jsonOf(row.results);
    }
    if (!rows.isEmpty()) {
        json["rows"] = rows;
    }
    json["assumptions"] = calculator.assumptions.str();
    print(json);
    return Status::Done;
}

} // namespace

Command calcCommand() {
    return {"calc",
            {"CALCULATOR"},
            Text::tr("Work out one model of the supernode lab; see list calculators."),
            {options::set(),
             {"design", Text::tr("Take the node and its bandwidths from this design.").str(), "FILE"},
             options::catalog(),
             options::json()},
            {},
            runCalc};
}

} // namespace espalier::cli
