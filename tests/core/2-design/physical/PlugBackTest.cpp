#include "PlugBack.h"

#include "base/Files.h"
#include "blueprint/Blueprint.h"
#include "edit/MediaPolicies.h"
#include "edit/RoomEdits.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

PlugBack pluggedBack(const Design& design) {
    return {design, exportedText(design, "links-csv"), exportedText(design, "bom-csv", {{"spares", "3"}})};
}

class PlugBackTest : public QObject {
    Q_OBJECT
private slots:

    void everyBlueprint_data() {
        QTest::addColumn<int>("unused");
        // These have no service networks.
        const QStringList abstract{"fat-tree", "k-ary-n-tree", "nvl72", "cloudmatrix-384", "gh200-nvl32"};
        for (const Blueprint& blueprint : blueprints()) {
            const bool isAbstract = abstract.contains(blueprint.id);
            QTest::newRow(qPrintable(blueprint.id + (isAbstract ? "" : " networks=all"))) << 0;
        }
        for (const char* design :
             {"gb200-nvl72 su=2 networks=all", "dgx-b200 su=4 ufm=true networks=all",
              "dgx-b300 su=3 networks=all", "dgx-h100 su=16", "dgx-a100 su=7 networks=all",
              "rail-fabric node=dgx-a100 switch=qm9700 nodes=90",
              "rail-fabric node=four-gpu-hdr100 switch=qm8700 nodes=89",
              "dgx-b200 nodes=13 media=single-mode networks=all"}) {
            QTest::newRow(design) << 0;
        }
    }

    void everyBlueprint() {
        const PlugBack result = pluggedBack(make(QTest::currentDataTag()));
        QCOMPARE(result.fault(), "");
        QCOMPARE(result.unspecified(), 0);
    }

    void publishedFabrics_data() {
        QTest::addColumn<QString>("settings");
        const Sheet sheet = Sheet::fromText(
            QString::fromUtf8(readFile(QFINDTESTDATA("../../../data/fabrics/counts.csv"))), "counts.csv");
        for (int row = 1; row < sheet.rows(); ++row) {
            QTest::newRow(qPrintable(sheet.cells(row).front())) << sheet.cells(row)[1];
        }
    }

    void publishedFabrics() {
        QFETCH(const QString, settings);
        Catalog catalog = Catalog::builtIn();
        QCOMPARE(
            catalog.addFile("stand-ins", readFile(QFINDTESTDATA("../../../data/fabrics/stand-ins.json"))),
            QStringList());
        const PlugBack result = pluggedBack(make("rail-fabric " + settings, catalog));
        QCOMPARE(result.fault(), "");
        QCOMPARE(result.unspecified(), 0);
    }

    void afterMovesAndPolicies() {
        QRandomGenerator random(16);
        for (const char* blueprint :
             {"gb200-nvl72 networks=all", "dgx-b300 nodes=8", "dgx-h100 nodes=9 networks=all"}) {
            Design design = issueRevision(make(blueprint), {"A", "2026-01-01", {}});
            for (const char* choice : {"copper", "single-mode", "fiber", "multimode"}) {
                design =
                    moveRack(design, design.rackNamed("A01"), {random.bounded(5), 20 + random.bounded(9)});
                design = setMediaPolicy(design, {.tier = CabledTier(random.bounded(2)), .choices = {choice}});
                QCOMPARE(pluggedBack(design).fault(), "");
            }
        }
    }

    void theCheckerFindsWhatIsWrong_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("fault");
        QTest::newRow("finned in a node") << "MMA4Z00-NS-FLT"
                                          << "MMA4Z00-NS"
                                          << "does not take";
        QTest::newRow("one socket") << "MMA4Z00-NS-FLT"
                                    << "MMA4Z00-NS400"
                                    << "two plugs in one socket";
        QTest::newRow("other fiber") << "MFP7E10"
                                     << "MFP7E30"
                                     << "wrong fiber";
        QTest::newRow("short") << "multimode,10,"
                               << "multimode,3,"
                               << "too short";
        QTest::newRow("long") << "multimode,10,"
                              << "multimode,60,"
                              << "out of reach";
        QTest::newRow("surplus") << ",128,15,"
                                 << ",129,15,"
                                 << "1 left over";
    }

    void theCheckerFindsWhatIsWrong() {
        QFETCH(const QString, right);
        QFETCH(const QString, wrong);
        QFETCH(const QString, fault);
        const Design design = make("dgx-b200 media=multimode");
        VERIFY_CONTAINS(PlugBack(design, exportedText(design, "links-csv").replace(right, wrong),
                                 exportedText(design, "bom-csv").replace(right, wrong))
                            .fault(),
                        fault);
    }
};

} // namespace

QTEST_MAIN(PlugBackTest)
#include "PlugBackTest.moc"
