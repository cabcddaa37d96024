#include "base/Files.h"
#include "proposal/AlternativesTab.h"
#include "support/Desk.h"

#include <QTabWidget>

using namespace espalier;
using namespace espalier::test;

class ProposalTest : public QObject {
    Q_OBJECT

private slots:

    void phasesAndAnAlternativeGoIntoTheReport() {
        const Desk desk;
        desk.load("dgx-b300 su=2");
        desk.find<QTabWidget>("views").setCurrentIndex(6);
        desk.type("phaseSizes", "1");
        QTRY_VERIFY(desk.text("phaseRemarks").contains("Phase 1 holds"));
        desk.answerFileDialog(desk.path("order.csv"));
        desk.press("phaseOrder");
        VERIFY_CONTAINS(QString(readFile(desk.path("order.csv"))), "DGX B300,64,");
        desk.find<QTabWidget>("views").setCurrentIndex(7);
        desk.find<AlternativesTab>("alternativesTab").add("infiniband");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("alternativeRemarks").contains("B against A"), 20'000);
        desk.whenShown([&](QWidget& dialog) {
            desk.answerFileDialog(desk.path("report.pdf"));
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        desk.press("alternativesReport");
        const QString text = pagesOf(desk.path("report.pdf")).join(' ');
        VERIFY_CONTAINS(text, "Q3400");
        VERIFY_CONTAINS(text, "Phase 1 holds");
    }
};

QTEST_MAIN(ProposalTest)
#include "ProposalTest.moc"
