#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class GrowthTest : public QObject {
    Q_OBJECT

private slots:

    void growth_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<int>("units");
        QTest::addColumn<int>(
            "moved"); // The least possible: what is left when every pair keeps all that it may.
        const auto row = [](const char* start, int units, int moved) {
            QTest::addRow("%s to %d", start, units) << start << units << moved;
        };
        row("dgx-b200 su=3", 4, 0);
        row("dgx-b200 su=4 ufm=true", 8, 512);
        row("dgx-b200 su=1", 2, 128);
        row("dgx-b200 su=4 networks=all", 5, -1);
        row("dgx-b200 su=8", 9, -1);
        row("dgx-b200 su=8", 16, 1024);
        row("dgx-b200 su=16", 17, 2048);
        row("dgx-b300 su=2", 4, 1024);
        row("gb200-nvl72 su=1", 2, -1);
        row("gb200-nvl72 su=2", 4, 576);
        row("fat-tree ports=8 hosts=8", 8, 4);
        row("dgx-b200 su=1 planned_su=8", 8, 0);
        row("dgx-b200 su=2 planned_su=16 networks=all", 16, 0);
        row("dgx-b200 su=3 planned_su=13", 13, 0);
        row("gb200-nvl72 su=1 planned_su=4", 4, 0);
        row("dgx-b300 su=1 planned_su=6", 6, 0);
    }

    void growth() {
        QFETCH(const QString, start);
        QFETCH(const int, units);
        QFETCH(const int, moved);
        const Design before = make(start);
        const Design after = grow(before, units);
        const LinkChanges changes = compareLinks(before, after);
        QCOMPARE(rulesOf(after), "");
        QCOMPARE(wiringFault(after), "");
        QCOMPARE(summarize(FabricIndex(after)).units, units);
        QVERIFY(changes.removed.empty());
        if (moved >= 0) {
            QCOMPARE(static_cast<int>(changes.moved.size()), moved);
        }
        for (const Link& link : before.links) {
            QCOMPARE(after.labelOf(after.links[link.id]), before.labelOf(link));
            QVERIFY(after.links[link.id].a == link.a);
            QVERIFY(before.devices[link.a.device].network == link.network ||
                    after.links[link.id].b == link.b);
        }
    }

    void growingToThePlanByDropsMovesNothing() {
        Design design = make("dgx-b200 su=1 planned_su=12");
        for (int units = 2; units <= 12; ++units) {
            const Design next = drop(design, "su:dgx-b200");
            QVERIFY(!compareLinks(design, next).recables());
            QCOMPARE(rulesOf(next), units < 12 ? "spare-ports" : "");
            design = next;
        }
        QCOMPARE(countsOf(design).switches(), countsOf(make("dgx-b200 su=12")).switches());
    }

    void aLockedLinkNeverMoves() {
        Design design = make("dgx-b200 su=4");
        const std::vector<LinkId> locked{linkAt(design, "su1-leaf0:1/17/1"),
                                         linkAt(design, "su1-leaf0:1/17/2"),
                                         linkAt(design, "su1-leaf1:1/17/2")};
        design = lockLinks(design, locked, true);
        const Design after = fixAll(grow(design, 8));
        for (const LinkId id : locked) {
            QVERIFY(after.links[id].b == design.links[id].b);
        }
        QCOMPARE(findingsOf(after).count(Severity::Error), 0);
        VERIFY_CONTAINS(errorOf([&] {
                            applyEdit(design,
                                      [&](const Design& edited) { return removeLinks(edited, locked); });
                        }),
                        "3 locked links");
    }

    void whatCannotGrowIsRefused() {
        VERIFY_CONTAINS(errorOf([] { grow(make("dgx-b200 su=4"), 3); }), "has 4 SUs already");
        VERIFY_CONTAINS(errorOf([] { grow(make("gb200-nvl72 su=2"), 17); }), "at most 16 SUs");
        VERIFY_CONTAINS(errorOf([] { grow(Design::blank(), 2); }), "no SU");
    }
};

QTEST_GUILESS_MAIN(GrowthTest)
#include "GrowthTest.moc"
