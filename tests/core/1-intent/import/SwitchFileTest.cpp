#include "import/hardware/SwitchFile.h"

#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

const QByteArray netBoxType =
    "---\nmanufacturer: Acme\nmodel: Two\nu_height: 1\nweight: 20\nweight_unit: lb\n"
    "power-ports:\n  - {name: psu1, maximum_draw: 1600}\ninterfaces:\n"
    "  - {name: em0, type: 1000base-t, mgmt_only: true}\n  - {name: lo0, type: virtual}\n"
    "  - {name: et-0/0/0, type: 400gbase-x-qsfpdd}\n  - {name: et-0/0/1, type: 400gbase-x-qsfpdd}\n";

QString portsOf(const Equipment& equipment) {
    QStringList ports;
    for (const PortInfo& port : equipment.ports()) {
        ports << port.name + ' ' + QString::number(port.speed.value());
    }
    return ports.join(", ");
}

} // namespace

class SwitchFileTest : public QObject {
    Q_OBJECT

private slots:

    void readsSonicsPlatform() {
        const ReadSwitch read = readSwitchFile(
            R"json({"chassis": {"name": "Acme 4", "sfps": [{"name": "osfp1"}, {"name": "osfp2"}]}, "interfaces": {
            "Ethernet8": {"index": "2,2", "breakout_modes": {"1x800G[400G]": ["Eth2"], "2x400G": ["Eth2/1", "Eth2/5"], "1x400G(4)+2x200G(4)": ["a", "b", "c"]}},
            "Ethernet0": {"index": "1,1", "breakout_modes": {"1x800G[400G]": ["Eth1"], "2x400G": ["Eth1/1", "Eth1/5"], "1x400G": ["Eth1"]}},
            "Ethernet16": {"index": "3", "breakout_modes": {"1x10G": ["Eth3"]}}}})json",
            "platform.json");
        QCOMPARE(read.hardware->id, "acme-4");
        QCOMPARE(read.hardware->banks.front().connector, "OSFP");
        QCOMPARE(portsOf(*Equipment::matching(read.hardware, Gbps(400), Protocol::Ethernet)),
                 "Eth1/1 400, Eth1/5 400, Eth2/1 400, Eth2/5 400, Eth3 10");
        const QString gaps = Text::join(read.gaps).str();
        VERIFY_CONTAINS(gaps, "does not give its maker, height, weight, power and management port");
        VERIFY_CONTAINS(gaps, "1x400G(4)+2x200G(4)");
    }

    void readsANetBoxDeviceType() {
        const ReadSwitch read = readSwitchFile(netBoxType, "type.yaml");
        QCOMPARE(read.hardware->maker, "Acme");
        QCOMPARE(read.hardware->figure(FigureKind::Weight), 9.07);
        QCOMPARE(read.hardware->figures.at(FigureKind::Height).provenance, Provenance::Reported);
        QVERIFY(!read.hardware->power().known());
        QCOMPARE(portsOf(*Equipment::standard(read.hardware)), "et-0/0/0 400, et-0/0/1 400, em0 1");
        QCOMPARE(Equipment::standard(read.hardware)->portsFor(Purpose::OutOfBand), 1);
        VERIFY_CONTAINS(Text::join(read.gaps).str(), "no breakout modes");
        VERIFY_CONTAINS(Text::join(read.gaps).str(), "lo0 (virtual)");
    }

    void oneOfSeveralTypesIsChosenByItsModel() {
        const QByteArray both = netBoxType + QByteArray(netBoxType).replace("Two", "Other");
        VERIFY_CONTAINS(errorOf([&] { readSwitchFile(both, "f"); }), "several device types: Two and Other");
        QCOMPARE(readSwitchFile(both, "f", {{"model", "Other"}}).hardware->name, "Other");
    }

    void aBrokenFileIsNamed_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut JSON") << QByteArray("{\"interfaces\": {\n\"Ethernet0\": ") << "line 2";
        QTest::newRow("bad YAML") << QByteArray("model: a\ninterfaces: [\n") << "not valid YAML";
        QTest::newRow("something else") << QByteArray("a,b\n1,2\n") << "neither";
        QTest::newRow("no ports") << QByteArray("model: a\n") << "no interface";
        QTest::newRow("no modes") << QByteArray(R"({"interfaces": {"Ethernet0": {"index": "1"}}})")
                                  << "Ethernet0 has no breakout_modes";
        QTest::newRow("no number") << QByteArray(netBoxType).replace("20", "heavy")
                                   << "weight must be a number";
    }

    void aBrokenFileIsNamed() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, message);
        const QString said = errorOf([&] { readSwitchFile(file, "given"); });
        VERIFY_CONTAINS(said, message);
        VERIFY_CONTAINS(said, "given");
    }
};

QTEST_GUILESS_MAIN(SwitchFileTest)
#include "SwitchFileTest.moc"
