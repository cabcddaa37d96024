#include "base/Language.h"
#include "base/Numbers.h"
#include "lessons/Exercise.h"
#include "rules/Rules.h"

#include <QRegularExpression>

namespace espalier {
namespace {

struct Measure {
    QString id;
    Text label;
    double (*of)(const Assessment&) = nullptr; ///< Null for measures that valueIn() knows by name.
};

const NetworkSummary& counts(const Assessment& now) {
    return now.summary.network(now.design.mainNetwork());
}

double failedIn(const Assessment& now, Tier tier) {
    return static_cast<double>(std::ranges::count_if(now.traffic.failures.devices, [&](DeviceId id) {
        return now.design.devices.contains(id) && now.design.devices[id].tier == tier;
    }));
}

double slowestHostLink(const Assessment& now) {
    Gbps slowest;
    for (const Link& link : now.design.links) {
        if (link.network == now.design.mainNetwork() && now.design.devices[link.a.device].isNode()) {
            slowest = slowerOf(slowest, now.design.speedOf(link));
        }
    }
    return slowest.value();
}

double fastestLink(const Assessment& now) {
    Gbps fastest;
    for (const Link& link : now.design.links) {
        if (link.network == now.design.mainNetwork()) {
            fastest = std::max(fastest, now.design.speedOf(link));
        }
    }
    return fastest.value();
}

const std::vector<Measure>& measures() {
    using Now = const Assessment&;
    static const std::vector<Measure> list{
        {"errors", Text::tr("Errors"), [](Now now) -> double { return now.findings.count(Severity::Error); }},
        {"warnings", Text::tr("Warnings"),
         [](Now now) -> double { return now.findings.count(Severity::Warning); }},
        {"waived", Text::tr("Waived findings"),
         [](Now now) -> double { return countOf(now.findings.waived); }},
        {"hosts", Text::tr("Hosts"), [](Now now) -> double { return now.summary.nodes; }},
        {"gpus", Text::tr("GPUs"), [](Now now) -> double { return now.summary.gpus; }},
        {"switches", Text::tr("Switches"), [](Now now) -> double { return counts(now).switches(); }},
        {"leaves", Text::tr("Leaves"), [](Now now) -> double { return counts(now).leaves; }},
        {"spines", Text::tr("Spines"), [](Now now) -> double { return counts(now).spines; }},
        {"links", Text::tr("Links"), [](Now now) -> double { return counts(now).links; }},
        {"tiers", Text::tr("Tiers"), [](Now now) -> double { return counts(now).tiers; }},
        {"planes", Text::tr("Planes"), [](Now now) -> double { return counts(now).planes; }},
        {"radix", Text::tr("Ports a switch"),
         [](Now now) { return 1.0 * counts(now).portsInstalled / std::max(1, counts(now).switches()); }},
        {"idle_ports", Text::tr("Idle ports"),
         [](Now now) -> double { return counts(now).portsInstalled - counts(now).portsUsed; }},
        {"oversubscription", Text::tr("Oversubscription"),
         [](Now now) { return counts(now).oversubscription; }},
        {"host_gbps", Text::tr("Slowest host link, Gb/s"), slowestHostLink},
        {"fastest_gbps", Text::tr("Fastest link, Gb/s"), fastestLink},
        {"load", Text::tr("Busiest link, %"), [](Now now) { return 100 * now.loads.maxUtilization; }},
        {"throughput", Text::tr("Throughput, %"),
         [](Now now) { return now.loads.problem.isEmpty() ? 100 * now.loads.throughput : 0; }},
        {"cut_off", Text::tr("Endpoints cut off"), [](Now now) -> double { return now.loads.cutOff; }},
        {"failed_links", Text::tr("Failed links"),
         [](Now now) -> double { return countOf(now.traffic.failures.links); }},
        {"failed_leaves", Text::tr("Failed leaves"), [](Now now) { return failedIn(now, leafTier); }},
        {"failed_spines", Text::tr("Failed spines"), [](Now now) { return failedIn(now, spineTier); }},
        {"pattern", Text::tr("Pattern")},
        {"routing", Text::tr("Routing")},
        {"findings", Text::tr("Findings")},
        {"setting", Text::tr("Setting")}};
    return list;
}

} // namespace

Condition::Condition(const QString& line) {
    const QStringList words = line.simplified().split(' ');
    if (words.size() != 3 || !QStringList{"==", "<=", ">="}.contains(words[1])) {
        throw Error(Text::tr("A condition is a measure, one of ==, <= and >=, and a value, with spaces "
                             "between; not \"%1\".")
                        .with(line));
    }
    m_measure = words[0].section('.', 0, 0);
    m_detail = words[0].section('.', 1);
    m_sign = words[1];
    m_target = words[2];
    const bool isCounted =
        findById(measures(), m_measure, Text::tr("measure")).of != nullptr || m_measure == u"findings";
    if (m_measure == u"findings") {
        findById(rules(), m_detail, Text::tr("rule"));
    }
    if ((isCounted || m_sign != u"==") && !parseNumber(m_target)) {
        throw Error(Text::tr("\"%1\" is not a number.").with(m_target));
    }
}

QString Condition::valueIn(const Assessment& assessment) const {
    // Leaves without uplinks have no ratio, and a design without loads has no busiest link.
    if ((m_measure == u"oversubscription" && counts(assessment).oversubscription == 0 &&
         counts(assessment).leaves > 1) ||
        (m_measure == u"load" && !assessment.loads.problem.isEmpty())) {
        return {};
    }
    if (const auto of = findById(measures(), m_measure, {}).of) {
        return QString::number(of(assessment), 'g', 12);
    }
    if (m_measure == u"findings") {
        // Waiving a fault does not mend it.
        const auto isOfRule = [this](const Finding& finding) { return finding.rule->id == m_detail; };
        return QString::number(std::ranges::count_if(assessment.findings.open, isOfRule) +
                               std::ranges::count_if(assessment.findings.waived, isOfRule));
    }
    if (m_measure == u"setting") {
        const SettingSpecs specs = settingsOf(assessment.traffic);
        const auto spec = std::ranges::find(specs, m_detail, &SettingSpec::id);
        return assessment.traffic.settings.values().value(m_detail,
                                                          spec != specs.end() ? spec->fallback : QString());
    }
    return m_measure == u"pattern" ? assessment.traffic.pattern : assessment.traffic.routing;
}

bool Condition::holds(const Assessment& assessment) const {
    constexpr double slack = 1e-3;
    const QString text = valueIn(assessment);
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    const std::optional<double> target = parseNumber(m_target);
    if (!isNumber || !target) {
        return text == m_target;
    }
    return (m_sign == u"<=" || value >= *target - slack) && (m_sign == u">=" || value <= *target + slack);
}

Text Condition::report(const Assessment& assessment) const {
    const auto shown = [](const QString& text) {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        return isNumber ? Text(number)
                        : Text(text.isEmpty() ? QString("–") : translatedName(Vocabulary::Value, text));
    };
    Text label = findById(measures(), m_measure, {}).label;
    if (countsFindings()) {
        label = findById(rules(), m_detail, {}).firesWhen.str().remove(QRegularExpression("[.。]$"));
    } else if (!m_detail.isEmpty()) {
        label = m_detail;
    }
    QString sign = "";
    if (m_sign != u"==") {
        sign = m_sign == u"<=" ? "≤ " : "≥ ";
    }
    return Text::tr("%1: %2 (goal %3%4)").with(label, shown(valueIn(assessment)), sign, shown(m_target));
}

double measured(const QString& measure, const Assessment& assessment) {
    return findById(measures(), measure, {}).of(assessment);
}

std::vector<std::pair<QString, Text>> countedMeasures() {
    std::vector<std::pair<QString, Text>> list;
    for (const Measure& measure : measures()) {
        if (measure.of != nullptr) {
            list.emplace_back(measure.id, measure.label);
        }
    }
    return list;
}

void assess(const Exercise& exercise, const std::function<void(const Assessment&)>& use) {
    const FabricIndex index(exercise.design);
    use({exercise.design, summarize(index), check(index), tryLoads(index, exercise.traffic),
         exercise.traffic});
}

QString withFigures(QString text, const Assessment& assessment) {
    for (const Measure& measure : measures()) {
        if (const QString token = "{{" + measure.id + "}}"; measure.of != nullptr && text.contains(token)) {
            const double figure = measure.of(assessment);
            text.replace(token, Text(figure < 10 ? figure : std::round(figure)).str());
        }
    }
    return text;
}

} // namespace espalier
