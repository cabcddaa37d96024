#include "PanelTrace.h"
#include "base/Numbers.h"
#include "edit/RoomEdits.h"
#include "formats/Formats.h"
#include "model/Words.h"
#include "physical/RackLoads.h"
#include "physical/Segments.h"
#include "physical/WorkOrder.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

Design structured(const QString& blueprint) {
    return setRoom(make(blueprint), {{"cabling", "structured"}});
}

class StructureTest : public QObject {
    Q_OBJECT
private slots:

    void tracingGivesBackTheLinks_data() {
        QTest::addColumn<int>("mostReached");
        QTest::newRow("dgx-b200 su=4 ufm=true networks=all") << 2;
        QTest::newRow("dgx-h100 su=4 media=single-mode") << 1;
        QTest::newRow("dgx-b300 su=3") << 1;
        QTest::newRow("gb200-nvl72 su=4") << 1;
        QTest::newRow("rail-fabric node=amd-mi300x switch=cisco-n9364e-sg2-o nodes=150") << 4;
        QTest::newRow("rail-fabric node=dgx-b300 switch=sn5600 planes=4 nodes=140") << 16;
    }

    void tracingGivesBackTheLinks() {
        QFETCH(const int, mostReached);
        const Design design = structured(QTest::currentDataTag());
        const QString segments = exportedText(design, "segments-csv");
        const QString parts = exportedText(design, "bom-csv");
        VERIFY_CONTAINS(segments, ",trunk,");
        const PanelTrace trace(segments, parts);
        QCOMPARE(trace.fault(), "");
        for (const Link& link : design.links) {
            const QSet<QString> reached = trace.reachedFrom(words::end(design, link.a).str());
            QVERIFY2(reached.contains(words::end(design, link.b).str()) && reached.size() <= mostReached,
                     qPrintable(design.labelOf(link)));
        }
        QCOMPARE(PlugBack(design, exportedText(design, "links-csv"), parts, segments).fault(), "");
    }

    void theTraceFindsAWrongPort() {
        const Design design = structured("dgx-b200 su=4");
        QString segments = exportedText(design, "segments-csv");
        segments.replace(QRegularExpression(R"((/a,cord,.*-P1),2,)"), "\\1,1,");
        VERIFY_CONTAINS(PanelTrace(segments, exportedText(design, "bom-csv")).fault(), "two plugs");
    }

    void onlyFibersBetweenRowsTakeTrunksWithSpares() {
        const Design design = structured("dgx-b200 su=4");
        const Cables cables = cablesOf(design);
        for (const Link& link : design.links) {
            const auto rowOf = [&](const LinkEnd& end) {
                return design.racks[design.devices[end.device].rack].spot->row;
            };
            QCOMPARE(segmentsOf(design, cables, link.id).size(), rowOf(link.a) == rowOf(link.b) ? 1U : 3U);
        }
        int used = 0;
        int connectors = 0;
        for (const Trunk& trunk : cables.structure.trunks) {
            used += trunk.used;
            connectors += trunk.connectors;
        }
        QVERIFY(used > 0 && connectors >= 1.1 * used);
        const RackId rack = cables.structure.panels.front().rack;
        const RackLoad load = rackLoadsOf(design, cables)[rack];
        QVERIFY(!load.panels.empty());
        QCOMPARE(rackLoadsOf(design)[rack].freeU - load.freeU, countOf(load.panels));
    }

    void directCablesKeepTheirLengthAndTheTotalIsWhatIsOrdered() {
        const Design design = structured("dgx-b200 su=4 networks=all");
        const Cables cables = cablesOf(design);
        const Cables direct = cablesOf(make("dgx-b200 su=4 networks=all"));
        for (const Link& link : design.links) {
            QVERIFY(cables.mainOf(link.id).channel.valid() ||
                    cables.partOf(link.id).number == direct.partOf(link.id).number);
        }
        std::map<QString, double> pieces;
        for (const PlugBack::Row& row : PlugBack::rowsOf(exportedText(design, "labels-csv"))) {
            pieces[row.at("cable")] = row.at("length_m").toDouble();
        }
        double metres = 0;
        for (const auto& [name, length] : pieces) {
            metres += length;
        }
        QCOMPARE(cables.totalLength().value(), metres);
    }

    void everySegmentHasALabelAtEachEnd() {
        const Design design = structured("dgx-h100 su=4 media=multimode");
        std::set<QStringList> ends;
        for (const PlugBack::Row& row : PlugBack::rowsOf(exportedText(design, "labels-csv"))) {
            ends.insert({row.at("cable"), row.at("here_device"), row.at("far_device")});
        }
        for (const PlugBack::Row& row : PlugBack::rowsOf(exportedText(design, "segments-csv"))) {
            const QString name =
                row.at("kind") == u"trunk" ? row.at("label").section('/', 0, 0) : row.at("label");
            QVERIFY2(ends.contains({name, row.at("from"), row.at("to")}) &&
                         ends.contains({name, row.at("to"), row.at("from")}),
                     qPrintable(name));
        }
    }

    void theBookAndTheWorkOrderHaveThePanels() {
        const QTemporaryDir folder;
        const Design direct = issueRevision(make("dgx-b200 su=4"), {"A", "2026-01-01", {}});
        const Design design = setRoom(direct, {{"cabling", "structured"}});
        const Cables cables = cablesOf(design);
        QCOMPARE(workOrderOf(design, cables).size(), cables.structure.channels.size());
        const Design again = issueRevision(design, {"B", "2026-01-02", {}});
        QVERIFY(workOrderOf(again, cablesOf(again)).empty());
        QCOMPARE(exportedText(again, "bom-csv", {{"changes", "true"}}).count('\n'), 1);
        exportFile(folder.filePath("book.pdf"), design, formatNamed("pdf"),
                   {{"sections", "trunks,switches,pull,racks"}});
        const QString text = pagesOf(folder.filePath("book.pdf")).join(' ');
        for (const QString& part :
             QStringList{"Type B", cables.structure.trunks.back().name, "cord to N", "via N", "Panel N"}) {
            VERIFY_CONTAINS(text, part);
        }
    }
};

} // namespace

QTEST_MAIN(StructureTest)
#include "StructureTest.moc"
