#include "base/Files.h"
#include "edit/Naming.h"
#include "formats/Formats.h"
#include "support/Support.h"

#include <QDir>
#include <QImage>
#include <QXmlStreamReader>
#include <Qt>

using namespace espalier;
using namespace espalier::test;

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString exported(const Design& design, const QString& format, const Settings& settings = {}) {
        const QString path = m_folder.filePath(format + '.' + formatNamed(format).extension);
        exportFile(path, design, formatNamed(format), settings);
        return path;
    }

    /// Empty if it is not well-formed.
    static QStringList textsIn(const QString& svgPath) {
        QXmlStreamReader xml(readFile(svgPath));
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
                texts << xml.readElementText().trimmed();
            }
        }
        return xml.hasError() ? QStringList() : texts;
    }

private slots:

    void aFullDiskKeepsTheOldFile() {
        const QString path = m_folder.filePath("full.pdf");
        writeFile(path, "old");
        saveDesign(make("dgx-b200"), m_folder.filePath("d.espalier"));
        const Output result = runProgram(
            "bash",
            {"-c", R"(trap '' XFSZ; ulimit -f 8; exec "$0" export d.espalier --format pdf -o full.pdf)",
             qEnvironmentVariable("ESPALIER_CLI")},
            m_folder.path());
        QCOMPARE(result.status, 2);
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(m_folder.path()).entryList({"full.pdf*"}).size(), 1);
    }

    void usersTextStaysText() {
        const QStringList names{"=cmd()", "<b>&amp;\"x\",", "back\\N\\", "%12", "机房交换机", "fiber"};
        Design design = make("fat-tree ports=4");
        for (int at = 0; at < names.size(); ++at) {
            design = renameDevices(design,
                                   {design.deviceNamed(at < 4 ? QString("su%1-leaf0").arg(at + 1)
                                                              : QString("spine0%1").arg(at - 3))},
                                   names[at]);
        }
        design = setTitle(design, names[1] + names[2] + "]>");
        const QString book = pagesOf(exported(design, "pdf")).join(' ');
        const QStringList drawn = textsIn(exported(design, "graphviz-svg"));
        for (const QString& name : names) {
            VERIFY_CONTAINS(book, name);
            QVERIFY2(drawn.contains(name), qPrintable(name + " in " + drawn.join('|')));
        }
        QVERIFY2(drawn.contains(design.title), qPrintable(drawn.join('|')));
        QVERIFY(textsIn(exported(design, "svg")).contains(design.title));
        const QString csv = QString::fromUtf8(readFile(exported(design, "links-csv")));
        VERIFY_CONTAINS(csv, ",'=cmd(),");
        VERIFY_CONTAINS(csv, R"(,"<b>&amp;""x"",",)");
    }

    void theCableListHasTheAgreedColumns() {
        const QStringList rows =
            QString::fromUtf8(readFile(exported(make("dgx-b200 media=multimode"), "links-csv")))
                .split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 513);
        QCOMPARE(rows[0], "label,network,plane,rail,gbps,a_device,a_model,a_role,a_port,a_rack,a_u,b_device,"
                          "b_model,b_role,b_port,b_rack,b_u,medium,length_m,"
                          "cable,cable_part,a_module,b_module,cable_2,cable_2_part,bundle,way");
        QCOMPARE(rows[1],
                 "C-00001,compute,0,0,400,su1-node01,dgx-b200,host,OSFP4P2,A01,1,su1-leaf0,qm9700,"
                 "leaf,1/1/1,N01,48,multimode,10,C-00001,MFP7E10-N010,MMA4Z00-NS-FLT,MMA4Z00-NS,,,B-001,");
        QCOMPARE(rows[257], "C-00257,compute,0,,400,su1-leaf0,qm9700,leaf,1/17/"
                            "1,N01,48,spine01,qm9700,spine,1/1/1,N02,48,multimode,5,"
                            "C-00257,MFP7E10-N005,MMA4Z00-NS,MMA4Z00-NS,,,B-017,");
    }

    void graphvizDrawsDevicesUpTo2048Gpus() {
        const QStringList devices = textsIn(exported(make("dgx-b200 su=8"), "graphviz-svg"));
        QVERIFY(devices.contains("su8-node32") && devices.contains("spine32"));
    }

    void graphvizDrawsGroupsBeyond() {
        const QStringList groups = textsIn(exported(make("dgx-b200 su=9"), "graphviz-svg"));
        QVERIFY(groups.contains("SU 9") && !groups.contains("spine01"));
    }

    void graphvizWritesAPdf() {
        VERIFY_CONTAINS(pagesOf(exported(make("dgx-b200"), "graphviz-pdf")).join(' '), "su1-leaf7");
    }

    void onlyAGraveOverloadIsRed() {
        const auto redIn = [this](const Design& design) {
            const QImage image(exported(design, "png", {{"color", "load"}, {"width", "800"}}));
            int red = 0;
            for (int y = 0; y < image.height() * 0.85; ++y) { // The legend is below.
                for (int x = 0; x < image.width(); ++x) {
                    red += qRed(image.pixel(x, y)) > 180 && qGreen(image.pixel(x, y)) < 90 ? 1 : 0;
                }
            }
            return red;
        };
        const Design full = make("dgx-b200 su=4");
        QCOMPARE(redIn(full), 0);
        // One spine less costs 3 %, and only the badge of the busiest line is red.
        QVERIFY(redIn(removeDevices(full, {full.deviceNamed("spine01")})) < 600);
        Devices third;
        for (const char* name : {"spine01", "spine02", "spine03", "spine04", "spine05", "spine06"}) {
            third.push_back(full.deviceNamed(name));
        }
        QVERIFY(redIn(removeDevices(full, third)) > 1000);
        QCOMPARE(redIn(make("dgx-b200 nodes=168 oversubscription=2")), 0);
    }

    void aCancelledExportKeepsTheOldFile() {
        const QString path = m_folder.filePath("old.pdf");
        writeFile(path, "old");
        const Cancellation cancellation;
        cancellation.request();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportFile(path, make("dgx-b200"), formatNamed("pdf"), {}, cancellation));
        QCOMPARE(readFile(path), "old");
    }

    void anEmptyDesignExports_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("fileInFolder");
        for (const Format& format : formats()) {
            if (format.files != nullptr) {
                QTest::newRow(qPrintable(format.id)) << format.id << "/cables.csv";
            } else if (format.id != "ibnetdiscover") {
                QTest::newRow(qPrintable(format.id)) << format.id << "";
            }
        }
    }

    void anEmptyDesignExports() {
        QFETCH(const QString, id);
        QFETCH(const QString, fileInFolder);
        QVERIFY(!readFile(exported(Design::blank(), id) + fileInFolder).isEmpty());
    }
};

QTEST_MAIN(ExportTest)
#include "ExportTest.moc"
