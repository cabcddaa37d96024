#include "Command.h"
#include "base/Language.h"

#include <QGuiApplication>
#include <QMessageLogContext>

#include <csignal>
#include <iostream>

namespace espalier::cli {
namespace {

void printHelp(const std::vector<Command>& commands) {
    print(Text::tr("Designs and checks the networks of GPU clusters.\n\nUsage: espalier-cli COMMAND …\n"));
    std::vector<QStringList> rows;
    for (const Command& command : commands) {
        rows.push_back({command.id, command.summary.str()});
    }
    printTable(rows, "  ");
    print(Text::tr("\nespalier-cli COMMAND --help gives a command's options.\nExit status: 0 done; 1 check "
                   "found errors, or diff differences; 2 could not do it."));
}

void printHelp(const Command& command) {
    print(Text::tr("%1\n\nUsage: %2\n").with(command.summary, usageOf(command)));
    std::vector<QStringList> rows;
    for (const QCommandLineOption& option : command.options) {
        rows.push_back({"--" + option.names().back() + ' ' + option.valueName(), option.description()});
    }
    printTable(rows, "  ");
}

Status dispatch(const QStringList& words) {
    const std::vector commands{
        listCommand(),     newCommand(),       fabricCommand(),    namesCommand(),   infoCommand(),
        checkCommand(),    growCommand(),      adviseCommand(),    trafficCommand(), sweepCommand(),
        plansCommand(),    scenariosCommand(), baselineCommand(),  exportCommand(),  importCommand(),
        diffCommand(),     hardwareCommand(),  addCommand(),       removeCommand(),  completeCommand(),
        linkCommand(),     editCommand(),      duplicateCommand(), fixCommand(),     waiveCommand(),
        noteCommand(),     pathsCommand(),     roomCommand(),      phasesCommand(),  alternativeCommand(),
        compareCommand(),  mediaCommand(),     issueCommand(),     calcCommand(),    lessonCommand(),
        homeworkCommand(), gradeCommand()};
    if (words.isEmpty()) {
        throw Error(Text::tr("A command is missing. It is one of %1; --help says more.")
                        .with(idsOf(commands).join(", ")));
    }
    const QStringList helpWords{"--help", "-h", "help"};
    if (words.front() == u"--version") {
        print(QString("espalier-cli " ESPALIER_VERSION));
    } else if (helpWords.contains(words.front()) && words.size() == 1) {
        printHelp(commands);
    } else if (helpWords.contains(words.front())) {
        printHelp(findById(commands, words[1], Text::tr("command")));
    } else {
        const Command& command = findById(commands, words.front(), Text::tr("command"));
        if (!words.contains("--help") && !words.contains("-h")) {
            Invocation invocation(command, words);
            const Status status = command.run(invocation);
            invocation.finish();
            return status;
        }
        printHelp(command);
    }
    return Status::Done;
}

} // namespace
} // namespace espalier::cli

int main(int argc, char* argv[]) {
    using namespace espalier;
    QStringList words;
    for (int index = 1; index < argc; ++index) {
        words << QString::fromLocal8Bit(argv[index]);
    }
    // Drawing needs fonts and so a QGuiApplication, but never a display. Qt gets no arguments to claim as its
    // own.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt complains of a missing XDG_RUNTIME_DIR, which nothing here uses.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith("QStandardPaths:")) {
            cli::warn(message);
        }
    });
    // Exceeding the file size limit then fails the write with an error, and does not kill the process.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    int programOnly = 1;
    const QGuiApplication application(programOnly, argv);
    useLanguage();
    try {
        const cli::Status status = cli::dispatch(words);
        cli::flushStandardOutput();
        return static_cast<int>(status);
    } catch (const std::bad_alloc&) {
        std::cerr << "error: There is not enough memory.\n";
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
    }
    return static_cast<int>(cli::Status::Failed);
}
