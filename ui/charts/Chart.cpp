#include "charts/Chart.h"

#include "base/Files.h"
#include "charts/PlotStyle.h"
#include "storage/Outputs.h"
#include "widgets/Widgets.h"

#include <QGridLayout>
#include <QIODevice>
#include <QMenu>
#include <QSize>
#include <QTemporaryDir>
#include <QToolButton>

namespace espalier {

Chart::Chart(const QString& name, bool titled) : m_plot(new QCustomPlot) {
    setObjectName(name);
    setMinimumSize(180, titled ? 250 : 150);
    m_plot->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot, 0, 0);
    if (titled) {
        m_title = new QCPTextElement(m_plot);
        m_title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap);
        m_plot->plotLayout()->insertRow(0);
        m_plot->plotLayout()->addElement(0, 0, m_title);
        m_plot->plotLayout()->setRowSpacing(0);
        auto* menu = new QMenu(this);
        menu->addAction(tr("Save as PNG…"), this, [this] { askToSave("png"); });
        menu->addAction(tr("Save as PDF…"), this, [this] { askToSave("pdf"); });
        auto* button = new QToolButton;
        button->setObjectName("saveChart");
        button->setText(tr("Save"));
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        layout->addWidget(button, 0, 0, Qt::AlignTop | Qt::AlignRight);
    }
    connect(m_plot, &QCustomPlot::beforeReplot, this, [this] { fitTo(m_plot->size()); });
}

void Chart::fitTo(QSize size) {
    if (m_title != nullptr) {
        const int width = size.width() - m_title->margins().left() - m_title->margins().right();
        const int height = QFontMetrics(m_title->font())
                               .boundingRect({0, 0, width, 0}, Qt::TextWordWrap, m_title->text())
                               .height();
        m_title->setMinimumSize(1, std::max(height, 24));
        m_title->setMaximumSize(QWIDGETSIZE_MAX, std::max(height, 24));
    }
    placeLegendBelow(*m_plot, size.width());
}

void Chart::begin(const QString& title, const Theme& theme) {
    applyTheme(*m_plot, theme);
    m_plot->clearPlottables();
    m_plot->clearItems();
    setAccessibleName(title);
    if (m_title != nullptr) {
        m_title->setText(title);
        m_title->setMargins({10, 6, qRound(64 * theme.textScale), 0});
        m_title->setTextColor(theme.text);
        m_title->setFont(pictureFont(qRound(12 * theme.textScale), QFont::DemiBold));
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    menu.addAction(tr("Save as PNG…"), this, [this] { askToSave("png"); });
    menu.addAction(tr("Save as PDF…"), this, [this] { askToSave("pdf"); });
    menu.exec(event->globalPos());
}

void Chart::askToSave(const QString& extension) {
    const QString path = widgets::askWhereToWrite(this, tr("Save the chart"), objectName() + '.' + extension,
                                                  "*." + extension);
    try {
        if (!path.isEmpty()) {
            save(path);
        }
    } catch (const Error& error) {
        widgets::showError(this, tr("Cannot save the chart"), error.message());
    }
}

void Chart::save(const QString& path) const {
    constexpr QSize paper(800, 500);
    const QTemporaryDir folder; // QCustomPlot writes only to a name, and not atomically.
    const QString draft = folder.filePath("chart");
    const bool isSaved =
        path.endsWith(".pdf", Qt::CaseInsensitive)
            ? m_plot->savePdf(draft, paper.width(), paper.height(), QCP::epNoCosmetic, "Espalier")
            : m_plot->savePng(draft, paper.width(), paper.height(), 2);
    if (!isSaved) {
        throw Error(Text::tr("Cannot draw the chart in %1.").with(folder.path()));
    }
    m_plot->replot(); // Saving left the plot laid out for the paper, and clicks are mapped by that layout.
    stageExport(path, [&](QIODevice& out) { out.write(readFile(draft)); }).commit();
}

} // namespace espalier
