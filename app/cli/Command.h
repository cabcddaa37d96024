#pragma once

#include "base/Cancellation.h"
#include "base/Limits.h"
#include "base/Settings.h"
#include "import/Import.h"
#include "model/FabricIndex.h"
#include "model/LinkChanges.h"
#include "traffic/Scenario.h"

#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QJsonObject>

#include <functional>

namespace espalier::cli {

enum class Status : std::uint8_t { Done = 0, Found = 1, Failed = 2 };

class Invocation;

struct Command {
    QString id;
    QStringList arguments; ///< One that ends in "..." takes any number, and one in brackets may be left out.
    Text summary;
    QList<QCommandLineOption> options;
    QStringList required; ///< Options that must be given.
    Status (*run)(Invocation&) = nullptr;
};

/// One run of a command: what the user typed, and the ways to answer.
class Invocation {
public:
    /// Throws for an unknown option, or for too few or too many arguments.
    Invocation(const Command& command, const QStringList& words);

    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }

    [[nodiscard]] QString value(const QString& option) const { return m_parser.value(option); }

    [[nodiscard]] QStringList values(const QString& option) const { return m_parser.values(option); }

    [[nodiscard]] int integer(const QString& option, int most, int fallback = 0) const;

    [[nodiscard]] QStringList arguments() const { return m_parser.positionalArguments(); }

    [[nodiscard]] Settings settings() const { return Settings::parse(values("set")); }

    /// The built-in entries and the user's. Faulty ones are warned of, and the rest load.
    [[nodiscard]] Catalog catalog() const;
    /// A design, or any file that can be imported; its warnings are shown.
    [[nodiscard]] Imported read(const QString& path, const Settings& settings = {},
                                const QString& format = {}) const;
    /// The design that the first argument names.
    [[nodiscard]] Design open() const;
    /// From --pattern, --routing, --fail and --set. `own` are the command's settings, which are left out.
    [[nodiscard]] TrafficRequest traffic(const Design& design, const SettingSpecs& own = {}) const;

    /// To the file that -o names, or to standard output for "-".
    void save(const Design& design) const;
    /// Saves, and says what was recabled: as JSON, as one line, or with --list link by link.
    void saveChanges(const Design& before, const Design& after) const;

private:
    QCommandLineParser m_parser;
    mutable QStringList m_sources; ///< The files that were imported.
};

void print(const Text& line);
void print(const QJsonObject& json);
void warn(const QString& message);
/// In columns, padded to the widest cell of each.
void printTable(const std::vector<QStringList>& rows, const QString& indent = {});
void writeToStandardOutput(const std::function<void(QIODevice&)>& write);
/// Runs `work`, and shows on standard error how far it has come.
void withProgress(const std::function<void(const Cancellation&)>& work);
QString usageOf(const Command& command);
/// The members of the group with this name, or the devices that match it, where * stands for anything.
std::vector<DeviceId> devicesNamed(const FabricIndex& index, const QString& name);

namespace options {
QCommandLineOption json();
QCommandLineOption output();
QCommandLineOption set();
QCommandLineOption catalog();
/// For Invocation::traffic().
QList<QCommandLineOption> traffic();
/// -o, --json and --list, for saveChanges().
QList<QCommandLineOption> editing(QList<QCommandLineOption> others = {});
} // namespace options

// One file each.
Command listCommand();
Command newCommand();
Command infoCommand();
Command checkCommand();
Command growCommand();
Command adviseCommand();
Command trafficCommand();
Command sweepCommand();
Command exportCommand();
Command addCommand();
Command removeCommand();
Command completeCommand();
Command linkCommand();
Command fixCommand();
Command waiveCommand();
Command editCommand();
Command duplicateCommand();
Command pathsCommand();
Command importCommand();
Command diffCommand();
Command roomCommand();
Command issueCommand();
Command calcCommand();
Command lessonCommand();

} // namespace espalier::cli
