#include "Parsers.h"

#include "base/Files.h"
#include "import/Import.h"
#include "support/Support.h"

#include <QDir>
#include <QFile>

using namespace espalier;
using namespace espalier::test;

namespace {

class ParsersTest : public QObject {
    Q_OBJECT
private slots:

    /// Samples that are refused would lead the fuzzer nowhere.
    void theSamplesAreSound() {
        for (const fuzz::Parser& parser : fuzz::parsers()) {
            const QByteArrayList samples = parser.samples();
            const auto sound = std::ranges::count_if(samples, [&](const QByteArray& sample) {
                return errorOf([&] { parser.feed(sample); }).isEmpty();
            });
            // Some settings go only with others.
            QVERIFY2(sound > 0 && sound >= samples.size() / (parser.id == u"words" ? 2 : 1),
                     qPrintable(parser.id));
        }
    }

    /// Each of these files once crashed its parser, or was accepted and could not be saved.
    void whatTheFuzzerFoundIsReadOrRefused() {
        const QDir folder(ESPALIER_TEST_DATA "/fuzz");
        QVERIFY(!folder.isEmpty());
        for (const QString& name : folder.entryList(QDir::Files)) {
            const fuzz::Parser& parser = findById(fuzz::parsers(), name.section('-', 0, 0), {});
            QVERIFY_THROWS_NO_EXCEPTION(errorOf([&] { parser.feed(readFile(folder.filePath(name))); }));
        }
    }

    void filesPastTheLimitsAreRefused() {
        const QTemporaryDir folder;
        const auto said = [&](const QByteArray& bytes) {
            writeFile(folder.filePath("large"), bytes);
            return errorOf([&] { importFile(folder.filePath("large")); });
        };
        VERIFY_CONTAINS(said("{\"links\":[" + QByteArray("{\"serial\":1},").repeated(limits::links + 1)),
                        "at most 4,000,000 links");
        VERIFY_CONTAINS(said(QByteArray("a,1,b,2\n").repeated(limits::rows + 1)), "4,001,000 lines");
        VERIFY_CONTAINS(said("a,b\n" + QByteArray(20 << 20, 'x')), "line 2: The line is longer");
        VERIFY_CONTAINS(said("{\"links\":" + QByteArray(100, '[')), "nested");
        VERIFY_CONTAINS(said("A-Node,A-Port,Z-Node,Z-Port\n" + QByteArray(201, 'n') + ",1,leaf,1\n"), "200");
        QVERIFY(QFile::resize(folder.filePath("large"), limits::fileBytes + 1));
        VERIFY_CONTAINS(errorOf([&] { importFile(folder.filePath("large")); }), "1,024 MiB");
    }
};

} // namespace

QTEST_MAIN(ParsersTest)
#include "ParsersTest.moc"
