#include "DesignAudit.h"
#include "base/Files.h"
#include "lessons/Lesson.h"
#include "support/Support.h"

#include <QDir>

using namespace espalier;
using namespace espalier::test;

namespace {

QDir designFolder() {
    return QFINDTESTDATA("../data/version-1");
}

QString usersFile(const QString& name) {
    return QDir(QFINDTESTDATA("../data/release-1/files")).filePath(name);
}

void addDesignRows() {
    QTest::addColumn<QString>("path");
    for (const QFileInfo& file : designFolder().entryInfoList(QDir::Files)) {
        QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
}

/// The files are what users of the first release have on their disks. If one fails, mend the product: a
/// file is never changed or written anew.
class SavedFilesTest : public QObject {
    Q_OBJECT
private slots:

    void everyKeyOfFormat1IsInSomeFile() {
        Audit audit;
        for (const QFileInfo& file : designFolder().entryInfoList(QDir::Files)) {
            auditDesign(audit, readFile(file.filePath()), openDesign(file.filePath()));
        }
        QStringList missing;
        std::ranges::set_difference(audit.knownKeys, audit.foundKeys, std::back_inserter(missing));
        QCOMPARE(missing.join(", "), QString());
        constexpr std::size_t keysOfFormat1 = 172;
        QCOMPARE(audit.foundKeys.size(), keysOfFormat1);
    }

    void aDesignOpensWhole_data() { addDesignRows(); }

    void aDesignOpensWhole() {
        QFETCH(const QString, path);
        const Design design = openDesign(path);
        Audit audit;
        auditDesign(audit, readFile(path), design);
        QVERIFY2(audit.faults.isEmpty(), qPrintable(audit.faults.join('\n')));
    }

    void aDesignIsStillWholeOnceSavedAgain_data() { addDesignRows(); }

    void aDesignIsStillWholeOnceSavedAgain() {
        QFETCH(const QString, path);
        Audit audit;
        auditDesign(audit, readFile(path), readDesign(designBytes(openDesign(path)), "saved again"));
        QVERIFY(readDesign(designBytes(openDesign(path)), "saved again") == openDesign(path));
        QVERIFY2(audit.faults.isEmpty(), qPrintable(audit.faults.join('\n')));
    }

    void aWaiverStillWaivesItsFinding_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("key");
        for (const QFileInfo& file : designFolder().entryInfoList(QDir::Files)) {
            const QJsonObject saved = QJsonDocument::fromJson(readFile(file.filePath())).object();
            for (const QJsonValue waiver : saved["waivers"].toArray()) {
                const QString key = waiver["finding"].toString();
                QTest::newRow(qPrintable(file.baseName() + ' ' + key)) << file.filePath() << key;
            }
        }
    }

    void aWaiverStillWaivesItsFinding() {
        QFETCH(const QString, path);
        QFETCH(const QString, key);
        const Findings findings = findingsOf(openDesign(path));
        QCOMPARE(std::ranges::count(findings.waived, key, &Finding::key), 1);
        QCOMPARE(std::ranges::count(findings.open, key, &Finding::key), 0);
    }

    void aUsersCatalogLoadsWhole() {
        QStringList problems;
        const Catalog catalog = Catalog::load(problems, {usersFile("catalog.json")});
        QCOMPARE(problems.join('\n'), QString());
        const QJsonObject file = QJsonDocument::fromJson(readFile(usersFile("catalog.json"))).object();
        QCOMPARE(file["hardware"].toArray().size(), 8);
        Audit audit;
        for (const QJsonValue entry : file["hardware"].toArray()) {
            const HardwarePtr hardware = catalog.find(entry["id"].toString());
            QVERIFY2(hardware, qPrintable(entry["id"].toString()));
            Record record(audit, "catalog", entry);
            auditHardware(record, *hardware);
        }
        QVERIFY2(audit.faults.isEmpty(), qPrintable(audit.faults.join('\n')));
        QVERIFY(audit.foundKeys == audit.knownKeys);
    }

    /// Cables are labelled with these names.
    void aUsersPortsKeepTheirNames() {
        const Design design = openDesign(designFolder().filePath("pinned.espalier"));
        const auto portsOf = [&](const QString& device) {
            QStringList names;
            for (const PortInfo& port : design.devices[design.deviceNamed(device)].equipment->ports()) {
                names << (port.alias.isEmpty() ? port.name : port.name + '=' + port.alias);
            }
            return names.join(' ');
        };
        QCOMPARE(portsOf("su1-node01"), "net0p1=eth_a net0p2=eth_b left right lan1 BMC");
        QCOMPARE(portsOf("su2-leaf0"), "swp1s0 swp1s1 swp2s0 swp2s1 swp3s0 swp3s1 swp3s2 swp3s3 swp4 "
                                       "swp5s0 swp5s1 swp6s0 swp6s1 swp7s0 swp7s1 swp8s0 swp8s1 fm mgmt0");
    }

    void aUsersLessonLoadsWhole() {
        const Lesson lesson = readLesson(readFile(usersFile("lesson.json")), "lesson.json");
        QCOMPARE(lesson.id, "everything");
        QCOMPARE(lesson.title, "Every move");
        QCOMPARE(lesson.steps.size(), 10U);
        const LessonStep& exercise = lesson.steps[0];
        QCOMPARE(exercise.text, "One spine is missing.");
        QCOMPARE(exercise.task, "Make it non-blocking.");
        QCOMPARE(exercise.hints.join(' '), "Drag in a generic spine. It needs 16 ports.");
        QCOMPARE(exercise.goal.size(), 11U);
        QStringList choices;
        for (const LessonStep::Choice& choice : lesson.steps[3].choices) {
            choices << choice.text + (choice.right ? " is right: " : " is wrong: ") + choice.reply;
        }
        choices.sort();
        QCOMPARE(choices.join(' '),
                 "Half is right: One spine of two. Nothing is wrong: Every leaf reaches both spines.");
    }

    void aUsersLessonPlaysThrough() {
        const Lesson lesson = readLesson(readFile(usersFile("lesson.json")), "lesson.json");
        QCOMPARE(rehearse(lesson, Catalog::builtIn()).join('\n'), QString());
    }
};

} // namespace

QTEST_MAIN(SavedFilesTest)
#include "SavedFilesTest.moc"
