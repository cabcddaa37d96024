#pragma once

#include "base/Cancellation.h"

#include <QRandomGenerator>

#include <cmath>

namespace espalier {

/// Simulated annealing: a step that costs more is taken too, ever more rarely, so that a search can leave a
/// dip. It counts steps and not time, and so gives the same result on any machine.
class Annealing {
public:
    /// `typicalCost` is what a bad step costs, and `firstShare` the share of it that is forgiven at first.
    Annealing(int steps, double typicalCost, double firstShare, Cancellation cancellation)
        : m_steps(steps), m_heat(typicalCost * firstShare),
          m_cooling(std::pow(lastShare / firstShare, 1.0 / std::max(1, steps))),
          m_cancellation(std::move(cancellation)) {}

    /// False when the steps are used up, or the user has stopped the search.
    bool goesOn() {
        m_heat *= m_cooling;
        return m_steps-- > 0 && !m_cancellation.requested();
    }

    bool accepts(double addedCost) {
        return addedCost < 0 || m_random.generateDouble() < std::exp(-addedCost / m_heat);
    }

    int pick(int count) { return m_random.bounded(count); }

private:
    static constexpr double lastShare = 0.001;

    int m_steps;
    double m_heat;
    double m_cooling;
    Cancellation m_cancellation;
    QRandomGenerator m_random{17};
};

} // namespace espalier
