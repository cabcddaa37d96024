#pragma once

namespace espalier {

class RuleContext;

// The checks that rules() lists.
void checkPortBudget(RuleContext& context);
void checkPortConflict(RuleContext& context);
void checkRailMismatch(RuleContext& context);
void checkPlaneMismatch(RuleContext& context);
void checkNetworkMismatch(RuleContext& context);
void checkProtocolMismatch(RuleContext& context);
void checkNicMode(RuleContext& context);
void checkPartitioned(RuleContext& context);
void checkDuplicateName(RuleContext& context);
void checkOversubscription(RuleContext& context);
void checkUnevenUplinks(RuleContext& context);
void checkUnwiredPort(RuleContext& context);
void checkSpeedMismatch(RuleContext& context);
void checkTierViolation(RuleContext& context);
void checkSinglePointOfFailure(RuleContext& context);
void checkHomeMismatch(RuleContext& context);
void checkPeerLinks(RuleContext& context);
void checkStorageThroughput(RuleContext& context);
void checkRailOnly(RuleContext& context);
void checkSparePorts(RuleContext& context);
void checkNoMedium(RuleContext& context);
void checkReach(RuleContext& context);
void checkRackSpace(RuleContext& context);
void checkHallSpace(RuleContext& context);
void checkRowPower(RuleContext& context);
void checkTrayFill(RuleContext& context);
void checkLossBudget(RuleContext& context);
void checkRackPower(RuleContext& context);
void checkRackWeight(RuleContext& context);

} // namespace espalier
