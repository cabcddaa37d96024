#include "models/DifferencesModel.h"

#include "base/Numbers.h"
#include "compare/Causes.h"
#include "model/Words.h"

namespace espalier {

void DifferencesModel::setComparison(std::shared_ptr<const Comparison> comparison,
                                     const ChangesSince& changes) {
    beginResetModel();
    m_comparison = std::move(comparison);
    m_branches.clear();
    if (m_comparison) {
        addCauses();
        const int unverified = countOf(m_comparison->unverified());
        const bool isAnySuspect = std::ranges::any_of(m_comparison->unverified(), &Difference::isSuspect);
        const Text why = Text::join({Text::tr("An end is not known for certain, so no order is given."),
                                     isAnySuspect ? Text::tr("Some do not seem to fit the plan.") : Text()},
                                    " ");
        m_branches.push_back({stringsOf({describe(Difference::Kind::Unverified),
                                         words::links(m_comparison->unverifiedLinks()), why}),
                              unverified,
                              [this](int row) { return rowOf(m_comparison->unverified()[row]); }});
        const int renamed = countOf(m_comparison->renamed());
        m_branches.push_back(
            {{tr("renamed"), words::devices(renamed).str(), tr("They have other names on site.")},
             renamed,
             [this](int row) {
                 const Renaming& renaming = m_comparison->renamed()[row];
                 return Row{{{},
                             m_comparison->plan().devices[renaming.planned].name,
                             m_comparison->other().devices[renaming.found].name},
                            {},
                            {renaming.planned}};
             }});
        addLinks(tr("broken"), tr("As planned in the last file, and no longer."), changes.broken);
        addLinks(tr("mended"), tr("Mended or built since the last file."), changes.mended);
        addProgress(tr("by SU or group"), progressByUnit(*m_comparison));
        addProgress(tr("by rack"), progressByRack(*m_comparison));
        std::erase_if(m_branches, [](const Branch& branch) { return branch.rows == 0; });
    }
    endResetModel();
}

DifferencesModel::Row DifferencesModel::rowOf(const Difference& difference) const {
    Row row{stringsOf({describe(difference.kind), m_comparison->labelsOf(difference),
                       m_comparison->instructionFor(difference)}),
            difference.planned,
            {}};
    if (difference.planned.empty()) {
        const Link& found = m_comparison->other().links[difference.found.front()];
        row.devices = {m_comparison->match().plannedOf(found.a.device),
                       m_comparison->match().plannedOf(found.b.device)};
    }
    return row;
}

void DifferencesModel::addCauses() {
    for (Cause& cause : causesOf(*m_comparison)) {
        const int rows = countOf(cause.differences);
        m_branches.push_back({cause.kind == Cause::Kind::Single
                                  ? QStringList()
                                  : stringsOf({Text::tr("Cause"), words::cables(rows), cause.title}),
                              rows, [this, indices = std::move(cause.differences)](int row) {
                                  return rowOf(m_comparison->differences()[indices[row]]);
                              }});
    }
}

void DifferencesModel::addLinks(const QString& kind, const QString& meaning,
                                const std::vector<LinkId>& links) {
    m_branches.push_back(
        {{kind, words::links(countOf(links)).str(), meaning}, countOf(links), [this, links](int row) {
             const Design& plan = m_comparison->plan();
             const Link& link = plan.links[links[row]];
             return Row{stringsOf({{},
                                   plan.labelOf(link),
                                   Text::join({words::end(plan, link.a), words::end(plan, link.b)}, " – ")}),
                        {link.id},
                        {}};
         }});
}

void DifferencesModel::addProgress(const QString& title, std::vector<BuildProgress> parts) {
    const int rows = countOf(parts);
    const auto done =
        std::ranges::count_if(parts, [](const BuildProgress& part) { return part.open.empty(); });
    m_branches.push_back(
        {{tr("progress"), title, tr("%1 of %2 are all as planned.").arg(done).arg(rows)},
         rows,
         [parts = std::move(parts)](int row) {
             return Row{{{}, parts[row].name, describe(parts[row]).str()}, parts[row].open, {}};
         }});
}

Selection DifferencesModel::selectionAt(const QModelIndex& index) const {
    const bool isTop = !index.parent().isValid();
    const Branch& branch = m_branches[isTop ? index.row() : index.parent().row()];
    constexpr int maxSelected = 1000;
    const int end = isTop ? std::min(branch.rows, maxSelected) : index.row() + 1;
    Row all;
    for (int at = isTop ? 0 : index.row(); at < end; ++at) {
        const Row row = branch.rowAt(at);
        std::ranges::copy(row.links, std::back_inserter(all.links));
        std::ranges::copy_if(row.devices, std::back_inserter(all.devices), &DeviceId::valid);
    }
    return all.links.empty() ? Selection::ofDevices(all.devices) : Selection::ofLinks(all.links);
}

/// An index's internal id is 0 for a top-level row, and otherwise its parent's row plus 1.
QModelIndex DifferencesModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0);
}

QModelIndex DifferencesModel::parent(const QModelIndex& index) const {
    return index.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(index.internalId()) - 1, 0);
}

int DifferencesModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return countOf(m_branches);
    }
    const bool isExpandable =
        parent.internalId() == 0 && parent.column() == 0 && !m_branches[parent.row()].heading.isEmpty();
    return isExpandable ? m_branches[parent.row()].rows : 0;
}

QVariant DifferencesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    if (index.parent().isValid()) {
        return m_branches[index.parent().row()].rowAt(index.row()).cells.value(index.column());
    }
    const Branch& branch = m_branches[index.row()];
    return (branch.heading.isEmpty() ? branch.rowAt(0).cells : branch.heading).value(index.column());
}

QVariant DifferencesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{tr("Kind"), tr("Label"), tr("What to do")}.value(section)
               : QVariant();
}

} // namespace espalier
