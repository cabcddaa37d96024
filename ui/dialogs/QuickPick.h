#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace espalier {

/// The dialog of Find and the command palette: type, choose with the arrow keys, and press Enter.
class QuickPick : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString detail;
        std::function<void()> run;
    };

    using Source = std::function<std::vector<Entry>(const QString& typed)>;

    /// Runs the entry that is chosen, after the dialog has closed.
    static void ask(QWidget& parent, const QString& prompt, const Source& source);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QuickPick(QWidget& parent, const QString& prompt, Source source);
    void refill(const QString& typed);

    Source m_source;
    std::vector<Entry> m_entries;
    QLineEdit* m_field;
    QTreeWidget* m_list;
};

} // namespace espalier
