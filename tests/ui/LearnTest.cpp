#include "charts/DrawingChart.h"
#include "lab/Calculator.h"
#include "learn/Explorer.h"
#include "learn/HomeworkDialog.h"
#include "learn/Lab.h"
#include "learn/LessonPanel.h"
#include "lessons/Homework.h"
#include "support/Desk.h"
#include "widgets/ActionId.h"
#include "widgets/UserSettings.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QStackedWidget>

using namespace espalier;
using namespace espalier::test;

namespace {

MainWindow& otherWindow(const Desk& desk) {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget); window != nullptr && window != &desk.window()) {
            return *window;
        }
    }
    qFatal("There is no second window");
}

class LearnTest : public QObject {
    Q_OBJECT
private slots:

    void aLessonIsPlayedBesideTheUsersWork() {
        const Desk desk;
        desk.load("dgx-b200 su=1");
        const QByteArray work = designBytes(desk.design());
        desk.trigger("lessons");
        std::unique_ptr<MainWindow> window(&otherWindow(desk));
        const auto text = [&](const char* name) { return Desk::child<QLabel>(*window, name).text(); };
        const auto press = [&](const char* name) { Desk::child<QAbstractButton>(*window, name).click(); };
        const auto& problems = Desk::child<QDockWidget>(*window, "problemsDock");
        QVERIFY(problems.isHidden());
        press("choice0");
        VERIFY_CONTAINS(text("lessonReply"), "the share that stays");
        press("choice1");
        VERIFY_CONTAINS(text("lessonReply"), "Right.");
        QVERIFY(!problems.isHidden());
        press("lessonNext");
        QTRY_VERIFY(text("lessonConditions").contains("○"));
        for (const Box& box : window->document().shown().picture()->scene().boxes) {
            QVERIFY(box.vacancies.empty());
        }
        press("lessonHint");
        VERIFY_CONTAINS(text("lessonReply"), "palette");
        window->document().drop("spine:generic-16", {}, 3);
        QTRY_COMPARE(text("lessonReply"), "The goal is met.");
        press("lessonReset");
        QTRY_VERIFY(text("lessonConditions").contains("○"));
        press("lessonShow");
        QTRY_COMPARE(text("lessonReply"), "The goal is met.");
        window.reset();
        QCOMPARE(designBytes(desk.design()), work);

        desk.trigger("lessons");
        window.reset(&otherWindow(desk));
        QCOMPARE(text("lessonPosition"), "Step 3 of 3");
    }

    void whatIsShownIsNotSolved() {
        const Desk desk;
        desk.trigger("lessons");
        const std::unique_ptr<MainWindow> window(&otherWindow(desk));
        auto& lessons = Desk::child<QComboBox>(*window, "lessons");
        emit lessons.activated(10);
        Desk::child<QLineEdit>(*window, "lessonNumber").setText("24");
        Desk::child<QAbstractButton>(*window, "lessonCheck").click();
        VERIFY_CONTAINS(Desk::child<QLabel>(*window, "lessonReply").text(), "Not quite. That halves");
        Desk::child<QLineEdit>(*window, "lessonNumber").setText("40");
        for (const char* button : {"lessonCheck", "lessonNext", "lessonShow"}) {
            Desk::child<QAbstractButton>(*window, button).click();
        }
        VERIFY_CONTAINS(lessons.currentText(), "(1 shown)");
    }

    void homeworkIsSetWithoutWritingJson() {
        const Desk desk;
        desk.load("fat-tree ports=16 hosts=32 oversubscription=3");
        HomeworkDialog dialog(desk.document(), &desk.window());
        dialog.accept();
        VERIFY_CONTAINS(Desk::child<QLabel>(dialog, "homeworkProblem").text(), "already");
        Desk::child<QLineEdit>(dialog, "goal5").setText("100 %");
        desk.answerFileDialog(desk.path("task.json"));
        dialog.accept();
        const Lesson lesson = lessonNamed(desk.path("task.json"));
        QCOMPARE(lesson.steps.front().goal.size(), 6);
        QCOMPARE(lesson.steps.front().parts.join(' '), "generic-16 host");
    }

    void homeworkIsCheckedAsItIsGradedAndIsNotLost() {
        const Desk desk;
        writeFile(desk.path("task.json"),
                  homeworkBytes({.title = "Task",
                                 .task = "Add spines.",
                                 .start = {make("fat-tree ports=16 hosts=32 oversubscription=3")},
                                 .goal = {"throughput >= 100"}}));
        desk.trigger("lessons");
        const std::unique_ptr<MainWindow> window(&otherWindow(desk));
        auto& panel = Desk::child<LessonPanel>(*window);
        panel.openFile(desk.path("task.json"));
        Document& document = window->document();
        auto view = document.view();
        view.pattern = "ring";
        document.setView(view);
        QTRY_VERIFY(document.isAnalyzed());
        VERIFY_CONTAINS(Desk::child<QLabel>(*window, "lessonConditions").text(), "○");
        QVERIFY(!panel.ownsDesign());
    }

    void aFabricThatCompletesItselfIsNotSolved() {
        const Desk desk;
        desk.trigger("lessons");
        const std::unique_ptr<MainWindow> window(&otherWindow(desk));
        emit Desk::child<QComboBox>(*window, "lessons").activated(1);
        Desk::child<QAbstractButton>(*window, "lessonNext").click();
        window->document().setConfirmation([](const EditPreview&) { return true; });
        actionOf(*window, ActionId::Complete)->trigger();
        QTRY_COMPARE(Desk::child<QLabel>(*window, "lessonReply").text(), "The goal is met.");
        const QString lesson = builtInLessons().at(1).id;
        QVERIFY(remembered::stepShown(lesson, 1).load());
        QVERIFY(!remembered::stepSolved(lesson, 1).load());
    }

    void theExplorerDrawsLinksOnEverySpine() {
        QCOMPARE(drawnLinksAbove(FatTree(36, 2, 1), 1).size(), 36U * 18);
        std::set<qint64> spines;
        for (const auto& [leaf, spine] : drawnLinksAbove(FatTree(128, 2, 1), 1)) {
            spines.insert(spine.index);
        }
        QCOMPARE(spines.size(), 64U);
    }

    void theExplorerFollowsItsSlidersAndOpensADesign() {
        const Desk desk;
        desk.trigger("explorer");
        auto& explorer = desk.find<Explorer>({});
        Desk::child<QSlider>(explorer, "ports").setValue(4);
        Desk::child<QSlider>(explorer, "tiers").setValue(2);
        QCOMPARE(Desk::child<QLabel>(explorer, "counts").text(), "32 hosts · 12 switches · 64 links");
        QTest::keyClick(&Desk::child<TreeView>(explorer), Qt::Key_Left);
        VERIFY_CONTAINS(Desk::child<QLabel>(explorer, "path").text(), "host 31, through 3 switches");
        Desk::child<QPushButton>(explorer, "openTree").click();
        const std::unique_ptr<MainWindow> window(&otherWindow(desk));
        QCOMPARE(countsOf(window->document().design()).links, 64);
    }

    void theLabComplainsBesideTheFieldAndSendsItsPlan() {
        const Desk desk;
        desk.load("dgx-h100 su=2");
        desk.trigger("lab");
        auto& lab = desk.find<Lab>({});
        const QWidget& page = *Desk::child<QStackedWidget>(lab).currentWidget();
        Desk::child<QLineEdit>(lab, "gpus").setText("8");
        QCOMPARE(Desk::child<QLabel>(page, "result-seconds").text(), "54.4 ms");
        Desk::child<QSlider>(lab, "gpusSlider").setValue(4);
        QCOMPARE(Desk::child<QLineEdit>(lab, "gpus").text(), "144");
        Desk::child<QLineEdit>(lab, "gpus").setText("-3");
        QVERIFY(Desk::child<QLabel>(lab, "gpusComplaint").isVisible());
        Desk::child<QListWidget>(lab).setCurrentRow(2);
        Desk::child<QLineEdit>(lab, "tp").setText("16");
        Desk::child<QPushButton>(lab, "sendPlan").click();
        desk.settle();
        QCOMPARE(desk.document().view().pattern, "training");
        VERIFY_CONTAINS(desk.picture().loads().notes.front().str(), "TP 16 × PP 8 × DP 4");
    }

    void aClickOnTheCubeChoosesAGpu() {
        const Desk desk;
        desk.trigger("lab");
        auto& lab = desk.find<Lab>({});
        Desk::child<QListWidget>(lab).setCurrentRow(static_cast<int>(idsOf(calculators()).indexOf("cube")));
        QVERIFY(QTest::qWaitForWindowExposed(&lab));
        auto& chart = Desk::child<DrawingChart>(lab, "cube-drawing");
        chart.save(desk.path("cube.pdf"));
        VERIFY_CONTAINS(pagesOf(desk.path("cube.pdf")).front(), "Stage 3");
        const std::vector<QPointF> corners =
            calculate(findById(calculators(), "cube", {}), {}).drawings.front().shapes[77].corners;
        const QPoint middle = chart.mapFromDrawing((corners[0] + corners[2]) / 2);
        QTest::mouseClick(chart.childAt(middle), Qt::LeftButton, {}, middle);
        QCOMPARE(Desk::child<QLabel>(lab, "result-gpu").text(), "77: node 9, rail 5");
    }

    void oneOfALinesLinksCanBeFailed() {
        const Desk desk;
        desk.load("dgx-b200 su=1");
        desk.document().select({.links = {LinkId(0), LinkId(8), LinkId(16)}});
        QCOMPARE(desk.find<QAction>("fail").text(), "&Fail these 3 links");
        desk.trigger("failOneLink");
        QCOMPARE(desk.document().view().failures.links.size(), 1U);
    }

    void presentingEnlargesAndHidesUntilItEnds() {
        const Desk desk;
        const double usual = QApplication::font().pointSizeF();
        desk.trigger("present");
        QVERIFY(QApplication::font().pointSizeF() > usual &&
                !desk.find<QDockWidget>("paletteDock").isVisible());
        desk.trigger("present");
        QVERIFY(QApplication::font().pointSizeF() == usual &&
                desk.find<QDockWidget>("paletteDock").isVisible());
    }
};

} // namespace

QTEST_MAIN(LearnTest)
#include "LearnTest.moc"
