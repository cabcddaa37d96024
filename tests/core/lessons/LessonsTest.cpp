#include "base/Language.h"
#include "base/Numbers.h"
#include "formats/Formats.h"
#include "lessons/Glossary.h"
#include "lessons/Lesson.h"
#include "support/Support.h"

#include <QRegularExpression>

#include <tuple>

using namespace espalier;
using namespace espalier::test;

namespace {

class LessonsTest : public QObject {
    Q_OBJECT
private slots:

    void everyLessonPlays() {
        const std::vector<Lesson> lessons = builtInLessons();
        QCOMPARE(countOf(lessons), 10);
        for (const Lesson& lesson : lessons) {
            QCOMPARE(rehearse(lesson, Catalog::builtIn()).join('\n'), "");
            QVERIFY(
                std::ranges::any_of(lesson.steps, [](const LessonStep& step) { return !step.goal.empty(); }));
        }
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
