#pragma once

#include "document/Document.h"
#include "formats/Formats.h"
#include "report/CablingBook.h"
#include "widgets/SettingsForm.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>

class QLabel;
class QListWidget;
class QSlider;

namespace espalier {

/// Picks the sections and scope of the cabling book, and shows its pages as they change.
class BookDialog : public QDialog {
    Q_OBJECT
public:
    /// `fixed` holds the traffic settings. If `sections` is not empty, only those sections start out ticked.
    BookDialog(const Document& document, Settings fixed, const QStringList& sections, QWidget* parent);

    /// The chosen settings, in the form that `--set` takes.
    [[nodiscard]] Settings settings() const;

private:
    void rebuild();
    void showBook(std::shared_ptr<const CablingBook> book, const QString& problem);
    void showPage();

    const Document& m_document;
    Settings m_fixed;
    SettingsForm* m_form = nullptr;
    QComboBox* m_scope;
    QListWidget* m_sections;
    QWidget* m_preview;
    QSlider* m_slider;
    QLabel* m_page;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
    std::shared_ptr<const CablingBook> m_book;
    LatestJob m_builder;
};

/// The settings that a format's dialog asks for. Leaves out the traffic settings, and offers only the
/// networks that the design has.
SettingSpecs askedSettings(const Format& format, const Design& design);

} // namespace espalier
