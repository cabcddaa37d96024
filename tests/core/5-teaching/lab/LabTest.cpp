#include "base/Numbers.h"
#include "lab/Calculator.h"
#include "lab/FatTree.h"
#include "support/Support.h"

#include <cmath>

using namespace espalier;
using namespace espalier::test;

namespace {

Answer answerTo(const QString& line) {
    const QStringList words = line.split(' ');
    return calculate(findById(calculators(), words.front(), {}), Settings::parse(words.mid(1)));
}

/// `key` is a result, or "row.result".
double valueOf(const QString& line, const QString& key) {
    const Answer answer = answerTo(line);
    return *findById(key.contains('.') ? findById(answer.rows, key.section('.', 0, 0), {}).results
                                       : answer.results,
                     key.section('.', -1), {})
                .value;
}

class LabTest : public QObject {
    Q_OBJECT
private slots:

    void workedValues_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("expected");
        QTest::addColumn<double>("lastDigit");
        const auto row = [](const char* line, const char* key, double expected, double lastDigit) {
            QTest::addRow("%s: %s", line, key) << line << key << expected << lastDigit;
        };
        // 1.879 GB a layer: 7/8 of it at 900 GB/s; 56/64 of it at 50 GB/s; 63/64 of it at 900 GB/s.
        row("experts", "dgx-b200.seconds_at_8", 1.827e-3, 1e-6);
        row("experts", "dgx-b200.seconds", 32.88e-3, 1e-5);
        row("experts", "gb200-nvl72.seconds", 2.055e-3, 1e-6);
        row("cube", "tp.switches", 0, 0.1);
        row("cube", "dp.switches", 1, 0.1);
        row("cube gpu=77", "pp.nodes", 4, 0.1);
        row("cube tp=16", "tp.switches", 1, 0.1);
        row("cube tp=3 dp=4", "dp.switches", 3, 0.1);
        row("cube tp=4 dp=2", "dp.switches", 0, 0.1);
        row("supernodes gpus=143", "gb200-nvl72.percent_inside", 50, 0.1);
        row("gpus node=gb300-nvl72", "fp4_pflops", 15, 0.1);
        row("failure-domains group=8", "dgx-b200.by_gpu", 8, 0.1);
        row("failure-domains group=64", "gb200-nvl72.by_node", 0, 0.1);
        row("failure-domains group=72", "gb200-nvl72.by_gpu", 72, 0.1);
        row("gpus", "dgx-b300.sparse_fp4_pflops", 18, 0.1);
        row("allreduce bytes=14e9 gpus=8 gbytes_per_s=450", "seconds", 0.0544, 1e-4);
        row("allreduce bytes=14e9 gpus=8 gbytes_per_s=50", "seconds", 0.49, 0.01);
        row("allreduce bytes=14e9 gpus=72 gbytes_per_s=900", "seconds", 0.0307, 1e-4);
        row("allreduce bytes=128e6 gpus=8", "seconds", 0.249e-3, 1e-6);
        row("allreduce bytes=128e6 gpus=8", "fabric_seconds", 4.48e-3, 1e-5);
        row("allreduce bytes=128e6 gpus=8 latency_us=10", "seconds", 0.389e-3, 1e-6);
        row("allreduce bytes=8e9 gpus=16", "hierarchical_seconds", 14.0 / 900 + 1.0 / 50, 1e-9);
        row("parallel micro_batch=1 sequence=4096 hidden=8192", "activation_bytes", 64 << 20, 1);
        row("parallel model=7b", "dp.bytes", 14e9, 1);
        row("transfer bytes=500e9 gbytes_per_s=25", "seconds", 20, 1e-9);
        row("transfer bytes=500e9 gbytes_per_s=450", "seconds", 1.11, 0.01);
        row("transfer bytes=10e9 gbytes_per_s=25", "seconds", 0.4, 1e-9);
        row("transfer bytes=10e9 gbytes_per_s=450", "seconds", 0.022, 1e-3);
        row("memory parameters=1e12 usable_gb=70", "gpus", 286, 1e-9);
        row("memory parameters=7e9 usable_gb=70", "gpus", 2, 1e-9);
        row("sweet-spot gpus_per_copy=300 ratio=0.4", "tp", 11, 1);
        row("sweet-spot gpus_per_copy=300 ratio=1", "tp", 17, 1);
        row("sweet-spot gpus_per_copy=3000 ratio=0.4", "tp", 35, 1);
        row("sweet-spot gpus_per_copy=3000 ratio=1", "tp", 55, 1);
        row("multislice batch_tokens=1e6 pflops=1 fabric_gbytes_per_s=50", "domains", 50, 1e-9);
        row("reliability gpus=1000 gpu_mtbf_h=1000 checkpoint_s=50 copper_gpus=9999", "interval_seconds", 600,
            1e-6);
        row("supernodes", "gb200-nvl72.tbytes_per_s", 130, 1);
        row("supernodes", "cloudmatrix-384.tbytes_per_s", 300, 10);
        row("gpus", "dgx-b300.fabric_gbytes_per_s", 100, 1e-9);
        row("gpus", "gb200-nvl72.fabric_gbytes_per_s", 50, 1e-9);
        row("fat-tree ports=36 tiers=2", "switches", 54, 1e-9);
        row("fat-tree ports=16 tiers=3", "hosts", 1024, 1e-9);
    }

    void workedValues() {
        QFETCH(QString, line);
        QFETCH(QString, key);
        QFETCH(double, expected);
        QFETCH(double, lastDigit);
        QVERIFY2(std::abs(valueOf(line, key) - expected) <= lastDigit / 2,
                 qPrintable(QString::number(valueOf(line, key))));
    }

    void failuresFavorSmallerDomains() {
        QVERIFY(valueOf("reliability", "tp") < valueOf("reliability", "tp_without_failures"));
        QCOMPARE(valueOf("reliability gpu_mtbf_h=1e12 optics_mtbf_h=1e12 ratio=0.3", "tp"), 30.0);
    }

    void bandwidthsComeFromTheDesign() {
        QCOMPARE(labSettingsOf(make("dgx-b300 su=1")).toString(), "fabric_gbytes_per_s=100 node=dgx-b300");
        QCOMPARE(labSettingsOf(make("dgx-h100 su=1 gbps=200")).text("fabric_gbytes_per_s"), "25");
    }

    void aLargerDomainIsNeverSlowerWithoutFailures() {
        const Answer answer = answerTo("sweet-spot");
        for (const Plot::Series& series : answer.plots.front().series) {
            QVERIFY(std::ranges::is_sorted(series.points, {}, [](QPointF point) { return point.y(); }));
        }
        const std::vector<QPointF> withFailures = answerTo("reliability").plots.front().series.front().points;
        QVERIFY(withFailures.back().y() < withFailures[withFailures.size() / 2].y());
    }

    void drawingsShowWhatTheFiguresSay_data() {
        using enum Ink;
        QTest::addColumn<int>("ink");
        QTest::addColumn<int>("shapes");
        const auto row = [](const char* line, Ink ink, int shapes) {
            QTest::newRow(line) << static_cast<int>(ink) << shapes;
        };
        row("cube pp=8", Orange, 7);
        row("cube gpu=1023", Dark, 1);
        row("gpus node=gb200-nvl72", Blue, 2 + 4 + 18);
        row("gpus node=dgx-b200", Green, 8);
        row("gpus node=dgx-h100", Green, 0);
        row("failure-domains failure=gpu", Orange, 3 * 7);
        row("failure-domains failure=node group=64", Red, 8 + 4 + 8);
    }

    void drawingsShowWhatTheFiguresSay() {
        QFETCH(const int, ink);
        QFETCH(const int, shapes);
        const Drawing drawing = answerTo(QTest::currentDataTag()).drawings.front();
        QCOMPARE(std::ranges::count(drawing.shapes, static_cast<Ink>(ink), &Drawing::Shape::ink), shapes);
    }

    void extremesGiveAnErrorOrFiniteNumbers() {
        QRandomGenerator random(8);
        for (const Calculator& calculator : calculators()) {
            for (int trial = 0; trial < 60; ++trial) {
                Settings settings;
                for (const SettingSpec& spec : calculator.settings) {
                    if (spec.most > 0 && random.bounded(3) == 0) {
                        settings.set(spec.id, QString::number(random.bounded(2) == 0 ? spec.least : spec.most,
                                                              'g', 15));
                    }
                }
                Answer answer;
                errorOf([&] { answer = calculate(calculator, settings); });
                bool finite = std::ranges::all_of(answer.results, [](const Result& result) {
                    return std::isfinite(result.value.value_or(0));
                });
                for (const Plot& plot : answer.plots) {
                    for (const Plot::Series& series : plot.series) {
                        finite = finite && std::ranges::all_of(series.points, [](QPointF point) {
                                     return std::isfinite(point.x() + point.y());
                                 });
                    }
                }
                QVERIFY2(finite, qPrintable(calculator.id + ' ' + settings.toString()));
            }
        }
        for (const QString value : {"0", "-1", "nan", "1e99"}) {
            VERIFY_CONTAINS(errorOf([&] { answerTo("allreduce gpus=" + value); }), "gpus must be");
        }
    }

    void theExplorersTreeIsTheBlueprints() {
        for (int ports = 4; ports <= 12; ports += 2) {
            for (int shape = 0; shape < 4 * 7; ++shape) {
                const FatTree tree(ports, 1 + shape % 4, 1 + shape / 4);
                const NetworkSummary counts = countsOf(make("fat-tree " + tree.settings().toString()));
                QVERIFY2(counts.hostLinks == tree.countAt(0) && counts.switches() == tree.switches() &&
                             counts.links == tree.links(),
                         qPrintable(tree.settings().toString()));
                QCOMPARE(countOf(tree.path(0, tree.countAt(0) - 1, shape)), 2 * tree.tiers() + 1);
                QCOMPARE(countOf(tree.path(0, 1)), 3);
            }
        }
        QCOMPARE(FatTree(8, 3, 1).pathCount(0, 127), 16);
    }
};

} // namespace

QTEST_MAIN(LabTest)
#include "LabTest.moc"
