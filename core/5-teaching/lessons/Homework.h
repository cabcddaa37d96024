#pragma once

#include "base/Cancellation.h"
#include "lessons/Lesson.h"

namespace espalier {

/// What a lecturer sets.
struct HomeworkTask {
    QString title;
    QString task;
    Exercise start;
    QStringList goal;  ///< Lines such as "switches <= 24".
    QStringList parts; ///< Empty for any.
};

/// The students' copy: a lesson file without a solution. Throws if the goal is faulty, or holds at the start.
QByteArray homeworkBytes(const HomeworkTask& task);

struct Grade {
    QString student;
    QString file;
    std::vector<Text> unmet;
    QString problem; ///< Why it could not be graded.

    [[nodiscard]] bool passed() const { return unmet.empty() && problem.isEmpty(); }
};

/// The index of the first step that has a goal. Throws if none has.
int firstGoalStepOf(const Lesson& lesson);
/// The design under the traffic of `start`. A student's design has other ids, so what has failed is found by
/// its name. Throws if it is gone.
Exercise underTheTrafficOf(const Exercise& start, const Design& design);
/// Holds each design to a step's goal, under the traffic of its start. A folder stands for the files in and
/// below it. A file that is no design is a row with its cause. Throws if the step has no goal.
std::vector<Grade> gradeDesigns(const Lesson& lesson, int step, const QStringList& paths,
                                const Catalog& catalog, const Cancellation& cancellation = {});
/// The unmet goals, or why the file could not be graded.
QString remarkOn(const Grade& grade);
QByteArray gradesAsCsv(const std::vector<Grade>& grades);

} // namespace espalier
