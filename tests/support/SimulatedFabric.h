#pragma once

#include "base/Files.h"
#include "formats/Formats.h"
#include "model/Design.h"
#include "model/FabricIndex.h"
#include "model/Summary.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QProcess>
#include <QProcessEnvironment>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace espalier::test {

/// The real subnet manager and discovery tool on a fabric that ibsim simulates, over a private local socket.
class SimulatedFabric {
public:
    explicit SimulatedFabric(const Design& design)
        : m_socket("espalier-" + QString::number(QRandomGenerator::global()->generate64())) {
        exportFile(m_folder.filePath("fabric.net"), design, formatNamed("ibnetdiscover"), {});
        const NetworkSummary counts = summarize(FabricIndex(design)).networks.front();
        const int nodes = counts.switches() + counts.hostLinks + 1;
        m_simulator.setProcessEnvironment(environment());
        m_simulator.setStandardOutputFile(m_folder.filePath("ibsim.log"));
        m_simulator.setProcessChannelMode(QProcess::MergedChannels);
        m_simulator.start(programNamed("ibsim"), {"-s", "-n", "-N", QString::number(nodes), "-S",
                                                  QString::number(counts.switches() + 1), "-P",
                                                  QString::number(counts.portsInstalled + 3 * nodes),
                                                  m_folder.filePath("fabric.net")});
    }

    ~SimulatedFabric() {
        m_simulator.kill();
        m_simulator.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(SimulatedFabric)

    /// Without the library that redirects them, the tools would look for real hardware; so they do not run.
    [[nodiscard]] bool isReady() const {
        return !shim().isEmpty() &&
               QTest::qWaitFor(
                   [this] { return readFile("/proc/net/unix").contains(m_socket.toUtf8() + ":ctl"); },
                   30'000);
    }

    QString subnetManagerLog(bool withTables = false) {
        writeFileAtomically(m_folder.filePath("empty.conf"), [](QIODevice&) {});
        runOnFabric("opensm", {"--config", "empty.conf", "--once", "--routing_engine", "ftree", "-D",
                               withTables ? "0x43" : "3", "--log_file", m_folder.filePath("sm.log"),
                               "--dump_files_dir", m_folder.path()});
        return QString::fromUtf8(readFile(m_folder.filePath("sm.log")));
    }

    /// Each link from both its ends, as "name:port name:port".
    QStringList discoverLinks() {
        const QRegularExpression line(
            R"(^(?:SW|CA) +\d+ +(\d+) .* - (?:SW|CA) +\d+ +(\d+) \S+ \( '(.*)' - '(.*)' \))",
            QRegularExpression::MultilineOption);
        const auto nameIn = [](const QString& description) {
            return description.startsWith("MF0;") ? description.mid(4).section(':', 0, 0) : description;
        };
        QStringList links;
        for (const QRegularExpressionMatch& match : line.globalMatch(runOnFabric("ibnetdiscover", {"-p"}))) {
            links << nameIn(match.captured(3)) + ':' + match.captured(1) + ' ' + nameIn(match.captured(4)) +
                         ':' + match.captured(2);
        }
        links.sort();
        return links;
    }

    /// After subnetManagerLog(true): the port that each switch takes toward each adapter, by their names.
    [[nodiscard]] std::map<QString, std::map<QString, int>> forwardingTables() const {
        const QRegularExpression heading(R"(^Unicast lids .*\('MF0;([^:]+):)");
        const QRegularExpression entry(R"(^0x\w+ (\d+) # Channel Adapter .*: '(\S+))");
        std::map<QString, std::map<QString, int>> tables;
        QString owner;
        for (const QString& line :
             QString::fromUtf8(readFile(m_folder.filePath("opensm-lfts.dump"))).split('\n')) {
            owner = heading.match(line).hasMatch() ? heading.match(line).captured(1) : owner;
            if (const QRegularExpressionMatch match = entry.match(line); match.hasMatch()) {
                tables[owner][match.captured(2)] = match.captured(1).toInt();
            }
        }
        return tables;
    }

    QString runTool(const QString& program, const QStringList& arguments = {}) {
        return runOnFabric(program, arguments);
    }

private:
    static QString programNamed(const QString& name) {
        return QStandardPaths::findExecutable(name, {ESPALIER_JUDGES "/usr/sbin", "/usr/bin", "/usr/sbin"});
    }

    static QString shim() {
        for (QDirIterator folders("/usr/lib", QDir::Dirs); folders.hasNext();) {
            if (QString path = folders.next() + "/umad2sim/libumad2sim.so"; QFile::exists(path)) {
                return path;
            }
        }
        return {};
    }

    /// Nothing is inherited, least of all IBSIM_SERVER_NAME, which would make it use the network.
    [[nodiscard]] QProcessEnvironment environment() const {
        QProcessEnvironment variables;
        variables.insert("IBSIM_SOCKNAME", m_socket);
        variables.insert("OSM_CACHE_DIR", m_folder.path());
        variables.insert("OSM_TMP_DIR", m_folder.path());
        return variables;
    }

    QString runOnFabric(const QString& program, const QStringList& arguments) {
        QProcessEnvironment variables = environment();
        variables.insert("LD_PRELOAD", shim());
        QProcess process;
        process.setProcessEnvironment(variables);
        process.setWorkingDirectory(m_folder.path());
        process.start(programNamed(program), arguments);
        process.waitForFinished(1'800'000);
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    QTemporaryDir m_folder;
    QString m_socket;
    QProcess m_simulator;
};

} // namespace espalier::test
