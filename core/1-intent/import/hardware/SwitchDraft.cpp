#include "import/hardware/SwitchDraft.h"

#include "base/Numbers.h"
#include "catalog/Equipment.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace espalier {
namespace {

using CageRun = std::vector<SwitchDraft::Cage>;

/// Every pattern that could have given `name`. Each number, and a last letter after a number, may be a token:
/// "swp1s0" gives 7 × 7 patterns, among them "swp{cage}s{port0}".
QStringList patternsLike(const QString& name) {
    static const QRegularExpression variable(R"(\d+|(?<=\d)[a-h]$)");
    constexpr int mostPatterns = 5000;
    QStringList patterns{QString()};
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(name)) {
        QStringList choices{"{letter}"};
        if (match.captured().front().isDigit()) {
            choices = {match.captured(), "{cage}", "{cage0}", "{n}", "{port}", "{port0}", "{lane}"};
        }
        QStringList longer;
        for (const QString& start : patterns.mid(0, mostPatterns)) {
            for (const QString& choice : choices) {
                longer << start + name.mid(done, match.capturedStart() - done) + choice;
            }
        }
        patterns = longer;
        done = match.capturedEnd();
    }
    for (QString& pattern : patterns) {
        pattern += name.mid(done);
    }
    return patterns;
}

/// The pattern that gives all names of the run's whole cages, or of its split ones. Empty if there is none.
QString patternOf(const CageRun& run, int firstCage, bool split) {
    const auto isMeant = [split](const QStringList& names) { return (names.size() > 1) == split; };
    const auto example = std::ranges::find_if(run.front().names, isMeant);
    const auto spellsAll = [&](const QString& pattern) {
        for (int cage = 0; cage < countOf(run); ++cage) {
            for (const QStringList& names : run[cage].names) {
                for (int port = 0; isMeant(names) && port < countOf(names); ++port) {
                    if (spellPortName(pattern, firstCage + cage, cage + 1, port + 1, countOf(names)) !=
                        names[port]) {
                        return false;
                    }
                }
            }
        }
        return true;
    };
    const QStringList patterns =
        example == run.front().names.end() ? QStringList() : patternsLike(example->front());
    const auto found = std::ranges::find_if(patterns, spellsAll);
    return found == patterns.end() ? QString() : *found;
}

/// The longest run of fabric cages comes first, since a design chooses the mode of that one. Management ports
/// come last.
std::vector<CageRun> runsOf(const SwitchDraft& draft) {
    std::vector<CageRun> runs;
    for (const SwitchDraft::Cage& cage : draft.cages) {
        const auto isLike = [&](const CageRun& run) {
            return std::tie(run.front().connector, run.front().purpose, run.front().modes) ==
                   std::tie(cage.connector, cage.purpose, cage.modes);
        };
        const auto run = std::ranges::find_if(runs, isLike);
        if (run == runs.end()) {
            runs.emplace_back().push_back(cage);
        } else {
            run->push_back(cage);
        }
    }
    std::ranges::stable_sort(runs, {}, [](const CageRun& run) {
        return std::pair(run.front().purpose != Purpose::Fabric, -countOf(run));
    });
    return runs;
}

QJsonObject bankOf(const CageRun& run, int firstCage, std::vector<Text>& gaps) {
    const SwitchDraft::Cage& first = run.front();
    QJsonArray modes;
    for (const PortMode& mode : first.modes) {
        modes << mode.toString();
    }
    QJsonObject bank{
        {"count", countOf(run)}, {"modes", modes}, {"standing", "reported"}, {"names_standing", "reported"}};
    if (!first.connector.isEmpty()) {
        bank["connector"] = first.connector;
    }
    if (first.purpose != Purpose::Fabric) {
        bank["use"] = purposeNames(first.purpose);
    }
    const QString whole = patternOf(run, firstCage, false);
    const QString split = patternOf(run, firstCage, true);
    if (!whole.isEmpty()) {
        bank["names"] = whole;
    }
    if (!split.isEmpty()) {
        bank["split_names"] = split;
    }
    const bool canSplit =
        std::ranges::any_of(first.modes, [](const PortMode& mode) { return mode.ports > 1; });
    if (whole.isEmpty() && !canSplit) {
        QJsonArray labels;
        for (const SwitchDraft::Cage& cage : run) {
            labels << cage.names.front().front();
        }
        bank["labels"] = labels;
    } else if (whole.isEmpty() || (canSplit && split.isEmpty())) {
        bank["names_standing"] = "assumed";
        gaps.push_back(Text::tr("Port names like %1 follow no pattern that the catalog can say, so such "
                                "ports are numbered by cage.")
                           .with(first.names.back().back()));
    }
    return bank;
}

} // namespace

QJsonObject entryOf(SwitchDraft& draft) {
    QJsonArray banks;
    int firstCage = 1;
    for (const CageRun& run : runsOf(draft)) {
        banks << bankOf(run, firstCage, draft.gaps);
        firstCage += countOf(run);
    }
    QJsonObject entry{{"kind", "switch"}, {"name", draft.name}, {"cages", banks}};
    if (!draft.maker.isEmpty()) {
        entry["maker"] = draft.maker;
    }
    QJsonObject figures;
    for (const auto& [kind, value] : draft.figures) {
        figures[figureNames(kind)] = QJsonObject{{"reported", value}};
    }
    entry["figures"] = figures;

    std::vector<Text> missing;
    const std::array<std::pair<bool, Text>, 6> facts{
        {{!draft.maker.isEmpty(), Text::tr("maker")},
         {!draft.cages.front().connector.isEmpty(), Text::tr("connector")},
         {draft.figures.contains(FigureKind::Height), Text::tr("height")},
         {draft.figures.contains(FigureKind::Weight), Text::tr("weight")},
         {false, Text::tr("power")},
         {std::ranges::count(draft.cages, Purpose::OutOfBand, &SwitchDraft::Cage::purpose) > 0,
          Text::tr("management port")}}};
    for (const auto& [isGiven, fact] : facts) {
        if (!isGiven) {
            missing.push_back(fact);
        }
    }
    draft.gaps.insert(draft.gaps.begin(),
                      Text::tr("The file does not give its %1.").with(Text::list(missing, countOf(facts))));
    return entry;
}

} // namespace espalier
