#include "dialogs/QuickPick.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace espalier {

QuickPick::QuickPick(QWidget& parent, const QString& prompt, Source source)
    : QDialog(&parent), m_source(std::move(source)), m_field(new QLineEdit), m_list(new QTreeWidget) {
    setWindowTitle(prompt);
    resize(680, 380);
    m_field->setPlaceholderText(prompt);
    m_field->setAccessibleName(prompt);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setColumnCount(2);
    m_list->setColumnWidth(0, 300);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_field);
    layout->addWidget(m_list);
    connect(m_field, &QLineEdit::textChanged, this, &QuickPick::refill);
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        if (!m_entries.empty()) {
            accept();
        }
    });
    connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
    refill({});
}

void QuickPick::refill(const QString& typed) {
    m_entries = m_source(typed.trimmed());
    m_list->clear();
    for (const Entry& entry : m_entries) {
        (new QTreeWidgetItem(m_list, {entry.title, entry.detail}))
            ->setForeground(1, palette().placeholderText());
    }
    if (m_entries.empty() && !typed.isEmpty()) {
        (new QTreeWidgetItem(m_list, {tr("Nothing matches.")}))->setDisabled(true);
    } else {
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }
}

void QuickPick::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up) {
        QDialog::keyPressEvent(event);
        return;
    }
    const int step = event->key() == Qt::Key_Down ? 1 : -1;
    if (QTreeWidgetItem* next = m_list->topLevelItem(m_list->currentIndex().row() + step)) {
        m_list->setCurrentItem(next);
    }
}

void QuickPick::ask(QWidget& parent, const QString& prompt, const Source& source) {
    QuickPick dialog(parent, prompt, source);
    if (dialog.exec() == Accepted && !dialog.m_entries.empty()) {
        dialog.m_entries[dialog.m_list->currentIndex().row()].run();
    }
}

} // namespace espalier
