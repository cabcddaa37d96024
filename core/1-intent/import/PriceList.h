#pragma once

#include <QString>

#include <map>
#include <optional>

namespace espalier {

/// The price of one of each part, from a CSV file or a workbook. Throws, with the line and the cause,
/// wherever a price could be read in two ways.
std::map<QString, double> readPrices(const QString& path);
/// A price as someone types it; nothing for an empty text. Throws for anything else.
std::optional<double> typedPriceOf(const QString& typed);

} // namespace espalier
