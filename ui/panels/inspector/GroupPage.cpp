#include "panels/inspector/GroupPage.h"

#include "base/Numbers.h"
#include "edit/FabricEdits.h"
#include "edit/PhaseEdits.h"
#include "model/Words.h"
#include "widgets/Widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace espalier {

GroupPage::GroupPage(Document& document)
    : InspectorPage(document), m_name(addField(tr("Name"), "groupName",
                                               [this](Design design, const QString& text) {
                                                   for (const GroupId id : shown().groups) {
                                                       design = renameGroup(std::move(design), id, text);
                                                   }
                                                   return design;
                                               })),
      m_phase(addField(tr("Phase"), "groupPhase",
                       [this](const Design& design, const QString& number) {
                           return setPhase(design, {shown().groups.begin(), shown().groups.end()}, number);
                       })),
      m_contents(widgets::label()) {
    form().addRow(m_contents);
    form().addRow(widgets::button(tr("Select its switches"), "selectSwitches", [this] {
        std::vector<DeviceId> switches = shown().allDevices(design());
        std::erase_if(switches,
                      [this](DeviceId id) { return design().devices[id].network != shownNetwork(); });
        this->document().select(Selection::ofDevices(switches));
    }));
}

void GroupPage::refresh(const Analysis& analysis) {
    const std::set<GroupId>& ids = shown().groups;
    const Group& first = design().groups[*ids.begin()];
    const bool isSingle = ids.size() == 1;
    Text plan;
    if (first.isUnit()) {
        plan = first.plan.node ? Text::tr("Scalable unit for up to %1").with(words::nodes(first.plan.nodes))
                               : Text::tr("Scalable unit");
    } else if (first.plannedSwitches > 0) {
        plan = Text::tr("Takes %1 in all").with(words::switches(first.plannedSwitches, first.tier));
    }
    setHeading(isSingle ? Text(first.name) : Text::tr("%1 groups").with(ids.size()),
               isSingle ? plan : Text());
    form().setRowVisible(m_name, isSingle);
    widgets::show(m_name, first.name);
    form().setRowVisible(m_phase,
                         std::ranges::all_of(ids, [&](GroupId id) { return design().groups[id].isUnit(); }));
    const bool sharePhase =
        std::ranges::all_of(ids, [&](GroupId id) { return design().groups[id].phase == first.phase; });
    widgets::show(m_phase, sharePhase ? QString::number(first.phase.value()) : QString());
    std::map<std::pair<Tier, QString>, int> models;
    for (const GroupId id : ids) {
        for (const DeviceId member : analysis.picture.index().members(id)) {
            ++models[{design().devices[member].tier, design().devices[member].hardware().title()}];
        }
    }
    std::vector<Text> lines;
    for (const auto& [model, count] : models) {
        lines.push_back(Text::tr("%1 × %2").with(count, model.second));
    }
    m_contents->setText(Text::join(lines, "\n").str());
}

} // namespace espalier
