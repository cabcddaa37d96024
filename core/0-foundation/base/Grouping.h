#pragma once

#include <algorithm>
#include <map>
#include <numeric>
#include <vector>

namespace espalier {

/// Union-find over the numbers from 0. A set is identified by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(int size) : m_parent(size) { std::iota(m_parent.begin(), m_parent.end(), 0); }

    int setOf(int member) {
        while (m_parent[member] != member) {
            const int grandparent = m_parent[m_parent[member]];
            m_parent[member] = grandparent; // Path halving.
            member = grandparent;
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

/// The key with the highest count. The lowest key wins a tie.
template <class Key>
Key mostCommon(const std::map<Key, int>& counts, const Key& fallback = {}) {
    return counts.empty()
               ? fallback
               : std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace espalier
