#pragma once

#include "import/Survey.h"

namespace espalier {

/// One end of a row of a cable list, as it is written.
struct ListedEnd {
    QString device;
    QString port;
    bool isOnPanel = false;
    bool isRear = false; ///< Only where the list says so.
};

struct ListedCable {
    std::array<ListedEnd, 2> ends;
    Survey::Wire wire; ///< Everything about the link except its ends.
};

/// By a name like "PP-01" or "patch panel A", or a role or type that says so.
bool isPatchPanel(QStringView name, QStringView role);

/// Joins cables that meet on a panel's port into links from device to device. Cables that lead nowhere are
/// put in `loose`.
std::vector<ListedCable> traceThroughPanels(const std::vector<ListedCable>& cables,
                                            std::vector<ListedCable>& loose);

} // namespace espalier
