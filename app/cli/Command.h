#pragma once

#include "Printing.h"
#include "base/Files.h"
#include "base/InputFiles.h"
#include "base/Limits.h"
#include "base/Settings.h"
#include "guard/Guard.h"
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
    QStringList arguments; ///< "NAME..." takes any number of values; "[NAME]" is optional.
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

    /// The built-in and the user's catalog entries. A faulty entry is skipped with a warning.
    [[nodiscard]] Catalog catalog() const;
    /// Reads a design or any importable file, and prints its warnings.
    [[nodiscard]] Imported read(const QString& path, const Settings& settings = {}) const;
    /// The design that the first argument names.
    [[nodiscard]] Design open() const;
    /// Builds the request from --scenario, --pattern, --routing, --fail and --set. Keys in `commandSettings`
    /// are accepted in --set, but left out of the request.
    [[nodiscard]] TrafficRequest traffic(const Design& design, const SettingSpecs& commandSettings = {},
                                         const QString& defaultPattern = {}) const;

    /// Locks::Unlock if --unlock was given.
    [[nodiscard]] Locks locks() const {
        return m_parser.optionNames().contains("unlock") ? Locks::Unlock : Locks::Keep;
    }

    /// Writes the design to the file that -o names, or to standard output for "-".
    void save(const Design& design);
    /// Makes the edit through the guard, and saves its result.
    Design saveEdit(const Design& before, const Edit& edit);
    /// Like saveEdit(), and prints what was recabled: as JSON, as one line, or with --list link by link.
    Design saveAndListEdit(const Design& before, const Edit& edit);

    /// Holds an output file until finish() commits it.
    void stage(StagedFile file);
    /// Flushes standard output, then commits the staged file, so that any failure leaves the old file intact.
    void finish();

private:
    void printChanges(const Design& before, const Design& after) const;

    QCommandLineParser m_parser;
    mutable bool m_hasWarnedOfCatalog = false;
    InputFiles m_inputs;
    std::optional<StagedFile> m_output;
};

QString usageOf(const Command& command);
/// The members of the group with this name, or the devices that match it, where * stands for anything.
std::vector<DeviceId> devicesNamed(const FabricIndex& index, const QString& name);

/// Says on standard error what the rules find in a design that was just made.
void warnOfFindings(const FabricIndex& index);

namespace options {
QCommandLineOption json();
QCommandLineOption output();
QCommandLineOption set();
QCommandLineOption catalog();
/// The options that Invocation::traffic() reads.
QList<QCommandLineOption> traffic();
/// -o, --json, --list and --unlock, for saveAndListEdit().
QList<QCommandLineOption> editing(QList<QCommandLineOption> others = {});
} // namespace options

// Each command is defined in a file of its own, except the three in Lesson.cpp.
Command listCommand();
Command newCommand();
Command infoCommand();
Command checkCommand();
Command growCommand();
Command adviseCommand();
Command trafficCommand();
Command sweepCommand();
Command plansCommand();
Command scenariosCommand();
Command baselineCommand();
Command exportCommand();
Command addCommand();
Command removeCommand();
Command completeCommand();
Command linkCommand();
Command fixCommand();
Command waiveCommand();
Command noteCommand();
Command editCommand();
Command duplicateCommand();
Command pathsCommand();
Command importCommand();
Command diffCommand();
Command fabricCommand();
Command namesCommand();
Command hardwareCommand();
Command roomCommand();
Command phasesCommand();
Command alternativeCommand();
Command compareCommand();
Command mediaCommand();
Command issueCommand();
Command calcCommand();
Command lessonCommand();
Command homeworkCommand();
Command gradeCommand();

} // namespace espalier::cli
