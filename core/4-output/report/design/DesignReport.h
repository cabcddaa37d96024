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
    QString currency; ///< That of the price list. It is only printed.
    QDate date;
    TrafficRequest traffic;
    QImage logo;
    std::vector<Design> alternatives;
};

/// Throws, naming the file, if it is no picture.
QImage readLogo(const QString& path);

/// A few pages for the customer. Returns what the sender should know first.
QStringList writeDesignReport(const std::shared_ptr<const FabricIndex>& index, const ReportOptions& options,
                              QIODevice& out, const Cancellation& cancellation);

} // namespace espalier
