#include "dialogs/DesignPreview.h"

#include "blueprint/IntentNotes.h"
#include "model/Words.h"
#include "render/Legend.h"
#include "rules/Rules.h"
#include "widgets/Widgets.h"

#include <QLabel>
#include <QPaintEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace espalier {
namespace {

class PreviewPane : public QWidget {
public:
    PreviewPane(const std::shared_ptr<const Analysis>& built, const Theme& theme)
        : m_built(built), m_theme(theme) {
        setMinimumSize(380, 260);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), m_theme.canvas);
        if (m_built) {
            const bool hasRails = m_built->summary.network(m_built->picture.scene().network).rails > 0;
            paintFigure(painter, rect().adjusted(6, 6, -6, 0), m_built->picture,
                        {.theme = &m_theme, .colorBy = hasRails ? ColorBy::Rails : ColorBy::Load});
        }
    }

private:
    const std::shared_ptr<const Analysis>& m_built;
    const Theme& m_theme;
};

} // namespace

DesignPreview::DesignPreview(const Theme& theme)
    : m_picture(new PreviewPane(m_built, theme)),
      m_counts(widgets::label({}, widgets::Tone::Strong, "counts")),
      m_problem(widgets::label({}, widgets::Tone::Alarm, "problem")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_picture, 1);
    layout->addWidget(m_counts);
    layout->addWidget(m_problem);
}

void DesignPreview::build(std::function<Design()> make, NetworkId network) {
    emit readyChanged(false);
    m_counts->setText(tr("Building…"));
    m_problem->clear();
    m_builder.start(
        [this, make = std::move(make), network](const Cancellation& cancellation) {
            const Design design = make();
            cancellation.throwIfRequested();
            return [this, built = analyze(design, {network.valid() ? network : design.mainNetwork()},
                                          cancellation)] { showBuilt(built); };
        },
        [this](const QString& message) {
            showBuilt(nullptr);
            m_problem->setText(message);
        });
}

void DesignPreview::showBuilt(const std::shared_ptr<const Analysis>& built) {
    m_built = built;
    m_picture->update();
    emit readyChanged(built != nullptr);
    m_counts->clear();
    if (!built) {
        return;
    }
    const Summary& summary = built->summary;
    std::vector<Text> lines{describeSize(summary), describeAppliances(summary)};
    for (const NetworkSummary& counts : summary.networks) {
        lines.push_back(Text::tr("%1: %2").with(
            words::network(design().networks[counts.id]),
            Text::join({words::switches(counts.leaves, leafTier), words::switches(counts.spines, spineTier),
                        counts.cores > 0 ? words::switches(counts.cores, coreTier) : Text(),
                        words::links(counts.links),
                        counts.oversubscription > 0 ? words::ratio(counts.oversubscription) : Text()})));
    }
    std::ranges::copy(notesOnIntent(design()), std::back_inserter(lines));
    m_counts->setText(Text::join(lines, "\n").str());
    const auto finding = std::ranges::find_if(
        built->findings.open, [](const Finding& open) { return open.rule->severity != Severity::Note; });
    if (finding != built->findings.open.end()) {
        m_problem->setText(Text::tr("%1: %2").with(tally(built->findings), finding->title).str());
    }
}

} // namespace espalier
