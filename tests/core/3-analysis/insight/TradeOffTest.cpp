#include "insight/TradeOff.h"

#include "core/3-analysis/traffic/Requests.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class TradeOffTest : public QObject {
    Q_OBJECT

private slots:

    void unknownFiguresAreNoSaving() {
        const DesignMetrics baseline{
            .switches = 22, .transceivers = 300, .networkPower = Watts(4500), .linksWithoutMedium = 3024};
        DesignMetrics design{
            .switches = 26, .transceivers = 204, .networkPower = Watts(3100), .linksWithoutMedium = 3216};
        QCOMPARE(tradeOffBetween(baseline, design).sentence.str(),
                 "It adds 4 switches. The change in optics and power is not known.");
        design.linksWithoutMedium = 3024;
        design.partsWithoutPower = 4;
        QCOMPARE(tradeOffBetween(baseline, design).sentence.str(),
                 "It saves 96 transceivers. It adds 4 switches. The change in power is not known.");
    }

    void unknownFiguresThatOnlyFallLeaveALeastSaving() {
        const DesignMetrics baseline{.networkPower = Watts(5000),
                                     .price = 900,
                                     .partsWithoutPower = 4,
                                     .unpriced = {{"fiber", 10}},
                                     .ofUnknownPower = {{"leaf", 4}}};
        DesignMetrics design{.networkPower = Watts(3000),
                             .price = 600,
                             .partsWithoutPower = 2,
                             .unpriced = {{"fiber", 6}},
                             .ofUnknownPower = {{"leaf", 2}}};
        QCOMPARE(tradeOffBetween(baseline, design).sentence.str(),
                 "It saves at least 2 kW, at least 300 in price.");
        design.unpriced["trunk"] = 1;
        VERIFY_CONTAINS(tradeOffBetween(baseline, design).sentence.str(), "The change in price is not known");
    }

    void fewerSpinesSaveAndCost() {
        const Design pod = make("dgx-b200 su=4");
        const auto metrics = [](const Design& design) {
            return metricsOf(FabricIndex(design),
                             {.pattern = "training",
                              .routing = "adaptive",
                              .settings = {{"model", "moe"}, {"placement", "scattered"}}});
        };
        const TradeOff trade = tradeOffBetween(metrics(pod), metrics(restated(pod, "spines=12")));
        VERIFY_CONTAINS(trade.sentence.str(), "It saves 4 switches");
        // A GPU's 985 of 1,016 peers beyond its leaf share 24 uplinks, where it had 32.
        QVERIFY(
            isAbout(trade.rows[4].after.value_or(0) / trade.rows[4].before.value_or(1), 0.75 + 31.0 / 1016));
        QVERIFY(trade.idleGpus.value_or(0) > 0);
        VERIFY_CONTAINS(tradeOffBetween(metrics(pod), metrics(pod)).sentence.str(), "is as quick");
    }
};

QTEST_GUILESS_MAIN(TradeOffTest)
#include "TradeOffTest.moc"
