#include "lessons/Lesson.h"

#include "base/Files.h"
#include "base/Numbers.h"

#include <QDir>
#include <QFileInfo>

namespace espalier {
namespace {

Exercise played(Exercise exercise, const LessonStep::Script& script, const Catalog& catalog) {
    try {
        for (const Move& move : script.moves) {
            move.apply(exercise, catalog);
        }
    } catch (const Error& error) {
        throw Error(script.where + error.message());
    }
    return exercise;
}

} // namespace

std::vector<Lesson> builtInLessons() {
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList({"[0-9]*.json"}, QDir::Files, QDir::Name)) {
        lessons.push_back(readLesson(readFile(file.filePath()), file.fileName()));
    }
    return lessons;
}

Exercise startOf(const Lesson& lesson, int step, const Catalog& catalog) {
    const LessonStep::Script& start = lesson.steps.at(step).start;
    const bool afresh = step == 0 || (!start.moves.empty() && start.moves.front().startsAfresh());
    Exercise exercise = played(afresh ? Exercise() : solved(lesson, step - 1, catalog), start, catalog);
    exercise.design.title = lesson.title;
    return exercise;
}

Exercise solved(const Lesson& lesson, int step, const Catalog& catalog) {
    return played(startOf(lesson, step, catalog), lesson.steps.at(step).solution, catalog);
}

QStringList rehearse(const Lesson& lesson, const Catalog& catalog) {
    QStringList faults;
    for (int at = 0; at < countOf(lesson.steps); ++at) {
        const LessonStep& step = lesson.steps[at];
        const Exercise start = startOf(lesson, at, catalog);
        if (!step.goal.empty() && meets(start, step.goal)) {
            faults << step.start.where +
                          Text::tr("The goal of step %1 holds before anything is done.").with(at + 1).str();
        }
        if (!step.goal.empty() && !meets(played(start, step.solution, catalog), step.goal)) {
            faults << step.solution.where +
                          Text::tr("The solution of step %1 does not meet its goal.").with(at + 1).str();
        }
    }
    return faults;
}

} // namespace espalier
