#include "physical/cabling/MediaChooser.h"

#include "base/Grouping.h"
#include "base/Numbers.h"

#include <QHash>

#include <bit>
#include <tuple>
#include <unordered_map>

namespace espalier {
namespace {

constexpr MediaMask anyMedium = ~MediaMask{0};

/// The media that will do, and which of them to try first.
struct Shortlist {
    MediaMask usable = anyMedium;
    MediaMask preferred = 0;
    MediaMask reserve = 0;

    void narrow(const Shortlist& other) {
        usable &= other.usable;
        preferred |= other.preferred;
        reserve |= other.reserve;
    }

    [[nodiscard]] int best() const {
        for (const MediaMask candidates : {preferred & ~reserve, preferred, ~reserve}) {
            if ((usable & candidates) != 0) {
                return std::countr_zero(usable & candidates);
            }
        }
        return std::countr_zero(usable);
    }
};

/// What the links of a cage set ask for, together.
struct SetDemands {
    Shortlist list; ///< `usable` are those that fit, until the set is judged.
    MediaMask allowed = anyMedium;
    MediaMask installed = 0;
    MediaMask straight = 0;
    MediaMask coupled = 0;
    float longest = 0;
    float longestAsLaid = 0; ///< An installed cable needs no slack.
    int cages = 0;
    Media asked = Media::Auto;
    bool isRequired = false;
    bool isAligned = true;
    bool isKnown = true;
    bool isOfMainNetwork = false;
    bool joinsBundle = false;
    bool passesPanels = false; ///< Applies only if the set takes a fiber.
};

/// Chooses a medium for each cage set, and the same one for a whole bundle where one suits it all.
///
/// Say two sets run between the same two racks, with routes of 2.5 m and 4 m, and copper reaches 3 m. The
/// first could take copper or fiber, and the second only fiber, so both get fiber.
class MediaChooser {
public:
    explicit MediaChooser(CablingDraft& draft)
        : m_draft(draft), m_design(draft.design), m_media(draft.cables.catalog->media),
          m_demands(draft.sets.size()) {
        for (int index = 0; index < countOf(m_media); ++index) {
            m_ofFamily.at(static_cast<std::size_t>(m_media[index].medium().family)) |= bitOf(index);
            m_ofId[m_media[index].entry->id] = bitOf(index);
            if (m_media[index].isForLongRunsOnly()) {
                m_forLongRuns |= bitOf(index);
            }
        }
        m_ofFamily.front() = anyMedium;
    }

    void run() {
        for (const Link& link : m_design.links) {
            gather(link);
        }
        for (int set = 0; set < countOf(m_demands); ++set) {
            judge(m_demands[set], m_draft.sets[set]);
        }
        DisjointSets bundles = joinBundles();
        std::vector<Shortlist> together(m_demands.size());
        for (int set = 0; set < countOf(m_demands); ++set) {
            together[bundles.setOf(set)].narrow(m_demands[set].list);
        }
        for (int set = 0; set < countOf(m_demands); ++set) {
            const Shortlist& common = together[bundles.setOf(set)];
            const Shortlist& list = common.usable != 0 ? common : m_demands[set].list;
            if (list.usable != 0) {
                m_draft.sets[set].medium = list.best();
                m_draft.sets[set].family = m_media[list.best()].medium().family;
            }
        }
    }

private:
    [[nodiscard]] MediaMask ofFamily(Media family) const {
        return m_ofFamily.at(static_cast<std::size_t>(family));
    }

    /// Format 1 kept only a text like "MMF 7 m".
    [[nodiscard]] MediaMask installedMediaOf(const IssuedLink& issued) const {
        if (issued.knowsParts()) {
            return m_ofId.value(issued.medium);
        }
        for (std::size_t family = 1; family < m_ofFamily.size(); ++family) {
            if (issued.cable.startsWith(abbreviationOf(static_cast<Media>(family)))) {
                return m_ofFamily.at(family);
            }
        }
        return 0;
    }

    void gather(const Link& link) {
        const CablingDraft::LinkDraft& linkDraft = m_draft.links[link.id];
        const LinkCabling& cabling = m_draft.cables[link.id];
        const CableChoice* choice = m_design.cableChoices.find(link.id);
        SetDemands& set = m_demands[linkDraft.set];
        const bool isStated = choice != nullptr && choice->length.known();
        const double length = (isStated ? choice->length : cabling.route).value();
        const double slack = cabling.issued != nullptr && !isStated ? m_design.site.slack.value() : 0;
        set.longest = std::max(set.longest, static_cast<float>(length));
        set.longestAsLaid = std::max(set.longestAsLaid, static_cast<float>(length - slack));
        if (m_design.site.isStructured && cabling.route.known() && !isStated) {
            const auto rowOf = [&](RackId rack) {
                return m_design.racks[rack].spot.value_or(FloorSpot()).row;
            };
            set.passesPanels |= rowOf(linkDraft.racks.front()) != rowOf(linkDraft.racks.back());
        }
        set.isOfMainNetwork = link.network == m_mainNetwork;
        if (choice != nullptr && choice->media != Media::Auto) {
            set.asked = choice->media;
            set.allowed &= ofFamily(choice->media);
        }
        if (linkDraft.fit == nullptr) {
            set.list.usable = 0;
            set.isKnown = false;
            return;
        }
        const LinkFit& fit = *linkDraft.fit;
        set.list.narrow({fit.fitting, fit.preferred, fit.reserve});
        set.isRequired |= fit.policy != nullptr && fit.policy->isRequired;
        set.straight |= fit.straight;
        set.coupled |= fit.coupled;
        set.isKnown &= fit.isKnown;
        set.isAligned &= linkDraft.lanes.front() == linkDraft.lanes.back();
        set.cages += static_cast<int>(std::ranges::count(cabling.isFirstInCage, true));
        if (cabling.issued != nullptr) {
            set.installed |= installedMediaOf(*cabling.issued);
        }
    }

    [[nodiscard]] MediaMask reaching(MediaMask media, MediaMask coupled, double length,
                                     bool passesPanels) const {
        // About what two cords, and the way down to two panels, add.
        constexpr double overPanels = 7;
        constexpr double rounding = 1e-4;
        MediaMask found = 0;
        for (MediaMask rest = media; rest != 0; rest &= rest - 1) {
            const int index = std::countr_zero(rest);
            const Hardware* entry = m_media[index].entry.get();
            double pathLength = length;
            if ((coupled & bitOf(index)) != 0) {
                // The light goes through the whole of both splitters.
                pathLength =
                    (stockLengthFor(entry, Metres(length)) + stockLengthFor(entry, Metres(1))).value();
            }
            if (passesPanels && entry->medium.form == CableForm::Fiber) {
                pathLength += overPanels;
            }
            if (pathLength <= m_media[index].reach.value() + rounding) {
                found |= bitOf(index);
            }
        }
        return found;
    }

    /// Leaves in `list.usable` what the set may take.
    void judge(SetDemands& set, CablingDraft::CageSet& result) const {
        const bool isCageToCage = set.cages <= 2 && set.isAligned;
        const MediaMask fitting = set.list.usable & (isCageToCage ? anyMedium : ~set.straight);
        const MediaMask coupled = isCageToCage ? 0 : set.coupled;
        const bool hasFiber =
            (fitting & ~m_forLongRuns & (ofFamily(Media::Multimode) | ofFamily(Media::SingleMode))) != 0;
        // The design's fiber is no reason to refuse cages that are cabled with active optical cables as a
        // rule.
        const bool takesFiber =
            hasFiber && (fitting & ~set.list.reserve & ofFamily(Media::ActiveOptical)) == 0;
        // A link's own choice goes before a policy, and a policy before the design's fiber.
        MediaMask allowed = set.allowed;
        result.family = set.asked;
        if (set.asked == Media::Auto && set.isRequired) {
            allowed = set.list.preferred;
        } else if (set.asked == Media::Auto && (takesFiber || (fitting == 0 && set.isOfMainNetwork))) {
            allowed = ofFamily(m_design.media) | set.list.preferred;
            result.family = m_design.media;
        }
        MediaMask& usable = set.list.usable;
        if (const MediaMask kept =
                reaching(fitting & allowed & set.installed, coupled, set.longestAsLaid, set.passesPanels)) {
            usable = kept;
            return;
        }
        if (set.longest > 0) {
            usable = reaching(fitting & allowed, coupled, set.longest, set.passesPanels);
        } else {
            // Without a length, only a medium that was asked for is named.
            usable = fitting & (allowed == anyMedium ? set.list.preferred : allowed);
        }
        set.joinsBundle = usable != 0 && set.asked == Media::Auto;
        if (fitting == 0 && set.isKnown) {
            result.fault = LinkCabling::Fault::NoMedium;
        } else if (fitting != 0 && usable == 0 && set.longest > 0) {
            result.fault = LinkCabling::Fault::OutOfReach;
        }
    }

    /// Joins sets into bundles: like links of one network and tier between one pair of racks.
    DisjointSets joinBundles() {
        using Key = std::tuple<RackId, RackId, NetworkId, CabledTier, MediaMask>;
        const auto hashOf = [](const Key& key) {
            return qHashMulti(0, std::get<0>(key).value(), std::get<1>(key).value());
        };
        std::unordered_map<Key, int, decltype(hashOf)> firstSet;
        DisjointSets bundles(countOf(m_demands));
        for (const Link& link : m_design.links) {
            const CablingDraft::LinkDraft& linkDraft = m_draft.links[link.id];
            if (m_demands[linkDraft.set].joinsBundle && linkDraft.racks.front().valid() &&
                linkDraft.racks.back().valid()) {
                const Key key(linkDraft.racks.front(), linkDraft.racks.back(), link.network, linkDraft.tier,
                              linkDraft.fit->fitting);
                bundles.join(firstSet.try_emplace(key, linkDraft.set).first->second, linkDraft.set);
            }
        }
        return bundles;
    }

    CablingDraft& m_draft;
    const Design& m_design;
    NetworkId m_mainNetwork = m_design.mainNetwork();
    const std::vector<MediumPart>& m_media;
    std::vector<SetDemands> m_demands;
    std::array<MediaMask, mediaNames.names.size()> m_ofFamily{};
    QHash<QString, MediaMask> m_ofId;
    MediaMask m_forLongRuns = 0;
};

} // namespace

void chooseMedia(CablingDraft& draft) {
    MediaChooser(draft).run();
}

} // namespace espalier
