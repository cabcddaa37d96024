#pragma once

#include "model/Design.h"
#include "physical/Bundles.h"
#include "report/Scope.h"

#include <functional>

namespace espalier {

/// The label of one plug.
struct PlugLabel {
    struct End {
        QString device;
        QString port;
        QString place;
    };

    QString title; ///< The labels of the links in the plug.
    QString code;  ///< What its QR code holds: the first of them.
    QString cable; ///< The name of the physical cable.
    QString type;
    QString part;
    Metres length;
    QString bundle;
    QString module;
    End here;
    End far;
};

/// Labels are made as they are printed, so that a large design does not hold them all.
class CableLabels {
public:
    /// For the trunks in scope, and then the cables that carry a link which `takes` accepts, in the order of
    /// pulling.
    CableLabels(const Design& design, const Scope& scope, const std::function<bool(const Link&)>& takes);

    [[nodiscard]] int count() const { return static_cast<int>(m_plugs.size()); }

    [[nodiscard]] PlugLabel at(int place) const;
    /// How many labels the cable has whose first is at `place`.
    [[nodiscard]] int countOfCableAt(int place) const;

private:
    struct Plug {
        CableId cable;
        Side side = Side::A;
        LinkId leg;                   ///< Invalid for a plug that carries all of the cable's links.
        bool isAtPanel = false;       ///< The other end of the cord at that side.
        const Trunk* trunk = nullptr; ///< In place of a cable.
    };

    void addPlugs(CableId id);
    [[nodiscard]] PlugLabel trunkLabelOf(const Plug& plug) const;
    /// Puts the panel or shuffle box in place of the end that this piece does not reach.
    void cutToPiece(PlugLabel& label, const Plug& plug, LinkId link) const;

    const Design& m_design;
    Cables m_cables;
    Bundles m_bundles;
    std::vector<Plug> m_plugs;
};

} // namespace espalier
