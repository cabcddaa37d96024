#include "lessons/Lesson.h"

#include "Command.h"
#include "base/Files.h"

namespace espalier::cli {
namespace {

Status runLesson(Invocation& invocation) {
    const QString name = invocation.arguments().front();
    const Lesson lesson = idsOf(builtInLessons()).contains(name) ? findById(builtInLessons(), name, {})
                                                                 : readLesson(readFile(name), name);
    const QStringList faults = rehearse(lesson, invocation.catalog());
    for (const QString& fault : faults) {
        print(fault);
    }
    if (faults.isEmpty()) {
        print(Text::tr("%1: no goal holds at its start, and each holds after its solution.")
                  .with(lesson.title));
    }
    return faults.isEmpty() ? Status::Done : Status::Found;
}

} // namespace

Command lessonCommand() {
    return {"lesson",
            {"FILE"},
            Text::tr("Play a lesson through, as a check for its author; exit with 1 if a step is faulty."),
            {options::catalog()},
            {},
            runLesson};
}

} // namespace espalier::cli
