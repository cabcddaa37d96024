#include "import/Import.h"
#include "layout/Layout.h"
#include "support/Support.h"

#include <set>

using namespace espalier;
using namespace espalier::test;

namespace {

Scene sceneOf(const Design& design) {
    return layOut(FabricIndex(design), design.mainNetwork());
}

bool touches(const Scene& scene, DeviceId device, QPointF point) {
    return scene.cellOf(device).adjusted(-0.01, -0.01, 0.01, 0.01).contains(point);
}

/// Whether the wire's geometry joins the two devices of one of its links.
bool joins(const Scene& scene, const Design& design, const Wire& wire, const Link& link) {
    const QLineF first = wire.lines.front();
    if (wire.kind != Wire::Kind::HostLane) {
        return (touches(scene, link.a.device, first.p1()) && touches(scene, link.b.device, first.p2())) ||
               (touches(scene, link.b.device, first.p1()) && touches(scene, link.a.device, first.p2()));
    }
    const double hostX = scene.cellOf(link.a.device).center().x();
    const PortInfo* port = design.portAt(link.a);
    return touches(scene, link.b.device, first.p1()) && hostX >= wire.lines.back().x1() &&
           hostX <= wire.lines.back().x2() &&
           (port == nullptr || design.devices[link.b.device].serves(*port));
}

/// Holds a picture that shows single switches to its links.
QString faultOf(const Design& design, NetworkId network) {
    const Scene scene = layOut(FabricIndex(design), network);
    if (scene.detail == Detail::Bundles) {
        return "the links are bundled";
    }
    IdVector<LinkId, int> timesDrawn(design.links.idLimit());
    std::set<std::pair<DeviceId, DeviceId>> pairs;
    for (const Wire& wire : scene.wires) {
        if (wire.links.empty()) {
            return "a line has no link";
        }
        for (const LinkId id : wire.links) {
            ++timesDrawn[id];
            if (!joins(scene, design, wire, design.links[id])) {
                return design.labelOf(design.links[id]) + " is in a line between other devices";
            }
        }
        const Link& first = design.links[wire.links.front()];
        if (wire.kind == Wire::Kind::Pair &&
            !pairs.insert(std::minmax(first.a.device, first.b.device)).second) {
            return design.labelOf(first) + " has a second line between its devices";
        }
    }
    for (const Link& link : design.links) {
        if (timesDrawn[link.id] != (link.network == network ? 1 : 0)) {
            return design.labelOf(link) + " is not drawn once";
        }
    }
    for (std::size_t at = 1; at < scene.captions.size(); ++at) {
        if (scene.captions[at].rect.top() < scene.captions[at - 1].rect.bottom()) {
            return scene.captions[at].text + " overlaps the caption above";
        }
    }
    return {};
}

QString marginOf(const Design& design) {
    QStringList lines;
    for (const Caption& caption : sceneOf(design).captions) {
        lines << caption.text;
    }
    return lines.join(" | ");
}

class WiresTest : public QObject {
    Q_OBJECT

private slots:

    void everyLineJoinsTheDevicesOfItsLinks_data() {
        QTest::addColumn<QString>("settings");
        for (const char* blueprint : {"dgx-b200 su=4 ufm=true", "dgx-b200 su=8", "dgx-b300",
                                      "gb200-nvl72 su=2", "dgx-h100 su=2 nodes=41 networks=all", "nvl72",
                                      "fat-tree ports=36 hosts=648", "fat-tree ports=8 tiers=3"}) {
            QTest::newRow(blueprint) << blueprint;
        }
    }

    void everyLineJoinsTheDevicesOfItsLinks() {
        QFETCH(const QString, settings);
        const Design design = make(settings);
        for (const Network& network : design.networks) {
            QCOMPARE(faultOf(design, network.id), "");
        }
    }

    void soItDoesInDamagedAndImportedFabrics() {
        const Design ring =
            importBytes("a_device,a_port,b_device,b_port\nh1,p1,sw1,1\nh2,p1,sw2,1\nh3,p1,sw3,1\n"
                        "sw1,3,sw2,4\nsw2,3,sw3,4\nsw3,3,sw1,4\n",
                        "ring.csv")
                .design;
        QRandomGenerator random(3);
        int checked = 0;
        for (Design design : {make("dgx-a100 su=2"), make("fat-tree ports=4 tiers=3"), ring}) {
            for (int step = 0; step < 60 && sceneOf(design).detail != Detail::Bundles; ++step) {
                QCOMPARE(faultOf(design, design.mainNetwork()), "");
                ++checked;
                errorOf([&] { design = randomEdit(design, random); });
            }
        }
        QVERIFY(checked > 100);
    }

    void theMarginSaysWhatEachTierAndLineIs() {
        QCOMPARE(marginOf(make("dgx-b200 su=4")), "16 spines | 64 down | 2 × 400 Gb/s a line | 32 leaves | "
                                                  "32 down, 32 up | 128 nodes | 1,024 GPUs");
    }

    void aLineThatCarriesLessHasANote() {
        const Design pod = make("dgx-b200 su=4");
        const Design damaged = removeLinks(pod, {linkAt(pod, "su1-leaf0:1/17/1")});
        const Scene scene = sceneOf(damaged);
        QCOMPARE(scene.wireOf(linkAt(pod, "su1-leaf0:1/17/2"))->note, "1 × 400 Gb/s");
        QCOMPARE(std::ranges::count(scene.wires, QString(), &Wire::note) + 1, std::ssize(scene.wires));
        VERIFY_CONTAINS(marginOf(damaged), "32 leaves | 32 down, 31–32 up, 0–1 idle");
    }

    void crossedAndMissingHostLinksShowAsThemselves() {
        const Design pod = make("dgx-b200 su=2");
        const Scene scene = sceneOf(removeLinks(swapUpperEnds(pod, LinkId(0), LinkId(1)), {LinkId(20)}));
        QVERIFY(scene.wireOf(LinkId(0))->kind == Wire::Kind::Pair);
        QVERIFY(scene.wireOf(LinkId(2))->kind == Wire::Kind::HostLane);
        QCOMPARE(scene.boxOf(pod.groupNamed("SU 1"))->missingTaps.size(), 3U);
        QCOMPARE(scene.boxOf(pod.groupNamed("SU 2"))->missingTaps.size(), 0U);
    }
};

} // namespace

QTEST_GUILESS_MAIN(WiresTest)
#include "WiresTest.moc"
