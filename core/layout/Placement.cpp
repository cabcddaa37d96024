#include "layout/Placement.h"

#include "base/Numbers.h"
#include "layout/Graphviz.h"

#include <QCache>
#include <QMutex>

#include <cmath>

namespace espalier {
namespace {

constexpr double boxGap = 14;
constexpr double planeGap = 50;
constexpr double rowGap = 56;
constexpr double pointsPerInch = 72;

/// Boxes that follow each other in one row and move as one: a node to Graphviz.
struct Block {
    int first = 0;
    int end = 0;
    double lead = 0; ///< Space on its left.
    double width = 0;
    QPointF topLeft;
};

struct Row {
    Tier tier;
    std::vector<Block> blocks;
    double height = 0;
    double gapAbove = rowGap;
};

double widestRow(const std::vector<Box>& boxes) {
    constexpr double screenShape = 2.1;
    constexpr double neverWrapBelow = 2300;
    double area = 0;
    for (const Box& box : boxes) {
        area += (box.rect.width() + boxGap) * (box.rect.height() + rowGap);
    }
    return std::max(neverWrapBelow, std::sqrt(area * screenShape));
}

/// Lines that cross a whole row need more height than bundles do, or they lie too flat to follow.
double gapAboveTier(double rowWidth, Detail detail) {
    return detail != Detail::Bundles ? std::clamp(rowWidth / 5, 130.0, 700.0)
                                     : std::clamp(rowWidth / 9, 110.0, 190.0);
}

/// From the top tier down. Only bundles can be led around other rows, so only they let a tier take several.
std::vector<Row> wrap(std::vector<Box>& boxes, const Design& design, Detail detail) {
    constexpr int mostFreeBoxes = 600; // Past this, dot gets each row as one node.
    const double widest = detail == Detail::Bundles ? widestRow(boxes) : std::numeric_limits<double>::max();
    std::vector<Row> rows;
    for (int end = countOf(boxes), first = end; end > 0; end = first) {
        double total = 0;
        while (first > 0 && boxes[first - 1].tier == boxes[end - 1].tier) {
            total += boxes[--first].rect.width() + boxGap;
        }
        // A tier that has to wrap gives each plane rows of its own.
        const auto planeOf = [&](int at) { return design.groups[boxes[at].group].plane; };
        const int planes = std::lround(total / widest + 0.35) > 1
                               ? planeOf(end - 1).value() - planeOf(first).value() + 1
                               : 1;
        const int perRow =
            divideUp(divideUp(end - first, planes),
                     std::max(1, static_cast<int>(std::lround(total / planes / widest + 0.35))));
        for (int at = first, start = first; at < end; ++at) {
            start = planes > 1 && planeOf(at) != planeOf(start) ? at : start;
            if ((at - start) % perRow == 0) {
                rows.push_back({.tier = boxes[at].tier,
                                .gapAbove = at > first ? rowGap * (at == start ? 2 : 1)
                                                       : gapAboveTier(std::min(total, widest), detail)});
            }
            Row& row = rows.back();
            const bool newPlane = !row.blocks.empty() && planeOf(at) != planeOf(at - 1);
            if (row.blocks.empty() || newPlane || countOf(boxes) <= mostFreeBoxes) {
                row.blocks.push_back({.first = at, .lead = newPlane ? planeGap : 0});
            }
            row.blocks.back().end = at + 1;
            row.blocks.back().width += boxes[at].rect.width() + boxGap;
            row.height = std::max(row.height, boxes[at].rect.height());
            boxes[at].row = countOf(rows) - 1;
        }
    }
    return rows;
}

QByteArray nameOf(const Block& block) {
    return 'g' + QByteArray::number(block.first);
}

QByteArray dotOf(const std::vector<Row>& rows) {
    const auto inches = [](double pixels) { return QByteArray::number(pixels / pointsPerInch, 'f', 4); };
    QByteArray dot =
        "digraph {nodesep=0.02;ranksep=0.02;splines=none;node[shape=box,fixedsize=true,label=\"\"];\n";
    for (const Row& row : rows) {
        dot += "{rank=same;\n";
        for (const Block& block : row.blocks) {
            dot += nameOf(block) + "[width=" + inches(block.lead + block.width) +
                   ",height=" + inches(row.gapAbove + row.height) + "];\n";
            if (&block != &row.blocks.front()) {
                dot += nameOf(*(&block - 1)) + "->" + nameOf(block) + "[weight=100];\n"; // Keeps the order.
            }
        }
        dot += "}\n";
        // Tying both ends of each row to the next centers one over the other.
        if (&row != &rows.front()) {
            const Row& above = *(&row - 1);
            dot += nameOf(above.blocks.front()) + "->" + nameOf(row.blocks.front()) + ';' +
                   nameOf(above.blocks.back()) + "->" + nameOf(row.blocks.back()) + ";\n";
        }
    }
    return dot + '}';
}

/// Most edits change no box's size, and then Graphviz need not run again.
QByteArray layOut(const QByteArray& dot, const Cancellation& cancellation) {
    constexpr int patienceMs = 10'000;
    static QMutex mutex;
    static QCache<QByteArray, QByteArray> known(64);
    const QByteArray key = qgetenv("ESPALIER_GRAPHVIZ") + dot;
    if (const QMutexLocker lock(&mutex); known.contains(key)) {
        return *known[key];
    }
    QByteArray answer = runGraphviz("layout", dot, patienceMs, cancellation);
    const QMutexLocker lock(&mutex);
    known.insert(key, new QByteArray(answer));
    return answer;
}

void placeByGraphviz(std::vector<Row>& rows, const Cancellation& cancellation) {
    std::map<QByteArray, QPointF> centers;
    for (const QByteArray& line : layOut(dotOf(rows), cancellation).split('\n')) {
        if (const QByteArrayList words = line.split(' '); words.size() == 3) {
            centers[words[0]] = {words[1].toDouble(), -words[2].toDouble()};
        }
    }
    for (Row& row : rows) {
        for (Block& block : row.blocks) {
            const auto center = centers.find(nameOf(block));
            if (center == centers.end()) {
                throw Error(Text::tr("Graphviz left a group out of its answer."));
            }
            block.topLeft =
                center->second + QPointF((block.lead - block.width) / 2, (row.gapAbove - row.height) / 2);
        }
    }
}

void placeCentered(std::vector<Row>& rows) {
    double y = 0;
    for (Row& row : rows) {
        double x = 0;
        for (const Block& block : row.blocks) {
            x -= (block.lead + block.width) / 2;
        }
        for (Block& block : row.blocks) {
            block.topLeft = {x + block.lead, y + row.gapAbove};
            x += block.lead + block.width;
        }
        y += row.gapAbove + row.height;
    }
}

/// Moves `place` one way, which is away from the tier `pushedBy`, until it covers no box of another row.
QRectF steppedClear(const Scene& scene, const Box& box, QRectF place, Tier pushedBy) {
    for (;;) {
        const auto blocker = std::ranges::find_if(scene.boxes, [&](const Box& other) {
            return other.row != box.row && other.rect.intersects(place);
        });
        if (blocker == scene.boxes.end()) {
            return place;
        }
        if (pushedBy < box.tier) {
            place.moveBottom(blocker->rect.top() - rowGap);
        } else if (pushedBy > box.tier) {
            place.moveTop(blocker->rect.bottom() + rowGap);
        } else {
            place.moveLeft(blocker->rect.right() + boxGap);
        }
    }
}

/// A pinned box gets a row of its own. Those of its tier that it covers step aside, and push their neighbors
/// along; those of other tiers step up or down, to stay over what they serve.
void applyPins(Scene& scene, const Design& design, int rows) {
    std::vector<const Box*> taken;
    for (Box& box : scene.boxes) {
        const auto& pins = design.groups[box.group].pinnedAt;
        if (const auto pin = pins.find(scene.network); pin != pins.end()) {
            box.moveTo(pin->second);
            box.row = rows + countOf(taken);
            taken.push_back(&box);
        }
    }
    std::map<int, double> rightEdgeOfRow;
    for (Box& box : scene.boxes) {
        if (taken.empty() || box.row >= rows) {
            continue;
        }
        QRectF place = box.rect;
        if (rightEdgeOfRow.contains(box.row)) {
            place.moveLeft(std::max(place.left(), rightEdgeOfRow[box.row] + boxGap));
        }
        const auto pin =
            std::ranges::find_if(taken, [&](const Box* pinned) { return pinned->rect.intersects(place); });
        if (pin != taken.end() || place != box.rect) {
            place = steppedClear(scene, box, place, pin == taken.end() ? box.tier : (*pin)->tier);
        }
        box.moveTo(place.topLeft());
        rightEdgeOfRow[box.row] = place.right();
    }
}

} // namespace

void placeBoxes(Scene& scene, const Design& design, const Cancellation& cancellation) {
    std::vector<Row> rows = wrap(scene.boxes, design, scene.detail);
    if (rows.empty()) {
        return;
    }
    try {
        placeByGraphviz(rows, cancellation);
    } catch (const Error& error) {
        scene.notice = Text::tr("%1 The groups are in plain rows instead.").with(error.message()).str();
        placeCentered(rows);
    }
    // The first SU is the origin, so that tiers that come and go above it leave pins meaning the same.
    const QPointF origin = rows[scene.boxes.front().row].blocks.front().topLeft;
    for (const Row& row : rows) {
        for (const Block& block : row.blocks) {
            QPointF at = (block.topLeft - origin).toPoint();
            for (int index = block.first; index < block.end; ++index) {
                scene.boxes[index].moveTo(at);
                at.rx() += scene.boxes[index].rect.width() + boxGap;
            }
        }
    }
    applyPins(scene, design, countOf(rows));
}

} // namespace espalier
