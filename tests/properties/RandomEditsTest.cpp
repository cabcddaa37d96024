#include "formats/Formats.h"
#include "properties/Invariants.h"
#include "support/Support.h"

#include <QGuiApplication>
#include <QProcess>

#include <iostream>

using namespace espalier;
using namespace espalier::test;

namespace {

constexpr int stepsInAWalk = 25;

/// A walk runs in a process of its own, so that a crash can be shrunk like any other fault. It tells what it
/// does in lines: "step FORMAT COMMAND", "made", "fault KIND DETAIL" and "fixes COUNT", with tabs between.
class Walker {
public:
    void walk(quint32 seed) {
        constexpr int mostLinks =
            1500; // Larger designs show nothing more, and take the time of many small ones.
        QRandomGenerator random(seed);
        for (int count = 0; count < stepsInAWalk; ++count) {
            const bool startsOver = count == 0 || m_checker.design().links.size() > mostLinks;
            const QString format = randomFormat(random);
            step(format, startsOver ? randomStart(random) : randomCommand(m_checker.design(), random));
        }
        say({"fixes", QString::number(m_checker.fixesTried())});
    }

    void step(const QString& format, const QString& command) {
        say({"step", format, command});
        if (m_checker.run(command, format)) {
            say({"made"});
        }
    }

private:
    static void say(const QStringList& fields) {
        std::cout << fields.join('\t').toStdString() << '\n' << std::flush;
    }

    /// Those that paint pages take far longer than the others, and are drawn less often.
    static QString randomFormat(QRandomGenerator& random) {
        for (;;) {
            const Format& format = formats().at(random.bounded(static_cast<int>(formats().size())));
            const bool isSlow =
                format.extension == u"pdf" || format.extension == u"png" || format.id.startsWith("graphviz");
            if (!isSlow || random.bounded(20) == 0) {
                return format.id;
            }
        }
    }

    InvariantChecker m_checker{[](const QString& kind, const QString& detail) {
        say({"fault", kind, detail.simplified()});
    }};
};

struct Fault {
    QStringList steps; ///< Up to the one that shows it, each as its format and command.
    QString detail;
};

struct Walk {
    std::map<QString, Fault> faults; ///< The first of each kind.
    int steps = 0;
    int made = 0;
    int fixes = 0;
};

Walk runWalker(const QStringList& arguments) {
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), arguments);
    const bool ended = process.waitForFinished(900'000);
    Walk walk;
    QStringList steps;
    for (const QString& line : QString::fromUtf8(process.readAllStandardOutput()).split('\n')) {
        const QStringList fields = line.split('\t');
        if (fields.front() == u"step") {
            steps << line.section('\t', 1);
            ++walk.steps;
        } else if (fields.front() == u"made") {
            ++walk.made;
        } else if (fields.front() == u"fixes") {
            walk.fixes = fields.at(1).toInt();
        } else if (fields.front() == u"fault") {
            walk.faults.try_emplace(fields.at(1), Fault{steps, fields.at(2)});
        }
    }
    if (!ended || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        walk.faults["a crash or a hang"] = {steps,
                                            QString::fromUtf8(process.readAllStandardError()).left(3000)};
    }
    return walk;
}

/// Leaves out runs of steps, ever shorter, as long as a fault of this kind still shows.
Fault shrunk(const QString& kind, Fault fault) {
    for (qsizetype run = fault.steps.size() / 2; run > 0; run /= 2) {
        for (qsizetype start = 0; start + run < fault.steps.size();) {
            QStringList fewer = fault.steps;
            fewer.remove(start, run);
            if (const Walk walk = runWalker(QStringList("--replay") + fewer); walk.faults.contains(kind)) {
                fault = walk.faults.at(kind);
            } else {
                start += run;
            }
        }
    }
    return fault;
}

QString reportOf(const QString& kind, const Fault& fault) {
    QString report = kind + ": " + fault.detail;
    for (const QString& step : fault.steps) {
        report += "\n    " + step.section('\t', 1);
    }
    return report;
}

int settingOr(const char* variable, int fallback) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : fallback;
}

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:

    void everyStepKeepsTheInvariants() {
        const int walks = settingOr("ESPALIER_EDIT_STEPS", 750) / stepsInAWalk;
        const int firstSeed = settingOr("ESPALIER_EDIT_SEED", 1);
        Walk total;
        for (int seed = firstSeed; seed < firstSeed + walks; ++seed) {
            const Walk walk = runWalker({"--walk", QString::number(seed)});
            total.steps += walk.steps;
            total.made += walk.made;
            total.fixes += walk.fixes;
            for (const auto& [kind, fault] : walk.faults) {
                if (total.faults.emplace(kind, fault).second) {
                    qWarning("Seed %d: %s", seed, qPrintable(reportOf(kind, shrunk(kind, fault))));
                }
            }
        }
        qInfo("%d steps, of which %d were not refused; %d offered fixes applied", total.steps, total.made,
              total.fixes);
        QCOMPARE(total.faults.size(), 0U);
        // A generator whose commands are mostly refused would pass anything.
        QVERIFY(total.made > total.steps / 2);
        QVERIFY(total.fixes > total.steps / 4);
    }

    /// Sequences that once did harm.
    void knownSequencesKeepTheInvariants_data() {
        QTest::addColumn<QString>("commands");
        const auto row = [](const char* harm, const char* commands) { QTest::newRow(harm) << commands; };
        row("a crash with planned SUs", "new dgx-b200 --set su=2 --set planned_su=3; add rack:dgx-b200; add "
                                        "rack:dgx-b200; add spine:qm9700");
        row("a crash in check", "new dgx-b200 --set su=2 --set planned_su=3; add rack:dgx-b200; add "
                                "rack:dgx-b200; remove spine01");
        row("a node among the spines", "new dgx-b200 --set su=2; edit su1-node01 --onto Spines");
        row("another model under locked links", "new dgx-b200; issue; edit su1-leaf0 --set model=q3400");
        row("growth after an issue", "new dgx-b200 --set su=4; issue; grow --su 5; grow --su 5 --unlock");
        row("two switches cut apart", "import line 2; fix tier-violation");
        row("a ring cut apart", "import ring 5; fix");
        row("a fix that mends nothing",
            "new gb200-nvl72 --set nodes=36; link lock C-00309; duplicate su1-leaf3-6; fix uneven-uplinks");
        row("a fix that adds an error", "new rail-fabric --set nodes=12 --set switch=generic-16 --set "
                                        "rail_only=true; link move-a C-00036 su2-leaf6; issue; fix");
        row("fix in two runs", "new dgx-b200 --set su=2; link swap C-00001 C-00600; fix");
        row("complete in two runs", "new fat-tree --set ports=8 --set hosts=14; duplicate Spines; link "
                                    "move-a C-00008 spine03; complete");
        row("complete refused the second time",
            "new dgx-b200 --set nodes=3 --set planned_su=3; cut-and-paste Spines --between spine:generic-8; "
            "issue; add rack:dgx-b200; complete");
        row("a mesh with another network's spines",
            R"(new dgx-h100 --set nodes=1; complete --all-networks; mesh "SU 1" "Spines, out-of-band")");
        row("complete that never settles", "new rail-fabric --set nodes=3 --set switch=generic-8 --set "
                                           "planned_su=3; add leaf:generic-16; remove \"SU 2\"; complete");
        row("a check that throws",
            "new rail-fabric --set nodes=5 --set switch=generic-16 --set rail_only=true; duplicate su1-leaf6 "
            "su1-node05; add rack:dgx-b200 --count 3; add leaf:generic-4; duplicate \"SU 4\"");
        row("an import grown by a tier",
            "new fat-tree --set ports=6 --set hosts=18; import topo; grow --su 8");
        row("a fix that passed thanks to another",
            "new rail-fabric --set nodes=2 --set switch=generic-16; add leaf:qm8700; waive uneven-uplinks; "
            "link move-a C-00042 spine06");
        row("an offered fix refused",
            "new k-ary-n-tree --set k=2 --set n=4; add host:host; remove \"Spine group 1\"");
        row("ids used again",
            "new dgx-b200; add rack:dgx-b200; waive unwired-port; remove \"SU 2\"; add rack:dgx-b200");
    }

    void knownSequencesKeepTheInvariants() {
        QFETCH(const QString, commands);
        QStringList arguments{"--replay"};
        for (const QString& command : commands.split("; ")) {
            arguments << "links-csv\t" + command;
        }
        const Walk walk = runWalker(arguments);
        for (const auto& [kind, fault] : walk.faults) {
            qWarning("%s", qPrintable(reportOf(kind, fault)));
        }
        QCOMPARE(walk.faults.size(), 0U);
        QVERIFY(walk.made >= walk.steps - 1); // The one that would do harm may be refused.
    }
};

} // namespace

int main(int argc, char* argv[]) {
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    Walker walker;
    if (arguments.value(1) == u"--walk") {
        walker.walk(arguments.at(2).toUInt());
    } else if (arguments.value(1) == u"--replay") {
        for (const QString& step : arguments.mid(2)) {
            walker.step(step.section('\t', 0, 0), step.section('\t', 1));
        }
    } else {
        RandomEditsTest test;
        return QTest::qExec(&test, argc, argv);
    }
    return 0;
}

#include "RandomEditsTest.moc"
