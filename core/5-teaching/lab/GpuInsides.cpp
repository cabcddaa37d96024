#include "lab/GpuInsides.h"

#include "base/Files.h"
#include "base/JsonFields.h"
#include "base/Numbers.h"
#include "model/Words.h"

namespace espalier {
namespace {

constexpr int gpusOnASuperchip = 2;

/// Draws the frame of one of the three stages, with its words, and returns the room inside.
QRectF addStage(Drawing& drawing, int place, const Text& title, const Text& facts) {
    const QRectF frame(place * 310, 30, 280, 240);
    drawing.addBox(frame, Ink::Panel);
    drawing.captions.push_back({{frame.left(), 0, frame.width(), 26}, title});
    drawing.captions.push_back({{frame.left(), frame.bottom() + 6, frame.width(), 21}, facts});
    return frame.adjusted(14, 14, -14, -14);
}

/// Two lines from a part to the stage on its left, which shows it enlarged.
void addZoomLines(Drawing& drawing, const QRectF& stage, const QRectF& part) {
    const double edge = stage.left() - 44;
    drawing.lines.push_back({{{edge, 30}, part.topLeft()}});
    drawing.lines.push_back({{{edge, 270}, part.bottomLeft()}});
}

void drawGpu(Drawing& drawing, const Hardware& node, const GpuInsides& insides) {
    const int dies = static_cast<int>(insides.figure("dies").value_or(0));
    const int stacks = static_cast<int>(insides.figure("stacks").value_or(0));
    if (dies == 0 || stacks == 0) {
        drawing.addBox(
            addStage(drawing, 0, Text::tr("One GPU"), Text::tr("Its dies and stacks are not known")),
            Ink::Blue, Text::tr("GPU"));
        return;
    }
    const QRectF room = addStage(
        drawing, 0, Text::tr("One GPU"),
        Text::tr("%1 dies, and %2 GB in %3 stacks").with(dies, node.figure(FigureKind::GpuMemory), stacks));
    const int stacksASide = (stacks + 1) / 2;
    for (int stack = 0; stack < stacks; ++stack) {
        const int row = stack < stacksASide ? 0 : 4;
        drawing.addBox(gridCell(room, stacksASide, 5, row * stacksASide + stack % stacksASide), Ink::Green,
                       QString("HBM"));
    }
    for (int die = 0; die < dies; ++die) {
        drawing.addBox(gridCell(room.adjusted(0, 36, 0, -36), dies, 1, die), Ink::Blue, Text::tr("Die"));
    }
}

void drawNode(Drawing& drawing, const Hardware& node, const GpuInsides& insides) {
    const Text title = node.isRackScale() ? Text::tr("One tray") : Text::tr("One node");
    if (insides.superchipCpu.isEmpty()) {
        const QRectF room = addStage(drawing, 1, title, words::gpus(node.gpus));
        const int columns = static_cast<int>(std::ceil(std::sqrt(2.0 * node.gpus)));
        const int rows = (node.gpus + columns - 1) / columns;
        for (int gpu = 0; gpu < node.gpus; ++gpu) {
            drawing.addBox(gridCell(room, columns, rows, gpu), Ink::Blue, Text::tr("GPU"));
        }
        addZoomLines(drawing, room, gridCell(room, columns, rows, 0));
        return;
    }
    const int superchips = std::max(1, node.gpus / gpusOnASuperchip);
    const QRectF room =
        addStage(drawing, 1, title,
                 Text::tr("%1 superchips, each a CPU and %2 GPUs").with(superchips, gpusOnASuperchip));
    for (int superchip = 0; superchip < superchips; ++superchip) {
        const QRectF board = gridCell(room, superchips, 1, superchip);
        drawing.addBox(board.adjusted(-4, -4, 4, 4), Ink::Gray);
        for (int gpu = 0; gpu < gpusOnASuperchip; ++gpu) {
            drawing.addBox(gridCell(board, gpusOnASuperchip, 2, gpu), Ink::Blue, Text::tr("GPU"));
        }
        drawing.addBox(gridCell(board, 1, 2, 1), Ink::Orange, insides.superchipCpu);
    }
    addZoomLines(drawing, room, gridCell(gridCell(room, superchips, 1, 0), gpusOnASuperchip, 2, 0));
}

void drawRack(Drawing& drawing, const Hardware& node) {
    if (node.nodesPerRack == 0) {
        addStage(drawing, 2, Text::tr("One rack"), Text::tr("The catalog gives it no rack"));
        return;
    }
    const int gpus = node.gpus * node.nodesPerRack;
    const Text facts =
        node.isRackScale()
            ? Text::tr("%1 trays: one domain of %2").with(node.nodesPerRack, words::gpus(gpus))
            : Text::tr("%1, each a domain: %2").with(words::nodes(node.nodesPerRack), words::gpus(gpus));
    const QRectF stage = addStage(drawing, 2, Text::tr("One rack"), facts);
    const QRectF room = stage.adjusted(70, 0, -70, 0);
    if (!node.isRackScale()) {
        const int rows = std::max(4, node.nodesPerRack);
        for (int place = 0; place < node.nodesPerRack; ++place) {
            drawing.addBox(gridCell(room, 1, rows, rows - 1 - place), Ink::Blue);
        }
        addZoomLines(drawing, stage, gridCell(room, 1, rows, rows - node.nodesPerRack));
        return;
    }
    const auto [lowest, highest] = std::ranges::minmax(node.traySlots);
    for (int slot = lowest; slot <= highest; ++slot) {
        const bool holdsGpus = std::ranges::count(node.traySlots, slot) > 0;
        drawing.addBox(gridCell(room, 1, highest - lowest + 1, highest - slot),
                       holdsGpus ? Ink::Blue : Ink::Dark);
    }
    addZoomLines(drawing, stage, gridCell(room, 1, highest - lowest + 1, 0));
    drawing.legend = {{Ink::Blue, Text::tr("Trays of GPUs")}, {Ink::Dark, Text::tr("Scale-up switch trays")}};
}

} // namespace

std::optional<double> GpuInsides::figure(const QString& key) const {
    const auto found = figures.find(key);
    if (found == figures.end()) {
        return std::nullopt;
    }
    return found->second;
}

GpuInsides gpuInsidesOf(const Hardware& node) {
    static const JsonValue root = parseJson(readFile(":/lab/gpu-insides.json"));
    GpuInsides insides;
    for (const JsonValue& entry : root.children) {
        const JsonFields fields(entry, {"dies", "fp8_pflops", "node", "sparse_fp4_pflops",
                                        "sparse_fp8_pflops", "stacks", "superchip_cpu", "watts"});
        if (fields.text("node") != node.id) {
            continue;
        }
        for (const char* key :
             {"dies", "fp8_pflops", "sparse_fp4_pflops", "sparse_fp8_pflops", "stacks", "watts"}) {
            if (fields.has(key)) {
                insides.figures[key] = fields.number(key, 0, 1e6);
            }
        }
        if (fields.has("superchip_cpu")) {
            insides.superchipCpu = fields.text("superchip_cpu");
        }
    }
    return insides;
}

Drawing drawGpuToRack(const Hardware& node) {
    const GpuInsides insides = gpuInsidesOf(node);
    Drawing drawing{.title = Text::tr("%1, from GPU to rack").with(node.title()), .size = {900, 300}};
    drawGpu(drawing, node, insides);
    drawNode(drawing, node, insides);
    drawRack(drawing, node);
    return drawing;
}

} // namespace espalier
