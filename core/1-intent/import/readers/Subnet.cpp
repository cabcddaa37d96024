#include "import/readers/Subnet.h"

#include "base/Numbers.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <map>
#include <set>

namespace espalier {

bool isFromTheFactory(const QString& description) {
    return description.isEmpty() || description.contains("Mellanox Technologies") ||
           description.contains("ConnectX");
}

Subnet::Seat Subnet::seatOf(const Chip& chip) {
    // "MF0;name:MQM9700/U1", or for a chip of a chassis "MF0;name:CS8500/L03/U1".
    static const QRegularExpression ofSwitch(R"(^MF\d;(.+):([^:/]+)((?:/\w+)*)$)");
    static const QRegularExpression ofChassis(R"(^/[LS]\d+(?:/U\d)?$)");
    static const QRegularExpression ofPlanes(R"(^Q(?:M)?34\d\d)");
    // "host mlx5_4".
    static const QRegularExpression ofAdapter(
        R"(^(.+) ((?:mlx|hfi|qib|ib|hca|roce|osfp|qsfp|storage|p)[\w/-]*\d[\w/]*)$|^(\S+) (\S*\d\S*)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString description = chip.description.simplified();
    if (isFromTheFactory(description)) {
        return {};
    }
    const QRegularExpressionMatch match = (chip.isSwitch ? ofSwitch : ofAdapter).match(description);
    if (!match.hasMatch()) {
        return {description};
    }
    if (!chip.isSwitch) {
        return {match.captured(1) + match.captured(3), match.captured(2) + match.captured(4)};
    }
    const QString card = match.captured(3).endsWith("/U1") ? match.captured(3).chopped(3) : match.captured(3);
    if (ofChassis.match(card).hasMatch()) {
        return {match.captured(1), match.captured(2), card.mid(1), Seat::Kind::InChassis};
    }
    if (ofPlanes.match(match.captured(2)).hasMatch()) {
        return {match.captured(1), match.captured(2), card, Seat::Kind::OnePlane};
    }
    return {match.captured(1) + card, match.captured(2)};
}

int Subnet::chipOf(const QString& identity) {
    const int index = m_byIdentity.value(identity, countOf(m_chips));
    if (index == countOf(m_chips)) {
        m_byIdentity[identity] = index;
        m_identities << identity;
        m_chips.emplace_back();
    }
    return index;
}

std::vector<Subnet::Seat> Subnet::addBoxes(Survey& survey) {
    std::vector<Seat> seats;
    QHash<std::pair<QString, QString>, int> namesakes;
    const auto keyOf = [&](int at) {
        return std::pair(seats[at].name.toCaseFolded(),
                         m_chips[at].isSwitch ? seats[at].card : seats[at].detail);
    };
    for (const Chip& each : m_chips) {
        seats.push_back(seatOf(each));
        ++namesakes[keyOf(countOf(seats) - 1)];
    }
    int unnamed = 0;
    for (int at = 0; at < countOf(m_chips); ++at) {
        const Chip& each = m_chips[at];
        Seat& seat = seats[at];
        if ((!each.isSwitch && each.description.contains("Aggregation Node")) ||
            each.description.endsWith("/RT")) {
            continue;
        }
        // Chips with one description, such as "localhost HCA-1", cannot be told apart but by their identity.
        const bool isUnique = !seat.name.isEmpty() && namesakes[keyOf(at)] == 1;
        const QString stem = !seat.name.isEmpty() ? seat.name : (each.isSwitch ? "switch" : "adapter");
        const QString identity = each.guid != 0 ? QString::number(each.guid, 16).rightJustified(16, '0')
                                                : m_identities[at].simplified();
        unnamed += isUnique ? 0 : 1;
        seat.kind = isUnique ? seat.kind : Seat::Kind::Whole;
        seat.box = survey.boxNamed(isUnique ? stem : stem + '-' + identity, 1);
        Survey::Box& box = survey.box(seat.box);
        box.kind = each.isSwitch ? Survey::Kind::Switch : Survey::Kind::Host;
        if (each.isSwitch) {
            box.model = seat.detail;
            box.guid = box.guid == 0 ? each.guid : std::min(box.guid, each.guid);
            box.ports = each.ports;
            box.isChassis = seat.kind == Seat::Kind::InChassis;
        }
    }
    if (unnamed > 0) {
        survey.warn(
            Text::tr(
                "%1 adapters or switches have no name of their own, so each is a device named by its GUID.")
                .with(unnamed));
    }
    return seats;
}

void Subnet::addLinks(const std::vector<Seat>& seats, Survey& survey) const {
    // An XDR cable shows as a link on each of its switch's chips.
    std::map<std::array<Survey::End, 2>, std::pair<Survey::Wire, std::set<std::array<int, 2>>>> planar;
    for (const Seen& seen : m_links) {
        const std::array own{&seats[seen.chips.front()], &seats[seen.chips.back()]};
        const bool isOfPlanes =
            own.front()->kind == Seat::Kind::OnePlane || own.back()->kind == Seat::Kind::OnePlane;
        const bool isInside =
            own.front()->kind == Seat::Kind::InChassis && own.front()->box == own.back()->box;
        Survey::Wire wire{.line = seen.line, .speed = seen.speed, .protocol = Protocol::InfiniBand};
        for (std::size_t side = 0; side < 2 && !isInside; ++side) {
            const Seat& seat = *own.at(side);
            const bool isSwitch = m_chips[seen.chips.at(side)].isSwitch;
            const int number = isOfPlanes && !isSwitch ? 1 : seen.ports.at(side);
            QString port = QString::number(number);
            if (seat.kind == Seat::Kind::InChassis) {
                port.prepend(seat.card + '/');
            } else if (!isSwitch && !seat.detail.isEmpty()) {
                port = number == 1 ? seat.detail : seat.detail + '/' + port;
            }
            if (seat.box >= 0 && own.at(1 - side)->box < 0) {
                survey.box(seat.box).ports = std::min(survey.box(seat.box).ports, number - 1);
            } else if (seat.box >= 0) {
                wire.ends.at(side) = survey.endAt(seat.box, port, seen.line);
            }
        }
        if (isInside || own.front()->box < 0 || own.back()->box < 0) {
            continue;
        }
        if (!isOfPlanes) {
            survey.add(wire);
            continue;
        }
        auto& [cable, planes] = planar[{std::ranges::min(wire.ends), std::ranges::max(wire.ends)}];
        if (planes.insert({std::ranges::min(seen.chips), std::ranges::max(seen.chips)}).second) {
            wire.speed += cable.speed;
            cable = wire;
        }
    }
    for (const auto& [ends, cable] : planar) {
        survey.add(cable.first);
    }
}

void Subnet::addTo(Survey& survey) {
    const std::vector<Seat> seats = addBoxes(survey);
    addLinks(seats, survey);
    // A listing of the switches alone is whole.
    const bool switchesAlone =
        std::ranges::all_of(m_chips, [](const Chip& chip) { return chip.isSwitch == chip.hasRecord; });
    if (const auto unseen = std::ranges::count(m_chips, false, &Chip::hasRecord);
        unseen > 0 && !switchesAlone) {
        survey.warn(
            Text::tr(
                "The dump seems cut off: %1 of its %2 switches and adapters are seen only from the far end.")
                .with(unseen, m_chips.size()));
        // The last record may be cut in the middle, so it vouches for nothing either.
        const int last = m_links.empty() ? -1 : m_links.back().chips.front();
        for (int chip = 0; chip < countOf(m_chips); ++chip) {
            if (seats[chip].box >= 0 && (!m_chips[chip].hasRecord || chip == last)) {
                survey.box(seats[chip].box).isSeenOnlyByNeighbors = true;
            }
        }
    }
}

} // namespace espalier
