#pragma once

#include "import/Import.h"
#include "render/Picture.h"
#include "support/Support.h"

namespace espalier::test {

/// As the window would show it, under all-to-all traffic.
inline Picture pictureOf(const Design& design, const ViewRequest& request = {}, const Failures& failures = {},
                         NetworkId network = NetworkId(0)) {
    const auto index = std::make_shared<const FabricIndex>(design);
    const Loads loads = tryLoads(*index, {.network = network, .failures = failures});
    return makePicture(std::make_shared<const Shading>(index, network, loads, check(*index)), request);
}

/// Three switches in a ring, one of them linked to itself, and two hosts back to back.
inline Design importedRing() {
    return importBytes("a_device,a_port,b_device,b_port\nh1,p1,sw1,1\nh2,p1,sw2,1\nh3,p1,sw3,1\n"
                       "sw1,3,sw2,4\nsw2,3,sw3,4\nsw3,3,sw1,4\nsw1,5,sw1,6\nh1,p2,h2,p2\n",
                       "ring.csv")
        .design;
}

/// Leaves in a chain, each on two neighboring spines, with names that say nothing of their order.
inline Design importedShuffledChain(QRandomGenerator& random) {
    constexpr int leaves = 12;
    std::vector<int> leafNames(leaves);
    std::vector<int> spineNames(leaves + 1);
    for (std::vector<int>* names : {&leafNames, &spineNames}) {
        std::iota(names->begin(), names->end(), 10);
        std::shuffle(names->begin(), names->end(), random);
    }
    QStringList rows;
    for (int at = 0; at < leaves; ++at) {
        rows << QString("host%1,p1,leaf%1,1").arg(leafNames[at])
             << QString("leaf%1,2,spine%2,1").arg(leafNames[at]).arg(spineNames[at])
             << QString("leaf%1,3,spine%2,2").arg(leafNames[at]).arg(spineNames[at + 1]);
    }
    std::shuffle(rows.begin(), rows.end(), random);
    return importBytes("a_device,a_port,b_device,b_port\n" + rows.join('\n').toUtf8(), "chain.csv").design;
}

/// Calls `faultOf` on every blueprint and some larger ones, and on what random edits and failures make of
/// generated and imported designs, in both views. Returns the first fault.
inline QString faultInAnyPicture(const std::function<QString(const Picture&)>& faultOf, int steps) {
    QStringList designs{"dgx-b200 su=4 ufm=true",
                        "dgx-b200 su=8",
                        "dgx-b200 su=64",
                        "dgx-b300 su=17",
                        "gb200-nvl72 su=3 networks=all",
                        "dgx-h100 su=2 nodes=41 networks=all",
                        "rail-fabric nodes=96 rail_only=true",
                        "k-ary-n-tree k=3 n=4",
                        "fat-tree ports=36 hosts=648",
                        "fat-tree ports=64 tiers=3 hosts=22400"};
    designs << idsOf(blueprints());
    const auto inBothViews = [&](const Design& design, const Failures& failures, NetworkId network) {
        const QString automatic = faultOf(pictureOf(design, {}, failures, network));
        return automatic.isEmpty() ? faultOf(pictureOf(design, {FabricView::Folded}, failures, network))
                                   : automatic;
    };
    for (const QString& settings : designs) {
        const Design design = make(settings);
        for (const Network& network : design.networks) {
            if (const QString fault = inBothViews(design, {}, network.id); !fault.isEmpty()) {
                return settings + ", " + network.name() + ": " + fault;
            }
        }
    }
    QRandomGenerator random(qEnvironmentVariableIntValue("ESPALIER_SEED") + 3);
    const std::vector starts{make("dgx-a100 su=2"),    make("fat-tree ports=4 tiers=3"),
                             make("gb200-nvl72 su=2"), make("dgx-b300 su=1"),
                             importedRing(),           importedShuffledChain(random)};
    for (Design design : starts) {
        for (int step = 0; step < steps; ++step) {
            Failures failures;
            for (int failed = 0; failed < step % 3 && !design.links.empty(); ++failed) {
                failures.links.insert(
                    std::next(design.links.begin(), random.bounded(design.links.size()))->id);
            }
            if (const QString fault = inBothViews(design, failures, design.mainNetwork()); !fault.isEmpty()) {
                return design.title + ", step " + QString::number(step) + ": " + fault;
            }
            errorOf([&] { design = randomEdit(design, random); });
        }
    }
    return {};
}

} // namespace espalier::test
