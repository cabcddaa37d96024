#include "report/Labels.h"

#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/Cables.h"
#include "render/Lettering.h"
#include "report/Page.h"
#include "report/Pdf.h"

#include <QPainter>
#include <Qt>

#include <set>

namespace espalier {
namespace {

struct Label {
    const Link* link = nullptr;
    Side near = Side::A;
};

void paintLabel(QPainter& painter, const QRectF& area, const Design& design, const Cables& cables,
                const Label& label) {
    const Cable& cable = cables[label.link->id];
    std::vector<const Link*> carried{label.link};
    if (cable.partner.valid() && design.portAt(endOf(*label.link, label.near))->sharesCage) {
        carried.push_back(&design.links[cable.partner]);
    }
    const double line = area.height() / 5.4;
    const auto joined = [&](const std::function<QString(const Link&)>& textOf) {
        QStringList texts;
        for (const Link* link : carried) {
            texts << textOf(*link);
        }
        texts.removeDuplicates();
        return texts.join(" + ");
    };
    const double used = drawLine(painter, {area.left(), area.top(), area.width() * 0.7, 1.4 * line},
                                 joined([&](const Link& link) { return design.labelOf(link); }),
                                 {.pixels = 1.15 * line, .weight = QFont::Bold, .leastShare = 0.3});
    drawLine(painter, {area.left() + used + 6, area.top(), area.width() - used - 6, 1.4 * line},
             shortTextOf(cable), {.pixels = 0.72 * line, .alignment = Qt::AlignRight, .leastShare = 0.4});
    QRectF row(area.left(), area.top() + 1.4 * line, area.width(), line);
    for (const bool near : {true, false}) {
        const Side side = (label.near == Side::A) == near ? Side::A : Side::B;
        const QString place = joined([&](const Link& link) {
            return words::place(design, design.devices[endOf(link, side).device]).str();
        });
        const QString port = joined([&](const Link& link) { return design.portName(endOf(link, side)); });
        drawLine(
            painter, row,
            (near ? Text::tr("Here: %1") : Text::tr("Far end: %1")).with(Text::join({place, port})).str(),
            {.pixels = 0.72 * line, .weight = QFont::DemiBold, .leastShare = 0.3});
        drawLine(painter, row.translated(0, 0.9 * line),
                 joined([&](const Link& link) { return design.devices[endOf(link, side).device].name; }),
                 {.pixels = 0.66 * line, .leastShare = 0.3});
        row.translate(0, 2 * line);
    }
}

} // namespace

const std::vector<LabelSheet>& labelSheets() {
    static const std::vector<LabelSheet> list{
        {"a4-3x7", QPageSize::A4, 3, 7, {7.2, 15.1, 63.5, 38.1}, 66.0},
        {"a4-2x7", QPageSize::A4, 2, 7, {4.65, 15.1, 99.1, 38.1}, 101.6},
        {"letter-3x10", QPageSize::Letter, 3, 10, {4.76, 12.7, 66.7, 25.4}, 69.85}};
    return list;
}

void writeLabels(const Design& design, const std::vector<const Link*>& links, const LabelSheet& sheet,
                 int skip, QIODevice& out, const Cancellation& cancellation) {
    const Cables cables = cablesOf(design);
    const int perPage = sheet.columns * sheet.rows;
    std::vector<Label> labels(skip % perPage);
    std::set<LinkId> printed;
    for (const Link* link : links) {
        const LinkId partner = cables[link->id].partner;
        for (const Side side : {Side::A, Side::B}) {
            // The plug that two links share gets one label, with both on it.
            if (!printed.contains(partner) || !design.portAt(endOf(*link, side))->sharesCage) {
                labels.push_back({link, side});
            }
        }
        if (partner.valid()) {
            printed.insert(link->id);
        }
    }
    constexpr double unitsPerMm = pageResolution / 25.4;
    writePdf(
        out, {QPageSize(sheet.paper), QPageLayout::Portrait, {}}, design.title,
        std::max(1, divideUp(countOf(labels), perPage)),
        [&](QPainter& painter, int page) {
            for (int place = 0; place < perPage && page * perPage + place < countOf(labels); ++place) {
                const int row = place / sheet.columns;
                const QRectF inMm =
                    sheet.first
                        .translated(place % sheet.columns * sheet.columnPitch, row * sheet.first.height())
                        .adjusted(3, 2.5, -3, -2.5);
                if (const Label& label = labels[page * perPage + place]; label.link != nullptr) {
                    paintLabel(painter, {inMm.topLeft() * unitsPerMm, inMm.size() * unitsPerMm}, design,
                               cables, label);
                }
            }
        },
        cancellation);
}

} // namespace espalier
