#include "document/LongTask.h"

#include "base/Files.h"
#include "support/Desk.h"

#include <QProgressDialog>
#include <QThread>

using namespace espalier;
using namespace espalier::test;

namespace {

void cancelTheNextLongTask(const Desk& desk) {
    auto* timer = new QTimer(&desk.window());
    QObject::connect(timer, &QTimer::timeout, timer, [timer] {
        if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            Desk::child<QPushButton>(*dialog).click();
        }
    });
    timer->start(5);
}

} // namespace

class LongTaskTest : public QObject {
    Q_OBJECT

private slots:

    void longWorkShowsProgressAndCanBeCancelled() {
        const Desk desk;
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, [] {
            if (auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                Desk::child<QPushButton>(*progress).click();
            }
        });
        canceller.start(20);
        QVERIFY(!runLongTask("Waiting", [](const Cancellation& cancellation) {
            for (;; QThread::msleep(5)) {
                cancellation.throwIfRequested();
            }
        }));
    }

    void cancelStopsAnEditAndASave() {
        const Desk desk;
        const Design before = make("dgx-b200");
        desk.document().reset(before);
        cancelTheNextLongTask(desk);
        // It ends only if the wiring itself notices the cancellation.
        QVERIFY(!desk.document().edit("Endless", [](const Design& design) -> Design {
            for (;;) {
                grow(design, 4);
            }
        }));
        QVERIFY(desk.design() == before && !desk.document().isModified());

        writeFile(desk.path("kept"), "as it was");
        cancelTheNextLongTask(desk);
        QVERIFY(!runLongTask("Saving", [&](const Cancellation& cancellation) {
            while (!cancellation.requested()) {
                QThread::msleep(5);
            }
            saveDesign(before, desk.path("kept"));
        }));
        QCOMPARE(readFile(desk.path("kept")), "as it was");
    }
};

QTEST_MAIN(LongTaskTest)
#include "LongTaskTest.moc"
