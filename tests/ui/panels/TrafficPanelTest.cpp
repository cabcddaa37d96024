#include "charts/Chart.h"
#include "charts/GridChart.h"
#include "charts/LoadHistogram.h"
#include "panels/traffic/TrafficPage.h"
#include "support/Desk.h"

#include <QDoubleSpinBox>
#include <QImage>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

using namespace espalier;
using namespace espalier::test;

namespace {

void showPage(const Desk& desk, const QString& name) {
    desk.trigger("showTraffic");
    auto& page = desk.find<TrafficPage>(name);
    desk.find<QTabWidget>("trafficPages")
        .setCurrentWidget(page.parentWidget()->parentWidget()); // Its scroll area.
    QVERIFY(QTest::qWaitFor([&] { return page.isCurrent(); }, 30'000));
    QTest::qWait(30);
}

class TrafficPanelTest : public QObject {
    Q_OBJECT
private slots:

    void failuresChangeTheLoadsAndNotTheDesign() {
        const Desk desk;
        desk.load("dgx-b200 su=4");
        desk.click(desk.pointOf("spine03"));
        desk.trigger("fail");
        QCOMPARE(desk.picture().loads().maxUtilization, 985.0 / 1016 * 16 / 15);
        QVERIFY(!desk.document().isModified());
        showPage(desk, "summaryPage");
        VERIFY_CONTAINS(desk.text("assumptions"), "not a packet simulation");
        desk.find<QListWidget>("bottlenecks").setCurrentRow(0);
        QCOMPARE(countOf(desk.document().selection().links), 960);
        QTRY_VERIFY(desk.text("fillers").contains("SU 1 → SU 2"));
        desk.press("restoreAllButton");
        QCOMPARE(desk.picture().loads().throughput, 1.0);
    }

    void aMeeting() {
        const Desk desk;
        desk.load("rail-fabric node=hgx-h200 switch=arista-7060x6-64pe nodes=128");
        QCOMPARE(desk.document().view().routing, "adaptive");
        desk.click(desk.pointOf("su1-leaf2"));
        desk.trigger("fail");
        showPage(desk, "summaryPage");
        QTRY_VERIFY(desk.text("trafficHeadline").contains("64 GPUs cut off"));
        auto& sufferers = desk.find<QTreeWidget>("sufferers");
        sufferers.setCurrentItem(sufferers.topLevelItem(0));
        QCOMPARE(countOf(desk.document().selection().devices), 64);
        const Theme& theme = desk.document().theme();
        const auto colorOf = [&](const char* node) {
            return desk.picture().colorOf(desk.design().devices[desk.design().deviceNamed(node)],
                                          ColorBy::Load, theme);
        };
        QCOMPARE(colorOf("su1-node01"), theme.error);
        QVERIFY(colorOf("su2-node01").red() < 128);

        showPage(desk, "scenariosPage");
        desk.type("scenarioName", "Leaf down");
        desk.press("restoreAllButton");
        desk.choose("pattern", "Training");
        QTRY_VERIFY(desk.text("trafficHeadline").contains("An iteration takes about"));
        VERIFY_CONTAINS(desk.find<QWidget>("timeBar").accessibleDescription(), "Bubble");
        showPage(desk, "plansPage");
        auto& plans = desk.find<QTableView>("plans");
        emit plans.activated(plans.model()->index(0, 0));
        QVERIFY(desk.document().view().trafficSettings.has("tp"));

        showPage(desk, "scenariosPage");
        auto& scenarios = desk.find<QTableView>("scenarios");
        emit scenarios.activated(scenarios.model()->index(0, 0));
        QTRY_VERIFY(desk.text("trafficHeadline").contains("64 GPUs cut off"));

        desk.trigger("pinBaseline");
        desk.document().edit("Fewer spines",
                             [](const Design& design) { return restated(design, "spines=6"); });
        QTRY_VERIFY(desk.text("tradeOff").contains("It saves 2 switches"));
        desk.press("unpinBaselineButton");
        QVERIFY(!desk.find<QWidget>("baselineBar").isVisible());
    }

    void chartsSelectLinksAndSave() {
        const Desk desk;
        desk.load("dgx-b200 su=4");
        showPage(desk, "mapsPage");
        const auto click = [&](Chart& chart, QPoint at) {
            QTest::mouseClick(chart.childAt(at), Qt::LeftButton, {}, at);
        };
        auto& cables = desk.find<GridChart>("leafSpine");
        click(cables, cables.pointOf(2, 9));
        QCOMPARE(countOf(desk.document().selection().links), 2);
        QCOMPARE(desk.design().links[*desk.document().selection().links.begin()].b.device,
                 desk.design().deviceNamed("spine03"));
        auto& units = desk.find<GridChart>("unitToUnit");
        click(units, units.pointOf(0, 3));
        QCOMPARE(countOf(desk.document().selection().links), 512);
        auto& histogram = desk.find<LoadHistogram>("loadsByTier");
        click(histogram, histogram.pointOf(9, LinkTier::LeafSpine));
        QCOMPARE(countOf(desk.document().selection().links), 1024);
        cables.save(desk.path("map.pdf"));
        VERIFY_CONTAINS(pagesOf(desk.path("map.pdf")).join(' '), "spine01");
        histogram.save(desk.path("bars.png"));
        QCOMPARE(QImage(desk.path("bars.png")).width(), 1600);
    }

    void settingsSweepsAndComparison() {
        const Desk desk;
        desk.load("dgx-b200 su=2");
        desk.choose("pattern", "Training");
        showPage(desk, "summaryPage");
        VERIFY_CONTAINS(desk.text("figures"), "Pipeline parallel");
        desk.find<QDoubleSpinBox>("dp").setValue(1000);
        QTRY_VERIFY(desk.text("trafficProblem").contains("and there are 512"));
        QCOMPARE(desk.text("tally"), "0 errors, 0 warnings");
        desk.choose("pattern", "Permutation");
        showPage(desk, "comparePage");
        VERIFY_CONTAINS(desk.text("comparedFigures"), "ECMP routing");
        QVERIFY(desk.find<LoadHistogram>("loadsThere").counts()[19] > 0);
        QCOMPARE(desk.find<LoadHistogram>("loadsHere").counts()[19], 0);
        desk.find<QTabWidget>("trafficPages").setCurrentIndex(2);
        desk.press("sweepSwitches");
        QCOMPARE(desk.find<QTableView>("switchLosses").model()->rowCount(), 24);
    }
};

} // namespace

QTEST_MAIN(TrafficPanelTest)
#include "TrafficPanelTest.moc"
