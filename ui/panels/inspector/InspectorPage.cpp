#include "panels/inspector/InspectorPage.h"

#include "base/Settings.h"
#include "widgets/Widgets.h"

#include <QLabel>
#include <QLineEdit>

namespace espalier {

InspectorPage::InspectorPage(Document& document)
    : m_document(document), m_form(new Form(this)),
      m_title(widgets::label({}, widgets::Tone::Title, "heading")),
      m_subtitle(widgets::label({}, widgets::Tone::Muted, "subheading")) {

    m_form->addRow(m_title);
    m_form->addRow(m_subtitle);
}

void InspectorPage::showSelection() {
    m_shown = m_document.selection();
    m_shownNetwork = m_document.view().network;
    refresh(*m_document.analysis());
}

bool InspectorPage::isUpToDate() const {
    return m_shown == m_document.selection() && m_shownNetwork == m_document.view().network;
}

void InspectorPage::discardTyping() {
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        field->setModified(false);
    }
    setEnabled(false);
}

void InspectorPage::setHeading(const Text& title, const Text& subtitle) {
    m_title->setText(title.str());
    m_subtitle->setText(subtitle.str());
}

void InspectorPage::commit(const QString& label, const QString& value,
                           const std::function<Design(const Design&, const QString&)>& apply) {
    const bool done = m_document.edit(tr("Change %1").arg(label.toLower()),
                                      [&](const Design& design) { return apply(design, value); });
    if (!done && m_document.isAnalyzed() && isVisible() && isUpToDate()) {
        refresh(*m_document.analysis());
    }
}

QLineEdit* InspectorPage::addField(const QString& label, const QString& name,
                                   const std::function<Design(const Design&, const QString&)>& apply) {
    QLineEdit* field =
        widgets::field(name, [this, label, apply](const QString& text) { commit(label, text, apply); });
    field->setAccessibleName(label);
    m_form->addRow(label, field);
    return field;
}

double InspectorPage::numberIn(const QString& text, const QString& field, double least, double most,
                               bool whole) {
    const SettingSpec spec{.id = field,
                           .type = whole ? SettingSpec::Type::Integer : SettingSpec::Type::Number,
                           .least = least,
                           .most = most};
    return Settings{{field, text.trimmed().replace(',', '.')}}.checked({spec}).number(field);
}

} // namespace espalier
