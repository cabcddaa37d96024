#include "model/Summary.h"

#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class SummaryTest : public QObject {
    Q_OBJECT

private slots:

    void aSupernodeCountsItsOwnNodesAndRacks() {
        QCOMPARE(describeSize(summarize(FabricIndex(make("cloudmatrix-384")))).str(),
                 "384 GPUs · 48 nodes · 16 racks");
        QCOMPARE(describeSize(summarize(FabricIndex(make("nvl72")))).str(), "72 GPUs · 1 rack");
    }
};

QTEST_GUILESS_MAIN(SummaryTest)
#include "SummaryTest.moc"
