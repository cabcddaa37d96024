#pragma once

#include "lab/Calculator.h"

#include <functional>

namespace espalier {

inline constexpr double giga = 1e9;
inline constexpr double peta = 1e15;

/// The GPUs of one scale-up domain of these nodes.
int domainOf(const Hardware& node);
/// A GPU's share of the node's compute ports.
Gbps scaleOutOf(const Hardware& node, const Catalog& catalog);

/// What the catalog says of a node, unless a setting says otherwise. These throw where neither does.
class NodeFigures {
public:
    NodeFigures(const Settings& settings, const Catalog& catalog)
        : m_settings(settings), m_node(catalog.get(settings.text("node"), HardwareKind::Node)),
          m_scaleOut(scaleOutOf(*m_node, catalog)) {}

    /// In bytes a second, one way, a GPU.
    [[nodiscard]] double scaleUp() const {
        return giga * known("gbytes_per_s", m_node->figure(FigureKind::ScaleUpBandwidth));
    }

    [[nodiscard]] double scaleOut() const;

    [[nodiscard]] double flops() const { return peta * known("pflops", m_node->figure(FigureKind::Fp16)); }

    [[nodiscard]] double domain() const;
    /// The setting `key`, or else `fromCatalog`.
    [[nodiscard]] double known(const QString& key, double fromCatalog) const;

    [[nodiscard]] const Hardware& node() const { return *m_node; }

private:
    const Settings& m_settings;
    HardwarePtr m_node;
    Gbps m_scaleOut;
};

/// Appends `node` to `specs`, and those `figures` among gbytes_per_s, fabric_gbytes_per_s, pflops and domain.
SettingSpecs withNodeSettings(SettingSpecs specs, const QStringList& figures);
SettingSpec numberSetting(const QString& id, const Text& label, const QString& fallback, double least,
                          double most, const Text& help = {});
SettingSpec countSetting(const QString& id, const Text& label, const QString& fallback, double most,
                         const Text& help = {});

Result secondsResult(const QString& id, const Text& label, double seconds);
Result numberResult(const QString& id, const Text& label, double number);
/// A catalog figure times `factor`, with its provenance; unknown if the entry lacks it.
Result figureResult(const QString& id, const Text& label, const Hardware& hardware, FigureKind kind,
                    double factor = 1);

/// `valueAt` at points that are evenly spaced on a logarithmic axis.
Plot::Series curve(const Text& name, double from, double to, const std::function<double(double)>& valueAt,
                   Plot::Style style = Plot::Style::Line);
/// One result of the rows, leaving out those where it is unknown.
Plot barsOf(const std::vector<ResultRow>& rows, const QString& result);

} // namespace espalier
