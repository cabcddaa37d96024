#include "insight/SavedScenarios.h"

#include <QFileInfo>

namespace espalier {
namespace {

std::ptrdiff_t placeOfScenario(const Design& design, const QString& name) {
    QStringList names;
    for (const SavedScenario& scenario : design.scenarios) {
        names << scenario.name;
    }
    if (!names.contains(name)) {
        throw unknownName(Text::tr("scenario"), name, names);
    }
    return names.indexOf(name);
}

/// The planes whose switches have all failed. A network's only plane, or a plane of one switch, is left out.
std::set<Plane> wholePlanesIn(const Design& design, NetworkId network, const Failures& failures) {
    std::map<Plane, int> switches;
    std::map<Plane, int> failed;
    for (const Device& device : design.devices) {
        if (device.network == network && device.plane.valid()) {
            ++switches[device.plane];
            if (failures.devices.contains(device.id)) {
                ++failed[device.plane];
            }
        }
    }
    std::set<Plane> planes;
    for (const auto& [plane, count] : switches) {
        if (switches.size() > 1 && count > 1 && failed[plane] == count) {
            planes.insert(plane);
        }
    }
    return planes;
}

} // namespace

Design saveScenario(Design design, const QString& name, const TrafficRequest& request) {
    std::ignore = request.settings.checked(settingsOf(request));
    const NetworkId network = request.network.valid() ? request.network : design.mainNetwork();
    SavedScenario scenario{checkedName(name.trimmed()), design.networks[network].name(), request.pattern,
                           request.routing, request.settings};
    if (scenario.settings.has("file")) {
        scenario.settings.set("file", QFileInfo(scenario.settings.text("file")).absoluteFilePath());
    }
    scenario.failedPlanes = wholePlanesIn(design, network, request.failures);
    for (const DeviceId id : request.failures.devices) {
        const Device* device = design.devices.find(id);
        if (device != nullptr &&
            (device->network != network || !scenario.failedPlanes.contains(device->plane))) {
            scenario.failedDevices[id] = design.devices[id].name;
        }
    }
    for (const LinkId id : request.failures.links) {
        if (design.links.contains(id)) {
            scenario.failedLinks[id] = design.labelOf(design.links[id]);
        }
    }
    const auto namesake = std::ranges::find(design.scenarios, scenario.name, &SavedScenario::name);
    if (namesake == design.scenarios.end()) {
        design.scenarios.push_back(std::move(scenario));
    } else {
        *namesake = std::move(scenario);
    }
    return design;
}

Design removeScenario(Design design, const QString& name) {
    design.scenarios.erase(design.scenarios.begin() + placeOfScenario(design, name));
    return design;
}

TrafficRequest savedRequest(const Design& design, const QString& name) {
    const SavedScenario& scenario = design.scenarios[placeOfScenario(design, name)];
    TrafficRequest request{design.networkNamed(scenario.network), scenario.pattern, scenario.routing,
                           scenario.settings};
    std::ignore = request.settings.checked(settingsOf(request));
    for (const Plane plane : scenario.failedPlanes) {
        request.failures.addPlane(design, request.network, plane);
    }
    QStringList gone;
    for (const auto& [id, formerName] : scenario.failedDevices) {
        request.failures.devices.insert(id);
        if (!design.devices.contains(id)) {
            gone << formerName;
        }
    }
    for (const auto& [id, formerLabel] : scenario.failedLinks) {
        request.failures.links.insert(id);
        if (!design.links.contains(id)) {
            gone << formerLabel;
        }
    }
    if (!gone.isEmpty()) {
        throw Error(
            Text::tr(
                "The scenario \"%1\" fails %2, which the design no longer has. Save it anew, or remove it.")
                .with(name, Text::list(gone)));
    }
    return request;
}

std::vector<ScenarioResult> runScenarios(const FabricIndex& index, const Cancellation& cancellation) {
    std::vector<ScenarioResult> results;
    for (const SavedScenario& saved : index.design().scenarios) {
        ScenarioResult& result = results.emplace_back(ScenarioResult{saved.name});
        try {
            const TrafficRequest request = savedRequest(index.design(), saved.name);
            result.description = describe(index.design(), request);
            result.insight = insightOf(Scenario(index, request, cancellation), cancellation);
        } catch (const Error& error) {
            result.problem = error.message();
        }
    }
    return results;
}

std::vector<Text> scenarioHeadings() {
    return {Text::tr("Scenario"), Text::tr("Of healthy"), Text::tr("Busiest link"), Text::tr("Iteration"),
            Text::tr("Answer")};
}

QStringList cellsOf(const ScenarioResult& result) {
    if (!result.insight) {
        return {result.name, {}, {}, {}, result.problem};
    }
    const Insight& insight = *result.insight;
    Text share = describeShare(insight.loads.harm ? insight.loads.harm->shareOfHealthy : 1);
    Text iteration;
    if (insight.iteration) {
        // A job is as quick as its slowest GPU, whatever the others deliver.
        const std::optional<double> seconds = insight.iteration->forecast.seconds;
        share = seconds ? describeShare(insight.healthySeconds.value_or(*seconds) / *seconds) : Text();
        iteration = seconds ? describeSeconds(*seconds) : Text();
    }
    const double busiest = insight.bottlenecks.empty() ? 0 : insight.bottlenecks.front().load;
    return stringsOf({result.name, share, percent(busiest), iteration, answerOf(insight)});
}

} // namespace espalier
