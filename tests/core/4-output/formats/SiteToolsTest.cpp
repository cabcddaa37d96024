#include "base/Files.h"
#include "compare/Comparison.h"
#include "edit/Naming.h"
#include "formats/Formats.h"
#include "import/Import.h"
#include "import/readers/Readers.h"
#include "support/Support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace espalier;
using namespace espalier::test;

namespace {

constexpr const char* ethernetFabric = "rail-fabric nodes=16 switch=sn5600";

/// The exports that other programs load.
class SiteToolsTest : public QObject {
    Q_OBJECT
private slots:

    void noSlurmBlockIsBelowTheBaseSize() {
        VERIFY_CONTAINS(exportedText(make("dgx-h100 su=4 ufm=true"), "slurm-block"),
                        "BlockSizes=31,62,124\n");
    }

    void slurmGetsNoNodeWithoutAName() {
        const Design plan = make("fat-tree ports=4");
        Design design = renameDevices(plan, {plan.deviceNamed("su1-host01")}, "adapter-0002c90300a000d0");
        design = renameDevices(design, {plan.deviceNamed("su1-host02")}, "localhost");
        QVERIFY(!exportedText(design, "slurm-tree").contains(QRegularExpression("adapter|localhost")));
    }

    void aTopoTypeHasTheAdaptersThatAreNamed() {
        VERIFY_CONTAINS(exportedText(make("dgx-h100 su=1"), "topo"), "HCA_mlx5_12 su1-node01 mlx5_11/P1");
        VERIFY_CONTAINS(errorOf([] { exportedText(make(ethernetFabric), "topo"); }), "Ethernet");
    }

    void dotHasTheSystemsNames() {
        VERIFY_CONTAINS(exportedText(make("dgx-h100 su=1"), "dot"), R"("su1-node01":"mlx5_11")");
    }

    void netBoxCablesNameTheirSiteAndRunNoFormula() {
        const Design plan = make("fat-tree ports=4");
        const QTemporaryDir folder;
        const QStringList warnings =
            exportFile(folder.path(), renameDevices(plan, {plan.deviceNamed("su1-host01")}, "=cmd()"),
                       formatNamed("netbox"), {{"site", "Hall 2"}});
        const QString cables = readFile(folder.filePath("cables.csv"));
        VERIFY_CONTAINS(cables, "side_a_site,side_b_site\n_cmd(),");
        VERIFY_CONTAINS(cables, ",Hall 2,Hall 2\n");
        VERIFY_CONTAINS(warnings.join(' '), "=cmd() as _cmd()");
        VERIFY_CONTAINS(QString(readFile(folder.filePath("README.txt"))), "7. cables.csv");
    }

    void ibnetdiscoverSaysWhatItRenames() {
        const Design plan = make("fat-tree ports=4");
        const QTemporaryDir folder;
        const Design quoted = renameDevices(plan, {plan.deviceNamed("su1-host01")}, "a\"b");
        VERIFY_CONTAINS(
            exportFile(folder.filePath("out"), quoted, formatNamed("ibnetdiscover"), {}).join(' '),
            "a\"b as a_b");
    }

    void theValidationWorkbookHasItsFourSheets() {
        const QTemporaryDir folder;
        exportFile(folder.filePath("p2p"), make("dgx-h100 su=1"), formatNamed("cvt-xlsx"), {});
        QStringList sheets;
        for (const Sheet& sheet : sheetsOf(sourceOf(readFile(folder.filePath("p2p")), "p2p"))) {
            sheets << sheet.name() + ' ' + QString::number(sheet.rows() - 1);
        }
        VERIFY_CONTAINS(sheets.join(", "),
                        "p2p [Links] 512, p2p [Nodes] 44, p2p [Server Profile] 8, p2p [DC Floor Layout] ");
    }

    void airJsonReadsBack() {
        const Design plan = make(ethernetFabric);
        const QByteArray json = exportedText(plan, "air-json").toUtf8();
        QCOMPARE(QJsonDocument::fromJson(json)["content"]["links"].toArray().size(), plan.links.size());
        VERIFY_CONTAINS(Comparison(plan, importBytes(json, "air.json").design, false).summary().str(),
                        "No difference");
    }
};

} // namespace

QTEST_MAIN(SiteToolsTest)
#include "SiteToolsTest.moc"
