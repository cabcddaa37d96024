#include "appraisal/Alternative.h"
#include "formats/exporters/Exporters.h"
#include "report/design/DesignReport.h"

#include <QDate>
#include <Qt>

namespace espalier {

std::unique_ptr<CablingBook> bookOf(const Export& job) {
    const BookOptions options{paperNamed(job.settings.text("paper")),
                              colorByNames.parse(job.settings.text("color")),
                              job.traffic,
                              scopeOf(job),
                              job.settings.text("sections").remove(' ').split(',', Qt::SkipEmptyParts),
                              job.settings.text("revision")};
    return std::make_unique<CablingBook>(job.index, options, job.cancellation);
}

void exportBook(Export& job, QIODevice& out) {
    const std::unique_ptr<CablingBook> book = bookOf(job);
    book->write(out, job.cancellation);
    job.warnings << book->warnings();
}

void exportReport(Export& job, QIODevice& out) {
    ReportOptions options{.paper = paperNamed(job.settings.text("paper")),
                          .customer = job.settings.text("customer"),
                          .author = job.settings.text("author"),
                          .currency = job.settings.text("currency"),
                          .date = QDate::currentDate(),
                          .traffic = job.traffic};
    options.traffic.failures = {};
    if (job.settings.has("logo")) {
        options.logo = readLogo(job.settings.text("logo"));
    }
    for (const QString& choice : job.settings.text("alternatives").split(',', Qt::SkipEmptyParts)) {
        options.alternatives.push_back(alternativeNamed(job.design(), choice.trimmed(), job.catalog));
    }
    job.warnings << writeDesignReport(job.index, options, out, job.cancellation);
}

} // namespace espalier
