#include "advisor/Advisor.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class CatalogTest : public QObject {
    Q_OBJECT

private slots:

    void cageOrderIsNotGpuOrder_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QList<int>>("numbers");
        QTest::newRow("dgx-h100") << "dgx-h100" << QList<int>{0, 3, 4, 5, 6, 9, 10, 11};
        QTest::newRow("dgx-b200") << "dgx-b200" << QList<int>{4, 7, 8, 9, 10, 13, 14, 15};
    }

    void cageOrderIsNotGpuOrder() {
        QFETCH(const QString, id);
        QFETCH(const QList<int>, numbers);
        const QStringList ports{"OSFP4P2", "OSFP3P2", "OSFP3P1", "OSFP4P1",
                                "OSFP1P2", "OSFP2P2", "OSFP2P1", "OSFP1P1"};
        const Design design = make(id);
        for (int rail = 0; rail < 8; ++rail) {
            const Link& link = design.links[linkAt(design, "su1-node01:" + ports[rail])];
            QCOMPARE(design.devices[link.b.device].name, "su1-leaf" + QString::number(rail));
            QCOMPARE(design.portAt(link.a)->alias, "mlx5_" + QString::number(numbers[rail]));
        }
    }

    void portsHaveTheMakersNames_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("cage");
        QTest::addColumn<int>("lane");
        QTest::addColumn<QString>("name");
        QTest::newRow("qm9700 2x400G") << "qm9700"
                                       << "2x400G" << 17 << 2 << "1/17/2";
        QTest::newRow("qm8700 1x200G") << "qm8700"
                                       << "1x200G" << 7 << 1 << "1/7";
        QTest::newRow("q3400 2x800G") << "q3400"
                                      << "2x800G" << 17 << 2 << "sw17p2";
        QTest::newRow("sn5600 1x800G") << "sn5600"
                                       << "1x800G" << 17 << 1 << "swp17";
        QTest::newRow("sn5600 2x400G") << "sn5600"
                                       << "2x400G" << 17 << 2 << "swp17s1";
        QTest::newRow("qfx5240-64od 2x400G") << "qfx5240-64od"
                                             << "2x400G" << 18 << 2 << "et-0/0/17:1";
    }

    void portsHaveTheMakersNames() {
        QFETCH(const QString, id);
        QFETCH(const QString, mode);
        QFETCH(const int, cage);
        QFETCH(const int, lane);
        QFETCH(const QString, name);
        QCOMPARE(Equipment::standard(Catalog::builtIn().find(id))
                     ->withMode(PortMode::parse(mode))
                     ->nameOf(Port::at(cage, lane)),
                 name);
    }

    void figuresKeepTheirProvenance() {
        const QString facts = Text::join(factsOf(*Catalog::builtIn().find("qm9700")), "\n").str();
        VERIFY_CONTAINS(facts, "747 W (reported)");
        VERIFY_CONTAINS(facts, "(published)");
        QCOMPARE(Catalog::builtIn().find("qm8700")->figure(FigureKind::TypicalPower), 0.0);
    }

    void aFaultyEntryNamesLineAndFieldAndTheRestLoads() {
        Catalog catalog;
        const QStringList problems = catalog.addFile(
            "mine.json", "{\"hardware\": [\n"
                         "{\"id\": \"bad\", \"kind\": \"switch\",\n"
                         " \"cages\": [{\"count\": \"many\"}]},\n"
                         "{\"id\": \"good\", \"kind\": \"switch\", \"cages\": [{\"count\": 8}]}]}");
        QCOMPARE(problems.size(), 1);
        VERIFY_CONTAINS(problems.front(), "mine.json");
        VERIFY_CONTAINS(problems.front(), "line 3");
        VERIFY_CONTAINS(problems.front(), "\"count\"");
        QVERIFY(catalog.find("good"));
        QVERIFY(!catalog.find("bad"));
    }

    void usersHardwareWorksEverywhere() {
        Catalog catalog = Catalog::builtIn();
        QCOMPARE(catalog.addFile("mine.json", R"({"hardware": [
            {"id": "sw", "kind": "switch", "cages": [{"count": 12, "modes": ["2x200G-ethernet"], "names": "e{cage}"}]},
            {"id": "nic", "kind": "nic", "modes": ["2x200G-ethernet"]},
            {"id": "box", "kind": "node", "gpus": 4, "cages": [{"count": 4, "nic": "nic"}]}]})"),
                 QStringList());
        const Design design = make("rail-fabric node=box switch=sw nodes=24", catalog);
        QCOMPARE(rulesOf(design), "");
        QCOMPARE(countsOf(design).leaves, 16);
        QCOMPARE(countsOf(design).planes, 2);
        QCOMPARE(advise(96, {{"gpu", "box"}, {"switch", "sw"}}, catalog).front().counts.switches(),
                 countsOf(design).switches());
        QCOMPARE(partNamed("su:box", catalog).hardware->id, "box");
        // The file carries the entries, so it grows where the catalog lacks them.
        QCOMPARE(rulesOf(drop(readDesign(designBytes(design), "file"), "spine:sw")), "uneven-uplinks");
        QCOMPARE(rulesOf(grow(readDesign(designBytes(design), "file"), 3)), "");
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "CatalogTest.moc"
