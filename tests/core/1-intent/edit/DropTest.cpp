#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class DropTest : public QObject {
    Q_OBJECT

private slots:

    void everySpineImprovesTheFabricAndMovesNothing() {
        Design design = drop(Design::blank(), "su:dgx-b200", 4);
        QCOMPARE(rulesOf(design), "partitioned");
        VERIFY_CONTAINS(findingsOf(design).open.front().message().str(), "16 spines");
        for (int spines = 1; spines <= 16; ++spines) {
            const Design next = drop(design, "spine:qm9700");
            QVERIFY(!compareLinks(design, next).recables());
            QCOMPARE(countsOf(next).oversubscription, 16.0 / spines);
            QCOMPARE(wiringFault(next), "");
            design = next;
        }
        QCOMPARE(rulesOf(design), "");
    }

    void everySuInThePaletteCompletesToItsBlueprint_data() {
        QTest::addColumn<Part>("part");
        for (const Part& part : partsOf(Catalog::builtIn())) {
            if (part.kind == PartKind::Unit) {
                QTest::newRow(qPrintable(part.id)) << part;
            }
        }
    }

    void everySuInThePaletteCompletesToItsBlueprint() {
        QFETCH(const Part, part);
        const Design design = completeFabric(drop(Design::blank(), part.id, 2));
        const NetworkSummary expected = countsOf(make(part.blueprint + " su=2 " + part.settings.toString()));
        QCOMPARE(countsOf(design).switches(), expected.switches());
        QCOMPARE(countsOf(design).links, expected.links);
        QCOMPARE(rulesOf(design), "");
    }

    void anSuCanBeBuiltByHandInEitherOrder() {
        const Design racksFirst = drop(drop(Design::blank(), "rack:dgx-b200", 16), "leaf:qm9700", 8, "SU 1");
        const Design leavesFirst = drop(drop(Design::blank(), "leaf:qm9700", 8), "rack:dgx-b200", 16, "SU 1");
        for (const Design& design : {racksFirst, leavesFirst}) {
            QCOMPARE(countsOf(design).hostLinks, 256);
            QCOMPARE(wiringFault(design), "");
            QCOMPARE(rulesOf(drop(design, "spine:qm9700", 4)), "");
        }
    }

    void twoPlanesCanBeBuiltByHand() {
        const Design planes = drop(
            drop(drop(Design::blank(), "leaf:sn5600", 16), "rack:dgx-b300", 16, "SU 1"), "spine:sn5600", 8);
        QCOMPARE(countsOf(planes).planes, 2);
        QCOMPARE(rulesOf(planes), "");
    }

    void threeTiersCanBeBuiltByHand() {
        const Design tiers =
            drop(drop(drop(Design::blank(), "su:gb200-nvl72", 2), "spine:qm9700", 48), "core:qm9700", 18);
        QCOMPARE(countsOf(tiers).spineCoreLinks, 1152);
        QCOMPARE(rulesOf(tiers), "");
        VERIFY_CONTAINS(errorOf([&] { drop(tiers, "spine:qm9700"); }), "has all its 6 spines");
    }

    void plainHostsMakeAFatTree() {
        Design design = drop(drop(Design::blank(), "leaf:generic-8"), "host:host", 4, "SU 1");
        design = drop(drop(design, "host:host", 4), "leaf:generic-8", 1, "SU 2");
        design = drop(design, "spine:generic-8", 2);
        QCOMPARE(countsOf(design).links, 16);
        QCOMPARE(rulesOf(design), "");
    }

    void aCoreMakesAThirdTier() {
        const Design design = completeFabric(drop(make("dgx-b200 su=2"), "core:qm9700"));
        QCOMPARE(countsOf(design).tiers, 3);
        QCOMPARE(rulesOf(design), "");
        QCOMPARE(wiringFault(design), "");
    }

    void autoWireLeavesHandMadeLinksAlone() {
        Design design = make("dgx-b200 su=2");
        const LinkId link = linkAt(design, "su1-node01:OSFP4P2");
        design = moveLinkEnd(design, link, Side::B, design.endNamed("su1-leaf5"));
        const Design after = completeFabric(drop(design, "su:dgx-b200"));
        QCOMPARE(after.devices[after.links[link].b.device].name, "su1-leaf5");
    }

    void aLabelIsNeverGivenAgain() {
        const Design design = make("dgx-b200");
        const Design rewired = autoWire(removeLinks(design, {design.linkLabelled("C-00512")}));
        QVERIFY(!errorOf([&] { (void)rewired.linkLabelled("C-00512"); }).isEmpty());
        QCOMPARE(rewired.links.size(), 512);
        QVERIFY(rewired.linkLabelled("C-00513").valid());
    }
};

QTEST_GUILESS_MAIN(DropTest)
#include "DropTest.moc"
