#include "edit/Naming.h"
#include "formats/Formats.h"
#include "support/Support.h"

#include <QBuffer>
#include <QXmlStreamReader>

using namespace espalier;
using namespace espalier::test;

namespace {

QByteArray exported(const Design& design, const QString& format, const Settings& settings = {},
                    const OnScreen& onScreen = {}) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    exportTo(out, design, formatNamed(format), settings, {}, onScreen);
    return out.data();
}

using Attributes = QHash<QString, QString>;

/// By id, each with the attributes of its UserObject too. Empty if the file is not well-formed.
QHash<QString, Attributes> drawioCellsOf(const QByteArray& file) {
    QHash<QString, Attributes> cells;
    Attributes cell;
    QXmlStreamReader xml(file);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement ||
            (xml.name() != u"UserObject" && xml.name() != u"mxCell")) {
            continue;
        }
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            cell[attribute.name().toString()] = attribute.value().toString();
        }
        if (xml.name() == u"mxCell") {
            const QString id = cell["id"];
            cells[id] = std::exchange(cell, {});
        }
    }
    return xml.hasError() ? QHash<QString, Attributes>() : cells;
}

QStringList valuesOf(const QHash<QString, Attributes>& cells, const QString& attribute) {
    QStringList values;
    for (const Attributes& cell : cells) {
        if (cell.contains(attribute)) {
            values << cell[attribute];
        }
    }
    return values;
}

class PictureExportTest : public QObject {
    Q_OBJECT

private slots:

    void drawioEdgesAreAttachedAndCountTheirLinks_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<bool>("hasEveryLink");
        QTest::newRow("bars") << "dgx-b200 su=2 ufm=true" << true;
        QTest::newRow("lines to racks") << "gb200-nvl72 su=2" << true;
        QTest::newRow("single links") << "fat-tree ports=4 tiers=3" << true;
        QTest::newRow("folded") << "dgx-b300 su=20" << false;
    }

    void drawioEdgesAreAttachedAndCountTheirLinks() {
        QFETCH(const QString, settings);
        QFETCH(const bool, hasEveryLink);
        const Design design = make(settings);
        std::map<std::pair<QString, QString>, int> linksBetween;
        for (const Link& link : design.links) {
            const Device& lower = design.devices[link.a.device];
            ++linksBetween[{lower.name, design.devices[link.b.device].name}];
            if (!lower.isSwitch()) {
                ++linksBetween[{design.rackName(lower), design.devices[link.b.device].name}];
            }
        }
        const QHash<QString, Attributes> cells = drawioCellsOf(exported(design, "drawio"));
        std::map<std::pair<QString, QString>, int> drawn;
        int total = 0;
        for (const Attributes& cell : cells) {
            QVERIFY(cell["id"] == "0" || cells.contains(cell["parent"]));
            if (cell.contains("edge")) {
                const Attributes source = cells[cell["source"]];
                drawn[{source.value("device", source["rack"]), cells[cell["target"]]["device"]}] +=
                    cell["links"].toInt();
                total += cell["links"].toInt();
            }
        }
        QVERIFY(total > 0);
        QCOMPARE(total == design.links.size(), hasEveryLink);
        for (const auto& [ends, links] : drawn) {
            QCOMPARE(links, linksBetween[ends]);
        }
    }

    void namesAndNotesStayText() {
        const QString name = R"(<b>&"x";html=1 %1 叶)";
        Design design = make("fat-tree ports=4");
        const DeviceId leaf = design.deviceNamed("su1-leaf0");
        design = setCanvasNote(renameDevices(design, {leaf}, name), leaf, "<img src=x>\n&amp;");
        const QHash<QString, Attributes> cells = drawioCellsOf(exported(setTitle(design, name), "drawio"));
        QVERIFY(valuesOf(cells, "device").contains(name));
        QVERIFY(valuesOf(cells, "value").contains(name + "\n<img src=x>\n&amp;"));
        QCOMPARE(valuesOf(cells, "style").filter("html"), QStringList());
        VERIFY_CONTAINS(QString::fromUtf8(exported(design, "svg")), "&lt;img src=x&gt;");
    }

    void notesAreSavedAndOutlastGrowth() {
        Design design = make("dgx-b200 su=2");
        design = setCanvasNote(design, design.groupNamed("Spines"), "Row 9");
        design = setCanvasNote(design, design.deviceNamed("su2-leaf3"), "On loan\nuntil May");
        QVERIFY(readDesign(designBytes(design), "noted.espalier") == design);
        const QString grown = QString::fromUtf8(exported(grow(design, 40), "svg"));
        VERIFY_CONTAINS(grown, "Row 9");
        VERIFY_CONTAINS(grown, "until May");
        VERIFY_CONTAINS(errorOf([&] { setCanvasNote(design, DeviceId(0), QString(501, 'x')); }),
                        "at most 500");
    }

    void everyPictureTakesAView_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"svg", "png", "picture-pdf", "drawio"}) {
            QTest::newRow(format) << format;
        }
    }

    void everyPictureTakesAView() {
        QFETCH(const QString, format);
        const Design pod = make("dgx-b200 su=4");
        QVERIFY(exported(pod, format, {{"view", "folded"}}).size() <
                exported(pod, format, {{"view", "full"}}).size());
        QVERIFY(!exported(pod, format, {{"network", "all"}}).isEmpty());
        const QString refusal = errorOf([&] {
            exported(make("dgx-b200 su=16"), format, {{"view", "full"}});
        });
        VERIFY_CONTAINS(refusal, "at most 2,048 pairs");
        VERIFY_CONTAINS(refusal, "\"folded\"");
    }

    void whatIsUnfoldedOnScreenIsExported() {
        const Design design = make("dgx-b200 su=16");
        const OnScreen onScreen{.unfolding = {.devices = {design.deviceNamed("su9-leaf4")}}};
        QVERIFY(!valuesOf(drawioCellsOf(exported(design, "drawio")), "device").contains("su9-leaf4"));
        QVERIFY(valuesOf(drawioCellsOf(exported(design, "drawio", {}, onScreen)), "device")
                    .contains("su9-leaf4"));
    }
};

} // namespace

QTEST_MAIN(PictureExportTest)
#include "PictureExportTest.moc"
