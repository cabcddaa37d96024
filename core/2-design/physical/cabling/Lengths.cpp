#include "physical/cabling/Lengths.h"

#include "base/Numbers.h"

#include <QSet>

#include <cmath>
#include <tuple>

namespace espalier {
namespace {

using CableNeed = CablingDraft::CableNeed;

constexpr double millimetre = 1e-3;

QString baseNumberOf(const Medium& medium, const CableNeed& need) {
    QString base = medium.form == CableForm::Fiber && need.legs > 1 ? medium.splitter : medium.cable;
    const auto& [a, b] = need.fit->cages;
    QStringList plugs{plugNameOf(b), plugNameOf(a)};
    if (medium.form == CableForm::Splitter) {
        plugs = QStringList{plugNameOf(a.ports > 1 ? a : b), medium.legConnectors.value(0)};
    } else {
        plugs.sort();
    }
    return base.replace("{legs}", QString::number(need.legs)).replace("{ends}", plugs.join(" to "));
}

class LengthChooser {
public:
    explicit LengthChooser(CablingDraft& draft) : m_draft(draft), m_cables(draft.cables) {}

    void run() {
        std::vector<int> unmatched;
        for (int cable = 0; cable < countOf(m_cables.all); ++cable) {
            const CableNeed& need = m_draft.needs[cable];
            m_cables.all[cable].part = partFor(need, need.stated.known() ? need.stated : newLengthFor(need));
            if (m_cables.issued && !keepInstalled(m_cables.all[cable], need)) {
                unmatched.push_back(cable);
            }
        }
        reuseFreed(unmatched);
        for (int cable = 0; cable < countOf(m_cables.all); ++cable) {
            if (m_draft.needs[cable].stated.known()) {
                checkStatedLength(m_cables.all[cable]);
            }
        }
    }

private:
    [[nodiscard]] const MediumPart* mediumOf(const CableNeed& need) const {
        return need.medium < 0 ? nullptr : &m_cables.catalog->media[need.medium];
    }

    [[nodiscard]] Metres newLengthFor(const CableNeed& need) const {
        const MediumPart* medium = mediumOf(need);
        if (medium == nullptr) {
            return stockLengthFor(nullptr, need.route);
        }
        return std::min(stockLengthFor(medium->entry.get(), need.route), medium->reach);
    }

    const CablePart* partFor(const CableNeed& need, Metres length) {
        const PartKey key(need.fit, need.medium, need.family, need.legs, length);
        if (m_lastPart == m_parts.end() || m_lastPart->first != key) {
            m_lastPart = m_parts.try_emplace(key).first;
        }
        if (m_lastPart->second == nullptr) {
            CablePart part{.family = need.family, .legs = need.legs, .length = length, .base = "unspecified"};
            QString suffix;
            if (const MediumPart* medium = mediumOf(need)) {
                part.medium = medium->entry.get();
                part.base = baseNumberOf(medium->medium(), need);
                suffix = medium->medium().suffix;
            }
            part.number = partNumberOf(part.base, suffix, length);
            m_lastPart->second = m_cables.parts.emplace_back(std::make_shared<const CablePart>(part)).get();
        }
        return m_lastPart->second;
    }

    [[nodiscard]] bool isUsableLength(Metres length, const CableNeed& need, Metres slackWaived) const {
        if (need.stated.known()) {
            return length == need.stated;
        }
        const MediumPart* medium = mediumOf(need);
        return length.value() + slackWaived.value() + millimetre >= need.route.value() &&
               (length.known() || !need.route.known()) && (medium == nullptr || length <= medium->reach);
    }

    bool keepInstalled(Cable& cable, const CableNeed& need) {
        const Metres slack = m_draft.design.site.slack;
        for (LinkId link = cable.first; link.valid(); link = m_cables[link].next.at(cable.slot())) {
            const IssuedLink* issued = m_cables[link].issued;
            if (issued == nullptr) {
                continue;
            }
            if (issued->knowsParts()) {
                const IssuedCable& installed = issued->cables.at(cable.slot());
                if (installed.part != cable.part->base || !isUsableLength(installed.length, need, slack) ||
                    m_taken.contains(installed.name)) {
                    continue;
                }
                m_taken.insert(installed.name);
                cable.installed = &installed;
                cable.part = partFor(need, installed.length);
            } else {
                // Format 1 kept only a text like "MMF 7 m", or "7 m" where it knew no medium.
                const QString family = issued->cable.section(' ', 0, -3);
                const Metres length(issued->cable.section(' ', -2, -2).toDouble());
                const bool isAlike = family.isEmpty() || family == abbreviationOf(need.family);
                if (!isAlike || !length.known() || !isUsableLength(length, need, slack)) {
                    continue;
                }
                if (cable.role != Cable::Role::Coupled) {
                    cable.part = partFor(need, length);
                }
            }
            cable.origin = Cable::Origin::Kept;
            return true;
        }
        return false;
    }

    void reuseFreed(std::vector<int>& unmatched) {
        if (unmatched.empty()) {
            return;
        }
        std::map<QString, std::multimap<Metres, const IssuedCable*>> freed;
        for (const IssuedLink& link : *m_cables.issued) {
            for (const IssuedCable& cable : link.cables) {
                if (cable.length.known() && !m_taken.contains(cable.name)) {
                    m_taken.insert(cable.name);
                    freed[cable.part].emplace(cable.length, &cable);
                }
            }
        }
        // The longest go first, so that no short route takes the cable that a long one needs.
        std::ranges::stable_sort(unmatched, std::greater(),
                                 [this](int cable) { return m_draft.needs[cable].route; });
        for (const int index : unmatched) {
            Cable& cable = m_cables.all[index];
            const CableNeed& need = m_draft.needs[index];
            auto& ofPart = freed[cable.part->base];
            const auto shortest = ofPart.lower_bound(need.stated.known() ? need.stated : need.route);
            if (need.medium >= 0 && need.route.known() && shortest != ofPart.end() &&
                isUsableLength(shortest->first, need, {})) {
                cable.part = partFor(need, shortest->first);
                cable.installed = shortest->second;
                cable.origin = Cable::Origin::Reused;
                ofPart.erase(shortest);
            }
        }
    }

    void checkStatedLength(const Cable& cable) {
        const Metres waived = cable.origin == Cable::Origin::Kept ? m_draft.design.site.slack : Metres();
        for (const LinkId link : m_cables.linksOn(cable)) {
            LinkCabling& cabling = m_cables.links[link];
            if (cabling.fault == LinkCabling::Fault::None &&
                cabling.route.value() > (cable.part->length + waived).value() + millimetre) {
                cabling.fault = LinkCabling::Fault::TooShort;
            }
        }
    }

    using PartKey = std::tuple<const LinkFit*, int, Media, int, Metres>;

    CablingDraft& m_draft;
    Cables& m_cables;
    std::map<PartKey, const CablePart*> m_parts;
    std::map<PartKey, const CablePart*>::iterator m_lastPart = m_parts.end();
    QSet<QString> m_taken; ///< The names of installed cables that are already kept or listed as freed.
};

} // namespace

void chooseLengths(CablingDraft& draft) {
    LengthChooser(draft).run();
}

QString partNumberOf(const QString& base, QString suffix, Metres length) {
    if (!length.known()) {
        return base;
    }
    const int halves = static_cast<int>(std::min(2 * length.value(), 2000.0));
    const bool isWhole = halves % 2 == 0;
    if (suffix.isEmpty() || halves != 2 * length.value() || halves >= (isWhole ? 2000 : 200)) {
        return base + ' ' + QString::number(length.value()) + 'm';
    }
    const QString digits = QString::number(halves / 2) + (isWhole ? "" : "A");
    return base + suffix.replace("{m}", digits.rightJustified(3, '0'))
                      .replace("{metres}", QString::number(length.value()));
}

} // namespace espalier
