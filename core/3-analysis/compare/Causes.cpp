#include "compare/Causes.h"

#include "base/Numbers.h"
#include "model/Words.h"

namespace espalier {
namespace {

class CauseFinder {
public:
    explicit CauseFinder(const Comparison& comparison)
        : m_comparison(comparison), m_match(comparison.match()), m_plan(comparison.plan()),
          m_differences(comparison.differences()), m_isTaken(m_differences.size()),
          m_differenceOf(m_plan.links.idLimit()) {
        for (int at = 0; at < countOf(m_differences); ++at) {
            for (const LinkId id : m_differences[at].planned) {
                m_differenceOf[id] = at;
            }
        }
    }

    std::vector<Cause> run() {
        takeUnitsNotBuilt();
        takeAbsentDevices(true);
        takeAbsentDevices(false);
        takeRowsOfPortsOff();
        takeDevicesInAnothersPlace();
        takeUnplannedDevices();
        takeSlowSwitches();
        for (int at = 0; at < countOf(m_differences); ++at) {
            if (!m_isTaken[at]) {
                m_causes.push_back({Cause::Kind::Single, {}, {at}});
            }
        }
        return std::move(m_causes);
    }

private:
    /// Adds a cause for the differences that have no cause yet, provided that there are at least two.
    void add(Cause::Kind kind, const Text& title, const std::vector<int>& differences) {
        Cause cause{kind, title, {}};
        for (const int at : differences) {
            if (!m_isTaken[at]) {
                m_isTaken[at] = true;
                cause.differences.push_back(at);
            }
        }
        if (cause.differences.size() > 1) {
            m_causes.push_back(std::move(cause));
        } else if (!cause.differences.empty()) {
            m_isTaken[cause.differences.front()] = false;
        }
    }

    [[nodiscard]] Text nameAndPlaceOf(DeviceId planned) const {
        const Text place = words::place(m_plan, m_plan.devices[planned]);
        return place.empty() ? Text(m_plan.devices[planned].name)
                             : Text::tr("%1 (%2)").with(m_plan.devices[planned].name, place);
    }

    /// Collects the differences of a planned device's links. Returns false at the first compared link that is
    /// not in `state`.
    bool collect(DeviceId planned, LinkState state, std::vector<int>& differences) const {
        for (const Attachment& link : m_match.plan().attachments(planned)) {
            if (m_comparison.stateOf(link.link) == state) {
                differences.push_back(m_differenceOf[link.link]);
            } else if (m_comparison.stateOf(link.link) != LinkState::NotCompared) {
                return false;
            }
        }
        return true;
    }

    void takeUnitsNotBuilt() {
        for (const GroupId unit : m_plan.blocks()) {
            std::vector<int> missing;
            if (std::ranges::all_of(m_match.plan().members(unit),
                                    [&](DeviceId id) { return collect(id, LinkState::Missing, missing); })) {
                add(Cause::Kind::NotBuilt, Text::tr("%1 is not built yet.").with(m_plan.groups[unit].name),
                    missing);
            }
        }
    }

    void takeAbsentDevices(bool switches) {
        for (const Device& device : m_plan.devices) {
            std::vector<int> missing;
            if (device.isSwitch() == switches && collect(device.id, LinkState::Missing, missing) &&
                !missing.empty()) {
                add(Cause::Kind::Absent,
                    Text::tr("%1 is absent, switched off or not cabled.").with(nameAndPlaceOf(device.id)),
                    missing);
            }
        }
    }

    void takeRowsOfPortsOff() {
        std::map<std::pair<DeviceId, int>, std::vector<int>> rows;
        for (int at = 0; at < countOf(m_differences); ++at) {
            if (const Difference& move = m_differences[at]; move.portsOff != 0) {
                const Link& link = m_plan.links[move.planned.front()];
                const DeviceId device = endOf(link, otherSide(move.rightEnds.front().first)).device;
                rows[{device, move.portsOff}].push_back(at);
            }
        }
        for (const auto& [key, moves] : rows) {
            const auto [device, offset] = key;
            const Text title = offset > 0 ? Text::tr("%1 is cabled %2 off, too high.")
                                          : Text::tr("%1 is cabled %2 off, too low.");
            add(Cause::Kind::PortsOff, title.with(nameAndPlaceOf(device), words::ports(std::abs(offset))),
                moves);
        }
    }

    /// The one planned device that all of a found one's far ends are meant for; invalid if there is none.
    [[nodiscard]] DeviceId placeTakenBy(DeviceId found) const {
        DeviceId place;
        for (const Attachment& link : m_match.found().attachments(found)) {
            const Attachment* planned = m_match.plannedAt(link.peer, link.peerPort);
            if (planned == nullptr || (place.valid() && planned->peer != place)) {
                return {};
            }
            place = planned->peer;
        }
        return place;
    }

    void takeDevicesInAnothersPlace() {
        for (const Device& device : m_plan.devices) {
            const DeviceId found = m_match.foundOf(device.id);
            std::vector<int> wrong;
            if (!found.valid() || !collect(device.id, LinkState::Wrong, wrong)) {
                continue;
            }
            if (const DeviceId place = placeTakenBy(found); place.valid() && place != device.id) {
                add(Cause::Kind::InAnothersPlace,
                    Text::tr("%1 is cabled as the plan has %2. If it only has the wrong name, rename it and "
                             "move nothing.")
                        .with(device.name, nameAndPlaceOf(place)),
                    wrong);
            }
        }
    }

    void takeUnplannedDevices() {
        std::map<DeviceId, std::vector<int>> extrasByDevice;
        for (int at = 0; at < countOf(m_differences); ++at) {
            if (m_differences[at].kind == Difference::Kind::Extra) {
                const Link& link = m_comparison.other().links[m_differences[at].found.front()];
                const DeviceId device =
                    m_match.plannedOf(link.b.device).valid() ? link.a.device : link.b.device;
                if (!m_match.plannedOf(device).valid()) {
                    extrasByDevice[device].push_back(at);
                }
            }
        }
        for (const auto& [device, extras] : extrasByDevice) {
            add(Cause::Kind::NotPlanned,
                Text::tr("%1 is not in the plan.").with(m_comparison.other().devices[device].name), extras);
        }
    }

    void takeSlowSwitches() {
        constexpr int fewestLinks = 4;
        std::map<DeviceId, std::vector<int>> slow;
        for (int at = 0; at < countOf(m_differences); ++at) {
            if (m_differences[at].kind == Difference::Kind::Slower) {
                const Link& link = m_plan.links[m_differences[at].planned.front()];
                slow[link.a.device].push_back(at);
                slow[link.b.device].push_back(at);
            }
        }
        std::vector<std::pair<DeviceId, std::vector<int>>> devices(slow.begin(), slow.end());
        std::ranges::stable_sort(devices, std::greater(),
                                 [](const auto& device) { return device.second.size(); });
        for (const auto& [device, links] : devices) {
            if (std::ranges::count_if(links, [this](int at) { return !m_isTaken[at]; }) >= fewestLinks) {
                add(Cause::Kind::Slow,
                    Text::tr("Many links of %1 run slow. Check its settings before the cables.")
                        .with(nameAndPlaceOf(device)),
                    links);
            }
        }
    }

    const Comparison& m_comparison;
    const DeviceMatch& m_match;
    const Design& m_plan;
    const std::vector<Difference>& m_differences;
    std::vector<bool> m_isTaken;
    IdVector<LinkId, int> m_differenceOf;
    std::vector<Cause> m_causes;
};

} // namespace

std::vector<Cause> causesOf(const Comparison& comparison) {
    return comparison.differences().empty() ? std::vector<Cause>() : CauseFinder(comparison).run();
}

} // namespace espalier
