#include "panels/ProblemsPanel.h"

#include "base/Numbers.h"
#include "edit/FabricEdits.h"
#include "guard/Fixes.h"
#include "lessons/Glossary.h"
#include "model/Words.h"
#include "rules/Rules.h"
#include "widgets/Widgets.h"

#include <QBoxLayout>
#include <QFrame>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {
namespace {

/// A button does not wrap, so a longer title stands above it.
constexpr int longestFixOnAButton = 70;

constexpr int rowsAtATime = 12;

class Row : public QFrame {
public:
    explicit Row(std::function<void()> activated) : m_activated(std::move(activated)) {
        setObjectName("finding");
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { m_activated(); }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space) {
            m_activated();
        } else {
            QFrame::keyPressEvent(event);
        }
    }

private:
    std::function<void()> m_activated;
};

} // namespace

ProblemsPanel::ProblemsPanel(Document& document)
    : m_document(document), m_tally(widgets::label({}, widgets::Tone::Muted, "tally")),
      m_scroll(new QScrollArea), m_maxRows(rowsAtATime) {
    setObjectName("problems");
    m_tally->setWordWrap(false);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setAccessibleName(tr("Problems"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scroll);
    connect(&document, &Document::findingsChanged, this, &ProblemsPanel::refresh);
    connect(&document.workspace(), &Workspace::themeChanged, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::refresh() {
    const std::shared_ptr<const Findings>& current = m_document.findings();
    m_tally->setText(current ? tally(*current).str() : tr("Checking…"));
    // While a check runs, the old findings stay visible to avoid flicker. An old "no problems" does not.
    if (!current && m_shown && !m_shown->open.empty() && m_document.analysis()) {
        return;
    }
    m_shown = current;
    auto* list = new QFrame;
    list->setObjectName("findings");
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    if (m_shown) {
        const Findings& findings = *m_shown;
        if (findings.open.empty()) {
            QString words = tr("No problems: all %1 rules pass.").arg(rules().size());
            if (m_document.design().devices.empty()) {
                words = tr("Nothing to check yet.");
            } else if (!findings.waived.empty()) {
                words = tr("No open problems; %1 waived.").arg(findings.waived.size());
            }
            QLabel* allClear = widgets::label(words, widgets::Tone::Muted, "allClear");
            allClear->setMargin(14);
            layout->addWidget(allClear);
        }
        const int total = countOf(findings.open) + countOf(findings.waived);
        for (int at = 0; at < std::min(total, m_maxRows); ++at) {
            const bool waived = at >= countOf(findings.open);
            layout->addWidget(
                rowFor(waived ? findings.waived[at - countOf(findings.open)] : findings.open[at], waived));
        }
        if (total > m_maxRows) {
            layout->addWidget(widgets::button(tr("Show more of the other %1").arg(total - m_maxRows), "more",
                                              [this] {
                                                  m_maxRows *= 3;
                                                  refresh();
                                              }),
                              0, Qt::AlignHCenter);
        }
    }
    layout->addStretch();
    if (QWidget* old = m_scroll->takeWidget()) {
        old->deleteLater(); // A button in the old list may still be handling its click.
    }
    m_scroll->setWidget(list);
}

QWidget* ProblemsPanel::rowFor(const Finding& finding, bool waived) {
    using widgets::Tone;
    // In characters. A longer title would squeeze the finding's text.
    constexpr int longestFixBeside = 36;
    auto* row = new Row([this,
                         selection = Selection{{finding.devices.begin(), finding.devices.end()},
                                               {finding.links.begin(), finding.links.end()},
                                               {}},
                         network = finding.network] { m_document.reveal(selection, network); });
    row->setAccessibleName(severityNames(finding.rule->severity) + ": " + finding.title.str());
    const Theme& theme = m_document.theme();
    auto* mark = new QLabel;
    mark->setPixmap(widgets::icon(severityNames(finding.rule->severity),
                                  waived ? theme.wire : theme.of(finding.rule->severity))
                        .pixmap(16));
    QLabel* why = widgets::label(
        tr("%1 (Rule %2: %3)").arg(finding.rule->why.str(), finding.rule->id, finding.rule->firesWhen.str()),
        Tone::Plain, "explanation");
    auto* text = new QVBoxLayout;
    text->setSpacing(2);
    text->addWidget(widgets::label(finding.title.str(), waived ? Tone::Muted : Tone::Strong, "title"));
    text->addWidget(widgets::label(waived ? tr("Waived: %1").arg(m_document.design().waivers.at(finding.key))
                                          : finding.detail.str(),
                                   Tone::Muted, "detail"));
    text->addWidget(why);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(14, 8, 12, 8);
    layout->addWidget(mark, 0, Qt::AlignTop);
    layout->addLayout(text, 1);
    why->hide();
    if (waived) {
        layout->addWidget(widgets::button(tr("Take back"), "unwaive", [this, key = finding.key] {
            m_document.edit(tr("Take back a waiver"),
                            [&](const Design& design) { return unwaive(design, key); });
        }));
    } else if (finding.choices.size() > 1) {
        addChoices(*text, finding);
        addActions(*layout, finding, why);
    } else if (finding.fix && finding.fix->title.str().size() > longestFixBeside) {
        if (finding.fix->title.str().size() > longestFixOnAButton) {
            text->addWidget(widgets::label(finding.fix->title.str(), widgets::Tone::Plain, "fixTitle"));
        }
        auto* below = new QHBoxLayout;
        text->addLayout(below);
        addActions(*below, finding, why);
        below->addStretch();
    } else {
        addActions(*layout, finding, why);
    }
    return row;
}

void ProblemsPanel::addChoices(QBoxLayout& column, const Finding& finding) {
    for (const Fix& choice : finding.choices) {
        const auto apply = [this, choice, checked = std::weak_ptr(m_shown)] {
            if (m_document.findings() && checked.lock() == m_document.findings()) {
                m_document.edit(choice.title.str(), editOf(choice), Preview::IfRecablingMuch);
            }
        };
        auto* row = new QHBoxLayout;
        QPushButton* button =
            widgets::button(tr("Choose"), &choice == &finding.choices.front() ? "fix" : "choice", apply);
        button->setProperty("emphasis", "soft");
        button->setAccessibleName(choice.title.str());
        row->addWidget(button);
        row->addWidget(widgets::label(choice.title.str()), 1);
        column.addLayout(row);
    }
}

void ProblemsPanel::addActions(QLayout& row, const Finding& finding, QLabel* why) {
    const auto applyFix = [this, finding, checked = std::weak_ptr(m_shown)] {
        if (m_document.findings() && checked.lock() == m_document.findings()) {
            const Fix& fix = finding.fix ? *finding.fix : *finding.fixIfUnlocked;
            m_document.edit(fix.title.str(), editThatFixes(finding), Preview::IfRecablingMuch);
        }
    };
    const bool hasChoices = finding.choices.size() > 1;
    if (finding.fixIfUnlocked && !hasChoices) {
        QPushButton* unlock = widgets::button(
            tr("Unlock %1 and fix…").arg(words::links(finding.fixIfUnlocked->lockedLinks).str()),
            "unlockAndFix", applyFix);
        unlock->setToolTip(widgets::toolTip(finding.fixIfUnlocked->title.str()));
        row.addWidget(unlock);
    }
    if (finding.fix && !hasChoices) {
        const QString title = finding.fix->title.str();
        QPushButton* fix =
            widgets::button(title.size() > longestFixOnAButton ? tr("Fix") : title, "fix", applyFix);
        fix->setAccessibleName(title);
        fix->setProperty("emphasis", "soft");
        row.addWidget(fix);
        const auto fixableOfRule = std::ranges::count_if(
            m_shown->open, [&](const Finding& other) { return other.rule == finding.rule && other.fix; });
        if (fixableOfRule > 1) {
            row.addWidget(widgets::button(
                tr("Fix all %1").arg(fixableOfRule), "fixAll", [this, rule = finding.rule->id] {
                    m_document.edit(
                        tr("Fix all findings of this kind"),
                        [&](const Design& design) { return fixAll(design, rule); }, Preview::IfRecablingMuch);
                }));
        }
    }
    row.addWidget(widgets::button(tr("Why?"), "why", [why, plain = why->text(), title = finding.title.str()] {
        why->setText(QString(plain + '\n' + meaningsIn(title + plain, 2)).trimmed());
        why->setVisible(why->isHidden());
    }));
    row.addWidget(
        widgets::button(tr("Waive"), "waive",
                        [this, key = finding.key, title = finding.title.str()] { askToWaive(key, title); }));
}

void ProblemsPanel::askToWaive(const QString& key, const QString& title) {
    bool accepted = false;
    const QString reason = QInputDialog::getText(
        this, tr("Waive a finding"),
        widgets::toolTip(tr("%1\n\nWhy is this acceptable? The reason is kept in the file.").arg(title)),
        QLineEdit::Normal, {}, &accepted);
    if (accepted) {
        m_document.edit(tr("Waive a finding"),
                        [&](const Design& design) { return waive(design, key, reason); });
    }
}

} // namespace espalier
