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

    /// Call only when the selection is of this page's kind, and the analysis is current.
    void showSelection();
    /// Whether the selection and the network in view are still those that it shows.
    [[nodiscard]] bool isUpToDate() const;
    /// Drops what is being typed, and takes no input until it is shown again.
    void discardTyping();

protected:
    virtual void refresh(const Analysis& analysis) = 0;

    /// What the page shows, and so what its edits apply to. The document's selection may have moved on while
    /// an analysis runs.
    [[nodiscard]] const Selection& shown() const { return m_shown; }

    [[nodiscard]] NetworkId shownNetwork() const { return m_shownNetwork; }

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
    Selection m_shown;
    NetworkId m_shownNetwork;
    Form* m_form;
    QLabel* m_title;
    QLabel* m_subtitle;
};

} // namespace espalier
