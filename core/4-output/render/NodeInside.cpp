#include "render/NodeInside.h"

#include "render/Faceplate.h"
#include "render/Lettering.h"

#include <QPainter>

namespace espalier {
namespace {

/// The node's scale-up fabric in words. Empty if the catalog knows of none.
Text describeScaleUp(const Hardware& node) {
    const auto bandwidth = node.figures.find(FigureKind::ScaleUpBandwidth);
    return Text::join(
        {bandwidth != node.figures.end() ? describe(bandwidth->first, bandwidth->second) : Text(),
         node.isRackScale() ? Text::tr("one domain with the rack") : Text()});
}

/// The rectangle of part `at`, of `count` parts side by side in `row`.
QRectF partOf(const QRectF& row, int at, int count) {
    const double pitch = row.width() / count;
    return {row.left() + pitch * (at + 0.06), row.top(), pitch * 0.88, row.height()};
}

} // namespace

void paintNodeInside(QPainter& painter, const QRectF& area, const Device& node, const Theme& theme,
                     double zoom) {
    const Hardware& hardware = node.hardware();
    const QColor plate = Faceplate::plateColor();
    const QColor trace = blend(plate, Qt::white, 0.45);
    const auto rowAt = [&](double from, double share) {
        return QRectF(area.left() + area.width() * 0.02, area.top() + area.height() * from,
                      area.width() * 0.96, area.height() * share);
    };
    const auto paintPart = [&](const QRectF& rect, const QColor& color, const QString& name,
                               const QString& shortName) {
        painter.fillRect(rect, color);
        painter.setPen(inkOn(color));
        for (const QString& text : {name, shortName}) {
            const double pixels =
                pixelsToFit(text, {rect.width() * 0.92, std::min(rect.height() * 0.65, 13 / zoom)});
            if (pixels * zoom >= 6.5) {
                drawLine(painter, rect, text, {.pixels = pixels, .alignment = Qt::AlignHCenter});
                return;
            }
        }
    };
    const auto paintTrace = [&](const QRectF& upper, double bottom) {
        const double width = upper.width() / 9;
        painter.fillRect(
            QRectF(upper.center().x() - width / 2, upper.bottom(), width, bottom - upper.bottom()), trace);
    };
    const QRectF nics = rowAt(0.05, 0.22);
    const QRectF gpus = rowAt(0.35, 0.3);
    const QRectF scaleUp = rowAt(0.73, 0.22);
    const Text fabric = describeScaleUp(hardware);
    painter.fillRect(area, plate);
    for (int rail = 0; rail < hardware.rails(); ++rail) {
        const QRectF nic = partOf(nics, rail, hardware.rails());
        if (hardware.rails() == hardware.gpus) {
            paintTrace(nic, gpus.top());
        }
        paintPart(nic, theme.ofCategory(rail), Text::tr("NIC %1").with(rail).str(), QString::number(rail));
    }
    for (int at = 0; at < hardware.gpus; ++at) {
        const QRectF gpu = partOf(gpus, at, hardware.gpus);
        if (!fabric.empty()) {
            paintTrace(gpu, scaleUp.top());
        }
        paintPart(gpu, 0xd5dbe5, Text::tr("GPU %1").with(at).str(), Text::tr("GPU").str());
    }
    if (!fabric.empty()) {
        paintPart(scaleUp, trace, fabric.str(), Text::tr("Scale-up").str());
    }
}

} // namespace espalier
