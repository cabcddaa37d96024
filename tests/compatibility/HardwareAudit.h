#pragma once

#include "Record.h"
#include "catalog/Hardware.h"

namespace espalier::test {

template <class Number>
QJsonArray listOf(const std::vector<Number>& numbers) {
    QJsonArray list;
    for (const Number number : numbers) {
        list << number;
    }
    return list;
}

inline QJsonArray listOf(const std::vector<PortMode>& modes) {
    QJsonArray list;
    for (const PortMode& mode : modes) {
        list << mode.toString();
    }
    return list;
}

inline void auditAdapters(Record& cages, const CageBank& bank, bool hasRails) {
    if (cages.take("adapters").isUndefined()) {
        if (std::ssize(bank.adapters) != (hasRails ? bank.cages : 0)) {
            cages.fault("adapters", "is absent, so each compute cage of a node is to have one");
        }
        return;
    }
    auto adapter = bank.adapters.begin();
    for (const QJsonValue saved : cages.takeList("adapters", bank.adapters.size())) {
        Record record(cages.audit(), "adapter", saved);
        record.expect("cage", adapter->cage);
        record.expect("port", adapter->lane, 0);
        record.expect("alias", adapter->alias, "");
        ++adapter;
    }
}

inline void auditCages(Record record, const CageBank& bank, HardwareKind kind) {
    record.expect("count", bank.cages);
    record.expect("connector", bank.connector, "");
    record.expect("use", purposeNames(bank.purpose), kind == HardwareKind::Switch ? "fabric" : "compute");
    record.expect("modes", listOf(bank.modes), QJsonArray());
    record.expect("nic", bank.nic, "");
    record.expect("labels", QJsonArray::fromStringList(bank.labels), QJsonArray());
    record.expect("names", bank.names, "{cage}");
    const QString split = record.take("split_names").toString(bank.names);
    if (bank.splitNames != (split.contains("{port") ? split : split + "/{port}")) {
        record.fault("split_names", "was read as " + bank.splitNames);
    }
    record.expect("standing", provenanceNames(bank.provenance), "assumed");
    record.expect("names_standing", provenanceNames(bank.namesProvenance), "assumed");
    auditAdapters(record, bank, kind == HardwareKind::Node && bank.purpose == Purpose::Compute);
}

inline void auditMedium(Record record, const Medium& medium) {
    record.expect("family", mediaNames(medium.family), "auto");
    record.expect("form", cableFormNames(medium.form), "direct");
    record.expect("connectors", QJsonArray::fromStringList(medium.connectors), QJsonArray());
    record.expect("least_gbps", medium.leastSpeed.value(), 0);
    record.expect("most_gbps", medium.mostSpeed.value(), 0);
    record.expect("cable", medium.cable, "");
    record.expect("finned", medium.finnedTwin, "");
    record.expect("flat", medium.flatTwin, "");
    record.expect("single", medium.single, "");
}

inline void auditFigures(Record record, const Hardware& hardware) {
    for (const char* key :
         {"height_u", "typical_w", "max_w", "weight_kg", "busbar_weight_kg", "rack_height_u", "rack_w",
          "rack_weight_kg", "rack_management_ports", "gpu_memory_gb", "usable_gpu_memory_gb", "fp16_pflops",
          "fp4_pflops", "scale_up_gbytes_per_s", "scale_up_latency_us", "domain_w", "reach_m", "twin_end_w",
          "single_end_w"}) {
        const auto found = hardware.figures.find(figureNames.parse(key));
        if (found == hardware.figures.end()) {
            record.expect(key, {});
            continue;
        }
        const auto& [value, provenance] = found->second;
        const bool bare = record.take(key).isDouble() && provenance == Provenance::Assumed;
        record.expect(key, bare ? QJsonValue(value) : QJsonObject{{provenanceNames(provenance), value}});
    }
}

/// Compares an entry of a catalog file, or one that a design embeds, with what was read from it.
inline void auditHardware(Record& record, const Hardware& hardware) {
    record.expect("id", hardware.id);
    record.expect("kind", hardwareKindNames(hardware.kind));
    record.expect("name", hardware.name, hardware.id);
    record.expect("maker", hardware.maker, "");
    record.expect("note", hardware.note, "");
    record.expect("gpus", hardware.gpus, 0);
    record.expect("tray_slots", listOf(hardware.traySlots), QJsonArray());
    const qsizetype trays = std::ssize(hardware.traySlots);
    record.expect("nodes_per_rack", hardware.nodesPerRack, trays > 0 ? trays : std::min(hardware.gpus, 1));
    record.expect("stock_m", listOf(hardware.stockMetres), QJsonArray());
    auditMedium({record.audit(), "medium", record.take("medium")}, hardware.medium);
    auditFigures({record.audit(), "figures", record.take("figures")}, hardware);
    if (hardware.kind == HardwareKind::Nic) {
        record.expect("modes", listOf(hardware.banks.at(0).modes));
        record.expect("standing", provenanceNames(hardware.banks.at(0).provenance), "assumed");
        return;
    }
    auto bank = hardware.banks.begin();
    for (const QJsonValue saved : record.takeList("cages", hardware.banks.size())) {
        auditCages({record.audit(), "cages", saved}, *bank++, hardware.kind);
    }
}

} // namespace espalier::test
