#include "panels/NetworksTab.h"

#include "render/Lettering.h"
#include "render/OverviewPainter.h"

#include <QMouseEvent>
#include <QPainter>

namespace espalier {

NetworksTab::NetworksTab(Document& document) : m_document(document) {
    setObjectName("networks");
    setAccessibleName(tr("Networks"));
    connect(&document, &Document::analysisChanged, this, [this] {
        if (m_document.isAnalyzed() || !m_document.analysis()) {
            m_overview.reset();
            update();
        }
    });
    connect(&document.workspace(), &Workspace::themeChanged, this, qOverload<>(&QWidget::update));
}

const NetworksOverview& NetworksTab::overview() {
    if (!m_overview) {
        m_overview =
            m_document.analysis() ? overviewOf(m_document.analysis()->picture.index()) : NetworksOverview();
    }
    return *m_overview;
}

void NetworksTab::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_document.theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.canvas);
    paintOverview(painter, area(), overview(), theme);
    painter.setPen(theme.muted);
    drawLine(painter, {16, area().bottom(), width() - 32.0, 28},
             tr("A line stands for all links between two blocks. Click a network to open it. To export this "
                "picture, take a picture from File ▸ Export, and set its network to \"all\"."),
             {.minScale = 0.7});
}

void NetworksTab::mousePressEvent(QMouseEvent* event) {
    const QPointF point = fitOverview(overview(), area()).inverted().map(event->position());
    for (const NetworksOverview::Column& column : overview().columns) {
        if (column.rect.contains(point)) {
            m_document.reveal({}, column.network);
            return;
        }
    }
}

} // namespace espalier
