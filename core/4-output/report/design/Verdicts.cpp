#include "appraisal/Assumptions.h"
#include "base/Numbers.h"
#include "blueprint/IntentNotes.h"
#include "report/design/Chapters.h"
#include "rules/Rules.h"
#include "traffic/routing/Router.h"

// The chapters on how good the design is, and how far that is known.
namespace espalier {

void addPerformance(PageFlow& flow, const ReportSource& source) {
    const DesignMetrics& metrics = source.metrics();
    flow.heading(Text::tr("Performance"), 200);
    std::vector<QStringList> rows{
        stringsOf({metrics.pattern, Text::tr("%1 routing").with(routingOf(source.options.traffic).title)})};
    for (const auto& [name, figure] : figuresOf(source.insight)) {
        rows.push_back(stringsOf({name, figure}));
    }
    if (source.insight.loads.offered.known()) {
        flow.table(rows, {{0.3}, {0.7}});
    } else {
        flow.paragraph(Text::tr("No traffic of this pattern crosses the network."));
    }
    if (metrics.iteration && metrics.iteration->forecast.seconds) {
        flow.paragraph(Text::tr("As an example, training %1 (%2). %3")
                           .with(metrics.model, describe(metrics.iteration->job),
                                 describe(metrics.iteration->forecast)));
    }
    if (source.failures.empty() || !source.insight.loads.offered.known()) {
        return;
    }
    rows = {stringsOf({Text::tr("What fails"), Text::tr("Traffic that remains"), Text::tr("Who suffers")})};
    for (const auto& [name, harm] : source.failures) {
        rows.push_back(stringsOf({name, describeShare(harm.shareOfHealthy), whoSuffers(harm)}));
    }
    flow.heading(Text::tr("The worst failures"), 140);
    flow.table(rows, {{0.36}, {0.2, true}, {0.44}});
}

void addAlternatives(PageFlow& flow, const ReportSource& source) {
    constexpr double nameShare = 0.22;
    const int count = countOf(source.contenders);
    if (count == 1) {
        return;
    }
    std::vector<PageFlow::Column> columns(count + 1, {(1 - nameShare) / count});
    columns.front().share = nameShare;
    flow.heading(Text::tr("Alternatives"), 380);
    flow.table(sideBySide(source.contenders), columns);
    const std::vector<Text> remarks = remarksOn(source.contenders);
    for (int at = 0; at < countOf(remarks); ++at) {
        if (at < count - 1) {
            flow.paragraph(remarks[at]);
        } else {
            flow.note(remarks[at]);
        }
    }
}

void addFindings(PageFlow& flow, const ReportSource& source) {
    const Findings& findings = source.findings;
    flow.heading(Text::tr("Findings"), 60);
    if (findings.open.empty()) {
        flow.paragraph(Text::tr("Nothing is open. The checks cover ports, rails, speeds, media, reach, "
                                "racks, and the limits that are stated."));
    }
    std::vector<QStringList> rows{stringsOf({Text::tr("Severity"), Text::tr("Finding"), Text::tr("Detail")})};
    // In the order of the enum Severity.
    const std::array severities{Text::tr("Error"), Text::tr("Warning"), Text::tr("For information")};
    for (const Finding& finding : findings.open) {
        rows.push_back(stringsOf({severities.at(static_cast<std::size_t>(finding.rule->severity)),
                                  finding.title, finding.detail}));
    }
    for (const Finding& finding : findings.waived) {
        rows.push_back(
            stringsOf({Text::tr("Accepted"), finding.title, source.design().waivers.at(finding.key)}));
    }
    shorten(rows, std::max(3, source.mostRows / 8));
    if (rows.size() > 1) {
        flow.table(rows, {{0.1}, {0.36}, {0.54}});
    }
}

void addAssumptions(PageFlow& flow, const ReportSource& source) {
    std::vector<Text> all = source.insight.assumptions;
    if (const std::optional<Iteration>& iteration = source.metrics().iteration;
        iteration && iteration->forecast.seconds) {
        all.push_back(Text::tr(
            "The iteration's time is an estimate, whose constants were fitted on published A100 runs."));
        std::ranges::copy(iteration->forecast.notes, std::back_inserter(all));
    }
    std::ranges::copy(notesOnIntent(source.design()), std::back_inserter(all));
    std::ranges::copy(assumptionsOf(source.design(), source.cables), std::back_inserter(all));
    flow.heading(Text::tr("Assumptions"));
    flow.note(Text::tr("A figure that is \"reported\" is second-hand, and one that is \"assumed\" has no "
                       "source. Hardware figures that are not listed are the makers' own."));
    const int most = std::max(40, source.mostRows);
    for (int at = 0; at < std::min(most, countOf(all)); ++at) {
        flow.note(all[at], true);
    }
    if (countOf(all) > most) {
        flow.note(
            Text::tr("The figures of %1 more models are not all published either.").with(countOf(all) - most),
            true);
    }
}

} // namespace espalier
