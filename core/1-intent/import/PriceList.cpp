#include "import/PriceList.h"

#include "base/Files.h"
#include "base/Units.h"
#include "import/readers/Readers.h"
#include "physical/Prices.h"

#include <QRegularExpression>

#include <set>

namespace espalier {
namespace {

constexpr double highestPrice = 1e15;

struct PriceColumns {
    int part = 0;
    int price = 1;
    int firstRow = 0;
    int count = 0; ///< Of the header's cells; 0 without a header.
};

bool matchesWord(const QString& word, const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern)).match(word).hasMatch();
}

/// How surely a heading names the part: the higher, the surer. 0 if it does not.
int rankAsPart(const QString& word) {
    if (matchesWord(word, "price|cost|total|qty|quantity|价|数量")) {
        return 0;
    }
    const std::array patterns{"^(description|name|名称|描述)", "^(item|article|产品|物料)",
                              "^(model|product|型号)", "part|^(sku|m?pn|opn|料号|部件)"};
    int rank = 0;
    for (int at = 0; at < countOf(patterns); ++at) {
        if (matchesWord(word, patterns.at(at))) {
            rank = at + 1;
        }
    }
    return matchesWord(word, "department|partner|^part(description|name)") ? std::min(rank, 1) : rank;
}

bool isTotalHeading(const QString& word) {
    return matchesWord(word, "total|^ext|amount|^line(price|cost)|^sum|总价|金额|合计|小计");
}

int rankAsPrice(const QString& word) {
    if (isTotalHeading(word)) {
        return 0;
    }
    if (matchesWord(word, "(unit|each).*(price|cost)|(price|cost).*(unit|each)|^each$|单价")) {
        return 3;
    }
    if (matchesWord(word, "price|价格|报价")) {
        return 2;
    }
    return matchesWord(word, "cost") ? 1 : 0;
}

/// The columns that rank highest; none if all rank 0.
std::vector<int> bestColumns(const Sheet& sheet, int row, int (*rankOf)(const QString&)) {
    std::vector<int> best;
    int highest = 1;
    for (int column = 0; column < sheet.columns(row); ++column) {
        const int rank = rankOf(simplifiedWord(sheet.cell(row, column)));
        if (rank > highest) {
            best.clear();
            highest = rank;
        }
        if (rank == highest) {
            best.push_back(column);
        }
    }
    return best;
}

const QRegularExpression& currencyPattern() {
    static const QRegularExpression pattern(
        QString::fromUtf8(R"([A-Z]{0,2}\p{Sc}|(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])|元)"));
    return pattern;
}

QString withoutCurrency(QStringView text) {
    return text.toString().remove(currencyPattern()).replace(u'\u00a0', ' ').trimmed();
}

std::optional<PriceColumns> headedColumnsOf(const Sheet& sheet) {
    constexpr int mostRowsAbove = 20;
    for (int row = 0; row < std::min(sheet.rows(), mostRowsAbove); ++row) {
        const std::vector<int> parts = bestColumns(sheet, row, rankAsPart);
        const std::vector<int> prices = bestColumns(sheet, row, rankAsPrice);
        const QStringList cells = sheet.cells(row);
        const auto isNumber = [](const QString& cell) {
            return parseNumber(withoutCurrency(cell)).has_value();
        };
        if (parts.empty() || std::ranges::any_of(cells, isNumber)) {
            continue;
        }
        if (prices.size() > 1) {
            throw sheet.fault(
                row,
                Text::tr("Both \"%1\" and \"%2\" could be the price. Keep one, or head it \"Unit price\".")
                    .with(cells[prices[0]], cells[prices[1]]));
        }
        if (!prices.empty()) {
            return PriceColumns{parts.front(), prices.front(), row + 1, countOf(cells)};
        }
        for (const QString& cell : cells) {
            if (isTotalHeading(simplifiedWord(cell))) {
                throw sheet.fault(
                    row, Text::tr("\"%1\" is a total. A column \"Unit price\" is needed.").with(cell));
            }
        }
    }
    return std::nullopt;
}

/// Throws if the row has cells that its header, or the lack of one, does not account for.
void requireNoExtraCells(const Sheet& sheet, int row, const PriceColumns& columns) {
    static const QRegularExpression thousands(R"(^\d{3}(\.\d+)?$)");
    static const QRegularExpression leadingDigits(R"(^\d{1,3}$)");
    const QStringList cells = sheet.cells(row);
    const bool looksSplit = leadingDigits.match(withoutCurrency(cells.value(columns.price))).hasMatch() &&
                            thousands.match(withoutCurrency(cells.value(columns.price + 1))).hasMatch();
    const auto isExtra = [&](const QString& cell) {
        return columns.count > 0 ? !cell.isEmpty() : parseNumber(withoutCurrency(cell)).has_value();
    };
    const bool hasExtra = std::ranges::any_of(cells.mid(std::max(columns.count, 2)), isExtra);
    const bool isBeforeWords =
        columns.count > 0 && !sheet.hasDecimalComma() &&
        matchesWord(simplifiedWord(sheet.cell(columns.firstRow - 1, columns.price + 1)),
                    "^$|note|comment|remark|desc|currency|vendor|supplier|备注");
    if (looksSplit && (hasExtra || isBeforeWords)) {
        throw sheet.fault(
            row, Text::tr("\"%1,%2\" looks like one price that its comma has split. Put it in quotes, or "
                          "leave the comma out.")
                     .with(cells[columns.price], cells[columns.price + 1]));
    }
    if (hasExtra) {
        throw sheet.fault(
            row, columns.count > 0
                     ? Text::tr("This row has more cells than the header, so its price is uncertain.")
                     : Text::tr("This row has several numbers. Add a header that names \"Part\" and "
                                "\"Unit price\"."));
    }
}

/// Whether "24.000" is twenty-four thousand. The other prices say so, or else the separator of the cells.
/// Nothing if neither does.
std::optional<bool> hasDecimalCommas(const Sheet& sheet, const PriceColumns& columns) {
    static const QRegularExpression comma(R"(,\d{1,2}$|\.\d{3}[.,]\d)");
    static const QRegularExpression point(R"(\.\d{1,2}$|,\d{3}[.,]\d|^(0|\d{4,})\.\d+$)");
    for (int row = columns.firstRow; row < sheet.rows(); ++row) {
        const QString text = withoutCurrency(sheet.cell(row, columns.price));
        if (comma.match(text).hasMatch()) {
            return true;
        }
        if (point.match(text).hasMatch()) {
            return false;
        }
    }
    return sheet.hasDecimalComma() ? std::optional(true) : std::nullopt;
}

double priceAt(const Sheet& sheet, int row, const PriceColumns& columns, std::optional<bool> decimalCommas) {
    static const QRegularExpression pointAndThree(R"(^[1-9]\d{0,2}\.\d{3}$)");
    const QString cell = sheet.cell(row, columns.price).toString();
    const QString text = withoutCurrency(cell);
    if (!decimalCommas && pointAndThree.match(text).hasMatch()) {
        throw sheet.fault(
            row,
            Text::tr("The point in \"%1\" could mark thousands or decimals. Write it without.").with(cell));
    }
    const std::optional<double> price = parseNumber(text, decimalCommas.value_or(false));
    if (!price || *price < 0 || *price > highestPrice || sheet.cell(row, columns.part).isEmpty()) {
        throw sheet.fault(row, Text::tr("Expected a part and its price, not \"%1\" and \"%2\".")
                                   .with(sheet.cell(row, columns.part).toString(), cell));
    }
    return *price;
}

/// The sign or code of the row's currency, from its price or from a cell of its own; empty if it has none.
QString currencyAt(const Sheet& sheet, int row, const PriceColumns& columns) {
    static const std::map<QString, QString> signs{{"USD", "$"}, {"US$", "$"}, {"EUR", "€"}, {"GBP", "£"},
                                                  {"CNY", "¥"}, {"RMB", "¥"}, {"元", "¥"},  {"￥", "¥"}};
    QString currency = currencyPattern().match(sheet.cell(row, columns.price).toString()).captured();
    for (int column = 0; column < columns.count; ++column) {
        if (const QString word = simplifiedWord(sheet.cell(columns.firstRow - 1, column));
            word == u"currency" || word == u"币种") {
            currency = sheet.cell(row, column).toString().toUpper();
        }
    }
    return signs.contains(currency) ? signs.at(currency) : currency;
}

bool isSumRow(const Sheet& sheet, int row) {
    static const QRegularExpression sum(QString::fromUtf8("^((sub|grand)?total|sum|合计|总计|小计)$"));
    return std::ranges::any_of(
        sheet.cells(row), [](const QString& cell) { return sum.match(simplifiedWord(cell)).hasMatch(); });
}

/// Whether the cell is a placeholder for an awaited quote. The part then counts as unpriced.
bool isPriceToCome(QStringView cell) {
    static const QRegularExpression placeholder(
        QString::fromUtf8("^(tb[dca]|n/?a|poa|on request|pending|[-–—?]|待定|询价)?$"),
        QRegularExpression::CaseInsensitiveOption);
    return placeholder.match(cell.toString()).hasMatch();
}

class PriceCollector {
public:
    void read(const Sheet& sheet, const PriceColumns& columns) {
        const std::optional<bool> decimalCommas = hasDecimalCommas(sheet, columns);
        for (int row = columns.firstRow; row < sheet.rows(); ++row) {
            const bool repeatsHeader =
                columns.count > 0 && sheet.cells(row) == sheet.cells(columns.firstRow - 1);
            if (isPriceToCome(sheet.cell(row, columns.price)) || repeatsHeader || isSumRow(sheet, row)) {
                continue;
            }
            requireNoExtraCells(sheet, row, columns);
            const double price = priceAt(sheet, row, columns, decimalCommas);
            if (const QString currency = currencyAt(sheet, row, columns); !currency.isEmpty()) {
                if (!m_currency.isEmpty() && currency != m_currency) {
                    throw sheet.fault(row, Text::tr("This price is in %1, and an earlier one in %2.")
                                               .with(currency, m_currency));
                }
                m_currency = currency;
            }
            const QString part = sheet.cell(row, columns.part).toString();
            const auto [earlier, isNew] = m_byKey.try_emplace(priceKeyOf(part), price);
            if (earlier->second != price) {
                throw sheet.fault(row, Text::tr("An earlier row gives %1 another price.").with(part));
            }
            if (isNew) {
                m_prices[part] = price;
            }
        }
    }

    [[nodiscard]] const std::map<QString, double>& prices() const { return m_prices; }

private:
    std::map<QString, double> m_prices;
    std::map<QString, double> m_byKey;
    QString m_currency;
};

} // namespace

std::map<QString, double> readPrices(const QString& path) {
    const std::vector<Sheet> sheets = sheetsOf(sourceOf(readFile(path), path));
    PriceCollector collector;
    for (const Sheet& sheet : sheets) {
        if (sheet.isHidden()) {
            continue;
        }
        const std::optional<PriceColumns> columns = headedColumnsOf(sheet);
        // In a workbook with several tabs, a tab without a header is taken for notes.
        if (columns || sheets.size() == 1) {
            collector.read(sheet, columns.value_or(PriceColumns()));
        }
    }
    if (collector.prices().empty()) {
        throw Error(Text::tr("%1 has no prices. It needs a column of parts and one of prices.").with(path));
    }
    return collector.prices();
}

std::optional<double> typedPriceOf(const QString& typed) {
    if (typed.trimmed().isEmpty()) {
        return std::nullopt;
    }
    const std::optional<double> price = parseNumber(withoutCurrency(typed));
    if (!price || *price < 0 || *price > highestPrice) {
        throw Error(Text::tr("\"%1\" is not a price.").with(typed));
    }
    return price;
}

} // namespace espalier
