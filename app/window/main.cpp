#include "base/Language.h"
#include "shell/MainWindow.h"
#include "shell/Preferences.h"
#include "shell/Style.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

#include <iostream>

int main(int argc, char* argv[]) {
    using namespace espalier;
#ifdef Q_OS_LINUX
    // Without a display, QApplication would abort.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        std::cerr
            << "There is no display to open a window on. espalier-cli does the same work without one.\n";
        return 2;
    }
#endif
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("espalier");
    QApplication::setApplicationName("espalier");
    QApplication::setApplicationVersion(ESPALIER_VERSION);
    useLanguage(savedLanguage());
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Designs the networks of GPU clusters.").str());
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"example", Text::tr("Open the 127-node DGX B200 SuperPOD.").str()});
    parser.addPositionalArgument("FILE", Text::tr("The design to open.").str(), "[FILE]");
    parser.process(application);

    Workspace workspace;
    applyAppearance(workspace, savedAppearance());
    MainWindow window(workspace);
    if (parser.isSet("example")) {
        window.files().openExample();
    } else {
        window.showStartPage();
    }
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.files().open(parser.positionalArguments().front());
    }
    bool firstWindowIsTaken = false;
    for (const Autosave::Copy& copy : Autosave::abandoned()) {
        const bool suitsFirstWindow =
            parser.positionalArguments().isEmpty() ||
            QFileInfo(parser.positionalArguments().front()).absoluteFilePath() == copy.origin;
        MainWindow& target = suitsFirstWindow && !firstWindowIsTaken ? window : window.openWindow();
        if (target.files().offerRecovery(copy)) {
            firstWindowIsTaken = firstWindowIsTaken || &target == &window;
        } else if (&target != &window) {
            target.close();
        }
    }
    return QApplication::exec();
}
