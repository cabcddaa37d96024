#include "dialogs/ImportDialog.h"
#include "support/Desk.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>

using namespace espalier;
using namespace espalier::test;

class DialogsTest : public QObject {
    Q_OBJECT

    static void confirm(QWidget& dialog) {
        Desk::child<QDialogButtonBox>(dialog).button(QDialogButtonBox::Ok)->click();
    }

private slots:

    void newDesignPreviewsAndRefuses() {
        const Desk desk;
        QStringList seen;
        desk.whenShown([&](QWidget& dialog) {
            const auto note = [&] {
                (void)QTest::qWaitFor(
                    [&] { return Desk::child<QLabel>(dialog, "counts").text() != "Building…"; }, 60'000);
                seen << Desk::child<QLabel>(dialog, "counts").text() +
                            Desk::child<QLabel>(dialog, "problem").text();
            };
            Desk::child<QListWidget>(dialog, "blueprints").setCurrentRow(3);
            Desk::child<QDoubleSpinBox>(dialog, "su").setValue(17);
            note();
            Desk::child<QDoubleSpinBox>(dialog, "su").setValue(2);
            Desk::child<QComboBox>(dialog, "networks").setCurrentText("all");
            note();
            confirm(dialog);
        });
        desk.trigger("newFromBlueprint");
        VERIFY_CONTAINS(seen.value(0), "nearest that works is su=16");
        VERIFY_CONTAINS(seen.value(1), "64 leaves · 48 spines · 18 cores");
        QCOMPARE(desk.design().networks.size(), 4);
        desk.choose("network", "Storage");
        QCOMPARE(desk.picture().scene().network, desk.design().networkNamed("storage"));

        QString offered;
        desk.whenShown([&](QWidget& dialog) {
            offered = QString("%1 %2")
                          .arg(Desk::child<QListWidget>(dialog, "blueprints").currentRow())
                          .arg(Desk::child<QDoubleSpinBox>(dialog, "su").value());
            dialog.close();
        });
        desk.trigger("newFromBlueprint");
        QCOMPARE(offered, "3 2");
    }

    void aClickInTheAdvisorOpensADesign() {
        const Desk desk;
        desk.whenShown([](QWidget& dialog) {
            Desk::child<QSpinBox>(dialog, "gpus").setValue(9216);
            Desk::child<QComboBox>(dialog, "gpu").setCurrentText("GB300 NVL72 tray");
            const auto& table = Desk::child<QTableView>(dialog, "options");
            QVERIFY(QTest::qWaitFor([&] { return table.model()->rowCount() > 0; }, 60'000));
            QTest::mouseClick(
                table.viewport(), Qt::LeftButton, {},
                table.visualRect(table.model()->index(0, table.model()->columnCount() - 1)).center());
        });
        desk.trigger("advisor");
        VERIFY_CONTAINS(desk.text("totals"), "9,216 GPUs · 200 switches");
    }

    void eitherReadingOfASheetCanBeChosen_data() {
        QTest::addColumn<bool>("takesSecond");
        QTest::addColumn<QString>("columns");
        QTest::newRow("first") << false << R"(b_device is "Planned switch", b_port is "Planned port")";
        QTest::newRow("second") << true << R"(b_device is "Actual switch", b_port is "Actual port")";
    }

    void eitherReadingOfASheetCanBeChosen() {
        QFETCH(bool, takesSecond);
        QFETCH(QString, columns);
        const Desk desk;
        writeFile(desk.path("list.csv"), "Host,Host port,Planned switch,Planned port,Actual switch,Actual "
                                         "port\nh1,eth0,leaf1,1,leaf2,7\n");
        ImportDialog dialog(desk.path("list.csv"), {}, Catalog::builtIn(), &desk.window());
        const auto& report = Desk::child<QPlainTextEdit>(dialog, "importReport");
        QTRY_VERIFY(report.toPlainText().contains("two ways"));
        auto& planned = Desk::child<QComboBox>(dialog, "column3");
        if (takesSecond) {
            Desk::child<QComboBox>(dialog, "column5").setCurrentIndex(planned.currentIndex());
            QCOMPARE(planned.currentIndex(), 0);
        } else {
            Desk::child<QPushButton>(dialog, "useColumns").click();
        }
        QTRY_VERIFY(report.toPlainText().contains(columns));
    }

    void aUsersSwitchIsKeptAndCanBeDropped() {
        const Desk desk;
        QString refusal;
        desk.whenShown([&](QWidget& catalog) {
            desk.whenShown([&](QWidget& form) {
                Desk::child<QLineEdit>(form, "name").setText("Acme 12");
                Desk::child<QLineEdit>(form, "count").setText("12");
                Desk::child<QLineEdit>(form, "modes").setText("fast");
                confirm(form);
                refusal = Desk::child<QLabel>(form, "problem").text();
                Desk::child<QLineEdit>(form, "modes").setText("2x400G-infiniband");
                confirm(form);
            });
            Desk::child<QPushButton>(catalog, "addHardware").click();
            desk.whenShown([&](QWidget& form) {
                Desk::child<QLineEdit>(form, "maker").setText("Acme");
                confirm(form);
            });
            Desk::child<QPushButton>(catalog, "editHardware").click();
            catalog.close();
        });
        desk.trigger("catalog");
        VERIFY_CONTAINS(refusal, "modes");
        QCOMPARE(desk.document().workspace().catalog().find("acme-12")->maker, "Acme");
        desk.dragPart("leaf:acme-12", desk.emptyPoint());
        QCOMPARE(countsOf(desk.design()).portsInstalled, 24);
        QVERIFY(Workspace().catalog().find("acme-12"));
    }

    void growAndWaive() {
        const Desk desk;
        desk.load("rail-fabric nodes=64 rail_only=true");
        desk.whenShown([&](QWidget& dialog) {
            desk.whenShown(confirm);
            qobject_cast<QInputDialog*>(&dialog)->setIntValue(4);
            confirm(dialog);
        });
        desk.trigger("grow");
        QCOMPARE(countsOf(desk.design()).leaves, 32);
        desk.whenShown([](QWidget& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue("<b>inference only");
            confirm(dialog);
        });
        desk.press("waive");
        QCOMPARE(desk.text("detail"), "Waived: <b>inference only");
        desk.press("unwaive");
        QCOMPARE(desk.text("tally"), "0 errors, 1 warning");
    }

    void theBookIsPreviewedAndNarrowed() {
        const Desk desk;
        desk.load("dgx-b200 su=2");
        desk.whenShown([&](QWidget& dialog) {
            Desk::child<QComboBox>(dialog, "scope").setCurrentText("Rack B03");
            auto& sections = Desk::child<QListWidget>(dialog, "sections");
            for (int row = 0; row < sections.count(); ++row) {
                sections.item(row)->setCheckState(sections.item(row)->text() == "Pull lists" ? Qt::Checked
                                                                                             : Qt::Unchecked);
            }
            QTRY_COMPARE(Desk::child<QLabel>(dialog, "pageNumber").text(), "Page 1 of 1");
            desk.answerFileDialog(desk.path("rack.pdf"));
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        desk.trigger("exportBook");
        VERIFY_CONTAINS(pagesOf(desk.path("rack.pdf")).join(' '), "Pull list: rack B03");
    }
};

QTEST_MAIN(DialogsTest)
#include "DialogsTest.moc"
