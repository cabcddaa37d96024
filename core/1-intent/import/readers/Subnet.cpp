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

Subnet::Placement Subnet::placementOf(const Chip& chip) {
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
        return {match.captured(1), match.captured(2), card.mid(1), Placement::Kind::InChassis};
    }
    if (ofPlanes.match(match.captured(2)).hasMatch()) {
        return {match.captured(1), match.captured(2), card, Placement::Kind::OnePlane};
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

std::vector<Subnet::Placement> Subnet::addBoxes(Survey& survey) {
    std::vector<Placement> placements;
    QHash<std::pair<QString, QString>, int> namesakes;
    const auto keyOf = [&](int at) {
        return std::pair(placements[at].name.toCaseFolded(),
                         m_chips[at].isSwitch ? placements[at].card : placements[at].detail);
    };
    for (const Chip& chip : m_chips) {
        placements.push_back(placementOf(chip));
        ++namesakes[keyOf(countOf(placements) - 1)];
    }
    int unnamed = 0;
    for (int at = 0; at < countOf(m_chips); ++at) {
        const Chip& chip = m_chips[at];
        Placement& placement = placements[at];
        if ((!chip.isSwitch && chip.description.contains("Aggregation Node")) ||
            chip.description.endsWith("/RT")) {
            continue;
        }
        // Chips with one description, such as "localhost HCA-1", cannot be told apart but by their identity.
        const bool isUnique = !placement.name.isEmpty() && namesakes[keyOf(at)] == 1;
        QString stem = placement.name;
        if (stem.isEmpty()) {
            stem = chip.isSwitch ? "switch" : "adapter";
        }
        const QString identity = chip.guid != 0 ? QString::number(chip.guid, 16).rightJustified(16, '0')
                                                : m_identities[at].simplified();
        if (!isUnique) {
            ++unnamed;
            placement.kind = Placement::Kind::Whole;
        }
        placement.box = survey.boxNamed(isUnique ? stem : stem + '-' + identity, 1);
        Survey::Box& box = survey.box(*placement.box);
        box.kind = chip.isSwitch ? Survey::Kind::Switch : Survey::Kind::Host;
        if (chip.isSwitch) {
            box.model = placement.detail;
            box.guid = box.guid == 0 ? chip.guid : std::min(box.guid, chip.guid);
            box.ports = chip.ports;
            box.isChassis = placement.kind == Placement::Kind::InChassis;
        }
    }
    if (unnamed > 0) {
        survey.warn(Text::count(
            unnamed,
            Text::tr("%1 adapter or switch has no name of its own, so it is a device named by its GUID."),
            Text::tr("%1 adapters or switches have no name of their own, so each is a device named by its "
                     "GUID.")));
    }
    return placements;
}

void Subnet::addLinks(const std::vector<Placement>& placements, Survey& survey) const {
    // An XDR cable shows as a link on each of its switch's chips.
    std::map<std::array<Survey::End, 2>, std::pair<Survey::Wire, std::set<std::array<int, 2>>>> planar;
    for (const ChipLink& seen : m_links) {
        const std::array ends{&placements[seen.chips.front()], &placements[seen.chips.back()]};
        const bool isOfPlanes =
            ends.front()->kind == Placement::Kind::OnePlane || ends.back()->kind == Placement::Kind::OnePlane;
        const bool isInside =
            ends.front()->kind == Placement::Kind::InChassis && ends.front()->box == ends.back()->box;
        Survey::Wire wire{.line = seen.line, .speed = seen.speed, .protocol = Protocol::InfiniBand};
        for (std::size_t side = 0; side < 2 && !isInside; ++side) {
            const Placement& placement = *ends.at(side);
            const bool isSwitch = m_chips[seen.chips.at(side)].isSwitch;
            const int number = isOfPlanes && !isSwitch ? 1 : seen.ports.at(side);
            QString port = QString::number(number);
            if (placement.kind == Placement::Kind::InChassis) {
                port.prepend(placement.card + '/');
            } else if (!isSwitch && !placement.detail.isEmpty()) {
                port = number == 1 ? placement.detail : placement.detail + '/' + port;
            }
            if (placement.box && !ends.at(1 - side)->box) {
                survey.box(*placement.box).ports = std::min(survey.box(*placement.box).ports, number - 1);
            } else if (placement.box) {
                wire.ends.at(side) = survey.endAt(*placement.box, port, seen.line);
            }
        }
        if (isInside || !ends.front()->box || !ends.back()->box) {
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
    for (const auto& [key, cable] : planar) {
        survey.add(cable.first);
    }
}

void Subnet::addTo(Survey& survey) {
    const std::vector<Placement> placements = addBoxes(survey);
    addLinks(placements, survey);
    // A listing of only the switches is complete, although no adapter has a record.
    const bool switchesAlone =
        std::ranges::all_of(m_chips, [](const Chip& chip) { return chip.isSwitch == chip.hasRecord; });
    if (const auto unseen = std::ranges::count(m_chips, false, &Chip::hasRecord);
        unseen > 0 && !switchesAlone) {
        survey.warn(
            Text::tr(
                "The dump seems cut off: %1 of its %2 switches and adapters are seen only from the far end.")
                .with(unseen, m_chips.size()));
        // The last record may be cut in the middle, so it vouches for nothing either.
        for (int chip = 0; chip < countOf(m_chips); ++chip) {
            const bool isLast = !m_links.empty() && m_links.back().chips.front() == chip;
            if (placements[chip].box && (!m_chips[chip].hasRecord || isLast)) {
                survey.box(*placements[chip].box).isSeenOnlyByNeighbors = true;
            }
        }
    }
}

} // namespace espalier
