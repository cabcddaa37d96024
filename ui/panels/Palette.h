#pragma once

#include "document/Document.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QSpinBox;

namespace espalier {

/// The parts that can be dragged onto the canvas, or added by a double click or Enter.
class Palette : public QWidget {
    Q_OBJECT

public:
    explicit Palette(Document& document);

    /// Offers only the models with these ids. An empty list offers all.
    void limitTo(const QStringList& models);

private:
    void refill();
    void addSection(const QString& title, const std::vector<Part>& parts, int leadingShown);
    void activate(const QModelIndex& index);

    Document& m_document;
    QLineEdit* m_filter;
    QSpinBox* m_count;
    QSpinBox* m_genericPorts;
    QListWidget* m_list;
    QSet<QString> m_expanded;
    QSet<QString> m_inUse;
    QStringList m_allowed;
};

} // namespace espalier
