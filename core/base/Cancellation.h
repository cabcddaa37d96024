#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace espalier {

class Cancelled : public std::exception {};

/// Shared by its copies: one thread asks another to give up, and learns how far it has come.
class Cancellation {
public:
    void request() const { m_state->requested = true; }

    [[nodiscard]] bool requested() const { return m_state->requested; }

    void throwIfRequested() const {
        if (requested()) {
            throw Cancelled();
        }
    }

    /// Notes the progress, and throws if the work is to stop.
    void reached(double done, double total) const {
        m_state->progress = total > 0 ? done / total : 1;
        throwIfRequested();
    }

    /// From 0 to 1; negative for work that does not tell.
    [[nodiscard]] double progress() const { return m_state->progress; }

private:
    struct State {
        std::atomic<bool> requested = false;
        std::atomic<double> progress = -1;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace espalier
