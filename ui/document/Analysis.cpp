#include "document/Analysis.h"

#include "layout/Layout.h"
#include "rules/Rules.h"

#include <future>

namespace espalier {

std::shared_ptr<const Analysis> analyze(const Design& design, const TrafficRequest& traffic,
                                        const Cancellation& cancellation) {
    const auto index = std::make_shared<const FabricIndex>(design);
    auto drawn = std::async(std::launch::async, [&] {
        Scene scene = layOut(*index, traffic.network, cancellation);
        return std::pair(std::move(scene), summarize(*index));
    });
    Findings findings = check(*index, cancellation);
    Loads loads = computeLoads(*index, traffic, cancellation);
    auto [scene, summary] = drawn.get();
    Picture picture(index, std::move(scene), std::move(loads), findings);
    return std::make_shared<const Analysis>(
        Analysis{std::move(summary), std::move(findings), std::move(picture)});
}

} // namespace espalier
