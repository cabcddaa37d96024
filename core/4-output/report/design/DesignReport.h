#pragma once

#include "traffic/Scenario.h"

#include <QDate>
#include <QImage>
#include <QPageSize>

class QIODevice;

namespace espalier {

struct ReportOptions {
    QPageSize::PageSizeId paper = QPageSize::A4;
    QString customer;
    QString author;
    QString currency; ///< The price list's currency. Only printed, never converted.
    QDate date;
    TrafficRequest traffic;
    QImage logo;
    std::vector<Design> alternatives;
};

/// Throws, naming the file, if it cannot be read as an image.
QImage readLogo(const QString& path);

/// Writes a report of a few pages for the customer. Returns warnings for the sender.
QStringList writeDesignReport(const std::shared_ptr<const FabricIndex>& index, const ReportOptions& options,
                              QIODevice& out, const Cancellation& cancellation);

} // namespace espalier
