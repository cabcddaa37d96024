#pragma once

#include "edit/FabricEdits.h"
#include "panels/inspector/InspectorPage.h"

class QCheckBox;

namespace espalier {

class TierTableView;

/// The page for an empty selection: the design's title, and the counts, tiers and targets of the network in
/// view.
class DesignPage : public InspectorPage {
    Q_OBJECT

public:
    explicit DesignPage(Document& document);

    void refresh(const Analysis& analysis) override;

private:
    QLineEdit* addTarget(const QString& label, const QString& name,
                         const std::function<void(NetworkTargets&, const QString&)>& set);

    QLineEdit* m_title;
    QLabel* m_network;
    QLabel* m_counts;
    TierTableView* m_tiers;
    QLineEdit* m_ratio = nullptr;
    QLineEdit* m_spare = nullptr;
    QLineEdit* m_planned = nullptr;
    QCheckBox* m_railOnly;
};

} // namespace espalier
