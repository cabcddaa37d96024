#include "panels/NetworksTab.h"

#include "render/OverviewPainter.h"
#include "support/Desk.h"

#include <QTabWidget>

using namespace espalier;
using namespace espalier::test;

class NetworksTabTest : public QObject {
    Q_OBJECT

private slots:

    void theOverviewOpensANetwork() {
        const Desk desk;
        desk.load("dgx-b200 su=2 networks=all");
        auto& tab = desk.find<NetworksTab>("networks");
        desk.find<QTabWidget>("views").setCurrentWidget(&tab);
        const QPointF storage = tab.overview().columns.at(1).rect.center();
        QTest::mouseClick(&tab, Qt::LeftButton, {},
                          fitOverview(tab.overview(), tab.area()).map(storage).toPoint());
        desk.settle();
        QVERIFY(desk.canvas().isVisible());
        QCOMPARE(desk.picture().scene().network, desk.design().networkNamed("storage"));
    }
};

QTEST_MAIN(NetworksTabTest)
#include "NetworksTabTest.moc"
