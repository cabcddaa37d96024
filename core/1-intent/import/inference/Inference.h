#pragma once

#include "base/Numbers.h"
#include "catalog/Catalog.h"
#include "import/Survey.h"
#include "model/Design.h"

namespace espalier {

/// The conclusions so far about a survey's boxes. The functions below fill it in, in their order.
struct Inference {
    /// A wire as one of its boxes sees it.
    struct Plug {
        int wire = 0;
        int side = 0;
        int port = Survey::noPort;
        int peer = 0;
        bool managesOwn = false; ///< This end is a switch's management port, so the switch acts as a host.
        bool managesPeer = false;
    };

    struct Guess {
        std::vector<Plug> plugs;
        bool isSwitch = false;
        Tier tier = hostTier;
        Purpose network = Purpose::Compute;
        Plane plane = Plane(0);
        RailSet rails;
        HardwarePtr model; ///< The catalog model that the file or the user names, if any.
        EquipmentPtr equipment;
    };

    Inference(const Survey& surveyed, const Settings& given, const Catalog& known);

    [[nodiscard]] int size() const { return countOf(boxes); }

    [[nodiscard]] const QString& nameOf(int box) const { return survey.boxes()[box].name; }

    /// Whether a switch's plug leads to another switch of its fabric, or else to a host of it.
    [[nodiscard]] bool isTrunk(const Plug& plug) const {
        return boxes[plug.peer].isSwitch && !plug.managesOwn && !plug.managesPeer;
    }

    [[nodiscard]] bool isHostLink(const Plug& plug) const { return !plug.managesOwn && !isTrunk(plug); }

    [[nodiscard]] Purpose networkOf(int wire) const;
    /// The boxes that a setting such as `leaves` names. Throws for a pattern that fits none.
    [[nodiscard]] std::vector<int> named(const QString& setting) const;

    const Survey& survey;
    const Settings& settings;
    const Catalog& catalog;
    std::vector<Guess> boxes;
    std::vector<std::array<Port, 2>> ports; ///< By wire.
    bool railOnly = false;
    std::vector<Text> notes;
};

/// Which boxes are switches.
void inferRoles(Inference& inference);
/// The network and plane of each switch.
void inferNetworks(Inference& inference);
void inferTiers(Inference& inference);
/// The equipment of each box, its ports, and the leaves' rails.
void inferModels(Inference& inference);
/// Forms SUs and groups, and sets the budgets and targets by what most switches have.
Design assemble(Inference& inference);

} // namespace espalier
