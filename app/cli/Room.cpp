#include "Command.h"
#include "edit/RoomEdits.h"
#include "physical/Bill.h"

namespace espalier::cli {
namespace {

Status run(Invocation& invocation) {
    const Design before = invocation.open();
    Design after = invocation.has("arrange") ? arrangeRoom(before) : before;
    after.prices = invocation.has("prices") ? readPrices(invocation.value("prices")) : after.prices;
    if (invocation.arguments().size() == 1) {
        after = setRoom(after, invocation.settings());
    }
    for (const QString& rack : invocation.arguments().mid(1)) {
        after = setRack(after, after.rackNamed(rack), invocation.settings());
    }
    invocation.save(after);
    return Status::Done;
}

} // namespace

Command roomCommand() {
    return {"room",
            {"FILE", "[RACK]..."},
            Text::tr("Set the floor's dimensions and the media, or move and limit racks."),
            {{"set",
              Text::tr("For the room: %1. For racks: %2.")
                  .with(idsOf(roomSettings()).join(", "), idsOf(rackSettings()).join(", "))
                  .str(),
              "KEY=VALUE"},
             QCommandLineOption("arrange",
                                Text::tr("Rack what has no rack, and lay the floor out afresh.").str()),
             {"prices", Text::tr("Keep this CSV of parts and prices in the design.").str(), "FILE"},
             options::output()},
            {"o"},
            run};
}

} // namespace espalier::cli
