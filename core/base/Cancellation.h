#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace espalier {

class Cancelled : public std::exception {};

/// A flag shared by its copies, through which one thread asks another to give up.
class Cancellation {
public:
    void request() const { *m_requested = true; }

    [[nodiscard]] bool requested() const { return *m_requested; }

    void throwIfRequested() const {
        if (requested()) {
            throw Cancelled();
        }
    }

private:
    std::shared_ptr<std::atomic<bool>> m_requested = std::make_shared<std::atomic<bool>>(false);
};

} // namespace espalier
