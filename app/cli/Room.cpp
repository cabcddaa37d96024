#include "Command.h"
#include "edit/HallEdits.h"
#include "edit/RoomEdits.h"
#include "import/PriceList.h"
#include "physical/Bill.h"

namespace espalier::cli {
namespace {

Design withRackChanges(Design design, const Invocation& invocation) {
    for (const QString& rack : invocation.arguments().mid(1)) {
        design = setRack(design, design.rackNamed(rack), invocation.settings());
    }
    return design;
}

Design arranged(const Design& design, Text& savings) {
    Design result;
    withProgress([&](const Cancellation& cancellation) { result = arrangeRoom(design, cancellation); });
    savings = describeArrangement(design, result);
    return result;
}

Status runRoom(Invocation& invocation) {
    Text arrangement;
    const Design saved = invocation.saveEdit(invocation.open(), [&](Design design) {
        if (invocation.has("prices")) {
            design.prices = readPrices(invocation.value("prices"));
        }
        for (const QString& name : invocation.values("remove-hall")) {
            design = removeHall(std::move(design), name);
        }
        for (const QString& name : invocation.values("remove-rack")) {
            design = removeEmptyRack(design, design.rackNamed(name));
        }
        for (const QString& name : invocation.values("add-rack")) {
            design = addEmptyRack(std::move(design), name);
        }
        if (invocation.arguments().size() == 1) {
            design = setRoom(design, invocation.settings());
        }
        if (!invocation.has("arrange")) {
            return withRackChanges(design, invocation);
        }
        // Pin racks before the search, so that it avoids them. Make other changes after it, so that it does
        // not undo them.
        return invocation.settings().flag("pinned")
                   ? arranged(withRackChanges(design, invocation), arrangement)
                   : withRackChanges(arranged(design, arrangement), invocation);
    });
    if (!arrangement.empty() && invocation.value("o") != u"-") {
        print(arrangement);
    }
    if (invocation.has("arrange")) {
        warnOfFindings(FabricIndex(saved));
    }
    if (invocation.has("prices")) {
        for (const Text& caveat : caveatsOf(billOf(saved, cablesOf(saved)))) {
            warn(caveat.str());
        }
    }
    return Status::Done;
}

} // namespace

Command roomCommand() {
    return {"room",
            {"FILE", "[RACK]..."},
            Text::tr("State the hall and the cabling, arrange the racks, or move and limit some."),
            {{"set",
              Text::tr("For the room: %1. For a hall, which hall=NAME names or adds: %2. For racks: %3.")
                  .with(idsOf(roomSettings()).join(", "), idsOf(hallSettings()).join(", "),
                        idsOf(rackSettings()).join(", "))
                  .str(),
              "KEY=VALUE"},
             QCommandLineOption(
                 "arrange",
                 Text::tr("Rack what has no rack, and search for the placement with the least cable.").str()),
             {"add-rack", Text::tr("Add an empty rack.").str(), "NAME"},
             {"remove-rack", Text::tr("Remove an empty rack.").str(), "NAME"},
             {"remove-hall", Text::tr("Remove a hall; its racks stay.").str(), "NAME"},
             {"prices", Text::tr("Keep this CSV of parts and prices in the design.").str(), "FILE"},
             options::output()},
            {"o"},
            runRoom};
}

} // namespace espalier::cli
