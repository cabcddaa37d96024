#include "appraisal/Assumptions.h"

#include "model/Words.h"

#include <set>

namespace espalier {
namespace {

std::vector<Text> aboutTheRoom(const Design& design, const Cables& cables) {
    const Site& site = design.site;
    std::vector<Text> sentences{
        Text::tr("Cables run along trays %1 up, which cross the rows every %2 racks. Racks are %3 wide, and "
                 "rows %4 apart. Each cable has %5 of slack, and is rounded up to a stock length.")
            .with(describe(site.trayHeight), site.crossTrayEvery, describe(site.rackWidth),
                  describe(site.rowPitch), Text::tr("%1 m").with(site.slack.value()))};
    if (site.halls.empty()) {
        sentences.push_back(
            Text::tr("No hall is stated, so the floor is taken to be open, with no limit for a row."));
    }
    if (site.trayWidthMm <= 0) {
        sentences.push_back(Text::tr("No tray size is stated, so the trays' fill is not checked."));
    }
    if (!cables.structure.panels.empty()) {
        sentences.push_back(
            Text::tr("A panel has %1 ports in 1 U, a mated pair loses %2 dB, and a single-mode channel may "
                     "lose 3 dB. Trunks have at least %3 of spare fibers.")
                .with(Panel::ports, site.pairLoss, percent(site.trunkSparePercent / 100)));
    }
    sentences.push_back(
        Text::tr("Power is each device's typical figure, or its highest where the catalog has no other, with "
                 "the optics. Cooling is left out. Weight is that of the devices, without racks or cables."));
    const auto guessed = std::ranges::count_if(
        design.links, [&](const Link& link) { return cables[link.id].isConnectorAssumed; });
    if (guessed > 0) {
        sentences.push_back(
            Text::tr("On %1, one cage's connector is not stated, and is taken to be like the other's.")
                .with(words::links(guessed)));
    }
    return sentences;
}

/// Empty if the figures that the report uses are all published.
Text aboutModel(const Hardware& model) {
    using enum FigureKind;
    std::vector<Text> facts;
    for (const auto& [kind, figure] : model.figures) {
        const bool isUnused = kind == Fp4 || kind == ScaleUpLatency ||
                              (kind == MaxPower && model.figures.contains(TypicalPower));
        if (figure.provenance != Provenance::Published && !isUnused) {
            facts.push_back(describe(kind, figure));
        }
    }
    if (!model.banks.empty() && !model.isRackFitting() &&
        model.banks.front().provenance != Provenance::Published) {
        facts.push_back(Text::tr("Its ports (%1)").with(describe(model.banks.front().provenance)));
    }
    const bool drawsPower =
        !model.isCablingPart() && !model.isRackFitting() && model.role != ApplianceRole::Border;
    if (drawsPower && !model.power().known()) {
        facts.push_back(Text::tr("Its power is not known, and is left out"));
    }
    return facts.empty() ? Text() : Text::tr("%1. %2.").with(model.title(), Text::join(facts, "; "));
}

} // namespace

std::vector<Text> assumptionsOf(const Design& design, const Cables& cables) {
    std::vector<Text> sentences = aboutTheRoom(design, cables);
    std::map<QString, const Hardware*> models;
    for (const Device& device : design.devices) {
        models[device.hardware().id] = &device.hardware();
    }
    std::set<const ModulePart*> modules;
    for (const Link& link : design.links) {
        modules.insert(cables[link.id].modules.begin(), cables[link.id].modules.end());
    }
    modules.erase(nullptr);
    const Catalog catalog = design.withOwnModels(Catalog::builtIn());
    for (const ModulePart* module : modules) {
        if (const HardwarePtr entry = catalog.find(module->id)) {
            models[entry->id] = entry.get();
        }
    }
    for (const Cable& cable : cables.all) {
        if (cable.part->medium != nullptr) {
            models.try_emplace(cable.part->medium->id, cable.part->medium);
        }
    }
    for (const auto& [id, model] : models) {
        sentences.push_back(aboutModel(*model));
    }
    std::erase_if(sentences, [](const Text& sentence) { return sentence.empty(); });
    return sentences;
}

} // namespace espalier
