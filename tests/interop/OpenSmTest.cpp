#include "base/Files.h"
#include "formats/Formats.h"
#include "support/Support.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace espalier;
using namespace espalier::test;

namespace {

/// The real subnet manager and discovery tool on a fabric that ibsim simulates, over a private local socket.
class SimulatedFabric {
public:
    explicit SimulatedFabric(const Design& design)
        : m_socket("espalier-" + QString::number(QRandomGenerator::global()->generate64())) {
        exportFile(m_folder.filePath("fabric.net"), design, formatNamed("ibnetdiscover"), {});
        const NetworkSummary counts = countsOf(design);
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

    QString subnetManagerLog() {
        writeFile(m_folder.filePath("empty.conf"), {});
        runOnFabric("opensm",
                    {"--config", "empty.conf", "--once", "--routing_engine", "ftree", "-D", "3", "--log_file",
                     m_folder.filePath("sm.log"), "--dump_files_dir", m_folder.path()});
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

private:
    static QString programNamed(const QString& name) {
        return QStandardPaths::findExecutable(name, {"/usr/bin", "/usr/sbin"});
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
        process.waitForFinished(120'000);
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    QTemporaryDir m_folder;
    QString m_socket;
    QProcess m_simulator;
};

QStringList linksOf(const Design& design) {
    const auto nameOf = [&](const LinkEnd& end) -> QString {
        const Device& device = design.devices[end.device];
        const PortInfo& port = *design.portAt(end);
        return device.isSwitch()
                   ? device.name + ':' + QString::number(device.equipment->indexOf(end.port) + 1)
                   : device.name + ' ' + (port.alias.isEmpty() ? port.name : port.alias) + ":1";
    };
    QStringList links;
    for (const Link& link : design.links) {
        links << nameOf(link.a) + ' ' + nameOf(link.b) << nameOf(link.b) + ' ' + nameOf(link.a);
    }
    links.sort();
    return links;
}

} // namespace

class OpenSmTest : public QObject {
    Q_OBJECT

private slots:

    void fatTreeRouting_data() {
        QTest::addColumn<bool>("accepted");
        for (const char* design :
             {"dgx-h100 su=3 ufm=true", "dgx-b200 su=4 ufm=true", "dgx-b200 nodes=100", "dgx-b200 su=5",
              "dgx-b200 su=9", "dgx-a100 su=2", "dgx-b300-xdr ufm=true", "gb200-nvl72 su=1",
              "gb200-nvl72 su=2", "gb300-nvl72 su=2", "fat-tree ports=36 oversubscription=2",
              "fat-tree ports=8 tiers=3", "k-ary-n-tree k=4 n=3"}) {
            QTest::newRow(design) << true;
        }
        // The judge must be able to say no.
        QTest::newRow("fat-tree ports=16 leaves=6 spines=3") << false;
    }

    void fatTreeRouting() {
        QFETCH(const bool, accepted);
        const Design design = make(QTest::currentDataTag());
        SimulatedFabric fabric(design);
        QVERIFY2(fabric.isReady(), "ibsim did not start; ./dev test installs it");
        const QString log = fabric.subnetManagerLog();
        VERIFY_CONTAINS(log, "SUBNET UP");
        QVERIFY2(log.contains("ftree tables configured on all switches") == accepted,
                 qPrintable(log.right(1500)));
        QCOMPARE(fabric.discoverLinks(), linksOf(design));
    }
};

QTEST_GUILESS_MAIN(OpenSmTest)
#include "OpenSmTest.moc"
