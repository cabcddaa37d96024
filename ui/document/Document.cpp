#include "document/Document.h"

#include "base/InputFiles.h"
#include "base/Numbers.h"
#include "document/LongTask.h"
#include "guard/Fixes.h"
#include "import/Import.h"
#include "model/LinkChanges.h"
#include "physical/WorkOrder.h"
#include "storage/DesignFile.h"

#include <QScopedValueRollback>
#include <QUndoCommand>

namespace espalier {

namespace {

bool movesDeviceOrRack(const Design& before, const Design& after) {
    const auto isRehoused = [](const Table<Device>::Change& device) {
        return device.before != nullptr && device.after != nullptr &&
               (device.before->rack != device.after->rack || device.before->rackU != device.after->rackU);
    };
    const auto standsElsewhere = [](const Table<Rack>::Change& rack) {
        return rack.before != nullptr && rack.after != nullptr && rack.before->spot != rack.after->spot;
    };
    return std::ranges::any_of(after.devices.changesSince(before.devices), isRehoused) ||
           std::ranges::any_of(after.racks.changesSince(before.racks), standsElsewhere);
}

bool needsConsent(const Design& before, const Outcome& outcome, Preview preview) {
    constexpr std::size_t fewLinks = 64;
    if (!outcome.lockedInTheWay.empty() || !outcome.lockedWiredAround.empty() || preview == Preview::Always) {
        return true;
    }
    // A cable that is chosen for one link also changes the other links of its cages.
    const bool mayChangeCables =
        movesDeviceOrRack(before, outcome.design) || before.cableChoices != outcome.design.cableChoices;
    if (mayChangeCables && countLockedLinksLaidAgain(before, outcome.design) > 0) {
        return true;
    }
    if (preview == Preview::Never) {
        return false;
    }
    const LinkChanges changes = compareLinks(before, outcome.design);
    if (preview == Preview::IfLinksAreLost) {
        return !changes.removed.empty();
    }
    return changes.moved.size() + changes.removed.size() > (preview == Preview::IfRecabling ? 0 : fewLinks);
}

} // namespace

/// Designs share what they have in common, so a step can afford to keep both.
class Document::Step : public QUndoCommand {
public:
    enum class Kind : std::uint8_t { Change, Replacement };

    Step(Document& document, const QString& title, Design after, Kind kind)
        : QUndoCommand(title), m_document(document), m_before(document.m_design), m_after(std::move(after)),
          m_kind(kind) {}

    void undo() override { goTo(m_before); }

    void redo() override { goTo(m_after); }

private:
    void goTo(const Design& design) {
        if (m_kind == Kind::Replacement) {
            m_document.dropReferencesToIds();
        }
        m_document.setDesign(design);
    }

    Document& m_document;
    Design m_before;
    Design m_after;
    Kind m_kind;
};

Document::Document(Workspace& workspace) : m_workspace(workspace) {
    connect(&m_shown, &ShownPicture::failed, this, &Document::refused);
    reset(Design::blank());
}

void Document::reset(Design design, const QString& path) {
    m_undo.clear();
    m_path = path;
    m_importedFrom.clear();
    m_nextIds = design.nextIds();
    m_nextSerials.clear();
    m_analysis.reset();
    m_shown.clear();
    m_selection = {};
    m_view = {.network = design.mainNetwork(),
              .pattern = m_view.pattern,
              .routing = m_view.routing,
              .colorBy = m_view.colorBy,
              .autoWire = m_view.autoWire};
    m_design = std::move(design);
    m_cables.reset();
    startAnalysis();
    setBaseline({});
    emit replaced();
    emit designChanged();
    emit selectionChanged();
    emit viewChanged();
    emit fileChanged();
}

void Document::setComparison(std::shared_ptr<const Comparison> comparison) {
    m_comparison = std::move(comparison);
    if (m_comparison && !m_comparison->differences().empty()) {
        m_shown.follow(m_design,
                       Selection::ofLinks(m_comparison->differences().front().planned).within(m_design));
    }
    emit comparisonChanged();
}

bool Document::open(const QString& path, const Settings& settings) {
    Imported opened;
    if (!runLongTask(tr("Opening %1").arg(path), [&](const Cancellation& cancellation) {
            opened = importFile(path, m_workspace.catalog(), settings, {}, cancellation);
        })) {
        return false;
    }
    reset(std::move(opened.design), opened.format.isEmpty() ? path : QString());
    if (!opened.format.isEmpty()) {
        m_importedFrom = path;
        emit imported(path, settings, opened.inferred, opened.warnings);
    }
    return true;
}

bool Document::saveAs(const QString& path) {
    if (!runLongTask(tr("Saving %1").arg(path), [&, design = m_design](const Cancellation&) {
            InputFiles::note(m_importedFrom);
            saveDesign(design, path);
        })) {
        return false;
    }
    m_path = path;
    retireLabels();
    m_undo.setClean();
    emit fileChanged();
    return true;
}

void Document::retireLabels() {
    for (const Network& network : m_design.networks) {
        m_nextSerials[network.purpose] = std::max(m_nextSerials[network.purpose], network.nextSerial);
    }
}

bool Document::edit(const QString& title, const Edit& change, Preview preview) {
    // A field that loses the focus to a dialog must not slip an edit under the one being made.
    if (m_editing) {
        return false;
    }
    const QScopedValueRollback editing(m_editing, true);
    Design before = m_design;
    before.retireIdsBelow(m_nextIds);
    for (const Network& network : m_design.networks) {
        if (m_nextSerials[network.purpose] > network.nextSerial) {
            before.networks.edit(network.id).nextSerial = m_nextSerials[network.purpose];
        }
    }
    Outcome outcome;
    std::optional<EditPreview> question;
    try {
        const bool finished = runLongTask(title, [&](const Cancellation&) {
            outcome = tryEdit(before, change);
            if (needsConsent(before, outcome, preview)) {
                question = previewOf(title, before, outcome);
            }
        });
        if (!finished) {
            return false;
        }
    } catch (const Error& error) {
        emit refused(error.message());
        return false;
    }
    if (question && !(m_confirmation ? m_confirmation(*question) : outcome.lockedInTheWay.empty())) {
        return false;
    }
    m_nextIds = outcome.design.nextIds();
    m_undo.push(new Step(*this, title, std::move(outcome.design), Step::Kind::Change));
    return true;
}

void Document::replaceAsStep(const QString& title, Design design) {
    design.retireIdsBelow(m_nextIds);
    m_nextIds = design.nextIds();
    m_undo.push(new Step(*this, title, std::move(design), Step::Kind::Replacement));
}

void Document::dropReferencesToIds() {
    select({});
    m_shown.foldAll();
    View view = m_view;
    view.failures = {};
    setView(view);
}

bool Document::drop(const QString& part, GroupId onto, int count) {
    const Catalog catalog = m_design.withOwnModels(m_workspace.catalog());
    Part dropped;
    try {
        dropped = partNamed(part, catalog);
    } catch (const Error& error) {
        emit refused(error.message());
        return false;
    }
    const Drop request = dropOf(part, onto, count);
    // One more spine is meant to take uplinks from the others; only a new tier or new leaves come as a
    // surprise.
    const bool startsTier =
        dropped.kind == PartKind::Core && std::ranges::none_of(m_design.devices, [&](const Device& device) {
            return device.network == m_view.network && device.tier >= coreTier;
        });
    const Preview preview =
        dropped.kind <= PartKind::Leaf || startsTier ? Preview::IfRecabling : Preview::IfLinksAreLost;
    Selection landed;
    const bool done = edit(
        count > 1 ? tr("Add %1 × %2").arg(count).arg(nameOf(dropped).str())
                  : tr("Add %1").arg(nameOf(dropped).str()),
        [&](const Design& design) {
            DropResult result = applyDrop(design, request, catalog);
            landed.groups = {result.group};
            return std::move(result.design);
        },
        preview);
    if (done) {
        select(landed);
    }
    return done;
}

void Document::setDesign(const Design& design) {
    m_design = design;
    m_cables.reset();
    const bool lostNetwork = !design.networks.contains(m_view.network);
    if (lostNetwork) {
        m_view.network = design.mainNetwork();
    }
    const Selection before = std::exchange(m_selection, m_selection.within(design));
    startAnalysis();
    emit designChanged();
    if (lostNetwork) {
        emit viewChanged();
    }
    if (before != m_selection) {
        emit selectionChanged();
    }
}

void Document::select(const Selection& selection) {
    if (Selection valid = selection.within(m_design); valid != m_selection) {
        m_selection = std::move(valid);
        tracePaths();
        unfoldSelection();
        emit selectionChanged();
    }
}

/// A path between two nodes needs their leaves in the picture too.
void Document::unfoldSelection() {
    constexpr int mostDevices = 6;
    Selection wanted = m_selection;
    for (const DeviceId id : m_paths ? m_paths->switches : decltype(m_paths->switches)()) {
        if (m_design.devices[id].tier == leafTier && countOf(wanted.devices) < mostDevices) {
            wanted.devices.insert(id);
        }
    }
    m_shown.follow(m_design, wanted);
}

void Document::reveal(const Selection& selection, NetworkId network) {
    select(selection);
    if (!network.valid() && !m_selection.links.empty()) {
        network = m_design.links[*m_selection.links.begin()].network;
    }
    if (!network.valid() && !m_selection.devices.empty()) {
        network = m_design.devices[*m_selection.devices.begin()].network;
    }
    if (!network.valid() && !m_selection.groups.empty()) {
        network = m_design.groups[*m_selection.groups.begin()].network;
    }
    if (m_design.networks.contains(network) && network != m_view.network) {
        View changed = m_view;
        changed.network = network;
        setView(changed);
    }
    emit revealRequested();
}

void Document::setBaseline(std::optional<Design> baseline) {
    m_baseline = std::move(baseline);
    emit baselineChanged();
}

void Document::setView(View view) {
    const View before = std::exchange(m_view, std::move(view));
    m_view.trafficSettings = m_view.trafficSettings.only(settingsOf(m_view.traffic()));
    if (before.traffic() != m_view.traffic()) {
        startAnalysis();
    }
    emit viewChanged();
}

PathEnd Document::pathEndOf(DeviceId node) const {
    if (m_design.networks[m_view.network].purpose != Purpose::Compute ||
        m_design.devices[node].hardware().rails() == 0) {
        return {node, {}};
    }
    const auto chosen = m_selection.gpus.find(node);
    return {node, chosen != m_selection.gpus.end() ? chosen->second : Gpu(0)};
}

void Document::tracePaths() {
    const std::set<DeviceId>& ids = m_selection.devices;
    m_paths.reset();
    if (m_analyzed && ids.size() == 2 &&
        std::ranges::all_of(ids, [this](DeviceId id) { return m_design.devices[id].isNode(); })) {
        m_paths = findPaths(m_analysis->picture.index(), m_view.network, pathEndOf(*ids.begin()),
                            pathEndOf(*ids.rbegin()), m_view.failures);
    }
}

void Document::startAnalysis() {
    m_analyzed = false;
    m_fixesKnown = false;
    m_paths.reset();
    m_findings.reset();
    m_analyzer.start(
        [this, design = m_design, traffic = m_view.traffic(), isCanvasEmpty = !m_shown.picture(),
         view = m_shown.awaitAnalysis(m_design, m_selection)](const Cancellation& cancellation) {
            const auto index = std::make_shared<const FabricIndex>(design);
            if (isCanvasEmpty && design.links.size() >= linksOfAHugeDesign) {
                m_analyzer.deliver(cancellation, [this, picture = firstPictureOf(index, traffic.network, view,
                                                                                 cancellation)] {
                    m_shown.showMeanwhile(picture);
                });
            }
            const auto checked = [&](const Findings& found) {
                m_analyzer.deliver(cancellation, [this, findings = std::make_shared<const Findings>(found)] {
                    m_findings = findings;
                    emit findingsChanged();
                });
            };
            const std::shared_ptr<const Analysis> analysis =
                analyze(index, traffic, cancellation, view, checked);
            const bool hasRemedies = std::ranges::any_of(
                analysis->findings.open, [](const Finding& finding) { return !finding.remedies.empty(); });
            m_analyzer.deliver(cancellation, [this, analysis, hasRemedies] {
                m_analysis = analysis;
                m_analyzed = true;
                m_fixesKnown = !hasRemedies;
                tracePaths();
                m_shown.takeAnalysis({analysis, &analysis->picture});
                emit analysisChanged();
            });
            // Trying the fixes takes several checks of the whole design, so the picture does not wait for it.
            return [this, findings = std::make_shared<const Findings>(
                              offerFixes(analysis->picture.index(), analysis->findings))] {
                if (!m_fixesKnown) {
                    m_fixesKnown = true;
                    m_findings = findings;
                    emit findingsChanged();
                }
            };
        },
        [this](const QString& message) {
            emit refused(tr("The design could not be checked: %1").arg(message));
        });
    emit findingsChanged();
    emit analysisChanged();
}

const Cables& Document::cables() const {
    if (!m_cables) {
        m_cables = cablesOf(m_design);
    }
    return *m_cables;
}

} // namespace espalier
