#include "panels/OutlinePanel.h"

#include "models/ChangesModel.h"
#include "support/Desk.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDockWidget>
#include <QTabWidget>
#include <QTableView>

using namespace espalier;
using namespace espalier::test;

class OutlinePanelTest : public QObject {
    Q_OBJECT

private slots:

    void theTableAndTheOutlineShareTheSelection() {
        const Desk desk;
        desk.load("dgx-b200 su=2");
        desk.find<QDockWidget>("outlineDock").raise();
        desk.click(desk.pointOf("su2-node03"));
        auto& outline = desk.find<OutlinePanel>("outline");
        const QAbstractItemModelTester outlineTester(outline.model());
        QCOMPARE(outline.selectionModel()->selectedRows().value(0).data().toString(), "su2-node03");
        outline.setCurrentIndex(outline.selectionModel()->selectedRows().value(0).parent());
        QCOMPARE(desk.document().selection().devices.size(), 2);

        desk.find<QTabWidget>("views").setCurrentIndex(2);
        auto& table = desk.find<QTableView>("links");
        const QAbstractItemModelTester tableTester(table.model());
        QCOMPARE(table.selectionModel()->selectedRows().size(), 16);
        desk.find<QLineEdit>("linksFilter").setText("su1-leaf0 spine");
        table.sortByColumn(2, Qt::DescendingOrder);
        table.selectRow(0);
        QCOMPARE(desk.document().selection().links, std::set{linkAt(desk.design(), "su1-leaf0:1/32/2")});
        table.setFocus();
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "\tsu1-leaf0\t1/32/2\tN01 U48\tspine08\t1/2/2\t");
        ChangesModel changes(desk.design(), grow(desk.design(), 3));
        const QAbstractItemModelTester changesTester(&changes);
    }
};

QTEST_MAIN(OutlinePanelTest)
#include "OutlinePanelTest.moc"
