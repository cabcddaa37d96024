#include "base/Language.h"
#include "base/Numbers.h"
#include "blueprint/Blueprint.h"
#include "formats/Formats.h"
#include "lessons/Glossary.h"
#include "lessons/Lesson.h"
#include "support/Support.h"
#include "traffic/patterns/Patterns.h"

#include <QRegularExpression>

#include <tuple>

using namespace espalier;
using namespace espalier::test;

namespace {

/// For each goal: a sound solution other than the lesson's own, and a cheap trick.
constexpr std::array<std::tuple<const char*, const char*, const char*>, 14> otherWays{{
    {"plain-tree 2", "complete", "pattern ring"},
    {"half-and-half 2", "complete", "new fat-tree ports=64 hosts=32"},
    {"oversubscription 2", "pattern shift by=2", "new fat-tree ports=16 hosts=96"},
    {"three-tiers 4", "new fat-tree ports=16 tiers=3 hosts=512; routing adaptive", "new fat-tree ports=32"},
    {"rails 2", "swap C-00035 C-00038", "remove su1-node05"},
    {"planes 2", "new dgx-b300 su=16", "new rail-fabric node=dgx-h100 switch=generic-128 nodes=1024"},
    {"routing 3", "routing spray", "pattern shift by=8"},
    {"failures 1", "fail spine01", "fail su1-leaf0"},
    {"failures 2", "fail su3-leaf5", "fail su1-node01 su1-node02 su1-node03 su1-node04"},
    {"failures 3", "fail su2-leaf3:1/20/2", "fail su1-leaf0:1/17/1 su1-leaf0:1/18/1"},
    {"failures 5", "restore; fail su2-leaf3:1/20/2; routing adaptive", "restore"},
    {"radix 2", "new dgx-b300-xdr su=16", "new gb300-nvl72 su=16 oversubscription=3"},
    {"growing 2", "new dgx-b200 su=2 planned_su=8", "new dgx-b200 su=4"},
    {"reading-a-dump 2", "swap C-00034 C-00035", "remove su1-node05"},
}};

class LessonsTest : public QObject {
    Q_OBJECT
private slots:

    void everyLessonPlays() {
        const std::vector<Lesson> lessons = builtInLessons();
        QCOMPARE(countOf(lessons), 13);
        for (const Lesson& lesson : lessons) {
            QCOMPARE(rehearse(lesson, Catalog::builtIn()).join('\n'), "");
            // Each has something to do, or something that is seen once it is answered.
            QVERIFY(std::ranges::any_of(lesson.steps,
                                        [](const LessonStep& step) { return !step.solution.moves.empty(); }));
            for (int at = 0; at < countOf(lesson.steps); ++at) {
                const LessonStep step = withFigures(lesson, at, Catalog::builtIn());
                QVERIFY(!(step.text + step.task).contains("{{"));
            }
        }
    }

    void typedAnswersAreWhatTheEngineThenShows_data() {
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("measure");
        QTest::newRow("half-and-half") << 0 << "spines";
        QTest::newRow("half-and-half spare") << 2 << "hosts";
        QTest::newRow("three-tiers") << 0 << "hosts";
        QTest::newRow("three-tiers k-ary") << 1 << "radix";
        QTest::newRow("routing") << 1 << "load";
        QTest::newRow("two-to-one") << 0 << "switches";
    }

    void typedAnswersAreWhatTheEngineThenShows() {
        QFETCH(const int, step);
        QFETCH(const QString, measure);
        const Lesson lesson = lessonNamed(QString(QTest::currentDataTag()).section(' ', 0, 0));
        QString figure;
        assess(solved(lesson, step, Catalog::builtIn()), [&](const Assessment& assessment) {
            figure = withFigures("{{" + measure + "}}", assessment);
        });
        const LessonStep::Answer* answer = answerFor(lesson.steps[step], parseNumber(figure).value_or(-1));
        QVERIFY2(answer != nullptr && answer->right, qPrintable(figure));
    }

    void theStoriesAreTrue() {
        const Catalog& catalog = Catalog::builtIn();
        const Lesson growing = lessonNamed("growing");
        QCOMPARE(compareLinks(startOf(growing, 0, catalog).design, solved(growing, 0, catalog).design)
                     .moved.size(),
                 256);
        const Design planned = solved(growing, 1, catalog).design;
        QCOMPARE(compareLinks(planned, grow(planned, 4)).moved.size(), 0);
        const Findings crossed = findingsOf(solved(lessonNamed("reading-a-dump"), 0, catalog).design);
        QCOMPARE(crossed.open.front().title.str(), "Rails 1 and 2 are crossed on su1-node05");
        VERIFY_CONTAINS(withFigures(lessonNamed("plain-tree"), 0, catalog).choices[1].reply, "619 %");
    }

    void everyGoalTakesAnotherSolutionAndNoTrick_data() {
        QTest::addColumn<QString>("sound");
        QTest::addColumn<QString>("trick");
        for (const auto& [step, sound, trick] : otherWays) {
            QTest::newRow(step) << sound << trick;
        }
    }

    void everyGoalTakesAnotherSolutionAndNoTrick() {
        QFETCH(const QString, sound);
        QFETCH(const QString, trick);
        const QString tag = QTest::currentDataTag();
        const Lesson lesson = lessonNamed(tag.section(' ', 0, 0));
        const int step = tag.section(' ', 1).toInt() - 1;
        const auto unmetAfter = [&](const QString& moves) {
            Exercise exercise = startOf(lesson, step, Catalog::builtIn());
            for (const QString& move : moves.split(';')) {
                Move(move).apply(exercise, Catalog::builtIn());
            }
            return Text::join(unmetGoalsOf(lesson.steps[step], exercise)).str();
        };
        QCOMPARE(unmetAfter(sound), "");
        QVERIFY(!unmetAfter(trick).isEmpty());
    }

    void noGoalLacksItsOtherWays() {
        QStringList goals;
        for (const Lesson& lesson : builtInLessons()) {
            for (int at = 0; at < countOf(lesson.steps); ++at) {
                if (!lesson.steps[at].isQuestion()) {
                    goals << lesson.id + ' ' + QString::number(at + 1);
                }
            }
        }
        QStringList tried;
        for (const auto& [step, sound, trick] : otherWays) {
            tried << step;
        }
        QCOMPARE(tried, goals);
    }

    void anotherSeedOnlyMovesTheCollisions() {
        const Lesson lesson = lessonNamed("routing");
        for (const Exercise& exercise :
             {startOf(lesson, 3, Catalog::builtIn()), solved(lesson, 3, Catalog::builtIn())}) {
            assess(exercise, [](const Assessment& now) { QVERIFY(measured("load", now) >= 200); });
        }
    }

    void aGoalSaysWhyItIsNotMet() {
        const LessonStep step = lessonNamed("half-and-half").steps[1];
        QCOMPARE(unmetGoalsOf(step, {make("fat-tree ports=16 hosts=32")}).size(), 0);
        VERIFY_CONTAINS(Text::join(unmetGoalsOf(step, {make("fat-tree ports=64 hosts=32")}), " ").str(),
                        "Not allowed: generic-64");
        VERIFY_CONTAINS(
            Text::join(unmetGoalsOf(step, startOf(lessonNamed("half-and-half"), 1, Catalog::builtIn())), " ")
                .str(),
            "Oversubscription: –");
    }

    void aFaultyFileNamesItsLine() {
        const QByteArray sound = R"({"id": "x", "title": "X", "steps": [{"text": "a", "task": "b",
            "start": ["new fat-tree ports=4", "remove spine01"],
            "goal": ["spines == 2"],
            "solution": ["complete"]}]})";
        const auto faultWith = [&](const char* from, const char* to) {
            QString faults;
            const QString error = errorOf([&] {
                faults =
                    rehearse(readLesson(QByteArray(sound).replace(from, to), "mine.json"), Catalog::builtIn())
                        .join(' ');
            });
            return QString(error + faults);
        };
        QCOMPARE(faultWith("X", "Y"), "");
        for (const auto& [from, to, line, cause] : {std::tuple("spines ==", "spins ==", 3, "\"spines\""),
                                                    {"== 2", "== two", 3, "not a number"},
                                                    {"complete", "compleat", 4, "\"complete\""},
                                                    {"spine01", "spine09", 2, "spine09"},
                                                    {"== 2", "== 1", 2, "holds before"},
                                                    {"== 2", "== 3", 4, "does not meet"}}) {
            VERIFY_CONTAINS(faultWith(from, to), "mine.json, line " + QString::number(line));
            VERIFY_CONTAINS(faultWith(from, to), cause);
        }
    }

    void namesInDataAreTranslated() {
        useLanguage("zh_CN");
        const auto restore = qScopeGuard([] { useLanguage("en"); });
        const QRegularExpression englishWord("\\b[a-z]{3,}\\b");
        QStringList left;
        for (const HardwarePtr& model : Catalog::builtIn().entries()) {
            left << model->title();
        }
        left << Catalog::builtIn().find("generic-16")->title();
        SettingSpecs specs;
        for (const Blueprint& blueprint : blueprints()) {
            left << translatedName(Vocabulary::Blueprint, blueprint.title)
                 << translatedName(Vocabulary::Blueprint, blueprint.summary);
            std::ranges::copy(settingsOf(blueprint), std::back_inserter(specs));
        }
        for (const Pattern& pattern : patterns()) {
            std::ranges::copy(pattern.settings, std::back_inserter(specs));
        }
        for (const SettingSpec& spec : specs) {
            for (const QString& choice : spec.choices) {
                // The presets of language models, such as gpt-3, keep their ids.
                left << (spec.id == u"model" ? QString() : translatedName(Vocabulary::Value, choice));
            }
        }
        QCOMPARE(left.filter(englishWord).join(", "), "");
    }

    void wordsFollowTheLanguageAndIdsDoNot() {
        const Design design = drop(Design::blank(), "su:dgx-b200", 2);
        const Finding finding = findingsOf(design).open.front();
        const QRegularExpression chinese("\\p{Han}");
        VERIFY_CONTAINS(meaningsIn("a rail", 1), "Rail: ");
        useLanguage("zh_CN");
        const auto restore = qScopeGuard([] { useLanguage("en"); });
        VERIFY_CONTAINS(finding.title.str(), chinese);
        VERIFY_CONTAINS(meaningsIn("轨道", 1), "网卡");
        QCOMPARE(findingsOf(design).open.front().key, finding.key);
        for (const Lesson& lesson : builtInLessons()) {
            for (const LessonStep& step : lesson.steps) {
                QVERIFY(step.text.contains(chinese) && step.task.contains(chinese));
            }
        }
        const QTemporaryDir folder;
        exportFile(folder.filePath("book.pdf"), make("fat-tree ports=4"), formatNamed("pdf"), {});
        VERIFY_CONTAINS(pagesOf(folder.filePath("book.pdf")).front(), "布线手册");
    }
};

} // namespace

QTEST_MAIN(LessonsTest)
#include "LessonsTest.moc"
