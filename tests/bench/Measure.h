#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <functional>
#include <vector>

namespace espalier::bench {

/// The median of `runs`, in milliseconds. `prepare` runs before each, off the clock.
inline double milliseconds(int runs, const std::function<void()>& work,
                           const std::function<void()>& prepare = {}) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        if (prepare) {
            prepare();
        }
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace espalier::bench
