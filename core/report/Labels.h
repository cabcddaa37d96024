#pragma once

#include "base/Cancellation.h"
#include "model/Design.h"

#include <QPageSize>

class QIODevice;

#include <QRectF>

namespace espalier {

/// A common sheet of sticky labels, in millimetres.
struct LabelSheet {
    QString id;
    QPageSize::PageSizeId paper = QPageSize::A4;
    int columns = 0;
    int rows = 0;
    QRectF first;
    double columnPitch = 0;
};

const std::vector<LabelSheet>& labelSheets();

/// A label for each end of each link's cable. The first `skip` places stay empty, for a sheet that is partly
/// used.
void writeLabels(const Design& design, const std::vector<const Link*>& links, const LabelSheet& sheet,
                 int skip, QIODevice& out, const Cancellation& cancellation);

} // namespace espalier
