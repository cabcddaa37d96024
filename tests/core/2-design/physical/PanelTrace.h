#pragma once

#include "PlugBack.h"

#include <QRegularExpression>

namespace espalier::test {

/// Builds the panels from the list of segments as a crew would, and then follows the light from each device's
/// port by the panels' ports alone.
class PanelTrace {
public:
    using Row = PlugBack::Row;

    PanelTrace(const QString& segmentsCsv, const QString& partsCsv) {
        for (const Row& row : PlugBack::rowsOf(partsCsv)) {
            if (!row.at("description").startsWith(u"Spare")) {
                m_delivered[row.at("part")] += row.at("quantity").toInt();
            }
        }
        for (const Row& row : PlugBack::rowsOf(segmentsCsv)) {
            lay(row);
        }
        for (const auto& [part, left] : m_delivered) {
            expect(left >= 0, part + " is short");
        }
        for (const auto& [trunk, connectors] : m_trunks) {
            const int fibers = QRegularExpression(R"((\d+)F)").match(trunk.second).captured(1).toInt();
            expect(QList{12, 24, 72, 144}.contains(fibers), trunk.first + " is of no stock size");
            expect(*connectors.rbegin() * (trunk.second.contains(u"LC") ? 2 : 12) <= fibers,
                   trunk.first + " has too few fibers");
        }
    }

    [[nodiscard]] QString fault() const { return m_fault; }

    /// Every "device port" that light from this one reaches. A splitter or a shuffle box leads to several.
    [[nodiscard]] QSet<QString> reachedFrom(const QString& port) const {
        QSet<QString> reached;
        for (const QString& next : m_onward.values(port)) {
            reached += m_onward.contains(next) && m_passive.contains(next) ? reachedFrom(next) : QSet{next};
        }
        return reached;
    }

private:
    void expect(bool holds, const QString& otherwise) {
        if (!holds && m_fault.isEmpty()) {
            m_fault = otherwise;
        }
    }

    void lay(const Row& row) {
        static const QRegularExpression passive(R"(-[PS]\d+$)");
        static const QRegularExpression box(R"(-S\d+$)");
        const bool isTrunk = row.at("kind") == u"trunk";
        const QString name = isTrunk ? row.at("label").section('/', 0, 0) : row.at("label");
        if (!m_laid.contains(name)) {
            m_laid.insert(name);
            --m_delivered[row.at("part")];
        }
        if (isTrunk) {
            m_trunks[{name, row.at("part")}].insert(row.at("label").section('/', 1).toInt());
        }
        std::array<QString, 2> ends;
        for (const QString side : {"from", "to"}) {
            const QString& thing = row.at(side);
            const QString socket = thing + ' ' + row.at(side + "_port");
            // Inside a shuffle box, a lane may go to any port.
            ends.at(side == u"to" ? 1 : 0) = thing.contains(box) ? thing : socket;
            if (thing.contains(passive)) {
                m_passive << socket << thing;
                const QString& plug = m_plugs.try_emplace({socket, isTrunk}, row.at("label")).first->second;
                expect(plug == row.at("label"), socket + " has two plugs on one side");
            }
        }
        if (!m_onward.contains(ends.front(), ends.back())) {
            m_onward.insert(ends.front(), ends.back());
        }
    }

    std::map<QString, int> m_delivered;
    QSet<QString> m_laid;
    QSet<QString> m_passive;
    QMultiHash<QString, QString> m_onward;
    std::map<std::pair<QString, bool>, QString> m_plugs; ///< By socket, and whether from the rear.
    std::map<std::pair<QString, QString>, std::set<int>> m_trunks;
    QString m_fault;
};

} // namespace espalier::test
