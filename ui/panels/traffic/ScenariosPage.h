#pragma once

#include "panels/traffic/TrafficPage.h"

#include <QStandardItemModel>

class QLineEdit;
class QTableView;

namespace espalier {

/// The design's saved scenarios side by side. Choosing a scenario puts it in view.
class ScenariosPage : public TrafficPage {
    Q_OBJECT

public:
    explicit ScenariosPage(Document& document);

protected:
    Work workFor(const std::shared_ptr<const Analysis>& analysis) override;

private:
    void save();
    void remove();
    void bringIntoView(const QString& name);

    QLineEdit* m_name;
    QStandardItemModel m_model;
    QTableView* m_table;
    QLabel* m_detail;
    QStringList m_details; ///< By row.
};

} // namespace espalier
