#include "Requests.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

double offered(const QByteArray& bytes) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("m.csv"), bytes);
    return loadsOf(make("dgx-b200"), "matrix spray file=" + folder.filePath("m.csv")).offered.value();
}

} // namespace

class MatrixTest : public QObject {
    Q_OBJECT

private slots:

    void aMatrixIsReadAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<double>("gbps");
        QTest::newRow("nodes, GPUs and adapters")
            << QByteArray("su1-node01,su1-node02,800\nsu1-node01:gpu1,su1-node03:mlx5_4,12.5\n") << 812.5;
        QTest::newRow("BOM, title and semicolons")
            << QByteArray(
                   "\xEF\xBB\xBFJob 7\r\n\r\nGb/s;To;From\r\n12,5 ; su1-node02;su1-node01\r\n400G;8;0\r\n")
            << 412.5;
        QTest::newRow("a remark in the heading") << QByteArray("from,to,rate (mean)\n0,8,1\n") << 1.0;
        QTest::newRow("a unit in the heading")
            << QByteArray("source,destination,GB/s\n0,8,50\n0,9,100 Gb/s\n") << 500.0;
        QTest::newRow("thousands in quotes")
            << QByteArray("from,to,Rate (Mbps)\n0,8,\"1,200\"\n0,9,2 GB/s\n") << 17.2;
    }

    void aMatrixIsReadAsPeopleSaveIt() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const double, gbps);
        QCOMPARE(offered(bytes), gbps);
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("an unknown node") << QByteArray("0,8,1\n0,su1-nod02,1\n") << "line 2: Unknown node";
        QTest::newRow("no number") << QByteArray("0,8,fast\n") << "line 1";
        QTest::newRow("bits or bytes") << QByteArray("FROM,TO,GB/S\n0,8,1\n") << "is not known";
        QTest::newRow("thousands without quotes")
            << QByteArray("0,8,1,200\n") << "\"1,200\" falls into two columns";
        QTest::newRow("an unknown unit") << QByteArray("from,to,rate (GiB/s)\n0,8,1\n") << "is not known";
    }

    void faultsAreNamed() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([&] { offered(bytes); }), message);
    }
};

QTEST_GUILESS_MAIN(MatrixTest)
#include "MatrixTest.moc"
