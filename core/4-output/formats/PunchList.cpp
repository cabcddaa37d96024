#include "formats/PunchList.h"

#include "base/Numbers.h"
#include "compare/Causes.h"
#include "formats/exporters/Tables.h"
#include "model/Words.h"
#include "physical/WorkOrder.h"
#include "report/Page.h"
#include "report/Pdf.h"
#include "storage/Outputs.h"

#include <Qt>

namespace espalier {
namespace {

struct PunchRow {
    const Cause* cause = nullptr;
    const Difference* difference = nullptr; ///< Null for the row that names the cause.
};

std::vector<PunchRow> punchRowsOf(const Comparison& comparison, const std::vector<Cause>& causes,
                                  bool forPaper) {
    std::vector<PunchRow> rows;
    for (const Cause& cause : causes) {
        if (forPaper && cause.kind != Cause::Kind::Single) {
            rows.push_back({&cause, nullptr});
        }
        // On paper, the cables of absent or unbuilt equipment would bury the rest. The cabling book lists
        // them.
        if (forPaper && (cause.kind == Cause::Kind::NotBuilt || cause.kind == Cause::Kind::Absent)) {
            continue;
        }
        for (const int at : cause.differences) {
            rows.push_back({&cause, &comparison.differences()[at]});
        }
    }
    return rows;
}

void writeAsPdf(QIODevice& out, const Comparison& comparison, const Cancellation& cancellation) {
    const std::vector<Difference>& differences = comparison.differences();
    const std::vector<Cause> causes = causesOf(comparison);
    const std::vector<PunchRow> rows = punchRowsOf(comparison, causes, true);
    const int notes = countOf(comparison.notes());
    const auto cellsAt = [&](int at) {
        if (at < notes) {
            return stringsOf({Text::tr("Note"), {}, comparison.notes()[at]});
        }
        if (rows.empty()) {
            return stringsOf({{}, {}, comparison.summary()});
        }
        const auto [cause, difference] = rows[at - notes];
        if (difference == nullptr) {
            return stringsOf({Text::tr("Cause"), words::cables(countOf(cause->differences)), cause->title});
        }
        return stringsOf({describe(difference->kind), comparison.labelsOf(*difference),
                          comparison.instructionFor(*difference)});
    };
    const QRectF paper = paperOf(QPageSize::A4);
    const QString title = Text::tr("Punch list").str();
    const std::vector<Page> pages =
        pagesOf({{title,
                  title,
                  Text::tr("Against %1: %2").with(comparison.other().title, comparison.summary()).str(),
                  {}},
                 {{Text::tr("Kind"), 0.06}, {Text::tr("Label"), 0.11}, {Text::tr("What to do"), 0.83}},
                 notes + std::max(1, countOf(rows)),
                 cellsAt,
                 true},
                bodyOf(paper));
    const TitleBlock block{comparison.plan().title, revisionOf(comparison.plan(), false).str(),
                           Text::tr("%1 to do").with(differences.size()).str(), countOf(pages)};
    writePdf(
        out, {QPageSize(QPageSize::A4), QPageLayout::Landscape, {}}, title, countOf(pages),
        [&](QPainter& painter, int page) { paintPage(painter, paper, pages[page], page + 1, block); },
        cancellation);
}

} // namespace

StagedFile stagePunchList(const QString& path, const Comparison& comparison,
                          const Cancellation& cancellation) {
    return stageExport(path, [&](QIODevice& out) {
        if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
            writeAsPdf(out, comparison, cancellation);
            return;
        }
        const std::vector<Cause> causes = causesOf(comparison);
        const std::vector<PunchRow> rows = punchRowsOf(comparison, causes, false);
        const auto cellsAt = [&](int at) {
            const auto [cause, difference] = rows[at];
            return QStringList{differenceNames(difference->kind), comparison.labelsOf(*difference),
                               comparison.instructionFor(*difference).str(), cause->title.str()};
        };
        writeCsv(
            {.columns = {"kind", "labels", "instruction", "cause"}, .rows = countOf(rows), .rowAt = cellsAt},
            out, cancellation);
    });
}

} // namespace espalier
