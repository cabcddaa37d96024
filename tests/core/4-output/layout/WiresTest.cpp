#include "Pictures.h"
#include "layout/NetworksOverview.h"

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

bool touchesRackOf(const Scene& scene, const Device& host, QPointF point) {
    return std::ranges::any_of(scene.boxes, [&](const Box& box) {
        return std::ranges::any_of(box.racks, [&](const RackFrame& frame) {
            return frame.rack == host.rack && frame.rect.adjusted(-0.01, -0.01, 0.01, 0.01).contains(point) &&
                   frame.rect.contains(scene.cellOf(host.id));
        });
    });
}

/// Whether the wire's geometry joins the two ends of one of its links.
bool joins(const Scene& scene, const Design& design, const Wire& wire, const Link& link) {
    const QLineF first = wire.lines.front();
    if (wire.joinsTwoDevices()) {
        return (touches(scene, link.a.device, first.p1()) && touches(scene, link.b.device, first.p2())) ||
               (touches(scene, link.b.device, first.p1()) && touches(scene, link.a.device, first.p2()));
    }
    const PortInfo* port = design.portAt(link.a);
    if (port != nullptr && !design.devices[link.b.device].serves(*port)) {
        return false;
    }
    if (wire.kind == Wire::Kind::ToRack) {
        return touchesRackOf(scene, design.devices[link.a.device], first.p1()) &&
               touches(scene, link.b.device, first.p2());
    }
    const double hostX = scene.cellOf(link.a.device).center().x();
    return touches(scene, link.b.device, first.p1()) && hostX >= wire.lines.back().x1() &&
           hostX <= wire.lines.back().x2();
}

QString faultOfLines(const Picture& picture) {
    const Scene& scene = picture.scene();
    const Design& design = picture.design();
    IdVector<LinkId, int> timesDrawn(design.links.idLimit());
    std::set<std::pair<DeviceId, DeviceId>> pairs;
    for (const Wire& wire : scene.wires) {
        if (wire.links.empty()) {
            return "a line has no link";
        }
        float busiest = -1;
        for (const LinkId id : wire.links) {
            ++timesDrawn[id];
            busiest = std::max(busiest, picture.loads().links[id].worst());
            if (!joins(scene, design, wire, design.links[id])) {
                return design.labelOf(design.links[id]) + " is in a line between other devices";
            }
        }
        const Link& first = design.links[wire.links.front()];
        if (picture.shadeOf(wire).load != busiest) {
            return "the line of " + design.labelOf(first) + " has another load than its links";
        }
        if (wire.kind == Wire::Kind::Pair &&
            !pairs.insert(std::minmax(first.a.device, first.b.device)).second) {
            return design.labelOf(first) + " has a second line between its devices";
        }
    }
    for (const Link& link : design.links) {
        const bool isVisible =
            !scene.isFolded || (scene.cells.contains(link.a.device) && scene.cells.contains(link.b.device));
        if (timesDrawn[link.id] != (link.network == scene.network && isVisible ? 1 : 0)) {
            return design.labelOf(link) + " is not drawn once";
        }
    }
    return scene.notice;
}

/// Or it would seem to have none.
QString faultOfLonelyDevices(const Picture& picture) {
    for (const auto& [device, cell] : picture.scene().cells) {
        std::map<Direction, bool> hasALine;
        for (const Attachment& link : picture.index().attachments(device)) {
            if (link.network == picture.scene().network) {
                hasALine[link.direction] |= picture.scene().wireOf(link.link) != nullptr;
            }
        }
        if (!std::ranges::all_of(hasALine, [](const auto& entry) { return entry.second; })) {
            return picture.index().device(device).name + " shows none of its links in one direction";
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

    void everyLineJoinsTheTwoThingsOfItsLinks() {
        QCOMPARE(
            faultInAnyPicture(
                [](const Picture& picture) { return faultOfLines(picture) + faultOfLonelyDevices(picture); },
                30),
            "");
    }

    void aLeafThatServesOneRackHasALineToIt() {
        const Design design = make("gb200-nvl72 su=2");
        const Scene scene = sceneOf(design);
        QCOMPARE(std::ranges::count(scene.wires, Wire::Kind::ToRack, &Wire::kind), 64);
        VERIFY_CONTAINS(marginOf(design), "18 × 400 Gb/s a line | 288 nodes");
    }

    void theMarginCountsWhatIsFoldedToo() {
        VERIFY_CONTAINS(
            marginOf(make("gb200-nvl72 su=16")),
            "144 cores | 64 down | 1 × 400 Gb/s a line | 384 spines | 24 down, 24 up, 16 idle | 3 × 400 Gb/s "
            "a line | "
            "512 leaves | 18 down, 18 up, 28 idle | 1 × 400 Gb/s a line | 2,304 nodes | 9,216 GPUs");
    }

    void theOverviewHasEveryLinkOnce() {
        const Design design = make("dgx-b200 su=4 networks=all ufm=true");
        const NetworksOverview overview = overviewOf(FabricIndex(design));
        QCOMPARE(overview.columns.size(), 4U);
        for (const Network& network : design.networks) {
            int links = 0;
            for (const NetworksOverview::Line& line : overview.lines) {
                links += line.network == network.id ? line.links : 0;
            }
            QCOMPARE(links, countsOf(design, network.name()).links);
        }
    }

    void theMarginSaysWhatEachTierAndLineIs() {
        QCOMPARE(marginOf(make("dgx-b200 su=4")),
                 "16 spines | 64 down | 2 × 400 Gb/s a line | 32 leaves | "
                 "32 down, 32 up | 32 × 400 Gb/s a bar | 128 nodes | 1,024 GPUs");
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
        QVERIFY(scene.wireOf(LinkId(2))->kind == Wire::Kind::RailBar);
        QCOMPARE(scene.boxOf(pod.groupNamed("SU 1"))->unlinkedPortMarks.size(), 3U);
        QCOMPARE(scene.boxOf(pod.groupNamed("SU 2"))->unlinkedPortMarks.size(), 0U);
    }
};

} // namespace

QTEST_GUILESS_MAIN(WiresTest)
#include "WiresTest.moc"
