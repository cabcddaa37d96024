#pragma once

#include "insight/Phases.h"

namespace espalier {

/// A design's cost and performance, with nothing failed.
struct DesignMetrics {
    int gpus = 0;
    int switches = 0; ///< Of all networks, as are transceivers, networkPower and price.
    int transceivers = 0;
    Watts networkPower;
    std::optional<double> price; ///< Of the parts that have one.
    int linksWithoutMedium = 0;  ///< The figures above leave out these links' optics.
    int partsWithoutPower = 0;
    int partsWithoutPrice = 0;
    std::map<QString, int> unpriced;       ///< How many of each part.
    std::map<QString, int> ofUnknownPower; ///< Likewise.
    QStringList unpricedNames;             ///< The most telling first.
    Gbps delivered; ///< Under the request's pattern, or all-to-all where that is a job.
    Text pattern;
    QString model;
    std::optional<Iteration> iteration; ///< Of the request's job, or of the default one.
    double throughput = 0;              ///< The share of that pattern that fits.
    int racks = 0;
    Metres cable;
    Watts power; ///< Of all devices and optics whose power is known.
    int devicesWithoutPower = 0;
};

/// `request.network` is this design's.
DesignMetrics metricsOf(const FabricIndex& index, TrafficRequest request,
                        const Cancellation& cancellation = {});

/// A design beside its baseline.
struct TradeOff {
    struct Row {
        QString id; ///< Its key in JSON.
        Text title;
        std::optional<double> before;
        std::optional<double> after;
        std::function<Text(double)> show;

        /// "48 → 44".
        [[nodiscard]] Text describe() const;
    };

    std::vector<Row> rows;
    /// The time lost to this design's network beyond the baseline's, as a number of idle GPUs.
    std::optional<double> idleGpus;
    Text sentence;
    std::vector<Text> notes;
};

TradeOff tradeOffBetween(const DesignMetrics& baseline, const DesignMetrics& design);

} // namespace espalier
