#include "lab/FatTree.h"

#include "base/Numbers.h"

namespace espalier {

FatTree::FatTree(int ports, int tiers, int ratio)
    : m_ports(ports), m_tiers(tiers), m_ratio(ratio), m_down(ports * ratio / (ratio + 1)),
      m_up(divideUp(m_down, ratio)) {}

int FatTree::downlinksAt(int level) const {
    if (level == m_tiers) {
        return m_ports;
    }
    return level == 1 ? m_down : m_ports / 2;
}

int FatTree::uplinksAt(int level) const {
    if (level == m_tiers) {
        return 0;
    }
    if (level == 0) {
        return 1;
    }
    return level == 1 ? m_up : m_ports / 2;
}

qint64 FatTree::widthAt(int level) const {
    return level == 0 ? 1 : widthAt(level - 1) * uplinksAt(level - 1);
}

qint64 FatTree::countAt(int level) const {
    qint64 count = widthAt(level);
    for (int higher = level + 1; higher <= m_tiers; ++higher) {
        count *= downlinksAt(higher);
    }
    return count;
}

qint64 FatTree::switches() const {
    qint64 count = 0;
    for (int level = 1; level <= m_tiers; ++level) {
        count += countAt(level);
    }
    return count;
}

qint64 FatTree::links() const {
    qint64 count = 0;
    for (int level = 0; level < m_tiers; ++level) {
        count += countAt(level) * uplinksAt(level);
    }
    return count;
}

FatTree::Place FatTree::above(Place place, int uplink) const {
    const qint64 width = widthAt(place.level);
    const qint64 pod = place.index / width / downlinksAt(place.level + 1);
    return {place.level + 1, (pod * width + place.index % width) * uplinksAt(place.level) + uplink};
}

std::vector<FatTree::Place> FatTree::path(qint64 from, qint64 to, qint64 choice) const {
    std::vector<Place> up{{0, from}};
    std::vector<Place> down{{0, to}};
    for (int level = 0; up.back() != down.back(); ++level) {
        const int uplink = static_cast<int>(choice % uplinksAt(level));
        choice /= uplinksAt(level);
        up.push_back(above(up.back(), uplink));
        down.push_back(above(down.back(), uplink));
    }
    up.insert(up.end(), down.rbegin() + 1, down.rend());
    return up;
}

qint64 FatTree::pathCount(qint64 from, qint64 to) const {
    return widthAt(countOf(path(from, to)) / 2);
}

std::vector<Text> FatTree::formulas() const {
    if (m_tiers == 1) {
        return {Text::tr("One switch: hosts = K = %1").with(m_ports)};
    }
    const int half = m_ports / 2;
    std::vector<Text> lines{
        Text::tr("A leaf: d = ⌊K·r/(r+1)⌋ = ⌊%1·%2/%3⌋ = %4 down, u = ⌈d/r⌉ = %5 up")
            .with(m_ports, m_ratio, m_ratio + 1, m_down, m_up),
        Text::tr("Leaves = K·(K/2)^(N−2) = %1·%2^%3 = %4").with(m_ports, half, m_tiers - 2, countAt(1)),
        Text::tr("Hosts = leaves·d = %1·%2 = %3").with(countAt(1), m_down, countAt(0))};
    for (int level = 2; level <= m_tiers; ++level) {
        lines.push_back(
            Text::tr("Tier %1 = uplinks below ÷ ports down = %2·%3 ÷ %4 = %5")
                .with(level, countAt(level - 1), uplinksAt(level - 1), downlinksAt(level), countAt(level)));
    }
    if (m_ratio == 1) {
        lines.push_back(Text::tr("In short: 2(K/2)^N = %1 hosts on (2N−1)(K/2)^(N−1) = %2 switches")
                            .with(countAt(0), switches()));
    }
    return lines;
}

Settings FatTree::settings() const {
    return {{"ports", QString::number(m_ports)},
            {"tiers", QString::number(m_tiers)},
            {"oversubscription", QString::number(m_ratio)}};
}

} // namespace espalier
