#include "blueprint/Generator.h"
#include "edit/DeviceEdits.h"
#include "edit/Drop.h"
#include "edit/FabricEdits.h"
#include "edit/LinkEdits.h"
#include "guard/Fixes.h"
#include "lessons/Exercise.h"
#include "render/Picture.h"

namespace espalier {
namespace {

struct Verb {
    QString id;
    int minArguments = 0;
    void (*apply)(Exercise&, const QStringList& words, const Catalog&) = nullptr;
};

const std::vector<Verb>& verbs() {
    using Words = const QStringList&;
    static const std::vector<Verb> list{
        {"new", 1,
         [](Exercise& state, Words words, const Catalog& catalog) {
             state = {generate(words[0], Settings::parse(words.mid(1)), catalog)};
         }},
        {"add", 1,
         [](Exercise& state, Words words, const Catalog& catalog) {
             state.design =
                 applyDrop(state.design, {.part = words[0], .count = std::max(1, words.value(1).toInt())},
                           catalog)
                     .design;
         }},
        {"remove", 1,
         [](Exercise& state, Words words, const Catalog&) {
             for (const QString& name : words) {
                 state.design = removeDevices(state.design, {state.design.deviceNamed(name)});
             }
         }},
        {"swap", 2,
         [](Exercise& state, Words words, const Catalog&) {
             state.design = swapUpperEnds(state.design, state.design.linkLabelled(words[0]),
                                          state.design.linkLabelled(words[1]));
         }},
        {"complete", 0,
         [](Exercise& state, Words, const Catalog&) { state.design = completeFabric(state.design); }},
        {"grow", 1,
         [](Exercise& state, Words words, const Catalog&) {
             state.design = grow(state.design, words[0].toInt());
         }},
        {"fix", 0,
         [](Exercise& state, Words words, const Catalog&) {
             state.design = fixAll(state.design, words.value(0));
         }},
        {"pattern", 1,
         [](Exercise& state, Words words, const Catalog&) {
             state.traffic.pattern = words[0];
             state.traffic.settings = Settings::parse(words.mid(1));
             std::ignore = state.traffic.settings.checked(settingsOf(state.traffic));
         }},
        {"routing", 1,
         [](Exercise& state, Words words, const Catalog&) {
             state.traffic.routing = words[0];
             state.traffic.settings = state.traffic.settings.only(settingsOf(state.traffic));
         }},
        {"fail", 1,
         [](Exercise& state, Words words, const Catalog&) {
             for (const QString& name : words) {
                 state.traffic.failures.add(state.design, name);
             }
         }},
        {"restore", 0, [](Exercise& state, Words, const Catalog&) { state.traffic.failures = {}; }},
        {"color", 1, [](Exercise& state, Words words, const Catalog&) {
             state.colors = colorByNames(colorByNames.parse(words[0]));
         }}};
    return list;
}

} // namespace

Move::Move(const QString& line) : m_words(line.simplified().split(' ')) {
    const Verb& verb = findById(verbs(), m_words.front(), Text::tr("move"));
    if (m_words.size() <= verb.minArguments) {
        throw Error(Text::tr("\"%1\" needs %2 or more words after it.").with(verb.id, verb.minArguments));
    }
}

void Move::apply(Exercise& exercise, const Catalog& catalog) const {
    const Verb& verb = findById(verbs(), m_words.front(), {});
    if (verb.id == u"new") {
        verb.apply(exercise, m_words.mid(1), catalog);
        return;
    }
    const Exercise before = exercise;
    exercise.design = applyEdit(before.design, [&](const Design& design) {
        exercise = before;
        exercise.design = design;
        verb.apply(exercise, m_words.mid(1), catalog);
        return exercise.design;
    });
}

} // namespace espalier
