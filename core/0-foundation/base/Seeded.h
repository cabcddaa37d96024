#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace espalier {

/// SplitMix64's finalizer. Unlike qHash and std::shuffle, it gives the same result with every library.
constexpr std::uint64_t scramble(std::uint64_t state, std::int64_t value) {
    state += 0x9e3779b97f4a7c15 * (static_cast<std::uint64_t>(value) + 1);
    state = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
    state = (state ^ (state >> 27)) * 0x94d049bb133111eb;
    return state ^ (state >> 31);
}

/// Maps a hash to [0, 1).
constexpr double shareOf(std::uint64_t hash) {
    return static_cast<double>(hash >> 11) * 0x1p-53;
}

/// The numbers below `count`, in an order that follows from the seed.
inline std::vector<int> shuffled(int count, std::uint64_t seed) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int at = count - 1; at > 0; --at) {
        std::swap(order[at], order[scramble(scramble(seed, 0), at) % (at + 1)]);
    }
    return order;
}

} // namespace espalier
