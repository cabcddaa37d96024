#include "formats/exporters/Exporters.h"
#include "formats/exporters/Tables.h"
#include "physical/WorkOrder.h"
#include "report/LabelSheets.h"

#include <QSet>

namespace espalier {
namespace {

/// The labels of the links that a work order adds or moves, or nullopt if all links are wanted.
std::optional<QSet<QString>> changedLabelsOf(const Export& job) {
    const Design& design = job.design();
    QSet<QString> labels;
    if (job.settings.has("revision")) {
        const Revision& revision = revisionNamed(design, job.settings.text("revision"));
        if (&revision == &design.revisions.front()) {
            return std::nullopt;
        }
        for (const WorkLine& line : recordOf(revision).work.lines) {
            if (line.after) {
                labels.insert(line.after->label);
            }
        }
        return labels;
    }
    if (!job.settings.flag("changes") || !design.issued) {
        return std::nullopt;
    }
    for (const WorkItem& item : workOrderOf(design, cablesOf(design))) {
        if (item.now.valid()) {
            labels.insert(design.labelOf(design.links[item.now]));
        }
    }
    return labels;
}

CableLabels cableLabelsOf(const Export& job) {
    const Design& design = job.design();
    const Scope scope = scopeOf(job);
    const std::optional<QSet<QString>> changed = changedLabelsOf(job);
    return {design, scope, [&](const Link& link) {
                return scope.holds(design, link) && (!changed || changed->contains(design.labelOf(link)));
            }};
}

} // namespace

void exportLabels(Export& job, QIODevice& out) {
    const LabelSheet sheet = labelSheetOf(job.settings);
    writeLabels(cableLabelsOf(job), job.design().title, sheet, job.settings.integer("skip"), out,
                job.cancellation);
}

void exportLabelsCsv(Export& job, QIODevice& out) {
    const CableLabels labels = cableLabelsOf(job);
    const auto rowAt = [&](int row) {
        const PlugLabel label = labels.at(row);
        const Metres length = label.length;
        return QStringList{
            label.title,      label.code,        label.cable,
            label.bundle,     label.type,        length.known() ? QString::number(length.value()) : QString(),
            label.part,       label.here.device, label.here.port,
            label.here.place, label.module,      label.far.device,
            label.far.port,   label.far.place};
    };
    writeCsv({"Labels",
              {"label", "code", "cable", "bundle", "type", "length_m", "part", "here_device", "here_port",
               "here_place", "here_module", "far_device", "far_port", "far_place"},
              {},
              labels.count(),
              rowAt},
             out, job.cancellation);
}

} // namespace espalier
