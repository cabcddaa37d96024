#pragma once

#include "model/Link.h"

namespace espalier {

/// A link as it was handed to the installers. It outlives the link and its devices.
struct IssuedLink {
    struct End {
        LinkEnd end;
        QString name;  ///< "su1-leaf3 1/17/2".
        QString place; ///< "N01 U45".
    };

    QString label;
    std::array<End, 2> ends;
    QString cable; ///< "MMF 7 m".
};

struct Revision {
    QString name;
    QString date;
    QString note;
};

} // namespace espalier
