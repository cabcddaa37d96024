#pragma once

#include "document/Document.h"
#include "widgets/SettingsForm.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

class QTabWidget;

namespace espalier {

/// Controls for the routing, the pattern's settings and the failures, above pages of results.
class TrafficPanel : public QWidget {
    Q_OBJECT
public:
    explicit TrafficPanel(Document& document);

private:
    QLayout* addPages(QTabWidget& pages);
    void showFailures();
    void showView();

    Document& m_document;

    QComboBox* m_routing;
    QVBoxLayout* m_column;
    QVBoxLayout* m_settingsPage; ///< Holds a form that is too long to fit above the pages.
    QLabel* m_noSettings;
    SettingsForm* m_form = nullptr;
    QStringList m_formKeys;
    QLabel* m_failed;
    QPushButton* m_restore;
};

} // namespace espalier
