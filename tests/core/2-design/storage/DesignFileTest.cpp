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
        VERIFY_CONTAINS(said(good.left(good.size() / 2)), "line");
        for (const QByteArray& other : {QByteArray(), QByteArray("hello"), QByteArray("{}"),
                                        QByteArray("\x89PNG\0\0", 6), QByteArray(100'000, '[')}) {
            VERIFY_CONTAINS(said(other), "pod.espalier");
        }
        for (qsizetype length = 0; length < good.size() - 2; length += 7) {
            QVERIFY(!said(good.left(length)).isEmpty());
        }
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
