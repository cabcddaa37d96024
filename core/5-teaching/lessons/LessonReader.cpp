#include "base/Numbers.h"
#include "lessons/Lesson.h"
#include "lessons/Prose.h"
#include "storage/DesignFile.h"

namespace espalier {
namespace {

template <class Line>
std::vector<Line> linesOf(const JsonFields& fields, std::string_view key) {
    std::vector<Line> lines;
    for (const JsonValue& line : fields.array(key)) {
        try {
            lines.emplace_back(proseOf(line));
        } catch (const Error& error) {
            throw JsonError(line.offset, error.message());
        }
    }
    return lines;
}

LessonStep stepOf(const JsonValue& value, bool isHomework,
                  const std::function<QString(const JsonValue&)>& placeOf) {
    const JsonFields fields(value, {"answers", "choices", "design", "goal", "hints", "parts", "solution",
                                    "start", "task", "text"});
    const auto script = [&](std::string_view key) {
        return LessonStep::Script{linesOf<Move>(fields, key),
                                  placeOf(fields.has(key) ? fields.value(key) : value)};
    };
    LessonStep step{proseOf(fields.value("text")), proseOf(fields.value("task")), script("start"),
                    linesOf<Condition>(fields, "goal"), script("solution")};
    for (const JsonValue& hint : fields.array("hints")) {
        step.hints << proseOf(hint);
    }
    for (const JsonValue& entry : fields.array("choices")) {
        const JsonFields choice(entry, {"reply", "right", "text"});
        step.choices.push_back(
            {proseOf(choice.value("text")), proseOf(choice.value("reply")), choice.flag("right")});
    }
    for (const JsonValue& entry : fields.array("answers")) {
        constexpr double most = 1e18;
        const JsonFields answer(entry, {"reply", "right", "tolerance", "value"});
        step.answers.push_back({answer.number("value", -most, most), answer.number("tolerance", 0, most, 0),
                                proseOf(answer.value("reply")), answer.flag("right")});
    }
    step.parts = fields.texts("parts");
    if (fields.has("design")) {
        step.design = fields.within(
            "design", [&] { return readDesign(fields.texts("design").join('\n').toUtf8(), "design"); });
    }
    if (std::ranges::count(std::array{step.goal.empty(), step.choices.empty(), step.answers.empty()},
                           false) != 1) {
        throw JsonError(value.offset, Text::tr("A step has one of a goal, choices and answers."));
    }
    if (!step.choices.empty() && std::ranges::none_of(step.choices, &LessonStep::Choice::right)) {
        throw fields.fault("choices", Text::tr("One choice must be right."));
    }
    if (!step.answers.empty() && std::ranges::none_of(step.answers, &LessonStep::Answer::right)) {
        throw fields.fault("answers", Text::tr("One answer must be right."));
    }
    if (!step.goal.empty() && step.solution.moves.empty() && !isHomework) {
        throw JsonError(value.offset, Text::tr("A goal needs a solution."));
    }
    return step;
}

} // namespace

Lesson readLesson(const QByteArray& json, const QString& fileName) {
    constexpr int mostSteps = 100;
    const auto placeOf = [&](const JsonValue& value) {
        return JsonError(value.offset, {}).located(fileName, json).message();
    };
    try {
        const JsonValue root = parseJson(json);
        const JsonFields fields(root, {"homework", "id", "steps", "title"});
        Lesson lesson{fields.parsed("id", checkedName),
                      fields.within("title", [&] { return checkedName(proseOf(fields.value("title"))); })};
        lesson.isHomework = fields.flag("homework");
        if (fields.array("steps").empty() || countOf(fields.array("steps")) > mostSteps) {
            throw JsonError(root.offset, Text::tr("A lesson has from 1 to %1 steps.").with(mostSteps));
        }
        for (const JsonValue& step : fields.array("steps")) {
            lesson.steps.push_back(stepOf(step, lesson.isHomework, placeOf));
        }
        return lesson;
    } catch (const JsonError& error) {
        throw error.located(fileName, json);
    }
}

} // namespace espalier
