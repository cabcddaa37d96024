#pragma once

#include "base/Cancellation.h"

#include <QPageLayout>
#include <QPageSize>

#include <functional>

class QIODevice;
class QPainter;

#include <QByteArrayList>
#include <QRectF>

namespace espalier {

struct Bookmark {
    QString title;
    int page = 0;
    std::vector<Bookmark> below;
};

/// "a4", "a3" or "letter".
QPageSize::PageSizeId paperNamed(const QString& name);
/// The paper's rectangle in landscape, in page units (see pageResolution).
QRectF paperOf(QPageSize::PageSizeId paper);

void writePdf(QIODevice& out, const QPageLayout& layout, const QString& title, int pages,
              const std::function<void(QPainter&, int page)>& paint, const Cancellation& cancellation);
/// Qt 6.4 writes no bookmarks, so qpdf adds them as it joins finished files.
void joinWithBookmarks(const QByteArrayList& parts, const std::vector<Bookmark>& bookmarks, QIODevice& out);

} // namespace espalier
