#include "models/LinksModel.h"

#include "base/Numbers.h"
#include "model/Words.h"

namespace espalier {
namespace {

/// Each device's rank in the natural order of `textOf`. Equal texts share a rank: "n10", "n2", "n2" rank
/// 2, 0, 0.
IdVector<DeviceId, int> ranksBy(const Design& design, const std::function<QString(const Device&)>& textOf) {
    std::vector<std::pair<QString, DeviceId>> texts;
    for (const Device& device : design.devices) {
        texts.emplace_back(textOf(device), device.id);
    }
    std::ranges::sort(texts, naturalLess, &std::pair<QString, DeviceId>::first);
    IdVector<DeviceId, int> ranks(design.devices.idLimit());
    for (int at = 1; at < countOf(texts); ++at) {
        ranks[texts[at].second] = texts[at].first == texts[at - 1].first ? ranks[texts[at - 1].second] : at;
    }
    return ranks;
}

/// The end of a link that a device, port or rack column shows.
Side sideOfColumn(int column) {
    const bool isFrom =
        column == LinksModel::From || column == LinksModel::FromPort || column == LinksModel::FromRack;
    return isFrom ? Side::A : Side::B;
}

double orderOf(Port port) {
    return port.cage + port.lane / 16.0;
}

} // namespace

void LinksModel::setPicture(std::shared_ptr<const Picture> picture) {
    beginResetModel();
    if (picture && picture != m_picture) {
        m_cables = cablesOf(picture->design());
    }
    m_picture = std::move(picture);
    rebuild();
    endResetModel();
}

void LinksModel::setFilter(const QString& text) {
    m_words = text.split(' ', Qt::SkipEmptyParts);
    setPicture(m_picture);
}

void LinksModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    setPicture(m_picture);
}

void LinksModel::rebuild() {
    m_rows.clear();
    if (!m_picture) {
        return;
    }
    for (const Link& link : m_picture->design().links) {
        if (link.network == m_picture->scene().network) {
            m_rows.push_back(&link);
        }
    }
    for (const QString& word : std::as_const(m_words)) {
        keepMatching(word);
    }
    sortRows();
}

void LinksModel::keepMatching(const QString& word) {
    const Design& design = m_picture->design();
    const auto has = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
    IdVector<DeviceId, char> matches(design.devices.idLimit());
    for (const Device& device : design.devices) {
        matches[device.id] = has(device.name) || has(design.rackName(device)) ? 1 : 0;
    }
    const bool mayBeLabel =
        std::ranges::all_of(word.mid(1), [](QChar letter) { return letter.isDigit() || letter == u'-'; });
    std::erase_if(m_rows, [&](const Link* link) {
        return matches[link->a.device] == 0 && matches[link->b.device] == 0 &&
               !has(design.portName(link->a)) && !has(design.portName(link->b)) &&
               !(mayBeLabel && has(design.labelOf(*link)));
    });
}

void LinksModel::sortRows() {
    const Design& design = m_picture->design();
    const Side side = sideOfColumn(m_sortColumn);
    IdVector<DeviceId, int> ranks;
    if (m_sortColumn == From || m_sortColumn == To) {
        ranks = ranksBy(design, &Device::name);
    } else if (m_sortColumn == FromRack || m_sortColumn == ToRack) {
        ranks = ranksBy(design, [&](const Device& device) { return words::place(design, device).str(); });
    }
    const auto keyOf = [&](const Link& link) -> double {
        switch (m_sortColumn) {
        case Label:
            return link.serial;
        case FromPort:
        case ToPort:
            return orderOf(endOf(link, side).port);
        case RailNumber:
            return design.railOf(link).value();
        case PlaneNumber:
            return design.devices[link.b.device].plane.value();
        case Speed:
            return design.speedOf(link).value();
        case MediumName:
            return static_cast<int>(m_cables.partOf(link.id).family);
        case Length:
            return m_cables.partOf(link.id).length.value();
        case Load:
            return m_picture->loads().links[link.id].worst();
        case State:
            return (link.locked ? 2 : 0) + (link.handMade ? 1 : 0);
        default:
            // By device or rack first, and then by port.
            return ranks[endOf(link, side).device] * 2048.0 + orderOf(endOf(link, side).port);
        }
    };
    std::vector<std::pair<double, const Link*>> keyed;
    keyed.reserve(m_rows.size());
    for (const Link* link : m_rows) {
        keyed.emplace_back(m_sortOrder == Qt::AscendingOrder ? keyOf(*link) : -keyOf(*link), link);
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<double, const Link*>::first);
    std::ranges::transform(keyed, m_rows.begin(), &std::pair<double, const Link*>::second);
}

int LinksModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_rows);
}

int LinksModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString LinksModel::textOf(const Link& link, int column) const {
    const Design& design = m_picture->design();
    const LinkEnd& end = endOf(link, sideOfColumn(column));
    switch (column) {
    case Label:
        return design.labelOf(link);
    case From:
    case To:
        return design.devices[end.device].name;
    case FromPort:
    case ToPort:
        return design.portName(end);
    case FromRack:
    case ToRack:
        return words::place(design, design.devices[end.device]).str();
    case RailNumber:
        return design.railOf(link).valid() ? QString::number(design.railOf(link).value()) : QString();
    case PlaneNumber:
        return QString::number(design.devices[link.b.device].plane.value());
    case Speed:
        return design.speedOf(link).known() ? QString::number(design.speedOf(link).value()) : QString();
    case MediumName:
        return abbreviationOf(m_cables.partOf(link.id));
    case Length:
        return describe(m_cables.partOf(link.id).length).str();
    case Load:
        return m_picture->loads().links[link.id].works()
                   ? percent(m_picture->loads().links[link.id].worst()).str()
                   : QString();
    default:
        if (link.locked) {
            return tr("locked");
        }
        return link.handMade ? tr("by hand") : QString();
    }
}

QVariant LinksModel::data(const QModelIndex& index, int role) const {
    return index.isValid() && role == Qt::DisplayRole ? textOf(*m_rows[index.row()], index.column())
                                                      : QVariant();
}

QVariant LinksModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("Label"),  tr("From"),   tr("Port"), tr("Rack"),  tr("To"),
                             tr("Port"),   tr("Rack"),   tr("Rail"), tr("Plane"), tr("Gb/s"),
                             tr("Medium"), tr("Length"), tr("Load"), tr("State")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace espalier
