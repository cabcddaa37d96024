#pragma once

#include "base/Cancellation.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace espalier {

/// Runs work off the GUI thread. Starting again cancels what is running, and only the newest result arrives.
class LatestJob {
public:
    /// What to do on the GUI thread with the result.
    using Delivery = std::function<void()>;

    LatestJob();
    ~LatestJob();
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// `failed` gets the message of anything that `work` throws.
    void start(std::function<Delivery(const Cancellation&)> work, std::function<void(const QString&)> failed);
    void cancel();
    /// From within the work: hands over a result ahead of the last, unless a newer job has begun by then.
    void deliver(const Cancellation& cancellation, Delivery delivery);

private:
    QObject m_receiver;
    QThreadPool m_pool;
    Cancellation m_current;
};

} // namespace espalier
