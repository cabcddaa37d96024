#include "Command.h"
#include "model/Summary.h"

namespace espalier::cli {
namespace {

Status runImport(Invocation& invocation) {
    const Imported imported = importFiles(invocation.arguments(), invocation.catalog(), invocation.settings(),
                                          invocation.value("format"));
    std::ranges::for_each(imported.warnings, warn);
    invocation.save(imported.design);
    if (invocation.value("o") != u"-") {
        print(imported.inferred.join('\n'));
        print(headline(summarize(FabricIndex(imported.design)), imported.design.mainNetwork()));
    }
    return Status::Done;
}

} // namespace

Command importCommand() {
    return {"import",
            {"FILE..."},
            Text::tr("Make a design from a dump or a cable list; \"list importers ID\" gives the settings."),
            {{"format",
              Text::tr("One of %1; by default the content tells.").with(idsOf(importers()).join(", ")).str(),
              "F"},
             options::set(),
             options::catalog(),
             options::output()},
            {"o"},
            runImport};
}

} // namespace espalier::cli
