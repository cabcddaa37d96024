#pragma once

#include "lessons/Exercise.h"

namespace espalier {

struct LessonStep {
    struct Choice {
        QString text;
        QString reply;
        bool right = false;
    };

    /// Moves, with the place in the file that their errors name.
    struct Script {
        std::vector<Move> moves;
        QString where;
    };

    QString text;
    QString task; ///< The goal in words, or the question.
    Script start; ///< Applied to what the step before left, once solved.
    std::vector<Condition> goal;
    Script solution;
    std::vector<Choice> choices;
    QStringList hints;
};

/// docs/lessons.md gives the file's format. The words are those of the current language.
struct Lesson {
    QString id;
    QString title;
    std::vector<LessonStep> steps;
};

/// Throws with the file and the line.
Lesson readLesson(const QByteArray& json, const QString& fileName);
std::vector<Lesson> builtInLessons();

/// These throw, with the file and the line, for a move that cannot be done.
Exercise startOf(const Lesson& lesson, int step, const Catalog& catalog);
Exercise solved(const Lesson& lesson, int step, const Catalog& catalog);
/// Names each goal that holds at its start, or does not after its solution.
QStringList rehearse(const Lesson& lesson, const Catalog& catalog);

} // namespace espalier
