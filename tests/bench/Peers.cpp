#include "Peers.h"

#include "Measure.h"

#include <QGraphicsScene>
#include <QImage>
#include <QPainter>
#include <QProcess>

namespace espalier::bench {

double frameWithAnItemALink(const Design& design, const Scene& scene) {
    QGraphicsScene items;
    for (const Link& link : design.links) {
        items.addLine(scene.lineOf(link), QPen(Qt::darkCyan, 0));
    }
    for (const Device& device : design.devices) {
        items.addRect(scene.cellOf(device.id), Qt::NoPen, Qt::darkGray);
    }
    QImage frame(1920, 1080, QImage::Format_RGB32);
    return milliseconds(3, [&] {
        frame.fill(Qt::white);
        QPainter painter(&frame);
        painter.setRenderHint(QPainter::Antialiasing);
        items.render(&painter);
    });
}

double dotOnEveryLink(const Design& design, int limitMs) {
    QByteArray dot = "digraph {splines=none;node[label=\"\"];\n";
    for (const Link& link : design.links) {
        dot += QByteArray::number(link.b.device.value()) + "->" + QByteArray::number(link.a.device.value()) +
               ";\n";
    }
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double taken = milliseconds(1, [&] {
        process.start("dot", {"-Tplain"});
        process.write(dot + '}');
        process.closeWriteChannel();
        process.waitForFinished(limitMs);
    });
    process.kill();
    process.waitForFinished();
    return taken;
}

} // namespace espalier::bench
