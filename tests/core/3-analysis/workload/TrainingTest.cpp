#include "insight/Insight.h"
#include "insight/PlanSearch.h"
#include "lab/Calculator.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

TrafficRequest jobRequest(const QString& settings) {
    return {.pattern = "training",
            .routing = "adaptive",
            .settings = Settings::parse(settings.split(' ', Qt::SkipEmptyParts))};
}

Insight run(const Design& design, const QString& settings, const QStringList& failed = {}) {
    TrafficRequest request = jobRequest(settings);
    for (const QString& name : failed) {
        request.failures.add(design, name);
    }
    return insightOf(Scenario(FabricIndex(design), request));
}

double secondsOf(const Insight& insight) {
    return insight.iteration.value_or(Iteration()).forecast.seconds.value_or(0);
}

double calculated(const QString& calculator, const QString& settings, const QString& result) {
    const Answer answer =
        calculate(findById(calculators(), calculator, {}), Settings::parse(settings.split(' ')));
    return findById(answer.results, result, {}).value.value_or(0);
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:

    /// Korthikanti et al., arXiv 2205.05198, table 5.
    void iterationsAreNearTheMeasuredOnes() {
        const std::vector<std::tuple<int, QString, double>> rows{
            {1, "parameters=22e9 layers=48 hidden=6144 pp=1 batch=4 micro_batch=4", 1.10},
            {8, "parameters=175e9 layers=96 hidden=12288 pp=8 interleave=3 batch=64", 13.75},
            {35, "parameters=530e9 layers=105 hidden=20480 pp=35 interleave=3 batch=280", 37.83},
            {64, "parameters=1e12 layers=128 hidden=25600 pp=64 batch=512", 71.49}};
        double errors = 0;
        for (const auto& [nodes, shape, measured] : rows) {
            const QString job = shape + " tp=8 dp=1 sequence=2048 recompute=selective";
            const double onLinks = secondsOf(run(make(QString("dgx-a100 nodes=%1").arg(nodes)), job));
            qInfo("%.2f s for %.2f", onLinks, measured);
            QVERIFY(std::abs(onLinks / measured - 1) < 0.2);
            errors += std::abs(onLinks / measured - 1);
            QVERIFY(std::abs(calculated("parallel", job + " node=dgx-a100 gpus=512", "iteration_seconds") /
                                 onLinks -
                             1) < 0.01);
        }
        QVERIFY(errors / 4 < 0.1);
    }

    /// Llama 3 405B and MegaScale's 175B, as they were reported. No constant was fitted on them.
    void otherRunsAreNearToo() {
        const double llama = calculated("parallel",
                                        "node=dgx-h100 gpus=8192 parameters=405e9 layers=126 hidden=16384 "
                                        "sequence=8192 batch=2048 tp=8 pp=16 interleave=8 recompute=none",
                                        "iteration_seconds");
        const double megaScale =
            calculated("parallel", "node=dgx-a100 gpus=3072 batch=6144 interleave=6", "iteration_seconds");
        qInfo("%.2f s for 11.6, %.2f s for 23.66", llama, megaScale);
        QVERIFY(std::abs(llama / 11.6 - 1) < 0.2);
        QVERIFY(std::abs(megaScale / 23.66 - 1) < 0.2);
    }

    /// From stas00/ml-engineering and coreweave/nccl-tests.
    void busBandwidthIsNearTheMeasuredOne_data() {
        QTest::addColumn<QString>("system");
        QTest::addColumn<int>("mebibytes");
        QTest::addColumn<double>("measured");
        const std::vector<std::tuple<QString, int, double>> rows{
            {"node=dgx-b200 gpus=8", 256, 646.11},      {"node=dgx-b200 gpus=8", 1024, 723.34},
            {"node=dgx-b200 gpus=8", 8192, 839.07},     {"node=dgx-b200 gpus=32", 256, 229.09},
            {"node=dgx-b200 gpus=32", 1024, 361.99},    {"node=dgx-b200 gpus=32", 8192, 380.39},
            {"node=gb200-nvl72 gpus=72", 1024, 681.17}, {"node=gb200-nvl72 gpus=72", 8192, 834.57}};
        for (const auto& [system, mebibytes, measured] : rows) {
            QTest::addRow("%s, %d MiB", qPrintable(system), mebibytes) << system << mebibytes << measured;
        }
    }

    void busBandwidthIsNearTheMeasuredOne() {
        QFETCH(const QString, system);
        QFETCH(const int, mebibytes);
        QFETCH(const double, measured);
        const double expected = calculated(
            "allreduce", system + QString(" bytes=%1").arg(qint64{mebibytes} << 20), "expected_busbw");
        qInfo("%.0f GB/s for %.0f", expected, measured);
        QVERIFY(std::abs(expected / measured - 1) < 0.2);
    }

    void recomputingCostsTimeAndInterleavingSavesIt() {
        const Design design = make("dgx-b200 su=2");
        QVERIFY(secondsOf(run(design, "recompute=none")) < secondsOf(run(design, {})));
        QVERIFY(secondsOf(run(design, "recompute=full")) > 1.25 * secondsOf(run(design, {})));
        QVERIFY(secondsOf(run(design, "interleave=3 batch=128")) < 0.9 * secondsOf(run(design, "batch=128")));
    }

    void aJobThatCannotRunSaysWhy_data() {
        QTest::addColumn<QString>("failed");
        QTest::addColumn<QString>("answer");
        QTest::newRow("") << "su1-leaf3"
                          << "pairs have no path";
        QTest::newRow("tp=8 pp=1 dp=1 model=7b") << "su1-node01"
                                                 << "su1-node01, which has failed";
        QTest::newRow("tp=1 pp=2") << ""
                                   << "does not fit in memory";
        QTest::newRow("tp=7") << ""
                              << "tp=7 does not divide the hidden size of 12,288";
        QTest::newRow("interleave=5") << ""
                                      << "40 stages, which does not divide the 96 layers";
        QTest::newRow("batch=4") << ""
                                 << "does not divide the batch of 4";
    }

    void aJobThatCannotRunSaysWhy() {
        QFETCH(const QString, failed);
        QFETCH(const QString, answer);
        const Insight insight =
            run(make("dgx-b200 su=2"), QTest::currentDataTag(), failed.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(secondsOf(insight), 0.0);
        VERIFY_CONTAINS(answerOf(insight).str(), answer);
    }

    void aJobFeelsTheFabric() {
        const Design design = make("dgx-b300 su=2");
        const Insight halved = run(design, "model=moe pp=8", {"plane:1"});
        QVERIFY(secondsOf(halved) > 1.3 * secondsOf(run(design, "model=moe pp=8")));
        VERIFY_CONTAINS(answerOf(halved).str(), "longer than with nothing failed");
        const Insight lean = run(make("rail-fabric nodes=192 oversubscription=3"), "placement=scattered");
        QVERIFY(lean.bottlenecks.front().load > 1.2);
    }

    void theSearchFindsAPlanAtLeastAsQuickAsTheUsualOne() {
        const Design design = make("dgx-h100 su=4");
        const PlanRanking ranking = searchPlans(FabricIndex(design), jobRequest({}));
        QVERIFY(std::ranges::is_sorted(ranking.plans, {},
                                       [](const RankedPlan& plan) { return plan.forecast.seconds; }));
        const RankedPlan& best = ranking.plans.front();
        QVERIFY(best.forecast.seconds <= secondsOf(run(design, {})));
        QCOMPARE(secondsOf(run(design, best.settings().toString())), best.forecast.seconds.value_or(0));
        VERIFY_CONTAINS(
            describe(searchPlans(FabricIndex(make("dgx-h100 nodes=1")), jobRequest("model=1t"))).str(),
            "does not fit in memory");
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "TrainingTest.moc"
