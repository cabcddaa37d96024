#include "base/Numbers.h"
#include "lab/ComparedDomains.h"
#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"

namespace espalier {
namespace {

/// How many fewer GPUs of a domain are in whole groups, once some are out.
int gpusIdledBy(int failed, const ComparedDomain& domain, int group) {
    return domain.gpus / group * group - (domain.gpus - failed) / group * group;
}

/// A square for each GPU of the domain. Returns what the failure costs, in words.
Text drawFailureIn(Drawing& drawing, const QRectF& room, const ComparedDomain& domain, int group,
                   const QString& failure) {
    constexpr int columns = 24;
    constexpr int rows = 16;
    const bool isSwitch = failure == u"switch";
    int failed = 0;
    if (!isSwitch) {
        failed = failure == u"gpu" ? 1 : domain.gpusPerNode;
    }
    const int spare = domain.gpus % group;
    const int working = (domain.gpus - failed) / group * group;
    for (int gpu = 0; gpu < std::min(domain.gpus, columns * rows); ++gpu) {
        Ink ink = Ink::Orange;
        if (gpu < failed) {
            ink = Ink::Red;
        } else if (gpu >= domain.gpus - working) {
            ink = isSwitch ? Ink::Green : Ink::Blue;
        } else if (gpu >= domain.gpus - working - spare) {
            ink = Ink::Gray;
        }
        drawing.addBox(gridCell(room, columns, rows, gpu), ink);
    }
    if (group > domain.gpus) {
        return Text::tr("no group fits");
    }
    if (!isSwitch) {
        return Text::tr("At work: %1 before, %2 after").with(domain.gpus - spare, working);
    }
    return domain.switchChips ? Text::tr("Each loses 1/%1 of its bandwidth").with(*domain.switchChips)
                              : Text::tr("The share that is lost is not known");
}

Drawing drawFailure(const std::vector<ComparedDomain>& domains, int group, const QString& failure) {
    Drawing drawing{.title = Text::tr("What one failure takes with it"),
                    .size = {300.0 * countOf(domains), 250},
                    .legend = {{Ink::Red, Text::tr("Failed")},
                               {Ink::Orange, Text::tr("Idled with it")},
                               {Ink::Gray, Text::tr("Spare")},
                               {Ink::Green, Text::tr("Slowed")},
                               {Ink::Blue, Text::tr("Working")}}};
    double left = 6;
    for (const ComparedDomain& domain : domains) {
        const Text cost = drawFailureIn(drawing, {left, 56, 288, 192}, domain, group, failure);
        drawing.captions.push_back({{left, 0, 288, 26}, domain.title});
        drawing.captions.push_back({{left, 28, 288, 22}, cost});
        left += 300;
    }
    return drawing;
}

Answer answerFailureDomains(const Settings& settings, const Catalog& catalog) {
    const int group = settings.integer("group");
    Answer answer;
    Plot plot{
        Text::tr("GPUs idled by one node or tray"), Text::tr("GPUs a group"), Text::tr("GPUs"), {}, true};
    for (const ComparedDomain& domain : comparedDomains(catalog)) {
        const auto idled = [&](const QString& id, const Text& label, int failed) {
            return group > domain.gpus ? Result{id, label, {}, Text::tr("no group fits")}
                                       : numberResult(id, label, gpusIdledBy(failed, domain, group));
        };
        Result bySwitch{
            "switch_share", Text::tr("Bandwidth lost with one switch chip"), {}, Text::tr("unknown")};
        if (domain.switchChips) {
            bySwitch.value = 1.0 / *domain.switchChips;
            bySwitch.shown = Text::tr("1/%1, for all %2").with(*domain.switchChips, domain.gpus);
        }
        answer.rows.push_back(
            {domain.id,
             domain.title,
             {numberResult("domain", Text::tr("GPUs a domain"), domain.gpus),
              idled("by_gpu", Text::tr("GPUs idled by one GPU"), 1),
              idled("by_node", Text::tr("GPUs idled by one node or tray"), domain.gpusPerNode), bySwitch}});
        plot.series.push_back({domain.title});
        for (int size = 1; size <= domain.gpus; size *= 2) {
            plot.series.back().points.emplace_back(size, gpusIdledBy(domain.gpusPerNode, domain, size));
        }
    }
    answer.drawings = {drawFailure(comparedDomains(catalog), group, settings.text("failure"))};
    answer.plots = {plot};
    return answer;
}

} // namespace

Calculator failureDomainsCalculator() {
    return {"failure-domains",
            Text::tr("Failure domains"),
            Text::tr("A job needs whole groups, such as those of TP or EP, inside a domain. A failure idles "
                     "the rest of its group, unless GPUs that no group used can stand in: 64 of 72 leave 8 "
                     "spare. A switch chip stops no GPU, and slows them all."),
            {countSetting("group", Text::tr("GPUs a group"), "8", 1024),
             choiceSetting("failure", Text::tr("What fails"), {}, "node", {"gpu", "node", "switch"})},
            answerFailureDomains};
}

} // namespace espalier
