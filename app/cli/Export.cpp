#include "Command.h"
#include "formats/Formats.h"

#include <QFileInfo>

namespace espalier::cli {
namespace {

Status run(Invocation& invocation) {
    const Format& format = formatNamed(invocation.value("format"));
    const QString path = invocation.value("o");
    if (path == u"-" && !format.isText) {
        throw Error(Text::tr("%1 is not text, so it needs a file: give -o a name.").with(format.id));
    }
    const Design design = invocation.open();
    if (QFileInfo(path) == QFileInfo(invocation.arguments().front())) {
        throw Error(
            Text::tr("%1 is the design itself, and the export would replace it. Give -o another name.")
                .with(path));
    }
    QStringList warnings;
    if (path == u"-") {
        writeToStandardOutput(
            [&](QIODevice& out) { warnings = exportTo(out, design, format, invocation.settings()); });
    } else {
        withProgress([&](const Cancellation& cancellation) {
            warnings = exportFile(path, design, format, invocation.settings(), cancellation);
        });
    }
    std::ranges::for_each(warnings, warn);
    return Status::Done;
}

} // namespace

Command exportCommand() {
    return {"export",
            {"FILE"},
            Text::tr("Write the cabling book, a picture or a list; \"list formats ID\" gives the settings."),
            {{"format", Text::tr("One of %1.").with(idsOf(formats()).join(", ")).str(), "F"},
             options::set(),
             options::output()},
            {"format", "o"},
            run};
}

} // namespace espalier::cli
