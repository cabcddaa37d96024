#include "report/Pdf.h"

#include "base/Numbers.h"
#include "report/Page.h"

#include <QIODevice>
#include <QPainter>
#include <QPdfWriter>

#include <deque>
#include <map>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace espalier {
namespace {

void addBelow(QPDF& document, QPDFObjectHandle parent, const std::vector<Bookmark>& bookmarks) {
    QPDFObjectHandle previous;
    for (const Bookmark& bookmark : bookmarks) {
        QPDFObjectHandle item = document.makeIndirectObject(QPDFObjectHandle::newDictionary());
        item.replaceKey("/Title", QPDFObjectHandle::newUnicodeString(bookmark.title.toStdString()));
        item.replaceKey("/Parent", parent);
        item.replaceKey("/Dest", QPDFObjectHandle::newArray({document.getAllPages().at(bookmark.page),
                                                             QPDFObjectHandle::newName("/Fit")}));
        if (&bookmark == &bookmarks.front()) {
            parent.replaceKey("/First", item);
        } else {
            previous.replaceKey("/Next", item);
            item.replaceKey("/Prev", previous);
        }
        parent.replaceKey("/Last", item);
        if (!bookmark.below.empty()) {
            item.replaceKey("/Count",
                            QPDFObjectHandle::newInteger(-countOf(bookmark.below))); // Negative: closed.
            addBelow(document, item, bookmark.below);
        }
        previous = item;
    }
}

} // namespace

QPageSize::PageSizeId paperNamed(const QString& name) {
    const std::map<QString, QPageSize::PageSizeId> papers{
        {"a4", QPageSize::A4}, {"a3", QPageSize::A3}, {"letter", QPageSize::Letter}};
    return papers.at(name);
}

QRectF paperOf(QPageSize::PageSizeId paper) {
    return {{}, QPageSize::sizePixels(paper, pageResolution).transposed()};
}

void writePdf(QIODevice& out, const QPageLayout& layout, const QString& title, int pages,
              const std::function<void(QPainter&, int page)>& paint, const Cancellation& cancellation) {
    QPdfWriter writer(&out);
    writer.setTitle(title);
    writer.setCreator("Espalier");
    writer.setResolution(pageResolution);
    writer.setPageLayout(layout);
    QPainter painter(&writer);
    for (int page = 0; page < pages; ++page) {
        cancellation.reached(page, pages);
        if (page > 0) {
            writer.newPage();
        }
        paint(painter, page);
    }
}

void joinWithBookmarks(const QByteArrayList& parts, const std::vector<Bookmark>& bookmarks, QIODevice& out) {
    std::deque<QPDF> sources; // Kept alive: qpdf reads their pages only when it writes the result.
    for (const QByteArray& part : parts) {
        QPDF& source = sources.emplace_back();
        source.setSuppressWarnings(true);
        source.processMemoryFile("book", part.constData(), part.size());
        if (sources.size() > 1) {
            for (const QPDFObjectHandle& page : source.getAllPages()) {
                sources.front().addPage(page, false);
            }
        }
    }
    QPDF& document = sources.front();
    const QPDFObjectHandle outlines = document.makeIndirectObject(
        QPDFObjectHandle::parse("<< /Type /Outlines /Count " + std::to_string(bookmarks.size()) + " >>"));
    addBelow(document, outlines, bookmarks);
    document.getRoot().replaceKey("/Outlines", outlines);
    document.getRoot().replaceKey("/PageMode", QPDFObjectHandle::newName("/UseOutlines"));
    QPDFWriter writer(document);
    writer.setOutputMemory();
    writer.setStreamDataMode(qpdf_s_preserve);
    writer.write();
    const std::shared_ptr<Buffer> written = writer.getBufferSharedPointer();
    out.write(reinterpret_cast<const char*>(written->getBuffer()), static_cast<qint64>(written->getSize()));
}

} // namespace espalier
