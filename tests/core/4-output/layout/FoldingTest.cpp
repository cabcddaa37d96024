#include "Pictures.h"

using namespace espalier;
using namespace espalier::test;

namespace {

/// The SUs and the dots between them, from left to right.
QString unitsIn(const Scene& scene) {
    std::map<double, QString> row;
    for (const Box& box : scene.boxes) {
        if (box.kind == ElementKind::Unit) {
            row[box.rect.left()] = box.title;
        }
    }
    for (const Fold& fold : scene.folds) {
        if (fold.elements.front().kind == ElementKind::Unit) {
            row[fold.rect.left()] = fold.lines.join(' ');
        }
    }
    QStringList parts;
    for (const auto& [left, text] : row) {
        parts << text;
    }
    return parts.join(" | ");
}

const Fold& foldSaying(const Scene& scene, const QString& firstLine) {
    const auto found =
        std::ranges::find_if(scene.folds, [&](const Fold& fold) { return fold.lines.front() == firstLine; });
    if (found == scene.folds.end()) {
        qFatal("No dots say %s", qPrintable(firstLine));
    }
    return *found;
}

LinkId anUplinkIn(const Design& design, int unit) {
    const GroupId group = design.groupNamed("SU " + QString::number(unit));
    return std::ranges::find_if(design.links,
                                [&](const Link& link) {
                                    return design.devices[link.a.device].group == group &&
                                           design.devices[link.a.device].isSwitch();
                                })
        ->id;
}

/// In each box, the siblings that are shown and those that the dots count are all that there are.
QString faultOfCounts(const Picture& picture) {
    const Hierarchy tree = Hierarchy::ofNetwork(picture.index(), picture.scene().network);
    std::vector<DeviceId> devices;
    for (const auto& [device, cell] : picture.scene().cells) {
        devices.push_back(device);
    }
    for (const Fold& fold : picture.scene().folds) {
        const ElementId first = tree.elementOf(fold.elements.front());
        for (const Band& band : tree.bandsOf(tree[first].parent)) {
            auto sibling = std::ranges::find(band, first);
            for (int left = QString(fold.count).remove(',').toInt(); left > 0 && sibling != band.end();
                 --left) {
                std::ranges::copy(tree.devicesIn(*sibling++), std::back_inserter(devices));
            }
        }
    }
    std::vector<DeviceId> all = tree.devicesIn(Hierarchy::root);
    std::ranges::sort(all);
    std::ranges::sort(devices);
    return devices == all ? QString()
                          : QString("%1 devices are counted of %2").arg(devices.size()).arg(all.size());
}

class FoldingTest : public QObject {
    Q_OBJECT

private slots:

    void autoFoldsWhatIsPastTheFullView() {
        QVERIFY(!pictureOf(make("dgx-b200 su=8")).scene().isFolded);
        QVERIFY(pictureOf(make("dgx-b200 su=16")).scene().isFolded);
        const Scene refused = pictureOf(make("dgx-b200 su=16"), {FabricView::Full}).scene();
        QVERIFY(refused.isFolded);
        VERIFY_CONTAINS(refused.notice, "at most 2,048 pairs");
    }

    void whatIsAlikeShowsItsFirstAndLast() {
        QCOMPARE(unitsIn(pictureOf(m_pod).scene()), "SU 1 | 14 more like SU 1 | SU 16");
    }

    void shownAndFoldedAddUp() { QCOMPARE(faultInAnyPicture(faultOfCounts, 12), ""); }

    void aFailedLinkUnfoldsItsUnit() {
        const LinkId failed = anUplinkIn(m_pod, 7);
        const Picture picture = pictureOf(m_pod, {}, {.links = {failed}});
        QCOMPARE(unitsIn(picture.scene()), "SU 1 | 5 more like SU 1 | SU 7 | 8 more like SU 1 | SU 16");
        QCOMPARE(picture.noteOf(*picture.scene().wireOf(failed), ColorBy::Rails), "2 of 3 links up · 150 %");
    }

    void soDoesAFinding() {
        const Design crossed = swapUpperEnds(m_pod, linkAt(m_pod, "su9-node050:" + portOfRail(0)),
                                             linkAt(m_pod, "su9-node050:" + portOfRail(1)));
        const Scene scene = pictureOf(crossed).scene();
        VERIFY_CONTAINS(unitsIn(scene), "| SU 9 |");
        QVERIFY(scene.wireOf(linkAt(crossed, "su9-node050:" + portOfRail(0))) != nullptr);
    }

    void soDoesAPartialUnit() {
        const Design partial = removeDevices(m_pod, {m_pod.deviceNamed("su5-node100")});
        VERIFY_CONTAINS(unitsIn(pictureOf(partial).scene()), "3 more like SU 1 | SU 5 |");
    }

    void soDoTheSelectionAndANote() {
        const DeviceId node = m_pod.deviceNamed("su12-node077");
        QVERIFY(!pictureOf(m_pod).scene().cells.contains(node));
        QVERIFY(pictureOf(m_pod, {.unfolding = {.devices = {node}}}).scene().cells.contains(node));
        const Scene noted = pictureOf(setCanvasNote(m_pod, node, "RMA pending")).scene();
        QCOMPARE(noted.notes.at(0).lines, QStringList({"su12-node077", "RMA pending"}));
        QVERIFY(noted.cellOf(node).contains(noted.notes.at(0).leader.p2()));
    }

    void manyFaultsUnfoldTheWorstAndCountTheRest() {
        Design damaged = m_pod;
        for (int unit = 2; unit <= 14; ++unit) {
            damaged = removeLinks(damaged, {anUplinkIn(damaged, unit)});
        }
        const LinkId failed = anUplinkIn(damaged, 15);
        const Scene scene = pictureOf(damaged, {}, {.links = {failed}}).scene();
        QVERIFY(scene.wireOf(failed) != nullptr);
        QVERIFY2(std::ranges::count(scene.boxes, ElementKind::Unit, &Box::kind) <= 6,
                 qPrintable(unitsIn(scene)));
        QVERIFY2(unitsIn(scene).contains(QRegularExpression(R"(\d+ with (overloads|warnings))")),
                 qPrintable(unitsIn(scene)));
        VERIFY_CONTAINS(scene.captions.back().text, "still folded");
    }

    void aClickUnfoldsAndLeavesWhatIsLeftOfItInPlace() {
        const Scene before = pictureOf(m_pod).scene();
        const Scene after =
            pictureOf(m_pod, {.unfolding = {.clicked = foldSaying(before, "14 more like").elements}}).scene();
        VERIFY_CONTAINS(unitsIn(after), "| 10 more like SU 1 | SU 16");
        QCOMPARE(foldSaying(after, "fold").elements.size(), 4U);
        const GroupId first = m_pod.groupNamed("SU 1");
        QCOMPARE(after.boxOf(first)->rect, before.boxOf(first)->rect);
        for (const auto& [device, cell] : before.cells) {
            QCOMPARE(after.cellOf(device).top(), cell.top());
        }
    }

private:
    [[nodiscard]] QString portOfRail(int rail) const {
        const std::vector<PortInfo>& ports =
            m_pod.devices[m_pod.deviceNamed("su9-node050")].equipment->ports();
        return std::ranges::find(ports, Rail(rail), &PortInfo::rail)->name;
    }

    Design m_pod = make("gb200-nvl72 su=16");
};

} // namespace

QTEST_GUILESS_MAIN(FoldingTest)
#include "FoldingTest.moc"
