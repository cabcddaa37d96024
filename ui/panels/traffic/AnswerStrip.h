#pragma once

#include "panels/traffic/TimeBar.h"
#include "panels/traffic/TrafficPage.h"

namespace espalier {

/// The result in one sentence, above every page of the panel. For a job, also shows where the time goes.
class AnswerStrip : public TrafficPage {
    Q_OBJECT

public:
    explicit AnswerStrip(Document& document);

protected:
    Work workFor(const std::shared_ptr<const Analysis>& analysis) override;

private:
    QLabel* m_sentence;
    TimeBar* m_times;
};

} // namespace espalier
