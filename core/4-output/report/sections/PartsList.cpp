#include "base/Numbers.h"
#include "report/Sections.h"

namespace espalier {

Pages partsPages(const BookSource& source) {
    const Bill& bill = source.bill;
    const bool hasPrices = bill.withoutPrice < countOf(bill.lines);
    const std::vector<double> shares = hasPrices ? std::vector{0.08, 0.17, 0.41, 0.07, 0.08, 0.09, 0.1}
                                                 : std::vector{0.09, 0.24, 0.51, 0.08, 0.08};
    const QStringList caveats = stringsOf(caveatsOf(bill));
    const QString title = Text::tr("Parts list").str();
    PageTable table{.page = {title, title, Text::join({describePower(bill), describeCost(bill)}).str(), {}},
                    .rows = countOf(bill.lines) + countOf(caveats),
                    .rowAt = [&bill, caveats, columns = countOf(shares)](int row) {
                        if (row < countOf(bill.lines)) {
                            return cellsOf(bill.lines[row]).first(columns);
                        }
                        return QStringList{caveats[row - countOf(bill.lines)]};
                    }};
    const std::vector<Text> headings = billHeadings();
    for (std::size_t column = 0; column < shares.size(); ++column) {
        table.columns.push_back({headings[column], shares[column]});
    }
    return pagesOf(table, source.body);
}

} // namespace espalier
