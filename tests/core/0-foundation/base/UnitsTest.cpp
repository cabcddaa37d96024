#include "base/Units.h"

#include <QTest>

using namespace espalier;

class UnitsTest : public QObject {
    Q_OBJECT

private slots:

    void pointsGroupThousandsWhereTheCommaIsDecimal() {
        QCOMPARE(parseNumber(u"20.000", true), 20'000);
        QCOMPARE(parseNumber(u"20.000", false), 20);
        QCOMPARE(parseNumber(u"12.5", true), 12.5);
    }
};

QTEST_GUILESS_MAIN(UnitsTest)
#include "UnitsTest.moc"
