#include "document/Analysis.h"

#include "rules/Rules.h"

#include <future>

namespace espalier {

std::shared_ptr<const Analysis> analyze(const std::shared_ptr<const FabricIndex>& index,
                                        const TrafficRequest& traffic, const Cancellation& cancellation,
                                        const ViewRequest& view,
                                        const std::function<void(const Findings&)>& checked) {
    // Side by side, the rules and the traffic of a huge design would add their peaks of memory.
    const bool isHuge = index->design().links.size() >= linksOfAHugeDesign;
    auto loads = std::async(isHuge ? std::launch::deferred : std::launch::async,
                            [&] { return tryLoads(*index, traffic, cancellation); });
    Findings findings = check(*index, cancellation);
    if (checked) {
        checked(findings);
    }
    auto summary = std::async(std::launch::async, [&] { return summarize(*index); });
    Picture picture = makePicture(
        std::make_shared<const Shading>(index, traffic.network, loads.get(), findings), view, cancellation);
    return std::make_shared<const Analysis>(
        Analysis{summary.get(), std::move(findings), std::move(picture), traffic});
}

std::shared_ptr<const Picture> firstPictureOf(const std::shared_ptr<const FabricIndex>& index,
                                              NetworkId network, const ViewRequest& view,
                                              const Cancellation& cancellation) {
    Loads none{.links = IdVector<LinkId, LinkLoad>(index->design().links.idLimit()),
               .problem = Text::tr("The loads are still being worked out.").str()};
    return std::make_shared<const Picture>(makePicture(
        std::make_shared<const Shading>(index, network, std::move(none), Findings()), view, cancellation));
}

} // namespace espalier
