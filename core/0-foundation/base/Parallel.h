#pragma once

#include <functional>
#include <future>
#include <thread>

namespace espalier {

/// How many threads are worth starting for one piece of work.
inline int workerCount() {
    constexpr unsigned most = 8;
    return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, most));
}

/// Calls `work` concurrently with 0 to `workers` − 1, and rethrows a worker's exception.
inline void inParallel(int workers, const std::function<void(int)>& work) {
    std::vector<std::future<void>> others;
    for (int worker = 1; worker < workers; ++worker) {
        others.push_back(std::async(std::launch::async, work, worker));
    }
    work(0);
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace espalier
