#pragma once

#include "base/Units.h"
#include "catalog/Medium.h"

#include <QStringList>

/// What people type into the cells of a cable list.
namespace espalier::cells {

/// "N/A", "-", "spare": there is nothing at this end.
bool isPlaceholder(QStringView text);
/// "#N/A", "#REF!".
bool isError(QStringView text);
/// Whether the text is a ditto mark, which stands for the cell above.
bool isDitto(QStringView text);
/// Whether a spreadsheet seems to have turned a port like 1/3 or 1/17/2 into a date.
bool looksLikeADate(const QString& port);
bool isPowerOrConsolePort(QStringView port);
/// Of a cable's type, or of NetBox's type of an end.
bool isPowerOrConsoleType(QStringView type);

/// Expands a range or list like "swp1-4", "1/1/[1-4]" or "n3,n4". Any other text is returned as the only
/// item.
QStringList expanded(const QString& text);

Media mediaNamed(QStringView text);
/// Metres to one of the unit that the text is or holds, as in "Length (ft)"; nothing if it names none.
std::optional<double> metresPerUnitIn(const QString& text);
/// `metresPerUnit` applies where the cell names no unit.
std::optional<Metres> lengthIn(QStringView text, double metresPerUnit, bool hasDecimalComma);

} // namespace espalier::cells
