#include "document/ShownPicture.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

constexpr int mostUnfolded = 8;

/// All the ids if there are at most `mostUnfolded`; otherwise only the first.
template <class Id>
std::vector<Id> sampleOf(const std::set<Id>& ids) {
    return {ids.begin(), countOf(ids) <= mostUnfolded ? ids.end() : std::next(ids.begin())};
}

Unfolding unfoldingOf(const Design& design, const Selection& selection) {
    Unfolding unfolding{.devices = sampleOf(selection.devices), .groups = sampleOf(selection.groups)};
    for (const LinkId id : sampleOf(selection.links)) {
        unfolding.devices.push_back(design.links[id].a.device);
        unfolding.devices.push_back(design.links[id].b.device);
    }
    return unfolding;
}

/// Appends `more` without duplicates, and drops the oldest ids past the limit.
template <class Id>
void addTo(std::vector<Id>& ids, const std::vector<Id>& more) {
    for (const Id id : more) {
        std::erase(ids, id);
        ids.push_back(id);
    }
    ids.erase(ids.begin(), ids.end() - std::min(countOf(ids), 2 * mostUnfolded));
}

} // namespace

ViewRequest ShownPicture::awaitAnalysis(const Design& design, const Selection& selection) {
    m_job.cancel();
    m_isAnalyzed = false;
    m_isRefolding = false;
    const Unfolding selected = unfoldingOf(design, selection);
    addTo(m_request.unfolding.devices, selected.devices);
    addTo(m_request.unfolding.groups, selected.groups);
    m_awaited = m_request;
    return m_request;
}

void ShownPicture::takeAnalysis(std::shared_ptr<const Picture> picture) {
    m_picture = std::move(picture);
    m_isAnalyzed = true;
    const bool clickedSince = m_request.view != m_awaited.view || m_request.style != m_awaited.style ||
                              m_request.unfolding.clicked != m_awaited.unfolding.clicked;
    if (clickedSince || (m_request != m_awaited && !shows(m_request.unfolding))) {
        refold();
    }
    emit changed();
}

void ShownPicture::showMeanwhile(std::shared_ptr<const Picture> picture) {
    m_picture = std::move(picture);
    emit changed();
}

void ShownPicture::clear() {
    m_picture.reset();
    m_request = {.style = m_request.style};
}

void ShownPicture::foldAll() {
    if (std::exchange(m_request.unfolding, {}) != Unfolding()) {
        refold();
    }
}

void ShownPicture::setView(FabricView view) {
    if (m_request.view != view) {
        m_request.view = view;
        refold();
    }
}

void ShownPicture::setStyle(const PictureStyle& style) {
    if (std::exchange(m_request.style, style) != style) {
        refold();
    }
}

void ShownPicture::toggle(const Fold& fold) {
    std::vector<ElementKey>& clicked = m_request.unfolding.clicked;
    if (fold.isOpen) {
        // What was unfolded or selected inside would keep it open.
        std::erase_if(clicked,
                      [&](const ElementKey& key) { return std::ranges::count(fold.elements, key) > 0; });
        m_request.unfolding.devices.clear();
        m_request.unfolding.groups.clear();
    } else {
        clicked.insert(clicked.end(), fold.elements.rbegin(), fold.elements.rend());
    }
    refold();
}

void ShownPicture::follow(const Design& design, const Selection& selection) {
    const Unfolding wanted = unfoldingOf(design, selection);
    if (!selection.empty() && (!isCurrent() || !shows(wanted))) {
        m_request.unfolding.devices = wanted.devices;
        m_request.unfolding.groups = wanted.groups;
        refold();
    }
}

bool ShownPicture::shows(const Unfolding& wanted) const {
    const Scene& scene = m_picture->scene();
    return !scene.isFolded ||
           (std::ranges::all_of(wanted.devices, [&](DeviceId id) { return scene.cells.contains(id); }) &&
            std::ranges::all_of(wanted.groups, [&](GroupId id) { return scene.boxOf(id) != nullptr; }));
}

void ShownPicture::refold() {
    if (!m_isAnalyzed) {
        return; // takeAnalysis() refolds when the analysis arrives.
    }
    m_isRefolding = true;
    m_job.start(
        [this, shading = m_picture->shading(), request = m_request](const Cancellation& cancellation) {
            return [this,
                    picture = std::make_shared<const Picture>(makePicture(shading, request, cancellation))] {
                m_picture = picture;
                m_isRefolding = false;
                emit changed();
            };
        },
        [this](const QString& message) {
            m_isRefolding = false;
            emit failed(message);
        });
}

} // namespace espalier
