#include "edit/MediaPolicies.h"

#include "catalog/CablingParts.h"
#include "model/Words.h"

#include <Qt>

namespace espalier {

SettingSpecs mediaPolicySettings() {
    using enum SettingSpec::Type;
    return {choiceSetting("network", Text::tr("Network"), Text::tr("By default, all."), {},
                          purposeNames.all().first(static_cast<int>(Purpose::Fabric))),
            choiceSetting("tier", Text::tr("Tier"),
                          Text::tr("That of the links' lower ends; by default, all."), {},
                          cabledTierNames.all()),
            {"prefer", Words, Text::tr("Prefer"), Text::tr("Taken wherever it fits and reaches.")},
            {"require", Words, Text::tr("Require"), Text::tr("Nothing else is taken.")}};
}

QStringList mediaChoicesOf(const Design& design, const Catalog& catalog) {
    QStringList choices = QStringList{"fiber", "copper"} + mediaNames.all().mid(1);
    for (const HardwarePtr& entry : catalog.entries()) {
        if (entry->isCablingPart()) {
            choices << entry->id;
        }
    }
    for (const HardwarePtr& entry : design.ownParts.entries) {
        choices << entry->id;
    }
    choices.removeDuplicates();
    return choices;
}

MediaPolicy mediaPolicyOf(const Settings& settings, const Design& design, const Catalog& catalog) {
    const Settings given = settings.checked(mediaPolicySettings());
    if (given.has("prefer") == given.has("require")) {
        throw Error(Text::tr("A policy takes either prefer or require; prefer=auto removes it."));
    }
    MediaPolicy policy{.isRequired = given.has("require")};
    if (given.has("network")) {
        policy.network = purposeNames.parse(given.text("network"));
    }
    if (given.has("tier")) {
        policy.tier = cabledTierNames.parse(given.text("tier"));
    }
    const QStringList known = mediaChoicesOf(design, catalog);
    for (const QString& word :
         given.text(policy.isRequired ? "require" : "prefer").split(',', Qt::SkipEmptyParts)) {
        const QString choice = word.trimmed();
        if (choice == mediaNames(Media::Auto)) {
            continue;
        }
        const auto found = std::ranges::find_if(
            known, [&](const QString& name) { return name.compare(choice, Qt::CaseInsensitive) == 0; });
        if (found == known.end()) {
            throw unknownName(Text::tr("medium or module"), choice, known);
        }
        policy.choices << *found;
    }
    return policy;
}

Design setMediaPolicy(Design design, const MediaPolicy& policy) {
    const auto linksOf = [](const MediaPolicy& one) { return std::pair(one.network, one.tier); };
    std::erase_if(design.mediaPolicies,
                  [&](const MediaPolicy& other) { return linksOf(other) == linksOf(policy); });
    if (!policy.choices.isEmpty()) {
        design.mediaPolicies.push_back(policy);
    }
    std::ranges::sort(design.mediaPolicies, {}, linksOf);
    return design;
}

Design refreshOwnParts(Design design, const Catalog& catalog) {
    for (const HardwarePtr& entry : ownPartsOf(catalog)) {
        design.ownParts.add(entry);
    }
    return design;
}

Text describe(CabledTier tier) {
    return std::array{Text::tr("hosts to leaves"), Text::tr("leaves to spines"), Text::tr("spines to cores")}
        .at(static_cast<std::size_t>(tier));
}

Text describe(const MediaPolicy& policy) {
    const Text links =
        Text::join({policy.network ? Text::tr("%1 network").with(words::network(*policy.network))
                                   : Text::tr("All networks"),
                    policy.tier ? describe(*policy.tier) : Text()},
                   ", ");
    return (policy.isRequired ? Text::tr("%1: require %2") : Text::tr("%1: prefer %2"))
        .with(links, policy.choices.join(", "));
}

} // namespace espalier
