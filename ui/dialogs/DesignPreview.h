#pragma once

#include "document/Analysis.h"
#include "document/LatestJob.h"

#include <QWidget>

class QLabel;

namespace espalier {

/// Builds a design off the GUI thread as a dialog's settings change, and shows its picture, counts and first
/// finding.
class DesignPreview : public QWidget {
    Q_OBJECT

public:
    explicit DesignPreview(const Theme& theme);

    /// If `make` throws, the error's message is shown. An invalid `network` means the main network.
    void build(std::function<Design()> make, NetworkId network = {});

    /// Call only while the last readyChanged() was true.
    [[nodiscard]] const Design& design() const { return m_built->picture.design(); }

signals:
    void readyChanged(bool isReady);

private:
    void showBuilt(const std::shared_ptr<const Analysis>& built);

    std::shared_ptr<const Analysis> m_built;
    QWidget* m_picture;
    QLabel* m_counts;
    QLabel* m_problem;
    LatestJob m_builder;
};

} // namespace espalier
