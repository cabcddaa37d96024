#pragma once

#include "document/Document.h"

#include <QScrollArea>

class QLabel;

namespace espalier {

class InspectorPage;
class LoadHistogram;

/// Shows the page for the selection, above a histogram of the link loads.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showPage();
    void showLoads();

    Document& m_document;
    InspectorPage* m_designPage;
    InspectorPage* m_groupPage;
    InspectorPage* m_devicePage;
    InspectorPage* m_linkPage;
    LoadHistogram* m_histogram;
    QLabel* m_loads;
};

} // namespace espalier
