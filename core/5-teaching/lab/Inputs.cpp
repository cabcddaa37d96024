#include "lab/Inputs.h"

#include "base/Numbers.h"
#include "catalog/Defaults.h"

#include <cmath>

namespace espalier {

double NodeFigures::known(const QString& key, double fromCatalog) const {
    const double value = m_settings.number(key, fromCatalog);
    if (value <= 0) {
        throw Error(Text::tr("The catalog does not give %1 for %2. Set it, or choose another node.")
                        .with(key, m_node->name));
    }
    return value;
}

double NodeFigures::scaleOut() const {
    return giga * known("fabric_gbytes_per_s", m_scaleOut.value() / 8);
}

double NodeFigures::domain() const {
    return known("domain", domainOf(*m_node));
}

int domainOf(const Hardware& node) {
    return node.gpus * std::max(1, countOf(node.traySlots));
}

Gbps scaleOutOf(const Hardware& node, const Catalog& catalog) {
    const CageBank& bank = node.banks.front();
    const HardwarePtr nic = catalog.find(bank.nic);
    const std::vector<PortMode>& modes = nic ? nic->banks.front().modes : bank.modes;
    if (bank.purpose != Purpose::Compute || modes.empty()) {
        return {};
    }
    return modes.front().speed * (1.0 * modes.front().ports * node.rails() / std::max(1, node.gpus));
}

SettingSpec numberSetting(const QString& id, const Text& label, const QString& fallback, double least,
                          double most, const Text& help) {
    return {id, SettingSpec::Type::Number, label, help, fallback, least, most};
}

SettingSpec countSetting(const QString& id, const Text& label, const QString& fallback, double most,
                         const Text& help) {
    return {id, SettingSpec::Type::Integer, label, help, fallback, 1, most};
}

SettingSpecs withNodeSettings(SettingSpecs specs, const QStringList& figures) {
    const Text help = Text::tr("By default the node's.");
    specs.push_back({"node", SettingSpec::Type::NodeModel, Text::tr("Node"),
                     Text::tr("Gives the figures that are not set."), defaults().node});
    for (const SettingSpec& spec :
         {numberSetting("gbytes_per_s", Text::tr("Scale-up, GB/s one way"), {}, 0.001, 1e7, help),
          numberSetting("fabric_gbytes_per_s", Text::tr("Scale-out, GB/s one way"), {}, 0.001, 1e7, help),
          numberSetting("pflops", Text::tr("PFLOP/s a GPU"), {}, 0.001, 1e6, help),
          countSetting("domain", Text::tr("GPUs a domain"), {}, 1e6, help)}) {
        if (figures.contains(spec.id)) {
            specs.push_back(spec);
        }
    }
    return specs;
}

Result secondsResult(const QString& id, const Text& label, double seconds) {
    return {id, label, seconds, describeSeconds(seconds)};
}

Result numberResult(const QString& id, const Text& label, double number) {
    return {id, label, number, rounded(number)};
}

Result figureResult(const QString& id, const Text& label, const Hardware& hardware, FigureKind kind,
                    double factor) {
    const auto found = hardware.figures.find(kind);
    if (found == hardware.figures.end()) {
        return {id, label, {}, Text::tr("unknown")};
    }
    const double value = found->second.value * factor;
    return {id, label, value, Text::tr("%1 (%2)").with(rounded(value), describe(found->second.provenance))};
}

Plot::Series curve(const Text& name, double from, double to, const std::function<double(double)>& valueAt,
                   Plot::Style style) {
    constexpr int steps = 120;
    Plot::Series series{name, {}, style};
    for (int step = 0; step <= steps; ++step) {
        const double x = from * std::pow(to / from, 1.0 * step / steps);
        // A logarithmic axis has no place for 0.
        if (const double y = valueAt(x); y > 0) {
            series.points.emplace_back(x, y);
        }
    }
    return series;
}

Plot barsOf(const std::vector<ResultRow>& rows, const QString& result) {
    Plot plot{.series = {{.style = Plot::Style::Bars}}};
    for (const ResultRow& row : rows) {
        const Result& found = findById(row.results, result, {});
        plot.title = found.label;
        if (found.value) {
            plot.series.front().points.emplace_back(plot.categories.size(), *found.value);
            plot.categories << row.title.str();
        }
    }
    return plot;
}

} // namespace espalier
