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
    /// `fixed` are the traffic's settings. With `sections`, only those are ticked at first.
    BookDialog(const Document& document, Settings fixed, const QStringList& sections, QWidget* parent);

    /// As `--set` would give them.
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

/// The settings of a format that its dialog asks for: not the traffic's, and only the networks that there
/// are.
SettingSpecs askedSettings(const Format& format, const Design& design);

} // namespace espalier
