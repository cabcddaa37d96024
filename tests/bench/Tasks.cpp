#include "Tasks.h"

#include "Measure.h"
#include "blueprint/Generator.h"
#include "compare/Comparison.h"
#include "edit/HallEdits.h"
#include "edit/RoomEdits.h"
#include "formats/Formats.h"
#include "import/Import.h"
#include "insight/PlanSearch.h"
#include "insight/Sweeps.h"
#include "learn/Explorer.h"
#include "learn/LabPage.h"
#include "lessons/Homework.h"
#include "physical/Bill.h"
#include "render/FloorPainter.h"
#include "storage/DesignFile.h"
#include "traffic/Traffic.h"
#include "traffic/routing/Dmodk.h"

#include <QApplication>
#include <QImage>
#include <QPainter>
#include <QSlider>

namespace espalier::bench {
namespace {

double worstSliderMove(const Workspace& workspace) {
    Explorer explorer(workspace, nullptr);
    explorer.show();
    QApplication::processEvents();
    double worst = 0;
    for (int tiers = 1; tiers <= 4; ++tiers) {
        explorer.findChild<QSlider*>("tiers")->setValue(tiers);
        for (int half = 2; half <= 72; half += 5) {
            int run = 0;
            worst = std::max(worst, milliseconds(3, [&] {
                                 explorer.findChild<QSlider*>("ports")->setValue(half + run++ % 2);
                                 explorer.repaint();
                             }));
        }
    }
    return worst;
}

/// Every slider of every page, at five places along it.
double worstLabSliderMove(Workspace& workspace) {
    const Document document(workspace);
    double worst = 0;
    for (const Calculator& calculator : calculators()) {
        LabPage page(calculator, document);
        page.resize(1200, 740);
        page.show();
        for (QSlider* slider : page.findChildren<QSlider*>()) {
            const int usual = slider->value();
            for (int quarter = 0; quarter <= 4; ++quarter) {
                const int place =
                    slider->minimum() + (slider->maximum() - slider->minimum() - 1) * quarter / 4;
                int run = 0;
                worst = std::max(worst, milliseconds(3, [&] {
                                     slider->setValue(place + run++ % 2);
                                     QApplication::processEvents();
                                     page.repaint();
                                 }));
            }
            slider->setValue(usual);
        }
    }
    return worst;
}

void measureHall(Report& report, const Design& large, const Design& huge, const QString& folder) {
    const Design pod = generate("dgx-b200", {{"su", "16"}});
    report.add("Arrange at 4,096", milliseconds(3, [&] { arrangeRoom(pod); }), 2000);
    report.add("Arrange at 131,072", milliseconds(1, [&] { arrangeRoom(huge); }), 30'000);
    QImage screen(1920, 1080, QImage::Format_RGB32);
    report.add("Rack move to the floor drawn anew at 16,384",
               milliseconds(7,
                            [&] {
                                const Design moved = moveRack(large, large.racks.begin()->id, {3, 3});
                                const Cables cables = cablesOf(moved);
                                billOf(moved, cables);
                                const RackScene room(moved, cables);
                                QPainter painter(&screen);
                                paintFloorFigure(
                                    painter, screen.rect(), room,
                                    floorColorsOf(room, cables, FloorColoring::Use, Theme::lightTheme()),
                                    Theme::lightTheme());
                            }),
               50);
    report.add(
        "The report at 16,384",
        milliseconds(1, [&] { exportFile(folder + "/report.pdf", large, formatNamed("report-pdf"), {}); }),
        3000);
}

} // namespace

double dmodkRoutes(const Design& design) {
    const FabricIndex index(design);
    return milliseconds(3, [&] {
        const Scenario scenario(index, {});
        Dmodk router(scenario);
        IdVector<Vertex, Lane> routes(design.devices.idLimit());
        for (const int accessLink : scenario.accessLinksInSearchOrder()) {
            router.routesTo(accessLink, routes);
        }
    });
}

void measureTasks(const Design& large, const Design& huge, const QString& folder, Workspace& workspace) {
    Report report({"ms"});
    const FabricIndex index(large);
    const FabricIndex hugeIndex(huge);
    for (const auto& [fabric, size] : {std::pair(&index, "16,384"), std::pair(&hugeIndex, "131,072")}) {
        for (const double share : {0.0, 0.01}) {
            const QString title =
                QString("All-to-all at %1, %2 % of links failed, ").arg(size).arg(100 * share);
            TrafficRequest request{.failures = randomLinkFailures(*fabric, {}, share, 1, 0)};
            const auto time = [&, measured = fabric] {
                return milliseconds(5, [&] { computeLoads(*measured, request); });
            };
            const double spray = time();
            report.add(title + "spray", spray, 1000);
            request.routing = "adaptive";
            report.add(title + "adaptive", time(), 3 * spray);
        }
    }
    report.add("Every single switch failure at 16,384",
               milliseconds(3, [&] { sweepSwitches(index, {.routing = "adaptive"}); }), 500);
    report.add("The plan search at 16,384",
               milliseconds(3, [&] { searchPlans(index, {.pattern = "training", .routing = "adaptive"}); }),
               2000);
    report.add("Rack move to lengths and parts at 16,384",
               milliseconds(7,
                            [&] {
                                const Design moved = moveRack(large, large.racks.begin()->id, {3, 3});
                                billOf(moved, cablesOf(moved));
                            }),
               50);
    measureHall(report, large, huge, folder);
    const QString list = folder + "/links.csv";
    exportFile(list, huge, formatNamed("links-csv"), {});
    Design read;
    report.add("Import of a CSV of 393,216 rows", milliseconds(1, [&] { read = importFile(list).design; }),
               2000);
    report.add("Comparison at that size",
               milliseconds(3, [&] { std::ignore = Comparison(huge, read, false).summary(); }), 2000);
    for (int id = 0; id < read.devices.idLimit(); ++id) {
        read.devices.edit(DeviceId(id)).name = "x" + QString::number(id);
    }
    report.add("The same, with every name changed",
               milliseconds(1, [&] { std::ignore = Comparison(huge, read, false).summary(); }), 5000);
    saveDesign(generate("dgx-b200", {{"su", "4"}}), folder + "/handed-in.espalier");
    const QStringList handedIn(200, folder + "/handed-in.espalier");
    report.add(
        "Grading 200 designs of 1,024 GPUs",
        milliseconds(1, [&] { gradeDesigns(lessonNamed("growing"), 1, handedIn, Catalog::builtIn()); }),
        10'000);
    report.add("An explorer slider to its drawing, worst", worstSliderMove(workspace), 50);
    report.add("A lab slider to its plots, worst", worstLabSliderMove(workspace), 50);
    report.add("The whole book at 16,384",
               milliseconds(1, [&] { exportFile(folder + "/book.pdf", large, formatNamed("pdf"), {}); }),
               10'000);
    report.print();
}

} // namespace espalier::bench
