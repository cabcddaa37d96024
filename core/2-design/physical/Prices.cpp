#include "physical/Prices.h"

#include <QHash>
#include <QLocale>
#include <QSet>

namespace espalier {

QString priceKeyOf(const QString& name) {
    QString key = name.toCaseFolded().replace(u'×', u'x');
    return key.removeIf(
        [](QChar letter) { return !letter.isLetterOrNumber() && letter != u'.' && letter != u'+'; });
}

void priceBill(Bill& bill, const std::map<QString, double>& prices) {
    QHash<QString, double> byKey;
    for (const auto& [name, price] : prices) {
        byKey[priceKeyOf(name)] = price;
    }
    QSet<QString> matched;
    for (BillLine& line : bill.lines) {
        for (const QString& name : QStringList{line.part} + line.otherNames) {
            const auto found = prices.empty() ? byKey.constEnd() : byKey.constFind(priceKeyOf(name));
            if (found != byKey.constEnd()) {
                if (!line.unitPrice) {
                    line.unitPrice = *found;
                }
                matched.insert(found.key());
            }
        }
        bill.cost += line.quantity * line.unitPrice.value_or(0);
        if (!line.unitPrice) {
            ++bill.withoutPrice;
        }
    }
    for (const auto& [name, price] : prices) {
        if (!matched.contains(priceKeyOf(name))) {
            bill.unmatchedPrices << name;
        }
    }
}

Text money(double amount) {
    return QLocale(QLocale::English).toString(amount, 'f', 2);
}

} // namespace espalier
