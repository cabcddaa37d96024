#include "dialogs/hardware/HardwareForm.h"

#include "support/Desk.h"

#include <QJsonDocument>

using namespace espalier;
using namespace espalier::test;

class HardwareFormTest : public QObject {
    Q_OBJECT

private slots:

    /// So the form can say all that the catalog does.
    void aCopyOfAnyEntryKeepsAllItsFacts_data() {
        QTest::addColumn<HardwarePtr>("original");
        for (const HardwarePtr& original : Catalog::builtIn().entries()) {
            QTest::newRow(qPrintable(original->id)) << original;
        }
    }

    void aCopyOfAnyEntryKeepsAllItsFacts() {
        QFETCH(const HardwarePtr, original);
        QJsonObject start = QJsonDocument::fromJson(original->json).object();
        start["id"] = "copy";
        HardwareForm form(Catalog::builtIn(), start, {}, nullptr);
        form.accept();
        QVERIFY2(form.hardware(),
                 qPrintable(original->id + ": " + Desk::child<QLabel>(form, "problem").text()));
        QCOMPARE(stringsOf(factsOf(*form.hardware())), stringsOf(factsOf(*original)));
        QCOMPARE(form.hardware()->traySlots, original->traySlots);
        for (std::size_t bank = 0; bank < original->banks.size(); ++bank) {
            QCOMPARE(form.hardware()->banks[bank].splitNames, original->banks[bank].splitNames);
            QVERIFY(std::ranges::equal(form.hardware()->banks[bank].adapters, original->banks[bank].adapters,
                                       {}, &Adapter::alias, &Adapter::alias));
        }
    }
};

QTEST_MAIN(HardwareFormTest)
#include "HardwareFormTest.moc"
