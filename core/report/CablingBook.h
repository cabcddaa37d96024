#pragma once

#include "render/Picture.h"
#include "traffic/Scenario.h"

#include <QPageSize>

class QIODevice;

namespace espalier {

struct BookOptions {
    QPageSize::PageSizeId paper = QPageSize::A4;
    ColorBy colorBy = ColorBy::Rails;
    TrafficRequest traffic;
    NetworkId network; ///< Invalid: all.
};

/// A vector PDF: an overview of each network, the findings, a sheet for each switch, and the schedule.
/// Returns what the reader should be warned of.
QStringList writeCablingBook(const std::shared_ptr<const FabricIndex>& index, const BookOptions& options,
                             QIODevice& out, const Cancellation& cancellation);

} // namespace espalier
