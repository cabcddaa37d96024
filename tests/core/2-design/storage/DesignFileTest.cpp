#include "base/Files.h"
#include "support/Support.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <sys/resource.h>

#include <csignal>

using namespace espalier;
using namespace espalier::test;

class DesignFileTest : public QObject {
    Q_OBJECT

private slots:

    void anyDesignSavesToTheSameBytesAgain() {
        QRandomGenerator random(5);
        for (const char* start : {"dgx-a100 networks=all ufm=true", "fat-tree ports=4 tiers=3", "gh200-nvl32",
                                  "rail-fabric node=dgx-b300 nodes=4 rails_per_leaf=8 planes=2"}) {
            Design design = setTitle(make(start), "机房 \"2\" \\ <b>");
            for (int step = 0; step < 60; ++step) {
                errorOf([&] { design = randomEdit(design, random); });
                const QByteArray bytes = designBytes(design);
                QCOMPARE(errorOf([&] { design = readDesign(bytes, "file"); }), "");
                QVERIFY(designBytes(design) == bytes);
            }
        }
    }

    void itIsSortedJsonWithARecordALine() {
        const Design design = make("dgx-b200 ufm=true");
        const QByteArray bytes = designBytes(design);
        QCOMPARE(QJsonDocument::fromJson(bytes).object().value("version").toInt(), designFormatVersion);
        int records = 0;
        for (QByteArray line : bytes.split('\n')) {
            if (line.startsWith("{\"")) {
                line.chop(line.endsWith(',') ? 1 : 0);
                QCOMPARE(QJsonDocument::fromJson(line).toJson(QJsonDocument::Compact),
                         line); // Qt sorts the keys.
                ++records;
            }
        }
        QCOMPARE(records, design.links.size() + design.devices.size() + design.racks.size() +
                              design.groups.size() + 1 + static_cast<int>(design.hardware().size()));
    }

    void damageIsNamed() {
        const QByteArray good = designBytes(make("fat-tree ports=4"));
        const auto said = [](const QByteArray& bytes) {
            return errorOf([&] { readDesign(bytes, "pod.espalier"); });
        };
        VERIFY_CONTAINS(said(QByteArray(good).replace("\"version\":2", "\"version\":3")), "newer");
        VERIFY_CONTAINS(said(QByteArray(good).replace("\"a\":[0,", "\"a\":[999,")), "device 999");
        VERIFY_CONTAINS(said(QByteArray(good).replace("\"serial\":3}", "\"cereal\":3}")), "cereal");
        VERIFY_CONTAINS(said(QByteArray(good).replace("\"site\":{", "\"site\":{\"spares\":5,")), "twice");
        VERIFY_CONTAINS(said(good.left(good.size() / 2)), "line");
        for (const QByteArray& other : {QByteArray(), QByteArray("hello"), QByteArray("{}"),
                                        QByteArray("\x89PNG\0\0", 6), QByteArray(100'000, '[')}) {
            VERIFY_CONTAINS(said(other), "pod.espalier");
        }
        for (qsizetype length = 0; length < good.size() - 2; length += 7) {
            QVERIFY(!said(good.left(length)).isEmpty());
        }
    }

    /// A migration that changes nothing sends every link the slow way, through RecordReader.
    void scannedLinksAreReadAsAnyOtherRecord_data() {
        QTest::addColumn<bool>("isSound");
        const auto row = [](const char* record, bool isSound) { QTest::newRow(record) << isSound; };
        row(R"({"serial":99,"network":0,"locked":true,"id":99,"hand_made":false,"b":[0],"a":[9,4,1]})", true);
        row(R"({"a":[0],"b":[9],"id":9.9e1,"network":0,"serial":99})", true);
        row(R"({"a":[0],"b":[9],"id":99,"label":"é","network":0,"serial":99})", true);
        row(R"({"a":[0],"b":[9],"id":0,"network":0,"serial":99})", false);
        row(R"({"a":[0],"b":[9],"id":99,"network":1,"serial":99})", false);
        row(R"({"a":[0],"b":[9],"id":99,"network":0,"serial":1})", false);
        row(R"({"a":[0],"b":[9],"id":99,"network":0,"serial":0})", false);
        row(R"({"a":[0],"b":[9],"id":99,"id":98,"network":0,"serial":99})", false);
        row(R"({"a":[0],"b":[9],"id":[99],"network":0,"serial":99})", false);
        row(R"({"a":[0],"b":[9],"id":99,"locked":1,"network":0,"serial":99})", false);
        row(R"({"a":[0],"id":99,"network":0,"serial":99})", false);
        row(R"({"a":0,"b":[9],"id":99,"network":0,"serial":99})", false);
        row(R"({"a":[],"b":[9],"id":99,"network":0,"serial":99})", false);
        row(R"({"a":[0,1],"b":[9],"id":99,"network":0,"serial":99})", false);
        row(R"({"a":[0,1,9],"b":[9],"id":99,"network":0,"serial":99})", false);
        row(R"({"a":[0,1,1,1],"b":[9],"id":99,"network":0,"serial":99})", false);
        row(R"({"a":[[0]],"b":[9],"id":99,"network":0,"serial":99})", false);
        row(R"({"a":[0],"b":[-9],"id":99,"network":0,"serial":99})", false);
        row(R"({"a":[0],"b":[999],"id":99,"network":0,"serial":99})", false);
        row(R"({"a":[0] "b":[9]})", false);
        row("{\"a\":[0\n],\"b\":[9],\"id\":99,\"network\":0,\"serial\":99}", true);
        row("[1]", false);
        row("7", false);
    }

    void scannedLinksAreReadAsAnyOtherRecord() {
        QFETCH(const bool, isSound);
        static constexpr std::array<Migration, 2> slowWay{nullptr, [](std::string_view, JsonValue&) {}};
        const QByteArray json =
            designBytes(make("fat-tree ports=4"))
                .replace("\"links\":[\n", "\"links\":[\n" + QByteArray(QTest::currentDataTag()) + ",\n");
        Design scanned;
        Design parsed;
        const QString error = errorOf([&] { scanned = readDesign(json, "file"); });
        QCOMPARE(error, errorOf([&] { parsed = readDesign(json, "file", slowWay); }));
        QCOMPARE(error.isEmpty(), isSound);
        QVERIFY(scanned == parsed);
    }

    void anEndlessListIsRefused() {
        const QByteArray json = R"({"racks":[{"spot":[)" + QByteArray("0,").repeated(2'000'001) + "0]}]}";
        VERIFY_CONTAINS(errorOf([&] { readDesign(json, "file"); }), "more than 2,000,000 values");
    }

    void anotherProgramsLayoutReadsTheSame() {
        const Design design = make("dgx-h100 su=1 networks=all");
        const QJsonDocument json = QJsonDocument::fromJson(designBytes(design));
        QVERIFY(readDesign(json.toJson(QJsonDocument::Indented), "indented") == design);
        QVERIFY(readDesign(json.toJson(QJsonDocument::Compact), "one line") == design);
        QVERIFY(readDesign(json.toJson(QJsonDocument::Indented).replace("    ", ""), "no indent") == design);
        QVERIFY(readDesign(designBytes(design).replace("\n", "\r\n"), "windows") == design);
    }

    void aFileTakesTheMigrationsFromItsVersionOn() {
        static constexpr std::array<Migration, 2> chain{
            [](std::string_view array, JsonValue& record) {
                for (JsonValue& field : record.children) {
                    field.key = array == "links" && field.key == "number" ? "serial" : field.key;
                    field.text += array.empty() && field.key == "title" ? " 2" : "";
                }
            },
            [](std::string_view array, JsonValue& record) {
                for (JsonValue& field : record.children) {
                    field.text += array.empty() && field.key == "title" ? " 3" : "";
                }
            }};
        const Design design = setTitle(make("fat-tree ports=4"), "pod");
        const auto as = [&](const char* version) {
            return designBytes(design).replace("\"version\":2", version);
        };
        QCOMPARE(
            designBytes(readDesign(as("\"version\":1").replace("\"serial\"", "\"number\""), "old", chain)),
            designBytes(setTitle(design, "pod 2 3")));
        QCOMPARE(readDesign(as("\"version\":2"), "later", chain).title, "pod 3");
        QCOMPARE(readDesign(as("\"version\":3"), "current", chain).title, "pod");
        VERIFY_CONTAINS(errorOf([&] { readDesign(as("\"version\":4"), "next", chain); }), "newer");
        VERIFY_CONTAINS(errorOf([&] { readDesign(as("\"version\":0"), "wrong", chain); }), "version");
    }

    void aFailedSaveLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pod.espalier");
        saveDesign(make("fat-tree ports=4"), path);
        const QByteArray old = readFile(path);
        VERIFY_CONTAINS(errorOf([&] { saveDesign(Design::blank(), folder.filePath("no/such.espalier")); }),
                        "does not exist");

        // A limit on file size fails writes as a full disk does.
        const Design large = make("dgx-b200");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        QStringList messages;
        for (const qsizetype room : {qsizetype{100}, designBytes(large).size() - 2}) {
            const rlimit tight{static_cast<rlim_t>(room), usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            messages << errorOf([&] { saveDesign(large, path); });
            setrlimit(RLIMIT_FSIZE, &usual);
        }
        (void)std::signal(SIGXFSZ, handler);
        for (const QString& message : messages) {
            VERIFY_CONTAINS(message, "Cannot write");
            VERIFY_CONTAINS(message, "File too large");
        }
        QCOMPARE(readFile(path), old);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"pod.espalier"});
    }
};

QTEST_GUILESS_MAIN(DesignFileTest)
#include "DesignFileTest.moc"
