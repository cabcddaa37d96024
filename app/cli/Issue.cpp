#include "Command.h"
#include "edit/RoomEdits.h"

#include <QDate>
#include <Qt>

namespace espalier::cli {
namespace {

Status runIssue(Invocation& invocation) {
    invocation.saveEdit(invocation.open(), [&](const Design& design) {
        return issueRevision(design,
                             {invocation.has("name") ? invocation.value("name") : nextRevisionName(design),
                              QDate::currentDate().toString(Qt::ISODate), invocation.value("note")});
    });
    return Status::Done;
}

} // namespace

Command issueCommand() {
    return {"issue",
            {"FILE"},
            Text::tr("Issue a revision: lock every link, and start the next work order."),
            {{"name", Text::tr("By default, the next letter.").str(), "NAME"},
             {"note", Text::tr("For the cover.").str(), "TEXT"},
             options::output()},
            {"o"},
            runIssue};
}

} // namespace espalier::cli
