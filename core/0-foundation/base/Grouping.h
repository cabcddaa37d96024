#pragma once

#include <algorithm>
#include <map>
#include <numeric>
#include <vector>

namespace espalier {

/// Numbers from 0 that are joined into sets. A set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(int size) : m_parent(size) { std::iota(m_parent.begin(), m_parent.end(), 0); }

    int setOf(int member) {
        while (m_parent[member] != member) {
            member = m_parent[member] = m_parent[m_parent[member]];
        }
        return member;
    }

    void join(int one, int other) {
        one = setOf(one);
        other = setOf(other);
        m_parent[std::max(one, other)] = std::min(one, other);
    }

private:
    std::vector<int> m_parent;
};

/// The key with the highest count, and of equals the first.
template <class Key>
Key mostCommon(const std::map<Key, int>& counts, const Key& fallback = {}) {
    return counts.empty()
               ? fallback
               : std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace espalier
