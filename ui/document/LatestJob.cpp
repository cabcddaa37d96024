#include "document/LatestJob.h"

namespace espalier {

LatestJob::LatestJob() {
    // One more than is needed, so that the newest job never waits for a stale one to notice.
    m_pool.setMaxThreadCount(2);
}

LatestJob::~LatestJob() {
    cancel();
    m_pool.waitForDone();
}

void LatestJob::cancel() {
    m_current.request();
    m_pool.clear();
}

void LatestJob::start(std::function<Delivery(const Cancellation&)> work,
                      std::function<void(const QString&)> failed) {
    cancel();
    m_current = {};
    m_pool.start([this, cancellation = m_current, work = std::move(work), failed = std::move(failed)] {
        const CancellationScope scope(cancellation);
        Delivery delivery;
        try {
            delivery = work(cancellation);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            delivery = [failed, message = QString::fromUtf8(error.what())] { failed(message); };
        }
        deliver(cancellation, std::move(delivery));
    });
}

void LatestJob::deliver(const Cancellation& cancellation, Delivery delivery) {
    QMetaObject::invokeMethod(
        &m_receiver,
        [cancellation, delivery = std::move(delivery)] {
            if (!cancellation.requested()) {
                delivery();
            }
        },
        Qt::QueuedConnection);
}

} // namespace espalier
