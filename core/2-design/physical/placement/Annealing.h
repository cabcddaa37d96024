#pragma once

#include "base/Cancellation.h"

#include <QRandomGenerator>

#include <cmath>

namespace espalier {

/// Simulated annealing: a step that raises the cost is sometimes taken, ever more rarely, so that a search
/// can leave a local minimum. At temperature 10, a step that costs 10 more is taken 37 % of the time (1/e).
/// Steps are counted, not timed, so the result is the same on any machine.
class Annealing {
public:
    /// `typicalCost` is the cost of a bad step. The temperature falls from `firstShare` to `lastShare` of it.
    Annealing(int steps, double typicalCost, double firstShare, Cancellation cancellation)
        : m_steps(steps), m_temperature(typicalCost * firstShare),
          m_cooling(std::pow(lastShare / firstShare, 1.0 / std::max(1, steps))),
          m_cancellation(std::move(cancellation)) {}

    /// False when the steps are used up, or the user has stopped the search.
    bool nextStep() {
        m_temperature *= m_cooling;
        return m_steps-- > 0 && !m_cancellation.requested();
    }

    bool accepts(double addedCost) {
        return addedCost < 0 || m_random.generateDouble() < std::exp(-addedCost / m_temperature);
    }

    int pick(int count) { return m_random.bounded(count); }

private:
    static constexpr double lastShare = 0.001;

    int m_steps;
    double m_temperature;
    double m_cooling;
    Cancellation m_cancellation;
    QRandomGenerator m_random{17};
};

} // namespace espalier
