#include "rules/RuleContext.h"

#include <QCryptographicHash>

namespace espalier {
namespace {

template <class Ids>
QByteArray fingerprint(Ids ids) {
    std::ranges::sort(ids);
    QByteArray text;
    for (const auto id : ids) {
        text += QByteArray::number(id.value()) + ',';
    }
    return text + ';';
}

bool hasIdsFrom(const Finding& finding, const NextIds& first) {
    return std::ranges::any_of(finding.devices, [&](DeviceId id) { return id.value() >= first.devices; }) ||
           std::ranges::any_of(finding.links, [&](LinkId id) { return id.value() >= first.links; });
}

QString keyOf(const Finding& finding, const Design& design) {
    constexpr int digits = 8;
    const bool mayRepeatOldIds = design.idsAfterFormat1 && hasIdsFrom(finding, *design.idsAfterFormat1);
    const QByteArray identity = QByteArray::number(finding.network.value()) + ';' +
                                fingerprint(finding.devices) + fingerprint(finding.links) +
                                finding.variant.toUtf8() + (mayRepeatOldIds ? ";new" : "");
    return finding.rule->id + ':' +
           QString::fromLatin1(
               QCryptographicHash::hash(identity, QCryptographicHash::Sha1).toHex().left(digits));
}

} // namespace

/// Cables take as long as many rules together, so a large design's cables get a thread of their own.
std::future<RuleContext::Physical> RuleContext::startPhysical(const Design& design) {
    constexpr int worthAThread = 20'000;
    return std::async(design.links.size() > worthAThread ? std::launch::async : std::launch::deferred,
                      [&design] {
                          Physical physical{.cables = cablesOf(design)};
                          physical.rackLoads = rackLoadsOf(design, physical.cables);
                          return physical;
                      });
}

RuleContext::RuleContext(const FabricIndex& index)
    : m_index(index), m_physical(startPhysical(index.design())), m_linkFaults(findLinkFaults(index)),
      m_islands(design().networks.idLimit()) {
    for (const Network& network : design().networks) {
        m_islands[network.id] = findIslands(index, network.id, m_linkFaults);
        std::ranges::move(
            findUplinkFaults(index, network.id, m_linkFaults, m_islands[network.id].partitioned()),
            std::back_inserter(m_uplinkFaults));
    }
}

void RuleContext::run(const Rule& rule) {
    m_rule = &rule;
    rule.check(*this);
}

void RuleContext::report(Finding finding) {
    std::ranges::sort(finding.devices);
    finding.devices.erase(std::ranges::unique(finding.devices).begin(), finding.devices.end());
    finding.rule = m_rule;
    finding.key = keyOf(finding, design());
    if (finding.network.valid() && finding.network != design().mainNetwork()) {
        finding.title =
            Text::tr("%1 (%2 network)").with(finding.title, design().networks[finding.network].name());
    }
    std::vector<Finding>& list = design().waivers.contains(finding.key) ? m_findings.waived : m_findings.open;
    list.push_back(std::move(finding));
}

} // namespace espalier
