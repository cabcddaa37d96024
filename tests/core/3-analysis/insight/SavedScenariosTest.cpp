#include "insight/SavedScenarios.h"

#include "core/3-analysis/traffic/Requests.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class SavedScenariosTest : public QObject {
    Q_OBJECT

private slots:

    void aScenarioIsSavedAndFollowsItsDevices() {
        Design design = make("dgx-b200 su=2");
        const TrafficRequest request = failing(design, {"spine02", "C-00007"}, "ecmp");
        design = readDesign(designBytes(saveScenario(design, "<b>Spine</b> down", request)), "saved");
        const DeviceId spine = design.deviceNamed("spine02");
        design.devices.edit(spine).name = "renamed";
        QVERIFY(savedRequest(design, "<b>Spine</b> down").failures == request.failures);
        QCOMPARE(savedRequest(design, "<b>Spine</b> down").routing, "ecmp");
        design = saveScenario(removeDevices(design, {spine}), "Healthy", {});
        const std::vector<ScenarioResult> results = runScenarios(FabricIndex(design));
        VERIFY_CONTAINS(results.front().problem, "fails spine02, which the design no longer has");
        QCOMPARE(cellsOf(results.back())[1], "100 %");
        VERIFY_CONTAINS(errorOf([&] { removeScenario(design, "Helthy"); }), "Healthy");
    }

    void aSavedPlaneStaysFailedWhenItGrows() {
        Design design = make("dgx-b300 su=2");
        design =
            readDesign(designBytes(saveScenario(design, "Plane", failing(design, {"plane:1"}))), "saved");
        QCOMPARE(cellsOf(runScenarios(FabricIndex(restated(design, "su=4"))).front())[1], "50 %");
    }
};

QTEST_GUILESS_MAIN(SavedScenariosTest)
#include "SavedScenariosTest.moc"
