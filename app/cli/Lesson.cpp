#include "Command.h"
#include "base/Numbers.h"
#include "lessons/Homework.h"
#include "storage/Outputs.h"

#include <QIODevice>
#include <QJsonArray>

namespace espalier::cli {
namespace {

Status runLesson(Invocation& invocation) {
    const Lesson lesson = lessonNamed(invocation.arguments().front());
    const QStringList faults = rehearse(lesson, invocation.catalog());
    for (const QString& fault : faults) {
        print(fault);
    }
    if (faults.isEmpty()) {
        print((lesson.isHomework
                   ? Text::tr("%1: no goal holds at its start. It is homework, and has no solution to check.")
                   : Text::tr("%1: no goal holds at its start, and each holds after its solution."))
                  .with(lesson.title));
    }
    return faults.isEmpty() ? Status::Done : Status::Found;
}

Status runGrade(Invocation& invocation) {
    const Lesson lesson = lessonNamed(invocation.arguments().front());
    const int step = invocation.has("step") ? invocation.integer("step", countOf(lesson.steps)) - 1
                                            : firstGoalStepOf(lesson);
    const std::vector<Grade> grades =
        gradeDesigns(lesson, step, invocation.arguments().mid(1), invocation.catalog());
    if (invocation.has("o")) {
        invocation.stage(
            stageExport(invocation.value("o"), [&](QIODevice& out) { out.write(gradesAsCsv(grades)); }));
    }
    const qint64 passed = std::ranges::count_if(grades, &Grade::passed);
    if (invocation.has("json")) {
        QJsonArray results;
        for (const Grade& grade : grades) {
            results << QJsonObject{{"file", grade.file},
                                   {"passed", grade.passed()},
                                   {"unmet", QJsonArray::fromStringList(stringsOf(grade.unmet))},
                                   {"problem", grade.problem}};
        }
        print(QJsonObject{{"step", step + 1}, {"results", results}});
    } else {
        for (const Grade& grade : grades) {
            print(Text::tr("%1: %2").with(grade.file,
                                          grade.passed() ? Text::tr("passed") : Text(remarkOn(grade))));
        }
        print(Text::tr("%1 of %2 passed.").with(passed, grades.size()));
    }
    return passed == countOf(grades) ? Status::Done : Status::Found;
}

Status runHomework(Invocation& invocation) {
    const Design design = invocation.open();
    const QByteArray bytes =
        homeworkBytes({.title = invocation.has("title") ? invocation.value("title") : design.title,
                       .task = invocation.value("task"),
                       .start = {design, invocation.traffic(design)},
                       .goal = invocation.values("goal"),
                       .parts = invocation.values("part")});
    invocation.stage(stageExport(invocation.value("o"), [&](QIODevice& out) { out.write(bytes); }));
    return Status::Done;
}

} // namespace

Command gradeCommand() {
    return {
        "grade",
        {"LESSON", "DESIGN..."},
        Text::tr("Hold each design, or all in a folder, to a step's goal; exit with 1 if one does not pass."),
        {{"step", Text::tr("By default, the first that has a goal.").str(), "N"},
         {{"o", "output"}, Text::tr("Also write the table as CSV.").str(), "OUT"},
         options::json(),
         options::catalog()},
        {},
        runGrade};
}

Command homeworkCommand() {
    QList<QCommandLineOption> homeworkOptions{
        {"title", Text::tr("By default, the design's title.").str(), "TEXT"},
        {"task", Text::tr("What the students are to do.").str(), "TEXT"},
        {"goal", Text::tr("Like \"switches <= 24\"; give it once for each.").str(), "CONDITION"},
        {"part", Text::tr("A model that may be used; by default any.").str(), "ID"},
        options::output()};
    return {"homework",
            {"FILE"},
            Text::tr("Make a task for students that starts from this design."),
            homeworkOptions + options::traffic(),
            {"o", "task", "goal"},
            runHomework};
}

Command lessonCommand() {
    return {"lesson",
            {"FILE"},
            Text::tr("Play a lesson through, as a check for its author; exit with 1 if a step is faulty."),
            {options::catalog()},
            {},
            runLesson};
}

} // namespace espalier::cli
