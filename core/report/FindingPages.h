#pragma once

#include "report/Page.h"
#include "rules/Finding.h"

namespace espalier {

/// The open findings, then the waived ones with their reasons. No page if there are none.
std::vector<Page> findingPages(const Design& design, const Findings& findings, const QRectF& body);

} // namespace espalier
