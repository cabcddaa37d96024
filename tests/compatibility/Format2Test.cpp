#include "base/Files.h"
#include "lessons/Homework.h"
#include "support/Support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace espalier;
using namespace espalier::test;

namespace {

QDir frozenFolder() {
    return QFINDTESTDATA("../data/version-2");
}

/// Adds the path of each value of `frozen` that `saved` lacks or has changed. `saved` may have more keys.
void findLosses(const QJsonValue& frozen, const QJsonValue& saved, const QString& path, QStringList& losses) {
    if (frozen.isObject()) {
        for (const QString& key : frozen.toObject().keys()) {
            findLosses(frozen[key], saved[key], path + '.' + key, losses);
        }
    } else if (frozen.isArray() && frozen.toArray().size() == saved.toArray().size()) {
        for (qsizetype at = 0; at < frozen.toArray().size(); ++at) {
            findLosses(frozen[at], saved[at], path + '.' + QString::number(at), losses);
        }
    } else if (frozen != saved && path != u".version") {
        losses << path;
    }
}

/// The files are what this format's users have on their disks. If one fails, mend the product: a file is
/// never changed or written anew.
class Format2Test : public QObject {
    Q_OBJECT
private slots:

    void aDesignKeepsEveryValueThroughASave_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = frozenFolder().entryInfoList({"*.espalier"});
        QCOMPARE(files.size(), 11);
        for (const QFileInfo& file : files) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void aDesignKeepsEveryValueThroughASave() {
        QFETCH(const QString, path);
        const QJsonObject frozen = QJsonDocument::fromJson(readFile(path)).object();
        QCOMPARE(frozen["version"].toInt(), 2);
        QStringList losses;
        findLosses(frozen, QJsonDocument::fromJson(designBytes(openDesign(path))).object(), {}, losses);
        QCOMPARE(losses.mid(0, 10).join(' '), "");
    }

    void aWaiverStillWaivesItsFinding() {
        const Design design = openDesign(frozenFolder().filePath("waived.espalier"));
        QVERIFY(!design.waivers.empty());
        QCOMPARE(findingsOf(design).waived.size(), design.waivers.size());
    }

    void homeworkIsStillGraded() {
        const std::vector<Grade> grades = gradeDesigns(
            lessonNamed(frozenFolder().filePath("homework.json")), 0,
            {frozenFolder().filePath("handed-in.espalier"), frozenFolder().filePath("dragonfly.espalier")},
            Catalog::builtIn());
        QVERIFY(grades.front().passed());
        QVERIFY(!grades.back().passed());
    }
};

} // namespace

QTEST_MAIN(Format2Test)
#include "Format2Test.moc"
