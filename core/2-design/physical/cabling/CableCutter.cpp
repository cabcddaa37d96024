#include "physical/cabling/CableCutter.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

constexpr int socketsPerCage = 2;

/// Where one end of a link lies in its module.
struct Seat {
    int socket = 0; ///< Numbered through the design.
    int leg = 0;
    SocketLayout seating;
};

class CableCutter {
public:
    explicit CableCutter(CablingDraft& draft)
        : m_draft(draft), m_design(draft.design), m_cables(draft.cables), m_modules(draft.cageCount),
          m_farSocket(socketsPerCage * draft.cageCount, -1), m_needsSplitters(draft.sets.size()) {}

    void run() {
        // Installed modules claim their cages first.
        for (const bool isInstalled : {true, false}) {
            for (const Link& link : m_design.links) {
                if ((m_cables[link.id].issued != nullptr) == isInstalled && isFiberLink(link.id)) {
                    fitModules(link.id);
                    checkSocketsPairUp(link.id);
                }
            }
        }
        // At a million GPUs each of these arrays is 50 MB, so those of the first step go before the next
        // come.
        m_modules = std::vector<const ModulePart*>();
        m_farSocket = std::vector<int>();
        m_atSocket.resize(socketsPerCage * m_draft.cageCount);
        m_cables.all.reserve(m_design.links.size());
        m_draft.needs.reserve(m_design.links.size());
        for (const Link& link : m_design.links) {
            cut(link.id);
        }
    }

private:
    [[nodiscard]] const CablingDraft::CageSet& setOf(LinkId link) const {
        return m_draft.sets[m_draft.links[link].set];
    }

    [[nodiscard]] const Medium& mediumOf(LinkId link) const {
        return m_cables.catalog->media[setOf(link).medium].medium();
    }

    [[nodiscard]] bool isFiberLink(LinkId link) const {
        return setOf(link).medium >= 0 && mediumOf(link).form == CableForm::Fiber;
    }

    void fitModules(LinkId link) {
        const CablingDraft::LinkDraft& linkDraft = m_draft.links[link];
        LinkCabling& cabling = m_cables.links[link];
        for (std::size_t side = 0; side < 2; ++side) {
            const ModulePart*& inCage = m_modules[linkDraft.cages.at(side)];
            if (inCage == nullptr) {
                const std::vector<const ModulePart*>& fitting =
                    linkDraft.fit->modules[setOf(link).medium].at(side);
                const auto installed = std::ranges::find_if(fitting, [&](const ModulePart* part) {
                    return cabling.issued != nullptr &&
                           cabling.issued->ends.at(side).module == part->module.part;
                });
                inCage = installed != fitting.end() ? *installed : fitting.front();
            }
            cabling.modules.at(side) = inCage;
        }
    }

    [[nodiscard]] Seat seatOf(LinkId link, std::size_t side) const {
        const CablingDraft::LinkDraft& linkDraft = m_draft.links[link];
        const SocketLayout seating =
            socketLayoutOf(m_cables[link].modules.at(side)->module, linkDraft.fit->cages.at(side).ports,
                           linkDraft.fit->speed);
        const int place = linkDraft.lanes.at(side) - 1;
        return {socketsPerCage * linkDraft.cages.at(side) + place / seating.portsPerSocket,
                place % seating.portsPerSocket, seating};
    }

    /// Two split sockets that serve only each other, lane by lane, take a straight fiber. But both fibers of
    /// a module are straight or both are splitters, so that has to hold for the whole set.
    void checkSocketsPairUp(LinkId link) {
        const Seat a = seatOf(link, 0);
        const Seat b = seatOf(link, 1);
        const auto meetsOnly = [this](int socket, int far) {
            const int earlier = std::exchange(m_farSocket[socket], far);
            return earlier < 0 || earlier == far;
        };
        const bool pairsUp = a.seating.portsPerSocket == b.seating.portsPerSocket && a.leg == b.leg &&
                             meetsOnly(a.socket, b.socket) && meetsOnly(b.socket, a.socket);
        if (!pairsUp) {
            m_needsSplitters[m_draft.links[link].set] = true;
        }
    }

    /// Puts the link on the cable that `shared` holds, or on a new one.
    void lay(LinkId link, CableId* shared, Cable shape, int legs) {
        CableId id = shared != nullptr ? *shared : CableId();
        LinkCabling& cabling = m_cables.links[link];
        // A socket that a faulty design uses from both sides has no one cable.
        if (!id.valid() || m_cables[id].role != shape.role) {
            id = CableId(countOf(m_cables.all));
            shape.first = link;
            m_cables.all.push_back(shape);
            m_draft.needs.push_back({m_draft.links[link].fit, setOf(link).medium, setOf(link).family,
                                     static_cast<std::int16_t>(legs)});
        } else {
            LinkId last = m_cables[id].first;
            while (m_cables[last].next.at(shape.slot()).valid()) {
                last = m_cables[last].next.at(shape.slot());
            }
            m_cables.links[last].next.at(shape.slot()) = link;
        }
        if (shared != nullptr) {
            *shared = id;
        }
        cabling.cables.at(shape.slot()) = id;
        CablingDraft::CableNeed& need = m_draft.needs[id.value()];
        if (shape.role == Cable::Role::Coupled) {
            // It only has to leave its device: the main cable spans the route.
            need.route = cabling.route.known() ? Metres(1) : Metres();
            return;
        }
        need.route = std::max(need.route, cabling.route);
        if (const CableChoice* choice = m_design.cableChoices.find(link)) {
            need.stated = std::max(need.stated, choice->length);
        }
    }

    void cutFiber(LinkId link) {
        const Seat a = seatOf(link, 0);
        const Seat b = seatOf(link, 1);
        const int legsAtA = a.seating.portsPerSocket;
        const int legsAtB = b.seating.portsPerSocket;
        if (legsAtA == 1 && legsAtB == 1) {
            lay(link, nullptr, {}, 1);
            if (b.seating.socketsPerPort > 1) {
                lay(link, nullptr, {.role = Cable::Role::SecondFiber}, 1);
            }
        } else if (!m_needsSplitters[m_draft.links[link].set]) {
            lay(link, &m_atSocket[b.socket], {}, 1);
        } else if (legsAtB == 1) {
            lay(link, &m_atSocket[a.socket], {.head = Side::A}, legsAtA);
        } else {
            // A shuffle box sorts a NIC's lanes inside itself, so the fibers to and from it are straight.
            const bool isShuffled = legsAtA > 1 && m_design.site.isStructured &&
                                    m_draft.links[link].tier == CabledTier::Host &&
                                    m_cables[link].route.known();
            lay(link, &m_atSocket[b.socket], {}, isShuffled ? 1 : legsAtB);
            if (legsAtA > 1) {
                lay(link, &m_atSocket[a.socket], {.head = Side::A, .role = Cable::Role::Coupled},
                    isShuffled ? 1 : legsAtA);
            }
        }
    }

    void cut(LinkId link) {
        const CablingDraft::LinkDraft& linkDraft = m_draft.links[link];
        m_cables.links[link].fault = setOf(link).fault;
        if (setOf(link).medium < 0) {
            lay(link, nullptr, {}, 1);
            return;
        }
        m_cables.links[link].isConnectorAssumed = linkDraft.fit->isAssumed;
        const auto& [a, b] = linkDraft.fit->cages;
        const int legs = mediumOf(link).form == CableForm::Splitter ? 2 : 1;
        if (isFiberLink(link)) {
            cutFiber(link);
        } else if (b.ports > 1) {
            lay(link, &m_atSocket[socketsPerCage * linkDraft.cages.back()], {}, legs);
        } else if (a.ports > 1) {
            lay(link, &m_atSocket[socketsPerCage * linkDraft.cages.front()], {.head = Side::A}, legs);
        } else {
            lay(link, nullptr, {}, 1);
        }
    }

    CablingDraft& m_draft;
    const Design& m_design;
    Cables& m_cables;
    std::vector<const ModulePart*> m_modules; ///< By cage.
    std::vector<CableId> m_atSocket;
    std::vector<int> m_farSocket;
    std::vector<bool> m_needsSplitters; ///< By set.
};

} // namespace

void cutCables(CablingDraft& draft) {
    CableCutter(draft).run();
}

} // namespace espalier
