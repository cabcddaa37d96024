#include "insight/TradeOff.h"

#include "base/Numbers.h"
#include "model/Summary.h"
#include "model/Words.h"
#include "physical/Bill.h"
#include "traffic/Delivery.h"

#include <cmath>

namespace espalier {
namespace {

std::optional<double> secondsOf(const DesignMetrics& metrics) {
    return metrics.iteration ? metrics.iteration->forecast.seconds : std::nullopt;
}

Text tenthsOfPercent(double share) {
    return Text::tr("%1 %").with(std::round(std::abs(share) * 1000) / 10);
}

/// A difference between two sums means something only if both leave out as much.
struct Comparable {
    Comparable(const DesignMetrics& baseline, const DesignMetrics& design)
        : optics(baseline.linksWithoutMedium == design.linksWithoutMedium),
          power(optics && baseline.partsWithoutPower == design.partsWithoutPower),
          price(optics && baseline.unpriced == design.unpriced) {}

    bool optics;
    bool power;
    bool price;
};

/// Whether the parts that a sum leaves out went the same way as the sum, whose `change` is then a lower
/// bound.
bool isLowerBound(double change, const std::map<QString, int>& before, const std::map<QString, int>& after) {
    const std::map<QString, int>& fewer = change < 0 ? after : before;
    const std::map<QString, int>& more = change < 0 ? before : after;
    return std::abs(change) >= 0.5 && before != after && std::ranges::all_of(fewer, [&](const auto& part) {
               return more.contains(part.first) && more.at(part.first) >= part.second;
           });
}

std::vector<Text> notesOnOmissions(const DesignMetrics& baseline, const DesignMetrics& design) {
    std::vector<Text> notes;
    const auto note = [&](int DesignMetrics::*count, const Text& pattern) {
        if (std::max(baseline.*count, design.*count) > 0) {
            notes.push_back(pattern.with(baseline.*count == design.*count
                                             ? Text(design.*count)
                                             : Text::tr("%1 → %2").with(baseline.*count, design.*count)));
        }
    };
    note(&DesignMetrics::linksWithoutMedium, Text::tr("Left out: links with no known medium, %1."));
    note(&DesignMetrics::partsWithoutPower, Text::tr("Left out: switches and optics of unknown power, %1."));
    if (design.price) {
        note(&DesignMetrics::partsWithoutPrice, Text::tr("Left out: parts with no price, %1."));
    }
    return notes;
}

Text describeCostChange(const DesignMetrics& baseline, const DesignMetrics& design) {
    const Comparable comparable(baseline, design);
    std::vector<Text> saved;
    std::vector<Text> added;
    const auto note = [&](double change, const Text& amount) {
        if (std::abs(change) >= 0.5) {
            std::vector<Text>& list = change < 0 ? saved : added;
            list.push_back(amount);
        }
    };
    const int gpus = design.gpus - baseline.gpus;
    const int switches = design.switches - baseline.switches;
    const int transceivers = design.transceivers - baseline.transceivers;
    const double watts = design.networkPower.value() - baseline.networkPower.value();
    note(switches, words::switches(std::abs(switches)));
    note(comparable.optics ? transceivers : 0, Text::tr("%1 transceivers").with(std::abs(transceivers)));
    const bool isPowerBounded = comparable.optics && !comparable.power &&
                                isLowerBound(watts, baseline.ofUnknownPower, design.ofUnknownPower);
    if (comparable.power) {
        note(watts, describe(Watts(std::abs(watts))));
    } else if (isPowerBounded) {
        note(watts, Text::tr("at least %1").with(describe(Watts(std::abs(watts)))));
    }
    const double price = baseline.price && design.price ? *design.price - *baseline.price : 0;
    const Text priceText = Text::tr("%1 in price").with(std::round(std::abs(price)));
    const bool isPriceBounded = comparable.optics && isLowerBound(price, baseline.unpriced, design.unpriced);
    if (comparable.price) {
        note(price, priceText);
    } else if (isPriceBounded) {
        note(price, Text::tr("at least %1").with(priceText));
    }
    const Text size = (gpus > 0 ? Text::tr("It has %1 more.") : Text::tr("It has %1 fewer."))
                          .with(words::gpus(std::abs(gpus)));
    return Text::join(
        {gpus != 0 ? size : Text(),
         saved.empty() ? Text() : Text::tr("It saves %1.").with(Text::join(saved, ", ")),
         added.empty() ? Text() : Text::tr("It adds %1.").with(Text::join(added, ", ")),
         saved.empty() && added.empty() && comparable.optics
             ? Text::tr("It takes as many parts as the baseline.")
             : Text(),
         comparable.optics ? Text() : Text::tr("The change in optics and power is not known."),
         baseline.price && design.price && !comparable.price && !isPriceBounded
             ? Text::tr("The change in price is not known, as the parts without a price differ.")
             : Text(),
         comparable.optics && !comparable.power && !isPowerBounded
             ? Text::tr("The change in power is not known.")
             : Text()},
        " ");
}

Text describeDeliveryChange(const DesignMetrics& baseline, const DesignMetrics& design) {
    if (!baseline.delivered.known() || !design.delivered.known()) {
        return {};
    }
    const double change = design.delivered / baseline.delivered - 1;
    if (std::abs(change) < 0.0005) {
        return Text::tr("%1 delivers the same.").with(design.pattern);
    }
    return (change < 0 ? Text::tr("%1 delivers %2 less.") : Text::tr("%1 delivers %2 more."))
        .with(design.pattern, tenthsOfPercent(change));
}

Text describeTrainingChange(const DesignMetrics& baseline, const DesignMetrics& design,
                            std::optional<double> idleGpus) {
    const std::optional<double> before = secondsOf(baseline);
    const std::optional<double> after = secondsOf(design);
    if (!before || !after) {
        return design.iteration && !after ? design.iteration->forecast.obstacle : Text();
    }
    const double change = *after / *before - 1;
    if (std::abs(change) < 0.0005) {
        return Text::tr("Training %1 is as quick.").with(design.model);
    }
    if (change > 0 && idleGpus && *idleGpus >= 0.5) {
        return Text::tr("Training %1 takes %2 longer, as if %3 stood idle.")
            .with(design.model, tenthsOfPercent(change), words::gpus(std::lround(*idleGpus)));
    }
    return (change > 0 ? Text::tr("Training %1 takes %2 longer.")
                       : Text::tr("Training %1 takes %2 less time."))
        .with(design.model, tenthsOfPercent(change));
}

} // namespace

DesignMetrics metricsOf(const FabricIndex& index, TrafficRequest request, const Cancellation& cancellation) {
    const Design& design = index.design();
    const Cables cables = cablesOf(design);
    const Bill bill = billOf(design, cables);
    const Summary summary = summarize(index);
    DesignMetrics metrics{.gpus = summary.gpus,
                          .networkPower = bill.networkPower,
                          .racks = summary.racks,
                          .cable = cables.totalLength(),
                          .power = summary.power + bill.opticsPower,
                          .devicesWithoutPower = summary.devicesOfUnknownPower};
    for (const Link& link : design.links) {
        if (cables.partOf(link.id).medium == nullptr) {
            ++metrics.linksWithoutMedium;
        }
    }
    for (const BillLine& line : bill.lines) {
        const bool isSwitch = line.category == Category::Switch && !line.spare;
        const bool isTransceiver = line.category == Category::Transceiver && !line.spare;
        if (isSwitch) {
            metrics.switches += line.quantity;
        }
        if (isTransceiver) {
            metrics.transceivers += line.quantity;
        }
        if ((isSwitch || isTransceiver) && !line.unitPower.known()) {
            metrics.partsWithoutPower += line.quantity;
            metrics.ofUnknownPower[line.part] += line.quantity;
        }
        if (!line.unitPrice) {
            metrics.partsWithoutPrice += line.quantity;
            metrics.unpriced[line.part] += line.quantity;
        }
    }
    metrics.unpricedNames = unpricedPartsOf(bill);
    if (bill.cost > 0) {
        metrics.price = bill.cost;
    }
    request.failures = {};
    TrafficRequest job = request;
    job.network = design.mainNetwork();
    job.pattern = "training";
    job.settings = job.settings.only(settingsOf(job));
    if (request.pattern == job.pattern) {
        request.pattern = TrafficRequest().pattern;
        request.settings = request.settings.only(settingsOf(request));
    }
    const Scenario scenario(index, request, cancellation);
    const Loads loads = loadsOf(scenario, cancellation);
    metrics.delivered = deliveryOf(scenario, loads).total;
    metrics.throughput = loads.throughput;
    metrics.pattern = findById(patterns(), request.pattern, Text::tr("pattern")).title;
    metrics.model = job.settings.checked(settingsOf(job)).text("model");
    try {
        if (metrics.gpus > 0) {
            metrics.iteration = iterationOf(Scenario(index, job, cancellation), cancellation);
        }
    } catch (const Error& error) {
        metrics.iteration = Iteration{.forecast = {.obstacle = error.message()}};
    }
    return metrics;
}

Text TradeOff::Row::describe() const {
    if (!before && !after) {
        return Text::tr("unknown");
    }
    const auto shown = [this](std::optional<double> value) {
        return value ? show(*value) : Text::tr("unknown");
    };
    if (shown(before).str() == shown(after).str()) {
        return shown(after);
    }
    return Text::tr("%1 → %2").with(shown(before), shown(after));
}

TradeOff tradeOffBetween(const DesignMetrics& baseline, const DesignMetrics& design) {
    const auto whole = [](double number) { return Text(std::round(number)); };
    TradeOff trade{
        .rows = {
            {"switches", Text::tr("Switches"), baseline.switches, design.switches, whole},
            {"transceivers", Text::tr("Transceivers"), baseline.transceivers, design.transceivers, whole},
            {"network_w", Text::tr("Network power"), baseline.networkPower.value(),
             design.networkPower.value(), [](double watts) { return describe(Watts(watts)); }},
            {"price", Text::tr("Price"), baseline.price, design.price, whole},
            {"delivered_gbps", design.pattern, baseline.delivered.value(), design.delivered.value(),
             [](double gbps) { return describe(Gbps(gbps)); }},
            {"iteration_seconds", Text::tr("Iteration"), secondsOf(baseline), secondsOf(design),
             describeSeconds}}};
    // With another plan, the difference would not be the network's.
    if (baseline.iteration && design.iteration &&
        baseline.iteration->job.degrees == design.iteration->job.degrees) {
        const Forecast& before = baseline.iteration->forecast;
        const Forecast& after = design.iteration->forecast;
        if (before.seconds && after.seconds) {
            trade.idleGpus = design.iteration->job.gpus() * (1 - after.shareOfPeak / before.shareOfPeak);
        }
    }
    trade.sentence =
        Text::join({describeCostChange(baseline, design), describeDeliveryChange(baseline, design),
                    describeTrainingChange(baseline, design, trade.idleGpus)},
                   " ");
    trade.notes = notesOnOmissions(baseline, design);
    const Comparable comparable(baseline, design);
    for (TradeOff::Row& row : trade.rows) {
        if ((row.id == u"transceivers" && !comparable.optics) ||
            (row.id == u"network_w" && !comparable.power) || (row.id == u"price" && !comparable.price)) {
            row.before.reset();
            row.after.reset();
        }
    }
    return trade;
}

} // namespace espalier
