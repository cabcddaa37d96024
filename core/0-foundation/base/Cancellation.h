#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <memory>

namespace espalier {

class Cancelled : public std::exception {};

/// Lets one thread cancel another's work and read its progress. Copies share one state.
class Cancellation {
public:
    /// Has no effect once the work is past its point of no return.
    void request() const {
        Phase running = Phase::Running;
        m_state->phase.compare_exchange_strong(running, Phase::Cancelled);
    }

    [[nodiscard]] bool requested() const { return m_state->phase == Phase::Cancelled; }

    void throwIfRequested() const {
        if (requested()) {
            throw Cancelled();
        }
    }

    /// Call before a step that cannot be taken back, such as replacing a file. Throws if the work is to stop;
    /// otherwise it can no longer be cancelled.
    void passPointOfNoReturn() const {
        Phase running = Phase::Running;
        m_state->phase.compare_exchange_strong(running, Phase::Finishing);
        throwIfRequested();
    }

    void noteProgress(double done, double total) const { m_state->progress = total > 0 ? done / total : 1; }

    /// Notes the progress, and throws if the work is to stop.
    void reached(double done, double total) const {
        noteProgress(done, total);
        throwIfRequested();
    }

    /// From 0 to 1; negative if the work reports no progress.
    [[nodiscard]] double progress() const { return m_state->progress; }

    /// The cancellation of this thread's job; outside a job, a dummy that is never requested. Edits, reading
    /// and saving check it, so that every job that calls them can be cancelled.
    static const Cancellation& current();

private:
    enum class Phase : std::uint8_t { Running, Cancelled, Finishing };

    struct State {
        std::atomic<Phase> phase = Phase::Running;
        std::atomic<double> progress = -1;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

/// Sets Cancellation::current() for this thread until the scope ends.
class CancellationScope {
public:
    explicit CancellationScope(Cancellation cancellation);
    ~CancellationScope();
    CancellationScope(const CancellationScope&) = delete;
    CancellationScope& operator=(const CancellationScope&) = delete;

private:
    Cancellation m_outer;
};

} // namespace espalier
