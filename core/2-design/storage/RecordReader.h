#pragma once

#include "base/JsonFields.h"
#include "model/Design.h"
#include "storage/RevisionRecords.h"

namespace espalier {

/// Turns the records of a design file into rows, refusing any that refers to something absent.
/// Records must come in the order of `arrays`, since each refers only to those before it.
class RecordReader {
public:
    static constexpr std::array<std::string_view, 14> arrays{
        "catalog",          "networks",  "groups",    "racks", "waivers",
        "prices",           "revisions", "scenarios", "halls", "media_policies",
        "revision_records", "issued",    "devices",   "links"};

    explicit RecordReader(Design& design) : m_design(design) {}

    void read(std::string_view array, const JsonValue& record);
    /// Takes a link that scanLinks() found plain. Returns false, and changes nothing, if its id is taken or
    /// it refers to something absent; read() then says which.
    bool tryAdd(const Link& link);

private:
    void add(Link link);
    void readNetwork(const JsonValue& record);
    void readGroup(const JsonValue& record);
    void readHall(const JsonValue& record);
    void readRack(const JsonValue& record);
    void readDevice(const JsonValue& record);
    void readLink(const JsonValue& record);
    void readScenario(const JsonValue& record);
    void readPolicy(const JsonValue& record);
    void readIssued(const JsonValue& record);
    FabricSpec readSpec(const JsonFields& network);
    LeafSet readLeafSet(const JsonValue& record);
    [[nodiscard]] LinkEnd readEnd(const JsonFields& fields, std::string_view key) const;
    EquipmentPtr readEquipment(const JsonFields& owner, std::string_view key,
                               std::optional<HardwareKind> kind);

    Design& m_design;
    Catalog m_catalog;
    RevisionRecordReader m_revisionRecords;
    std::shared_ptr<std::vector<IssuedLink>> m_issued;
    std::map<std::string, EquipmentPtr> m_equipment; ///< By its JSON, so that like devices share one.
    JsonValue m_lastEquipmentRecord;                 ///< Most devices have the equipment of the one before.
    EquipmentPtr m_lastEquipment;
};

/// [row, slot], if the key is there.
std::optional<FloorSpot> readSpot(const JsonFields& fields, std::string_view key);

} // namespace espalier
