#include "import/readers/Subnet.h"

#include "base/Numbers.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace espalier {
namespace {

struct Naming {
    QString name;
    QString detail; ///< A switch's model, or an adapter's name.
};

bool isFromTheFactory(const QString& description) {
    return description.isEmpty() || description.contains("Mellanox Technologies") ||
           description.contains("ConnectX");
}

/// "MF0;name:MQM9700/U1", or for a chip of a chassis "MF0;name:CS8500/L03/U1".
Naming switchNaming(const QString& description) {
    static const QRegularExpression form(R"(^MF\d;(.+):([^:/]+)((?:/\w+)*)$)");
    const QRegularExpressionMatch match = form.match(description);
    if (!match.hasMatch()) {
        return {isFromTheFactory(description) ? QString() : description, {}};
    }
    const QString chip = match.captured(3).endsWith("/U1") ? match.captured(3).chopped(3) : match.captured(3);
    return {match.captured(1) + chip, match.captured(2)};
}

/// "host mlx5_4".
Naming adapterNaming(const QString& description) {
    static const QRegularExpression form(
        R"(^(.+) ((?:mlx|hfi|qib|ib|hca|roce|osfp|qsfp|storage|p)[\w/-]*\d[\w/]*)$|^(\S+) (\S*\d\S*)$)",
        QRegularExpression::CaseInsensitiveOption);
    if (isFromTheFactory(description)) {
        return {};
    }
    const QRegularExpressionMatch match = form.match(description);
    return match.hasMatch()
               ? Naming{match.captured(1) + match.captured(3), match.captured(2) + match.captured(4)}
               : Naming{description, {}};
}

} // namespace

int Subnet::chipOf(const QString& identity) {
    const int index = m_byIdentity.value(identity, countOf(m_chips));
    if (index == countOf(m_chips)) {
        m_byIdentity[identity] = index;
        m_identities << identity;
        m_chips.emplace_back();
    }
    return index;
}

void Subnet::addTo(Survey& survey) {
    std::vector<Naming> namings;
    QHash<std::pair<QString, QString>, int> namesakes;
    for (const Chip& each : m_chips) {
        const Naming& naming =
            namings.emplace_back(each.isSwitch ? switchNaming(each.description.simplified())
                                               : adapterNaming(each.description.simplified()));
        ++namesakes[{naming.name, each.isSwitch ? QString() : naming.detail}];
    }
    std::vector<int> boxOf(m_chips.size(), -1);
    int unnamed = 0;
    for (int at = 0; at < countOf(m_chips); ++at) {
        const Chip& each = m_chips[at];
        const Naming& naming = namings[at];
        if (!each.isSwitch && each.description.contains("Aggregation Node")) {
            continue;
        }
        // Chips with one description, such as "localhost HCA-1", cannot be told apart but by their identity.
        const bool isUnique = !naming.name.isEmpty() &&
                              namesakes[{naming.name, each.isSwitch ? QString() : naming.detail}] == 1;
        const QString stem = !naming.name.isEmpty() ? naming.name : (each.isSwitch ? "switch" : "adapter");
        unnamed += isUnique ? 0 : 1;
        boxOf[at] = survey.boxNamed(
            isUnique ? stem
                     : stem + '-' +
                           (each.guid != 0 ? QString::number(each.guid, 16).rightJustified(16, '0')
                                           : m_identities[at].simplified()),
            1);
        Survey::Box& box = survey.box(boxOf[at]);
        box.kind = each.isSwitch ? Survey::Kind::Switch : Survey::Kind::Host;
        if (each.isSwitch) {
            box.model = naming.detail;
            box.guid = each.guid;
            box.ports = each.ports;
        }
    }
    for (const Seen& seen : m_links) {
        Survey::Wire wire{.line = seen.line, .speed = seen.speed, .protocol = Protocol::InfiniBand};
        for (std::size_t side = 0; side < 2; ++side) {
            const int own = seen.chips.at(side);
            const QString number = QString::number(seen.ports.at(side));
            const QString& adapter = m_chips[own].isSwitch ? QString() : namings[own].detail;
            if (boxOf[own] >= 0 && boxOf[seen.chips.at(1 - side)] < 0) {
                survey.box(boxOf[own]).ports =
                    std::min(survey.box(boxOf[own]).ports, seen.ports.at(side) - 1);
            } else if (boxOf[own] >= 0) {
                wire.ends.at(side) = survey.endAt(
                    boxOf[own],
                    adapter.isEmpty() ? number
                                      : (seen.ports.at(side) == 1 ? adapter : adapter + '/' + number),
                    seen.line);
            }
        }
        if (boxOf[seen.chips.front()] >= 0 && boxOf[seen.chips.back()] >= 0) {
            survey.add(wire);
        }
    }
    // A listing of the switches alone is whole.
    const bool switchesAlone =
        std::ranges::all_of(m_chips, [](const Chip& chip) { return chip.isSwitch == chip.hasRecord; });
    if (const auto unseen = std::ranges::count(m_chips, false, &Chip::hasRecord);
        unseen > 0 && !switchesAlone) {
        survey.warn(
            Text::tr(
                "The dump seems cut off: %1 of its %2 switches and adapters are seen only from the far end.")
                .with(unseen, m_chips.size()));
    }
    if (unnamed > 0) {
        survey.warn(
            Text::tr(
                "%1 adapters or switches have no name of their own, so each is a device named by its GUID.")
                .with(unnamed));
    }
}

} // namespace espalier
