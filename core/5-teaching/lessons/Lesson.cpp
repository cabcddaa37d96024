#include "lessons/Lesson.h"

#include "base/Files.h"
#include "base/Numbers.h"

#include <QDir>
#include <QFileInfo>

#include <set>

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
    Exercise exercise;
    if (const std::optional<Design>& design = lesson.steps.at(step).design) {
        exercise.design = *design;
    } else if (step > 0 && (start.moves.empty() || !start.moves.front().startsAfresh())) {
        exercise = solved(lesson, step - 1, catalog);
    }
    exercise = played(exercise, start, catalog);
    exercise.design.title = lesson.title;
    return exercise;
}

Exercise solved(const Lesson& lesson, int step, const Catalog& catalog) {
    return played(startOf(lesson, step, catalog), lesson.steps.at(step).solution, catalog);
}

std::vector<GoalLine> goalLinesOf(const LessonStep& step, const Assessment& assessment) {
    std::vector<GoalLine> lines;
    for (const Condition& condition : step.goal) {
        lines.push_back({condition.holds(assessment), condition.report(assessment)});
    }
    if (step.parts.isEmpty()) {
        return lines;
    }
    const std::map<QString, HardwarePtr> given =
        step.design ? step.design->hardware() : std::map<QString, HardwarePtr>();
    std::set<const Hardware*> seen;
    QStringList others;
    for (const Device& device : assessment.design.devices) {
        const Hardware& model = device.hardware();
        if (model.isRackFitting() || !seen.insert(&model).second) {
            continue;
        }
        // A design file holds its own models, so one could keep the id and have more ports.
        const HardwarePtr genuine =
            given.contains(model.id) ? given.at(model.id) : Catalog::builtIn().find(model.id);
        if (!step.parts.contains(model.id)) {
            others << model.id;
        } else if (genuine && genuine->json != model.json) {
            others << Text::tr("a changed %1").with(model.id).str();
        }
    }
    QStringList titles;
    for (const QString& id : step.parts) {
        const HardwarePtr model = given.contains(id) ? given.at(id) : Catalog::builtIn().find(id);
        titles << (model ? model->title() : id);
    }
    const Text allowed = Text::tr("Parts: only %1").with(Text::list(titles, countOf(titles)));
    lines.push_back(
        {others.isEmpty(),
         others.isEmpty() ? allowed : Text::tr("%1. Not allowed: %2").with(allowed, Text::list(others))});
    return lines;
}

std::vector<Text> unmetGoalsOf(const LessonStep& step, const Exercise& exercise) {
    std::vector<Text> unmet;
    assess(exercise, [&](const Assessment& assessment) {
        for (const GoalLine& line : goalLinesOf(step, assessment)) {
            if (!line.holds) {
                unmet.push_back(line.report);
            }
        }
    });
    return unmet;
}

LessonStep withFigures(const Lesson& lesson, int step, const Catalog& catalog) {
    LessonStep filled = lesson.steps.at(step);
    std::vector<QString*> before{&filled.text, &filled.task};
    std::vector<QString*> after;
    for (QString& hint : filled.hints) {
        before.push_back(&hint);
    }
    for (LessonStep::Choice& choice : filled.choices) {
        after.push_back(&choice.reply);
    }
    for (LessonStep::Answer& answer : filled.answers) {
        after.push_back(&answer.reply);
    }
    for (const auto& [texts, exerciseOf] : {std::pair(before, &startOf), std::pair(after, &solved)}) {
        if (std::ranges::any_of(texts, [](const QString* text) { return text->contains(u"{{"); })) {
            assess(exerciseOf(lesson, step, catalog), [&toFill = texts](const Assessment& assessment) {
                for (QString* text : toFill) {
                    *text = withFigures(*text, assessment);
                }
            });
        }
    }
    return filled;
}

const LessonStep::Answer* answerFor(const LessonStep& step, double typed) {
    const LessonStep::Answer* found = nullptr;
    for (const LessonStep::Answer& answer : step.answers) {
        if (std::abs(typed - answer.value) <= answer.tolerance + 1e-9 && (found == nullptr || answer.right)) {
            found = &answer;
        }
    }
    return found;
}

Lesson lessonNamed(const QString& idOrPath) {
    const std::vector<Lesson> lessons = builtInLessons();
    return idsOf(lessons).contains(idOrPath) ? findById(lessons, idOrPath, {})
                                             : readLesson(readFile(idOrPath), idOrPath);
}

QStringList rehearse(const Lesson& lesson, const Catalog& catalog) {
    QStringList faults;
    for (int at = 0; at < countOf(lesson.steps); ++at) {
        const LessonStep& step = lesson.steps[at];
        const Exercise start = startOf(lesson, at, catalog);
        if (!step.isQuestion() && unmetGoalsOf(step, start).empty()) {
            faults << step.start.where +
                          Text::tr("The goal of step %1 holds before anything is done.").with(at + 1).str();
        }
        const Exercise solution = played(start, step.solution, catalog);
        if (!step.isQuestion() && !step.solution.moves.empty() && !unmetGoalsOf(step, solution).empty()) {
            faults << step.solution.where +
                          Text::tr("The solution of step %1 does not meet its goal.").with(at + 1).str();
        }
    }
    return faults;
}

} // namespace espalier
