#pragma once

#include "lessons/Exercise.h"

namespace espalier {

struct LessonStep {
    struct Choice {
        QString text;
        QString reply;
        bool right = false;
    };

    /// A number that a student may type: the right one, or that of a known mistake.
    struct Answer {
        double value = 0;
        double tolerance = 0;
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
    Script solution; ///< Of a question, what is shown once it is answered.
    std::vector<Choice> choices;
    std::vector<Answer> answers;
    QStringList hints;
    std::optional<Design> design; ///< The start, where moves cannot make it.
    QStringList parts;            ///< The ids of the models that may be used; empty for any.

    [[nodiscard]] bool isQuestion() const { return goal.empty(); }
};

/// docs/reference/lessons.md gives the file's format. The texts are in the current language.
struct Lesson {
    QString id;
    QString title;
    std::vector<LessonStep> steps;
    bool isHomework = false; ///< Homework goals need no solution.
};

/// Throws with the file and the line.
Lesson readLesson(const QByteArray& json, const QString& fileName);
std::vector<Lesson> builtInLessons();
/// The built-in lesson with this id, or else the lesson file at this path.
Lesson lessonNamed(const QString& idOrPath);

/// These throw, with the file and the line, for a move that cannot be done.
Exercise startOf(const Lesson& lesson, int step, const Catalog& catalog);
Exercise solved(const Lesson& lesson, int step, const Catalog& catalog);

/// One line of a step's goal, as it stands.
struct GoalLine {
    bool holds = false;
    Text report;
};

/// A line for each condition, and one for the parts if the step limits them.
std::vector<GoalLine> goalLinesOf(const LessonStep& step, const Assessment& assessment);
/// The lines that do not hold.
std::vector<Text> unmetGoalsOf(const LessonStep& step, const Exercise& exercise);
/// The text, task, hints and replies with the figures of the step's start; a question's replies with those of
/// what it then shows.
LessonStep withFigures(const Lesson& lesson, int step, const Catalog& catalog);
/// The answer that a typed number is, the right one first; null if it is none of them.
const LessonStep::Answer* answerFor(const LessonStep& step, double typed);
/// Names each goal that holds at its start, or does not after its solution.
QStringList rehearse(const Lesson& lesson, const Catalog& catalog);

} // namespace espalier
