#include "document/Analysis.h"

#include "layout/Layout.h"
#include "rules/Rules.h"

#include <future>

namespace espalier {

std::shared_ptr<const Analysis> analyze(const Design& design, const TrafficRequest& traffic,
                                        const Cancellation& cancellation,
                                        const std::function<void(const Findings&)>& checked) {
    const auto index = std::make_shared<const FabricIndex>(design);
    auto scene =
        std::async(std::launch::async, [&] { return layOut(*index, traffic.network, cancellation); });
    auto loads = std::async(std::launch::async, [&] { return tryLoads(*index, traffic, cancellation); });
    Findings findings = check(*index, cancellation);
    if (checked) {
        checked(findings);
    }
    Summary summary = summarize(*index);
    Picture picture(index, scene.get(), loads.get(), findings);
    return std::make_shared<const Analysis>(
        Analysis{std::move(summary), std::move(findings), std::move(picture), traffic});
}

} // namespace espalier
