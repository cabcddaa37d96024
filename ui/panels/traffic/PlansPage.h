#pragma once

#include "insight/PlanSearch.h"
#include "panels/traffic/TrafficPage.h"

#include <QStandardItemModel>

namespace espalier {

/// Lists the quickest plans for the model in view. Choosing a plan runs it.
class PlansPage : public TrafficPage {
    Q_OBJECT

public:
    explicit PlansPage(Document& document);

protected:
    Work workFor(const std::shared_ptr<const Analysis>& analysis) override;

private:
    QLabel* m_sentence;
    QStandardItemModel m_model;
    std::vector<RankedPlan> m_plans;
};

} // namespace espalier
