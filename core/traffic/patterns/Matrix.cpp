#include "base/Files.h"
#include "base/Sheet.h"
#include "traffic/patterns/Patterns.h"

namespace espalier {
namespace {

struct Columns {
    int firstRow = 0;
    std::array<int, 3> at{0, 1, 2};
};

/// A header may follow a title, and have its columns in any order. Without one they are source, destination,
/// rate.
Columns columnsOf(const Sheet& sheet) {
    const std::array<QStringList, 3> starts{{{"source", "src", "from", "sender"},
                                             {"dest", "dst", "to", "target", "receiver"},
                                             {"gb", "rate", "bandwidth", "speed"}}};
    for (int row = 0; row < std::min(sheet.rows(), 10); ++row) {
        Columns found{row + 1, {-1, -1, -1}};
        for (int column = sheet.columns(row) - 1; column >= 0; --column) {
            const QString word = simplifiedWord(sheet.cell(row, column));
            for (int which = 0; which < 3; ++which) {
                if (std::ranges::any_of(starts.at(which),
                                        [&](const QString& start) { return word.startsWith(start); })) {
                    found.at.at(which) = column;
                }
            }
        }
        if (std::ranges::min(found.at) >= 0) {
            return found;
        }
    }
    return {};
}

} // namespace

Offer matrix(const Senders& senders) {
    const QString path = senders.settings.text("file");
    if (path.isEmpty()) {
        throw Error(Text::tr("The matrix pattern needs a file: a CSV of source, destination and Gb/s."));
    }
    const Sheet sheet = Sheet::fromText(decodeText(readFile(path), path), path);
    const EndpointNames names(senders.design, senders.endpoints);
    const Columns columns = columnsOf(sheet);
    Offer offer;
    for (int row = columns.firstRow; row < sheet.rows(); ++row) {
        const auto cell = [&](int which) { return sheet.cell(row, columns.at.at(which)).toString(); };
        if (sheet.cell(row, 0).startsWith(u'#')) {
            continue;
        }
        try {
            constexpr Gbps absurd(1e9);
            const std::optional<Gbps> rate = parseSpeed(cell(2), sheet.hasDecimalComma());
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
