#include "formats/exporters/Exporters.h"
#include "report/CablingBook.h"

namespace espalier {

void exportBook(Export& job, QIODevice& out) {
    const std::map<QString, QPageSize::PageSizeId> papers{
        {"a4", QPageSize::A4}, {"a3", QPageSize::A3}, {"letter", QPageSize::Letter}};
    const BookOptions options{.paper = papers.at(job.settings.text("paper")),
                              .colorBy = colorByNames.parse(job.settings.text("color")),
                              .traffic = job.traffic,
                              .network = job.settings.has("network") ? job.network() : NetworkId()};
    job.warnings << writeCablingBook(job.index, options, out, job.cancellation);
}

} // namespace espalier
