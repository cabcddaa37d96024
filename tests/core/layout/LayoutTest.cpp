#include "layout/Layout.h"

#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

QString faultOf(const Design& design, NetworkId network) {
    const Scene scene = layOut(FabricIndex(design), network);
    for (const Box& box : scene.boxes) {
        for (const Box& other : scene.boxes) {
            const bool bothPinned = design.groups[box.group].pinnedAt.contains(network) &&
                                    design.groups[other.group].pinnedAt.contains(network);
            if (&box != &other && !bothPinned && box.rect.intersects(other.rect)) {
                return box.title + " overlaps " + other.title;
            }
        }
        for (const std::vector<Cell>* cells : {&box.switches, &box.hosts}) {
            if (!std::ranges::all_of(*cells,
                                     [&](const Cell& cell) { return box.rect.contains(cell.rect); })) {
                return "a device is outside " + box.title;
            }
        }
    }
    IdVector<LinkId, char> drawn(design.links.idLimit());
    for (const Wire& wire : scene.wires) {
        for (const LinkId id : wire.links) {
            drawn[id] = 1;
        }
    }
    const auto missing = std::ranges::find_if(
        design.links, [&](const Link& link) { return link.network == network && drawn[link.id] == 0; });
    return missing != design.links.end() ? design.labelOf(*missing) + " is not drawn" : scene.notice;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:

    void everyBlueprintIsDrawnWholeWithoutOverlap() {
        QStringList designs{"dgx-b200 su=64", "dgx-b300 su=16", "gb200-nvl72 su=3 networks=all",
                            "fat-tree ports=64 tiers=3 hosts=22400"};
        for (const Blueprint& blueprint : blueprints()) {
            designs << blueprint.id;
        }
        for (const QString& settings : designs) {
            const Design design = make(settings);
            for (const Network& network : design.networks) {
                QCOMPARE(settings + faultOf(design, network.id), settings);
            }
        }
    }

    void soAreIrregularFabrics() {
        QRandomGenerator random(2);
        for (const char* start : {"dgx-a100 su=2", "fat-tree ports=4 tiers=3"}) {
            Design design = make(start);
            for (int step = 0; step < 60; ++step) {
                errorOf([&] { design = randomEdit(design, random); });
                QCOMPARE(faultOf(design, design.mainNetwork()), "");
            }
        }
    }

    void tiersAreRowsInNaturalOrderAndSuitAScreen() {
        const Scene scene = layOut(FabricIndex(make("dgx-b200 su=64")), NetworkId(0));
        for (std::size_t at = 1; at < scene.boxes.size(); ++at) {
            const Box& before = scene.boxes[at - 1];
            const Box& box = scene.boxes[at];
            QVERIFY(box.tier > before.tier
                        ? box.rect.bottom() < before.rect.top()
                        : box.rect.left() > before.rect.right() || box.rect.top() > before.rect.bottom());
        }
        const double shape = scene.bounds.width() / scene.bounds.height();
        QVERIFY2(shape > 1.2 && shape < 2.4, qPrintable(QString::number(shape)));
    }

    void aPinHoldsThroughGrowth() {
        Design design = make("dgx-b200 su=2");
        const GroupId unit = design.groupNamed("SU 1");
        design = grow(pinGroup(design, unit, design.mainNetwork(), {500, 20}), 5);
        QCOMPARE(layOut(FabricIndex(design), design.mainNetwork()).boxOf(unit)->rect.topLeft(),
                 QPointF(500, 20));
        QCOMPARE(faultOf(design, design.mainNetwork()), "");
    }

    void withoutGraphvizTheUserIsToldAndThereIsStillAPicture() {
        const QByteArray real = qgetenv("ESPALIER_GRAPHVIZ");
        const Design design = make("dgx-b200 su=9");
        for (const char* broken : {"/no/such/program", "false", "true"}) {
            qputenv("ESPALIER_GRAPHVIZ", broken);
            const QString said = faultOf(design, design.mainNetwork());
            qputenv("ESPALIER_GRAPHVIZ", real);
            VERIFY_CONTAINS(said, "plain rows instead");
        }
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "LayoutTest.moc"
