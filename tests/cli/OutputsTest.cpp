#include "base/Files.h"
#include "support/Support.h"

#include <QDir>

#include <sys/stat.h>
#include <unistd.h>

using namespace espalier;
using namespace espalier::test;

namespace {

class OutputsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Output shell(const QString& line) {
        return runProgram("sh", {"-c", "cli=$ESPALIER_CLI; " + line}, m_folder.path());
    }

private slots:

    void init() {
        QDir(m_folder.path()).removeRecursively();
        QDir().mkpath(m_folder.filePath("netbox"));
        saveDesign(make("fat-tree ports=4"), m_folder.filePath("pod.espalier"));
        saveDesign(make("fat-tree ports=6"), m_folder.filePath("other.json"));
        saveDesign(make("fat-tree ports=6"), m_folder.filePath("netbox/devices.csv"));
        writeFile(m_folder.filePath("prices.csv"), "part,price\ngeneric-4,100\n");
        writeFile(m_folder.filePath("matrix.csv"), "src,dst,gbps\nsu1-host01,su2-host01,10\n");
        writeFile(m_folder.filePath("mine.json"),
                  R"({"hardware": [{"id": "mine", "kind": "switch", "cages": [{"count": 16}]}]})");
        QCOMPARE(shell("$cli export pod.espalier --format links-csv -o list.csv && ln -s prices.csv link.csv")
                     .status,
                 0);
    }

    void aRefusalLeavesEveryFileAsItWas_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const char* line, const char* says) {
            QTest::newRow(name) << line << says;
        };
        const char* const input = "one of the files being read";
        row("a design over its price list", "$cli room pod.espalier --prices prices.csv -o prices.csv",
            input);
        row("an export over its price list",
            "$cli export pod.espalier --format bom-csv --set prices=prices.csv -o ./prices.csv", input);
        row("the same through a link",
            "$cli export pod.espalier --format bom-csv --set prices=link.csv -o prices.csv", input);
        row("an export over its matrix",
            "$cli export pod.espalier --format loads-csv --set pattern=matrix --set file=matrix.csv -o "
            "matrix.csv",
            input);
        row("a design over its catalog",
            "$cli new rail-fabric --set switch=mine --catalog mine.json -o mine.json", input);
        row("a design over what it was imported from", "$cli complete list.csv -o list.csv", input);
        row("a punch list over what it compares", "$cli diff pod.espalier list.csv -o list.csv", input);
        row("an export over another design", "$cli export pod.espalier --format svg -o other.json",
            "is a design");
        row("a punch list over another design", "$cli diff pod.espalier list.csv -o other.json",
            "is a design");
        row("a folder that holds a design", "$cli export pod.espalier --format netbox -o netbox",
            "is a design");
        row("a report to a full disk", "$cli remove pod.espalier spine01 -o pod.espalier >/dev/full",
            "No space left");
        row("a design to a full disk", "$cli remove pod.espalier spine01 -o - >/dev/full", "No space left");
        row("a comparison to a full disk", "$cli diff pod.espalier other.json -o list.csv >/dev/full",
            "No space left");
        row("a save past a size limit", "ulimit -f 1; $cli remove pod.espalier spine01 -o pod.espalier",
            "File too large");
        row("a PDF past a size limit", "ulimit -f 1; $cli export pod.espalier --format pdf -o list.csv",
            "File too large");
        row("a PNG past a size limit", "ulimit -f 1; $cli export pod.espalier --format png -o list.csv",
            "File too large");
        row("a new folder past a size limit",
            "ulimit -f 0; $cli export pod.espalier --format netbox -o fresh", "File too large");
    }

    void aRefusalLeavesEveryFileAsItWas() {
        QFETCH(const QString, line);
        QFETCH(const QString, says);
        const QString everything = "find . | sort; find . -type f | sort | xargs sha1sum";
        const QString before = shell(everything).out;
        const Output refused = shell(line);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, says);
        QCOMPARE(shell(everything).out, before);
    }

    void aReaderThatLeavesDoesNotLoseTheEdit() {
        QCOMPARE(shell("$cli new dgx-b200 --set su=4 -o pod.espalier && $cli grow pod.espalier --su 8 --list "
                       "-o pod.espalier | head -1")
                     .err,
                 "");
        QCOMPARE(openDesign(m_folder.filePath("pod.espalier")).units().size(), 8);
    }

    void aSaveKeepsPermissionsAndGroup() {
        // Root can give a file any group, and others one of their own.
        std::array<gid_t, 64> groups{4242};
        const int own = getuid() == 0 ? 1 : getgroups(groups.size(), groups.data());
        const gid_t group = own > 0 ? groups.at(own - 1) : getgid();
        const QByteArray path = m_folder.filePath("pod.espalier").toUtf8();
        QVERIFY(chown(path.constData(), getuid(), group) == 0 && chmod(path.constData(), 0660) == 0);
        QCOMPARE(shell("umask 077; $cli remove pod.espalier spine01 -o pod.espalier").status, 0);

        struct stat saved {};

        QCOMPARE(stat(path.constData(), &saved), 0);
        QCOMPARE(saved.st_gid, group);
        QCOMPARE(saved.st_mode & 0777, 0660U);
    }
};

} // namespace

QTEST_GUILESS_MAIN(OutputsTest)
#include "OutputsTest.moc"
