#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QWidget>

#include <map>

namespace espalier {

/// Labelled rows that can be hidden. Qt 6.4's QFormLayout loses rows when a row that spans both columns is
/// hidden.
class Form : public QGridLayout {
public:
    explicit Form(QWidget* parent) : QGridLayout(parent) {
        setContentsMargins({});
        setColumnStretch(1, 1);
    }

    void addRow(QWidget* wide) { addWidget(wide, m_rows++, 0, 1, 2); }

    void addRow(const QString& text, QWidget* control) {
        auto* label = new QLabel(text);
        label->setBuddy(control);
        m_labels[control] = label;
        addWidget(label, m_rows, 0);
        addWidget(control, m_rows++, 1);
    }

    void setRowVisible(QWidget* control, bool visible) {
        control->setVisible(visible);
        if (m_labels.contains(control)) {
            m_labels[control]->setVisible(visible);
        }
    }

private:
    int m_rows = 0;
    std::map<QWidget*, QLabel*> m_labels;
};

} // namespace espalier
