#include "shell/Help.h"

#include "learn/Lab.h"
#include "support/Desk.h"

#include <QTabBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextBrowser>

using namespace espalier;
using namespace espalier::test;

namespace {

class HelpTest : public QObject {
    Q_OBJECT
private slots:

    void f1OpensThePageOfTheTab_data() {
        QTest::addColumn<int>("tab");
        QTest::newRow("Design a cluster") << 0;
        QTest::newRow("Any fabric") << 1;
        QTest::newRow("Fit a hall") << 4;
        QTest::newRow("Order and cable it") << 5;
        QTest::newRow("Phases, alternatives and the report") << 6;
    }

    void f1OpensThePageOfTheTab() {
        QFETCH(const int, tab);
        const Desk desk;
        desk.load("dgx-b200 su=1");
        desk.find<QTabWidget>("views").setCurrentIndex(tab);
        desk.trigger("manual");
        QCOMPARE(desk.find<QTextBrowser>("reading").document()->firstBlock().text(), QTest::currentDataTag());
    }

    void aPagesPictureIsLoadedToFit() {
        const Desk desk;
        desk.load("dgx-b200 su=1");
        desk.trigger("manual");
        const QVariant picture = desk.find<QTextBrowser>("reading").document()->resource(
            QTextDocument::ImageResource, QUrl("../pictures/window.png"));
        QCOMPARE(picture.value<QImage>().width(), 800);
    }

    void aPanelThatWasBroughtForwardHasItsOwnPage() {
        const Desk desk;
        desk.load("dgx-b200 su=1");
        desk.trigger("showTraffic");
        QTRY_COMPARE(manualPageFor(desk.window()), "guide/what-if.md");
    }

    void aClickOnATabTakesHelpFromTheFocusedPanel() {
        const Desk desk;
        desk.load("dgx-b200 su=1");
        desk.trigger("showTraffic");
        Desk::child<QComboBox>(desk.find<QDockWidget>("trafficDock")).setFocus();
        QTabBar* tabs = desk.find<QTabWidget>("views").tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(4).center());
        QCOMPARE(manualPageFor(desk.window()), "guide/fit-a-hall.md");
    }

    void f1InADialogScrollsToItsSection() {
        const Desk desk;
        desk.trigger("lab");
        QTest::keyClick(&desk.find<Lab>({}), Qt::Key_F1);
        QTRY_COMPARE(desk.find<QTextBrowser>("reading").cursorForPosition({20, 8}).block().text(),
                     "The supernode lab");
    }
};

} // namespace

QTEST_MAIN(HelpTest)
#include "HelpTest.moc"
