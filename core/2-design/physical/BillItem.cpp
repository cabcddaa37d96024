#include "physical/BillItem.h"

#include "base/Language.h"
#include "base/Numbers.h"
#include "model/Words.h"

namespace espalier {
namespace {

Text kindOfCable(const CablePart& part) {
    if (part.medium == nullptr) {
        return Text::tr("No medium is known");
    }
    Text name = part.medium->title();
    if (part.medium->medium.form == CableForm::Fiber) {
        // The same fiber serves modules of different reach.
        name = translatedName(Vocabulary::Hardware, part.medium->name.section(',', 0, 0));
        if (part.legs > 1) {
            name = Text::tr("%1, 1:%2 splitter").with(name, part.legs);
        }
        if (part.medium->maker.isEmpty() && part.base.contains(u"MPO")) {
            name = Text::tr("%1, polarity Type B").with(name);
        }
    }
    return name;
}

Text describeCable(const CablePart& part) {
    const bool isListed = part.medium == nullptr || part.medium->stockMetres.empty() ||
                          !part.length.known() ||
                          std::ranges::count(part.medium->stockMetres, part.length.value()) > 0;
    return Text::join({kindOfCable(part),
                       part.length.known() ? describe(part.length) : Text::tr("length unknown"),
                       isListed ? Text() : Text::tr("assumed to be sold in this length")},
                      ", ");
}

} // namespace

BillLine lineFor(const BillItem& item) {
    BillLine line{.category = item.category};
    if (item.category == Category::Transceiver) {
        const auto& part = *static_cast<const ModulePart*>(item.kind);
        line.part = part.module.part;
        line.description = item.variant == 0
                               ? part.description
                               : Text::tr("%1; for cages whose connector is assumed").with(part.description);
    } else if (item.category == Category::Fiber || item.category == Category::Cable) {
        const auto& part = *static_cast<const CablePart*>(item.kind);
        line.part = part.number;
        line.otherNames =
            QStringList{part.base + ' ' + QString::number(part.length.value()) + 'm', part.base};
        line.description = describeCable(part);
        line.kind = kindOfCable(part);
    } else if (item.category == Category::Trunk) {
        const auto& trunk = *static_cast<const Trunk*>(item.kind);
        line.part = trunk.part;
        line.otherNames = QStringList{trunk.part.section(' ', 0, -2)};
        line.description =
            Text::tr("Trunk of %1 fibers with pinned connectors, made to length").with(trunk.fibers);
    } else if (item.category == Category::Panel && item.kind != nullptr) {
        const auto& box = *static_cast<const ShuffleBox*>(item.kind);
        line.part = QString("Shuffle box %1x%2 MPO-12").arg(box.inputs).arg(box.outputs);
        line.description = Text::tr("Cassette that sorts the lanes of NICs into the planes");
    } else if (item.category == Category::Panel) {
        line.part = item.variant == 0 ? "Panel 1U 72 MPO-12" : "Panel 1U 72 duplex LC";
        line.description = Text::tr("Patch panel; its number of ports is assumed");
    } else if (item.category == Category::Coupler) {
        line.part = "MPO-12 coupler";
        line.description = Text::tr("Joins the legs of two splitters; one leg needs guide pins");
    } else if (const auto* model = static_cast<const Hardware*>(item.kind); item.variant > 0) {
        line.part = model != nullptr ? model->id + "-rack" : QString("rack-%1u").arg(item.variant);
        line.description = model != nullptr ? Text::tr("Rack that comes with its trays")
                                            : Text::tr("Rack, %1 U").with(item.variant);
    } else {
        line.part = model->id;
        line.otherNames = QStringList{model->maker + ' ' + model->name, model->name} + model->otherNames;
        line.description = Text::join(
            {model->name.startsWith(model->maker) ? QString() : model->maker, model->title()}, " ");
    }
    return line;
}

} // namespace espalier
