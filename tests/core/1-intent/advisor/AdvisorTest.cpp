#include "advisor/Advisor.h"

#include "base/Numbers.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class AdvisorTest : public QObject {
    Q_OBJECT

private slots:

    void radixAndIdlePorts() {
        const std::vector<Option> options = advise(9216, {}, Catalog::builtIn());
        const auto find = [&](const char* blueprint, const char* model) {
            return std::ranges::find_if(options, [&](const Option& option) {
                return option.blueprint == blueprint && option.switchModel->id == model;
            });
        };
        QCOMPARE(find("gb200-nvl72", "qm9700")->counts.switches(), 1040);
        QCOMPARE(find("gb200-nvl72", "qm9700")->counts.idlePorts, 20480);
        QCOMPARE(find("gb200-nvl72", "qm9700")->switchPower.value(), 1040 * 747.0);
        QCOMPARE(find("gb300-nvl72", "q3400")->counts.switches(), 200);
        QCOMPARE(find("gb300-nvl72", "q3400")->counts.idlePorts, 28800 - 27648);
        QVERIFY(std::ranges::is_sorted(options, {}, [](const Option& option) {
            const bool sharesNics = option.node->rails() < option.node->gpus;
            return std::tuple(sharesNics, option.counts.tiers, option.counts.switches());
        }));
    }

    void limitsAreKept() {
        for (const Option& option :
             advise(5000, {{"gpu", "b200"}, {"protocol", "ethernet"}}, Catalog::builtIn())) {
            QVERIFY(option.node->id == "dgx-b200" || option.node->id == "hgx-b200");
            QVERIFY(option.protocol == Protocol::Ethernet && option.counts.gpus >= 5000);
        }
    }

    void anUnknownGpuIsRefused() {
        VERIFY_CONTAINS(errorOf([] { advise(8, {{"gpu", "b201"}}, Catalog::builtIn()); }), "dgx-b200");
    }

    void tooManyGpusAreRefused() {
        VERIFY_CONTAINS(errorOf([] {
                            advise(3'000'000, {{"gpu", "b200"}}, Catalog::builtIn());
                        }),
                        "No node and switch");
    }

    void aChassisIsASpineThatSavesATier() {
        const std::vector<Option> options =
            advise(32768, {{"gpu", "hgx-h200"}, {"maker", "arista"}}, Catalog::builtIn());
        QCOMPARE(countOf(options), 2);
        QCOMPARE(options.front().settings.toString(),
                 "node=hgx-h200 nodes=4096 spine=arista-7800r4-8 switch=arista-7060x6-64pe");
        QCOMPARE(options.front().counts.tiers, 2);
        QCOMPARE(options.back().counts.tiers, 3);
    }

    void emptyPlacesInTheSusGiveASmallerDesign_data() {
        QTest::addColumn<int>("gpus");
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("leaf");
        QTest::addColumn<QList<qint64>>("switches");
        QTest::newRow("two SUs, 60 % full") << 616 << "amd-mi355x"
                                            << "dell-z9864f-on" << QList<qint64>{18, 24};
        QTest::newRow("24 rails") << 296 << "intel-gaudi3"
                                  << "celestica-ds5000" << QList<qint64>{12, 40};
        QTest::newRow("full SUs") << 1024 << "amd-mi355x"
                                  << "dell-z9864f-on" << QList<qint64>{24};
    }

    void emptyPlacesInTheSusGiveASmallerDesign() {
        QFETCH(int, gpus);
        QFETCH(QString, node);
        QFETCH(QString, leaf);
        QList<qint64> switches;
        for (const Option& option : advise(gpus, {{"gpu", node}, {"switch", leaf}}, Catalog::builtIn())) {
            switches << option.counts.switches();
            QCOMPARE(rulesOf(generate(option.blueprint, option.settings)), "");
        }
        QTEST(switches, "switches");
    }

    void itsFiguresAreThoseOfTheWiredDesigns() {
        QRandomGenerator random(13);
        for (int trial = 0; trial < 40; ++trial) {
            const Settings limits{{"oversubscription", QString::number(random.bounded(1, 4))},
                                  {"spare", QString::number(10 * random.bounded(3))}};
            const std::vector<Option> options = advise(random.bounded(1, 6000), limits, Catalog::builtIn());
            const Option& option = options[random.bounded(static_cast<int>(options.size()))];
            const Design design = generate(option.blueprint, option.settings);
            const NetworkSummary built = countsOf(design);
            const RecipeCounts& said = option.counts;
            QCOMPARE(
                (QList<qint64>{said.gpus, said.leaves, said.spines, said.cores, said.links, said.idlePorts,
                               said.tiers}),
                (QList<qint64>{summarize(FabricIndex(design)).gpus, built.leaves, built.spines, built.cores,
                               built.links, built.portsInstalled - built.portsUsed, built.tiers}));
            QCOMPARE(option.settings.toString() + rulesOf(design), option.settings.toString());
        }
    }
};

QTEST_GUILESS_MAIN(AdvisorTest)
#include "AdvisorTest.moc"
