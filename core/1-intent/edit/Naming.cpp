#include "edit/Naming.h"

#include "edit/NameTokens.h"
#include "model/FabricIndex.h"
#include "physical/Floor.h"
#include "physical/FloorPattern.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <set>

namespace espalier {
namespace {

/// Gives out names that are not taken. {n} counts from 1 among names that are otherwise the same, so that
/// "su{su}-gpu{n}" starts anew in each SU.
class NameAllocator {
public:
    void take(const QString& name) { m_taken.insert(name); }

    /// `formerName` identifies the thing in an error message. `prefix` goes before the name.
    template <class Thing>
    QString allocate(const NamePattern& pattern, const NameTokens& tokens, const Thing& thing,
                     const QString& formerName, const QString& prefix = {}) {
        const auto spelled = [&](int number) {
            return prefix + pattern.spell([&](NameToken token) {
                return token == NameToken::Number ? QString::number(number) : tokens.of(thing, token);
            });
        };
        QString name = spelled(0);
        if (pattern.has(NameToken::Number)) {
            int& number = m_lastNumber[name];
            do {
                name = spelled(++number);
            } while (m_taken.contains(name));
        }
        if (m_taken.contains(name)) {
            throw Error(Text::tr("The pattern \"%1\" names %2 \"%3\", and that name is taken. Add {n} to it, "
                                 "or another token that tells them apart.")
                            .with(pattern.text(), formerName, name));
        }
        take(name);
        return checkedName(name);
    }

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber;
};

template <class Row>
using RowFilter = std::function<bool(const Row&)>;

/// The chosen rows in the order in which {n} counts: SU by SU, then spines and cores. Switches of other
/// networks than the main network come last.
template <class Row>
auto inCountingOrder(const Design& design, const Table<Row>& rows, const RowFilter<Row>& isChosen) {
    std::vector<decltype(Row::id)> ids;
    for (const Row& row : rows) {
        if (isChosen(row)) {
            ids.push_back(row.id);
        }
    }
    std::ranges::stable_sort(ids, {}, [&](auto id) {
        const Group& group = design.groups[rows[id].group];
        bool isOfOtherNetwork = false;
        if constexpr (std::is_same_v<Row, Device>) {
            isOfOtherNetwork = rows[id].isSwitch() && rows[id].network != design.mainNetwork();
        }
        const bool isOutsideUnits = group.number == 0;
        return std::tuple(isOfOtherNetwork, isOutsideUnits, group.number);
    });
    return ids;
}

void nameRacks(Design& design, const RowFilter<Rack>& isChosen) {
    const std::vector<RackId> racks = inCountingOrder(design, design.racks, isChosen);
    if (racks.empty()) {
        return;
    }
    NameAllocator allocator;
    for (const Rack& rack : design.racks) {
        if (!isChosen(rack)) {
            allocator.take(rack.name);
        }
    }
    const NamePattern pattern(design.names.at(NameKind::Rack));
    const NameTokens tokens(design);
    for (const RackId id : racks) {
        Rack& rack = design.racks.edit(id);
        rack.name = allocator.allocate(pattern, tokens, rack, rack.name);
    }
}

void nameDevices(Design& design, const RowFilter<Device>& isChosen) {
    const std::vector<DeviceId> devices = inCountingOrder(design, design.devices, isChosen);
    if (devices.empty()) {
        return;
    }
    NameAllocator allocator;
    for (const Device& device : design.devices) {
        if (!isChosen(device)) {
            allocator.take(device.name);
        }
    }
    std::map<std::optional<NameKind>, NamePattern> patterns;
    for (const auto& [kind, text] : design.names) {
        patterns.emplace(kind, text);
    }
    const NameTokens tokens(design);
    for (const DeviceId id : devices) {
        Device& device = design.devices.edit(id);
        const NamePattern& pattern = patterns.at(nameKindOf(device));
        // Without a prefix, a pattern for the compute switches would give other networks' switches the same
        // names.
        const bool tellsNetworksApart = pattern.has(NameToken::Number) || pattern.has(NameToken::Network) ||
                                        pattern.has(NameToken::RackU);
        QString prefix;
        if (device.isSwitch() && device.network != design.mainNetwork() && !tellsNetworksApart) {
            prefix = design.networks[device.network].name() + '-';
        }
        device.name = allocator.allocate(pattern, tokens, device, device.name, prefix);
    }
}

QSet<QString> issuedLabelsOf(const Design& design) {
    QSet<QString> labels;
    if (design.issued) {
        for (const IssuedLink& link : *design.issued) {
            labels.insert(link.label);
        }
    }
    return labels;
}

void setLabel(Design& design, LinkId link, const QString& label) {
    if (!design.cableChoices.contains(link)) {
        design.cableChoices.insert({.id = link});
    }
    design.cableChoices.edit(link).label = label;
}

/// Labels the links from this id on.
void nameCables(Design& design, int firstLink) {
    if (design.links.idLimit() <= firstLink) {
        return;
    }
    NameAllocator allocator;
    const QSet<QString> issued = issuedLabelsOf(design);
    for (const QString& label : issued) {
        allocator.take(label);
    }
    std::vector<LinkId> links;
    for (const Link& link : design.links) {
        const QString label = design.labelOf(link);
        if (link.id.value() < firstLink || link.locked) {
            allocator.take(label);
        } else if (!issued.contains(label)) {
            links.push_back(link.id);
        }
    }
    const NamePattern pattern(design.names.at(NameKind::Cable));
    const NameTokens tokens(design);
    for (const LinkId id : links) {
        const Link& link = design.links[id];
        setLabel(design, id, allocator.allocate(pattern, tokens, link, design.labelOf(link)));
    }
}

/// The corner that rows and positions count from stays fixed while any pattern uses them, even if the racks
/// at that corner are removed.
void settleCorner(Design& design) {
    const bool countsFromCorner = std::ranges::any_of(design.names, [](const auto& entry) {
        const NamePattern pattern(entry.second);
        return pattern.has(NameToken::Row) || pattern.has(NameToken::Position);
    });
    if (!countsFromCorner) {
        design.namesCorner.reset();
    } else if (!design.namesCorner) {
        design.namesCorner = cornerOf(design);
    }
}

bool hasPatternFor(const NamingScheme& scheme, const Device& device) {
    const std::optional<NameKind> kind = nameKindOf(device);
    return kind && scheme.contains(*kind);
}

/// Whether the device moved to another SU, and its name is the one that the scheme gave it in its old one.
bool bearsNameOfOldUnit(const Design& after, const Device& was, const Device& is) {
    if (was.group == is.group || is.tier > leafTier) {
        return false;
    }
    const NamePattern pattern(after.names.at(nameKindOf(is).value_or(NameKind::Node)));
    return pattern.has(NameToken::Unit) && pattern.couldSpell(is.name);
}

struct RenameColumns {
    int firstRow = 0;
    int present = 0;
    int wanted = 1;
};

/// Finds the columns: the present names are in the column with the most known names, and the new names in the
/// next filled column.
RenameColumns renameColumnsOf(const Sheet& sheet, const std::function<bool(const QString&)>& isKnown) {
    std::map<int, int> known;
    std::set<int> filled;
    for (int row = 0; row < sheet.rows(); ++row) {
        for (int column = 0; column < sheet.columns(row); ++column) {
            int& knownNames = known[column];
            if (isKnown(sheet.cell(row, column).toString())) {
                ++knownNames;
            }
            if (!sheet.cell(row, column).isEmpty()) {
                filled.insert(column);
            }
        }
    }
    RenameColumns columns;
    for (const auto& [column, count] : known) {
        if (count > known.at(columns.present)) {
            columns.present = column;
        }
    }
    filled.erase(columns.present);
    const auto next = filled.upper_bound(columns.present);
    if (!filled.empty()) {
        columns.wanted = next != filled.end() ? *next : *filled.rbegin();
    }
    // Skips headings. An unknown text with a digit is taken for a mistyped name, not a heading.
    static const QRegularExpression digit(R"(\d)");
    for (; columns.firstRow + 1 < sheet.rows(); ++columns.firstRow) {
        const QString text = sheet.cell(columns.firstRow, columns.present).toString();
        if (isKnown(text) ||
            (text.contains(digit) && !sheet.cell(columns.firstRow, columns.wanted).isEmpty())) {
            break;
        }
    }
    return columns;
}

} // namespace

Design setNamingScheme(Design design, const NamingScheme& patterns) {
    NamingScheme given;
    for (const auto& [kind, text] : patterns) {
        design.names.erase(kind);
        if (!text.trimmed().isEmpty()) {
            const NamePattern pattern(text);
            requireTokensFit(kind, pattern);
            given[kind] = pattern.text();
            design.names[kind] = pattern.text();
        }
    }
    if (given.size() == design.names.size()) {
        design.namesCorner.reset();
    }
    settleCorner(design);
    if (given.contains(NameKind::Rack)) {
        nameRacks(design, [](const Rack&) { return true; });
    }
    nameDevices(design, [&](const Device& device) { return hasPatternFor(given, device); });
    if (given.contains(NameKind::Cable)) {
        nameCables(design, 0);
    }
    return design;
}

void followNamingScheme(const Design& before, Design& after) {
    if (after.names.empty()) {
        return;
    }
    placeNewRacks(after);
    settleCorner(after);
    const NextIds firstNew = before.nextIds();
    if (after.names.contains(NameKind::Rack)) {
        nameRacks(after, [&](const Rack& rack) { return rack.id.value() >= firstNew.racks; });
    }
    nameDevices(after, [&](const Device& device) {
        if (!hasPatternFor(after.names, device)) {
            return false;
        }
        const Device* was = before.devices.find(device.id);
        return device.id.value() >= firstNew.devices ||
               (was != nullptr && bearsNameOfOldUnit(after, *was, device));
    });
    if (after.names.contains(NameKind::Cable)) {
        nameCables(after, firstNew.links);
    }
}

Design renameDevices(Design design, std::vector<DeviceId> devices, const QString& pattern) {
    sortByName(design, devices);
    const NamePattern padded(
        QString(pattern).replace("{n}", QString("{n:%1}").arg(QString::number(devices.size()).size())));
    const NameTokens tokens(design);
    std::map<std::optional<NameKind>, int> kinds;
    int number = 0;
    for (const DeviceId id : devices) {
        Device& device = design.devices.edit(id);
        ++number;
        device.name = checkedName(padded.spell([&](NameToken token) {
            return token == NameToken::Number ? QString::number(number) : tokens.of(device, token);
        }));
        int& renamedOfKind = kinds[nameKindOf(device)];
        if (device.isNode() || device.network == design.mainNetwork()) {
            ++renamedOfKind;
        }
    }
    if (kinds.size() != 1 || !pattern.contains('{')) {
        return design;
    }
    const std::optional<NameKind> kind = kinds.begin()->first;
    const auto all = std::ranges::count_if(design.devices, [&](const Device& device) {
        return nameKindOf(device) == kind && (device.isNode() || device.network == design.mainNetwork());
    });
    if (kind && all == kinds.begin()->second) {
        design.names[*kind] = padded.text();
        settleCorner(design);
    }
    return design;
}

Design renameFromSheet(Design design, const Sheet& sheet) {
    // Old names are looked up in the design as it was, so that two things can trade names.
    QMultiHash<QString, std::function<void(const QString&)>> renamerOf;
    const QSet<QString> issued = issuedLabelsOf(design);
    for (const Device& device : design.devices) {
        renamerOf.insert(device.name,
                         [&, id = device.id](const QString& name) { design.devices.edit(id).name = name; });
    }
    for (const Rack& rack : design.racks) {
        renamerOf.insert(rack.name,
                         [&, id = rack.id](const QString& name) { design.racks.edit(id).name = name; });
    }
    for (const Link& link : design.links) {
        renamerOf.insert(design.labelOf(link),
                         [&, id = link.id](const QString& name) { setLabel(design, id, name); });
    }
    QHash<QString, int> rowOfOld;
    QHash<QString, int> rowOfNew;
    const RenameColumns columns =
        renameColumnsOf(sheet, [&](const QString& name) { return renamerOf.contains(name); });
    for (int row = columns.firstRow; row < sheet.rows(); ++row) {
        const QString from = sheet.cell(row, columns.present).toString();
        const QString to = sheet.cell(row, columns.wanted).toString();
        if (from == to && renamerOf.contains(from)) {
            continue;
        }
        try {
            if (!renamerOf.contains(from)) {
                throw unknownName(Text::tr("device, rack or label"), from, renamerOf.uniqueKeys());
            }
            if (to.isEmpty()) {
                throw Error(
                    Text::tr("%1 has no new name. A row is the present name, then the new one.").with(from));
            }
            if (renamerOf.count(from) > 1 || rowOfOld.contains(from)) {
                throw Error(Text::tr("\"%1\" stands for two things, or is renamed twice.").with(from));
            }
            if (issued.contains(from)) {
                throw Error(Text::tr("%1 is issued, and issued labels never change.").with(from));
            }
            if (rowOfNew.contains(to)) {
                throw Error(Text::tr("\"%1\" is given on line %2 too.").with(to, sheet.lineOf(rowOfNew[to])));
            }
            renamerOf.value(from)(checkedName(to));
        } catch (const Error& error) {
            throw sheet.fault(row, error.message());
        }
        rowOfOld[from] = row;
        rowOfNew[to] = row;
    }
    for (int row = 0; row < sheet.rows(); ++row) {
        const QString to = sheet.cell(row, columns.wanted).toString();
        if (rowOfNew.value(to, -1) == row &&
            (issued.contains(to) || (renamerOf.contains(to) && !rowOfOld.contains(to)))) {
            throw sheet.fault(row, Text::tr("The name \"%1\" is taken.").with(to));
        }
    }
    return design;
}

std::vector<Rename> renamesBetween(const Design& before, const Design& after) {
    std::vector<Rename> renames;
    for (const auto& [was, is] : after.racks.changesSince(before.racks)) {
        if (was != nullptr && is != nullptr && was->name != is->name) {
            renames.push_back({NameKind::Rack, was->name, is->name});
        }
    }
    for (const auto& [was, is] : after.devices.changesSince(before.devices)) {
        if (was != nullptr && is != nullptr && was->name != is->name) {
            renames.push_back({nameKindOf(*is).value_or(NameKind::Node), was->name, is->name});
        }
    }
    for (const auto& [was, is] : after.cableChoices.changesSince(before.cableChoices)) {
        const Link* link = is != nullptr ? before.links.find(is->id) : nullptr;
        if (link != nullptr && before.labelOf(*link) != after.labelOf(*link)) {
            renames.push_back({NameKind::Cable, before.labelOf(*link), after.labelOf(*link)});
        }
    }
    return renames;
}

} // namespace espalier
