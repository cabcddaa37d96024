#include "Guards.h"

#include "Measure.h"
#include "Report.h"
#include "edit/DeviceEdits.h"
#include "edit/Drop.h"
#include "edit/FabricEdits.h"
#include "edit/LinkEdits.h"
#include "edit/RoomEdits.h"
#include "guard/Fixes.h"
#include "rules/Rules.h"

namespace espalier::bench {
namespace {

/// The guard is timed by itself, on the edit's finished result: the difference of two runs would be mostly
/// noise.
void measureGuard(Report& report, const QString& name, const Design& design, const Edit& edit) {
    Design result;
    const double editMs = milliseconds(9, [&] { result = edit(design); });
    const double guardMs = milliseconds(9, [&] { applyEdit(design, [&](const Design&) { return result; }); });
    const double checkMs = milliseconds(9, [&] { check(FabricIndex(result)); });
    report.add(name + ": the change alone, ms", editMs);
    report.add(name + ": the guard, ms", guardMs);
    // In the window an edit is not over until the design is checked.
    report.add(name + ": of change and check, %", 100 * guardMs / (editMs + checkMs), 10);
}

/// Rails 0 and 1 of every second node.
Design withCrossedPairs(Design design, int count) {
    const FabricIndex index(design);
    int nodes = 0;
    for (const Device& device : index.design().devices) {
        if (device.isNode() && nodes++ % 2 == 0 && count-- > 0) {
            const auto links = index.attachments(device.id);
            design = swapUpperEnds(std::move(design), links[0].link, links[1].link);
        }
    }
    return design;
}

} // namespace

void measureGuards(const Design& large, const Design& huge) {
    Report report({"16,384 GPUs", "131,072"});
    for (const Design* design : {&large, &huge}) {
        const bool isLarge = design == &large;
        const Edit dropUnit = [part = isLarge ? "su:dgx-b200" : "su:dgx-b200-sn5600"](const Design& edited) {
            return applyDrop(edited, {.part = part}, Catalog::builtIn()).design;
        };
        measureGuard(report, "Drop an SU", *design, dropUnit);
        measureGuard(report, "The same once issued", issueRevision(*design, {"A", {}, {}}), dropUnit);
        measureGuard(report, "Delete a spine", *design,
                     [spine = design->deviceNamed("spine01")](const Design& edited) {
                         return removeDevices(edited, {spine});
                     });
        const Design crossed = withCrossedPairs(*design, isLarge ? 1000 : 8000);
        const FabricIndex index(crossed);
        const Findings findings = check(index);
        report.add("Crossed pairs", findings.count(Severity::Error));
        report.add("Try the fix of each, ms", milliseconds(3, [&] { offerFixes(index, findings); }));
        report.add(
            "Fix all, ms",
            milliseconds(3, [&] { applyEdit(crossed, [](const Design& edited) { return fixAll(edited); }); }),
            isLarge ? 2000 : 0);
        const Design withoutSpine = removeDevices(*design, {design->deviceNamed("spine01")});
        report.add("Complete after losing a spine, ms",
                   milliseconds(3, [&] { applyEdit(withoutSpine, completeFabric); }));
    }
    report.print();
}

} // namespace espalier::bench
