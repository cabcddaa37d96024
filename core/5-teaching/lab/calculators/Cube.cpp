#include "base/Numbers.h"
#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"
#include "workload/Job.h"

#include <set>

namespace espalier {
namespace {

constexpr std::array<std::pair<Parallelism, Ink>, 3> cubeAxes{{{Parallelism::Tensor, Ink::Blue},
                                                               {Parallelism::Data, Ink::Green},
                                                               {Parallelism::Pipeline, Ink::Orange}}};

/// A job on a rail-optimized fabric, with one of its GPUs chosen. Ranks fill one node after another.
struct Cube {
    Job job;
    int gpusPerNode = 1;
    int chosen = 0;

    [[nodiscard]] int placeOn(Parallelism axis, int rank) const {
        return rank / job.stride(axis) % job.degree(axis);
    }

    [[nodiscard]] int nodeOf(int rank) const { return rank / gpusPerNode; }

    [[nodiscard]] int railOf(int rank) const { return rank % gpusPerNode; }

    /// The ranks that differ from the chosen one along this axis only, itself included.
    [[nodiscard]] std::vector<int> groupOn(Parallelism axis) const {
        std::vector<int> group;
        group.reserve(job.degree(axis));
        for (int place = 0; place < job.degree(axis); ++place) {
            group.push_back(chosen + (place - placeOn(axis, chosen)) * job.stride(axis));
        }
        return group;
    }

    [[nodiscard]] std::vector<Ink> inksByRank() const {
        std::vector<Ink> inks(job.gpus(), Ink::Gray);
        for (const auto& [axis, ink] : cubeAxes) {
            for (const int rank : groupOn(axis)) {
                inks[rank] = ink;
            }
        }
        inks[chosen] = Ink::Dark;
        return inks;
    }

    /// The rails on which a group leaves its nodes; none if it lies in one node.
    [[nodiscard]] std::set<int> railsUsedBy(Parallelism axis) const {
        const std::vector<int> group = groupOn(axis);
        std::set<int> rails;
        if (nodeOf(group.front()) != nodeOf(group.back())) {
            for (const int rank : group) {
                rails.insert(railOf(rank));
            }
        }
        return rails;
    }

    /// A group keeps to its rails if it has the same ones in each of its nodes.
    [[nodiscard]] bool crossesRails(Parallelism axis) const {
        std::map<int, std::set<int>> railsByNode;
        for (const int rank : groupOn(axis)) {
            railsByNode[nodeOf(rank)].insert(railOf(rank));
        }
        return std::ranges::any_of(
            railsByNode, [&](const auto& node) { return node.second != railsByNode.begin()->second; });
    }
};

Text nameOfAxis(Parallelism axis) {
    return QString(parallelismNames(axis)).toUpper();
}

Settings choosing(int rank) {
    return {{"gpu", QString::number(rank)}};
}

/// A slanted layer for each pipeline stage, with TP across it and DP into the depth.
Drawing drawCube(const Cube& cube) {
    using enum Parallelism;
    Drawing drawing{.title = Text::tr("The GPUs of the job; click one"), .size = {380, 380}};
    const double layerPitch = std::min(120.0, 350.0 / cube.job.degree(Pipeline));
    const QPointF across(220.0 / cube.job.degree(Tensor), 0);
    const QPointF deep = QPointF(80, -0.8 * layerPitch) / cube.job.degree(Data);
    const std::vector<Ink> inks = cube.inksByRank();
    for (int rank = 0; rank < cube.job.gpus(); ++rank) {
        const QPointF corner = QPointF(70, layerPitch * (cube.placeOn(Pipeline, rank) + 1)) +
                               across * cube.placeOn(Tensor, rank) + deep * cube.placeOn(Data, rank);
        drawing.shapes.push_back(
            {{corner, corner + across * 0.9, corner + across * 0.9 + deep * 0.88, corner + deep * 0.88},
             inks[rank],
             {},
             choosing(rank)});
    }
    for (int stage = 0; stage < cube.job.degree(Pipeline); ++stage) {
        drawing.captions.push_back(
            {{0, layerPitch * (stage + 1) - 24, 68, 20}, Text::tr("Stage %1").with(stage)});
    }
    drawing.captions.push_back(
        {{70, layerPitch * cube.job.degree(Pipeline) + 6, 220, 20}, Text::tr("TP across, DP in depth")});
    drawing.legend = {{Ink::Dark, Text::tr("GPU %1").with(cube.chosen)}};
    for (const auto& [axis, ink] : cubeAxes) {
        drawing.legend.emplace_back(ink, nameOfAxis(axis));
    }
    return drawing;
}

/// A column for each node and a row for each rail, which runs to its leaf on the right.
Drawing drawGroupsOnFabric(const Cube& cube) {
    Drawing drawing{.title = Text::tr("Its groups on the fabric: a column is a node, a row a rail"),
                    .size = {540, 380}};
    const QRectF hosts(0, 10, 390, 350);
    const QRectF leaves(410, 10, 56, 350);
    const QRectF spines(488, 155, 52, 60);
    const int nodes = cube.nodeOf(cube.job.gpus() - 1) + 1;
    const std::vector<Ink> inks = cube.inksByRank();
    for (int node = 0; node < nodes; ++node) {
        drawing.addBox(gridCell(hosts, nodes, 1, node), Ink::Panel);
    }
    for (int rank = 0; rank < cube.job.gpus(); ++rank) {
        const QRectF cell =
            gridCell(hosts, nodes, cube.gpusPerNode, cube.railOf(rank) * nodes + cube.nodeOf(rank));
        const QPointF inset(0.1 * cell.width(), 0.2 * cell.height());
        drawing.addBox({cell.topLeft() + inset, cell.bottomRight() - inset}, inks[rank], {}, choosing(rank));
    }
    const auto drawRail = [&](int rail, Ink ink, double offset, int firstNode, bool reachesSpines) {
        const double y = gridCell(leaves, 1, cube.gpusPerNode, rail).center().y() + offset;
        drawing.lines.push_back(
            {{gridCell(hosts, nodes, 1, firstNode).center().x(), y, leaves.center().x(), y}, ink});
        if (reachesSpines) {
            drawing.lines.push_back(
                {{leaves.right() - 4, y, spines.left(), spines.center().y() + offset}, ink});
        }
    };
    for (int rail = 0; rail < cube.gpusPerNode; ++rail) {
        drawRail(rail, Ink::Gray, 0, 0, true);
        drawing.addBox(gridCell(leaves, 1, cube.gpusPerNode, rail), Ink::Gray,
                       Text::tr("Leaf %1").with(rail));
    }
    double offset = -4;
    for (const auto& [axis, ink] : cubeAxes) {
        for (const int rail : cube.railsUsedBy(axis)) {
            drawRail(rail, ink, offset, cube.nodeOf(cube.groupOn(axis).front()), cube.crossesRails(axis));
        }
        offset += 4;
    }
    drawing.addBox(spines, Ink::Gray, Text::tr("Spines"));
    drawing.legend = {{Ink::Dark, Text::tr("GPU %1").with(cube.chosen)}};
    return drawing;
}

ResultRow rowOfGroup(const Cube& cube, Parallelism axis) {
    std::set<int> nodes;
    for (const int rank : cube.groupOn(axis)) {
        nodes.insert(cube.nodeOf(rank));
    }
    Result switches{"switches", Text::tr("Its traffic goes"), 0, Text::tr("inside the node, by no switch")};
    if (cube.crossesRails(axis)) {
        switches.value = 3;
        switches.shown = Text::tr("between rails, by leaf, spine and leaf");
    } else if (nodes.size() > 1) {
        switches.value = 1;
        switches.shown = Text::tr("along rails, each by its own leaf");
    }
    return {parallelismNames(axis),
            nameOfAxis(axis),
            {numberResult("gpus", Text::tr("GPUs"), cube.job.degree(axis)),
             numberResult("nodes", Text::tr("Nodes"), countOf(nodes)), switches}};
}

Answer answerCube(const Settings& settings, const Catalog& /*catalog*/) {
    Cube cube{.gpusPerNode = settings.integer("gpus_a_node")};
    Answer answer{.plan = Settings()};
    for (const auto& [axis, ink] : cubeAxes) {
        cube.job.degrees.at(static_cast<std::size_t>(axis)) = settings.integer(parallelismNames(axis));
        answer.plan->set(parallelismNames(axis), settings.text(parallelismNames(axis)));
    }
    // A slider may shrink the job past the chosen GPU. The result names the one that is taken.
    cube.chosen = std::min(settings.integer("gpu"), cube.job.gpus() - 1);
    answer.results = {numberResult("gpus", Text::tr("GPUs"), cube.job.gpus()),
                      {"gpu", Text::tr("Chosen GPU"), cube.chosen,
                       Text::tr("%1: node %2, rail %3")
                           .with(cube.chosen, cube.nodeOf(cube.chosen), cube.railOf(cube.chosen))}};
    for (const auto& [axis, ink] : cubeAxes) {
        answer.rows.push_back(rowOfGroup(cube, axis));
    }
    answer.drawings = {drawCube(cube), drawGroupsOnFabric(cube)};
    return answer;
}

} // namespace

Calculator cubeCalculator() {
    return {
        "cube",
        Text::tr("The TP × PP × DP cube"),
        Text::tr("Ranks count along TP first, then DP, then PP, as in the training pattern. All nodes are "
                 "taken to be in one SU; between SUs, a rail's traffic crosses the spines too."),
        {countSetting("tp", Text::tr("TP"), "8", 16),
         countSetting("pp", Text::tr("PP"), "4", 8),
         countSetting("dp", Text::tr("DP"), "4", 8),
         {"gpus_a_node", SettingSpec::Type::Integer, Text::tr("GPUs a node"), {}, "8", 4, 16},
         {"gpu", SettingSpec::Type::Integer, Text::tr("Chosen GPU"), Text::tr("Its rank, from 0."), "0", 0,
          1023}},
        answerCube};
}

} // namespace espalier
