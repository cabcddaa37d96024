// Takes the manual's pictures from the real window. ./dev screenshots runs it, with the folder to write to.

#include "blueprint/Generator.h"
#include "edit/LinkEdits.h"
#include "formats/Formats.h"
#include "learn/Lab.h"
#include "learn/LessonPanel.h"
#include "panels/ComparePanel.h"
#include "support/Desk.h"

#include <QListWidget>
#include <QProcess>
#include <QTabWidget>

using namespace espalier;
using namespace espalier::test;

namespace {

constexpr int floorTab = 4;
constexpr int partsTab = 5;

void capture(QWidget& window, const QString& name) {
    QTest::qWait(2000); // Panels fill in from jobs of their own.
    if (!window.grab().save(QApplication::arguments().value(1) + '/' + name + ".png")) {
        qFatal("Cannot write the picture %s", qPrintable(name));
    }
}

void runCommandLine(const Desk& desk, const QString& command) {
    const Output output = runProgram(QApplication::applicationDirPath() + "/espalier-cli",
                                     QProcess::splitCommand(command), desk.path({}));
    if (output.status != 0) {
        qFatal("%s", qPrintable(output.err));
    }
}

void captureDesigning(const Desk& desk) {
    desk.load("dgx-b200 su=4");
    capture(desk.window(), "window");
    exportFile(QApplication::arguments().value(1) + "/book.pdf", desk.design(), formatNamed("pdf"),
               {{"sections", "switches"}, {"su", "1"}});
    desk.load("rail-fabric node=amd-mi300x switch=arista-7060x6-64pe nodes=128 oversubscription=2");
    capture(desk.window(), "other-hardware");
}

void captureHall(const Desk& desk) {
    runCommandLine(desk, "new dgx-b200 --set su=4 -o hall.espalier");
    runCommandLine(desk, "room hall.espalier --set rows=6 --set positions=24 --set blocked=3:7,6:12 "
                         "--set row_kw=600 --arrange -o hall.espalier");
    desk.document().open(desk.path("hall.espalier"));
    auto& tabs = desk.find<QTabWidget>("views");
    tabs.setCurrentIndex(floorTab);
    capture(desk.window(), "hall");
    tabs.setCurrentIndex(partsTab);
    capture(desk.window(), "parts");
    tabs.setCurrentIndex(0);
}

void captureComparison(const Desk& desk) {
    desk.load("dgx-b200 su=2");
    const Design& plan = desk.design();
    exportFile(desk.path("site.net"),
               swapUpperEnds(plan, plan.linkLabelled("C-00001"), plan.linkLabelled("C-00002")),
               formatNamed("ibnetdiscover"), {});
    desk.answerFileDialog(desk.path("site.net"));
    desk.trigger("compare");
    capture(desk.window(), "compare");
}

void captureFailure(const Desk& desk) {
    desk.load("dgx-b200 su=4");
    View view = desk.document().view();
    view.failures.add(desk.design(), "su2-leaf3");
    desk.document().setView(view);
    desk.trigger("showTraffic");
    capture(desk.window(), "what-if");
}

void captureTeaching(const Desk& desk) {
    desk.trigger("lab");
    auto& lab = desk.find<Lab>({});
    auto& pages = Desk::child<QListWidget>(lab);
    pages.setCurrentRow(pages.count() - 1);
    Desk::child<QLineEdit>(*pages.window(), "gpu").setText("43");
    capture(lab, "lab");
    const std::unique_ptr<QWidget> lessons(desk.window().showLessons().window());
    lessons->resize(1280, 720);
    Desk::child<QAction>(*lessons, "present").trigger();
    Desk::child<QAbstractButton>(*lessons, "choice1").click();
    capture(*lessons, "lesson");
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    for (const auto take :
         {captureDesigning, captureHall, captureComparison, captureFailure, captureTeaching}) {
        const Desk desk;
        desk.window().resize(1440, 860);
        take(desk);
    }
    return 0;
}
