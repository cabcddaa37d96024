#pragma once

#include "document/LatestJob.h"
#include "document/Selection.h"
#include "render/Picture.h"

namespace espalier {

/// The picture on the canvas, and what the user has unfolded in it. Folding lays the newest analysis out
/// again without repeating it.
class ShownPicture : public QObject {
    Q_OBJECT

public:
    /// Null until the first analysis is there.
    [[nodiscard]] const std::shared_ptr<const Picture>& picture() const { return m_picture; }

    /// Whether the picture is of the newest analysis, and unfolded as asked.
    [[nodiscard]] bool isCurrent() const { return m_isAnalyzed && !m_isRefolding; }

    [[nodiscard]] const ViewRequest& request() const { return m_request; }

    /// An analysis has begun. It is to lay out the returned request, which keeps the selection in view.
    ViewRequest awaitAnalysis(const Design& design, const Selection& selection);
    void takeAnalysis(std::shared_ptr<const Picture> picture);
    /// Shows a picture that stands in until the analysis is there.
    void showMeanwhile(std::shared_ptr<const Picture> picture);
    void clear();
    /// Folds all that the user has unfolded.
    void foldAll();
    void setView(FabricView view);
    void setStyle(const PictureStyle& style);
    void toggle(const Fold& fold);
    /// Unfolds the selection if it is not in the picture. It stays unfolded until another one needs that, so
    /// that a click elsewhere does not make the picture jump.
    void follow(const Design& design, const Selection& selection);

signals:
    void changed();
    void failed(const QString& reason);

private:
    [[nodiscard]] bool shows(const Unfolding& wanted) const;
    void refold();

    std::shared_ptr<const Picture> m_picture;
    ViewRequest m_request;
    ViewRequest m_awaited; ///< What the analysis that is running will lay out.
    bool m_isAnalyzed = false;
    bool m_isRefolding = false;
    LatestJob m_job;
};

} // namespace espalier
