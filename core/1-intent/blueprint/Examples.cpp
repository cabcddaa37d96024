#include "blueprint/Examples.h"

#include "base/Files.h"
#include "base/JsonFields.h"

#include <deque>

namespace espalier {

namespace {

/// A Text points at its pattern, so the pattern must live until the program ends.
Text translatable(const QString& words) {
    static std::deque<QByteArray> patterns;
    return Text::tr(patterns.emplace_back(words.toUtf8()).constData());
}

} // namespace

const std::vector<Example>& examples() {
    static const std::vector<Example> list = [] {
        const JsonValue root = parseJson(readFile(":/blueprints/examples.json"));
        std::vector<Example> read;
        for (const JsonValue& entry : JsonFields(root, {"examples"}).array("examples")) {
            const JsonFields fields(entry, {"blueprint", "settings", "summary", "title"});
            read.push_back({translatable(fields.text("title")), translatable(fields.text("summary")),
                            fields.text("blueprint"), Settings::parse(fields.texts("settings"))});
        }
        return read;
    }();
    return list;
}

} // namespace espalier
