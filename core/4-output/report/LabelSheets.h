#pragma once

#include "base/Cancellation.h"
#include "base/Settings.h"
#include "report/Labels.h"

#include <QPageSize>
#include <QRectF>

class QIODevice;

namespace espalier {

/// A sheet of sticky labels, in millimetres.
struct LabelSheet {
    QString id;
    QPageSize::PageSizeId paper = QPageSize::A4;
    int columns = 0;
    int rows = 0;
    QRectF first; ///< The first label's printable area. A wrap-around label has a clear tail below it.
    QSizeF pitch;
};

/// The settings `sheet` and `skip`, and those that override the sheet's measures.
SettingSpecs labelSheetSettings();
/// Throws if the labels run off the paper, or overlap.
LabelSheet labelSheetOf(const Settings& settings);

/// The first `skip` places stay empty, for a sheet that is partly used. A cable's labels are on one sheet.
void writeLabels(const CableLabels& labels, const QString& title, const LabelSheet& sheet, int skip,
                 QIODevice& out, const Cancellation& cancellation);

} // namespace espalier
