#pragma once

#include <QString>

#include <vector>

namespace espalier {

/// The site's name for a planned device, or for a port of a model like "dgx-b300:OSFP1P1".
struct SiteName {
    QString planned;
    QString found;
    int line = 0;
};

struct NameTable {
    QString file;
    std::vector<SiteName> rows;
};

/// Two columns: the plan's name, and the one found. Throws for a row that lacks one, and for a name given
/// twice.
NameTable readNameTable(const QString& path, const QString& encoding = {});

} // namespace espalier
