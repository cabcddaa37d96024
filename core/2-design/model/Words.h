#pragma once

#include "model/Design.h"

/// The phrases that findings, panels and pages have in common.
namespace espalier::words {

Text gpus(qint64 count);
Text nodes(qint64 count);
Text hosts(qint64 count);
Text devices(qint64 count);
Text units(qint64 count);
Text racks(qint64 count);
Text links(qint64 count);
Text cables(qint64 count);
Text ports(qint64 count);
Text tiers(qint64 count);
Text planes(qint64 count);
Text switches(qint64 count);
/// "16 spines".
Text switches(qint64 count, Tier tier);

/// "Leaf".
Text role(Tier tier);
/// "leaf", as files and scripts spell it.
QString roleId(Tier tier);
/// "Spines", or with a number above 0 "Spine group 3, plane 1, storage".
Text upperGroup(Tier tier, int number, Plane plane, RailSet rails, const QString& network);
/// "Compute".
Text network(Purpose purpose);
Text network(const Network& network);
/// "1.07:1", down to up.
Text ratio(double downPerUp);
/// "A01 U12", or as much of it as is known.
Text place(const Design& design, const Device& device);
/// "Leaf · QM9700 · rail 3 · rack N01 U38".
Text profile(const Design& design, const Device& device);
/// "su1-leaf3 1/17/2".
Text end(const Design& design, const LinkEnd& end);
/// "leaf3 port 12" for "leaf3 12", where the two numbers would run together.
Text withPortSpelled(const QString& deviceAndPort);
/// "su1-leaf0, su1-leaf1 and 6 more".
Text names(const Design& design, const std::vector<DeviceId>& devices, int most = 3);

} // namespace espalier::words
