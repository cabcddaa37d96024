#pragma once

#include "document/Document.h"
#include "widgets/Form.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace espalier {

/// The inspector's page for one kind of selection: a heading above a form.
class InspectorPage : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPage(Document& document);

    /// Call only when the selection is of this page's kind, and the analysis is current.
    void showSelection();
    /// Whether the page still shows the document's selection and the network in view.
    [[nodiscard]] bool isUpToDate() const;
    /// Discards uncommitted text, and disables the page until its next refresh.
    void discardTyping();

protected:
    virtual void refresh(const Analysis& analysis) = 0;

    /// The selection that the page shows and edits. The document's selection may have changed while an
    /// analysis runs.
    [[nodiscard]] const Selection& shown() const { return m_shown; }

    [[nodiscard]] NetworkId shownNetwork() const { return m_shownNetwork; }

    [[nodiscard]] Document& document() const { return m_document; }

    [[nodiscard]] const Design& design() const { return m_document.design(); }

    [[nodiscard]] Form& form() const { return *m_form; }

    void setHeading(const Text& title, const Text& subtitle);
    /// Applies `value` as one undo step. If the edit is refused, the page shows the old value again.
    void commit(const QString& label, const QString& value,
                const std::function<Design(const Design&, const QString&)>& apply);
    /// A field whose text is committed once it is entered.
    QLineEdit* addField(const QString& label, const QString& name,
                        const std::function<Design(const Design&, const QString&)>& apply);
    /// For use in an edit. Throws, naming the field, for anything but a number in the range.
    static double numberIn(const QString& text, const QString& field, double least, double most,
                           bool whole = true);

private:
    Document& m_document;
    Selection m_shown;
    NetworkId m_shownNetwork;
    Form* m_form;
    QLabel* m_title;
    QLabel* m_subtitle;
};

} // namespace espalier
