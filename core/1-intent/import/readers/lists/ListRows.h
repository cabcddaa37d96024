#pragma once

#include "base/Cancellation.h"
#include "import/Survey.h"
#include "import/readers/lists/Columns.h"

namespace espalier {

/// Other names of hosts' ports: by the host in lower case, and then by the name that the list uses.
using PortRenamings = QHash<QString, QHash<QString, QString>>;

/// Adds each row's links to the survey, or warns that the row is left out.
void readListRows(const Sheet& sheet, const Columns& columns, const PortRenamings& renamings, Survey& survey,
                  const Cancellation& cancellation);

} // namespace espalier
