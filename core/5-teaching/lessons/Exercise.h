#pragma once

#include "catalog/Catalog.h"
#include "model/Summary.h"
#include "rules/Finding.h"
#include "traffic/Traffic.h"

#include <functional>

namespace espalier {

/// What a learner works on: a design, and the traffic on it.
struct Exercise {
    Design design = Design::blank();
    TrafficRequest traffic;
    QString colors = "load";
};

/// Something that a learner could do, in a line such as "add spine:generic-16 3".
class Move {
public:
    /// Throws for an unknown verb, or too few words after it.
    explicit Move(const QString& line);

    [[nodiscard]] bool startsAfresh() const { return m_words.front() == u"new"; }

    [[nodiscard]] bool addsParts() const { return m_words.front() == u"add"; }

    [[nodiscard]] bool fixesFindings() const { return m_words.front() == u"fix"; }

    [[nodiscard]] bool setsTraffic() const {
        return QStringList{"pattern", "routing", "fail", "restore"}.contains(m_words.front());
    }

    /// Throws if it cannot be done.
    void apply(Exercise& exercise, const Catalog& catalog) const;

private:
    QStringList m_words;
};

/// The summary, findings and loads of an exercise.
struct Assessment {
    const Design& design;
    const Summary& summary;
    const Findings& findings;
    const Loads& loads;
    const TrafficRequest& traffic;
};

/// A part of a goal, such as "switches <= 24".
class Condition {
public:
    /// Throws for an unknown measure or sign.
    explicit Condition(const QString& line);

    [[nodiscard]] bool countsFindings() const { return m_measure == u"findings"; }

    [[nodiscard]] bool isOfThroughput() const { return m_measure == u"throughput"; }

    [[nodiscard]] bool holds(const Assessment& assessment) const;
    /// "Switches: 26 (goal ≤ 24)".
    [[nodiscard]] Text report(const Assessment& assessment) const;

private:
    [[nodiscard]] QString valueIn(const Assessment& assessment) const;

    QString m_measure;
    QString m_detail; ///< The rule of "findings.port-budget", or the key of "setting.tp".
    QString m_sign;
    QString m_target;
};

/// The value of `measure`, which must be one of countedMeasures().
double measured(const QString& measure, const Assessment& assessment);
/// The measures that are numbers, by id and label.
std::vector<std::pair<QString, Text>> countedMeasures();

/// Checks and loads the exercise, and gives the result to `use`.
void assess(const Exercise& exercise, const std::function<void(const Assessment&)>& use);

/// Puts the engine's figures into a text: "{{load}}" becomes the busiest link's percentage.
QString withFigures(QString text, const Assessment& assessment);

} // namespace espalier
