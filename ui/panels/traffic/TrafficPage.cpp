#include "panels/traffic/TrafficPage.h"

#include "widgets/Widgets.h"

#include <QVBoxLayout>
#include <Qt>

namespace espalier {

TrafficPage::TrafficPage(Document& document)
    : m_document(document), m_problem(widgets::label({}, widgets::Tone::Alarm, "trafficProblem")),
      m_content(new QWidget) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_problem, 0, Qt::AlignTop);
    layout->addWidget(m_content, 1);
    m_problem->setMargin(12);
    m_problem->hide();
    connect(&document, &Document::analysisChanged, this, &TrafficPage::refresh);
    connect(&document.workspace(), &Workspace::themeChanged, this, &TrafficPage::redo);
}

void TrafficPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TrafficPage::redo() {
    m_requested.reset();
    m_shown.reset();
    refresh();
}

void TrafficPage::refresh() {
    if (!isVisible() || !m_document.isAnalyzed() || m_requested == m_document.analysis()) {
        return;
    }
    m_requested = m_document.analysis();
    const auto finish = [this](const QString& problem) {
        m_shown = m_requested;
        m_problem->setText(problem);
        m_problem->setVisible(!problem.isEmpty());
        m_content->setVisible(problem.isEmpty());
        unsetCursor();
    };
    setCursor(Qt::BusyCursor);
    m_job.start(
        [finish, work = workFor(m_requested)](const Cancellation& cancellation) {
            return [finish, delivery = work(cancellation)] {
                delivery();
                finish({});
            };
        },
        finish);
}

} // namespace espalier
