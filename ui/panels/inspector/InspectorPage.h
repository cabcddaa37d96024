#pragma once

#include "document/Document.h"
#include "widgets/Form.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace espalier {

/// What the inspector shows for one kind of selection: a heading, and a form below it.
class InspectorPage : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPage(Document& document);

    /// Called only when the selection is of this page's kind, and the analysis is current.
    virtual void refresh(const Analysis& analysis) = 0;

protected:
    [[nodiscard]] Document& document() const { return m_document; }

    [[nodiscard]] const Design& design() const { return m_document.design(); }

    [[nodiscard]] Form& form() const { return *m_form; }

    void setHeading(const Text& title, const Text& subtitle);
    /// Makes a new value into one undo step. If that is refused, the page shows the old one again.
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
    Form* m_form;
    QLabel* m_title;
    QLabel* m_subtitle;
};

} // namespace espalier
