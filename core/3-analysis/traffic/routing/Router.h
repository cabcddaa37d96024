#pragma once

#include "base/Cancellation.h"
#include "traffic/routing/Lanes.h"
#include "traffic/routing/ShortestPathDag.h"

#include <functional>

namespace espalier {

/// Gb/s on each lane between switches.
using Carried = IdVector<Lane, double>;

/// Takes a scenario's traffic from switch to switch. The scenario must outlive the router.
class Router {
public:
    /// Gets a lane, and the share of a leg that takes it.
    using Visit = std::function<void(Lane, double)>;

    explicit Router(const Scenario& scenario)
        : m_scenario(scenario), m_lanes(scenario), m_dag(scenario.graph) {}

    virtual ~Router() = default;
    Q_DISABLE_COPY_MOVE(Router)

    [[nodiscard]] virtual Carried carry(const Cancellation& cancellation) = 0;

    // trace() and shareOn() are quick for legs that come in the scenario's search order.
    virtual void trace(const Leg& leg, const Visit& visit) = 0;
    [[nodiscard]] virtual double shareOn(Lane lane, const Leg& leg);

    /// Fills `legs` with the traffic into an access link, in as much detail as this routing needs.
    virtual void legsInto(int accessLink, std::vector<Leg>& legs) {
        m_scenario.mergedLegsInto(accessLink, legs);
    }

    /// A caveat about the result, for the user; may be empty.
    [[nodiscard]] virtual Text note() const { return {}; }

protected:
    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }

    [[nodiscard]] const SwitchGraph& graph() const { return m_scenario.graph; }

    [[nodiscard]] const LaneTable& lanes() const { return m_lanes; }

    [[nodiscard]] Carried nothingCarried() const { return Carried(2 * m_scenario.design().links.idLimit()); }

    const ShortestPathDag& dagTo(int accessLink) {
        m_dag.aimAt(m_scenario.endpoints.accessLinks[accessLink].at);
        return m_dag;
    }

private:
    const Scenario& m_scenario;
    LaneTable m_lanes;
    ShortestPathDag m_dag;
};

struct Routing {
    QString id;
    Text title;
    Text summary;
    std::unique_ptr<Router> (*make)(const Scenario&) = nullptr;
    SettingSpecs settings;
    void (*adapt)(Scenario&, const Cancellation&) = nullptr; ///< Sets weights to suit the traffic.
};

const std::vector<Routing>& routings();
/// Throws if the request's routing is unknown.
const Routing& routingOf(const TrafficRequest& request);
std::unique_ptr<Router> routerFor(const Scenario& scenario);

// The functions that routings() lists.
std::unique_ptr<Router> sprayRouter(const Scenario& scenario);
std::unique_ptr<Router> ecmpRouter(const Scenario& scenario);
std::unique_ptr<Router> dmodkRouter(const Scenario& scenario);
void adaptWeights(Scenario& scenario, const Cancellation& cancellation);

} // namespace espalier
