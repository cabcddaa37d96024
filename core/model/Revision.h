#pragma once

#include "model/Link.h"

#include <array>
#include <memory>
#include <vector>

namespace espalier {

/// A link as it was handed to the installers. It outlives the link and its devices.
struct IssuedLink {
    struct End {
        LinkEnd end;
        QString name;  ///< "su1-leaf3 1/17/2".
        QString place; ///< "N01 U45".

        bool operator==(const End&) const = default;
    };

    QString label;
    std::array<End, 2> ends;
    QString cable; ///< "MMF 7 m".

    bool operator==(const IssuedLink&) const = default;
};

/// Shared between the copies of a design. Null if there are none.
using IssuedLinks = std::shared_ptr<const std::vector<IssuedLink>>;

/// By value, not by address.
inline bool operator==(const IssuedLinks& left, const IssuedLinks& right) {
    return left.get() == right.get() || (left && right && *left == *right);
}

struct Revision {
    QString name;
    QString date;
    QString note;

    bool operator==(const Revision&) const = default;
};

} // namespace espalier
