#include "base/Files.h"
#include "support/Support.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QProcess>
#include <QRegularExpression>

using namespace espalier;
using namespace espalier::test;

/// The program as scripts see it.
class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Output cli(const QString& line) {
        return runProgram(qEnvironmentVariable("ESPALIER_CLI"), QProcess::splitCommand(line),
                          m_folder.path());
    }

    QJsonObject json(const QString& line) {
        return QJsonDocument::fromJson(cli(line + " --json").out.toUtf8()).object();
    }

private slots:

    void initTestCase() {
        qunsetenv("DISPLAY");
        qputenv("QT_QPA_PLATFORM", "xcb");
        const Output made = cli("new dgx-b200 --set su=4 --set ufm=true -o pod.espalier");
        QCOMPARE(made.err, "");
        QCOMPARE(made.status, 0);
    }

    void anEditSaysWhatSwitchesAndErrorsItAdds() {
        const Output added = cli("add pod.espalier core:qm9700 -o cut.espalier");
        VERIFY_CONTAINS(added.out, "Switches: 1 added, 0 removed");
        VERIFY_CONTAINS(added.err, "This edit adds errors");
        QCOMPARE(cli("grow pod.espalier --su 5 -o grown.espalier").err, "");
    }

    void aSheetWithoutSpeedsCallsNoLinkSlower() {
        cli("new dgx-b200 --set su=2 --set networks=all --set storage_nodes=4 -o stored.espalier");
        cli("export stored.espalier --format cvt-xlsx -o stored.xlsx");
        QCOMPARE(cli("diff stored.espalier stored.xlsx").status, 0);
        VERIFY_CONTAINS(cli("export stored.espalier --format bom-csv -o -").out,
                        QRegularExpression("\nstorage,[^\n]*Storage appliance"));
    }

    void aWaiverDoesNotPassToANewRack() {
        const auto edit = [this](const QString& command, const QString& rest) {
            QCOMPARE(cli(command + " w.espalier " + rest + " -o w.espalier").status, 0);
        };
        const auto overloadNewRack = [&](const QString& rack) {
            edit("room", "--add-rack " + rack);
            edit("edit", "su1-node01 --set rack=" + rack);
            edit("room", rack + " --set limit_kw=1");
        };
        cli("new dgx-b200 --set su=1 -o w.espalier");
        overloadNewRack("X1");
        edit("waive", json("check w.espalier").value("findings")[0]["key"].toString() + " --reason ok");
        QCOMPARE(json("check w.espalier")["waived"].toArray().size(), 1);
        overloadNewRack("X2");
        QCOMPARE(json("check w.espalier")["waived"].toArray().size(), 0);
    }

    void info() {
        const QJsonObject info = json("info pod.espalier");
        QCOMPARE(info["gpus"], 1016);
        QCOMPARE(info["nodes"], 127);
        QVERIFY(info["racks"].toInt() >= 64);
        const QJsonObject expected{{"leaf", 32},
                                   {"spine", 16},
                                   {"core", 0},
                                   {"switches", 48},
                                   {"links", 2044},
                                   {"host_links", 1020},
                                   {"leaf_spine_links", 1024},
                                   {"spine_core_links", 0},
                                   {"planes", 1},
                                   {"rails", 8},
                                   {"peer_links", 0},
                                   {"ports_installed", 3072},
                                   {"ports_used", 3068},
                                   {"oversubscription", 1},
                                   {"tiers", 2}};
        QCOMPARE(info["networks"]["compute"].toObject(), expected);
    }

    void hallPhasesAndComparison() {
        const Output small =
            cli("room pod.espalier --set rows=2 --set positions=9 --arrange -o hall.espalier");
        VERIFY_CONTAINS(small.err, "positions are missing");
        QVERIFY(small.status == 2 && !QFileInfo::exists(m_folder.filePath("hall.espalier")));
        VERIFY_CONTAINS(cli("room pod.espalier --set rows=6 --set positions=24 --set blocked=3:7,6:12 "
                            "--arrange -o hall.espalier")
                            .out,
                        "The cables come to");
        QCOMPARE(cli("edit hall.espalier \"SU 3\" --set phase=2 -o hall.espalier").status, 0);
        QCOMPARE(json("phases hall.espalier")["phases"][0]["gpus"], 760);
        VERIFY_CONTAINS(cli("export hall.espalier --format bom-csv --set phase=2 -o -").out,
                        "dgx-b200,NVIDIA DGX B200,32,");
        QVERIFY(cli("export hall.espalier --format racks-csv -o -")
                    .out.startsWith("rack,hall,row,position,kw,kg,u_used,link_ends"));
        QCOMPARE(cli("alternative hall.espalier ethernet -o other.espalier").status, 0);
        const QJsonValue designs = json("compare hall.espalier other.espalier")["designs"];
        QCOMPARE(designs[0]["switches"], 48);
        QCOMPARE(designs[0]["it_kw"], json("info hall.espalier")["it_kw"]);
        QCOMPARE(designs[1]["gpus"], 1016);
        QVERIFY(designs[1]["cost"].isNull() && designs[1]["cable_m"].toDouble() > 0 &&
                designs[1]["transceivers"].toInt() > 0);
        QCOMPARE(
            cli("export hall.espalier --format report-pdf --set alternatives=other.espalier -o report.pdf")
                .status,
            0);
    }

    void checkFixAndWaive() {
        QCOMPARE(cli("check pod.espalier").status, 0);
        QCOMPARE(cli("link pod.espalier swap C-00001 C-00002 -o crossed.espalier").status, 0);
        QCOMPARE(cli("check crossed.espalier").status, 1);
        const QJsonObject report = json("check crossed.espalier");
        const QJsonValue finding = report["findings"][0];
        QCOMPARE(report["errors"], 1);
        QCOMPARE(report["warnings"], 0);
        QCOMPARE(finding["rule"], "rail-mismatch");
        QCOMPARE(finding["severity"], "error");
        QCOMPARE(finding["fix"], "Swap the two links");
        QVERIFY(finding["devices"].toArray().contains("su1-node01") &&
                finding["message"].toString().contains("OSFP4P2"));
        QCOMPARE(json("fix crossed.espalier -o fixed.espalier")["moved"], 2);
        QCOMPARE(cli("check fixed.espalier").status, 0);
        QCOMPARE(
            cli("waive crossed.espalier " + finding["key"].toString() + " --reason known -o waived.espalier")
                .status,
            0);
        QCOMPARE(json("check waived.espalier").value("waived")[0]["reason"], "known");
    }

    void buildByParts() {
        QCOMPARE(json("add blank su:dgx-b200 --count 4 -o parts.espalier")["added"], 1024);
        QCOMPARE(json("add parts.espalier spine:qm9700 -o parts.espalier")["added"], 64);
        QCOMPARE(json("complete parts.espalier -o parts.espalier")["added"], 960);
        QCOMPARE(json("remove parts.espalier spine01 C-00001 \"SU 4\" -o parts.espalier")["removed"],
                 64 + 1 + 256 + 240);
    }

    void editDuplicateAndPaths() {
        QCOMPARE(json("duplicate pod.espalier \"SU 1\" -o five.espalier")["moved"], 512);
        QCOMPARE(cli("edit five.espalier su5-leaf* --set name=new-{rail} --set model=qm9790 -o five.espalier")
                     .status,
                 0);
        QCOMPARE(cli("check five.espalier").out, "0 errors, 0 warnings\n");
        const QJsonObject paths = json("paths five.espalier su1-node01 su5-node01:mlx5_7");
        QCOMPARE(paths["paths"], 32);
        QCOMPARE(paths["hops"], 3);
        QVERIFY(paths["switches"].toArray().contains("new-1"));
    }

    void growAdviseAndTraffic() {
        QCOMPARE(json("grow pod.espalier --su 8 -o grown.espalier"),
                 (QJsonObject{{"added", 2048}, {"moved", 512}, {"removed", 0}}));
        const QJsonValue best = json("advise --gpus 9216 --set gpu=gb300").value("options")[0];
        QCOMPARE(best["blueprint"], "gb300-nvl72");
        QCOMPARE(best["settings"]["nodes"], 2304);
        QCOMPARE(best["switches"], 200);
        const QJsonObject loads =
            json("traffic pod.espalier --pattern all-to-all --routing spray --fail spine01");
        QVERIFY(loads["max_utilization"].toDouble() > 1 && loads["throughput"].toDouble() < 1);
        QCOMPARE(loads["tiers"]["leaf_spine"]["max"], loads["max_utilization"]);
        QCOMPARE(loads["unreachable_pairs"], 0);
    }

    void anIssuedDesignGrowsOnlyWithUnlock() {
        QCOMPARE(cli("issue pod.espalier -o issued.espalier").status, 0);
        const Output refused = cli("grow issued.espalier --su 5 -o issued.espalier");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "512 locked links are in the way");
        QCOMPARE(json("grow issued.espalier --su 5 --unlock -o issued.espalier")["moved"], 512);
        QCOMPARE(cli("check issued.espalier").out, "0 errors, 0 warnings\n");
    }

    void everyListAndFormatWorksWithoutADisplay() {
        for (const QString list : {"blueprints", "hardware", "rules", "formats", "patterns", "parts",
                                   "routings", "importers", "calculators", "lessons", "terms"}) {
            QVERIFY(!json("list " + list).value(list).toArray().isEmpty());
        }
        const QHash<QString, QString> warnings{
            {"racks-csv",
             "warning: In 1 rack, kw or kg leaves out parts for which the catalog has no figure."},
            {"slurm-block", "warning: The base block size is 31, that of block4, as Slurm takes no block "
                            "below it. The largest has 32 nodes."},
            {"cvt-xlsx", "warning: Fill in what only the site knows: each node's system, address and "
                         "credentials, and each rack's hall."}};
        for (const QJsonValue format : json("list formats").value("formats").toArray()) {
            const QString id = format["id"].toString();
            const Output done = cli("export pod.espalier -o " + id + " --format " + id);
            // Nothing but these, and progress, which a slow machine shows.
            QCOMPARE(QString(done.err).remove(QRegularExpression(R"(\d+ %)")).trimmed(), warnings.value(id));
            QCOMPARE(done.status, 0);
            const QByteArray written = readFile(m_folder.filePath(id == "netbox" ? id + "/cables.csv" : id));
            const bool isSummary = id == "bom-csv" || id.startsWith("slurm");
            QVERIFY2(isSummary ? written.contains(id == "bom-csv" ? "qm9700" : "su1-node[01-32]")
                               : written.size() > 1000,
                     qPrintable(id));
        }
        QVERIFY(cli("export pod.espalier --format links-csv -o -").out.startsWith("label,network,"));
    }

    void aFaultyCatalogIsWarnedOfAndTheRestLoads() {
        writeFile(
            m_folder.filePath("mine.json"),
            R"({"hardware": [{"id": "bad", "kind": "swich"}, {"id": "mine", "kind": "switch", "cages": [{"count": 16}]}]})");
        const Output made = cli("new rail-fabric --set switch=mine --catalog mine.json -o mine.espalier");
        QCOMPARE(made.status, 0);
        VERIFY_CONTAINS(made.err, "mine.json, line 1");
    }

    void failures_data() {
        QTest::addColumn<QString>("says");
        const auto row = [](const char* line, const char* says) { QTest::newRow(line) << says; };
        row("", "A command is missing");
        row("chek pod.espalier", "\"check\"");
        row("check", "FILE is missing");
        row("check pod.espalier --jsn", "--json");
        row("check nothing.espalier", "nothing.espalier");
        row("new dgx-b200", "-o is missing");
        row("new dgx-b200 su=4 -o kept", "--set su=4");
        row("new dgx-b200 --set su=four -o kept", "whole number");
        row("new dgx-b200 -o no/folder/x", "does not exist");
        row("grow pod.espalier --su 2 -o kept", "4 SUs already");
        row("export pod.espalier --format pfd -o kept", "\"pdf\"");
        row("export pod.espalier --format png --set color=pink -o kept", "pink");
        row("export pod.espalier --format png --set network=storage -o kept", "storage");
        row("export pod.espalier --format pdf -o -", "not text");
        row("export pod.espalier --format pdf -o pod.espalier", "the design itself");
        row("traffic pod.espalier --pattern all-to-al", "all-to-all");
    }

    void failures() {
        QFETCH(const QString, says);
        writeFile(m_folder.filePath("kept"), "as it was");
        const Output failed = cli(QTest::currentDataTag());
        QCOMPARE(failed.status, 2);
        QCOMPARE(failed.out, "");
        VERIFY_CONTAINS(failed.err, says);
        QCOMPARE(readFile(m_folder.filePath("kept")), "as it was");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
