#include "formats/exporters/Exporters.h"
#include "report/Labels.h"

#include <Qt>

namespace espalier {

std::unique_ptr<CablingBook> bookOf(const Export& job) {
    const std::map<QString, QPageSize::PageSizeId> papers{
        {"a4", QPageSize::A4}, {"a3", QPageSize::A3}, {"letter", QPageSize::Letter}};
    const BookOptions options{papers.at(job.settings.text("paper")),
                              colorByNames.parse(job.settings.text("color")), job.traffic, scopeOf(job),
                              job.settings.text("sections").remove(' ').split(',', Qt::SkipEmptyParts)};
    return std::make_unique<CablingBook>(job.index, options, job.cancellation);
}

void exportBook(Export& job, QIODevice& out) {
    const std::unique_ptr<CablingBook> book = bookOf(job);
    book->write(out, job.cancellation);
    job.warnings << book->warnings();
}

void exportLabels(Export& job, QIODevice& out) {
    const Design& design = job.design();
    std::vector<const Link*> links = linksIn(design, scopeOf(job));
    if (job.settings.flag("changes") && design.issued) {
        std::set<LinkId> changed;
        for (const WorkItem& item : workOrderOf(design, cablesOf(design))) {
            changed.insert(item.now);
        }
        std::erase_if(links, [&](const Link* link) { return !changed.contains(link->id); });
    }
    writeLabels(design, links, findById(labelSheets(), job.settings.text("sheet"), Text::tr("sheet")),
                job.settings.integer("skip"), out, job.cancellation);
}

} // namespace espalier
