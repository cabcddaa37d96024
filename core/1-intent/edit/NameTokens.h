#pragma once

#include "model/Design.h"
#include "model/NamePattern.h"

namespace espalier {

/// Nothing for an appliance or a fabric manager, which no scheme names.
std::optional<NameKind> nameKindOf(const Device& device);

/// Throws for a token that says nothing about this kind of thing, such as the {rail} of a node.
void requireTokensFit(NameKind kind, const NamePattern& pattern);

/// The values of a pattern's tokens in one design. The caller supplies {n}.
class NameTokens {
public:
    explicit NameTokens(const Design& design);

    [[nodiscard]] QString of(const Device& device, NameToken token) const;
    [[nodiscard]] QString of(const Rack& rack, NameToken token) const;
    /// A link has the tokens of its lower end, but its own rail and plane.
    [[nodiscard]] QString of(const Link& link, NameToken token) const;

private:
    /// Rows that have no names count on through the halls, so that no two racks get the same name.
    static QString rowNameAmongHalls(const Site& site, const Hall& hall, int row);

    /// 0 for a group that is in no pod, such as cores. Names spell out that 0.
    [[nodiscard]] int podOf(GroupId group) const { return m_pods.contains(group) ? m_pods.at(group) : 0; }

    const Design& m_design;
    std::map<GroupId, int> m_pods;          ///< Of spine groups and SUs, from 1.
    std::map<DeviceId, int> m_placeInBlock; ///< Of leaves that serve no rail, from 0.
    FloorSpot m_corner;
};

} // namespace espalier
