#include "Guards.h"
#include "Measure.h"
#include "Peers.h"
#include "Reading.h"
#include "Tasks.h"
#include "advisor/Advisor.h"
#include "base/Files.h"
#include "blueprint/Generator.h"
#include "canvas/Canvas.h"
#include "edit/DeviceEdits.h"
#include "layout/Layout.h"
#include "rules/Rules.h"
#include "shell/MainWindow.h"
#include "shell/Style.h"
#include "storage/DesignFile.h"

#include <QApplication>
#include <QEventLoop>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

using namespace espalier;
using bench::milliseconds;
using bench::Report;

namespace {

struct Size {
    const char* title;
    const char* switchModel;
    const char* unitPart;
    int units;
};

constexpr std::array<Size, 3> sizes{{{"2,048 GPUs", "qm9700", "su:dgx-b200", 8},
                                     {"16,384", "qm9700", "su:dgx-b200", 64},
                                     {"131,072", "sn5600", "su:dgx-b200-sn5600", 256}}};

Design designOf(const Size& size, int fewerUnits = 0) {
    return generate("dgx-b200", {{"su", QString::number(size.units - fewerUnits)},
                                 {"planned_su", QString::number(size.units)},
                                 {"switch", size.switchModel}});
}

/// Graphviz's answers are remembered by the program's path, so another spelling of it makes it run again.
void forgetLayouts() {
    static QByteArray folder = QApplication::applicationDirPath().toUtf8();
    qputenv("ESPALIER_GRAPHVIZ", folder.append("/.") + "/espalier-graphviz");
}

void measureCore(Report& report, std::size_t column) {
    const Size& size = sizes.at(column);
    const auto target = [column](double large, double huge) {
        return std::array{0.0, large, huge}.at(column);
    };
    Design design;
    report.add("Generate, ms", milliseconds(5, [&] { design = designOf(size); }), target(100, 1000));
    report.add("Index and all rules, ms", milliseconds(9, [&] { check(FabricIndex(design)); }),
               target(10, 100));
    const FabricIndex index(design);
    report.add("All-to-all loads, ms", milliseconds(9, [&] { computeLoads(index, {}); }), target(10, 100));
    report.add("Fold and lay out, ms",
               milliseconds(
                   5, [&] { layOut(index, design.mainNetwork()); }, forgetLayouts),
               target(200, 1000));
    report.add("Advice, ms", milliseconds(5, [&] { advise(summarize(index).gpus, {}, Catalog::builtIn()); }),
               500);
}

double peakMegabytes() {
    // getrusage() would count what the parent process held when it started this one.
    const QString status = QString::fromLatin1(readFile("/proc/self/status"));
    return status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void waitAndPaint(const std::function<bool()>& ready) {
    while (!ready()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    QApplication::processEvents();
}

void waitForFindings(MainWindow& window) {
    waitAndPaint([&] { return window.document().findings() != nullptr; });
}

void waitForPicture(MainWindow& window) {
    waitAndPaint([&] { return window.document().isAnalyzed(); });
}

/// At every zoom from the fitted one to that of port names, over an SU and over a core group.
double worstFrame(Canvas& canvas, QPointF pan) {
    double worst = 0;
    canvas.fit();
    const Scene& scene = canvas.picture()->scene();
    for (const Box* box : {&scene.boxes[scene.boxes.size() / 3], &scene.boxes.back()}) {
        canvas.fit();
        while (canvas.viewport().zoom < 30) {
            int step = 0;
            worst = std::max(worst, milliseconds(5, [&] {
                                 const QPointF middle =
                                     canvas.viewport().visible().width() > scene.bounds.width()
                                         ? scene.bounds.center()
                                         : box->rect.center();
                                 canvas.centerOn(middle + pan * ++step / canvas.viewport().zoom);
                                 canvas.repaint();
                             }));
            canvas.zoomBy(1.3);
        }
    }
    return worst;
}

void measureWindow(Report& report, std::size_t column, MainWindow& window, const QString& path) {
    const Size& size = sizes.at(column);
    const auto target = [column](double small, double large, double huge) {
        return std::array{small, large, huge}.at(column);
    };
    Document& document = window.document();
    const Design almost = designOf(size, 1);
    const auto dropUntil = [&](void (*wait)(MainWindow&)) {
        return milliseconds(
            7,
            [&] {
                document.drop(size.unitPart, {});
                wait(window);
            },
            [&] {
                document.reset(almost);
                waitForPicture(window);
                forgetLayouts();
            });
    };
    report.add("Drop an SU to findings on screen, ms", dropUntil(waitForFindings), target(50, 50, 250));
    report.add("Drop an SU to the heatmap too, ms", dropUntil(waitForPicture), target(0, 100, 400));
    report.add("Save, ms", milliseconds(3, [&] { saveDesign(document.design(), path); }));
    report.add("Open to first picture, ms",
               milliseconds(
                   3,
                   [&] {
                       document.open(path);
                       waitForPicture(window);
                   },
                   forgetLayouts),
               target(0, 1000, 4000));
    report.add("A frame while panning, worst zoom, ms", worstFrame(*window.findChild<Canvas*>(), {40, 25}),
               target(16, 16, 33));
    report.add("A frame drawn anew, worst zoom, ms", worstFrame(*window.findChild<Canvas*>(), {0.37, 0.37}),
               target(16, 16, 33));
    for (int step = 0; step < 100; ++step) {
        const Link link =
            *std::next(document.design().links.begin(), document.design().links.size() * step / 100);
        document.edit("Delete", [&](const Design& design) { return removeDevices(design, {link.a.device}); });
    }
    waitForPicture(window);

    report.add("Peak memory, with 100 edits to undo, MB", peakMegabytes(), target(0, 300, 1000));
}

/// The same steps at sizes up to a million GPUs, on 256-port switches.
void measureScale(MainWindow& window, const QString& path) {
    Report report({"1,024 GPUs", "16,384", "131,072", "1,048,576"});
    std::vector<double> links;
    for (const int nodes : {128, 2048, 16'384, 131'072}) {
        window.document().reset(Design::blank());
        waitForPicture(window);
        {
            Design design;
            report.add("Generate, ms", milliseconds(3, [&] {
                           design = generate("rail-fabric",
                                             {{"nodes", QString::number(nodes)}, {"switch", "generic-256"}});
                       }));
            links.push_back(countOf(design.links));
            report.add("Links", links.back());
            report.add("Index and all rules, ms", milliseconds(9, [&] { check(FabricIndex(design)); }));
            const FabricIndex index(design);
            report.add("All-to-all loads, ms", milliseconds(9, [&] { computeLoads(index, {}); }));
            report.add("Fold and lay out, ms",
                       milliseconds(
                           3, [&] { layOut(index, design.mainNetwork()); }, forgetLayouts),
                       nodes == 131'072 ? 300 : 0);
            report.add("Save, ms", milliseconds(3, [&] { saveDesign(design, path); }),
                       nodes == 131'072 ? 2000 : 0);
            bench::measureReading(report, path, nodes == 16'384 ? 2 : 0);
            report.add("Picture as PDF, ms", milliseconds(1, [&] {
                           exportFile(path + ".pdf", design, formatNamed("picture-pdf"), {});
                       }));
        }
        const double toFirstPicture = milliseconds(
            1,
            [&] {
                window.document().open(path);
                waitAndPaint([&] { return window.document().shown().picture() != nullptr; });
            },
            forgetLayouts);
        report.add("Open to first picture, ms", toFirstPicture, nodes == 131'072 ? 3000 : 0);
        report.add("To findings and heatmap too, ms",
                   toFirstPicture + milliseconds(1, [&] { waitForPicture(window); }));
        report.add("A frame while panning, worst zoom, ms",
                   worstFrame(*window.findChild<Canvas*>(), {40, 25}));
        report.add("Peak memory of all the above, MB", peakMegabytes());
        QProcess opener;
        opener.start(QApplication::applicationFilePath(), {"--open", path});
        opener.waitForFinished(-1);
        report.add("Peak memory of a window that opens it, MB", opener.readAllStandardOutput().toDouble(),
                   nodes == 131'072 ? 1100 : 0);
    }
    report.addRatios("Growth a link",
                     {"Generate, ms", "Index and all rules, ms", "All-to-all loads, ms",
                      "Fold and lay out, ms", "Save, ms", "Picture as PDF, ms", "Open to first picture, ms",
                      "A frame while panning, worst zoom, ms"},
                     links.back() / links[links.size() - 2], 2);
    report.print();
}

void measurePeers(const QString& folder) {
    const Design design = designOf(sizes[1]);
    std::cout << "\nBaselines at 16,384 GPUs\n";
    std::cout << "A frame with a QGraphicsItem a link, ms     " << bench::frameWithAnItemALink(design)
              << '\n';
    std::cout << "dot on every link, stopped at 60 s, ms      " << bench::dotOnEveryLink(design, 60'000)
              << '\n';
    const auto [networkxMs, busiest] = bench::sprayInNetworkx(design, folder);
    const Loads loads = computeLoads(FabricIndex(design), {});
    std::cout << "All-to-all in networkx, ms                  " << networkxMs << ", busiest link " << busiest
              << " (ours " << loads.of(LinkTier::LeafSpine).max << ")\n";
    const Design tree = generate("fat-tree", {{"ports", "64"}, {"tiers", "3"}, {"hosts", "16384"}});
    std::cout << "dmodk routes to 16,384 hosts, ms            " << bench::dmodkRoutes(tree) << '\n'
              << std::flush;
    std::cout << "The same by OpenSM's ftree, ms              " << bench::ftreeInOpenSm(tree) << '\n';
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    QApplication::setOrganizationName("espalier-bench");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    qputenv("XDG_DATA_HOME", folder.path().toUtf8());
    Workspace workspace;
    applyAppearance(workspace, Appearance::Light);
    MainWindow window(workspace);
    window.setWindowState(Qt::WindowNoState); // The offscreen platform's screen is smaller than this.
    window.resize(1920, 1080);
    window.show();
    if (QApplication::arguments().value(1) == u"--open") {
        window.document().open(QApplication::arguments().value(2));
        waitForPicture(window);
        std::cout << peakMegabytes();
        return 0;
    }
    // The first table is a process of its own, since peak memory is the whole program's.
    if (QApplication::arguments().contains("--scale")) {
        measureScale(window, folder.filePath("bench.espalier"));
        return 0;
    }
    if (QApplication::arguments().contains("--guards")) {
        bench::measureGuards(designOf(sizes[1], 1), designOf(sizes[2], 1));
        return 0;
    }
    QProcess::execute(QApplication::applicationFilePath(), {"--scale"});
    Report report({sizes[0].title, sizes[1].title, sizes[2].title});
    for (std::size_t column = 0; column < sizes.size(); ++column) {
        measureCore(report, column);
        measureWindow(report, column, window, folder.filePath("bench.espalier"));
    }
    report.print();
    window.document().reset(Design::blank());
    bench::measureGuards(designOf(sizes[1], 1), designOf(sizes[2], 1));
    bench::measureTasks(designOf(sizes[1]), designOf(sizes[2]), folder.path(), workspace);
    if (QApplication::arguments().contains("--peers")) {
        measurePeers(folder.path());
    }
    return 0;
}
