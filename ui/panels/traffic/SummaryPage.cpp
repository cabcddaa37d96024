#include "panels/traffic/SummaryPage.h"

#include "base/Numbers.h"
#include "widgets/Widgets.h"

#include <QListWidget>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {

QString figureTable(const std::vector<const Insight*>& results, const Theme& theme,
                    const QStringList& headings) {
    QStringList names;
    QHash<QString, QStringList> cells;
    for (int column = 0; column < countOf(results); ++column) {
        for (const auto& [name, figure] : figuresOf(*results[column])) {
            names << name.str();
            cells[name.str()].resize(countOf(results));
            cells[name.str()][column] = figure.str().toHtmlEscaped();
        }
    }
    names.removeDuplicates();
    QString html = "<table width='100%' cellspacing=0 cellpadding=2>";
    for (const QString& heading : headings) {
        html += (&heading == &headings.front() ? "<tr>" : "") +
                ("<td width='50%'><b>" + heading.toHtmlEscaped()) + "</b></td>";
    }
    for (const QString& name : std::as_const(names)) {
        // The name gets a separate row. Beside two figures, it would squeeze them to one word a line.
        if (results.size() > 1) {
            html +=
                QString("<tr><td colspan=2 style='padding-top:8px;color:%1'>%2</td></tr><tr><td>%3</td></tr>")
                    .arg(theme.muted.name(), name.toHtmlEscaped(), cells[name].join("</td><td>"));
            continue;
        }
        html += QString("<tr><td style='white-space:pre;color:%1'>%2  </td><td>%3</td></tr>")
                    .arg(theme.muted.name(), name.toHtmlEscaped(), cells[name].front());
    }
    return html + "</table>";
}

SummaryPage::SummaryPage(Document& document)
    : TrafficPage(document), m_sufferers(new BandwidthLossTree(document)),
      m_figures(widgets::label({}, widgets::Tone::Plain, "figures")),
      m_assumptions(widgets::label({}, widgets::Tone::Muted, "assumptions")), m_list(new QListWidget) {
    setObjectName("summaryPage");
    m_figures->setTextFormat(Qt::RichText);
    m_figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_list->setObjectName("bottlenecks");
    m_list->setAccessibleName(tr("Bottlenecks"));
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(120);
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(m_sufferers);
    m_sufferers->hide();
    layout->addWidget(m_figures);
    layout->addWidget(widgets::label(tr("Bottlenecks"), widgets::Tone::Strong));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_assumptions);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            this->document().select(Selection::ofLinks(m_bottlenecks[row].links));
        }
    });
    connect(m_list, &QListWidget::activated, this,
            [this] { this->document().reveal(this->document().selection()); });
}

TrafficPage::Work SummaryPage::workFor(const std::shared_ptr<const Analysis>& analysis) {
    return [this, analysis](const Cancellation& cancellation) {
        Insight found =
            insightOf(Scenario(analysis->picture.index(), analysis->traffic, cancellation), cancellation);
        auto sufferers = std::make_shared<const std::vector<HarmGroup>>(
            groupHarm(analysis->picture.design(), found.loads.harm.value_or(Harm())));
        return [this, insight = std::move(found), sufferers] {
            m_sufferers->showHarm(sufferers, insight.loads.harm.value_or(Harm()));
            m_figures->setText(figureTable({&insight}, document().theme()));
            m_assumptions->setText(Text::join(insight.assumptions, " ").str());
            m_list->setCurrentRow(-1);
            m_list->clear();
            m_bottlenecks = insight.bottlenecks;
            for (const Bottleneck& bottleneck : m_bottlenecks) {
                m_list->addItem(bottleneck.sentence.str());
            }
        };
    };
}

} // namespace espalier
