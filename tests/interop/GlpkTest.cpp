#include "base/Files.h"
#include "base/Numbers.h"
#include "insight/Sweeps.h"
#include "support/Support.h"
#include "traffic/Traffic.h"

using namespace espalier;
using namespace espalier::test;

namespace {

/// The least load of the busiest link, as a linear program: for each receiving endpoint, a flow on every link
/// that leads nearer to it. It takes only the offer from the engine.
class ShortestPathProgram {
public:
    explicit ShortestPathProgram(const Scenario& scenario) : m_scenario(scenario) {
        const Endpoints& endpoints = scenario.endpoints;
        for (int target = 0; target < countOf(endpoints.all); ++target) {
            for (int source = 0; source < countOf(endpoints.all); ++source) {
                addPair(source, target);
            }
        }
        std::set<Vertex> targets;
        for (const AccessLink& accessLink : endpoints.accessLinks) {
            targets.insert(accessLink.at);
        }
        for (const Vertex target : targets) {
            addPathsTo(target);
        }
    }

    [[nodiscard]] QByteArray text() const {
        QString program = "Minimize\n busiest: load\nSubject To\n" + m_rows;
        for (const auto& [key, terms] : m_balances) {
            program += terms + " = 0\n";
        }
        for (const auto& [lane, use] : m_lanes) {
            program += use.first + QString(" - %1 load <= 0\n").arg(use.second);
        }
        return (program + "End\n").toUtf8();
    }

private:
    [[nodiscard]] double offered(int source, int target) const {
        const OfferedTraffic& offer = m_scenario.offer;
        double gbps = 0;
        if (!offer.members.empty() && offer.members[source].team == offer.members[target].team) {
            gbps = offer.members[source].toEach;
        }
        for (const Flow& flow : offer.flows) {
            gbps += flow.source == source && flow.target == target ? flow.gbps : 0;
        }
        return m_scenario.endpoints.all[source].domain == m_scenario.endpoints.all[target].domain ? 0 : gbps;
    }

    QString newVariable() { return "x" + QString::number(++m_variables); }

    void use(const QString& lane, const QString& variable, double gbps) {
        m_lanes[lane].first += "\n + " + variable;
        m_lanes[lane].second = gbps;
    }

    void addPair(int source, int target) {
        const Endpoints& endpoints = m_scenario.endpoints;
        QString ways;
        for (const AccessLink& out : endpoints.accessLinksOf(endpoints.all[source])) {
            for (const AccessLink& in : endpoints.accessLinksOf(endpoints.all[target])) {
                if (offered(source, target) <= 0 ||
                    m_scenario.graph.islandOf(out.at) != m_scenario.graph.islandOf(in.at)) {
                    continue;
                }
                const QString variable = newVariable();
                ways += " + " + variable;
                use("up" + QString::number(out.link.value()), variable, out.gbps);
                use("down" + QString::number(in.link.value()), variable, in.gbps);
                if (out.at != in.at) {
                    m_balances[{in.at, out.at}] += "\n + " + variable;
                }
            }
        }
        if (!ways.isEmpty()) {
            m_rows += ways + " = " + QString::number(offered(source, target), 'g', 12) + '\n';
        }
    }

    void addPathsTo(Vertex target) {
        std::map<Vertex, int> distance{{target, 0}};
        std::vector<Vertex> queue{target};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Vertex near = queue[next];
            for (const SwitchGraph::Neighbor& far : m_scenario.graph.neighbors(near)) {
                if (distance.emplace(far.vertex, distance[near] + 1).second) {
                    queue.push_back(far.vertex);
                }
                if (distance[far.vertex] == distance[near] + 1) {
                    const QString variable = newVariable();
                    use(QString("%1>%2").arg(far.vertex.value()).arg(near.value()), variable, far.gbps);
                    m_balances[{target, far.vertex}] += "\n - " + variable;
                    if (near != target) {
                        m_balances[{target, near}] += "\n + " + variable;
                    }
                }
            }
        }
    }

    const Scenario& m_scenario;
    int m_variables = 0;
    QString m_rows;
    std::map<std::pair<Vertex, Vertex>, QString> m_balances; ///< By target and switch.
    std::map<QString, std::pair<QString, double>> m_lanes;
};

double optimumOf(const Scenario& scenario) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("routes.lp"), ShortestPathProgram(scenario).text());
    runProgram("glpsol", {"--lp", "routes.lp", "-o", "solution"}, folder.path());
    const QRegularExpression objective(R"(Status: +OPTIMAL\s+Objective: +busiest = (\S+))");
    return objective.match(QString::fromUtf8(readFile(folder.filePath("solution")))).captured(1).toDouble();
}

} // namespace

class GlpkTest : public QObject {
    Q_OBJECT

private slots:

    void adaptiveIsNearTheOptimum_data() {
        QTest::addColumn<QString>("pattern");
        for (const char* fabric :
             {"fat-tree ports=8", "fat-tree ports=8 hosts=16", "fat-tree ports=4 tiers=3",
              "fat-tree ports=6 tiers=3 hosts=36", "fat-tree ports=12 hosts=40 oversubscription=2",
              "rail-fabric switch=generic-8 nodes=4 rails_per_leaf=2",
              "rail-fabric node=hgx-b300 switch=generic-8 planes=2 nodes=3",
              "rail-fabric switch=generic-8 nodes=8 rails_per_leaf=2 shape=dragonfly-plus"}) {
            QTest::newRow(fabric) << "all-to-all";
            QTest::addRow("%s ", fabric) << "permutation";
        }
    }

    void adaptiveIsNearTheOptimum() {
        QFETCH(const QString, pattern);
        const FabricIndex index(make(QString(QTest::currentDataTag()).trimmed()));
        double worst = 0;
        for (int trial = 0; trial < std::max(4, qEnvironmentVariableIntValue("ESPALIER_TRIALS")); ++trial) {
            TrafficRequest request{.pattern = pattern, .routing = "adaptive"};
            request.failures = randomLinkFailures(index, request, 0.04 + 0.05 * (trial % 4), 15, trial);
            const Scenario scenario(index, request);
            const double optimum = optimumOf(scenario);
            const double busiest = loadsOf(scenario).maxUtilization;
            QVERIFY(optimum > 0 && busiest > optimum - 1e-4);
            worst = std::max(worst, busiest / optimum);
        }
        qInfo("At worst %.3f times the optimum", worst);
        // An endpoint weighs its planes alike for all destinations, and the program can choose for each pair.
        const bool choosesByPair =
            pattern == u"all-to-all" && QString(QTest::currentDataTag()).contains("planes=2");
        QVERIFY(worst < (choosesByPair ? 1.16 : 1.05));
    }
};

QTEST_GUILESS_MAIN(GlpkTest)
#include "GlpkTest.moc"
