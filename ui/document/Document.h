#pragma once

#include "compare/Comparison.h"
#include "document/Analysis.h"
#include "document/EditPreview.h"
#include "document/LatestJob.h"
#include "document/Selection.h"
#include "document/ShownPicture.h"
#include "document/Workspace.h"
#include "edit/Drop.h"
#include "guard/Guard.h"
#include "physical/Cables.h"
#include "traffic/Paths.h"

#include <QUndoStack>

namespace espalier {

/// How the design is being looked at. It is not saved, and not undone.
struct View {
    NetworkId network;
    QString pattern = "all-to-all";
    QString routing = "adaptive";
    Settings trafficSettings;
    Failures failures;
    ColorBy colorBy = ColorBy::Load;
    Rail onlyRail;
    Plane onlyPlane;
    bool autoWire = true;
    bool colorsAgainstTarget = true;

    [[nodiscard]] TrafficRequest traffic() const {
        return {network, pattern, routing, trafficSettings, failures, colorsAgainstTarget};
    }
};

/// When an edit shows its list of link changes and waits for a yes. One that needs locked links to move
/// always does.
enum class Preview : std::uint8_t {
    Never,
    IfLinksAreLost,
    IfRecablingMuch, ///< More than the few links that a fix names.
    IfRecabling,
    Always
};

/// One open design, with its undo steps, selection and newest analysis.
class Document : public QObject {
    Q_OBJECT

public:
    using Confirmation = std::function<bool(const EditPreview&)>;

    explicit Document(Workspace& workspace);

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }

    [[nodiscard]] const Theme& theme() const { return m_workspace.theme(); }

    [[nodiscard]] const Design& design() const { return m_design; }

    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }

    /// The current design's cables, worked out when first asked for.
    [[nodiscard]] const Cables& cables() const;

    /// Empty until it is saved.
    [[nodiscard]] const QString& path() const { return m_path; }

    [[nodiscard]] bool isModified() const { return !m_undo.isClean(); }

    /// Starts over with another design.
    void reset(Design design, const QString& path = {});
    /// These throw, and then change nothing. They return false if the user cancels.
    /// A file that has to be imported is never saved over: the design has no path until it is given one.
    bool open(const QString& path, const Settings& settings = {});
    bool saveAs(const QString& path);
    /// The design's labels are now in a file, and may be printed, so an undo does not free them for other
    /// links.
    void retireLabels();

    /// The dump or list that the design was imported from, which nothing is written over; or empty.
    [[nodiscard]] const QString& importedFrom() const { return m_importedFrom; }

    /// Makes one undo step through the guard. If it is refused, declined or cancelled, nothing changes.
    bool edit(const QString& title, const Edit& change, Preview preview = Preview::Never);
    /// An undo step to an unrelated design. Its ids mean other things, so the selection and failures are
    /// dropped.
    void replaceAsStep(const QString& title, Design design);
    bool drop(const QString& part, GroupId onto, int count = 1);

    [[nodiscard]] Drop dropOf(const QString& part, GroupId onto, int count = 1) const {
        return {part, m_view.network, onto, m_view.autoWire, count};
    }

    void setConfirmation(Confirmation confirmation) { m_confirmation = std::move(confirmation); }

    [[nodiscard]] const Selection& selection() const { return m_selection; }

    void select(const Selection& selection);
    /// Selects, and has the canvas show it.
    void reveal(const Selection& selection, NetworkId network = {});

    /// The paths between two GPUs, while exactly two nodes are selected and the analysis is current.
    [[nodiscard]] const std::optional<Paths>& paths() const { return m_paths; }

    [[nodiscard]] PathEnd pathEndOf(DeviceId node) const;

    /// How another file differs from this design, for the canvas to draw; null if none is being compared.
    [[nodiscard]] const std::shared_ptr<const Comparison>& comparison() const { return m_comparison; }

    void setComparison(std::shared_ptr<const Comparison> comparison);

    /// The design that edits are held against, if one is pinned. It is not saved, and not undone.
    [[nodiscard]] const std::optional<Design>& baseline() const { return m_baseline; }

    void setBaseline(std::optional<Design> baseline);

    [[nodiscard]] const View& view() const { return m_view; }

    void setView(View view);

    /// Null at first; of an earlier revision while isAnalyzed() is false.
    [[nodiscard]] const std::shared_ptr<const Analysis>& analysis() const { return m_analysis; }

    [[nodiscard]] bool isAnalyzed() const { return m_analyzed; }

    [[nodiscard]] ShownPicture& shown() { return m_shown; }

    [[nodiscard]] const ShownPicture& shown() const { return m_shown; }

    /// The current design's findings, or null. They come ahead of the analysis, whose traffic may take
    /// seconds, and again with their fixes once those have been tried.
    [[nodiscard]] const std::shared_ptr<const Findings>& findings() const { return m_findings; }

    [[nodiscard]] bool areFixesKnown() const { return m_fixesKnown; }

signals:
    void designChanged();
    /// Another design, and not an edit of this one.
    void replaced();
    void fileChanged();
    void selectionChanged();
    void revealRequested();
    void viewChanged();
    /// An analysis began or ended.
    void analysisChanged();
    void findingsChanged();
    void refused(const QString& reason);
    void imported(const QString& path, const Settings& settings, const QStringList& inferred,
                  const QStringList& warnings);
    void comparisonChanged();
    void baselineChanged();

private:
    class Step;

    void setDesign(const Design& design);
    void dropReferencesToIds();
    void startAnalysis();
    void tracePaths();
    void unfoldSelection();

    Workspace& m_workspace;
    Design m_design;
    mutable std::optional<Cables> m_cables;
    NextIds m_nextIds; ///< Past the ids of undone steps too, which the selection or a failure may still hold.
    std::map<Purpose, int> m_nextSerials; ///< Past the labels that were saved or exported.
    QString m_path;
    QString m_importedFrom;
    Selection m_selection;
    std::optional<Paths> m_paths;
    View m_view;
    std::shared_ptr<const Comparison> m_comparison;
    std::optional<Design> m_baseline;
    Confirmation m_confirmation;
    std::shared_ptr<const Analysis> m_analysis;
    std::shared_ptr<const Findings> m_findings;
    bool m_analyzed = false;
    bool m_fixesKnown = false;
    bool m_editing = false;
    ShownPicture m_shown;
    QUndoStack m_undo;
    LatestJob m_analyzer;
};

} // namespace espalier
