#pragma once

#include "PartFacts.h"
#include "base/Sheet.h"
#include "model/Design.h"

#include <set>

namespace espalier::test {

/// Takes the cable list and the parts list as a crew gets them, and plugs everything back into the devices.
/// It shares no code with what chooses the parts: of the design it reads only the cages and where the racks
/// stand.
class PlugBack {
public:
    using Row = std::map<QString, QString>;

    static std::vector<Row> rowsOf(const QString& csv) {
        const Sheet sheet = Sheet::fromText(csv, "list");
        const QStringList header = sheet.cells(0);
        std::vector<Row> rows(sheet.rows() - 1);
        for (int row = 1; row < sheet.rows(); ++row) {
            for (int column = 0; column < header.size(); ++column) {
                rows[row - 1][header[column]] = sheet.cell(row, column).toString();
            }
        }
        return rows;
    }

    /// With structured cabling, the cable list names the cord at side b, and `segmentsCsv` those at side a.
    PlugBack(const Design& design, const QString& linksCsv, const QString& partsCsv,
             const QString& segmentsCsv = {})
        : m_design(design) {
        for (const Device& device : design.devices) {
            m_devices[device.name] = &device;
        }
        for (const Row& row : rowsOf(partsCsv)) {
            if (QStringList{"transceiver", "fiber", "cable", "coupler"}.contains(row.at("category")) &&
                !row.at("description").startsWith(u"Spare")) {
                m_delivered[row.at("part")] += row.at("quantity").toInt();
            }
        }
        for (const Row& row : segmentsCsv.isEmpty() ? std::vector<Row>() : rowsOf(segmentsCsv)) {
            if (row.at("label").endsWith(u"/a") &&
                m_nearCords.try_emplace(row.at("label").chopped(2), row.at("part")).second) {
                --m_delivered[row.at("part")];
            }
        }
        for (const Row& row : rowsOf(linksCsv)) {
            plugIn(row);
        }
        for (const auto& [name, cable] : m_cables) {
            checkCable(name, cable);
        }
        for (const auto& [place, cage] : m_cages) {
            checkCage(place.first + " cage " + QString::number(place.second), cage);
        }
        for (const auto& [part, left] : m_delivered) {
            expect(left == 0, part, QString::number(left) + " left over");
        }
    }

    /// The first fault; empty if there is none.
    [[nodiscard]] QString fault() const { return m_fault; }

    /// The links for which the lists name no part, though they could.
    [[nodiscard]] int unspecified() const { return m_unspecified; }

private:
    using Place = std::pair<QString, int>;

    struct End {
        Place place;
        Plug cage;
        int lane = 0;
        int portsInCage = 0;
        QString protocol;
    };

    struct Use {
        int lane = 0;
        double gbps = 0;
        QStringList cables;
    };

    struct FilledCage {
        End end;
        QString module;
        std::vector<Use> uses;
    };

    struct LaidCable {
        QString part;
        int links = 0;
        bool isShuffled = false;
        double gbps = 0;
        std::array<std::map<Place, Plug>, 2> cages;
    };

    template <class Facts>
    static const std::optional<Facts>& lookUp(std::optional<Facts> (*factsOf)(const QString&),
                                              const QString& part) {
        static std::map<QString, std::optional<Facts>> known;
        const auto found = known.find(part);
        return found != known.end() ? found->second : known[part] = factsOf(part);
    }

    bool expect(bool holds, const QString& subject, const QString& otherwise) {
        if (!holds && m_fault.isEmpty()) {
            m_fault = subject + ": " + otherwise;
        }
        return holds;
    }

    End endOf(const Row& row, const QString& side) {
        const Device& device = *m_devices.at(row.at(side + "_device"));
        const auto [known, isNew] = m_ports.try_emplace({device.equipment.get(), row.at(side + "_port")});
        if (isNew) {
            known->second = portOf(device, known->first.second);
        }
        End end = known->second;
        end.place.first = device.name;
        return end;
    }

    static End portOf(const Device& device, const QString& name) {
        const std::vector<PortInfo>& ports = device.equipment->ports();
        const PortInfo& port = *std::ranges::find(ports, name, &PortInfo::name);
        Plug cage = device.hardware().banks[port.bank].connector;
        if (cage == u"OSFP") {
            cage += device.isSwitch() ? " finned" : " flat";
        }
        const auto inCage =
            std::ranges::count(ports, port.id.cage, [](const PortInfo& one) { return one.id.cage; });
        return {{device.name, port.id.cage},
                plugNamed(cage),
                port.id.lane,
                static_cast<int>(inCage),
                protocolNames(port.protocol)};
    }

    /// Along the rows and across them, and up to the trays and down, with no detour and no slack.
    [[nodiscard]] double leastLengthOf(const Row& row) const {
        constexpr double metresPerU = 0.04445;
        const Device& one = *m_devices.at(row.at("a_device"));
        const Device& other = *m_devices.at(row.at("b_device"));
        if (one.rack == other.rack) {
            return 0;
        }
        const FloorSpot from = m_design.racks[one.rack].spot.value_or(FloorSpot());
        const FloorSpot to = m_design.racks[other.rack].spot.value_or(FloorSpot());
        const Site& site = m_design.site;
        const auto rise = [&](const Device& device) {
            const int top = device.rackU > 0 ? device.rackU + device.hardware().heightU() : 52;
            return std::max(0.0, site.trayHeight.value() - 0.1 - top * metresPerU);
        };
        return std::abs(from.row - to.row) * site.rowPitch.value() +
               std::abs(from.slot - to.slot) * site.rackWidth.value() + rise(one) + rise(other);
    }

    void lay(const QString& name, const QString& part, const std::array<End, 2>& ends, double gbps) {
        LaidCable& cable = m_cables[name];
        if (cable.links++ == 0) {
            cable.part = part;
            --m_delivered[part];
        }
        expect(cable.part == part, name, "is two parts");
        cable.gbps += gbps;
        for (std::size_t side = 0; side < 2; ++side) {
            cable.cages.at(side)[ends.at(side).place] = ends.at(side).cage;
        }
    }

    void plugIn(const Row& row) {
        const QString& label = row.at("label");
        const std::array ends{endOf(row, "a"), endOf(row, "b")};
        const std::array modules{row.at("a_module"), row.at("b_module")};
        const double gbps = row.at("gbps").toDouble();
        lay(row.at("cable"), row.at("cable_part"), ends, gbps);
        if (row.at("cable_part").startsWith(u"unspecified")) {
            // Nothing can be known where no connector is stated, or of a port that is outside the hall.
            const bool isStated = !ends.front().cage.isEmpty() || !ends.back().cage.isEmpty();
            m_unspecified += isStated && !row.at("a_rack").isEmpty() ? 1 : 0;
            return;
        }
        std::array<QStringList, 2> cablesAt{{{row.at("cable")}, {row.at("cable")}}};
        if (const QString& second = row.at("cable_2"); second.endsWith(u".a")) {
            m_delivered["MPO-12 coupler"] -= row.at("way").contains(u"-S") ? 0 : 1;
            cablesAt.front() = QStringList{second};
        } else if (!second.isEmpty()) {
            cablesAt.front() << second;
            cablesAt.back() << second;
        }
        if (!row.at("cable_2").isEmpty()) {
            lay(row.at("cable_2"), row.at("cable_2_part"), ends, gbps);
        }
        if (row.at("way").contains(u"-S")) {
            m_cables[row.at("cable")].isShuffled = m_cables[row.at("cable_2")].isShuffled = true;
        }
        const CableFacts cable = lookUp(cableFactsOf, row.at("cable_part")).value_or(CableFacts());
        const double length = row.at("length_m").toDouble();
        expect(length >= leastLengthOf(row), label, "is too short");
        expect(!cable.optics.isEmpty() || length <= cable.reach, label, "is longer than its kind can be");
        std::set<double> socketSpeeds;
        for (std::size_t side = 0; side < 2; ++side) {
            const auto [place, isNew] =
                m_cages.try_emplace(ends.at(side).place, FilledCage{ends.at(side), modules.at(side)});
            if (isNew && !modules.at(side).isEmpty()) {
                --m_delivered[modules.at(side)];
            }
            expect(place->second.module == modules.at(side), label, "finds another module in its cage");
            place->second.uses.push_back({ends.at(side).lane, gbps, cablesAt.at(side)});
            const std::optional<ModuleFacts> module = lookUp(moduleFactsOf, modules.at(side));
            if (module) {
                expect(module->optics == cable.optics, label, "has the wrong fiber for " + modules.at(side));
                expect(length <= module->reach, label, "is out of reach");
                socketSpeeds.insert(module->socketGbps);
            } else {
                expect(modules.at(side).isEmpty(), label, "has an unknown module " + modules.at(side));
                expect(cable.optics.isEmpty() || ends.at(side).cage.startsWith(u"MPO"), label,
                       "has no module");
            }
        }
        expect(socketSpeeds.size() <= 1, label, "joins lanes of different speeds");
    }

    void checkCable(const QString& name, const LaidCable& cable) {
        std::optional<CableFacts> facts = lookUp(cableFactsOf, cable.part);
        if (const auto cord = m_nearCords.find(name); facts && cord != m_nearCords.end()) {
            const CableFacts near = lookUp(cableFactsOf, cord->second).value_or(CableFacts());
            expect(near.optics == facts->optics, name, "has cords of two kinds");
            facts->legs = std::max(facts->legs, near.legs);
        }
        // A shuffle box splits the lanes in place of the cables.
        if (facts && cable.isShuffled) {
            expect(facts->legs == 1, name, "is a splitter at a shuffle box");
            return;
        }
        if (!facts) {
            expect(cable.part.startsWith(u"unspecified"), name, "is the unknown part " + cable.part);
            return;
        }
        const auto fits = [&](std::size_t head) {
            const auto takes = [](const Plug& plug) {
                return [&plug](const auto& cage) { return plug.isEmpty() || takesPlug(cage.second, plug); };
            };
            const auto& legs = cable.cages.at(1 - head);
            return cable.cages.at(head).size() == 1 && std::cmp_less_equal(legs.size(), facts->legs) &&
                   std::ranges::all_of(cable.cages.at(head), takes(facts->head)) &&
                   std::ranges::all_of(legs, takes(facts->tail));
        };
        expect(fits(0) || fits(1), name, cable.part + " does not fit its cages");
        expect(facts->legs == 1 || cable.links <= facts->legs, name, "has too few legs");
        expect(!facts->optics.isEmpty() || cable.gbps <= facts->cageGbps, name, "is too slow");
    }

    void checkCage(const QString& name, const FilledCage& cage) {
        const std::optional<ModuleFacts> module = lookUp(moduleFactsOf, cage.module);
        const int sockets = module ? module->sockets : 1;
        std::vector<std::set<QString>> inSocket(sockets);
        std::vector<double> gbps(sockets);
        for (const Use& use : cage.uses) {
            for (int fiber = 0; fiber < use.cables.size(); ++fiber) {
                const int socket = (use.lane - 1) * sockets / cage.end.portsInCage + fiber;
                if (expect(socket < sockets, name, "has too few sockets")) {
                    inSocket[socket].insert(use.cables[fiber]);
                    gbps[socket] += use.gbps / static_cast<double>(use.cables.size());
                }
            }
        }
        for (int socket = 0; socket < sockets; ++socket) {
            expect(inSocket[socket].size() <= 1, name, "has two plugs in one socket");
            expect(!module || gbps[socket] <= module->socketGbps, name, "has a socket that is too slow");
        }
        if (module) {
            expect(takesPlug(cage.end.cage, module->plug), name, "does not take " + cage.module);
            expect(module->protocol.isEmpty() || module->protocol == cage.end.protocol, name,
                   "runs another protocol than " + cage.module);
        }
    }

    const Design& m_design;
    std::map<QString, const Device*> m_devices;
    std::map<std::pair<const Equipment*, QString>, End> m_ports;
    std::map<QString, int> m_delivered;
    std::map<QString, QString> m_nearCords; ///< The part, by cable.
    std::map<QString, LaidCable> m_cables;
    std::map<Place, FilledCage> m_cages;
    QString m_fault;
    int m_unspecified = 0;
};

} // namespace espalier::test
