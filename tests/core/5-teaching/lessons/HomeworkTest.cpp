#include "lessons/Homework.h"

#include "support/Support.h"

#include <QDir>

using namespace espalier;
using namespace espalier::test;

namespace {

HomeworkTask missingSpine() {
    const Design whole = make("fat-tree ports=16 hosts=32");
    return {.title = "Spines",
            .task = "Make it non-blocking.",
            .start = {removeDevices(whole, {whole.deviceNamed("spine02")})},
            .goal = {"hosts >= 32", "throughput >= 100", "errors == 0", "host_gbps >= 400"},
            .parts = {"host", "generic-16"}};
}

class HomeworkTest : public QObject {
    Q_OBJECT
private slots:

    void theStudentsCopyHasTheStartAndNoSolution() {
        HomeworkTask task = missingSpine();
        task.start.traffic = {.pattern = "shift", .routing = "ecmp", .settings = {{"by", "8"}}};
        task.start.traffic.failures.add(task.start.design, "C-00001");
        const QByteArray bytes = homeworkBytes(task);
        QVERIFY(!bytes.contains("solution"));
        const Exercise start = startOf(readLesson(bytes, "homework"), 0, Catalog::builtIn());
        QCOMPARE(hostLinksOf(start.design), hostLinksOf(task.start.design));
        QCOMPARE(start.traffic.routing, "ecmp");
        QCOMPARE(start.traffic.settings.text("by"), "8");
        QVERIFY(start.traffic.failures == task.start.traffic.failures);
    }

    void aGoalThatHoldsAlreadyIsRefused() {
        HomeworkTask task = missingSpine();
        task.goal = QStringList{"hosts >= 32"};
        VERIFY_CONTAINS(errorOf([&] { homeworkBytes(task); }), "already");
    }

    void aFolderIsGradedWhateverIsInIt() {
        const HomeworkTask task = missingSpine();
        const QTemporaryDir folder;
        saveDesign(drop(task.start.design, "spine:generic-16"), folder.filePath("=1 added a spine.espalier"));
        saveDesign(make("fat-tree ports=16 hosts=40"), folder.filePath("a built anew.espalier"));
        saveDesign(task.start.design, folder.filePath("b did nothing.espalier"));
        saveDesign(make("fat-tree ports=64 hosts=32"), folder.filePath("c one big switch.espalier"));
        writeFile(folder.filePath("d essay.txt"), "It is non-blocking.");
        QDir(folder.path()).mkdir("e");
        saveDesign(make("fat-tree ports=16 hosts=32 gbps=100"), folder.filePath("e/slow.espalier"));
        const std::vector<Grade> grades =
            gradeDesigns(readLesson(homeworkBytes(task), "homework"), 0, {folder.path()}, Catalog::builtIn());
        QCOMPARE(grades.size(), 6);
        QCOMPARE(grades[5].student, "e/slow");
        VERIFY_CONTAINS(remarkOn(grades[5]), "Slowest host link");
        QCOMPARE(remarkOn(grades[0]) + remarkOn(grades[1]), "");
        VERIFY_CONTAINS(remarkOn(grades[2]), "Throughput");
        VERIFY_CONTAINS(remarkOn(grades[3]), "Not allowed: generic-64");
        VERIFY_CONTAINS(grades[4].problem, "d essay.txt");
        QCOMPARE(std::ranges::count_if(grades, &Grade::passed), 2);
        VERIFY_CONTAINS(QString::fromUtf8(gradesAsCsv(grades)), "\n'=1 added a spine,");
    }
};

} // namespace

QTEST_MAIN(HomeworkTest)
#include "HomeworkTest.moc"
