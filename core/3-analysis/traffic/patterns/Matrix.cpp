#include "base/Files.h"
#include "base/Sheet.h"
#include "traffic/patterns/Patterns.h"

#include <QRegularExpression>

namespace espalier {
namespace {

struct Columns {
    int firstRow = 0;
    std::array<int, 3> at{0, 1, 2}; ///< The columns of source, destination and rate.
    int count = 3;
    double gbpsPerUnit = 1; ///< The unit of the rate column, in Gb/s.
};

/// The size in Gb/s of the unit that ends `text`: "GB/s", "Mbps", "rate (Gbit/s)". A capital B is a
/// byte.
std::optional<double> unitAtEndOf(const QString& text) {
    static const QRegularExpression form(
        R"((?<![A-Za-z])([kKmMgGtT]?)(bits?|[bB]ytes?|Bits?|b|B)(?:/s(?:ec)?|ps|_per_s|_s)[)\]]?$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    static const QHash<QString, double> prefixes{{"", 1e-9}, {"K", 1e-6}, {"M", 1e-3}, {"G", 1}, {"T", 1e3}};
    const bool isBytes = match.captured(2) == u"B" || match.captured(2).contains(u'y');
    return prefixes.value(match.captured(1).toUpper()) * (isBytes ? 8 : 1);
}

std::optional<Gbps> rateIn(const QString& cell, const Columns& columns, bool decimalComma) {
    static const QRegularExpression unit(R"(\s*[A-Za-z/]+$)");
    const std::optional<double> cellUnit = unitAtEndOf(cell);
    const std::optional<double> number =
        parseNumber(cellUnit ? QString(cell).remove(unit) : cell, decimalComma);
    if (number && *number >= 0) {
        return Gbps(*number * cellUnit.value_or(columns.gbpsPerUnit));
    }
    return parseSpeed(cell, decimalComma);
}

/// A header may follow a title, and have its columns in any order. Without a header, the columns are source,
/// destination, rate.
Columns columnsOf(const Sheet& sheet) {
    const std::array<QStringList, 3> starts{{{"source", "src", "from", "sender"},
                                             {"dest", "dst", "to", "target", "receiver"},
                                             {"gb", "rate", "bandwidth", "speed"}}};
    for (int row = 0; row < std::min(sheet.rows(), 10); ++row) {
        std::array<std::optional<int>, 3> found;
        for (int column = sheet.columns(row) - 1; column >= 0; --column) {
            const QString word = simplifiedWord(sheet.cell(row, column));
            const std::optional<double> unit = unitAtEndOf(sheet.cell(row, column).toString());
            if (unit) {
                found.back() = column;
                continue;
            }
            for (int which = 0; which < 3; ++which) {
                if (std::ranges::any_of(starts.at(which),
                                        [&](const QString& start) { return word.startsWith(start); })) {
                    found.at(which) = column;
                }
            }
        }
        if (const auto [source, destination, rate] = found; source && destination && rate) {
            const QString heading = sheet.cell(row, *rate).toString();
            static const QRegularExpression otherUnit(R"(/[sS]|iB)");
            if (!unitAtEndOf(heading) && heading.contains(otherUnit) && !heading.contains("Gb/") &&
                !heading.contains("gb/")) {
                throw sheet.fault(
                    row,
                    Text::tr("The unit of \"%1\" is not known. Head the column Gb/s or GB/s.").with(heading));
            }
            return {.firstRow = row + 1,
                    .at = {*source, *destination, *rate},
                    .count = sheet.columns(row),
                    .gbpsPerUnit = unitAtEndOf(heading).value_or(1)};
        }
    }
    return {};
}

} // namespace

OfferedTraffic matrix(const PatternInput& input) {
    const QString path = input.settings.text("file");
    if (path.isEmpty()) {
        throw Error(Text::tr("The matrix pattern needs a file: a CSV of source, destination and Gb/s."));
    }
    const Sheet sheet = Sheet::fromText(decodeText(readFile(path), path), path);
    const EndpointNames names(input.design, input.endpoints);
    const Columns columns = columnsOf(sheet);
    OfferedTraffic offer;
    for (int row = columns.firstRow; row < sheet.rows(); ++row) {
        const auto cell = [&](int which) { return sheet.cell(row, columns.at.at(which)).toString(); };
        if (sheet.cell(row, 0).startsWith(u'#')) {
            continue;
        }
        try {
            constexpr Gbps absurd(1e9);
            const QString next = sheet.cell(row, columns.at.back() + 1).toString();
            if (!sheet.cell(row, columns.count).isEmpty() && !next.isEmpty() && next.front().isDigit()) {
                throw Error(Text::tr("The rate \"%1,%2\" falls into two columns. Write it without the comma, "
                                     "or put it in quotes.")
                                .with(cell(2), next));
            }
            const std::optional<Gbps> rate = rateIn(cell(2), columns, sheet.hasDecimalComma());
            if (!rate || *rate > absurd) {
                throw Error(Text::tr("Expected a source, a destination and a rate in Gb/s, not \"%1\".")
                                .with(sheet.cells(row).join(", ")));
            }
            const std::vector<int> sources = names.find(cell(0));
            const std::vector<int> targets = names.find(cell(1));
            // Between whole nodes, GPU n sends its share to GPU n.
            const int parts = std::max(countOf(sources), countOf(targets));
            for (int part = 0; part < parts; ++part) {
                offer.flows.push_back(
                    {sources[part % sources.size()], targets[part % targets.size()], rate->value() / parts});
            }
        } catch (const Error& error) {
            throw sheet.fault(row, error.message());
        }
    }
    return offer;
}

} // namespace espalier
