#include "report/CablingBook.h"

#include "base/Parallel.h"
#include "physical/WorkStages.h"
#include "rules/Rules.h"

#include <QBuffer>

namespace espalier {
namespace {

/// The sheets of a section, each with the page on which it starts.
std::vector<Bookmark> sheetsOf(const Pages& pages, int first) {
    std::vector<Bookmark> sheets;
    for (int at = 0; at < countOf(pages); ++at) {
        if (at == 0 || pages[at].sheet != pages[at - 1].sheet) {
            sheets.push_back({pages[at].sheet, first + at, {}});
        }
    }
    return sheets;
}

BookSource bookSourceOf(const std::shared_ptr<const FabricIndex>& index, const BookOptions& options,
                        const Cancellation& cancellation) {
    const Design& design = index->design();
    const Cables cables = cablesOf(design);
    return {.index = index,
            .scope = options.scope,
            .body = bodyOf(paperOf(options.paper)),
            .colorBy = options.colorBy,
            .findings = check(*index, cancellation),
            .summary = summarize(*index),
            .cables = cables,
            .bundles = bundlesOf(design, cables),
            .bill = billIn(design, cables, options.scope),
            .room = RackScene(design, cables)};
}

} // namespace

CablingBook::CablingBook(const std::shared_ptr<const FabricIndex>& index, const BookOptions& options,
                         const Cancellation& cancellation)
    : m_paperSize(options.paper), m_paper(paperOf(options.paper)),
      m_source(bookSourceOf(index, options, cancellation)) {
    const Design& design = index->design();
    for (const QString& id : options.sections) {
        findById(bookSections(), id, Text::tr("section"));
    }
    if (!options.scope.phase) {
        addWorkOrder(options.revision);
    } else if (options.scope.phase->earlier || options.sections.contains("work-order")) {
        // The first phase's work is the whole book.
        m_source.work =
            additionsOf(design, m_source.cables, m_source.bundles, linksIn(design, options.scope));
    }
    if (m_source.findings.count(Severity::Error) > 0) {
        m_warnings
            << Text::tr("The design has %1; the book lists them.").with(tally(m_source.findings)).str();
    }
    addPictures(options, cancellation);

    std::vector<std::pair<const Section*, Pages>> parts;
    for (const Section& section : bookSections()) {
        cancellation.throwIfRequested();
        if (options.sections.isEmpty() ? section.isDefault : options.sections.contains(section.id)) {
            parts.emplace_back(&section, section.pages != nullptr ? section.pages(m_source) : Pages());
        }
    }
    // The table of contents lists page numbers that depend on its own length. The first pass finds that
    // length, and the second the right numbers.
    for (auto& [section, sectionPages] : parts) {
        if (section->pages == nullptr) {
            sectionPages = contentsOf(parts);
            sectionPages = contentsOf(parts);
        }
    }
    for (auto& [section, sectionPages] : parts) {
        if (!sectionPages.empty()) {
            const std::vector<Bookmark> sheets = sheetsOf(sectionPages, pages());
            m_bookmarks.push_back(
                {section->title.str(), pages(), sheets.size() > 1 ? sheets : std::vector<Bookmark>()});
            append(m_pages, std::move(sectionPages));
        }
    }
    if (m_pages.empty()) {
        throw Error(
            Text::tr("Those sections have no pages for this design. A work order needs an issued revision."));
    }
    m_block = {design.title, revisionOf(design, m_source.changedLinks > 0).str(),
               tally(m_source.findings).str(), pages()};
}

void CablingBook::addWorkOrder(const QString& revision) {
    const Design& design = m_source.design();
    m_source.work = stagedWorkOf(design, m_source.cables, m_source.bundles);
    m_source.changedLinks = countOf(m_source.work.lines);
    if (!revision.isEmpty()) {
        m_source.work = recordOf(revisionNamed(design, revision)).work;
        m_source.workRevision = revision;
    } else if (m_source.changedLinks == 0 && design.revisions.size() > 1 && design.revisions.back().record) {
        m_source.work = design.revisions.back().record->work;
        m_source.workRevision = design.revisions.back().name;
    }
    for (const WorkStage& stage : m_source.work.stages) {
        if (stage.hostsCutOff > 0) {
            m_warnings << Text::tr("Work order: %1").with(describe(stage)).str();
        }
    }
}

void CablingBook::addPictures(const BookOptions& options, const Cancellation& cancellation) {
    for (const Network& network : m_source.design().networks) {
        if (!options.scope.network.valid() || network.id == options.scope.network) {
            const TrafficRequest traffic =
                network.id == options.traffic.network ? options.traffic : TrafficRequest{network.id};
            m_source.pictures.push_back(std::make_shared<const Picture>(
                makePicture(m_source.index, traffic, m_source.findings, {}, cancellation)));
            if (const QString& notice = m_source.pictures.back()->scene().notice;
                !notice.isEmpty() && !m_warnings.contains(notice)) {
                m_warnings << notice;
            }
        }
    }
}

Pages CablingBook::contentsOf(const std::vector<std::pair<const Section*, Pages>>& parts) const {
    // A section with more sheets is listed in even ranges. The bookmarks have every sheet.
    constexpr int mostListed = 8;
    std::vector<QStringList> rows;
    int first = 0;
    for (const auto& [section, sectionPages] : parts) {
        const std::vector<Bookmark> sheets =
            section->pages == nullptr ? std::vector<Bookmark>() : sheetsOf(sectionPages, first);
        for (int at = 0; at < countOf(sheets); at += divideUp(countOf(sheets), mostListed)) {
            const int last = std::min(countOf(sheets), at + divideUp(countOf(sheets), mostListed)) - 1;
            QString range;
            if (sheets.size() > 1) {
                range = sheets[at].title;
                if (last > at) {
                    range += " … " + sheets[last].title.section(": ", -1);
                }
            }
            rows.push_back(
                {at == 0 ? section->title.str() : QString(), range, QString::number(sheets[at].page + 1)});
        }
        first += countOf(sectionPages);
    }
    return pagesOf({{Text::tr("Contents").str(), Text::tr("Contents").str(), {}, {}},
                    {{Text::tr("Section"), 0.25}, {Text::tr("Sheets"), 0.65}, {Text::tr("Page"), 0.1}},
                    countOf(rows),
                    [rows](int row) { return rows[row]; }},
                   m_source.body);
}

void CablingBook::paint(QPainter& painter, int page) const {
    paintPage(painter, m_paper, m_pages[page], page + 1, m_block);
}

void CablingBook::write(QIODevice& out, const Cancellation& cancellation) const {
    // Qt writes a PDF on one thread, so a long book is written in parts side by side.
    constexpr int leastPagesAPart = 100;
    const int parts = std::clamp(pages() / leastPagesAPart, 1, workerCount());
    std::atomic<int> painted = 0;
    std::vector<QByteArray> drafts(parts);
    inParallel(parts, [&](int part) {
        const int first = pages() * part / parts;
        QBuffer draft;
        draft.open(QIODevice::WriteOnly);
        writePdf(draft, {QPageSize(m_paperSize), QPageLayout::Landscape, {}}, m_block.design,
                 pages() * (part + 1) / parts - first,
                 [&](QPainter& painter, int page) {
                     cancellation.reached(painted++, pages());
                     paint(painter, first + page);
                 },
                 {});
        drafts[part] = draft.data();
    });
    joinWithBookmarks({drafts.begin(), drafts.end()}, m_bookmarks, out);
}

} // namespace espalier
