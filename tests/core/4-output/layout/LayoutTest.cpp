#include "Pictures.h"
#include "layout/Ordering.h"

#include <QScopeGuard>

using namespace espalier;
using namespace espalier::test;

namespace {

bool isPinned(const Picture& picture, const Box& box) {
    return box.isGroup() && picture.design().groups[box.group].pinnedAt.contains(picture.scene().network);
}

/// Boxes lie apart, or one in the other. Only what the user has put somewhere may do otherwise.
QString faultOf(const Picture& picture) {
    const Scene& scene = picture.scene();
    std::vector<bool> isMoved;
    std::map<int, bool> isMovedAtDepth;
    for (const Box& box : scene.boxes) {
        isMovedAtDepth[box.depth] = isMovedAtDepth[box.depth - 1] || isPinned(picture, box);
        isMoved.push_back(isMovedAtDepth[box.depth]);
    }
    const bool hasPins = std::ranges::count(isMoved, true) > 0;
    for (std::size_t at = 0; at < scene.boxes.size(); ++at) {
        const Box& box = scene.boxes[at];
        bool isInside = true;
        for (std::size_t later = at + 1; later < scene.boxes.size(); ++later) {
            const Box& other = scene.boxes[later];
            isInside = isInside && other.depth > box.depth;
            const bool isExcused =
                (isMoved[at] && isMoved[later]) || (hasPins && !(box.isGroup() && other.isGroup()));
            if (!isExcused && (isInside ? !box.rect.contains(other.rect) : box.rect.intersects(other.rect))) {
                return box.title + (isInside ? " does not hold " : " overlaps ") + other.title;
            }
        }
        for (const std::vector<Cell>* cells : {&box.switches, &box.hosts}) {
            if (!std::ranges::all_of(*cells,
                                     [&](const Cell& cell) { return box.rect.contains(cell.rect); })) {
                return "a device is outside " + box.title;
            }
        }
    }
    return scene.notice;
}

/// Counted from the lines as they are drawn.
int crossingsIn(const Scene& scene) {
    int crossings = 0;
    for (const Wire& one : scene.wires) {
        for (const Wire& other : scene.wires) {
            const bool cross =
                one.lines.front().intersects(other.lines.front()) == QLineF::BoundedIntersection;
            crossings += &one < &other && cross ? 1 : 0;
        }
    }
    return crossings;
}

Scene withGraphvizAt(const char* program, const Design& design) {
    const auto restore =
        qScopeGuard([real = qgetenv("ESPALIER_GRAPHVIZ")] { qputenv("ESPALIER_GRAPHVIZ", real); });
    qputenv("ESPALIER_GRAPHVIZ", program);
    return pictureOf(design).scene();
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:

    void boxesAreNestedOrApart() { QCOMPARE(faultInAnyPicture(faultOf, 30), ""); }

    void tiersAreRowsInNaturalOrder_data() {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"dgx-b200 su=64", "dgx-b200 su=4", "gb200-nvl72 su=2", "fat-tree ports=4 tiers=3"}) {
            QTest::newRow(settings) << settings;
        }
    }

    void tiersAreRowsInNaturalOrder() {
        QFETCH(const QString, settings);
        const Design design = make(settings);
        const Scene scene = pictureOf(design).scene();
        for (const auto& [id, cell] : scene.cells) {
            for (const auto& [laterId, later] : scene.cells) {
                const Device& device = design.devices[id];
                const Device& other = design.devices[laterId];
                QVERIFY(device.tier >= other.tier || later.bottom() < cell.top());
                QVERIFY2(!device.isSwitch() || device.group != other.group || device.rails != other.rails ||
                             !other.isSwitch() || id >= laterId || cell.right() < later.left(),
                         qPrintable(device.name + " and " + other.name));
            }
        }
        const double shape = scene.bounds.width() / scene.bounds.height();
        QVERIFY2(shape > 1.2 && shape < 2.6, qPrintable(settings + QString::number(shape)));
    }

    void leavesThatCanSwapPlacesAreInOrder() {
        const Design design = make("gb300-nvl72 su=1");
        const Scene scene = pictureOf(design).scene();
        for (const QString rack : {"-1", "-2"}) {
            QVERIFY(scene.cellOf(design.deviceNamed("su1-leaf0" + rack)).left() <
                    scene.cellOf(design.deviceNamed("su1-leaf3" + rack)).left());
        }
    }

    void graphvizGetsEveryLineAndBox() {
        const FabricIndex index(make("dgx-b200 su=4"));
        const Hierarchy tree = Hierarchy::ofNetwork(index, NetworkId(0));
        const QByteArray dot = dotOf(visibleGraphOf(index, tree, Folding::showingAll(tree), false));
        QCOMPARE(dot.count("->"), 32 * 16 + 32); // The mesh, and the rail bars.
        QCOMPARE(dot.count("subgraph cluster"), 4);
    }

    void graphvizUntanglesAShuffledFabric() {
        QRandomGenerator random(5);
        for (int trial = 0; trial < 3; ++trial) {
            const Design chain = importedShuffledChain(random);
            const int without = crossingsIn(withGraphvizAt("false", chain));
            const int with = crossingsIn(pictureOf(chain).scene());
            QVERIFY2(4 * with < without, qPrintable(QString("%1 against %2").arg(with).arg(without)));
        }
    }

    void podsPlanesAndRailsAreNamedBoxes_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("nesting");
        QTest::newRow("rails") << "gb200-nvl72 su=16"
                               << "SU 16 > rail 3";
        QTest::newRow("pods") << "dgx-b200 su=64"
                              << "Pod 2 > SU 64";
        QTest::newRow("planes above") << "dgx-b300 su=20"
                                      << "Plane 1 > Core group 1, plane 1";
        QTest::newRow("planes of an SU") << "dgx-b300 su=2"
                                         << "SU 2 > Plane 1";
        QTest::newRow("seven planes") << "cloudmatrix-384"
                                      << "Spines, plane 3";
    }

    void podsPlanesAndRailsAreNamedBoxes() {
        QFETCH(const QString, settings);
        QFETCH(const QString, nesting);
        const Scene scene = pictureOf(make(settings)).scene();
        QStringList paths;
        QStringList open;
        for (const Box& box : scene.boxes) {
            open = open.mid(0, box.depth - 1) << box.title;
            paths << open.join(" > ");
        }
        QVERIFY2(paths.contains(nesting), qPrintable(paths.join('\n')));
    }

    void aPinHoldsThroughGrowth() {
        Design design = make("dgx-b200 su=2");
        const GroupId unit = design.groupNamed("SU 1");
        design = grow(pinGroup(design, unit, design.mainNetwork(), {500, 20}), 5);
        QCOMPARE(layOut(FabricIndex(design), design.mainNetwork()).boxOf(unit)->rect.topLeft(),
                 QPointF(500, 20));
        QCOMPARE(faultOf(pictureOf(design)), "");
        const Picture folded = pictureOf(grow(design, 40));
        QVERIFY(folded.scene().isFolded);
        QCOMPARE(folded.scene().boxOf(unit)->rect.topLeft(), QPointF(500, 20));
        QCOMPARE(faultOf(folded), "");
    }

    void withoutGraphvizTheUserIsToldAndThereIsStillAPicture_data() {
        QTest::addColumn<QString>("broken");
        for (const char* broken : {"/no/such/program", "false", "true"}) {
            QTest::newRow(broken) << broken;
        }
    }

    void withoutGraphvizTheUserIsToldAndThereIsStillAPicture() {
        QFETCH(const QString, broken);
        const Design design = make("dgx-b200 su=9");
        const Scene scene = withGraphvizAt(qPrintable(broken), design);
        VERIFY_CONTAINS(scene.notice, "plain rows instead");
        QCOMPARE(scene.wires.size(), pictureOf(design).scene().wires.size());
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "LayoutTest.moc"
