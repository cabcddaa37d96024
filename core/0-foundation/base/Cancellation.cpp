#include "base/Cancellation.h"

#include <utility>

namespace espalier {
namespace {

thread_local Cancellation currentCancellation;

} // namespace

const Cancellation& Cancellation::current() {
    return currentCancellation;
}

CancellationScope::CancellationScope(Cancellation cancellation)
    : m_outer(std::exchange(currentCancellation, std::move(cancellation))) {}

CancellationScope::~CancellationScope() {
    currentCancellation = std::move(m_outer);
}

} // namespace espalier
