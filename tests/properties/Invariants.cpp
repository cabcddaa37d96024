#include "properties/Invariants.h"

#include "formats/Formats.h"
#include "guard/Fixes.h"
#include "physical/WorkOrder.h"
#include "support/Support.h"

#include <QBuffer>

namespace espalier::test {
namespace {

bool hasSamePorts(const Link& one, const Link& other) {
    return (one.a == other.a && one.b == other.b) || (one.a == other.b && one.b == other.a);
}

/// Whether the cable is still plugged in where it was, under its label.
bool staysInPlace(const Design& before, const Link& link, const Design& after) {
    const Link* now = after.links.find(link.id);
    const auto keepsPort = [&](const LinkEnd& end) {
        return before.portAt(end) == nullptr || before.portName(end) == after.portName(end);
    };
    return now != nullptr && hasSamePorts(link, *now) && before.labelOf(link) == after.labelOf(*now) &&
           keepsPort(link.a) && keepsPort(link.b);
}

/// For each host and network, the hosts that a search through the switches finds.
std::set<std::tuple<NetworkId, DeviceId, DeviceId>> pairsThatReach(const Design& design) {
    std::map<std::pair<NetworkId, DeviceId>, std::set<DeviceId>> neighbors;
    for (const Link& link : design.links) {
        const PortInfo* a = design.portAt(link.a);
        const PortInfo* b = design.portAt(link.b);
        if (a != nullptr && b != nullptr && compatible(a->protocol, b->protocol)) {
            neighbors[{link.network, link.a.device}].insert(link.b.device);
            neighbors[{link.network, link.b.device}].insert(link.a.device);
        }
    }
    std::set<std::tuple<NetworkId, DeviceId, DeviceId>> pairs;
    for (const auto& [start, first] : neighbors) {
        const auto [network, host] = start;
        if (design.devices[host].network == network) {
            continue;
        }
        std::vector<char> seen(design.devices.idLimit());
        for (std::vector<DeviceId> open(first.begin(), first.end()); !open.empty();) {
            const DeviceId at = open.back();
            open.pop_back();
            if (std::exchange(seen[at.value()], 1) != 0) {
                continue;
            }
            if (design.devices[at].network == network) {
                std::ranges::copy(neighbors.at({network, at}), std::back_inserter(open));
            } else if (host < at) {
                pairs.emplace(network, host, at);
            }
        }
    }
    return pairs;
}

int errorsOf(const Findings& findings, const Rule* rule) {
    return static_cast<int>(std::ranges::count_if(findings.open, [&](const Finding& finding) {
        return finding.rule->severity == Severity::Error && (rule == nullptr || finding.rule == rule);
    }));
}

bool addsError(const Findings& before, const Findings& after) {
    return errorsOf(after, nullptr) > errorsOf(before, nullptr) ||
           std::ranges::any_of(rules(), [&](const Rule& rule) {
               return errorsOf(before, &rule) == 0 && errorsOf(after, &rule) > 0;
           });
}

/// The counts that a title has to state, in its words.
QStringList sizeInWords(const Design& before, const Design& after) {
    std::map<QString, int> counts;
    for (const auto& [from, to, change] :
         {std::tuple(&before, &after, "removed"), std::tuple(&after, &before, "added")}) {
        for (const Link& link : from->links) {
            counts[change + QString(" link")] += to->links.contains(link.id) ? 0 : 1;
        }
        for (const Device& device : from->devices) {
            counts[change + QString(" switch")] +=
                device.isSwitch() && !to->devices.contains(device.id) ? 1 : 0;
        }
    }
    for (const Link& link : before.links) {
        counts["moved link"] += after.links.contains(link.id) && !staysInPlace(before, link, after) ? 1 : 0;
    }
    QStringList words;
    for (const auto& [what, count] : counts) {
        if (count > 0) {
            words << ' ' + Text(count).str() + ' ' + what.section(' ', 1);
        }
    }
    return words;
}

} // namespace

void InvariantChecker::require(bool holds, const QString& kind, const QString& detail) const {
    if (!holds) {
        m_report(kind, detail);
    }
}

std::optional<Design> InvariantChecker::attempt(const QString& line, QString& refusal) const {
    std::optional<Design> result;
    refusal = errorOf([&] { result = Command(line).run(m_design); });
    // These two refusals are the guard's last resort. They keep the design safe, but an edit should not need
    // them.
    require(!refusal.contains("that is not in the design"), "an edit uses a stale id", refusal);
    require(!refusal.contains("a design file cannot hold"), "an edit returns an unsound design", refusal);
    require(!refusal.contains("does not settle"), "the wiring does not settle", refusal);
    return result;
}

bool InvariantChecker::run(const QString& line, const QString& format) {
    const Command command(line);
    QString refusal;
    const std::optional<Design> after = attempt(line, refusal);
    if (!after) {
        if (refusal.contains("in the way") && command.verb() != u"cut-and-paste") {
            checkRefusalForLocks(line, refusal);
        }
        return false;
    }
    if (command.startsOver()) {
        m_idsSeen.clear();
        m_design = Design::blank();
    }
    checkLocks(*after, command.unlocks());
    checkIds(*after);
    if (command.verb() == u"fix") {
        require(std::ranges::includes(pairsThatReach(*after), pairsThatReach(m_design)),
                "a fix separates hosts", line);
        require(!addsError(check(FabricIndex(m_design)), check(FabricIndex(*after))), "a fix adds an error",
                line);
    }
    if (command.verb() == u"grow" && rulesOf(m_design).isEmpty()) {
        require(!rulesOf(*after).contains("partitioned"), "growth cuts the new SU off");
    }
    if (command.verb() == u"cut-and-paste" && !line.contains("--between")) {
        require(*after == m_design, "cut and paste loses something");
    }
    m_design = *after;
    reopen();
    if (command.verb() == u"fix" || command.verb() == u"complete") {
        checkSecondRun(line);
    }
    checkOutputs(format);
    checkOfferedFixes();
    return true;
}

void InvariantChecker::checkLocks(const Design& after, bool mayUnlock) const {
    std::set<QString> inWorkOrder;
    if (mayUnlock) {
        for (const WorkItem& item : workOrderOf(after, cablesOf(after))) {
            inWorkOrder.insert(item.before != nullptr ? item.before->label
                                                      : after.labelOf(after.links[item.now]));
        }
    }
    for (const Link& link : m_design.links) {
        if (!link.locked || staysInPlace(m_design, link, after)) {
            continue;
        }
        const QString label = m_design.labelOf(link);
        if (!mayUnlock) {
            m_report("a locked link moves or goes", label);
            return;
        }
        const Link* now = after.links.find(link.id);
        const bool wasAsIssued =
            m_design.issued && std::ranges::any_of(*m_design.issued, [&](const IssuedLink& issued) {
                return issued.label == label && issued.ends[0].end == link.a && issued.ends[1].end == link.b;
            });
        require(now == nullptr || !now->locked, "a moved link is still locked", label);
        require(!wasAsIssued || inWorkOrder.contains(label), "the work order misses an unlocked link", label);
    }
}

void InvariantChecker::checkRefusalForLocks(const QString& line, const QString& refusal) const {
    QString again;
    const std::optional<Design> unlocked = attempt(line + " --unlock", again);
    require(unlocked.has_value(), "unlocking does not let the edit through", again);
    if (unlocked) {
        const auto touched = std::ranges::count_if(m_design.links, [&](const Link& link) {
            return link.locked && !staysInPlace(m_design, link, *unlocked);
        });
        require(refusal.startsWith(Text(touched).str() + " locked"), "a refusal miscounts the locked links",
                refusal);
    }
}

void InvariantChecker::checkIds(const Design& after) {
    const auto checkTable = [this](char letter, const auto& earlier, const auto& later) {
        bool reuses = false;
        for (const auto& row : later) {
            const bool isNew = m_idsSeen.emplace(letter, row.id.value()).second;
            reuses = reuses || (!isNew && !earlier.contains(row.id));
        }
        require(!reuses, "an id is used again", QChar(letter));
    };
    checkTable('d', m_design.devices, after.devices);
    checkTable('l', m_design.links, after.links);
    checkTable('g', m_design.groups, after.groups);
    checkTable('r', m_design.racks, after.racks);
}

/// The next step starts from the file, as on the command line.
void InvariantChecker::reopen() {
    const QString refusal = errorOf([this] {
        const Design opened = readDesign(designBytes(m_design), "saved");
        require(opened == m_design, "a saved design opens as another");
        m_design = opened;
    });
    require(refusal.isEmpty(), "a saved design does not open", refusal);
}

void InvariantChecker::checkSecondRun(const QString& line) const {
    QString refusal;
    const std::optional<Design> again = attempt(line, refusal);
    require(again && *again == m_design,
            "a second " + line.section(' ', 0, 0) + " changes the design or is refused", refusal);
}

void InvariantChecker::checkOutputs(const QString& format) const {
    // Other tools' formats may refuse a design that they cannot describe.
    const QStringList takeAnyDesign{"pdf",     "svg",  "png", "picture-pdf", "links-csv",
                                    "bom-csv", "xlsx", "dot", "netbox"};
    for (const QString& id : {QString("svg"), format}) {
        const QString refusal = errorOf([&] {
            QBuffer out;
            out.open(QIODevice::WriteOnly);
            Export job = prepareExport(m_design, formatNamed(id), {});
            if (formatNamed(id).files != nullptr) {
                formatNamed(id).files(job);
            } else {
                formatNamed(id).write(job, out);
            }
        });
        const bool mayRefuse = !takeAnyDesign.contains(id) || m_design.devices.empty();
        require(refusal.isEmpty() || (mayRefuse && !refusal.contains("that is not in the design")),
                "a design cannot be exported", id + ": " + refusal);
    }
}

void InvariantChecker::checkOfferedFixes() {
    const Findings before = findingsOf(m_design);
    std::optional<decltype(pairsThatReach(m_design))> reachedBefore;
    for (const Finding& finding : before.open) {
        if (!finding.fix) {
            continue;
        }
        ++m_fixesTried;
        const QString title = finding.fix->title.str();
        const QString about = finding.title.str() + " [" + title + ']';
        Design fixed;
        const QString refusal = errorOf([&] { fixed = applyEdit(m_design, editThatFixes(finding)); });
        if (!refusal.isEmpty()) {
            m_report("an offered fix is refused", about + ' ' + refusal);
            continue;
        }
        if (!reachedBefore) {
            reachedBefore = pairsThatReach(m_design);
        }
        const Findings after = check(FabricIndex(fixed));
        const QString stated = ' ' + QString(title).replace("the two", "2");
        checkLocks(fixed, false);
        require(std::ranges::count(after.open, finding.key, &Finding::key) == 0, "a fix leaves its finding",
                about);
        require(!addsError(before, after), "a fix adds an error", about);
        require(std::ranges::includes(pairsThatReach(fixed), *reachedBefore), "a fix separates hosts", about);
        for (const QString& count : sizeInWords(m_design, fixed)) {
            require(stated.contains(count), "a fix's title misstates its size", about + count);
        }
    }
}

} // namespace espalier::test
