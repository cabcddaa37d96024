#include "lab/ComparedDomains.h"

#include "base/Files.h"
#include "base/JsonFields.h"

namespace espalier {

std::vector<ComparedDomain> comparedDomains(const Catalog& catalog) {
    constexpr int most = 100'000;
    static const JsonValue root = parseJson(readFile(":/lab/domains.json"));
    std::vector<ComparedDomain> domains;
    for (const JsonValue& entry : root.children) {
        const JsonFields fields(entry, {"gpus", "gpus_a_node", "id", "node", "switch_chips", "title"});
        domains.push_back({fields.text("id"),
                           fields.text("title"),
                           catalog.get(fields.text("node"), HardwareKind::Node),
                           fields.integer("gpus", 1, most),
                           fields.integer("gpus_a_node", 1, most),
                           {}});
        if (fields.has("switch_chips")) {
            domains.back().switchChips = fields.integer("switch_chips", 1, most);
        }
    }
    return domains;
}

} // namespace espalier
