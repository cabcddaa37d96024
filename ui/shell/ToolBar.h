#pragma once

#include "document/Document.h"

#include <QToolBar>

class QComboBox;

namespace espalier {

/// The commonest commands of the window's menus, and the choices of what to look at.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    /// `menus` has the commands as its descendants.
    ToolBar(Document& document, const QWidget& menus);

private:
    QComboBox* addChoice(const QString& label, const QString& name,
                         const std::function<void(View&, const QVariant&)>& set);
    void showView();
    void fillFilter();

    Document& m_document;
    QComboBox* m_network = nullptr;
    QComboBox* m_colorBy = nullptr;
    QComboBox* m_pattern = nullptr;
    QComboBox* m_filter = nullptr;
};

} // namespace espalier
