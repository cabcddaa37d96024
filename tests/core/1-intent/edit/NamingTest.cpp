#include "edit/Naming.h"

#include "edit/RoomEdits.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

Design named(const Design& design, const NamingScheme& patterns) {
    return applyEdit(design, [&](const Design& before) { return setNamingScheme(before, patterns); });
}

Design grown(const Design& design, int units) {
    return applyEdit(design, [&](const Design& before) { return grow(before, units); });
}

Design fromSheet(const Design& design, const QString& text) {
    return renameFromSheet(design, Sheet::fromText(text, "sheet"));
}

} // namespace

class NamingTest : public QObject {
    Q_OBJECT

private slots:

    void growthFollowsTheScheme() {
        const Design before =
            named(make("dgx-b200 su=2 networks=all"), {{NameKind::Node, "gpu-{su:2}-{n:3}"},
                                                       {NameKind::Leaf, "lf-{su}-r{rail}"},
                                                       {NameKind::Spine, "sp{n:2}"},
                                                       {NameKind::Rack, "R{row}-{position:2}"},
                                                       {NameKind::Cable, "K{n:5}"}});
        const Design after = grown(readDesign(designBytes(before), "saved"), 7);
        for (const char* name : {"gpu-01-001", "gpu-07-032", "lf-7-r7", "storage-lf-7-r1", "sp32"}) {
            QVERIFY2(std::ranges::count(after.devices, QString(name), &Device::name) == 1, name);
        }
        QSet<QString> labels;
        for (const Link& link : after.links) {
            QVERIFY(after.labelOf(link).startsWith('K'));
            labels << after.labelOf(link);
        }
        QCOMPARE(labels.size(), after.links.size());
        QVERIFY(hostLinksOf(after).contains(hostLinksOf(before)));
        QCOMPARE(rulesOf(after), "");
        // No new rack has moved the corner that rows and places count from.
        QVERIFY(renamesBetween(after, named(after, {{NameKind::Rack, "R{row}-{position:2}"}})).empty());
    }

    void rowsCountFromTheSameCornerAfterRacksHaveGone() {
        const Design before = named(make("dgx-b200 su=6"), {{NameKind::Rack, "R{row}-{position:2}"}});
        const Design after = restated(readDesign(designBytes(before), "saved"), "su_nodes=20");
        QCOMPARE(after.namesCorner, before.namesCorner);
        QSet<QString> names;
        for (const Rack& rack : after.racks) {
            names << rack.name;
        }
        QCOMPARE(names.size(), after.racks.size());
    }

    void aSheetMayHaveATitleAndItsColumnsInAnyOrder() {
        const Design design = make("dgx-b200 nodes=4");
        const Design plain = fromSheet(design, "su1-node01,a1\nsu1-node02,a2\n");
        QVERIFY(fromSheet(design, "Hall 3,\nnew,present\na1,su1-node01\na2,su1-node02\n") == plain);
        QVERIFY(fromSheet(design, ",su1-node01,a1\n,su1-node02,a2\n") == plain);
        VERIFY_CONTAINS(errorOf([&] { fromSheet(design, "su1-nod01,a1\nsu1-node02,a2\n"); }), "line 1");
    }

    void aLockedLinkKeepsItsLabel() {
        Design design = make("dgx-b200 nodes=4");
        const LinkId link = design.linkLabelled("C-00002");
        design.links.edit(link).locked = true;
        QCOMPARE(named(design, {{NameKind::Cable, "K{n}"}}).linkLabelled("C-00002"), link);
    }

    void aPatternGivenToAllLeavesIsKept() {
        const Design design = make("dgx-b200 su=2");
        Devices leaves;
        for (const Device& device : design.devices) {
            if (device.tier == leafTier) {
                leaves.push_back(device.id);
            }
        }
        QCOMPARE(std::ranges::count(grown(renameDevices(design, leaves, "ib-{su}-{rail}"), 3).devices,
                                    QString("ib-3-7"), &Device::name),
                 1);
        QVERIFY(renameDevices(design, {leaves.front()}, "ib-{su}-{rail}").names.empty());
    }

    void issuedLabelsNeverChange() {
        const Design issued = issueRevision(make("dgx-b200 planned_su=2"), {"A", "2026-01-01", {}});
        const Design after = grown(named(issued, {{NameKind::Cable, "K{n}"}}), 2);
        QVERIFY(hostLinksOf(after).contains(hostLinksOf(issued)));
        QVERIFY(after.linkLabelled("K512").valid());
        VERIFY_CONTAINS(errorOf([&] { fromSheet(issued, "C-00001,first"); }), "issued labels never change");
    }

    void refusedPatterns_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("node gpu-{unit}") << "unit";
        QTest::newRow("node gpu-{n:x}") << "n:x";
        QTest::newRow("node gpu-{su}") << "names su1-node02 \"gpu-1\", and that name is taken";
        QTest::newRow("node spine{n:2}-{rail}") << "A node has no one {rail}";
        QTest::newRow("leaf spine01") << "that name is taken";
    }

    void refusedPatterns() {
        QFETCH(const QString, message);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        VERIFY_CONTAINS(errorOf([&] {
                            named(make("dgx-b200"), {{nameKindNames.parse(words[0]), words[1]}});
                        }),
                        message);
    }

    void namesArePastedFromASheet() {
        const Design before = make("dgx-b200");
        const Design after = fromSheet(
            before, "Old name\tNew name\nspine01\tspine02\nspine02\tspine01\nA01\tHall 1, A\nC-00002\t=x\n");
        QCOMPARE(after.deviceNamed("spine02"), before.deviceNamed("spine01"));
        QCOMPARE(after.rackNamed("Hall 1, A"), before.rackNamed("A01"));
        QCOMPARE(after.linkLabelled("=x"), before.linkLabelled("C-00002"));
        QCOMPARE(countOf(renamesBetween(before, after)), 4);
    }

    void refusedSheets_data() {
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("message");
        QTest::newRow("unknown") << "spine01,a\nspine2,b"
                                 << "line 2";
        QTest::newRow("an unknown first row") << "spine1,a\nspine02,b"
                                              << "line 1";
        QTest::newRow("taken") << "spine01,spine02"
                               << "\"spine02\" is taken";
        QTest::newRow("given twice") << "spine01,a\nspine02,a"
                                     << "on line 1 too";
        QTest::newRow("no new name") << "spine01,a\nspine02,"
                                     << "spine02 has no new name";
    }

    void refusedSheets() {
        QFETCH(const QString, sheet);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([&] { fromSheet(make("dgx-b200"), sheet); }), message);
    }
};

QTEST_GUILESS_MAIN(NamingTest)
#include "NamingTest.moc"
