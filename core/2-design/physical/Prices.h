#pragma once

#include "physical/Bill.h"

namespace espalier {

/// Gives each line its price, and the bill its cost. Names match whatever their case, spaces and hyphens.
void priceBill(Bill& bill, const std::map<QString, double>& prices);
/// A part's name, normalized for matching against a price list.
QString priceKeyOf(const QString& name);
/// "350,000.00".
Text money(double amount);

} // namespace espalier
