#include "import/PriceList.h"

#include "physical/Bill.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

std::map<QString, double> pricesIn(const QString& text) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("p.csv"), text.toUtf8());
    return readPrices(folder.filePath("p.csv"));
}

class PriceListTest : public QObject {
    Q_OBJECT
private slots:

    void readsThePriceOfOne_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("total first") << "Part,Qty,Total price,Unit price\nbox,3,37500,12500\n";
        QTest::newRow("item") << "Item,Qty,Unit price,Total\nbox,3,12500,37500\nTotal,,12500,37500\n";
        QTest::newRow("numbered items") << "Item,Part no.,Description,Price each\n1,box,A box,12500\n";
        QTest::newRow("points group") << "part;price\nbox;12.500 €\nbig;2.048.000 €\n";
        QTest::newRow("points group, by a neighbor") << "part,price\nbox,12.500\nbig,2.048.000\n";
        QTest::newRow("quoted commas") << "Quote 7\nSKU,Price (USD)\nbox,\"$12,500.00\"\n";
        QTest::newRow("a quote to come") << "part,price\nbig,TBD\nbox,12500\n";
        QTest::newRow("no header") << "box,12500\n";
        QTest::newRow("code") << "model\tunit cost\nbox\tUSD 12 500\n";
        QTest::newRow("Chinese") << "型号,数量,单价,总价\nbox,3,12500元,37500\n合计,,,37500\n";
    }

    void readsThePriceOfOne() {
        QFETCH(const QString, text);
        const auto prices = pricesIn(text);
        QCOMPARE(prices.at("box"), 12500);
        QVERIFY(!prices.contains("Total"));
    }

    void refusesWhatIsUncertain_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("two numbers") << "box,3,12500\n"
                                     << "several numbers";
        QTest::newRow("unquoted") << "part,price\nbox,12,500\n"
                                  << "its comma has split";
        QTest::newRow("unquoted, before a note") << "part,price,note\nbox,12,500,\n"
                                                 << "its comma has split";
        QTest::newRow("only a total") << "part,qty,total price\nbox,3,37500\n"
                                      << "is a total";
        QTest::newRow("two prices") << "part,list price,net price\nbox,3,2\n"
                                    << "could be the price";
        QTest::newRow("point") << "part,price\nbox,12.500\n"
                               << "thousands or decimals";
        QTest::newRow("currencies") << "part,price\nbox,$12\nbig,€5\n"
                                    << "an earlier one in $";
        QTest::newRow("twice") << "part,price\nbig-box,12\nBig Box,5\n"
                               << "another price";
        QTest::newRow("words") << "part,price\nbox,ask\n"
                               << "line 2";
    }

    void refusesWhatIsUncertain() {
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf([&] { pricesIn(text); }), cause);
    }

    void matchesByNameAndSaysWhatIsMissing() {
        Design design = make("dgx-h100 su=4 nodes=127 media=multimode");
        design.prices = pricesIn("Quote\nPrice;Part\n1.000,50 €;NVIDIA QM9700\n2;MFP7E10\n9;Kettle\n");
        const Bill bill = billOf(design, cablesOf(design));
        QCOMPARE(bill.cost, 48 * 1000.5 + 2040 * 2);
        VERIFY_CONTAINS(describeCost(bill).str(), "Partial");
        const QString caveats = Text::join(caveatsOf(bill)).str();
        VERIFY_CONTAINS(caveats, "no price for dgx-h100");
        VERIFY_CONTAINS(caveats, "match no part here: Kettle");
    }
};

} // namespace

QTEST_MAIN(PriceListTest)
#include "PriceListTest.moc"
