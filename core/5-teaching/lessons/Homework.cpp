#include "lessons/Homework.h"

#include "base/Numbers.h"
#include "base/Parallel.h"
#include "formats/Csv.h"
#include "storage/DesignFile.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <atomic>

namespace espalier {
namespace {

/// The moves that set up the traffic as the lecturer has it.
QStringList trafficMovesOf(const Exercise& exercise) {
    const TrafficRequest& traffic = exercise.traffic;
    QStringList words{"pattern", traffic.pattern};
    const auto settings = traffic.settings.only(settingsOf(traffic)).values();
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        words << setting.key() + '=' + setting.value();
    }
    QStringList moves{"routing " + traffic.routing, words.join(' ')};
    for (const DeviceId id : traffic.failures.devices) {
        if (const Device* device = exercise.design.devices.find(id)) {
            moves << "fail " + device->name;
        }
    }
    for (const LinkId id : traffic.failures.links) {
        if (const Link* link = exercise.design.links.find(id)) {
            moves << "fail " + exercise.design.labelOf(*link);
        }
    }
    return moves;
}

/// A row for each file. In a folder, a student goes by the path within it.
std::vector<Grade> rowsFor(const QStringList& paths) {
    const auto withoutEnding = [](QString name) { return name.remove(QRegularExpression(R"(\.espalier$)")); };
    std::vector<Grade> rows;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            rows.push_back({.student = withoutEnding(QFileInfo(path).fileName()), .file = path});
            continue;
        }
        QStringList files;
        for (QDirIterator folder(path, QDir::Files, QDirIterator::Subdirectories); folder.hasNext();) {
            files << folder.next();
        }
        files.sort();
        for (const QString& file : std::as_const(files)) {
            rows.push_back(
                {.student = withoutEnding(QDir(QFileInfo(path).absoluteFilePath())
                                              .relativeFilePath(QFileInfo(file).absoluteFilePath())),
                 .file = file});
        }
    }
    return rows;
}

} // namespace

QByteArray homeworkBytes(const HomeworkTask& task) {
    if (task.goal.isEmpty()) {
        throw Error(Text::tr("Give the homework a goal."));
    }
    for (const QString& line : task.goal) {
        std::ignore = Condition(line); // Throws now, so that the error cites no line of the generated file.
    }
    const QJsonObject step{
        {"text",
         Text::tr("When the goal is met, save the design under your name, and hand in the file.").str()},
        {"task", task.task},
        {"design", QJsonArray::fromStringList(QString::fromUtf8(designBytes(task.start.design)).split('\n'))},
        {"start", QJsonArray::fromStringList(trafficMovesOf(task.start))},
        {"goal", QJsonArray::fromStringList(task.goal)},
        {"parts", QJsonArray::fromStringList(task.parts)}};
    const QString title = checkedName(task.title);
    QByteArray bytes =
        QJsonDocument(
            QJsonObject{{"id", title}, {"title", title}, {"homework", true}, {"steps", QJsonArray{step}}})
            .toJson();
    const Lesson lesson = readLesson(bytes, title);
    if (unmetGoalsOf(lesson.steps.front(), startOf(lesson, 0, Catalog::builtIn())).empty()) {
        throw Error(Text::tr("The open design meets the goal already. It is what the students start from."));
    }
    return bytes;
}

int firstGoalStepOf(const Lesson& lesson) {
    const auto step = std::ranges::find(lesson.steps, false, &LessonStep::isQuestion);
    if (step == lesson.steps.end()) {
        throw Error(Text::tr("%1 has only questions, and no goal to hold a design to.").with(lesson.title));
    }
    return static_cast<int>(step - lesson.steps.begin());
}

Exercise underTheTrafficOf(const Exercise& start, const Design& design) {
    Exercise exercise{design, start.traffic};
    exercise.traffic.failures = {};
    for (const DeviceId id : start.traffic.failures.devices) {
        exercise.traffic.failures.devices.insert(design.deviceNamed(start.design.devices[id].name));
    }
    for (const LinkId id : start.traffic.failures.links) {
        exercise.traffic.failures.links.insert(
            design.linkLabelled(start.design.labelOf(start.design.links[id])));
    }
    return exercise;
}

std::vector<Grade> gradeDesigns(const Lesson& lesson, int step, const QStringList& paths,
                                const Catalog& catalog, const Cancellation& cancellation) {
    if (step < 0 || step >= countOf(lesson.steps) || lesson.steps[step].isQuestion()) {
        throw Error(Text::tr("%1 has no step %2 with a goal.").with(lesson.title, step + 1));
    }
    const Exercise start = startOf(lesson, step, catalog);
    std::vector<Grade> grades = rowsFor(paths);
    if (grades.empty()) {
        throw Error(Text::tr("The folder %1 has no files.").with(paths.value(0)));
    }
    std::atomic<int> next = 0;
    inParallel(workerCount(), [&](int) {
        for (int at = next++; at < countOf(grades); at = next++) {
            cancellation.throwIfRequested();
            try {
                grades[at].unmet =
                    unmetGoalsOf(lesson.steps[step], underTheTrafficOf(start, openDesign(grades[at].file)));
            } catch (const Error& error) {
                grades[at].problem = error.message();
            }
        }
    });
    return grades;
}

QString remarkOn(const Grade& grade) {
    return grade.problem.isEmpty() ? Text::join(grade.unmet, "; ").str() : grade.problem;
}

QByteArray gradesAsCsv(const std::vector<Grade>& grades) {
    QString text = csvRow({"student", "file", "passed", "unmet", "problem"});
    for (const Grade& grade : grades) {
        text += csvRow({grade.student, grade.file, grade.passed() ? "true" : "false",
                        Text::join(grade.unmet, "; ").str(), grade.problem});
    }
    // Without the mark, Excel misreads names beyond ASCII.
    return "\xEF\xBB\xBF" + text.toUtf8();
}

} // namespace espalier
