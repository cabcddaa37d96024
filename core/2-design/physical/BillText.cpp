#include "base/Language.h"
#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/Bill.h"
#include "physical/Prices.h"

#include <cmath>
#include <set>

// The parts list in words: its cells, its totals and what a buyer has to know.
namespace espalier {
namespace {

Text withoutLines(const Text& total, int lines) {
    if (lines == 0) {
        return total;
    }
    return Text::count(lines, Text::tr("%2, without %1 line that has no figure"),
                       Text::tr("%2, without %1 lines that have no figure"))
        .with(total);
}

} // namespace

std::vector<Text> billHeadings() {
    return {Text::tr("Network"),    Text::tr("Part"),       Text::tr("Description"), Text::tr("Quantity"),
            Text::tr("Power each"), Text::tr("Price each"), Text::tr("Cost")};
}

QStringList cellsOf(const BillLine& line) {
    return {translatedName(Vocabulary::Value, line.network),
            line.part,
            line.description.str(),
            Text(line.quantity).str(),
            line.unitPower.known() ? describe(line.unitPower).str() : QString(),
            line.unitPrice ? money(*line.unitPrice).str() : QString(),
            line.unitPrice ? money(*line.unitPrice * line.quantity).str() : QString()};
}

Text describePower(const Bill& bill) {
    return withoutLines(Text::tr("Network power with optics: %1").with(describe(bill.networkPower)),
                        bill.withoutPower);
}

Text describeCost(const Bill& bill) {
    if (bill.withoutPrice == countOf(bill.lines)) {
        return {};
    }
    if (bill.withoutPrice == 0) {
        return Text::tr("Cost: %1").with(money(bill.cost));
    }
    return Text::tr("Partial cost: %1, for %2 of %3 lines")
        .with(money(bill.cost), countOf(bill.lines) - bill.withoutPrice, countOf(bill.lines));
}

QStringList unpricedPartsOf(const Bill& bill) {
    std::vector<BillLine> lines = bill.lines;
    std::ranges::stable_sort(lines, {}, [](const BillLine& line) {
        const bool sortsLast = line.category == Category::Rack;
        return std::pair(sortsLast, line.category);
    });
    QStringList parts;
    for (const BillLine& line : lines) {
        if (line.unitPrice) {
            continue;
        }
        const bool isPricedAtAnotherLength = std::ranges::any_of(lines, [&](const BillLine& other) {
            return other.unitPrice && other.partWithoutLength() == line.partWithoutLength();
        });
        parts << (isPricedAtAnotherLength ? line.part : line.partWithoutLength());
    }
    parts.removeDuplicates();
    return parts;
}

std::vector<Text> caveatsOf(const Bill& bill) {
    constexpr int mostNamed = 6;
    std::vector<Text> caveats;
    if (bill.withoutPrice > 0 && bill.withoutPrice < countOf(bill.lines)) {
        caveats.push_back(Text::tr("The cost is partial: there is no price for %1.")
                              .with(Text::list(unpricedPartsOf(bill), mostNamed)));
    }
    if (!bill.unmatchedPrices.isEmpty()) {
        caveats.push_back(Text::tr("These rows of the price list match no part here: %1.")
                              .with(Text::list(bill.unmatchedPrices, mostNamed)));
    }
    if (bill.unspecified > 0) {
        caveats.push_back(
            Text::tr("No part is known for %1, listed as unspecified: a connector, speed or route "
                     "is not stated, or a finding names the cause.")
                .with(words::cables(bill.unspecified)));
    }
    return caveats;
}

} // namespace espalier
