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
    QString code;  ///< The QR code's content: the first link's label.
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
    /// Lists the labels of the trunks in scope, and then those of the cables that carry a link which `takes`
    /// accepts, in pulling order.
    CableLabels(const Design& design, const Scope& scope, const std::function<bool(const Link&)>& takes);

    [[nodiscard]] int count() const { return static_cast<int>(m_plugs.size()); }

    [[nodiscard]] PlugLabel at(int place) const;
    /// The number of labels of the cable whose first label is at `place`.
    [[nodiscard]] int countOfCableAt(int place) const;

private:
    struct Plug {
        CableId cable;
        Side side = Side::A;
        LinkId leg;                   ///< Invalid for a plug that carries all of the cable's links.
        bool isAtPanel = false;       ///< The plug is at the panel's end of the cord on `side`.
        const Trunk* trunk = nullptr; ///< Set instead of `cable` for a trunk's end.
    };

    void addPlugs(CableId id);
    [[nodiscard]] PlugLabel trunkLabelOf(const Plug& plug) const;
    /// Rewrites the label of a cord, which ends at a panel or shuffle box and not at the link's device.
    void cutToPiece(PlugLabel& label, const Plug& plug, LinkId link) const;

    const Design& m_design;
    Cables m_cables;
    Bundles m_bundles;
    std::vector<Plug> m_plugs;
};

} // namespace espalier
