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
    int needs = 0;
    void (*apply)(Exercise&, const QStringList& words, const Catalog&) = nullptr;
};

const std::vector<Verb>& verbs() {
    using Words = const QStringList&;
    static const std::vector<Verb> list{
        {"new", 1,
         [](Exercise& it, Words words, const Catalog& catalog) {
             it = {generate(words[0], Settings::parse(words.mid(1)), catalog)};
         }},
        {"add", 1,
         [](Exercise& it, Words words, const Catalog& catalog) {
             it.design = applyDrop(it.design,
                                   {.part = words[0], .count = std::max(1, words.value(1).toInt())}, catalog)
                             .design;
         }},
        {"remove", 1,
         [](Exercise& it, Words words, const Catalog&) {
             for (const QString& name : words) {
                 it.design = removeDevices(it.design, {it.design.deviceNamed(name)});
             }
         }},
        {"swap", 2,
         [](Exercise& it, Words words, const Catalog&) {
             it.design =
                 swapUpperEnds(it.design, it.design.linkLabelled(words[0]), it.design.linkLabelled(words[1]));
         }},
        {"complete", 0, [](Exercise& it, Words, const Catalog&) { it.design = completeFabric(it.design); }},
        {"grow", 1,
         [](Exercise& it, Words words, const Catalog&) { it.design = grow(it.design, words[0].toInt()); }},
        {"fix", 0,
         [](Exercise& it, Words words, const Catalog&) { it.design = fixAll(it.design, words.value(0)); }},
        {"pattern", 1,
         [](Exercise& it, Words words, const Catalog&) {
             it.traffic.pattern = words[0];
             it.traffic.settings = Settings::parse(words.mid(1));
             std::ignore = it.traffic.settings.checked(settingsOf(it.traffic));
         }},
        {"routing", 1,
         [](Exercise& it, Words words, const Catalog&) {
             it.traffic.routing = words[0];
             it.traffic.settings = it.traffic.settings.only(settingsOf(it.traffic));
         }},
        {"fail", 1,
         [](Exercise& it, Words words, const Catalog&) {
             for (const QString& name : words) {
                 it.traffic.failures.add(it.design, name);
             }
         }},
        {"restore", 0, [](Exercise& it, Words, const Catalog&) { it.traffic.failures = {}; }},
        {"color", 1, [](Exercise& it, Words words, const Catalog&) {
             it.colors = colorByNames(colorByNames.parse(words[0]));
         }}};
    return list;
}

} // namespace

Move::Move(const QString& line) : m_words(line.simplified().split(' ')) {
    const Verb& verb = findById(verbs(), m_words.front(), Text::tr("move"));
    if (m_words.size() <= verb.needs) {
        throw Error(Text::tr("\"%1\" needs %2 or more words after it.").with(verb.id, verb.needs));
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
