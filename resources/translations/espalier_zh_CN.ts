<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>espalier</name>
<message><source>
%1</source><translation>
%1</translation></message>
<message><source>
%1 network</source><translation>
%1网络</translation></message>
<message><source>
A policy can name: %1</source><translation>
策略可以指定：%1</translation></message>
<message><source>
espalier-cli COMMAND --help gives a command's options.
Exit status: 0 done; 1 check found errors, or diff differences; 2 could not do it.</source><translation>
espalier-cli COMMAND --help 显示命令的选项。
退出状态：0 完成；1 check 发现错误或 diff 发现差异；2 无法完成。</translation></message>
<message><source>  %1 locked link is in the way. With fix --unlock: %2</source><translation>  有 %1 条锁定的链路阻碍此修复。使用 fix --unlock 时：%2</translation></message>
<message><source>  %1 locked links are in the way. With fix --unlock: %2</source><translation>  有 %1 条锁定的链路阻碍此修复。使用 fix --unlock 时：%2</translation></message>
<message><source>  Fix: %1</source><translation>  修复：%1</translation></message>
<message><source>  Or, with fix --choice %1: %2</source><translation>  或用 fix --choice %1：%2</translation></message>
<message><source> at %1G</source><translation>，速率 %1G</translation></message>
<message><source> beside UFM</source><translation>（不含 UFM）</translation></message>
<message><source> with homes=%1</source><translation>（homes=%1）</translation></message>
<message><source> with planes=%1</source><translation>（planes=%1）</translation></message>
<message><source>"%1" (column %2) may hold %3.</source><translation>“%1”（第 %2 列）可能是%3。</translation></message>
<message><source>"%1" cannot name a row: each name is given once, has no colon, and is short.</source><translation>“%1”不能用作机柜排的名称：每个名称只能出现一次，不含冒号，且要简短。</translation></message>
<message><source>"%1" is a total. A column "Unit price" is needed.</source><translation>“%1”是总价。需要一列“单价”。</translation></message>
<message><source>"%1" is given on line %2 too.</source><translation>“%1”在第 %2 行也已给出。</translation></message>
<message><source>"%1" is no list of hosts like cn[01-08].</source><translation>“%1”不是形如 cn[01-08] 的主机列表。</translation></message>
<message><source>"%1" is no number of SUs. Write them phase by phase, like 4,4.</source><translation>“%1”不是 SU 的数量。请按期依次写出，如 4,4。</translation></message>
<message><source>"%1" is no place. Write row:position, like 3:7, 3:7-9, or *:11 for an aisle.</source><translation>“%1”不是位置。请写成 排:位，如 3:7、3:7-9，或用 *:11 表示通道。</translation></message>
<message><source>"%1" is not a length, so it is taken as unknown.</source><translation>“%1”不是长度，按未知处理。</translation></message>
<message><source>"%1" is not a number.</source><translation>“%1”不是数字。</translation></message>
<message><source>"%1" is not a price.</source><translation>“%1”不是价格。</translation></message>
<message><source>"%1" is not a speed like 400G or 400 Gb/s, so it is taken as unknown.</source><translation>“%1”不是形如 400G 或 400 Gb/s 的速率，按未知处理。</translation></message>
<message><source>"%1" is not a whole number from 0 to %2, so it is taken as unknown.</source><translation>“%1”不是 0 到 %2 的整数，按未知处理。</translation></message>
<message><source>"%1" is not expected here.</source><translation>此处不应出现“%1”。</translation></message>
<message><source>"%1" is not expected here; a setting is written --set %1.</source><translation>此处不应出现“%1”；设置应写作 --set %1。</translation></message>
<message><source>"%1" is taken for the name of one port, since the other end is no range.</source><translation>另一端不是范围，因此“%1”按单个端口的名称处理。</translation></message>
<message><source>"%1" needs %2 or more words after it.</source><translation>“%1”之后至少需要 %2 个词。</translation></message>
<message><source>"%1" stands for two things, or is renamed twice.</source><translation>“%1”指代两个对象，或被重命名了两次。</translation></message>
<message><source>"%1,%2" looks like one price that its comma has split. Put it in quotes, or leave the comma out.</source><translation>“%1,%2”像是被逗号拆开的一个价格。请加上引号，或去掉逗号。</translation></message>
<message><source>"auto" removes the policy.</source><translation>“auto”会删除该策略。</translation></message>
<message><source>%1

Usage: %2
</source><translation>%1

用法：%2
</translation></message>
<message><source>%1

Why is this acceptable? The reason is kept in the file.</source><translation>%1

为什么可以接受？理由会保存在文件中。</translation></message>
<message><source>%1
Red: as built. Dashed: as planned.</source><translation>%1
红色：实际布线。虚线：规划。</translation></message>
<message><source>%1
Usage: %2</source><translation>%1
用法：%2</translation></message>
<message><source>%1 %</source><translation>%1 %</translation></message>
<message><source>%1 %2</source><translation>%1 %2</translation></message>
<message><source>%1 %2 goes to several ports, so it is taken to be broken out, and its lanes are numbered.</source><translation>%1 %2 连到多个端口，因此按已拆分处理，并为其各通道编号。</translation></message>
<message><source>%1 %2 port goes to a switch of the %3 network</source><translation>%1 个%2端口接到了%3网络的交换机</translation></message>
<message><source>%1 %2 ports go to switches of the %3 network</source><translation>%1 个%2端口接到了%3网络的交换机</translation></message>
<message><source>%1 (%2 assumed)</source><translation>%1（其中 %2 为假定）</translation></message>
<message><source>%1 (%2 network)</source><translation>%1（%2网络）</translation></message>
<message><source>%1 (%2 to %3)</source><translation>%1（%2 至 %3）</translation></message>
<message><source>%1 (%2)</source><translation>%1（%2）</translation></message>
<message><source>%1 (%2) goes to %3 (%4)</source><translation>%1（%2）接到 %3（%4）</translation></message>
<message><source>%1 (%2), from a %3</source><translation>%1（%2），来自%3</translation></message>
<message><source>%1 (%2): %3</source><translation>%1（%2）：%3</translation></message>
<message><source>%1 (%2): %3. %4</source><translation>%1（%2）：%3。%4</translation></message>
<message><source>%1 (Rule %2: %3)</source><translation>%1（规则 %2：%3）</translation></message>
<message><source>%1 (U%2)</source><translation>%1（U%2）</translation></message>
<message><source>%1 (U%2–%3)</source><translation>%1（U%2–%3）</translation></message>
<message><source>%1 (assumed)</source><translation>%1（假定）</translation></message>
<message><source>%1 (down:up)</source><translation>%1（下行:上行）</translation></message>
<message><source>%1 (moved from %2)</source><translation>%1（从 %2 移来）</translation></message>
<message><source>%1 + trunk + %2</source><translation>%1 + 主干 + %2</translation></message>
<message><source>%1 GPU</source><translation>%1 个 GPU</translation></message>
<message><source>%1 GPU %2</source><translation>%1 GPU %2</translation></message>
<message><source>%1 GPUs</source><translation>%1 个 GPU</translation></message>
<message><source>%1 GPUs a copy</source><translation>每个副本 %1 个 GPU</translation></message>
<message><source>%1 Gb/s</source><translation>%1 Gb/s</translation></message>
<message><source>%1 It is left out.</source><translation>%1 已略去。</translation></message>
<message><source>%1 It is shown folded instead.</source><translation>%1 现改为折叠显示。</translation></message>
<message><source>%1 Nothing was changed. --list shows what would change, and --unlock goes ahead.</source><translation>%1 未做任何更改。--list 可列出将有的更改，--unlock 可解锁并继续。</translation></message>
<message><source>%1 Reason: %2</source><translation>%1 理由：%2</translation></message>
<message><source>%1 SU</source><translation>%1 个 SU</translation></message>
<message><source>%1 SU</source><comment>a model's name</comment><translation>%1 SU</translation></message>
<message><source>%1 SUs</source><translation>%1 个 SU</translation></message>
<message><source>%1 Source: %2.</source><translation>%1 来源：%2。</translation></message>
<message><source>%1 SuperPOD</source><translation>%1 SuperPOD</translation></message>
<message><source>%1 Tb/s</source><translation>%1 Tb/s</translation></message>
<message><source>%1 The groups are in plain rows instead.</source><translation>%1 各组改为按普通行排列。</translation></message>
<message><source>%1 The last good value is in use.</source><translation>%1 正在使用上一个有效值。</translation></message>
<message><source>%1 U free</source><translation>空余 %1 U</translation></message>
<message><source>%1 U%2 is taken</source><translation>%1 U%2 已被占用</translation></message>
<message><source>%1 Use the view "folded" or "auto".</source><translation>%1 请使用视图 "folded" 或 "auto"。</translation></message>
<message><source>%1 W</source><translation>%1 W</translation></message>
<message><source>%1 a bar</source><translation>每条横杆 %1</translation></message>
<message><source>%1 a line</source><translation>每条线 %1</translation></message>
<message><source>%1 across</source><translation>%1 同层</translation></message>
<message><source>%1 adapter or switch has no name of its own, so it is a device named by its GUID.</source><translation>%1 个适配器或交换机没有自己的名称，因此以 GUID 命名。</translation></message>
<message><source>%1 adapters or switches have no name of their own, so each is a device named by its GUID.</source><translation>%1 个适配器或交换机没有自己的名称，因此各自作为以 GUID 命名的设备。</translation></message>
<message><source>%1 added, %2 moved, %3 removed</source><translation>新增 %1，移动 %2，拆除 %3</translation></message>
<message><source>%1 against A: %2</source><translation>%1 对比 A：%2</translation></message>
<message><source>%1 among them</source><translation>彼此之间 %1</translation></message>
<message><source>%1 and %2</source><translation>%1 和 %2</translation></message>
<message><source>%1 and %2 are not in neighboring tiers, so they cannot be meshed.</source><translation>%1 与 %2 不在相邻的层，无法全互连。</translation></message>
<message><source>%1 and %2 cannot trade ends: they are in different networks, or one would join a device to itself.</source><translation>%1 与 %2 无法交换端点：它们属于不同网络，或其中一条会把设备连到自身。</translation></message>
<message><source>%1 and %2 differ only in case, and are taken for one device.</source><translation>%1 与 %2 仅大小写不同，按同一台设备处理。</translation></message>
<message><source>%1 and %2 more</source><translation>%1 及另外 %2 个</translation></message>
<message><source>%1 appliance</source><translation>%1 台设备</translation></message>
<message><source>%1 appliances</source><translation>%1 台设备</translation></message>
<message><source>%1 are held for growth</source><translation>%1为扩容预留</translation></message>
<message><source>%1 are joined by %2 of cable; the longest link is %3.</source><translation>%1由 %2 线缆连接；最长的链路为 %3。</translation></message>
<message><source>%1 are oversubscribed %2 (down:up)</source><translation>%1 收敛比 %2（下行:上行）</translation></message>
<message><source>%1 are short of uplinks</source><translation>%1 缺少上行链路</translation></message>
<message><source>%1 as %2</source><translation>%1 写作 %2</translation></message>
<message><source>%1 attached cables</source><translation>%1 根一体式线缆</translation></message>
<message><source>%1 before: %2
%3 after: %4</source><translation>%1 之前：%2
%3 之后：%4</translation></message>
<message><source>%1 belongs to the %2 network, and %3 does not.</source><translation>%1 属于%2网络，而 %3 不属于。</translation></message>
<message><source>%1 between %2 and %3</source><translation>%2 与 %3 之间 %1 条</translation></message>
<message><source>%1 blocked</source><translation>%1 个被占用</translation></message>
<message><source>%1 bundle</source><translation>%1 个线束</translation></message>
<message><source>%1 bundles</source><translation>%1 个线束</translation></message>
<message><source>%1 cable</source><translation>%1 根线缆</translation></message>
<message><source>%1 cable is shorter than its route</source><translation>%1 根线缆短于其路径</translation></message>
<message><source>%1 cables</source><translation>%1 根线缆</translation></message>
<message><source>%1 cables are shorter than their routes</source><translation>%1 根线缆短于其路径</translation></message>
<message><source>%1 can be read in two ways. %2 Say which it is.</source><translation>%1 有两种读法。%2 请指明是哪一种。</translation></message>
<message><source>%1 cannot be read as %2. Save it as UTF-8, or set encoding, like UTF-8, windows-1252 or GB18030.</source><translation>无法按 %2 读取 %1。请另存为 UTF-8，或设置 encoding，如 UTF-8、windows-1252 或 GB18030。</translation></message>
<message><source>%1 cannot be spread evenly over %2 in sets of %3. The nearest that works is leaves=%4.</source><translation>%1无法按每组 %3 台均匀分布到 %2 上。最接近的可行设置是 leaves=%4。</translation></message>
<message><source>%1 cannot be wired to %2%3.</source><translation>%1 无法连接到 %2%3。</translation></message>
<message><source>%1 cannot reach the other leaves</source><translation>%1 无法到达其他 Leaf</translation></message>
<message><source>%1 cannot run a port at %2.</source><translation>%1 的端口不能以 %2 运行。</translation></message>
<message><source>%1 cannot run as %2</source><translation>%1 无法以 %2 运行</translation></message>
<message><source>%1 changed since it was issued</source><translation>发布后有 %1发生变更</translation></message>
<message><source>%1 connectors of trunks</source><translation>%1 个主干接头</translation></message>
<message><source>%1 copy</source><translation>%1 副本</translation></message>
<message><source>%1 core</source><translation>%1 台 Core</translation></message>
<message><source>%1 cores</source><translation>%1 台 Core</translation></message>
<message><source>%1 could be "%2" (column %3) or "%4" (column %5).</source><translation>%1 可能是“%2”（第 %3 列），也可能是“%4”（第 %5 列）。</translation></message>
<message><source>%1 cross the aisle at %2. Stretches that are too full: %3. The worst needs a width of %4 mm.</source><translation>%1在%2跨过通道。过满的区段：%3。最严重处需要 %4 mm 宽。</translation></message>
<message><source>%1 cut off</source><translation>%1 被切断</translation></message>
<message><source>%1 dB</source><translation>%1 dB</translation></message>
<message><source>%1 delivers %2 less.</source><translation>%1的送达量减少 %2。</translation></message>
<message><source>%1 delivers %2 more.</source><translation>%1的送达量增加 %2。</translation></message>
<message><source>%1 delivers the same.</source><translation>%1的送达量不变。</translation></message>
<message><source>%1 describes InfiniBand, and %2 runs %3.</source><translation>%1 描述的是 InfiniBand，而 %2 运行的是 %3。</translation></message>
<message><source>%1 device</source><translation>%1 台设备</translation></message>
<message><source>%1 devices</source><translation>%1 台设备</translation></message>
<message><source>%1 devices are named %2</source><translation>有 %1 台设备都叫 %2</translation></message>
<message><source>%1 dies, and %2 GB in %3 stacks</source><translation>%1 颗裸片，%3 个 HBM 堆栈共 %2 GB</translation></message>
<message><source>%1 do not divide %2 uplinks evenly; %3 do.</source><translation>%1 无法均分 %2 条上行链路；%3 可以。</translation></message>
<message><source>%1 down</source><translation>下行 %1</translation></message>
<message><source>%1 down to %2</source><translation>下行至 %2 的 %1</translation></message>
<message><source>%1 down · %2 up</source><translation>下行 %1 · 上行 %2</translation></message>
<message><source>%1 down · %2 up · %3 free</source><translation>下行 %1 · 上行 %2 · 空闲 %3</translation></message>
<message><source>%1 error</source><translation>%1 个错误</translation></message>
<message><source>%1 errors</source><translation>%1 个错误</translation></message>
<message><source>%1 fiber socket</source><translation>%1 个光纤插口</translation></message>
<message><source>%1 fiber sockets</source><translation>%1 个光纤插口</translation></message>
<message><source>%1 fibers</source><translation>%1 根光纤</translation></message>
<message><source>%1 finding is left because locked links are in the way. check says how many, and --unlock moves them.</source><translation>因锁定的链路阻碍，还剩 %1 项检查结果。check 会给出链路数量，--unlock 可移动它们。</translation></message>
<message><source>%1 finding is left, for which no fix is known that does no harm.</source><translation>还剩 %1 项检查结果，没有已知的无害修复。</translation></message>
<message><source>%1 findings are left because locked links are in the way. check says how many, and --unlock moves them.</source><translation>因锁定的链路阻碍，还剩 %1 项检查结果。check 会给出链路数量，--unlock 可移动它们。</translation></message>
<message><source>%1 findings are left, for which no fix is known that does no harm.</source><translation>还剩 %1 项检查结果，没有已知的无害修复。</translation></message>
<message><source>%1 for its whole volume at line rate</source><translation>按线速传完全部数据需 %1</translation></message>
<message><source>%1 free</source><translation>空闲 %1</translation></message>
<message><source>%1 from %2</source><translation>与 %2 相距 %1</translation></message>
<message><source>%1 from %2 to %3</source><translation>%1，从 %2 到 %3</translation></message>
<message><source>%1 goes to %2 here, but to %3 in %4.</source><translation>%1 在此处接到 %2，但在%4接到 %3。</translation></message>
<message><source>%1 groups</source><translation>%1 个组</translation></message>
<message><source>%1 h</source><translation>%1 小时</translation></message>
<message><source>%1 has %2 down and %3 up; the target is %4.</source><translation>%1 下行 %2，上行 %3；目标为 %4。</translation></message>
<message><source>%1 has %2 more than its leaves can take</source><translation>%1 比其 Leaf 所能接入的多出 %2</translation></message>
<message><source>%1 has %2 of %3 free, and the target of %4 is %5.</source><translation>%1 的 %3中有 %2 空闲，而 %4 的目标为 %5。</translation></message>
<message><source>%1 has %2 ports, so it cannot set %3 aside as down and %4 as up.</source><translation>%1 有 %2 个端口，无法留出 %3 个下行和 %4 个上行。</translation></message>
<message><source>%1 has %2 to one switch above and %3 to another; they should be equal.</source><translation>%1 到上层一台交换机有 %2，到另一台有 %3；两者应相等。</translation></message>
<message><source>%1 has %2, and its peers have %3.</source><translation>%1 有 %2，而同级设备有 %3。</translation></message>
<message><source>%1 has %2, more than a %3 can have. If it is a switch, name it under leaves or spines.</source><translation>%1 有 %2，超过了%3的上限。如果它是交换机，请在 leaves 或 spines 中列出。</translation></message>
<message><source>%1 has %2, where the others of its group have %3.</source><translation>%1 为 %2，而同组其他设备为 %3。</translation></message>
<message><source>%1 has %2, which cannot be wired to such leaves.</source><translation>%1 中的 %2 无法连接到这样的 Leaf。</translation></message>
<message><source>%1 has a cell that is nested too deep, or is too long.</source><translation>%1 中有单元格嵌套过深或过长。</translation></message>
<message><source>%1 has a control character in a name.</source><translation>%1 的名称中含有控制字符。</translation></message>
<message><source>%1 has all its %2: each feeds a core group of its own, and there is none for another.</source><translation>%1 的 %2 已配齐：每台各接一个 Core 组，没有 Core 组可供更多使用。</translation></message>
<message><source>%1 has fewer uplinks than its peers</source><translation>%1 的上行链路少于同级设备</translation></message>
<message><source>%1 has more than %2 lines, which is the limit.</source><translation>%1 超过 %2 行的上限。</translation></message>
<message><source>%1 has no %2 to set.</source><translation>%1 没有可设置的 %2。</translation></message>
<message><source>%1 has no compute ports, so it cannot be the node of a rail fabric.</source><translation>%1 没有计算端口，不能作为轨道网络的节点。</translation></message>
<message><source>%1 has no endpoint %2 in this network.</source><translation>%1 在此网络中没有端点 %2。</translation></message>
<message><source>%1 has no free %2 port. Move or delete one of its links.</source><translation>%1 没有空闲的%2端口。请移动或删除它的一条链路。</translation></message>
<message><source>%1 has no leaf for %2</source><translation>%1 没有用于%2 的 Leaf</translation></message>
<message><source>%1 has no leaf for its hosts</source><translation>%1 没有可接主机的 Leaf</translation></message>
<message><source>%1 has no link.</source><translation>%1 没有链路。</translation></message>
<message><source>%1 has no names.</source><translation>%1 中没有名称。</translation></message>
<message><source>%1 has no new name. A row is the present name, then the new one.</source><translation>%1 没有新名称。每行先写现名称，再写新名称。</translation></message>
<message><source>%1 has no port for %2</source><translation>%1 没有用于 %2的端口</translation></message>
<message><source>%1 has no port for the %2 network. Show the compute network, and drop it there.</source><translation>%1 没有用于%2网络的端口。请显示计算网络，再放入。</translation></message>
<message><source>%1 has no prices. It needs a column of parts and one of prices.</source><translation>%1 中没有价格。它需要一列部件和一列价格。</translation></message>
<message><source>%1 has no rack of its own for a leaf to stand in. State nodes_per_rack.</source><translation>%1 没有可放置 Leaf 的专用机柜。请指定 nodes_per_rack。</translation></message>
<message><source>%1 has no step %2 with a goal.</source><translation>%1 没有带目标的第 %2 步。</translation></message>
<message><source>%1 has no storage ports, so it cannot be the storage_model.</source><translation>%1 没有存储端口，不能作为 storage_model。</translation></message>
<message><source>%1 has no such sheet.</source><translation>%1 中没有该工作表。</translation></message>
<message><source>%1 has no switch in the plane of %2.</source><translation>%1 在 %2 所在的平面中没有交换机。</translation></message>
<message><source>%1 has no switches yet. Drop some on it first.</source><translation>%1 还没有交换机。请先拖入几台。</translation></message>
<message><source>%1 has no table %2.</source><translation>%1 中没有表 %2。</translation></message>
<message><source>%1 has no uplinks</source><translation>%1 没有上行链路</translation></message>
<message><source>%1 has only questions, and no goal to hold a design to.</source><translation>%1 只有问题，没有可用来评判设计的目标。</translation></message>
<message><source>%1 has other GPUs or ports than %2, so it cannot take its place with the links as they are.</source><translation>%1 的 GPU 或端口与 %2 不同，无法在链路不变的情况下替换它。</translation></message>
<message><source>%1 have fewer uplinks than their peers</source><translation>%1 的上行链路少于同级设备</translation></message>
<message><source>%1 have no cores. The nearest that works is cores=auto.</source><translation>%1没有 Core。最接近的可行设置是 cores=auto。</translation></message>
<message><source>%1 have no known part, and are in neither total</source><translation>%1没有已知的部件，未计入这两项合计</translation></message>
<message><source>%1 host</source><translation>%1 台主机</translation></message>
<message><source>%1 host links</source><translation>%1 条主机链路</translation></message>
<message><source>%1 hosts</source><translation>%1 台主机</translation></message>
<message><source>%1 idle</source><translation>空闲 %1</translation></message>
<message><source>%1 in %2</source><translation>%2 中的 %1</translation></message>
<message><source>%1 in price</source><translation>价格 %1</translation></message>
<message><source>%1 is %2</source><translation>%1 为 %2</translation></message>
<message><source>%1 is %2 here, but %3 above.</source><translation>%1 在此处是 %2，而在上文是 %3。</translation></message>
<message><source>%1 is a damaged archive, or one that is not an xlsx workbook.</source><translation>%1 是损坏的压缩包，或不是 xlsx 工作簿。</translation></message>
<message><source>%1 is a design, and an export never replaces one. Choose another name.</source><translation>%1 是设计文件，导出不会覆盖设计。请另选名称。</translation></message>
<message><source>%1 is a single point of failure</source><translation>%1 是单点故障</translation></message>
<message><source>%1 is a tray of one machine, so it cannot leave its rack.</source><translation>%1 是整机的一个托盘，不能离开所在机柜。</translation></message>
<message><source>%1 is absent, switched off or not cabled.</source><translation>%1 不存在、未开机或未接线。</translation></message>
<message><source>%1 is cabled %2 off, too high.</source><translation>%1 的接线整体错位 %2，端口号偏大。</translation></message>
<message><source>%1 is cabled %2 off, too low.</source><translation>%1 的接线整体错位 %2，端口号偏小。</translation></message>
<message><source>%1 is cabled as the plan has %2. If it only has the wrong name, rename it and move nothing.</source><translation>%1 的接线与规划中的 %2 一致。若只是名称有误，改名即可，无需动线。</translation></message>
<message><source>%1 is cut off in its table %2.</source><translation>%1 在表 %2 中被截断。</translation></message>
<message><source>%1 is damaged, in %2: %3</source><translation>%1 已损坏，位于 %2：%3</translation></message>
<message><source>%1 is empty or a design, and is left out.</source><translation>%1 为空或是设计文件，已略去。</translation></message>
<message><source>%1 is empty.</source><translation>%1 为空。</translation></message>
<message><source>%1 is full: %2 would have no port</source><translation>%1 已满：%2将没有端口</translation></message>
<message><source>%1 is hidden, and is left out. The setting sheet reads it.</source><translation>%1 是隐藏的，已略去。用设置 sheet 可读取它。</translation></message>
<message><source>%1 is in Excel's old format, or has a password. Save it as xlsx or CSV.</source><translation>%1 是 Excel 的旧格式，或设有密码。请另存为 xlsx 或 CSV。</translation></message>
<message><source>%1 is in rack %2 here, but stays in %3, where an earlier row has it.</source><translation>%1 在此处位于机柜 %2，但仍按前面的行留在 %3。</translation></message>
<message><source>%1 is in the %2 network and %3 in the %4 network, and networks are never joined.</source><translation>%1 属于%2网络，%3 属于%4网络，而不同网络从不相连。</translation></message>
<message><source>%1 is in the wrong plane</source><translation>%1 所在平面有误</translation></message>
<message><source>%1 is issued, and issued labels never change.</source><translation>%1 已发布，已发布的标签永不更改。</translation></message>
<message><source>%1 is marked as fake, and is left out with its links.</source><translation>%1 被标记为 fake，已连同其链路一并略去。</translation></message>
<message><source>%1 is missing.</source><translation>缺少 %1。</translation></message>
<message><source>%1 is no block. Spines and cores are built with the first block that they serve.</source><translation>%1 不是单元块。Spine 和 Core 随其服务的第一个单元块一起建设。</translation></message>
<message><source>%1 is not a design, a dump or a cable list.</source><translation>%1 不是设计、转储或线缆清单。</translation></message>
<message><source>%1 is not a design, a dump, or a cable list whose columns are known. If it is a cable list, say which columns hold a_device, a_port, b_device and b_port.</source><translation>%1 不是设计、转储，也不是列名可识别的线缆清单。如果它是线缆清单，请指明 a_device、a_port、b_device 和 b_port 各在哪一列。</translation></message>
<message><source>%1 is not a node, and paths run between nodes.</source><translation>%1 不是节点，而路径只存在于节点之间。</translation></message>
<message><source>%1 is not a node, so it cannot move to another SU.</source><translation>%1 不是节点，不能移到其他 SU。</translation></message>
<message><source>%1 is not an Espalier design: it does not begin as JSON does.</source><translation>%1 不是 Espalier 设计：它的开头不是 JSON。</translation></message>
<message><source>%1 is not an Espalier design: it does not say "format": "espalier".</source><translation>%1 不是 Espalier 设计：其中没有 "format": "espalier"。</translation></message>
<message><source>%1 is not an SU, so nodes cannot move to it.</source><translation>%1 不是 SU，节点不能移入其中。</translation></message>
<message><source>%1 is not built yet.</source><translation>%1 尚未建设。</translation></message>
<message><source>%1 is not in Unicode, and is taken to be in %2. If names look wrong, set encoding.</source><translation>%1 不是 Unicode 编码，按 %2 读取。若名称显示有误，请设置 encoding。</translation></message>
<message><source>%1 is not in the plan.</source><translation>%1 不在规划中。</translation></message>
<message><source>%1 is not text, so it needs a file: give -o a name.</source><translation>%1 不是文本，需要写入文件：请为 -o 指定文件名。</translation></message>
<message><source>%1 is not text. It is none of the formats that Espalier reads.</source><translation>%1 不是文本，也不是 Espalier 能读取的任何格式。</translation></message>
<message><source>%1 is not wired</source><translation>%1 未接线</translation></message>
<message><source>%1 is one of the files being read, and the output would replace it. Choose another name.</source><translation>%1 是正在读取的文件之一，输出会将其覆盖。请另选名称。</translation></message>
<message><source>%1 is oversubscribed %2 (down:up)</source><translation>%1 收敛比 %2（下行:上行）</translation></message>
<message><source>%1 is past the rack's %2 U</source><translation>%1 超出了机柜的 %2 U</translation></message>
<message><source>%1 is set to %2, but all its %3 come from %4</source><translation>%1 被设为%2，但它的 %3全部来自%4</translation></message>
<message><source>%1 is the design itself, and the export would replace it. Choose another name.</source><translation>%1 就是当前设计，导出会将其覆盖。请另选名称。</translation></message>
<message><source>%1 kW</source><translation>%1 kW</translation></message>
<message><source>%1 kg</source><translation>%1 kg</translation></message>
<message><source>%1 lacks the column %2.</source><translation>%1 缺少列 %2。</translation></message>
<message><source>%1 leaf</source><translation>%1 台 Leaf</translation></message>
<message><source>%1 leaf-to-spine links</source><translation>%1 条 Leaf-Spine 链路</translation></message>
<message><source>%1 leaves</source><translation>%1 台 Leaf</translation></message>
<message><source>%1 link</source><translation>%1 条链路</translation></message>
<message><source>%1 link ends on a port that %2 does not have</source><translation>%1 条链路接在 %2 不存在的端口上</translation></message>
<message><source>%1 link has no port on %2</source><translation>%1 条链路在 %2 上没有端口</translation></message>
<message><source>%1 link is missing</source><translation>缺少 %1 条链路</translation></message>
<message><source>%1 link runs slower than its peers</source><translation>%1 条链路比同级链路慢</translation></message>
<message><source>%1 link skips a tier</source><translation>%1 条链路跳过了一层</translation></message>
<message><source>%1 link stays within a tier</source><translation>%1 条链路位于同一层内</translation></message>
<message><source>%1 link to the outside</source><translation>%1 条对外链路</translation></message>
<message><source>%1 links</source><translation>%1 条链路</translation></message>
<message><source>%1 links are missing</source><translation>缺少 %1 条链路</translation></message>
<message><source>%1 links end on ports that do not exist on %2</source><translation>%1 条链路接在 %2 不存在的端口上</translation></message>
<message><source>%1 links have no port on %2</source><translation>%1 条链路在 %2 上没有端口</translation></message>
<message><source>%1 links meet %2; past that: %3.</source><translation>%1 条链路只有 %2可用；超出的是：%3。</translation></message>
<message><source>%1 links run slower than their peers</source><translation>%1 条链路比同级链路慢</translation></message>
<message><source>%1 links skip a tier</source><translation>%1 条链路跳过了一层</translation></message>
<message><source>%1 links stay within a tier</source><translation>%1 条链路位于同一层内</translation></message>
<message><source>%1 links to the outside</source><translation>%1 条对外链路</translation></message>
<message><source>%1 lists devices that have no link, and these are left out: %2.</source><translation>%1 列出了没有链路的设备，已略去：%2。</translation></message>
<message><source>%1 locked link is in the way: %2.</source><translation>有 %1 条锁定的链路阻碍此操作：%2。</translation></message>
<message><source>%1 locked link is in the way; drop to see which</source><translation>有 %1 条锁定的链路阻碍此操作；放下即可查看</translation></message>
<message><source>%1 locked link keeps its ports, but needs another cable or route.</source><translation>%1 条锁定的链路端口不变，但需要更换线缆或重新敷设。</translation></message>
<message><source>%1 locked link stays where it is, so the uplinks may be uneven.</source><translation>%1 条锁定的链路保持原位，因此上行链路可能不均匀。</translation></message>
<message><source>%1 locked links are in the way: %2.</source><translation>有 %1 条锁定的链路阻碍此操作：%2。</translation></message>
<message><source>%1 locked links are in the way; drop to see which</source><translation>有 %1 条锁定的链路阻碍此操作；放下即可查看</translation></message>
<message><source>%1 locked links keep their ports, but need another cable or route.</source><translation>%1 条锁定的链路端口不变，但需要更换线缆或重新敷设。</translation></message>
<message><source>%1 locked links stay where they are, so the uplinks may be uneven.</source><translation>%1 条锁定的链路保持原位，因此上行链路可能不均匀。</translation></message>
<message><source>%1 m</source><translation>%1 m</translation></message>
<message><source>%1 make %2 pods, which is more than the ports of %3 can join.</source><translation>%1 构成 %2 个 Pod，超过了 %3 的端口所能连接的数量。</translation></message>
<message><source>%1 management server</source><translation>%1 台管理服务器</translation></message>
<message><source>%1 management servers</source><translation>%1 台管理服务器</translation></message>
<message><source>%1 manages InfiniBand, and the %2 network runs %3.</source><translation>%1 管理的是 InfiniBand，而%2网络运行 %3。</translation></message>
<message><source>%1 meets %2 at %3</source><translation>%1 与 %2 在 %3 处相接</translation></message>
<message><source>%1 missing</source><translation>%1 条缺失</translation></message>
<message><source>%1 modules of unknown power</source><translation>%1 个功耗未知的模块</translation></message>
<message><source>%1 more</source><translation>另有 %1 项</translation></message>
<message><source>%1 more (%2)</source><translation>另有 %1（%2）</translation></message>
<message><source>%1 more like</source><translation>另有 %1 个，类同</translation></message>
<message><source>%1 more,</source><translation>另有 %1 个，</translation></message>
<message><source>%1 ms</source><translation>%1 ms</translation></message>
<message><source>%1 must be a number from %2 to %3, not "%4".</source><translation>%1 必须是 %2 到 %3 之间的数，而不是“%4”。</translation></message>
<message><source>%1 must be a number, like 11.4, not "%2".</source><translation>%1 必须是数字，如 11.4，而不是“%2”。</translation></message>
<message><source>%1 must be a whole number from %2 to %3, not "%4".</source><translation>%1 必须是 %2 到 %3 之间的整数，而不是“%4”。</translation></message>
<message><source>%1 must be true or false, not "%2".</source><translation>%1 必须是 true 或 false，而不是“%2”。</translation></message>
<message><source>%1 name changes.</source><translation>%1 个名称将更改。</translation></message>
<message><source>%1 names change.</source><translation>%1 个名称将更改。</translation></message>
<message><source>%1 names no device, read as %2.</source><translation>按%2读取时，%1 中没有任何设备。</translation></message>
<message><source>%1 needs %2 down ports and has %3 set aside. Past the budget on %6: %4 of %5.</source><translation>%1 需要 %2 个下行端口，但只预留了 %3 个。%6 上超出预算的是：%5 的 %4。</translation></message>
<message><source>%1 needs an SU with leaves in the %2 network.</source><translation>%1 需要一个在%2网络中有 Leaf 的 SU。</translation></message>
<message><source>%1 network</source><translation>%1网络</translation></message>
<message><source>%1 network: %2</source><translation>%1网络：%2</translation></message>
<message><source>%1 node</source><translation>%1 个节点</translation></message>
<message><source>%1 nodes</source><translation>%1 个节点</translation></message>
<message><source>%1 note</source><translation>%1 条提示</translation></message>
<message><source>%1 notes</source><translation>%1 条提示</translation></message>
<message><source>%1 of %2</source><translation>%1 / %2</translation></message>
<message><source>%1 of %2 are all as planned.</source><translation>%2 个中有 %1 个完全符合规划。</translation></message>
<message><source>%1 of %2 are not wired</source><translation>%2 的 %1未接线</translation></message>
<message><source>%1 of %2 as planned (%3 %)</source><translation>%2中有 %1 条符合规划（%3 %）</translation></message>
<message><source>%1 of %2 can join at most %3 in a plane, and this takes %4.</source><translation>用 %2 组成的 %1网络在一个平面内最多连接 %3，而此处需要 %4。</translation></message>
<message><source>%1 of %2 can join at most %3, not %4.</source><translation>用 %2 组成的 %1网络最多连接 %3，而不是 %4。</translation></message>
<message><source>%1 of %2 go to the wrong leaves</source><translation>%2 的 %1接错了 Leaf</translation></message>
<message><source>%1 of %2 links up</source><translation>%2 条链路中 %1 条正常</translation></message>
<message><source>%1 of %2 offered</source><translation>%1（所发流量共 %2）</translation></message>
<message><source>%1 of %2 passed.</source><translation>%2 份中有 %1 份通过。</translation></message>
<message><source>%1 of %2 uplinks in each pod cannot be spread over %3.</source><translation>每个 Pod 中各有 %2 条上行链路的 %1 无法分布到 %3 上。</translation></message>
<message><source>%1 of %2 used</source><translation>已用 %1 / %2</translation></message>
<message><source>%1 of %2 · drop more here</source><translation>%1 / %2 · 可继续拖入</translation></message>
<message><source>%1 of cable, the longest %2</source><translation>线缆共 %1，最长 %2</translation></message>
<message><source>%1 of healthy: %2</source><translation>为无故障时的 %1：%2</translation></message>
<message><source>%1 of the %2 flows stay inside a scale-up domain, and never enter the fabric.</source><translation>%2 条流中有 %1 条留在纵向扩展域内，不进入网络。</translation></message>
<message><source>%1 of the %2 that is still offered, if all flows slow down with the slowest</source><translation>若所有流都随最慢者减速，为仍在发出的 %2 的 %1</translation></message>
<message><source>%1 of unknown height</source><translation>%1 台高度未知</translation></message>
<message><source>%1 of unknown power</source><translation>%1 台功率未知</translation></message>
<message><source>%1 of unknown weight</source><translation>%1 台重量未知</translation></message>
<message><source>%1 of what the design's target allows</source><translation>为设计目标允许值的 %1</translation></message>
<message><source>%1 one way, %2 of full</source><translation>单向 %1，为全对分的 %2</translation></message>
<message><source>%1 or %2 is in an earlier row too.</source><translation>%1 或 %2 在前面的行中已出现。</translation></message>
<message><source>%1 or more</source><translation>至少 %1</translation></message>
<message><source>%1 other</source><translation>另外 %1 个</translation></message>
<message><source>%1 over %2 GB/s inside domains of %3, and %4 GB/s between them.</source><translation>%1；每域 %3，域内 %2 GB/s，域间 %4 GB/s。</translation></message>
<message><source>%1 overlaps %2</source><translation>%1 与 %2 重叠</translation></message>
<message><source>%1 pairs have no path</source><translation>%1 对端点之间没有路径</translation></message>
<message><source>%1 pairs; %2 endpoints have no working link, or no way past their leaf</source><translation>%1 对；%2 个端点没有可用链路，或无法越过自己的 Leaf</translation></message>
<message><source>%1 pass over %2. Stretches that are too full: %3. The worst needs a width of %4 mm.</source><translation>%1经过%2上方。过满的区段：%3。最严重处需要 %4 mm 宽。</translation></message>
<message><source>%1 path through %2</source><translation>%1 条路径，经过 %2</translation></message>
<message><source>%1 paths, each through %2</source><translation>%1 条路径，各经过 %2</translation></message>
<message><source>%1 peer link is missing</source><translation>缺少 %1 条对等链路</translation></message>
<message><source>%1 peer links</source><translation>%1 条对等链路</translation></message>
<message><source>%1 peer links are missing</source><translation>缺少 %1 条对等链路</translation></message>
<message><source>%1 plane</source><translation>%1 个平面</translation></message>
<message><source>%1 planes</source><translation>%1 个平面</translation></message>
<message><source>%1 port</source><translation>%1 个端口</translation></message>
<message><source>%1 port %2</source><translation>%1 端口 %2</translation></message>
<message><source>%1 port is empty: %2.</source><translation>%1 个端口空置：%2。</translation></message>
<message><source>%1 port of %2 goes to the wrong leaf of its pair</source><translation>%2 的 %1 个端口接到了 Leaf 对中错误的一台</translation></message>
<message><source>%1 ports</source><translation>%1 个端口</translation></message>
<message><source>%1 ports are empty: %2.</source><translation>%1 个端口空置：%2。</translation></message>
<message><source>%1 ports meet %2 ports at %3</source><translation>%1 端口与 %2 端口在 %3 处相接</translation></message>
<message><source>%1 ports of %2 go to the wrong leaf of their pair</source><translation>%2 的 %1 个端口接到了 Leaf 对中错误的一台</translation></message>
<message><source>%1 positions in a row</source><translation>每排 %1 个位置</translation></message>
<message><source>%1 rack</source><translation>%1 个机柜</translation></message>
<message><source>%1 rack</source><comment>a model's name</comment><translation>%1 机柜</translation></message>
<message><source>%1 racks</source><translation>%1 个机柜</translation></message>
<message><source>%1 rails</source><translation>%1 条轨道</translation></message>
<message><source>%1 rails a leaf</source><translation>每 Leaf %1 条轨道</translation></message>
<message><source>%1 reaches %2</source><translation>%1可达 %2</translation></message>
<message><source>%1 reads %2 GB/s, so storage_gbytes=%3 would take more than %4 of them.</source><translation>%1 的读取速率为 %2 GB/s，因此 storage_gbytes=%3 需要超过 %4 台。</translation></message>
<message><source>%1 routing</source><translation>路由：%1</translation></message>
<message><source>%1 rows</source><translation>%1 排</translation></message>
<message><source>%1 runs %2, and this fabric runs %3. Take an SU for %3, or start another design.</source><translation>%1 使用 %2，而此网络使用 %3。请选用 %3 的 SU，或另建设计。</translation></message>
<message><source>%1 runs only as %2.</source><translation>%1 只能以 %2 运行。</translation></message>
<message><source>%1 s</source><translation>%1 s</translation></message>
<message><source>%1 scalable unit (SU)</source><translation>%1 个可扩展单元（SU）</translation></message>
<message><source>%1 scalable units (SUs)</source><translation>%1 个可扩展单元（SU）</translation></message>
<message><source>%1 share %2 %3</source><translation>%1共用 %2 %3</translation></message>
<message><source>%1 slowed by %2</source><translation>%1 减速 %2</translation></message>
<message><source>%1 slowed by up to %2</source><translation>%1 最多减速 %2</translation></message>
<message><source>%1 slowed less</source><translation>%1 个减速较少</translation></message>
<message><source>%1 spine</source><translation>%1 台 Spine</translation></message>
<message><source>%1 spine-to-core links</source><translation>%1 条 Spine-Core 链路</translation></message>
<message><source>%1 spines</source><translation>%1 台 Spine</translation></message>
<message><source>%1 spread their uplinks unevenly</source><translation>%1 的上行链路分布不均</translation></message>
<message><source>%1 spreads its uplinks unevenly</source><translation>%1 的上行链路分布不均</translation></message>
<message><source>%1 storage appliance</source><translation>%1 台存储设备</translation></message>
<message><source>%1 storage appliances</source><translation>%1 台存储设备</translation></message>
<message><source>%1 superchips, each a CPU and %2 GPUs</source><translation>%1 颗超级芯片，各含一颗 CPU 和 %2 个 GPU</translation></message>
<message><source>%1 switch</source><translation>%1 台交换机</translation></message>
<message><source>%1 switch chip</source><translation>%1 颗交换芯片</translation></message>
<message><source>%1 switch chips</source><translation>%1 颗交换芯片</translation></message>
<message><source>%1 switch has too few spare ports</source><translation>%1 台交换机的备用端口不足</translation></message>
<message><source>%1 switch ports</source><translation>%1 个交换机端口</translation></message>
<message><source>%1 switches</source><translation>%1 台交换机</translation></message>
<message><source>%1 switches have too few spare ports</source><translation>%1 台交换机的备用端口不足</translation></message>
<message><source>%1 takes two operands, not %2.</source><translation>%1 需要两个操作数，而不是 %2 个。</translation></message>
<message><source>%1 through %2</source><translation>%1，经过 %2</translation></message>
<message><source>%1 tier</source><translation>%1 层</translation></message>
<message><source>%1 tiers</source><translation>%1 层</translation></message>
<message><source>%1 to %2</source><translation>%1 至 %2</translation></message>
<message><source>%1 to %2 ports</source><translation>%1，接至 %2 端口</translation></message>
<message><source>%1 to %2, mean %3</source><translation>%1 至 %2，平均 %3</translation></message>
<message><source>%1 to %2, mean %3; %4 of what is offered</source><translation>%1 至 %2，平均 %3；占所发流量的 %4</translation></message>
<message><source>%1 to %2: %3.</source><translation>%1 至 %2：%3。</translation></message>
<message><source>%1 to and from %2</source><translation>进出 %2 的 %1</translation></message>
<message><source>%1 to do</source><translation>%1 项待办</translation></message>
<message><source>%1 transceivers</source><translation>%1 个光模块</translation></message>
<message><source>%1 trays: one domain of %2</source><translation>%1 个托盘，组成一个有 %2 的域</translation></message>
<message><source>%1 trunks</source><translation>%1 条主干光缆</translation></message>
<message><source>%1 unpacks to more than the limit of %2 MiB.</source><translation>%1 解压后超过 %2 MiB 的上限。</translation></message>
<message><source>%1 unverified</source><translation>%1 条未核实</translation></message>
<message><source>%1 up</source><translation>上行 %1</translation></message>
<message><source>%1 up from %2</source><translation>自 %2 上行的 %1</translation></message>
<message><source>%1 uplinks meet %2 ports on %3</source><translation>%1 条上行链路在 %3 上只有 %2 个端口可用</translation></message>
<message><source>%1 uplinks meet %2 set aside for them; past that: %3.</source><translation>%1 条上行链路只有 %2可用；超出的是：%3。</translation></message>
<message><source>%1 via %2</source><translation>%1 经 %2</translation></message>
<message><source>%1 waived</source><translation>%1 项已豁免</translation></message>
<message><source>%1 warning</source><translation>%1 个警告</translation></message>
<message><source>%1 warnings</source><translation>%1 个警告</translation></message>
<message><source>%1 was saved by a newer Espalier, in format version %2. This one reads up to version %3; update it to open the file.</source><translation>%1 由较新的 Espalier 以格式版本 %2 保存。本程序最高可读版本 %3；请更新后再打开。</translation></message>
<message><source>%1 with errors</source><translation>%1 个有错误</translation></message>
<message><source>%1 with failures</source><translation>%1 个有故障</translation></message>
<message><source>%1 with overloads</source><translation>%1 个有过载</translation></message>
<message><source>%1 with warnings</source><translation>%1 个有警告</translation></message>
<message><source>%1 within a tier</source><translation>同层 %1</translation></message>
<message><source>%1 without a port</source><translation>%1没有端口</translation></message>
<message><source>%1 would be past the limit of %2 links.</source><translation>%1 会超过 %2 条链路的上限。</translation></message>
<message><source>%1 wrong</source><translation>%1 条有误</translation></message>
<message><source>%1 µs</source><translation>%1 µs</translation></message>
<message><source>%1 · %2 of %3 used</source><translation>%1 · 已用 %2 / %3</translation></message>
<message><source>%1 × %2</source><translation>%1 × %2</translation></message>
<message><source>%1 × %2 down and %3 × %4 up are %5, which is past the stated %6. The nearest that works is %7.</source><translation>下行 %1 × %2、上行 %3 × %4 为 %5，超过了指定的 %6。最接近的可行设置是 %7。</translation></message>
<message><source>%1 × %2 take %3 U, and racks go up to %4 U. The most that fit is nodes_per_rack=%5.</source><translation>%1 × %2 占 %3 U，而机柜最高 %4 U。最多可放 nodes_per_rack=%5。</translation></message>
<message><source>%1 × %2 uplinks = %3, but %4 × %5 ports = %6, so %7 have no port.</source><translation>%1 × %2 条上行链路 = %3，但 %4 × %5 个端口 = %6，因此有 %7 条没有端口。</translation></message>
<message><source>%1 × %2 uplinks need %3 core ports; %4 have %5.</source><translation>%1 × %2 条上行链路需要 %3 个 Core 端口；%4 只有 %5 个。</translation></message>
<message><source>%1 × %2 uplinks need %3 spine ports; %4 have %5.</source><translation>%1 × %2 条上行链路需要 %3 个 Spine 端口；%4 只有 %5 个。</translation></message>
<message><source>%1 × %2G</source><translation>%1 × %2G</translation></message>
<message><source>%1 × unknown speed</source><translation>%1 × 未知速率</translation></message>
<message><source>%1 → %2</source><translation>%1 → %2</translation></message>
<message><source>%1,</source><translation>%1，</translation></message>
<message><source>%1, %2 of what is offered</source><translation>%1，占所发流量的 %2</translation></message>
<message><source>%1, %2: %3</source><translation>%1，%2：%3</translation></message>
<message><source>%1, 1:%2 splitter</source><translation>%1，1:%2 分支线</translation></message>
<message><source>%1, and %2.</source><translation>%1，且%2。</translation></message>
<message><source>%1, and is left out: %2</source><translation>%1，已略去：%2</translation></message>
<message><source>%1, and switches above them</source><translation>%1及其上层交换机</translation></message>
<message><source>%1, at %2</source><translation>%1，负载 %2</translation></message>
<message><source>%1, changed since</source><translation>%1，其后有变更</translation></message>
<message><source>%1, coupled</source><translation>%1，对接</translation></message>
<message><source>%1, each a domain: %2</source><translation>%1，各为一个域，共 %2</translation></message>
<message><source>%1, each of leaves that share their hosts.</source><translation>%1，各由共用主机的 Leaf 组成。</translation></message>
<message><source>%1, from GPU to rack</source><translation>%1：从 GPU 到机柜</translation></message>
<message><source>%1, line %2: %3</source><translation>%1，第 %2 行：%3</translation></message>
<message><source>%1, on %2</source><translation>%1（采用 %2）</translation></message>
<message><source>%1, polarity Type B</source><translation>%1，B 型极性</translation></message>
<message><source>%1, position %2</source><translation>%1第 %2 位</translation></message>
<message><source>%1, second fiber</source><translation>%1，第二根光纤</translation></message>
<message><source>%1, taking a link as a line</source><translation>%1，每条链路按一根线计</translation></message>
<message><source>%1, though there is room now.</source><translation>%1，尽管现在已有空位。</translation></message>
<message><source>%1, to %2.</source><translation>%1，接到 %2。</translation></message>
<message><source>%1, with %2 in %3</source><translation>%1，%3中有 %2</translation></message>
<message><source>%1, with %2 of optics</source><translation>%1，含光模块 %2</translation></message>
<message><source>%1, with optics</source><translation>%1，含光模块</translation></message>
<message><source>%1, with optics, as far as it is known</source><translation>%1，含光模块，仅计已知部分</translation></message>
<message><source>%1, without %2 of unknown power</source><translation>%1，不含功耗未知的 %2</translation></message>
<message><source>%1-ary %2-tree</source><translation>%1 元 %2 树</translation></message>
<message><source>%1-port switch</source><translation>%1 端口交换机</translation></message>
<message><source>%1.</source><translation>%1。</translation></message>
<message><source>%1. %2</source><translation>%1。%2</translation></message>
<message><source>%1. %2 %3</source><translation>%1。%2%3</translation></message>
<message><source>%1. %2.</source><translation>%1。%2。</translation></message>
<message><source>%1. A GPU sends %2 into the fabric and %3 inside its domain. The limit: %4.</source><translation>%1。每个 GPU 向网络发送 %2，在域内发送 %3。瓶颈：%4。</translation></message>
<message><source>%1. A part would fit each, but none fits all the links that share their cages.</source><translation>%1。每条链路各有合适的部件，但没有一种适合共用这些端口笼的全部链路。</translation></message>
<message><source>%1. No cable has both plugs, and no optical standard has a module for both cages at this speed.</source><translation>%1。没有线缆同时带这两种插头，也没有哪种光标准在此速率下同时有适合两个端口笼的模块。</translation></message>
<message><source>%1. Not allowed: %2</source><translation>%1。不允许使用：%2</translation></message>
<message><source>%1. The first is set to %2, and its route takes %3.</source><translation>%1。第一根设为 %2，而其路径需要 %3。</translation></message>
<message><source>%1. The longest takes %2, and %3.</source><translation>%1。最长的需要 %2，而%3。</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>%1: %2 (%3)</source><translation>%1：%2（%3）</translation></message>
<message><source>%1: %2 (goal %3%4)</source><translation>%1：%2（目标 %3%4）</translation></message>
<message><source>%1: %2 [%3]
  %4
  %5</source><translation>%1：%2 [%3]
  %4
  %5</translation></message>
<message><source>%1: %2 host, %3 leaf to spine, %4 spine to core</source><translation>%1：主机 %2，Leaf 至 Spine %3，Spine 至 Core %4</translation></message>
<message><source>%1: %2 leaf, %3 spine, %4 core</source><translation>%1：Leaf %2，Spine %3，Core %4</translation></message>
<message><source>%1: %2 to %3
%4</source><translation>%1：%2 至 %3
%4</translation></message>
<message><source>%1: %2, to %3 %4</source><translation>%1：%2，至 %3 %4</translation></message>
<message><source>%1: %2, where the others on the switch have %3.</source><translation>%1：%2，而该交换机上的其他链路为 %3。</translation></message>
<message><source>%1: %2.</source><translation>%1：%2。</translation></message>
<message><source>%1: %2. %3 is offered to a link of %4.</source><translation>%1：%2。%4 的链路需承载 %3。</translation></message>
<message><source>%1: U</source><translation>%1：U 位</translation></message>
<message><source>%1: cables of %2</source><translation>%1：%2 的线缆</translation></message>
<message><source>%1: device</source><translation>%1：设备</translation></message>
<message><source>%1: every row is taken for a link, whatever its status: %2. Remove those that are not there.</source><translation>%1：无论状态如何，每行都按一条链路处理：%2。请删去实际不存在的行。</translation></message>
<message><source>%1: model</source><translation>%1：型号</translation></message>
<message><source>%1: no device is named like "%2".</source><translation>%1：没有名称类似“%2”的设备。</translation></message>
<message><source>%1: no goal holds at its start, and each holds after its solution.</source><translation>%1：每个目标在开始时都不成立，执行解法后都成立。</translation></message>
<message><source>%1: no goal holds at its start. It is homework, and has no solution to check.</source><translation>%1：各目标在开始时均未达成。这是作业，没有可检查的解法。</translation></message>
<message><source>%1: node %2, rail %3</source><translation>%1：节点 %2，轨道 %3</translation></message>
<message><source>%1: overview</source><translation>%1：总览</translation></message>
<message><source>%1: port</source><translation>%1：端口</translation></message>
<message><source>%1: ports</source><translation>%1：端口</translation></message>
<message><source>%1: prefer %2</source><translation>%1：优先 %2</translation></message>
<message><source>%1: rack</source><translation>%1：机柜</translation></message>
<message><source>%1: rack %2</source><translation>%1：机柜 %2</translation></message>
<message><source>%1: require %2</source><translation>%1：必须 %2</translation></message>
<message><source>%1: role</source><translation>%1：角色</translation></message>
<message><source>%1: schedule</source><translation>%1：线缆表</translation></message>
<message><source>%1: slot</source><translation>%1：槽位</translation></message>
<message><source>%1: the columns "%2" and "%3" look like a third end, and are not read. A row is one link, so choose its two ends, or give each link a row.</source><translation>%1：“%2”和“%3”两列像是第三个端点，未被读取。每行是一条链路，请选定它的两端，或让每条链路各占一行。</translation></message>
<message><source>%1: the links with the ids %2 and %3 have the same serial, so both would be labelled %4.</source><translation>%1：id 为 %2 和 %3 的链路序号相同，两者的标签都会是 %4。</translation></message>
<message><source>%1:1</source><translation>%1:1</translation></message>
<message><source>%1; %2 as planned</source><translation>%1；%2与规划一致</translation></message>
<message><source>%1; %2 is at %3. Arrange finds places, or says how many are missing.</source><translation>%1；%2 位于%3。“排布”会寻找位置，或说明缺少多少。</translation></message>
<message><source>%1; %2 of them for cages whose connector is assumed</source><translation>%1；其中 %2 个用于连接器为假定的端口笼</translation></message>
<message><source>%1; %2 renamed</source><translation>%1；%2已改名</translation></message>
<message><source>%1; a port takes one.</source><translation>%1；一个端口只能接一条。</translation></message>
<message><source>%1; for cages whose connector is assumed</source><translation>%1；用于连接器为假定的端口笼</translation></message>
<message><source>%1; other modules</source><translation>%1；更换模块</translation></message>
<message><source>%1; the cages are set to %2.</source><translation>%1；端口笼设为 %2。</translation></message>
<message><source>%1; there may be none.</source><translation>%1；也可能没有。</translation></message>
<message><source>%1–%2</source><translation>%1–%2</translation></message>
<message><source>%2, without %1 line that has no figure</source><translation>%2，不含 %1 行无数据的条目</translation></message>
<message><source>%2, without %1 lines that have no figure</source><translation>%2，不含 %1 行无数据的条目</translation></message>
<message><source>&amp;About Espalier</source><translation>关于 Espalier(&amp;A)</translation></message>
<message><source>&amp;Arrange</source><translation>整理(&amp;A)</translation></message>
<message><source>&amp;Arrange the racks</source><translation>排布机柜(&amp;A)</translation></message>
<message><source>&amp;Auto-wire</source><translation>自动接线(&amp;A)</translation></message>
<message><source>&amp;Automatic</source><translation>自动(&amp;A)</translation></message>
<message><source>&amp;Close</source><translation>关闭(&amp;C)</translation></message>
<message><source>&amp;Compare with what was built…</source><translation>与实际布线比较(&amp;C)…</translation></message>
<message><source>&amp;Complete fabric</source><translation>补全网络(&amp;C)</translation></message>
<message><source>&amp;Copy</source><translation>复制(&amp;C)</translation></message>
<message><source>&amp;Delete</source><translation>删除(&amp;D)</translation></message>
<message><source>&amp;Edit</source><translation>编辑(&amp;E)</translation></message>
<message><source>&amp;Export</source><translation>导出(&amp;E)</translation></message>
<message><source>&amp;Fail it</source><translation>设为故障(&amp;F)</translation></message>
<message><source>&amp;Fail these %1 links</source><translation>使这 %1 条链路故障(&amp;F)</translation></message>
<message><source>&amp;Fat-tree explorer</source><translation>胖树探索器(&amp;F)</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Find…</source><translation>查找(&amp;F)…</translation></message>
<message><source>&amp;Fit</source><translation>适合窗口(&amp;F)</translation></message>
<message><source>&amp;Fix all…</source><translation>全部修复(&amp;F)…</translation></message>
<message><source>&amp;Full: every switch</source><translation>完整：每台交换机(&amp;F)</translation></message>
<message><source>&amp;Glossary</source><translation>术语表(&amp;G)</translation></message>
<message><source>&amp;Grow…</source><translation>扩容(&amp;G)…</translation></message>
<message><source>&amp;Hall…</source><translation>机房(&amp;H)…</translation></message>
<message><source>&amp;Hardware catalog…</source><translation>硬件目录(&amp;H)…</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Import with corrections…</source><translation>导入并校正(&amp;I)…</translation></message>
<message><source>&amp;Install</source><translation>安装(&amp;I)</translation></message>
<message><source>&amp;Issue a revision…</source><translation>发布修订版(&amp;I)…</translation></message>
<message><source>&amp;Language</source><translation>语言 / Language(&amp;L)</translation></message>
<message><source>&amp;Learn</source><translation>学习(&amp;L)</translation></message>
<message><source>&amp;Lessons</source><translation>课程(&amp;L)</translation></message>
<message><source>&amp;Lock links</source><translation>锁定链路(&amp;L)</translation></message>
<message><source>&amp;Manual</source><translation>手册(&amp;M)</translation></message>
<message><source>&amp;Names…</source><translation>命名(&amp;N)…</translation></message>
<message><source>&amp;New empty design</source><translation>新建空白设计(&amp;N)</translation></message>
<message><source>&amp;Open a lesson file…</source><translation>打开课程文件(&amp;O)…</translation></message>
<message><source>&amp;Open…</source><translation>打开(&amp;O)…</translation></message>
<message><source>&amp;Paste</source><translation>粘贴(&amp;P)</translation></message>
<message><source>&amp;Pin this design as the baseline</source><translation>将此设计固定为基准(&amp;P)</translation></message>
<message><source>&amp;Presentation mode</source><translation>演示模式(&amp;P)</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>&amp;Redo %1</source><translation>重做 %1(&amp;R)</translation></message>
<message><source>&amp;Room and cables…</source><translation>机房与线缆(&amp;R)…</translation></message>
<message><source>&amp;Save</source><translation>保存(&amp;S)</translation></message>
<message><source>&amp;Select</source><translation>选择(&amp;S)</translation></message>
<message><source>&amp;Supernode lab</source><translation>超节点实验室(&amp;S)</translation></message>
<message><source>&amp;Traffic</source><translation>流量(&amp;T)</translation></message>
<message><source>&amp;Undo %1</source><translation>撤销 %1(&amp;U)</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>&amp;Wire now</source><translation>立即接线(&amp;W)</translation></message>
<message><source>(%1 shown)</source><translation>（%1 步看过答案）</translation></message>
<message><source>* is stated, and the rest is automatic.
Settings: %1</source><translation>* 表示已指定，其余为自动。
设置：%1</translation></message>
<message><source>, with %1 listed twice</source><translation>，其中 %1 条重复列出</translation></message>
<message><source>--list gives %1 more lines.</source><translation>--list 可再列出 %1 行。</translation></message>
<message><source>0 is as many as it takes.</source><translation>0 表示按需而定。</translation></message>
<message><source>0 is no limit.</source><translation>0 表示不限。</translation></message>
<message><source>1/%1, for all %2</source><translation>1/%1，涉及全部 %2 个</translation></message>
<message><source>127 nodes and UFM</source><translation>127 个节点和 UFM</translation></message>
<message><source>131,072 GPUs</source><translation>131,072 个 GPU</translation></message>
<message><source>16 hosts, every link in sight</source><translation>16 台主机，每条链路都可见</translation></message>
<message><source>2 puts a NIC's two ports on a pair of leaves in one fabric.</source><translation>2 表示把网卡的两个端口接到同一网络中的一对 Leaf 上。</translation></message>
<message><source>2,048 GPUs on two planes</source><translation>两个平面上的 2,048 个 GPU</translation></message>
<message><source>32; for a node, one for each NIC</source><translation>32；节点则每块网卡一个</translation></message>
<message><source>5,120 Ethernet switches</source><translation>5,120 台以太网交换机</translation></message>
<message><source>72 GPUs on 18 NVSwitch chips</source><translation>18 颗 NVSwitch 芯片上的 72 个 GPU</translation></message>
<message><source>A %1 has no one {%2}, so "%3" cannot name it.</source><translation>%1 没有唯一的 {%2}，因此不能用“%3”命名。</translation></message>
<message><source>A = TP · PP = 10 × 2 bytes × parameters ÷ usable memory, rounded up. The 10 stands for gradients, the optimizer's state and activations.</source><translation>A = TP · PP = 10 × 2 字节 × 参数量 ÷ 可用显存，向上取整。系数 10 代表梯度、优化器状态和激活值。</translation></message>
<message><source>A CSV of parts and prices, in place of the design's own.</source><translation>部件与价格的 CSV，代替设计自带的价格。</translation></message>
<message><source>A CSV of plan names and found names</source><translation>规划名称与现场名称的 CSV</translation></message>
<message><source>A CSV of present names and new ones.</source><translation>包含现名称和新名称的 CSV。</translation></message>
<message><source>A Dragonfly+ has no cores: its spines join the pods. Change its shape to clos first.</source><translation>Dragonfly+ 没有 Core：各 Pod 由 Spine 直接相连。请先把形状改为 clos。</translation></message>
<message><source>A Dragonfly+ has two tiers and no cores. The nearest that works is %1.</source><translation>Dragonfly+ 只有两层，没有 Core。最接近的可行设置是 %1。</translation></message>
<message><source>A GPU has</source><translation>每个 GPU</translation></message>
<message><source>A GPU reaches only those on its own rail, and the others in its scale-up domain.</source><translation>每个 GPU 只能到达同轨道的 GPU 以及同一纵向扩展域内的 GPU。</translation></message>
<message><source>A GPU would hold %1. Its memory is not known, so that is not checked.</source><translation>每个 GPU 需容纳 %1。其显存未知，因此未作检查。</translation></message>
<message><source>A JSON file of more hardware.</source><translation>包含更多硬件的 JSON 文件。</translation></message>
<message><source>A NIC is in a mode that it lacks.</source><translation>网卡处于它不支持的模式。</translation></message>
<message><source>A NIC needs at least one mode, like "1x400G-infiniband".</source><translation>网卡至少需要一种模式，如 "1x400G-infiniband"。</translation></message>
<message><source>A bar is one leaf's host links</source><translation>一条横杆是一台 Leaf 的主机链路</translation></message>
<message><source>A blueprint</source><translation>蓝图</translation></message>
<message><source>A bundle is on the lists of both its racks, and is pulled once, by its number.</source><translation>每个线束都列在两端机柜的清单上，按编号只敷设一次。</translation></message>
<message><source>A bundle, such as B-012, is all cables of one network between two racks. U counts from the bottom of a rack.</source><translation>线束（如 B-012）是两个机柜之间同一网络的全部线缆。U 位从机柜底部数起。</translation></message>
<message><source>A cage of %1 runs as %2.</source><translation>%1 的一个端口笼以 %2 运行。</translation></message>
<message><source>A cage with its module, and a cable in each of its ports. The number in the ring is the rail. Tick the box when the cable is in.</source><translation>端口笼及其模块，每个端口插一根线缆。圆圈中的数字是轨道号。插好后在方框中打勾。</translation></message>
<message><source>A channel is too long for its optics</source><translation>信道超出其光模块的传输距离</translation></message>
<message><source>A channel loses too much light</source><translation>信道的光损耗过大</translation></message>
<message><source>A channel over panels loses more light, or is longer, than its optics allow.</source><translation>经配线架的信道，其损耗或长度超出光模块允许的范围。</translation></message>
<message><source>A chassis</source><translation>框式</translation></message>
<message><source>A command is missing. It is one of %1; --help says more.</source><translation>缺少命令。可用命令有 %1；详见 --help。</translation></message>
<message><source>A condition is a measure, one of ==, &lt;= and &gt;=, and a value, with spaces between; not "%1".</source><translation>条件由指标、==、&lt;= 或 &gt;= 之一以及一个值组成，以空格分隔；而不是“%1”。</translation></message>
<message><source>A converged network is Ethernet, which the storage ports of %1 cannot run. The nearest that works is networks=all.</source><translation>融合网络是以太网，而 %1 的存储端口不支持。最接近的可行设置是 networks=all。</translation></message>
<message><source>A copy in one domain</source><translation>一个副本在一个域内</translation></message>
<message><source>A copy of %1. Set the standing of each figure that you change.</source><translation>%1 的副本。请为每个改动的数值设置其可信度。</translation></message>
<message><source>A copy over %1 domains</source><translation>一个副本跨 %1 个域</translation></message>
<message><source>A design can have at most %1 devices.</source><translation>一个设计最多有 %1 台设备。</translation></message>
<message><source>A design can have at most %1 links.</source><translation>一个设计最多有 %1 条链路。</translation></message>
<message><source>A design has at least one network.</source><translation>一个设计至少有一个网络。</translation></message>
<message><source>A design has at most %1 halls.</source><translation>一个设计最多有 %1 个机房。</translation></message>
<message><source>A design has at most one each of compute, storage, in-band, out-of-band and scale-up.</source><translation>一个设计中计算、存储、带内、带外和纵向扩展网络各最多一个。</translation></message>
<message><source>A device needs more ports than it has, or a leaf more down or up ports than are set aside.</source><translation>设备所需端口多于它拥有的端口，或 Leaf 所需的上下行端口多于预留数。</translation></message>
<message><source>A device type has no breakout modes, so each interface is taken as one cage with one port.</source><translation>设备类型不含拆分模式，因此每个接口视为只有一个端口的端口笼。</translation></message>
<message><source>A figure that is "reported" is second-hand, and one that is "assumed" has no source. Hardware figures that are not listed are the makers' own.</source><translation>标为“转述”的数据来自二手资料，标为“假定”的数据没有来源。未列出的硬件数据均为厂商自己公布的。</translation></message>
<message><source>A flow model, not a packet simulation. The Traffic panel gives its assumptions.</source><translation>这是流模型，不是包级仿真。其假设见“流量”面板。</translation></message>
<message><source>A free cage. Cages stand in the order of their numbers, not where the maker puts them.</source><translation>空闲端口笼。端口笼按编号排列，并非厂商的实际位置。</translation></message>
<message><source>A goal needs a solution.</source><translation>目标需要有解法。</translation></message>
<message><source>A header, or a column's number from 1; 0 is none.</source><translation>表头，或从 1 起的列号；0 表示无。</translation></message>
<message><source>A host's port for a network that the design has is empty.</source><translation>主机上属于设计中某个网络的端口空置。</translation></message>
<message><source>A host's port for one network goes to a switch of another.</source><translation>主机上属于某个网络的端口接到了另一网络的交换机。</translation></message>
<message><source>A host's port goes to a leaf of another plane, or a link joins two planes.</source><translation>主机端口接到了另一平面的 Leaf，或有链路连通了两个平面。</translation></message>
<message><source>A host's port goes to a leaf that does not serve its rail.</source><translation>主机端口接到了不服务其轨道的 Leaf。</translation></message>
<message><source>A job needs whole groups, such as those of TP or EP, inside a domain. A failure idles the rest of its group, unless GPUs that no group used can stand in: 64 of 72 leave 8 spare. A switch chip stops no GPU, and slows them all.</source><translation>作业需要域内完整的组，如 TP 组或 EP 组。一次故障会让同组的其余 GPU 闲置，除非有未被任何组使用的 GPU 可以顶替：72 个中用 64 个，就余下 8 个备用。交换芯片故障不会让 GPU 停下，但会让它们全都变慢。</translation></message>
<message><source>A job that spans the gap would hang.</source><translation>跨越断口的作业会挂起。</translation></message>
<message><source>A layer has 4 all-to-alls of 2 bytes × tokens × hidden size for each expert picked. A larger EP sends about the same bytes to more peers. Those outside the domain are reached over the fabric, and the slower way sets the time. Experts are taken to be evenly loaded, and links to run at their full rate.</source><translation>每层有 4 次 All-to-All，对每个被选中的专家，每次为 2 字节 × token 数 × 隐藏层维度。EP 越大，发送的字节数基本不变，对端却更多。域外的对端要经网络到达，耗时由较慢的一路决定。假定各专家负载均匀，链路以满速运行。</translation></message>
<message><source>A leaf needs %1 down ports of %2. Beside %3 of %4 to other switches, %5 has %6. %7</source><translation>一台 Leaf 需要 %1 个 %2 的下行端口。除去通往其他交换机的 %3（%4），%5 只有 %6 个。%7</translation></message>
<message><source>A leaf needs at least %1 down ports for %2, and %3 has %4 at this ratio and spare share. Take a larger switch.</source><translation>Leaf 至少需要 %1 个下行端口来接 %2，而按此比例和预留份额，%3 只有 %4 个。请选用更大的交换机。</translation></message>
<message><source>A leaf with %1 uplinks cannot reach %2.</source><translation>只有 %1 条上行链路的 Leaf 无法连到 %2。</translation></message>
<message><source>A leaf: d = ⌊K·r/(r+1)⌋ = ⌊%1·%2/%3⌋ = %4 down, u = ⌈d/r⌉ = %5 up</source><translation>每台 Leaf：下行 d = ⌊K·r/(r+1)⌋ = ⌊%1·%2/%3⌋ = %4，上行 u = ⌈d/r⌉ = %5</translation></message>
<message><source>A lesson has from 1 to %1 steps.</source><translation>一节课有 1 到 %1 个步骤。</translation></message>
<message><source>A limit: %1.</source><translation>限制条件：%1。</translation></message>
<message><source>A line stands for all links between two blocks. Click a network to open it. To export this picture, take a picture from File ▸ Export, and set its network to "all".</source><translation>一条线代表两个方块之间的全部链路。点击网络即可打开。要导出此图，请在“文件 ▸ 导出”中选择图片，并把网络设为“all”。</translation></message>
<message><source>A link cannot join %1 to itself.</source><translation>链路不能把 %1 连到自身。</translation></message>
<message><source>A link runs at its slower end, and a collective at its slowest link.</source><translation>链路按较慢一端的速率运行，集合通信则取决于最慢的链路。</translation></message>
<message><source>A link skips a tier, or stays within one where the intent has none.</source><translation>链路跨层，或在设计意图之外留在同一层内。</translation></message>
<message><source>A link that moves keeps its label. Select rows and press Ctrl+C for a spreadsheet.</source><translation>移动的链路保留其标签。选中各行后按 Ctrl+C 可复制到电子表格。</translation></message>
<message><source>A link without a port cannot be built, and one in the wrong share of ports takes bandwidth from the others.</source><translation>没有端口的链路无法施工，占用了错误份额的链路会挤占其他链路的带宽。</translation></message>
<message><source>A link's two ports are set to different speeds, or it runs slower than its peers.</source><translation>链路两端的端口速率不同，或它比同级链路慢。</translation></message>
<message><source>A list has more than %1 values, which is the limit.</source><translation>列表中的值超过了 %1 个的上限。</translation></message>
<message><source>A list of parts and prices</source><translation>部件与价格清单</translation></message>
<message><source>A mode is written like 2x400G-infiniband, with 1 to %1 ports, not "%2".</source><translation>模式应写作 2x400G-infiniband 的形式，端口数为 1 到 %1，而不是“%2”。</translation></message>
<message><source>A model that may be used; by default any.</source><translation>允许使用的型号；默认不限。</translation></message>
<message><source>A name can have at most %1 characters; this one has %2.</source><translation>名称最多 %1 个字符；此名称有 %2 个。</translation></message>
<message><source>A name cannot be empty.</source><translation>名称不能为空。</translation></message>
<message><source>A name cannot hold a line break, a tab or another control character.</source><translation>名称不能包含换行、制表符或其他控制字符。</translation></message>
<message><source>A name, or a pattern with {su}, {rail}, {plane}, {rack} and {n}, like su{su}-leaf{rail}.</source><translation>名称，或含 {su}、{rail}、{plane}、{rack} 和 {n} 的模式，如 su{su}-leaf{rail}。</translation></message>
<message><source>A node can have at most %1 compute adapters.</source><translation>一个节点最多有 %1 个计算适配器。</translation></message>
<message><source>A node takes only a model with the same ports.</source><translation>节点只能换成端口相同的型号。</translation></message>
<message><source>A node's id, or a word of it such as b200.</source><translation>节点的 id，或其中的一个词，如 b200。</translation></message>
<message><source>A note can have at most %1 characters; this one has %2.</source><translation>便签最多 %1 个字符，这条有 %2 个。</translation></message>
<message><source>A note cannot hold a control character.</source><translation>便签不能含有控制字符。</translation></message>
<message><source>A number is too large or too small.</source><translation>数字过大或过小。</translation></message>
<message><source>A number of GPUs</source><translation>GPU 数量</translation></message>
<message><source>A panel has %1 ports in 1 U, a mated pair loses %2 dB, and a single-mode channel may lose 3 dB. Trunks have at least %3 of spare fibers.</source><translation>每个配线架 1 U、%1 个端口，每对连接器损耗 %2 dB，单模信道允许损耗 3 dB。主干光缆至少留有 %3 的备用光纤。</translation></message>
<message><source>A pattern for one of %1, with the tokens %2.</source><translation>%1 之一的命名模式，可用标记为 %2。</translation></message>
<message><source>A phase is a part of the design as it is now, so it takes no revision or changes.</source><translation>分期是当前设计的一部分，因此不能与 revision 或 changes 同用。</translation></message>
<message><source>A picture, such as a PNG or JPEG file.</source><translation>图片，例如 PNG 或 JPEG 文件。</translation></message>
<message><source>A pod of %1 needs as many down ports on each spine, and %2 has %3 beside its uplinks.</source><translation>含 %1 的 Pod 要求每台 Spine 有同样多的下行端口，而 %2 除上行外只有 %3 个。</translation></message>
<message><source>A policy takes either prefer or require; prefer=auto removes it.</source><translation>策略须给出 prefer 或 require 之一；prefer=auto 会删除它。</translation></message>
<message><source>A port of a dual-homed NIC goes to the wrong leaf of its pair.</source><translation>双归网卡的某个端口接到了 Leaf 对中错误的一台。</translation></message>
<message><source>A preset; the settings below change it.</source><translation>预设；可用下面的设置修改。</translation></message>
<message><source>A quote opens here and never closes.</source><translation>引号在此处开始，但没有闭合。</translation></message>
<message><source>A rack is over its power limit.</source><translation>机柜超过功率上限。</translation></message>
<message><source>A rack is over its weight limit.</source><translation>机柜超过承重上限。</translation></message>
<message><source>A rack of %1 draws at least %2, and the limit for new racks is %3.</source><translation>一个 %1 机柜至少耗电 %2，而新机柜的上限为 %3。</translation></message>
<message><source>A rack of %1 is one machine, so only nodes_per_rack=%2 works.</source><translation>一个 %1 机柜是一台整机，只能用 nodes_per_rack=%2。</translation></message>
<message><source>A rack stands at %1 already.</source><translation>%1已有机柜。</translation></message>
<message><source>A rack stands outside the hall, or on a blocked place.</source><translation>机柜位于机房之外，或位于被占用的位置。</translation></message>
<message><source>A rack takes as many nodes as this allows.</source><translation>机柜按此上限容纳尽可能多的节点。</translation></message>
<message><source>A rack's depth and an aisle.</source><translation>机柜深度加一条通道。</translation></message>
<message><source>A rack's name; a new name makes a new rack.</source><translation>机柜名称；新名称会新建机柜。</translation></message>
<message><source>A report has room for %1 alternatives.</source><translation>一份报告最多容纳 %1 个备选方案。</translation></message>
<message><source>A revision's purchases are kept for the whole design, not by network, SU or rack.</source><translation>修订版的采购清单只按整个设计保存，不按网络、SU 或机柜划分。</translation></message>
<message><source>A ring marks a host's port that is not linked to its rail.</source><translation>圆圈表示主机端口未连到它的轨道。</translation></message>
<message><source>A ring takes 2(N−1)/N · m/β + 2(N−1)α, with β one way. The hierarchical one is a ring inside each domain, then one across the domains for each GPU's share. "Inside one domain" supposes a domain that holds all N. The expected time takes the quicker of a ring and a tree, with efficiencies and step times fitted on nccl-tests.</source><translation>环形耗时 2(N−1)/N · m/β + 2(N−1)α，β 为单向带宽。分层方式先在每个域内成环，再为每个 GPU 的份额跨域成环。“单个域内”假设一个域能容纳全部 N 个 GPU。预期时间取环与树中较快者，其效率和单步时间按 nccl-tests 拟合。</translation></message>
<message><source>A row is over its limit of power or weight.</source><translation>某一排超出了功率或重量上限。</translation></message>
<message><source>A row needs the plan's name and the name that was found.</source><translation>每行都需要规划中的名称和现场的名称。</translation></message>
<message><source>A row's limit, kW</source><translation>每排上限，kW</translation></message>
<message><source>A row's limit, kg</source><translation>每排上限，kg</translation></message>
<message><source>A setting is written KEY=VALUE, not "%1".</source><translation>设置应写作 KEY=VALUE，而不是“%1”。</translation></message>
<message><source>A setting of rail-fabric; auto leaves it to the sizing rules.</source><translation>rail-fabric 的一项设置；auto 表示交给规模规则决定。</translation></message>
<message><source>A setting; give it once for each.</source><translation>一项设置；每项写一次。</translation></message>
<message><source>A sheet holds %1 rows, and this takes %2. Export one network or SU, or links-csv.</source><translation>一个工作表可容纳 %1 行，而此处需要 %2 行。请只导出一个网络或 SU，或导出 links-csv。</translation></message>
<message><source>A sheet of your own</source><translation>自定义标签纸</translation></message>
<message><source>A small all-reduce takes the same time whatever its size, as latency rules. A large one takes its bytes ÷ the bandwidth. The curve was fitted on the points from 256 MiB up, and below them can be off by half.</source><translation>小的 All-Reduce 不论大小耗时都一样，因为时延占主导。大的则耗时为字节数 ÷ 带宽。曲线按 256 MiB 及以上的点拟合，更小时可能相差一半。</translation></message>
<message><source>A splitter: one plug here, and a leg with its own label for each far port. At the far end it reads "leg of".</source><translation>分支线：本端一个插头，每个对端端口各有一条带标签的分支。对端标注为“……的分支”。</translation></message>
<message><source>A step has one of a goal, choices and answers.</source><translation>每一步须有目标、选项、答案三者之一。</translation></message>
<message><source>A switch has fewer uplinks than its peers, or spreads them unevenly.</source><translation>交换机的上行链路少于同级设备，或分布不均。</translation></message>
<message><source>A switch that changes its network keeps only its links to generic hosts.</source><translation>更换网络的交换机只保留到通用主机的链路。</translation></message>
<message><source>A switch's down:up is worse than its network's target.</source><translation>交换机的下行:上行比劣于所在网络的目标。</translation></message>
<message><source>A textbook fat tree</source><translation>教科书式胖树</translation></message>
<message><source>A tier of several models is shown with its commonest.</source><translation>含多种型号的层级按最常见的型号显示。</translation></message>
<message><source>A tray is %1 full, and %2 is the most</source><translation>桥架填充率为 %1，上限为 %2</translation></message>
<message><source>A tray of a stated size is more than half full.</source><translation>已给定尺寸的桥架填充超过一半。</translation></message>
<message><source>A twin cable: one cable with one plug at each end, which carries two links. It needs no module. Where the cage names a module, this is one fiber with two links.</source><translation>双路线缆：一根线缆、两端各一个插头，承载两条链路，无需模块。若端口笼标有模块，则这是一根承载两条链路的光纤。</translation></message>
<message><source>A waiver needs a reason, for whoever reads the design next.</source><translation>豁免需要理由，供之后阅读设计的人参考。</translation></message>
<message><source>A whole plane</source><translation>整个平面</translation></message>
<message><source>A whole rack with switches, %1</source><translation>整个交换机机柜，%1</translation></message>
<message><source>A&amp;dd a hall…</source><translation>添加机房(&amp;D)…</translation></message>
<message><source>A&amp;ppearance</source><translation>外观(&amp;P)</translation></message>
<message><source>About Espalier</source><translation>关于 Espalier</translation></message>
<message><source>Above the floor.</source><translation>距地面的高度。</translation></message>
<message><source>Accept a finding, by the key that check prints.</source><translation>按 check 输出的键接受一项检查结果。</translation></message>
<message><source>Accepted</source><translation>已接受</translation></message>
<message><source>Across the fabric</source><translation>跨网络</translation></message>
<message><source>Across the fabric, at %1 GB/s</source><translation>跨网络，%1 GB/s</translation></message>
<message><source>Action</source><translation>操作</translation></message>
<message><source>Active parameters</source><translation>激活参数量</translation></message>
<message><source>Actual size</source><translation>实际大小</translation></message>
<message><source>Adapters, by rail</source><translation>适配器（按轨道）</translation></message>
<message><source>Adaptive</source><translation>自适应</translation></message>
<message><source>Add</source><translation>新增</translation></message>
<message><source>Add %1</source><translation>添加 %1</translation></message>
<message><source>Add %1 × %2</source><translation>添加 %1 × %2</translation></message>
<message><source>Add &amp;storage and management networks</source><translation>添加存储与管理网络(&amp;S)</translation></message>
<message><source>Add a file…</source><translation>添加文件…</translation></message>
<message><source>Add a goal</source><translation>添加目标</translation></message>
<message><source>Add an alternative</source><translation>添加备选方案</translation></message>
<message><source>Add an empty rack.</source><translation>添加一个空机柜。</translation></message>
<message><source>Add at once</source><translation>一次添加</translation></message>
<message><source>Add empty racks</source><translation>添加空机柜</translation></message>
<message><source>Add from a JSON file…</source><translation>从 JSON 文件添加…</translation></message>
<message><source>Add full SUs, keeping every host link and moving few uplinks.</source><translation>添加满配的 SU，保留所有主机链路，并尽量少移动上行链路。</translation></message>
<message><source>Add hardware</source><translation>添加硬件</translation></message>
<message><source>Add networks</source><translation>添加网络</translation></message>
<message><source>Add new…</source><translation>新建…</translation></message>
<message><source>Add other cages</source><translation>添加其他端口笼</translation></message>
<message><source>Add storage appliances</source><translation>添加存储设备</translation></message>
<message><source>Add storage, in-band and out-of-band too.</source><translation>同时添加存储、带内和带外网络。</translation></message>
<message><source>Add the leaves, spines, cores and links that are missing</source><translation>添加缺少的 Leaf、Spine、Core 和链路</translation></message>
<message><source>Add the leaves, spines, cores and links that are missing.</source><translation>添加缺少的 Leaf、Spine、Core 和链路。</translation></message>
<message><source>Add the missing leaves</source><translation>添加缺少的 Leaf</translation></message>
<message><source>Add the missing leaves of every SU</source><translation>为每个 SU 添加缺少的 Leaf</translation></message>
<message><source>Add the same cluster on…</source><translation>添加同一集群，改用…</translation></message>
<message><source>Added to each cable.</source><translation>加到每根线缆上。</translation></message>
<message><source>Adds two fabric managers to an InfiniBand storage network.</source><translation>为 InfiniBand 存储网络添加两台网络管理器。</translation></message>
<message><source>Adds two fabric managers; where the leaves are full they displace a node.</source><translation>添加两台网络管理器；Leaf 已接满时它们会取代一个节点。</translation></message>
<message><source>After phase %1: %2</source><translation>第 %1 期之后：%2</translation></message>
<message><source>Against %1: %2</source><translation>对照 %1：%2</translation></message>
<message><source>Against the baseline, with nothing failed: %1</source><translation>在无故障时与基准相比：%1</translation></message>
<message><source>All</source><translation>全部</translation></message>
<message><source>All files (*);;Espalier designs (*.espalier)</source><translation>所有文件 (*);;Espalier 设计 (*.espalier)</translation></message>
<message><source>All networks</source><translation>所有网络</translation></message>
<message><source>All networks. A line stands for all links between two blocks.</source><translation>全部网络。一条线代表两个方块之间的全部链路。</translation></message>
<message><source>All send to one.</source><translation>全部发往一个端点。</translation></message>
<message><source>All-reduce</source><translation>All-Reduce</translation></message>
<message><source>All-to-all</source><translation>All-to-All</translation></message>
<message><source>All-to-all that stays inside, %</source><translation>留在域内的 All-to-All，%</translation></message>
<message><source>All-to-all time a layer</source><translation>每层 All-to-All 耗时</translation></message>
<message><source>Allow any medium</source><translation>允许任何介质</translation></message>
<message><source>Along the trays, between the halls' first corners.</source><translation>沿桥架，两个机房起始角之间的距离。</translation></message>
<message><source>Also named</source><translation>别名</translation></message>
<message><source>Also write a punch list: a PDF if the name ends so, else a CSV.</source><translation>同时写出整改清单：名称以 .pdf 结尾则为 PDF，否则为 CSV。</translation></message>
<message><source>Also write the table as CSV.</source><translation>同时把表格写为 CSV。</translation></message>
<message><source>Also: %1</source><translation>另有：%1</translation></message>
<message><source>Alternatives</source><translation>备选方案</translation></message>
<message><source>An SU holds whole racks of %1, which have %2. The nearest that works is su_nodes=%3.</source><translation>SU 只容纳整柜的 %1，每柜 %2。最接近的可行设置是 su_nodes=%3。</translation></message>
<message><source>An SU of %1 would take %2 a rail, and the limit is %3. State fewer su_nodes.</source><translation>含 %1的 SU 每条轨道需要 %2，上限为 %3。请减小 su_nodes。</translation></message>
<message><source>An SU's switches</source><translation>SU 的交换机</translation></message>
<message><source>An alternative needs a compute network with nodes and leaves.</source><translation>备选方案需要一个含节点和 Leaf 的计算网络。</translation></message>
<message><source>An appliance of the catalog, in place of the stand-in.</source><translation>目录中的一种设备，用来代替示意设备。</translation></message>
<message><source>An argument cannot be negative.</source><translation>参数不能为负数。</translation></message>
<message><source>An assumption; put in your own.</source><translation>这是假设值；请填入你自己的数据。</translation></message>
<message><source>An earlier dump: say what was mended and broken since.</source><translation>较早的转储：说明此后修好和损坏了哪些链路。</translation></message>
<message><source>An earlier record has the same id.</source><translation>前面的记录使用了相同的 id。</translation></message>
<message><source>An earlier row gives %1 another price.</source><translation>前面的行给 %1 定了另一个价格。</translation></message>
<message><source>An empty canvas</source><translation>空白画布</translation></message>
<message><source>An empty group only marks where switches are still needed. It goes when the switches below it go.</source><translation>空组只用来标出仍需要交换机的位置。其下方的交换机删除后它也随之消失。</translation></message>
<message><source>An end is not known for certain, so no order is given.</source><translation>有一端无法确定，因此不给出施工指令。</translation></message>
<message><source>An id has only lower-case letters, digits, dots, hyphens and underscores, like "qm9700".</source><translation>id 只能包含小写字母、数字、点、连字符和下划线，如 "qm9700"。</translation></message>
<message><source>An issued one, whose work order is meant.</source><translation>已发布的修订版，指其工单。</translation></message>
<message><source>An iteration takes C1 + C2·TP + C3·PP with TP·PP = A, which is least at TP = √(A·C3/C2). C1 and C2 are assumptions: they set the times, and do not move the sweet spot.</source><translation>一次迭代耗时 C1 + C2·TP + C3·PP，其中 TP·PP = A，在 TP = √(A·C3/C2) 时最小。C1 和 C2 是假设值：它们决定时间，但不改变最佳点。</translation></message>
<message><source>An iteration takes about %1: %2 tokens a second, at %3 of peak FLOP/s.</source><translation>每次迭代约需 %1：每秒 %2 个 token，达到峰值算力的 %3。</translation></message>
<message><source>Another design…</source><translation>另一个设计…</translation></message>
<message><source>Another program has changed this file since it was opened. Save over those changes?</source><translation>此文件打开后已被其他程序修改。要覆盖这些修改吗？</translation></message>
<message><source>Another program has changed this file.</source><translation>其他程序修改了此文件。</translation></message>
<message><source>Answer</source><translation>结论</translation></message>
<message><source>Any rack's limit, kg</source><translation>任一机柜上限，kg</translation></message>
<message><source>Apply</source><translation>应用</translation></message>
<message><source>Apply the fix of one finding, of all of a rule, or of all.</source><translation>对一项检查结果、某条规则的全部结果或所有结果应用修复。</translation></message>
<message><source>Applying unlocks no others, and the work order will list each change.</source><translation>应用时不会解锁其他链路，工单会列出每项更改。</translation></message>
<message><source>Applying unlocks no others.</source><translation>应用时不会解锁其他链路。</translation></message>
<message><source>Apply…</source><translation>应用…</translation></message>
<message><source>Arrange</source><translation>整理</translation></message>
<message><source>Arrange leaves it, and what is in it, alone.</source><translation>“排布”不会移动它及其中的设备。</translation></message>
<message><source>Arrange the racks</source><translation>排布机柜</translation></message>
<message><source>Arrange the racks in it</source><translation>在其中排布机柜</translation></message>
<message><source>Arranged</source><translation>排布后</translation></message>
<message><source>As CSV…</source><translation>存为 CSV…</translation></message>
<message><source>As an example, training %1 (%2). %3</source><translation>以训练 %1（%2）为例。%3</translation></message>
<message><source>As planned in the last file, and no longer.</source><translation>在上一个文件中符合规划，现已不符。</translation></message>
<message><source>As row:position, like 3:7.</source><translation>写成 排:位，如 3:7。</translation></message>
<message><source>As the cable lists give it.</source><translation>与线缆清单中的写法一致。</translation></message>
<message><source>As the desktop</source><translation>跟随系统</translation></message>
<message><source>As the site calls it.</source><translation>现场使用的名称。</translation></message>
<message><source>Ask me next time</source><translation>下次再问</translation></message>
<message><source>Assign free ports</source><translation>分配空闲端口</translation></message>
<message><source>Assumed to have a GPU for each of %2 adapters, with rails in the order of the names: %1. The setting node states the model.</source><translation>假定 %2 块网卡各对应一个 GPU，轨道按名称排序：%1。可用设置 node 指定型号。</translation></message>
<message><source>Assumptions</source><translation>假设</translation></message>
<message><source>At %1 GB/s</source><translation>%1 GB/s 时</translation></message>
<message><source>At EP %1</source><translation>EP 为 %1 时</translation></message>
<message><source>At each panel.</source><translation>在每个配线架处。</translation></message>
<message><source>At least; a trunk has a stock size.</source><translation>最低值；主干光缆有标准规格。</translation></message>
<message><source>At most %1 can be added at once.</source><translation>一次最多添加 %1。</translation></message>
<message><source>At work: %1 before, %2 after</source><translation>工作中：之前 %1 个，之后 %2 个</translation></message>
<message><source>Attached cables</source><translation>一体式线缆</translation></message>
<message><source>Attention scores, dropout masks and the activation function's output are never stored.</source><translation>不保存注意力分数、dropout 掩码和激活函数的输出。</translation></message>
<message><source>Author</source><translation>作者</translation></message>
<message><source>Automatic.</source><translation>自动。</translation></message>
<message><source>Back</source><translation>上一步</translation></message>
<message><source>Bandwidth lost with one switch chip</source><translation>一颗交换芯片故障损失的带宽</translation></message>
<message><source>Baseline</source><translation>基准</translation></message>
<message><source>Before: %1
After: %2</source><translation>之前：%1
之后：%2</translation></message>
<message><source>Begin</source><translation>开始</translation></message>
<message><source>Beside the nodes: %1.</source><translation>除节点外：%1。</translation></message>
<message><source>Best TP, and the least domain for it</source><translation>最佳 TP，即所需的最小域</translation></message>
<message><source>Best checkpoint interval, s</source><translation>最佳检查点间隔，s</translation></message>
<message><source>Best domain size</source><translation>最佳域大小</translation></message>
<message><source>Best first: fewest tiers, then switches, links and idle ports. Power is the switches' typical draw without optics; hops are the switches on the longest path. Click Open in a row, or a line of the chart, to open that design.</source><translation>最优者在前：依次比较层数、交换机数、链路数和闲置端口数。功率为交换机不含光模块的典型功耗；跳数为最长路径上的交换机数。点击某行的“打开”或图中的一条线即可打开该设计。</translation></message>
<message><source>Best trial</source><translation>最好的一次</translation></message>
<message><source>Between rows, fibers run over %1 trunks and %2 patch panels.</source><translation>各排之间，光纤经过 %1 条主干光缆和 %2 个配线架。</translation></message>
<message><source>Between the leaves of such a pair, or the two leaves of tiers=1.</source><translation>位于这样一对 Leaf 之间，或 tiers=1 的两台 Leaf 之间。</translation></message>
<message><source>Bisection</source><translation>对分带宽</translation></message>
<message><source>Bisection bandwidth is estimated as the maximum flow from one half of the endpoints to the other, halved by name and by rail, whichever is less. Another cut could be narrower.</source><translation>对分带宽按一半端点到另一半的最大流估计，分别按名称和按轨道对分，取较小者。其他切法可能更窄。</translation></message>
<message><source>Block or free places</source><translation>占用或释放位置</translation></message>
<message><source>Block places</source><translation>占用位置</translation></message>
<message><source>Blocked places</source><translation>被占用的位置</translation></message>
<message><source>Blueprint and settings</source><translation>蓝图与设置</translation></message>
<message><source>Blueprints</source><translation>蓝图</translation></message>
<message><source>Bold is stated, and the rest is automatic.</source><translation>粗体为指定值，其余为自动。</translation></message>
<message><source>Both "%1" and "%2" could be the price. Keep one, or head it "Unit price".</source><translation>“%1”和“%2”都可能是价格。请只保留一列，或将其表头改为“单价”。</translation></message>
<message><source>Both are at %1.</source><translation>两者都位于%1。</translation></message>
<message><source>Both ends of the link are %1.</source><translation>链路两端都是 %1。</translation></message>
<message><source>Bottlenecks</source><translation>瓶颈</translation></message>
<message><source>Box</source><translation>重排盒</translation></message>
<message><source>Brackets are nested more than %1 deep.</source><translation>括号嵌套超过 %1 层。</translation></message>
<message><source>Breakout</source><translation>端口拆分</translation></message>
<message><source>Broken since: %1</source><translation>此后损坏：%1</translation></message>
<message><source>Bubble</source><translation>气泡</translation></message>
<message><source>Build it anyway…</source><translation>仍然构建…</translation></message>
<message><source>Building the design</source><translation>正在生成设计</translation></message>
<message><source>Building…</source><translation>正在生成…</translation></message>
<message><source>Builds the spines and cores for this many SUs at once.</source><translation>一次建好供这么多 SU 使用的 Spine 和 Core。</translation></message>
<message><source>Builds the stated spines and cores even if their ports are too few.</source><translation>即使端口不足，也按指定数量构建 Spine 和 Core。</translation></message>
<message><source>Bundle</source><translation>线束</translation></message>
<message><source>Bus bandwidth by size</source><translation>总线带宽随数据量的变化</translation></message>
<message><source>Busiest link</source><translation>最忙链路</translation></message>
<message><source>Busiest link %1</source><translation>最忙链路 %1</translation></message>
<message><source>Busiest link %1 in the traffic shown; the job's speed depends on each phase</source><translation>所示流量中最忙链路为 %1；作业速度取决于各个阶段</translation></message>
<message><source>Busiest link, %</source><translation>最忙链路，%</translation></message>
<message><source>By</source><translation>移位量</translation></message>
<message><source>By %1</source><translation>作者：%1</translation></message>
<message><source>By SU</source><translation>按 SU</translation></message>
<message><source>By default the model's, halved until the job fits.</source><translation>默认取模型的值，并不断减半直到作业放得下。</translation></message>
<message><source>By default the model's.</source><translation>默认取模型的值。</translation></message>
<message><source>By default the node's.</source><translation>默认取节点的值。</translation></message>
<message><source>By default, all.</source><translation>默认为全部。</translation></message>
<message><source>By default, as many as fill one leaf a rail.</source><translation>默认为每条轨道填满一台 Leaf 的数量。</translation></message>
<message><source>By default, as many as the throughput takes.</source><translation>默认为达到吞吐量所需的数量。</translation></message>
<message><source>By default, as many copies as fit.</source><translation>默认为放得下的最多副本数。</translation></message>
<message><source>By default, it is made from the name.</source><translation>默认由名称生成。</translation></message>
<message><source>By default, the design's title.</source><translation>默认为设计的标题。</translation></message>
<message><source>By default, the fewest that hold the nodes.</source><translation>默认为能容纳这些节点的最少数量。</translation></message>
<message><source>By default, the first that has a goal.</source><translation>默认为第一个带目标的步骤。</translation></message>
<message><source>By default, the main one.</source><translation>默认为主网络。</translation></message>
<message><source>By default, the main one. "all" gives an overview of all of them.</source><translation>默认为主网络。"all" 给出全部网络的总览。</translation></message>
<message><source>By default, the most that fit.</source><translation>默认为能容纳的最大数量。</translation></message>
<message><source>By default, the next letter.</source><translation>默认为下一个字母。</translation></message>
<message><source>By default, the one that it is in.</source><translation>默认为它当前所在的机房。</translation></message>
<message><source>Bytes</source><translation>字节</translation></message>
<message><source>Bytes ÷ rate. A GB is 10⁹ bytes, and 200 Gb/s are 25 GB/s.</source><translation>字节数 ÷ 速率。1 GB 为 10⁹ 字节，200 Gb/s 即 25 GB/s。</translation></message>
<message><source>Bytes, m</source><translation>字节数 m</translation></message>
<message><source>C3 ÷ C2</source><translation>C3 ÷ C2</translation></message>
<message><source>CHECKS</source><translation>检查</translation></message>
<message><source>Cable</source><translation>线缆</translation></message>
<message><source>Cable labels</source><translation>线缆标签</translation></message>
<message><source>Cable labels as CSV</source><translation>线缆标签（CSV）</translation></message>
<message><source>Cable list as CSV</source><translation>线缆清单（CSV）</translation></message>
<message><source>Cable lists go by name, so an installer could plug the wrong device.</source><translation>线缆清单以名称为准，安装人员可能插错设备。</translation></message>
<message><source>Cable schedule</source><translation>线缆表</translation></message>
<message><source>Cables</source><translation>线缆</translation></message>
<message><source>Cables of all lengths are counted together.</source><translation>各种长度的线缆合并计数。</translation></message>
<message><source>Cables run along trays %1 up, which cross the rows every %2 racks. Racks are %3 wide, and rows %4 apart. Each cable has %5 of slack, and is rounded up to a stock length.</source><translation>线缆沿高 %1 的桥架敷设，每隔 %2 个机柜有一条横跨各排的桥架。机柜宽 %3，排间距 %4。每根线缆留有 %5 余量，并向上取标准长度。</translation></message>
<message><source>Cabling</source><translation>布线</translation></message>
<message><source>Cabling book</source><translation>布线手册</translation></message>
<message><source>Cages</source><translation>端口笼</translation></message>
<message><source>Calculators</source><translation>计算器</translation></message>
<message><source>Cannot build the design</source><translation>无法生成设计</translation></message>
<message><source>Cannot compare</source><translation>无法比较</translation></message>
<message><source>Cannot draw the chart in %1.</source><translation>无法在 %1 中绘制图表。</translation></message>
<message><source>Cannot export</source><translation>无法导出</translation></message>
<message><source>Cannot grade</source><translation>无法评分</translation></message>
<message><source>Cannot import</source><translation>无法导入</translation></message>
<message><source>Cannot make the folder %1: %2.</source><translation>无法创建文件夹 %1：%2。</translation></message>
<message><source>Cannot make the workbook: %1</source><translation>无法生成工作簿：%1</translation></message>
<message><source>Cannot open the design</source><translation>无法打开设计</translation></message>
<message><source>Cannot open the lesson</source><translation>无法打开课程</translation></message>
<message><source>Cannot read %1: %2.</source><translation>无法读取 %1：%2。</translation></message>
<message><source>Cannot save the chart</source><translation>无法保存图表</translation></message>
<message><source>Cannot save the design</source><translation>无法保存设计</translation></message>
<message><source>Cannot start %1: %2.</source><translation>无法启动 %1：%2。</translation></message>
<message><source>Cannot start the step</source><translation>无法开始该步骤</translation></message>
<message><source>Cannot write %1: %2.</source><translation>无法写入 %1：%2。</translation></message>
<message><source>Cannot write the picture: %1.</source><translation>无法写出图片：%1。</translation></message>
<message><source>Cannot write to standard output: %1.</source><translation>无法写入标准输出：%1。</translation></message>
<message><source>Cassette that sorts the lanes of NICs into the planes</source><translation>把网卡通道分配到各平面的模块盒</translation></message>
<message><source>Catalog files (*.json)</source><translation>目录文件 (*.json)</translation></message>
<message><source>Cause</source><translation>原因</translation></message>
<message><source>Change %1</source><translation>更改%1</translation></message>
<message><source>Change devices, as the inspector does.</source><translation>更改设备，与检视器的作用相同。</translation></message>
<message><source>Change names</source><translation>更改名称</translation></message>
<message><source>Change rack %1</source><translation>更改机柜 %1</translation></message>
<message><source>Change rail-only</source><translation>更改纯轨道设置</translation></message>
<message><source>Change the room</source><translation>更改机房</translation></message>
<message><source>Charts</source><translation>图表</translation></message>
<message><source>Check the answer</source><translation>检查答案</translation></message>
<message><source>Check the delivery</source><translation>核对到货</translation></message>
<message><source>Check the work</source><translation>检查施工</translation></message>
<message><source>Checked by, date</source><translation>检查人、日期</translation></message>
<message><source>Checked: %1</source><translation>已检查：%1</translation></message>
<message><source>Checking…</source><translation>正在检查…</translation></message>
<message><source>Checkpoint, s</source><translation>检查点耗时，s</translation></message>
<message><source>Checks</source><translation>检查</translation></message>
<message><source>Chips</source><translation>芯片数</translation></message>
<message><source>Choose</source><translation>选择</translation></message>
<message><source>Choose from: %1.</source><translation>可选：%1。</translation></message>
<message><source>Chosen GPU</source><translation>所选 GPU</translation></message>
<message><source>Click a bar to select its links.</source><translation>点击柱形可选中其链路。</translation></message>
<message><source>Click a port, or drag it to another.</source><translation>点击端口，或将其拖到另一端口。</translation></message>
<message><source>Click one node and then another. Choose their GPUs in the inspector, or zoom in and click their ports.</source><translation>先后点击两个节点。可在检视器中选择它们的 GPU，或放大后点击端口。</translation></message>
<message><source>Click to fold these again.</source><translation>点击重新折叠。</translation></message>
<message><source>Click to select; drag a group to move it, or a rack to another SU. The wheel zooms; Space or the middle button pans.</source><translation>点击以选择；拖动组可移动它，拖动机柜可移到其他 SU。滚轮缩放；空格或中键平移。</translation></message>
<message><source>Click to unfold.</source><translation>点击展开。</translation></message>
<message><source>Click two hosts, or use the arrow keys. Each trip takes another of the equal paths. Large trees show a sample of their links.</source><translation>点击两台主机，或使用方向键。每一趟走另一条等价路径。大型树只显示部分链路。</translation></message>
<message><source>Cluster</source><translation>集群</translation></message>
<message><source>Co&amp;mmands…</source><translation>命令(&amp;M)…</translation></message>
<message><source>Co&amp;nnect</source><translation>连接(&amp;N)</translation></message>
<message><source>Collectives expect the GPUs of a rail to be one hop apart, and this traffic detours over a spine.</source><translation>集合通信要求同一轨道的 GPU 相距一跳，而这些流量要绕行 Spine。</translation></message>
<message><source>Color by</source><translation>着色依据</translation></message>
<message><source>Column pitch, mm</source><translation>列间距，mm</translation></message>
<message><source>Columns</source><translation>列</translation></message>
<message><source>Columns, by their values: %1.</source><translation>按取值识别的列：%1。</translation></message>
<message><source>Columns: %1.</source><translation>列：%1。</translation></message>
<message><source>Compare</source><translation>比较</translation></message>
<message><source>Compare what would work</source><translation>比较可行的方案</translation></message>
<message><source>Compare with</source><translation>比较对象</translation></message>
<message><source>Compare with a dump, a cable list or a design</source><translation>与转储、线缆清单或设计比较</translation></message>
<message><source>Compare with a file…</source><translation>与文件比较…</translation></message>
<message><source>Compare with a folder of dumps</source><translation>与一个文件夹中的转储比较</translation></message>
<message><source>Comparing…</source><translation>正在比较…</translation></message>
<message><source>Complete fabric</source><translation>补全网络</translation></message>
<message><source>Complete fabric then builds the spines and cores for this many, so that growth moves no cable.</source><translation>“补全网络”会按此数量建好 Spine 和 Core，使扩容不必移动线缆。</translation></message>
<message><source>Compute</source><translation>计算</translation></message>
<message><source>Compute C1, s</source><translation>计算时间 C1，s</translation></message>
<message><source>Compute network</source><translation>计算网络</translation></message>
<message><source>Compute, an iteration</source><translation>每次迭代的计算时间</translation></message>
<message><source>Connect %1 to %2, or find why the link is down.</source><translation>将 %1 连接到 %2，或查明链路中断的原因。</translation></message>
<message><source>Connector</source><translation>连接器</translation></message>
<message><source>Connector 1 goes in the lowest port at both ends. Trunks and cords are of polarity Type B, on key-up to key-up adapters.</source><translation>1 号接头在两端都插入编号最小的端口。主干光缆和跳线均为 B 型极性，使用键位同向的适配器。</translation></message>
<message><source>Connectors</source><translation>连接器</translation></message>
<message><source>Connectors at the other end</source><translation>另一端的连接器</translation></message>
<message><source>Connectors in use</source><translation>已用接头</translation></message>
<message><source>Contents</source><translation>目录</translation></message>
<message><source>Converged</source><translation>融合</translation></message>
<message><source>Copy SUs or devices, with their wiring and fresh names.</source><translation>复制 SU 或设备，带接线并使用新名称。</translation></message>
<message><source>Cords and trunks as CSV</source><translation>跳线与主干光缆（CSV）</translation></message>
<message><source>Core</source><translation>Core</translation></message>
<message><source>Core group %1</source><translation>Core 组 %1</translation></message>
<message><source>Core link speed, Gb/s</source><translation>Core 链路速率，Gb/s</translation></message>
<message><source>Core switches</source><translation>Core 交换机</translation></message>
<message><source>Cores</source><translation>Core</translation></message>
<message><source>Cores can be counted only in three tiers, and this has %1.</source><translation>只有三层时才能指定 Core 数量，而这里有 %1 层。</translation></message>
<message><source>Corrections</source><translation>校正</translation></message>
<message><source>Cost</source><translation>费用</translation></message>
<message><source>Cost a TP rank C2, s</source><translation>每个 TP 成员的开销 C2，s</translation></message>
<message><source>Cost of the priced parts</source><translation>已定价部件的成本</translation></message>
<message><source>Cost: %1</source><translation>费用：%1</translation></message>
<message><source>Costs are of the parts alone, in the currency of the price list.</source><translation>成本仅含部件，币种与价格表一致。</translation></message>
<message><source>Count</source><translation>数量</translation></message>
<message><source>Count a design's GPUs, switches, links and ports.</source><translation>统计设计中的 GPU、交换机、链路和端口。</translation></message>
<message><source>Count by</source><translation>统计方式</translation></message>
<message><source>Count it against the parts list, which has every module and cable.</source><translation>对照物料清单清点，其中列有全部模块和线缆。</translation></message>
<message><source>Count the shortest paths between two GPUs; without a port, GPU 0.</source><translation>统计两个 GPU 之间的最短路径；不指定端口时为 GPU 0。</translation></message>
<message><source>Counted from the links and cages. Double-click a price to type it.</source><translation>按链路和端口笼统计。双击价格即可输入。</translation></message>
<message><source>Counting the rows that are not blank; 0 if there is none.</source><translation>只计非空行；没有表头则为 0。</translation></message>
<message><source>Counts are of all networks. Traffic is a flow model, which knows no latency or congestion control, so it does not tell protocols apart.</source><translation>数量涵盖所有网络。流量采用流模型，不考虑时延和拥塞控制，因此无法区分协议。</translation></message>
<message><source>Couplers</source><translation>耦合器</translation></message>
<message><source>Cover</source><translation>封面</translation></message>
<message><source>Create</source><translation>创建</translation></message>
<message><source>Cross tray every</source><translation>横向桥架间隔</translation></message>
<message><source>Cu&amp;t</source><translation>剪切(&amp;T)</translation></message>
<message><source>Currency</source><translation>货币</translation></message>
<message><source>Customer</source><translation>客户</translation></message>
<message><source>D-mod-k</source><translation>D-mod-k</translation></message>
<message><source>DESIGN</source><translation>设计</translation></message>
<message><source>DGX B200 SuperPOD</source><translation>DGX B200 SuperPOD</translation></message>
<message><source>DGX B300</source><translation>DGX B300</translation></message>
<message><source>DOT, for PTM and NVIDIA Air</source><translation>DOT，用于 PTM 和 NVIDIA Air</translation></message>
<message><source>DP</source><translation>DP</translation></message>
<message><source>DP overlap</source><translation>DP 重叠</translation></message>
<message><source>DP, not hidden</source><translation>未隐藏的 DP</translation></message>
<message><source>Dark</source><translation>深色</translation></message>
<message><source>Data parallel</source><translation>数据并行</translation></message>
<message><source>Dealt out by a GPU, a layer</source><translation>每个 GPU 每层分发的数据量</translation></message>
<message><source>Degree</source><translation>并行度</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Delete %1</source><translation>删除 %1</translation></message>
<message><source>Delete devices and groups by name, and links by label.</source><translation>按名称删除设备和组，按标签删除链路。</translation></message>
<message><source>Delivered</source><translation>送达量</translation></message>
<message><source>Delivered, %</source><translation>送达量，%</translation></message>
<message><source>Dense 16-bit PFLOP/s</source><translation>稠密 16 位 PFLOP/s</translation></message>
<message><source>Dense FP16 a GPU: %1 PFLOPS</source><translation>每 GPU 稠密 FP16：%1 PFLOPS</translation></message>
<message><source>Dense FP4 a GPU: %1 PFLOPS</source><translation>每 GPU 稠密 FP4：%1 PFLOPS</translation></message>
<message><source>Dense FP4, PFLOP/s</source><translation>稠密 FP4，PFLOP/s</translation></message>
<message><source>Dense FP8, PFLOP/s</source><translation>稠密 FP8，PFLOP/s</translation></message>
<message><source>Description</source><translation>说明</translation></message>
<message><source>Design report</source><translation>设计报告</translation></message>
<message><source>Design the network of a GPU cluster</source><translation>设计 GPU 集群的网络</translation></message>
<message><source>Designs and checks the networks of GPU clusters.

Usage: espalier-cli COMMAND …
</source><translation>设计并检查 GPU 集群的网络。

用法：espalier-cli COMMAND …
</translation></message>
<message><source>Designs are compared on their main networks with nothing failed, so leave out --fail, --scenario and network.</source><translation>设计在无故障的主网络上比较，请去掉 --fail、--scenario 和 network。</translation></message>
<message><source>Designs the networks of GPU clusters.</source><translation>设计 GPU 集群的网络。</translation></message>
<message><source>Designs, best first</source><translation>设计方案，最优者在前</translation></message>
<message><source>Detail</source><translation>详情</translation></message>
<message><source>Devices by name, separated by commas; * stands for anything.</source><translation>设备名称，以逗号分隔；* 代表任意内容。</translation></message>
<message><source>Devices overlap or overflow a rack, or two racks stand in one place.</source><translation>设备重叠或超出机柜，或两个机柜位于同一位置。</translation></message>
<message><source>Die</source><translation>裸片</translation></message>
<message><source>Dies</source><translation>裸片数</translation></message>
<message><source>Dies, stacks, FP8, sparse figures and watts are reported, and FP8 and FP4 are in PFLOP/s. A GB200 or GB300 superchip is one Grace CPU and two GPUs; a tray holds two, and a rack 18 trays.</source><translation>裸片数、堆栈数、FP8、稀疏算力和功率来自二手资料，FP8 和 FP4 的单位为 PFLOP/s。GB200 或 GB300 超级芯片由一颗 Grace CPU 和两个 GPU 组成；每个托盘两颗，每个机柜 18 个托盘。</translation></message>
<message><source>Differences</source><translation>差异</translation></message>
<message><source>Dismiss</source><translation>忽略</translation></message>
<message><source>Divide into phases</source><translation>划分建设分期</translation></message>
<message><source>Done</source><translation>完成</translation></message>
<message><source>Double-click a plan to run it. The model is chosen under Settings.</source><translation>双击方案即可运行。模型在“设置”中选择。</translation></message>
<message><source>Double-click a scenario to see it again.</source><translation>双击场景即可再次查看。</translation></message>
<message><source>Double-click to see the rack's scale-up fabric.</source><translation>双击可查看机柜的纵向扩展网络。</translation></message>
<message><source>Down</source><translation>下行</translation></message>
<message><source>Down ports</source><translation>下行端口</translation></message>
<message><source>Down to up on a leaf; 1 is non-blocking.</source><translation>Leaf 的下行与上行之比；1 为无阻塞。</translation></message>
<message><source>Down to up on a spine.</source><translation>Spine 的下行与上行之比。</translation></message>
<message><source>Down, Gb/s</source><translation>下行，Gb/s</translation></message>
<message><source>Down:up</source><translation>下行:上行</translation></message>
<message><source>Down:up on a leaf: r = %1:1</source><translation>Leaf 的下行:上行：r = %1:1</translation></message>
<message><source>Drag SUs and switches in</source><translation>拖入 SU 和交换机</translation></message>
<message><source>Drag a device to a slot; racks move in the Floor view</source><translation>将设备拖到某个槽位；机柜请在“平面图”中移动</translation></message>
<message><source>Drag a device to another slot. Double-click a rack for its limits. The wheel zooms.</source><translation>将设备拖到其他槽位。双击机柜可设置其上限。滚轮缩放。</translation></message>
<message><source>Drag a scalable unit, a rack or a leaf here from the palette,
or start from a published design with File ▸ New from blueprint.</source><translation>从元件库把可扩展单元、机柜或 Leaf 拖到这里，
或通过“文件 ▸ 从蓝图新建”从已发布的设计开始。</translation></message>
<message><source>Drag from a device or port to another, or from a group to the group above. Dragging a port that has a link moves that link. Esc cancels.</source><translation>从一个设备或端口拖到另一个，或从一个组拖到上层的组。拖动已有链路的端口会移动该链路。Esc 取消。</translation></message>
<message><source>Drag to a device</source><translation>拖到设备上</translation></message>
<message><source>Drag to another device</source><translation>拖到另一台设备上</translation></message>
<message><source>Drag to the group above or below</source><translation>拖到上层或下层的组</translation></message>
<message><source>Draw %1</source><translation>绘制 %1</translation></message>
<message><source>Draw the hall</source><translation>绘制机房</translation></message>
<message><source>Drawn by</source><translation>耗电方</translation></message>
<message><source>Drawn for %1.</source><translation>以 %1 为例绘制。</translation></message>
<message><source>Drop a part of the palette on a design; "list parts" names them.</source><translation>把元件库中的元件放入设计；"list parts" 可列出元件。</translation></message>
<message><source>Drop on another SU to move it there</source><translation>放到另一个 SU 上即可移过去</translation></message>
<message><source>Dupl&amp;icate</source><translation>创建副本(&amp;I)</translation></message>
<message><source>Duplicate</source><translation>创建副本</translation></message>
<message><source>ECMP</source><translation>ECMP</translation></message>
<message><source>EP</source><translation>EP</translation></message>
<message><source>EP and domain size</source><translation>EP 与域的大小</translation></message>
<message><source>Each GPU sends to its peers in each parallel group, by their volumes.</source><translation>每个 GPU 按各自的数据量发往各并行组中的伙伴。</translation></message>
<message><source>Each cell has the label and cable, the far end, and its rack and the bundle.</source><translation>每格依次为标签与线缆、对端、对端机柜与线束。</translation></message>
<message><source>Each endpoint sends to every endpoint outside its scale-up domain.</source><translation>每个端点发往其纵向扩展域之外的所有端点。</translation></message>
<message><source>Each flow takes one shortest path, chosen by a hash.</source><translation>每条流走一条由哈希选出的最短路径。</translation></message>
<message><source>Each hall must begin below the one before it, and there are at most %1.</source><translation>每个机房必须位于前一个的下方，且最多 %1 个。</translation></message>
<message><source>Each is a cassette in a panel. The labels name its ports.</source><translation>每个都是配线架中的模块盒。标签上注明其端口。</translation></message>
<message><source>Each loses 1/%1 of its bandwidth</source><translation>每个 GPU 损失 1/%1 的带宽</translation></message>
<message><source>Each of the first half exchanges with its partner in the second.</source><translation>前一半的每个端点与后一半中的伙伴交换数据。</translation></message>
<message><source>Each row is the cluster as it stands after that phase, checked on its own. The new links and the order are what the phase adds.</source><translation>每一行是该期完成后的集群，单独检查。新增链路和订单是该期增加的部分。</translation></message>
<message><source>Each sends to one other, chosen at random, and hears from one.</source><translation>每个端点随机发往另一个端点，也只从一个端点接收。</translation></message>
<message><source>Each sends to the endpoint a fixed number of places further on.</source><translation>每个端点发往其后固定位数的端点。</translation></message>
<message><source>Each sends to the endpoint in its own position in the next scale-up domain.</source><translation>每个端点发往下一个纵向扩展域中相同位置的端点。</translation></message>
<message><source>Each sends to those of them on its own rail; NVLink does the rest.</source><translation>每个端点只发往同轨道的端点；其余由 NVLink 完成。</translation></message>
<message><source>Each shortest path, in any plane, is weighed by what it can carry to the destination. Real adaptive routing comes near this at best.</source><translation>任一平面中的每条最短路径，都按其能送达目的地的带宽加权。真实的自适应路由至多接近于此。</translation></message>
<message><source>Each switch splits evenly, by speed, over its links on shortest paths, blind to what lies beyond them.</source><translation>每台交换机按速率把流量均分到最短路径上的链路，不考虑更远处的情况。</translation></message>
<message><source>Edit…</source><translation>编辑…</translation></message>
<message><source>Efficiency</source><translation>效率</translation></message>
<message><source>Encoding</source><translation>编码</translation></message>
<message><source>Endpoints cut off</source><translation>被切断的端点</translation></message>
<message><source>Error</source><translation>错误</translation></message>
<message><source>Errors</source><translation>错误</translation></message>
<message><source>Espalier %1 designs the networks of GPU clusters.

Its code is under the MIT license. This program links QCustomPlot, and so as a whole falls under the GNU GPL, version 3 or later.</source><translation>Espalier %1 用于设计 GPU 集群的网络。

其代码采用 MIT 许可证。本程序链接了 QCustomPlot，因此整体适用 GNU GPL 第 3 版或更新版本。

简体中文译文由模型撰写。</translation></message>
<message><source>Espalier designs</source><translation>Espalier 设计</translation></message>
<message><source>Espalier ended before it could save %1. There is a copy from %2.</source><translation>Espalier 在保存 %1 之前意外退出。现有一份 %2 的副本。</translation></message>
<message><source>Ethernet</source><translation>以太网</translation></message>
<message><source>Every switch, or the first and last of what is alike.</source><translation>显示每台交换机，或只显示同类中的首尾两个。</translation></message>
<message><source>Examples</source><translation>示例</translation></message>
<message><source>Expected [device, cage, port], or [device] for an end that has no port.</source><translation>应为 [device, cage, port]；没有端口的一端为 [device]。</translation></message>
<message><source>Expected [row, slot].</source><translation>应为 [row, slot]。</translation></message>
<message><source>Expected a %1.</source><translation>应为 %1。</translation></message>
<message><source>Expected a list in square brackets.</source><translation>应为方括号中的列表。</translation></message>
<message><source>Expected a list of 1 to %1 cages in all.</source><translation>应为总计 1 到 %1 个端口笼的列表。</translation></message>
<message><source>Expected a list of numbers from %1 to %2.</source><translation>应为 %1 到 %2 之间的数的列表。</translation></message>
<message><source>Expected a list of texts in quotes.</source><translation>应为带引号的文本的列表。</translation></message>
<message><source>Expected a number from %1 to %2.</source><translation>应为 %1 到 %2 之间的数。</translation></message>
<message><source>Expected a part and its price, not "%1" and "%2".</source><translation>应为部件及其价格，而不是“%1”和“%2”。</translation></message>
<message><source>Expected a source, a destination and a rate in Gb/s, not "%1".</source><translation>应为源、目的和以 Gb/s 计的速率，而不是“%1”。</translation></message>
<message><source>Expected a whole number from %1 to %2.</source><translation>应为 %1 到 %2 之间的整数。</translation></message>
<message><source>Expected an object in braces.</source><translation>应为花括号中的对象。</translation></message>
<message><source>Expected at most %1.</source><translation>最多应为 %1。</translation></message>
<message><source>Expected bus bandwidth, GB/s</source><translation>预期总线带宽，GB/s</translation></message>
<message><source>Expected in practice</source><translation>实际预期</translation></message>
<message><source>Expected iteration</source><translation>预期迭代时间</translation></message>
<message><source>Expected one value under its standing, like {"reported": 747}.</source><translation>应为标明可信度的一个值，如 {"reported": 747}。</translation></message>
<message><source>Expected text in quotes, or an object of such texts by language.</source><translation>应为带引号的文本，或按语言列出此类文本的对象。</translation></message>
<message><source>Expected text in quotes.</source><translation>应为带引号的文本。</translation></message>
<message><source>Expected the numbers of planes.</source><translation>应为平面的编号。</translation></message>
<message><source>Expected true or false.</source><translation>应为 true 或 false。</translation></message>
<message><source>Expected up to 16 hexadecimal digits.</source><translation>应为最多 16 位十六进制数字。</translation></message>
<message><source>Expert parallel</source><translation>专家并行</translation></message>
<message><source>Experts a token</source><translation>每 token 专家数</translation></message>
<message><source>Export a &amp;work order…</source><translation>导出工单(&amp;W)…</translation></message>
<message><source>Export a design repor&amp;t…</source><translation>导出设计报告(&amp;T)…</translation></message>
<message><source>Export cabling &amp;PDF…</source><translation>导出布线 PDF(&amp;P)…</translation></message>
<message><source>Export cabling PDF</source><translation>导出布线 PDF</translation></message>
<message><source>Exported %1.</source><translation>已导出 %1。</translation></message>
<message><source>Exporting %1</source><translation>正在导出 %1</translation></message>
<message><source>Export…</source><translation>导出…</translation></message>
<message><source>Extra transceivers, fibers and cables in the parts list.</source><translation>物料清单中额外的光模块、光纤和线缆。</translation></message>
<message><source>F&amp;abric</source><translation>网络(&amp;A)</translation></message>
<message><source>FP4 PFLOP/s</source><translation>FP4 PFLOP/s</translation></message>
<message><source>Fabric efficiency</source><translation>网络效率</translation></message>
<message><source>Fabric step, µs</source><translation>网络单步时间，µs</translation></message>
<message><source>Faceplate</source><translation>面板</translation></message>
<message><source>Fail &amp;one of them</source><translation>使其中一条故障(&amp;O)</translation></message>
<message><source>Fail each switch in turn</source><translation>依次让每台交换机故障</translation></message>
<message><source>Fail each switch in turn, or links at random (settings: seed, trials).</source><translation>依次让每台交换机故障，或随机让链路故障（设置：seed、trials）。</translation></message>
<message><source>Fail its &amp;plane</source><translation>将所在平面设为故障(&amp;P)</translation></message>
<message><source>Fail its &amp;rack</source><translation>将所在机柜设为故障(&amp;R)</translation></message>
<message><source>Fail links at random</source><translation>随机让链路故障</translation></message>
<message><source>Failed</source><translation>故障</translation></message>
<message><source>Failed leaves</source><translation>故障的 Leaf</translation></message>
<message><source>Failed links</source><translation>故障的链路</translation></message>
<message><source>Failed spines</source><translation>故障的 Spine</translation></message>
<message><source>Failing each switch in turn</source><translation>正在依次让每台交换机故障</translation></message>
<message><source>Failing links at random</source><translation>正在随机让链路故障</translation></message>
<message><source>Failure domains</source><translation>故障域</translation></message>
<message><source>Failure rates add. A failure costs a restart and half a checkpoint interval, which is best at √(2 · checkpoint time · MTBF), and idles its whole domain until it is repaired. A domain too large for copper adds the failures of its optics. Every rate here is an assumption, not a measurement.</source><translation>故障率相加。一次故障的代价是一次重启和半个检查点间隔（最佳间隔为 √(2 · 检查点耗时 · MTBF)），并使整个域闲置到修复为止。大到铜缆无法覆盖的域还要加上光模块的故障。这里的每个故障率都是假设，不是实测。</translation></message>
<message><source>Failures and checkpoints</source><translation>故障与检查点</translation></message>
<message><source>Family</source><translation>类别</translation></message>
<message><source>Far end: %1</source><translation>对端：%1</translation></message>
<message><source>Fastest link, Gb/s</source><translation>最快的链路，Gb/s</translation></message>
<message><source>Fat tree</source><translation>胖树</translation></message>
<message><source>Fat tree of %1-port switches</source><translation>%1 端口交换机的胖树</translation></message>
<message><source>Fat-tree explorer</source><translation>胖树探索器</translation></message>
<message><source>Fat-tree routing goes up one tier at a time and then down, and cannot use such a link.</source><translation>胖树路由逐层上行再下行，无法使用这样的链路。</translation></message>
<message><source>Fat-tree size</source><translation>胖树规模</translation></message>
<message><source>Fat-trees, on the live canvas</source><translation>在实时画布上学习胖树</translation></message>
<message><source>Fibers</source><translation>光纤</translation></message>
<message><source>Field "%1": %2</source><translation>字段“%1”：%2</translation></message>
<message><source>Field "use": List compute or fabric cages first; only the first cages can name a NIC.</source><translation>字段“use”：请先列出计算或交换端口笼；只有第一组端口笼可以指定网卡。</translation></message>
<message><source>File</source><translation>文件</translation></message>
<message><source>Fill in what only the site knows: each node's system, address and credentials, and each rack's hall.</source><translation>请填写只有现场才知道的内容：各节点的系统、地址和凭据，以及各机柜所在的机房。</translation></message>
<message><source>Filter</source><translation>筛选</translation></message>
<message><source>Filter by label, device, port or rack</source><translation>按标签、设备、端口或机柜筛选</translation></message>
<message><source>Filter the palette</source><translation>筛选元件库</translation></message>
<message><source>Find a device, port, rack or label</source><translation>查找设备、端口、机柜或标签</translation></message>
<message><source>Finding</source><translation>检查结果</translation></message>
<message><source>Finding the links</source><translation>正在查找链路</translation></message>
<message><source>Findings</source><translation>检查结果</translation></message>
<message><source>Findings and failures that are still folded: %1. Colored dots mark where.</source><translation>仍被折叠的问题和故障：%1 个。彩色圆点标出了位置。</translation></message>
<message><source>Findings: %1.</source><translation>检查结果：%1。</translation></message>
<message><source>Finned twin module</source><translation>带散热鳍的双端口模块</translation></message>
<message><source>First divide the SUs among phases of these sizes, like 4,4.</source><translation>先按这些规模把 SU 分到各期，如 4,4。</translation></message>
<message><source>First mount the panels and pull the trunks of the trunk list that are not there yet. A note names each link's panel ports.</source><translation>先安装配线架，并敷设主干光缆清单中尚未到位的主干光缆。每条链路的备注给出其配线架端口。</translation></message>
<message><source>First panel port</source><translation>起始配线架端口</translation></message>
<message><source>First shut down what this stage moves or replaces, as listed after the unplugging.</source><translation>请先关停本阶段要移动或更换的设备，它们列在拔线步骤之后。</translation></message>
<message><source>Fit</source><translation>适合窗口</translation></message>
<message><source>Fit the whole design</source><translation>显示整个设计</translation></message>
<message><source>Fix</source><translation>修复</translation></message>
<message><source>Fix all</source><translation>全部修复</translation></message>
<message><source>Fix all %1</source><translation>全部修复（%1）</translation></message>
<message><source>Fix all findings of this kind</source><translation>修复此类全部问题</translation></message>
<message><source>Flat twin module</source><translation>平顶双端口模块</translation></message>
<message><source>Floor</source><translation>平面图</translation></message>
<message><source>Floor plan</source><translation>机房平面图</translation></message>
<message><source>Floor plan as PDF</source><translation>平面图（PDF）</translation></message>
<message><source>Floor plan: part %1 down, %2 across</source><translation>机房平面图：第 %1 行第 %2 列</translation></message>
<message><source>Flows a pair</source><translation>每对端点的流数</translation></message>
<message><source>Fol&amp;ded: the first and last of what is alike</source><translation>折叠：同类中的首尾两个(&amp;D)</translation></message>
<message><source>Fold &amp;everything again</source><translation>全部重新折叠(&amp;E)</translation></message>
<message><source>Folded</source><translation>折叠</translation></message>
<message><source>Follow the work order</source><translation>按工单操作</translation></message>
<message><source>For %1</source><translation>客户：%1</translation></message>
<message><source>For information</source><translation>提示</translation></message>
<message><source>For one GPU and one iteration. TP: 4 all-reduces of 2·b·s·h bytes a layer and micro-batch. EP: 4 all-to-alls of that for each expert picked. DP: one all-reduce of 2 bytes for each parameter that the GPU holds. PP: 2·b·s·h bytes each way a micro-batch. Compute: 6 FLOP a parameter and token, and the pipeline's bubble. Nothing overlaps, except in the expected iteration, which also counts attention, recomputation and latency on an ideal fabric.</source><translation>针对一个 GPU 的一次迭代。TP：每层、每个微批次 4 次 2·b·s·h 字节的 All-Reduce。EP：每个被选中的专家 4 次同等大小的 All-to-All。DP：对 GPU 持有的每个参数做一次 2 字节的 All-Reduce。PP：每个微批次每个方向 2·b·s·h 字节。计算：每个参数、每个 token 6 次浮点运算，另加流水线气泡。各项互不重叠；预期迭代时间除外，它还在理想网络上计入注意力、重计算和时延。</translation></message>
<message><source>For one byte</source><translation>一个字节的耗时</translation></message>
<message><source>For pillars and coolers, as row:position, like 3:7,6:12. *:11 is an aisle across all rows.</source><translation>用于立柱和空调，写成 排:位，如 3:7,6:12。*:11 表示贯穿各排的通道。</translation></message>
<message><source>For the cover.</source><translation>用于封面。</translation></message>
<message><source>For the first page.</source><translation>用于首页。</translation></message>
<message><source>For the hosts whose ports fit it; "host" infers none.</source><translation>用于端口与之相符的主机；"host" 表示不推断。</translation></message>
<message><source>For the room: %1. For a hall, which hall=NAME names or adds: %2. For racks: %3.</source><translation>机房通用设置：%1。单个机房（用 hall=NAME 指定或添加）：%2。机柜：%3。</translation></message>
<message><source>For the switches whose ports fit it.</source><translation>用于端口与之相符的交换机。</translation></message>
<message><source>For the title block.</source><translation>用于标题栏。</translation></message>
<message><source>For the whole, or for each SU.</source><translation>按整体，或按每个 SU。</translation></message>
<message><source>For what is in it; 0 is no limit.</source><translation>针对柜内设备；0 表示不限。</translation></message>
<message><source>Forces this many, even where it cannot work.</source><translation>强制为此数量，即使不可行。</translation></message>
<message><source>Form</source><translation>形式</translation></message>
<message><source>Found: %1 to %2.</source><translation>现场：%1 至 %2。</translation></message>
<message><source>Free</source><translation>空闲</translation></message>
<message><source>Free ports</source><translation>空闲端口</translation></message>
<message><source>Free ports are what lets a cluster grow, or a bad port be bypassed, without recabling.</source><translation>有空闲端口，集群才能扩容或绕过坏端口而不必重新布线。</translation></message>
<message><source>From</source><translation>起点</translation></message>
<message><source>From 0.</source><translation>从 0 起。</translation></message>
<message><source>From 1 at the bottom; 0 is unknown.</source><translation>自底部从 1 起；0 表示未知。</translation></message>
<message><source>From GPU</source><translation>起点 GPU</translation></message>
<message><source>From NICs</source><translation>来自网卡</translation></message>
<message><source>From host %1 to host %2, through %3. Equal paths: %4.</source><translation>从主机 %1 到主机 %2，经过 %3。等价路径：%4 条。</translation></message>
<message><source>From one label's edge to the next one's; with a width of your own, that width.</source><translation>从一张标签的边缘到下一张的边缘；自定义宽度时即为该宽度。</translation></message>
<message><source>From one label's top to the next one's; with a height of your own, that height.</source><translation>从一张标签的顶边到下一张的顶边；自定义高度时即为该高度。</translation></message>
<message><source>From one rack of a row to the next.</source><translation>同一排相邻机柜的间距。</translation></message>
<message><source>From the first hall, m</source><translation>距第一个机房，m</translation></message>
<message><source>From the front. Power includes the optics; weight is that of the devices.</source><translation>正面视图。功耗含光模块；重量为设备重量。</translation></message>
<message><source>From the in-band network to the site's.</source><translation>从带内网络到站点网络。</translation></message>
<message><source>From the middle of the floor.</source><translation>从机房中央算起。</translation></message>
<message><source>From, Gb/s</source><translation>最低，Gb/s</translation></message>
<message><source>Full</source><translation>完整</translation></message>
<message><source>Full or fol&amp;ded</source><translation>完整或折叠(&amp;D)</translation></message>
<message><source>Full or folded</source><translation>完整或折叠</translation></message>
<message><source>Fused kernels</source><translation>融合算子</translation></message>
<message><source>G&amp;rade a folder of homework…</source><translation>批改作业文件夹(&amp;R)…</translation></message>
<message><source>GB/s a chip, one way</source><translation>每芯片单向 GB/s</translation></message>
<message><source>GB/s one way</source><translation>单向 GB/s</translation></message>
<message><source>GB200 NVL72</source><translation>GB200 NVL72</translation></message>
<message><source>GPU</source><translation>GPU</translation></message>
<message><source>GPU %1</source><translation>GPU %1</translation></message>
<message><source>GPU %1 of %2</source><translation>%2 的 GPU %1</translation></message>
<message><source>GPU generations</source><translation>GPU 代际</translation></message>
<message><source>GPU type</source><translation>GPU 类型</translation></message>
<message><source>GPUs</source><translation>GPU 数</translation></message>
<message><source>GPUs a copy, A</source><translation>每副本 GPU 数 A</translation></message>
<message><source>GPUs a domain</source><translation>每域 GPU 数</translation></message>
<message><source>GPUs a group</source><translation>每组 GPU 数</translation></message>
<message><source>GPUs a model copy</source><translation>每模型副本 GPU 数</translation></message>
<message><source>GPUs a model copy needs</source><translation>一个模型副本所需的 GPU 数</translation></message>
<message><source>GPUs a node</source><translation>每节点 GPU 数</translation></message>
<message><source>GPUs cut off</source><translation>被切断的 GPU</translation></message>
<message><source>GPUs idled by one GPU</source><translation>一个 GPU 故障导致闲置的 GPU</translation></message>
<message><source>GPUs idled by one node or tray</source><translation>一个节点或托盘故障导致闲置的 GPU</translation></message>
<message><source>GPUs in the cluster</source><translation>集群的 GPU 数</translation></message>
<message><source>GPUs needed</source><translation>所需 GPU 数</translation></message>
<message><source>GPUs sit idle while they wait for data or a checkpoint.</source><translation>GPU 在等待数据或检查点时处于空闲。</translation></message>
<message><source>GPUs, N</source><translation>GPU 数 N</translation></message>
<message><source>GPUs, as %1</source><translation>GPU 数（%1）</translation></message>
<message><source>GPUs, assumed</source><translation>GPU（假定）</translation></message>
<message><source>GPUs: %1</source><translation>GPU 数：%1</translation></message>
<message><source>Gb/s</source><translation>Gb/s</translation></message>
<message><source>Gb/s a socket</source><translation>每个插口的 Gb/s</translation></message>
<message><source>Generic ports</source><translation>通用端口数</translation></message>
<message><source>Give the homework a goal.</source><translation>请为作业设定目标。</translation></message>
<message><source>Gives the figures that are not set.</source><translation>提供未设置的数值。</translation></message>
<message><source>Global batch</source><translation>全局批次</translation></message>
<message><source>Global batch, tokens</source><translation>全局批次，token 数</translation></message>
<message><source>Glossary</source><translation>术语表</translation></message>
<message><source>Go by their numbers. The pull lists give each rack's bundles, with the parts and labels.</source><translation>按编号进行。敷设清单列出每个机柜的线束及其部件和标签。</translation></message>
<message><source>Goal</source><translation>目标</translation></message>
<message><source>Google's bound: domains ≤ global batch ÷ (FLOP/s a chip ÷ scale-out bytes/s a chip). It assumes that a domain holds a whole model copy. With PP across domains one need hold only TP: the bound then limits copies, and allows PP times as many domains. PP's own traffic is left out.</source><translation>Google 给出的上界：域数 ≤ 全局批次 ÷（每芯片 FLOP/s ÷ 每芯片横向扩展字节/s）。它假设一个域容纳完整的模型副本。跨域使用 PP 时，一个域只需容纳 TP：此时上界限制的是副本数，域数可达 PP 倍。PP 自身的流量未计入。</translation></message>
<message><source>Grades</source><translation>成绩</translation></message>
<message><source>Graphviz did not answer within %1 s.</source><translation>Graphviz 在 %1 秒内没有响应。</translation></message>
<message><source>Graphviz failed: %1.</source><translation>Graphviz 失败：%1。</translation></message>
<message><source>Graphviz heatmap as PDF</source><translation>Graphviz 热力图（PDF）</translation></message>
<message><source>Graphviz heatmap as SVG</source><translation>Graphviz 热力图（SVG）</translation></message>
<message><source>Graphviz left a group out of its answer.</source><translation>Graphviz 的结果中遗漏了一个组。</translation></message>
<message><source>Group</source><translation>组</translation></message>
<message><source>Grow</source><translation>扩容</translation></message>
<message><source>Grow to %1</source><translation>扩容至 %1</translation></message>
<message><source>Half-speed hidden size</source><translation>半速隐藏维度</translation></message>
<message><source>Hall</source><translation>机房</translation></message>
<message><source>Hall %1</source><translation>机房 %1</translation></message>
<message><source>Hardware</source><translation>硬件</translation></message>
<message><source>Hardware catalog</source><translation>硬件目录</translation></message>
<message><source>Header row</source><translation>表头行</translation></message>
<message><source>Height, U</source><translation>高度，U</translation></message>
<message><source>Height, mm</source><translation>高度，mm</translation></message>
<message><source>Height: %1 U</source><translation>高度：%1 U</translation></message>
<message><source>Here: %1</source><translation>本端：%1</translation></message>
<message><source>Hidden size</source><translation>隐藏层维度</translation></message>
<message><source>Hierarchical</source><translation>分层</translation></message>
<message><source>Hint</source><translation>提示</translation></message>
<message><source>Histogram of link loads</source><translation>链路负载直方图</translation></message>
<message><source>Hold each design, or all in a folder, to a step's goal; exit with 1 if one does not pass.</source><translation>按某一步的目标评判各设计或文件夹中的全部设计；有未通过者则以 1 退出。</translation></message>
<message><source>Holding them takes %1 more today than a cluster of this size alone.</source><translation>与仅建此规模的集群相比，预留它们当前需多投入 %1。</translation></message>
<message><source>Holds</source><translation>列内容</translation></message>
<message><source>Homes</source><translation>归属数</translation></message>
<message><source>Homework. Save your design with File ▸ Save, and hand in that file.</source><translation>作业。用“文件 ▸ 保存”保存设计，并提交该文件。</translation></message>
<message><source>Hops</source><translation>跳数</translation></message>
<message><source>Host</source><translation>主机</translation></message>
<message><source>Host to leaf</source><translation>主机至 Leaf</translation></message>
<message><source>Host with %1</source><translation>带 %1的主机</translation></message>
<message><source>Hosts</source><translation>主机</translation></message>
<message><source>Hosts = leaves·d = %1·%2 = %3</source><translation>主机数 = Leaf 数·d = %1·%2 = %3</translation></message>
<message><source>Hosts by radix</source><translation>主机数与端口数</translation></message>
<message><source>Hosts that are alike share one drawing. The table after it has each host's own cables.</source><translation>相同的主机共用一张图，其后的表格列出每台主机各自的线缆。</translation></message>
<message><source>Hosts' system</source><translation>主机的系统</translation></message>
<message><source>How many GPUs.</source><translation>GPU 的数量。</translation></message>
<message><source>How many SUs there are to be in all.</source><translation>SU 的总数。</translation></message>
<message><source>How many are set aside for links down.</source><translation>为下行链路预留的数量。</translation></message>
<message><source>How many are set aside for uplinks.</source><translation>为上行链路预留的数量。</translation></message>
<message><source>How many.</source><translation>数量。</translation></message>
<message><source>Id</source><translation>Id</translation></message>
<message><source>Idle ports</source><translation>闲置端口</translation></message>
<message><source>Idled with it</source><translation>连带闲置</translation></message>
<message><source>If the fabric is installed, do only what the work order lists, stage by stage. The other sheets show the result.</source><translation>如果网络已经安装，只需逐阶段完成工单所列的内容。其余图纸表示完成后的状态。</translation></message>
<message><source>Import</source><translation>导入</translation></message>
<message><source>Import %1</source><translation>导入 %1</translation></message>
<message><source>Import a &amp;folder of dumps…</source><translation>导入转储文件夹(&amp;F)…</translation></message>
<message><source>Import a dump or a cable list</source><translation>导入转储或线缆清单</translation></message>
<message><source>Import all the files of a folder</source><translation>导入文件夹中的所有文件</translation></message>
<message><source>In %1, kw or kg leaves out parts for which the catalog has no figure.</source><translation>在 %1中，kw 或 kg 未计入目录中没有数据的部件。</translation></message>
<message><source>In a flow model of its traffic (%1), the network carries %2 of what is offered.</source><translation>在其流量（%1）的流模型中，网络承载了所发流量的 %2。</translation></message>
<message><source>In all</source><translation>合计</translation></message>
<message><source>In dragonfly-plus the spines' other ports join the pods directly.</source><translation>在 dragonfly-plus 中，Spine 的其余端口直接连接各 Pod。</translation></message>
<message><source>In each plane.</source><translation>每个平面内。</translation></message>
<message><source>In each plane. The nodes are spread over them.</source><translation>每个平面内。节点分布在这些 Leaf 上。</translation></message>
<message><source>In each pod and plane; two tiers are one pod.</source><translation>每个 Pod 和平面内；两层网络算一个 Pod。</translation></message>
<message><source>In each rack of nodes, with an out-of-band port each.</source><translation>每个节点机柜内，各有一个带外端口。</translation></message>
<message><source>In landscape.</source><translation>横向。</translation></message>
<message><source>In no rack</source><translation>不在机柜中</translation></message>
<message><source>In order, like A,B,C; by default their numbers.</source><translation>按顺序，如 A,B,C；默认为编号。</translation></message>
<message><source>In pixels; by default it suits the design.</source><translation>以像素计；默认随设计而定。</translation></message>
<message><source>In place of the design's own share.</source><translation>代替设计自带的份额。</translation></message>
<message><source>In place of the node's usual number.</source><translation>代替该节点的常用数量。</translation></message>
<message><source>In place of the one that the node comes with.</source><translation>代替节点自带的网卡。</translation></message>
<message><source>In place of the sheet's own.</source><translation>取代标签纸自带的值。</translation></message>
<message><source>In short: 2(K/2)^N = %1 hosts on (2N−1)(K/2)^(N−1) = %2 switches</source><translation>简言之：2(K/2)^N = %1 台主机，(2N−1)(K/2)^(N−1) = %2 台交换机</translation></message>
<message><source>In the table of names, but not found: %1.</source><translation>在名称表中，但现场未找到：%1。</translation></message>
<message><source>In the whole design; a tray counts as a node.</source><translation>整个设计的总数；一个托盘计为一个节点。</translation></message>
<message><source>In-band</source><translation>带内</translation></message>
<message><source>In-band network</source><translation>带内网络</translation></message>
<message><source>Incast</source><translation>Incast（多对一）</translation></message>
<message><source>Infer rails</source><translation>推断轨道</translation></message>
<message><source>InfiniBand</source><translation>InfiniBand</translation></message>
<message><source>InfiniBand meets Ethernet.</source><translation>InfiniBand 与以太网相接。</translation></message>
<message><source>InfiniBand would meet Ethernet in %1</source><translation>InfiniBand 会在 %1 中与以太网相接</translation></message>
<message><source>Inside an NVL72</source><translation>NVL72 内部</translation></message>
<message><source>Inside one domain</source><translation>单个域内</translation></message>
<message><source>Insist</source><translation>坚持构建</translation></message>
<message><source>Inspector</source><translation>检视器</translation></message>
<message><source>Installed by, date</source><translation>安装人、日期</translation></message>
<message><source>Interleave</source><translation>交错数</translation></message>
<message><source>Into how many flows, or queue pairs, a pair's traffic is split.</source><translation>一对端点的流量被拆成多少条流（队列对）。</translation></message>
<message><source>Into how many ports each NIC is split.</source><translation>每块网卡被拆成多少个端口。</translation></message>
<message><source>Issue a revision</source><translation>发布修订版</translation></message>
<message><source>Issue a revision: lock every link, and start the next work order.</source><translation>发布修订版：锁定所有链路，并开始下一份工单。</translation></message>
<message><source>Issue revision %1</source><translation>发布修订版 %1</translation></message>
<message><source>It adds %1.</source><translation>增加 %1。</translation></message>
<message><source>It also lists the shuffle boxes, which sit in the hosts' racks, between the NICs and the leaves.</source><translation>其中也列出了光纤重排盒；它们位于主机机架内，在网卡与 Leaf 之间。</translation></message>
<message><source>It brings no new problem.</source><translation>不会带来新问题。</translation></message>
<message><source>It cannot be built as drawn.</source><translation>无法按图施工。</translation></message>
<message><source>It cannot be put there, so its cables' lengths are wrong too.</source><translation>它无法放在那里，因此其线缆长度也不正确。</translation></message>
<message><source>It carries no traffic.</source><translation>它不承载流量。</translation></message>
<message><source>It does not name the switch, which is therefore called after the file.</source><translation>文件未给出交换机名称，因此以文件名命名。</translation></message>
<message><source>It does not seem to fit the plan, but an end is not known for certain.</source><translation>看来与规划不符，但有一端无法确定。</translation></message>
<message><source>It has %1 fewer.</source><translation>少了 %1。</translation></message>
<message><source>It has %1 more.</source><translation>多了 %1。</translation></message>
<message><source>It has several device types: %1. Choose one with the setting model.</source><translation>其中有多个设备类型：%1。请用设置 model 选择一个。</translation></message>
<message><source>It is built in %1 phases, the first with %2.</source><translation>分 %1 期建设，第一期有 %2。</translation></message>
<message><source>It is given twice.</source><translation>重复给出。</translation></message>
<message><source>It is missing.</source><translation>缺失。</translation></message>
<message><source>It is neither SONiC's platform.json, which has "interfaces", nor a NetBox device type, which has "model".</source><translation>它既不是含有“interfaces”的 SONiC platform.json，也不是含有“model”的 NetBox 设备类型。</translation></message>
<message><source>It is nested too deep, or defines entities.</source><translation>嵌套过深，或定义了实体。</translation></message>
<message><source>It is set to plane %1, but its links go to plane %2.</source><translation>它被设为平面 %1，但其链路通往平面 %2。</translation></message>
<message><source>It is shown in the picture and its exports. Leave it empty to take it away.</source><translation>它会显示在图中及导出的图片里。留空即可删除。</translation></message>
<message><source>It leaves a pinned rack where it is.</source><translation>已固定的机柜保持原位。</translation></message>
<message><source>It lists no interface that a fabric could use. Those of a chassis are in the files of its line cards.</source><translation>其中没有可用于组网的接口。框式设备的接口在其线卡的文件中。</translation></message>
<message><source>It needs {cage} or {n}, or all ports would have one name.</source><translation>需要包含 {cage} 或 {n}，否则所有端口会同名。</translation></message>
<message><source>It refers to device %1, which is not in the file.</source><translation>它引用了文件中不存在的设备 %1。</translation></message>
<message><source>It refers to id %1, which is not in the file.</source><translation>它引用了文件中不存在的 id %1。</translation></message>
<message><source>It saves %1.</source><translation>节省 %1。</translation></message>
<message><source>It takes %1 (%2) to join %3 with %4 uplinks each, and %5.</source><translation>连接各有 %4 条上行链路的 %3 需要 %1（%2），而%5。</translation></message>
<message><source>It takes as many parts as the baseline.</source><translation>所用部件与基准相同。</translation></message>
<message><source>Iteration</source><translation>迭代</translation></message>
<message><source>Iteration of %1</source><translation>%1 的迭代</translation></message>
<message><source>Iteration time</source><translation>迭代时间</translation></message>
<message><source>Its book…</source><translation>该期布线手册…</translation></message>
<message><source>Its busway, or the floor under it, is not rated for that.</source><translation>其母线或下方地板的额定值不足。</translation></message>
<message><source>Its compute network: %1.</source><translation>其计算网络：%1。</translation></message>
<message><source>Its dies and stacks are not known</source><translation>裸片和 HBM 堆栈数未知</translation></message>
<message><source>Its feed would trip, or its cooling fall behind, under full load.</source><translation>满载时其供电会跳闸，或散热跟不上。</translation></message>
<message><source>Its groups on the fabric: a column is a node, a row a rail</source><translation>它在网络中的通信组：一列是一个节点，一行是一条轨道</translation></message>
<message><source>Its name or number.</source><translation>其名称或编号。</translation></message>
<message><source>Its order</source><translation>该期订单</translation></message>
<message><source>Its order…</source><translation>该期订单…</translation></message>
<message><source>Its other networks are: %1.</source><translation>其他网络有：%1。</translation></message>
<message><source>Its ports (%1)</source><translation>其端口（%1）</translation></message>
<message><source>Its power is not known, and is left out</source><translation>其功率未知，未计入</translation></message>
<message><source>Its power ports give what the supplies are rated for, which is not what the switch draws.</source><translation>其电源端口给出的是电源的额定值，而非交换机的实际功耗。</translation></message>
<message><source>Its rank, from 0.</source><translation>它的 rank，从 0 开始。</translation></message>
<message><source>Its traffic goes</source><translation>流量的走向</translation></message>
<message><source>Its weight is left out, since it has no known weight_unit.</source><translation>重量没有已知的 weight_unit，故未采用。</translation></message>
<message><source>Its work order…</source><translation>该期工单…</translation></message>
<message><source>JSON for NVIDIA Air</source><translation>用于 NVIDIA Air 的 JSON</translation></message>
<message><source>Join the rails</source><translation>连通各轨道</translation></message>
<message><source>Joins %1</source><translation>加入 %1</translation></message>
<message><source>Joins the legs of two splitters; one leg needs guide pins</source><translation>连接两根分支线的分支；其中一条分支须带导针</translation></message>
<message><source>Keep a naming scheme in the design and apply it; without -o, only preview it.</source><translation>把命名方案保存到设计中并应用；不带 -o 时仅预览。</translation></message>
<message><source>Keep this CSV of parts and prices in the design.</source><translation>将此部件与价格的 CSV 保存在设计中。</translation></message>
<message><source>Keep this traffic and these failures under a name.</source><translation>以一个名称保存此流量和这些故障。</translation></message>
<message><source>Kept in the file, and shown in the tooltip.</source><translation>保存在文件中，并显示在工具提示里。</translation></message>
<message><source>Key</source><translation>图例</translation></message>
<message><source>Kind</source><translation>类别</translation></message>
<message><source>LLDP neighbors</source><translation>LLDP 邻居</translation></message>
<message><source>Label</source><translation>标签</translation></message>
<message><source>Label sheet</source><translation>标签纸</translation></message>
<message><source>Label the cables</source><translation>给线缆贴标签</translation></message>
<message><source>Labels</source><translation>标签</translation></message>
<message><source>Labels print in the order of pulling. Put each on the end that it calls "Here".</source><translation>标签按敷设顺序打印。每张贴在其标为“本端”的一端。</translation></message>
<message><source>Language model</source><translation>模型</translation></message>
<message><source>Largest copper domain</source><translation>最大铜缆域</translation></message>
<message><source>Latency a step α, µs</source><translation>每步时延 α，µs</translation></message>
<message><source>Latency or bandwidth</source><translation>时延还是带宽</translation></message>
<message><source>Lay everything out again</source><translation>重新布局全部内容</translation></message>
<message><source>Layers</source><translation>层数</translation></message>
<message><source>Laying out…</source><translation>正在布局…</translation></message>
<message><source>Leaf</source><translation>Leaf</translation></message>
<message><source>Leaf %1</source><translation>Leaf %1</translation></message>
<message><source>Leaf switches</source><translation>Leaf 交换机</translation></message>
<message><source>Leaf to spine</source><translation>Leaf 至 Spine</translation></message>
<message><source>Leaf × spine: busiest link</source><translation>Leaf × Spine：最忙链路</translation></message>
<message><source>Learn</source><translation>学习</translation></message>
<message><source>Leave it unwired.</source><translation>不接线。</translation></message>
<message><source>Leave the number of spines and cores automatic</source><translation>让 Spine 和 Core 的数量自动确定</translation></message>
<message><source>Leaves</source><translation>Leaf</translation></message>
<message><source>Leaves = K·(K/2)^(N−2) = %1·%2^%3 = %4</source><translation>Leaf 数 = K·(K/2)^(N−2) = %1·%2^%3 = %4</translation></message>
<message><source>Leaves by</source><translation>Leaf 的划分</translation></message>
<message><source>Leaves the GPU</source><translation>离开 GPU 的量</translation></message>
<message><source>Leaves the rails unjoined.</source><translation>各轨道互不连通。</translation></message>
<message><source>Left margin, mm</source><translation>左边距，mm</translation></message>
<message><source>Left out for want of a host name: %1.</source><translation>因没有主机名而略去：%1。</translation></message>
<message><source>Left out for want of a link: %1.</source><translation>因没有链路而略去：%1。</translation></message>
<message><source>Left out for want of a port: %1.</source><translation>因没有端口而略去：%1。</translation></message>
<message><source>Left out: links with no known medium, %1.</source><translation>未计入：介质未知的链路 %1。</translation></message>
<message><source>Left out: parts with no price, %1.</source><translation>未计入：没有价格的部件 %1。</translation></message>
<message><source>Left out: switches and optics of unknown power, %1.</source><translation>未计入：功率未知的交换机和光模块 %1。</translation></message>
<message><source>Length</source><translation>长度</translation></message>
<message><source>Length, m</source><translation>长度，m</translation></message>
<message><source>Lesson</source><translation>课程</translation></message>
<message><source>Lessons</source><translation>课程</translation></message>
<message><source>Lessons (*.json)</source><translation>课程 (*.json)</translation></message>
<message><source>Let the route choose the cable</source><translation>按路径选择线缆</translation></message>
<message><source>Levels of switches.</source><translation>交换机的层数。</translation></message>
<message><source>Light</source><translation>浅色</translation></message>
<message><source>Like "switches &lt;= 24"; give it once for each.</source><translation>如“switches &lt;= 24”；每个条件给一次。</translation></message>
<message><source>Like 4, 4. An SU's own phase is in the inspector.</source><translation>如 4, 4。单个 SU 的分期可在检视器中设置。</translation></message>
<message><source>Like UTF-8, windows-1252 or GB18030; by default the content tells.</source><translation>如 UTF-8、windows-1252 或 GB18030；默认按内容判断。</translation></message>
<message><source>Link %1 to %2</source><translation>连接 %1 与 %2</translation></message>
<message><source>Link changes</source><translation>链路变更</translation></message>
<message><source>Link ends</source><translation>链路端</translation></message>
<message><source>Link load</source><translation>链路负载</translation></message>
<message><source>Link loads as CSV</source><translation>链路负载（CSV）</translation></message>
<message><source>Links</source><translation>链路</translation></message>
<message><source>Links between switches failed, %</source><translation>交换机间故障链路，%</translation></message>
<message><source>Links failed</source><translation>故障链路</translation></message>
<message><source>Links in a line: %1</source><translation>每条线的链路数：%1</translation></message>
<message><source>Links keep their order on the faceplate.</source><translation>链路在面板上保持原有顺序。</translation></message>
<message><source>Links stay, and the rules say which no longer fit.</source><translation>链路保持不变，规则会指出哪些不再合适。</translation></message>
<message><source>Links that the intent has between two leaves, or two pods, are missing.</source><translation>设计意图中两台 Leaf 或两个 Pod 之间的链路缺失。</translation></message>
<message><source>Links to the outside</source><translation>对外链路</translation></message>
<message><source>List every link to move, remove and add.</source><translation>列出每条要移动、拆除和新增的链路。</translation></message>
<message><source>List every name that changes.</source><translation>列出每个更改的名称。</translation></message>
<message><source>List how a dump, a sheet or another revision differs from the plan; exit with 1 if it does.</source><translation>列出转储、表格或另一修订版与规划的差异；有差异则以 1 退出。</translation></message>
<message><source>List or set the media and modules to prefer or require, for a network or a tier.</source><translation>列出或设置某个网络或层级优先或必须使用的介质和模块。</translation></message>
<message><source>Lists have what it adds, and pictures the cluster as it then stands.</source><translation>清单只含该期新增的部分，图片显示该期完成后的集群。</translation></message>
<message><source>Load</source><translation>负载</translation></message>
<message><source>Load a &amp;price list…</source><translation>载入价格表(&amp;P)…</translation></message>
<message><source>Load against %1</source><translation>相对于 %1 的负载</translation></message>
<message><source>Load by tier</source><translation>各层负载</translation></message>
<message><source>Load on the links of this network</source><translation>此网络各链路的负载</translation></message>
<message><source>Load prices</source><translation>载入价格</translation></message>
<message><source>Loads are those in view: %1.</source><translation>负载取自当前视图：%1。</translation></message>
<message><source>Lock %1</source><translation>锁定 %1</translation></message>
<message><source>Locked %1.</source><translation>已锁定 %1。</translation></message>
<message><source>Locked: nothing moves it</source><translation>已锁定：不会被移动</translation></message>
<message><source>Logo</source><translation>徽标</translation></message>
<message><source>Loss</source><translation>损失</translation></message>
<message><source>Loss of a mated pair, dB</source><translation>每对连接器损耗，dB</translation></message>
<message><source>Loss: about %1 of %2 dB</source><translation>损耗：约 %1，允许 %2 dB</translation></message>
<message><source>Lowest U</source><translation>最低 U 位</translation></message>
<message><source>MMF: multimode fiber. SMF: single-mode fiber. DAC: passive copper. ACC: active copper. AOC: active optical cable. Cat5e, Cat6a: twisted pair. 1:2: a splitter with two legs.</source><translation>MMF：多模光纤。SMF：单模光纤。DAC：无源铜缆。ACC：有源铜缆。AOC：有源光缆。Cat5e、Cat6a：双绞线。1:2：带两个分支的分支线缆。</translation></message>
<message><source>MTBF of a GPU, h</source><translation>GPU 的 MTBF，h</translation></message>
<message><source>MTBF of its optics, h</source><translation>其光模块的 MTBF，h</translation></message>
<message><source>Make %1 the limit</source><translation>将上限设为 %1</translation></message>
<message><source>Make %1 the target</source><translation>将目标设为 %1</translation></message>
<message><source>Make a design from a blueprint; "list blueprints ID" gives its settings.</source><translation>按蓝图生成设计；"list blueprints ID" 可列出其设置。</translation></message>
<message><source>Make a design from a dump or a cable list; "list importers ID" gives the settings.</source><translation>由转储或线缆清单生成设计；"list importers ID" 可列出设置。</translation></message>
<message><source>Make a task for students that starts from this design.</source><translation>以此设计为起点为学生出题。</translation></message>
<message><source>Make every SU hold %1, at %2</source><translation>让每个 SU 容纳 %1，收敛比 %2</translation></message>
<message><source>Make the same cluster on other switches, or another protocol.</source><translation>用其他交换机或另一种协议生成同一集群。</translation></message>
<message><source>Maker</source><translation>厂商</translation></message>
<message><source>Management servers</source><translation>管理服务器</translation></message>
<message><source>Manual</source><translation>手册</translation></message>
<message><source>Many links of %1 run slow. Check its settings before the cables.</source><translation>%1 的多条链路速率偏低。请先检查其设置，再检查线缆。</translation></message>
<message><source>Matches</source><translation>匹配项</translation></message>
<message><source>Matrix</source><translation>矩阵</translation></message>
<message><source>Matrix efficiency</source><translation>矩阵运算效率</translation></message>
<message><source>Max-min fair rates</source><translation>最大最小公平速率</translation></message>
<message><source>Maximum power: %1 W</source><translation>最大功率：%1 W</translation></message>
<message><source>Measure</source><translation>指标</translation></message>
<message><source>Measured</source><translation>实测</translation></message>
<message><source>Media</source><translation>介质</translation></message>
<message><source>Media polic&amp;y…</source><translation>介质策略(&amp;Y)…</translation></message>
<message><source>Media policy</source><translation>介质策略</translation></message>
<message><source>Medium</source><translation>介质</translation></message>
<message><source>Medium or module</source><translation>介质或模块</translation></message>
<message><source>Memory a GPU</source><translation>每 GPU 显存</translation></message>
<message><source>Memory a GPU: %1 GB</source><translation>每 GPU 显存：%1 GB</translation></message>
<message><source>Memory in all</source><translation>显存总量</translation></message>
<message><source>Memory stacks</source><translation>显存堆栈数</translation></message>
<message><source>Memory ÷ weights</source><translation>显存 ÷ 权重</translation></message>
<message><source>Memory, GB</source><translation>显存，GB</translation></message>
<message><source>Mended or built since the last file.</source><translation>自上一个文件以来已修好或建成。</translation></message>
<message><source>Mended or built since: %1</source><translation>此后修好或建成：%1</translation></message>
<message><source>Mesh %1 with %2</source><translation>将 %1 与 %2 全互连</translation></message>
<message><source>Micro-batch</source><translation>微批次</translation></message>
<message><source>Minimap</source><translation>缩略图</translation></message>
<message><source>Model</source><translation>型号</translation></message>
<message><source>Models: %1.</source><translation>型号：%1。</translation></message>
<message><source>Modes</source><translation>模式</translation></message>
<message><source>More cages</source><translation>更多端口笼</translation></message>
<message><source>Most EFLOP/s</source><translation>最大 EFLOP/s</translation></message>
<message><source>Most EFLOP/s, with PP</source><translation>最大 EFLOP/s（含 PP）</translation></message>
<message><source>Most domains</source><translation>最多域数</translation></message>
<message><source>Most domains, with PP</source><translation>最多域数（含 PP）</translation></message>
<message><source>Most ports in any breakout: %1</source><translation>任意拆分下的最多端口数：%1</translation></message>
<message><source>Mount the panels and pull the trunks</source><translation>安装配线架并敷设主干光缆</translation></message>
<message><source>Move</source><translation>移动</translation></message>
<message><source>Move %1</source><translation>移动 %1</translation></message>
<message><source>Move %1 from %2 to %3.</source><translation>把 %1 从 %2 移到 %3。</translation></message>
<message><source>Move %1 groups</source><translation>移动 %1 个组</translation></message>
<message><source>Move %1 to %2</source><translation>将 %1 移到 %2</translation></message>
<message><source>Move all misplaced links</source><translation>移动所有接错的链路</translation></message>
<message><source>Move it to a free port</source><translation>移到空闲端口</translation></message>
<message><source>Move it to the right leaf</source><translation>移到正确的 Leaf</translation></message>
<message><source>Move nodes, with their racks, to this SU.</source><translation>将节点连同机柜移到此 SU。</translation></message>
<message><source>Move one to a free place</source><translation>将其中一个移到空位</translation></message>
<message><source>Move rack %1</source><translation>移动机柜 %1</translation></message>
<message><source>Move rack %1 from %2 to %3.</source><translation>将机架 %1 从 %2 移到 %3。</translation></message>
<message><source>Move racks</source><translation>移动机柜</translation></message>
<message><source>Move the cable at %1 to %2, after unplugging the wrong one there. It comes from %3.</source><translation>先拔下 %2 上接错的线缆，再将 %1 上的线缆移到该处。它来自 %3。</translation></message>
<message><source>Move the cable at %1 to %2. It comes from %3.</source><translation>将 %1 处的线缆移到 %2。它来自 %3。</translation></message>
<message><source>Move the misplaced links of %1</source><translation>移动 %1 中接错的链路</translation></message>
<message><source>Move them to free places</source><translation>移到空闲位置</translation></message>
<message><source>Move them to free ports</source><translation>移到空闲端口</translation></message>
<message><source>Move them to the right leaves</source><translation>移到正确的 Leaf</translation></message>
<message><source>Move to %1</source><translation>移到 %1</translation></message>
<message><source>Move to a new SU</source><translation>移到新的 SU</translation></message>
<message><source>Move to a small SU of %1</source><translation>移到只有 %1的小型 SU</translation></message>
<message><source>Move to free room</source><translation>移到空余位置</translation></message>
<message><source>Move to free room, in %1</source><translation>移到 %1 中的空位</translation></message>
<message><source>Move: plug in</source><translation>移动：插入</translation></message>
<message><source>Move: unplug</source><translation>移动：拔出</translation></message>
<message><source>Moved to new places: %1. Moved to other racks: %2.</source><translation>移到新位置：%1。移到其他机柜：%2。</translation></message>
<message><source>Moves %1 to %2</source><translation>将 %1 移到 %2</translation></message>
<message><source>Multislice bound</source><translation>Multislice 上界</translation></message>
<message><source>NCCL does not promise to stay on a rail, and a job that crosses rails would hang.</source><translation>NCCL 不保证只走一条轨道，跨轨道的作业会挂起。</translation></message>
<message><source>NIC</source><translation>网卡</translation></message>
<message><source>NIC %1</source><translation>网卡 %1</translation></message>
<message><source>NODE, NODE:gpu3, NODE:PORT, or a number from 0.</source><translation>NODE、NODE:gpu3、NODE:PORT，或从 0 起的编号。</translation></message>
<message><source>NVLink</source><translation>NVLink</translation></message>
<message><source>NVLink tray %1</source><translation>NVLink 托盘 %1</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Name of the scenario</source><translation>场景名称</translation></message>
<message><source>Name, limits and place…</source><translation>名称、上限和位置…</translation></message>
<message><source>Names</source><translation>命名</translation></message>
<message><source>Names from a sheet</source><translation>来自表格的名称</translation></message>
<message><source>Names of the rows</source><translation>各排名称</translation></message>
<message><source>Nearly every %1 has the same ports crossed, so its adapters may just be numbered otherwise. Check one, and state its ports in the table of names.</source><translation>几乎每台 %1 都是同样的端口交叉，可能只是网卡编号不同。请核对一台，并在名称表中写明其端口。</translation></message>
<message><source>Neither end can be told among what was found.</source><translation>两端都无法在现场数据中辨认。</translation></message>
<message><source>NetBox device type</source><translation>NetBox 设备类型</translation></message>
<message><source>NetBox import files</source><translation>NetBox 导入文件</translation></message>
<message><source>Network</source><translation>网络</translation></message>
<message><source>Network design report</source><translation>网络设计报告</translation></message>
<message><source>Network power</source><translation>网络功率</translation></message>
<message><source>Network power with optics: %1</source><translation>网络功率（含光模块）：%1</translation></message>
<message><source>Networks</source><translation>网络</translation></message>
<message><source>Networks and tiers</source><translation>网络与层级</translation></message>
<message><source>Networks: %1.</source><translation>网络：%1。</translation></message>
<message><source>Never ends</source><translation>永不结束</translation></message>
<message><source>New &amp;window</source><translation>新建窗口(&amp;W)</translation></message>
<message><source>New design</source><translation>新建设计</translation></message>
<message><source>New from &amp;blueprint…</source><translation>从蓝图新建(&amp;B)…</translation></message>
<message><source>New from a &amp;GPU count (advisor)…</source><translation>按 GPU 数量新建（顾问）(&amp;G)…</translation></message>
<message><source>New links</source><translation>新增链路</translation></message>
<message><source>New name</source><translation>新名称</translation></message>
<message><source>New problems: %1.</source><translation>新问题：%1。</translation></message>
<message><source>New racks take as many nodes as this allows; 0 gives the usual number.</source><translation>新机柜按此上限容纳尽可能多的节点；0 表示常用数量。</translation></message>
<message><source>New racks' limit, kW</source><translation>新机柜上限，kW</translation></message>
<message><source>Next lesson</source><translation>下一课</translation></message>
<message><source>Next step</source><translation>下一步</translation></message>
<message><source>No allowed medium spans %1 link</source><translation>%1 条链路超出所有允许介质的传输距离</translation></message>
<message><source>No allowed medium spans %1 links</source><translation>%1 条链路超出所有允许介质的传输距离</translation></message>
<message><source>No allowed medium spans a link.</source><translation>链路超出所有允许介质的传输距离。</translation></message>
<message><source>No better placement was found. The cables come to %1.</source><translation>未找到更好的布局。线缆共 %1。</translation></message>
<message><source>No block is in phase %1. The design's phases are: %2.</source><translation>没有单元块属于第 %1 期。该设计的分期有：%2。</translation></message>
<message><source>No cable list was found in %1.</source><translation>在 %1 中没有找到线缆清单。</translation></message>
<message><source>No cable that is in place has to be touched.</source><translation>无需改动任何已布好的线缆。</translation></message>
<message><source>No device could be matched with the plan. Give one switch or host in the table of names, and the rest may follow from their links.</source><translation>没有设备能与规划对应。请在名称表中给出一台交换机或主机，其余设备可能由链路推得。</translation></message>
<message><source>No device in the file has ports that fit %1.</source><translation>文件中没有端口与 %1 相符的设备。</translation></message>
<message><source>No difference in %1</source><translation>%1均无差异</translation></message>
<message><source>No equal pods of %1 join %2 with the stated counts. Leave one of spines, spine_uplinks and cores automatic.</source><translation>按指定的数量，%1 无法以等大的 Pod 连接 %2。请让 spines、spine_uplinks 和 cores 之一保持自动。</translation></message>
<message><source>No finding has a fix that can be applied as the design stands.</source><translation>就设计现状而言，没有可应用的修复。</translation></message>
<message><source>No fix is known that removes this without harm: %1</source><translation>没有已知的修复能无害地消除此问题：%1</translation></message>
<message><source>No hall is stated, so a rack goes by its row and slot.</source><translation>未给定机房，机柜按 row 和 slot 定位。</translation></message>
<message><source>No hall is stated, so the floor is taken to be open, with no limit for a row.</source><translation>未给定机房，因此假定地面不受限，每排也没有上限。</translation></message>
<message><source>No hall is stated.</source><translation>未给定机房。</translation></message>
<message><source>No host is cut off, and no host or switch loses bandwidth that it is to keep.</source><translation>没有主机断开，也没有主机或交换机损失其应保留的带宽。</translation></message>
<message><source>No host is cut off. Each host and switch keeps at least %1 of its bandwidth upward.</source><translation>没有主机断开。每台主机和交换机至少保留 %1 的上行带宽。</translation></message>
<message><source>No host is on %1. Such a leaf is ordered and cabled all the same, for when its SU is filled.</source><translation>%1 上没有主机。这类 Leaf 仍会订购并布线，以备其 SU 装满时使用。</translation></message>
<message><source>No host sends anything yet.</source><translation>还没有主机发送流量。</translation></message>
<message><source>No known part joins %1 to %2</source><translation>没有已知部件能连接 %1 与 %2</translation></message>
<message><source>No known part joins a link's two cages.</source><translation>没有已知部件能连接链路两端的端口笼。</translation></message>
<message><source>No link runs at %1 Gb/s.</source><translation>没有链路以 %1 Gb/s 运行。</translation></message>
<message><source>No medium is known</source><translation>没有已知的介质</translation></message>
<message><source>No medium is known for %1.</source><translation>%1没有已知的介质。</translation></message>
<message><source>No node and switch in the catalog can join %1 in three tiers within these limits. Loosen a limit, or ask for fewer.</source><translation>在这些限制下，目录中没有节点和交换机能以三层连接 %1。请放宽限制或减少数量。</translation></message>
<message><source>No nodes yet: drop racks here</source><translation>还没有节点：请把机柜拖到这里</translation></message>
<message><source>No open problems; %1 waived.</source><translation>没有未处理的问题；已豁免 %1 项。</translation></message>
<message><source>No part is known for %1, listed as unspecified: a connector, speed or route is not stated, or a finding names the cause.</source><translation>%1没有已知部件，列为 unspecified：连接器、速率或路径未给出，或原因见检查结果。</translation></message>
<message><source>No policy is set: each bundle takes the first medium that fits and reaches.</source><translation>未设置策略：每个线束采用第一种适配且长度够的介质。</translation></message>
<message><source>No prices were given.</source><translation>未提供价格。</translation></message>
<message><source>No problems: all %1 rules pass.</source><translation>没有问题：%1 条规则全部通过。</translation></message>
<message><source>No rack has a place on the floor. Arrange gives each one.</source><translation>没有机柜在地面上有位置。“排布”会为每个机柜分配位置。</translation></message>
<message><source>No revision has been issued.</source><translation>尚未发布任何修订版。</translation></message>
<message><source>No spares are included.</source><translation>不含备件。</translation></message>
<message><source>No such finding has choices; check lists those that do.</source><translation>没有带多个选项的此类问题；check 会列出带选项的问题。</translation></message>
<message><source>No switch in the catalog joins these %1 by %2.</source><translation>目录中没有能以 %2 连接这些 %1 的交换机。</translation></message>
<message><source>No switch in the catalog takes the port %1 (%2).</source><translation>目录中没有交换机能接端口 %1（%2）。</translation></message>
<message><source>No traffic crosses this network: it all stays inside a scale-up domain</source><translation>没有流量经过此网络：全部留在纵向扩展域内</translation></message>
<message><source>No traffic of this pattern crosses the network.</source><translation>此模式下没有流量经过该网络。</translation></message>
<message><source>No tray size is stated, so the trays' fill is not checked.</source><translation>未给定桥架尺寸，因此未检查桥架填充率。</translation></message>
<message><source>No way was found to do this while all run. It cuts %1 off a network or plane: %2.</source><translation>未找到不停机完成此步的方法。它会使 %1 与某个网络或平面断开：%2。</translation></message>
<message><source>Node</source><translation>节点</translation></message>
<message><source>Node %1</source><translation>节点 %1</translation></message>
<message><source>Node model</source><translation>节点型号</translation></message>
<message><source>Node ports</source><translation>节点端口</translation></message>
<message><source>Nodes</source><translation>节点</translation></message>
<message><source>Nodes a rack</source><translation>每机柜节点数</translation></message>
<message><source>Nodes an SU</source><translation>每 SU 节点数</translation></message>
<message><source>Nodes and appliances</source><translation>节点与设备</translation></message>
<message><source>None of the %1 plans tried can be ranked.</source><translation>尝试的 %1 个方案都无法排名。</translation></message>
<message><source>None yet</source><translation>暂无</translation></message>
<message><source>Not compared, since the file has none of its switches: the %1 network, plane %2.</source><translation>未比较，因为文件中没有其任何交换机：%1网络，平面 %2。</translation></message>
<message><source>Not complete yet. %1</source><translation>尚不完整。%1</translation></message>
<message><source>Not in the plan, by name or by their links: %1.</source><translation>按名称或链路均不在规划中：%1。</translation></message>
<message><source>Not quite. %1</source><translation>不太对。%1</translation></message>
<message><source>Note</source><translation>备注</translation></message>
<message><source>Note on %1</source><translation>%1 的便签</translation></message>
<message><source>Note on the can&amp;vas…</source><translation>画布便签(&amp;V)…</translation></message>
<message><source>Notes</source><translation>备注</translation></message>
<message><source>Nothing can be ordered for such a link until a medium or module for it is in the catalog.</source><translation>在目录中加入相应的介质或模块之前，无法为这样的链路订货。</translation></message>
<message><source>Nothing else is taken.</source><translation>不采用其他任何部件。</translation></message>
<message><source>Nothing has changed.</source><translation>没有任何变化。</translation></message>
<message><source>Nothing has to be bought since revision %1. revision=%1 lists what that one needed.</source><translation>自修订版 %1 以来无需采购。revision=%1 可列出该修订版所需的部件。</translation></message>
<message><source>Nothing has to be bought.</source><translation>无需采购。</translation></message>
<message><source>Nothing is open. The checks cover ports, rails, speeds, media, reach, racks, and the limits that are stated.</source><translation>没有未解决的问题。检查涵盖端口、轨道、速率、介质、传输距离、机柜以及已给定的上限。</translation></message>
<message><source>Nothing is overloaded. The busiest, at %1: %2.</source><translation>没有过载。最忙的为 %1：%2。</translation></message>
<message><source>Nothing matches.</source><translation>没有匹配项。</translation></message>
<message><source>Nothing to check yet.</source><translation>还没有可检查的内容。</translation></message>
<message><source>Now</source><translation>当前</translation></message>
<message><source>Number the later ones</source><translation>给后面的加上编号</translation></message>
<message><source>Of all its layers together.</source><translation>各层合计。</translation></message>
<message><source>Of each leaf.</source><translation>按每台 Leaf 计。</translation></message>
<message><source>Of each spine, to cores or to other pods.</source><translation>按每台 Spine 计，通往 Core 或其他 Pod。</translation></message>
<message><source>Of every link.</source><translation>每条链路的速率。</translation></message>
<message><source>Of healthy</source><translation>相对无故障</translation></message>
<message><source>Of peak</source><translation>占峰值</translation></message>
<message><source>Of switches.</source><translation>交换机的层数。</translation></message>
<message><source>Of the area to print on.</source><translation>指可打印区域。</translation></message>
<message><source>Of the compute network.</source><translation>指计算网络。</translation></message>
<message><source>Of the links from leaves to spines.</source><translation>指 Leaf 到 Spine 的链路。</translation></message>
<message><source>Of the links from spines to cores, or to other pods.</source><translation>指 Spine 到 Core 或其他 Pod 的链路。</translation></message>
<message><source>Of the racks of switches that were tried, losing the worst leaves %1.</source><translation>在试算过的交换机机柜中，损失最严重的一个后剩余 %1。</translation></message>
<message><source>Of the rows it is %1, with %2.</source><translation>各排中最高的是%1，达 %2。</translation></message>
<message><source>Of what is alike, the first and the last are drawn. A line joins exactly the two things whose links it stands for.</source><translation>相同的部分只画出第一个和最后一个。每条线恰好连接它所代表链路的两端。</translation></message>
<message><source>On %1 the neighbor has a factory name, so each is a device of its own, named after that port.</source><translation>%1上的邻居使用出厂名称，因此各按一台独立设备处理，并以该端口命名。</translation></message>
<message><source>On %1, one cage's connector is not stated, and is taken to be like the other's.</source><translation>在 %1上，有一端端口笼的连接器未给定，假定与另一端相同。</translation></message>
<message><source>On a blocked place: %1</source><translation>位于被占用的位置：%1</translation></message>
<message><source>On each switch sheet, seat the module that a cage names, plug in its cables, and tick them.</source><translation>按每张交换机图纸装入端口笼所注的模块，插好线缆并打勾。</translation></message>
<message><source>On its worst leaf, bandwidth down to up is %1.</source><translation>在最差的 Leaf 上，下行与上行带宽之比为 %1。</translation></message>
<message><source>On the in-band network.</source><translation>位于带内网络。</translation></message>
<message><source>On the way down, %1 is offered:</source><translation>下行方向需承载 %1：</translation></message>
<message><source>On the way up, %1 is offered:</source><translation>上行方向需承载 %1：</translation></message>
<message><source>One GPU</source><translation>一个 GPU</translation></message>
<message><source>One activation, 2·b·s·h</source><translation>一份激活值，2·b·s·h</translation></message>
<message><source>One answer must be right.</source><translation>必须有一个答案是正确的。</translation></message>
<message><source>One cage's connector is not stated, and is assumed to be like the other's.</source><translation>有一个端口笼的连接器未给出，假定与另一端相同。</translation></message>
<message><source>One choice must be right.</source><translation>必须有一个选项是正确的。</translation></message>
<message><source>One end</source><translation>一端</translation></message>
<message><source>One end is right, and the other is not known for certain.</source><translation>一端正确，另一端无法确定。</translation></message>
<message><source>One fault, or one firmware update, would split the cluster.</source><translation>一次故障或一次固件升级就会使集群分裂。</translation></message>
<message><source>One node</source><translation>一个节点</translation></message>
<message><source>One of %1.</source><translation>%1 之一。</translation></message>
<message><source>One of %1; by default the content tells.</source><translation>%1 之一；默认按内容判断。</translation></message>
<message><source>One price list for all, in place of their own.</source><translation>所有设计使用同一价格表，取代各自的。</translation></message>
<message><source>One rack</source><translation>一个机柜</translation></message>
<message><source>One rail, a range like 0-3, or nothing for any.</source><translation>一条轨道、0-3 这样的范围，或留空表示任意。</translation></message>
<message><source>One switch: hosts = K = %1</source><translation>单台交换机：主机数 = K = %1</translation></message>
<message><source>One that has published measurements.</source><translation>有公开实测数据的系统。</translation></message>
<message><source>One tier has no spines. The nearest that works is tiers=2.</source><translation>单层网络没有 Spine。最接近的可行值是 tiers=2。</translation></message>
<message><source>One tray</source><translation>一个托盘</translation></message>
<message><source>Only SU</source><translation>仅限 SU</translation></message>
<message><source>Only a place inside a hall can be blocked.</source><translation>只能占用机房内的位置。</translation></message>
<message><source>Only changes</source><translation>仅限变更</translation></message>
<message><source>Only for this maker</source><translation>仅用于该厂商</translation></message>
<message><source>Only phase</source><translation>仅限分期</translation></message>
<message><source>Only prefer %1</source><translation>仅优先采用 %1</translation></message>
<message><source>Only racks</source><translation>仅限机柜</translation></message>
<message><source>Only the first %1 are drawn.</source><translation>仅绘出前 %1 项。</translation></message>
<message><source>Only the training pattern has plans.</source><translation>只有训练模式才有方案。</translation></message>
<message><source>Only this maker's switches.</source><translation>仅限该厂商的交换机。</translation></message>
<message><source>Only this model.</source><translation>仅限此型号。</translation></message>
<message><source>Only this one; each is a subnet of its own.</source><translation>仅限这一个；每个都是独立的子网。</translation></message>
<message><source>Only this tab of a workbook.</source><translation>仅限工作簿中的此工作表。</translation></message>
<message><source>Only what to buy</source><translation>仅列需采购的部件</translation></message>
<message><source>Only what to buy since the last revision</source><translation>仅列上一修订版以来需采购的部件</translation></message>
<message><source>Open</source><translation>打开</translation></message>
<message><source>Open &amp;recent</source><translation>最近打开(&amp;R)</translation></message>
<message><source>Open a design, a dump or a cable list</source><translation>打开设计、转储或线缆清单</translation></message>
<message><source>Open a lesson</source><translation>打开课程</translation></message>
<message><source>Open as a design</source><translation>作为设计打开</translation></message>
<message><source>Open each cause into its cables.</source><translation>将每个原因展开为各条线缆。</translation></message>
<message><source>Open it</source><translation>打开</translation></message>
<message><source>Open it again</source><translation>重新打开</translation></message>
<message><source>Open the 127-node DGX B200 SuperPOD.</source><translation>打开 127 节点的 DGX B200 SuperPOD。</translation></message>
<message><source>Open the example</source><translation>打开示例</translation></message>
<message><source>Open the rack's scale-up fabric</source><translation>打开机柜的纵向扩展网络</translation></message>
<message><source>Opening %1</source><translation>正在打开 %1</translation></message>
<message><source>Open…</source><translation>打开…</translation></message>
<message><source>Optical standard</source><translation>光标准</translation></message>
<message><source>Optical standards</source><translation>光标准</translation></message>
<message><source>Optics and active cables</source><translation>光模块与有源线缆</translation></message>
<message><source>Optics and cables include %1 of spares.</source><translation>光模块和线缆含 %1 的备件。</translation></message>
<message><source>Or drop a file on the window</source><translation>或把文件拖到窗口上</translation></message>
<message><source>Or paste two columns from a sheet: the present name, and the new one.</source><translation>或从表格粘贴两列：现名称和新名称。</translation></message>
<message><source>Order of work</source><translation>施工顺序</translation></message>
<message><source>Order of work and key</source><translation>施工顺序与图例</translation></message>
<message><source>Other end was</source><translation>原对端</translation></message>
<message><source>Other end will be</source><translation>新对端</translation></message>
<message><source>Otherwise a leaf takes any port.</source><translation>否则 Leaf 可接任何端口。</translation></message>
<message><source>Otherwise it is preferred: taken wherever it fits and reaches.</source><translation>否则为优先：凡适配且长度够之处即采用。</translation></message>
<message><source>Out of service: %1.</source><translation>已停用：%1。</translation></message>
<message><source>Out-of-band</source><translation>带外</translation></message>
<message><source>Out-of-band network</source><translation>带外网络</translation></message>
<message><source>Out-of-band ports a rack: %1</source><translation>每机柜带外端口数：%1</translation></message>
<message><source>Outline</source><translation>大纲</translation></message>
<message><source>Outside the hall: %1</source><translation>位于机房之外：%1</translation></message>
<message><source>Over a limit</source><translation>超出上限</translation></message>
<message><source>Oversubscription</source><translation>收敛比</translation></message>
<message><source>PAGE</source><translation>页码</translation></message>
<message><source>PDUs a rack</source><translation>每柜 PDU 数</translation></message>
<message><source>PFLOP/s a GPU</source><translation>每 GPU PFLOP/s</translation></message>
<message><source>PORT</source><translation>端口</translation></message>
<message><source>PP</source><translation>PP</translation></message>
<message><source>Page</source><translation>页</translation></message>
<message><source>Page %1 of %2</source><translation>第 %1 页，共 %2 页</translation></message>
<message><source>Palette</source><translation>元件库</translation></message>
<message><source>Panel %1</source><translation>配线架 %1</translation></message>
<message><source>Panels</source><translation>配线架</translation></message>
<message><source>Paper</source><translation>纸张</translation></message>
<message><source>Parameters</source><translation>参数量</translation></message>
<message><source>Part</source><translation>部件</translation></message>
<message><source>Part number</source><translation>部件号</translation></message>
<message><source>Partial cost: %1, for %2 of %3 lines</source><translation>部分成本：%1，涵盖 %3 行中的 %2 行</translation></message>
<message><source>Parts</source><translation>物料</translation></message>
<message><source>Parts</source><comment>of the palette</comment><translation>元件</translation></message>
<message><source>Parts allowed</source><translation>允许的元件</translation></message>
<message><source>Parts and cost</source><translation>部件与成本</translation></message>
<message><source>Parts list</source><translation>物料清单</translation></message>
<message><source>Parts list as CSV</source><translation>物料清单（CSV）</translation></message>
<message><source>Parts: only %1</source><translation>元件：仅限 %1</translation></message>
<message><source>Past the %1 down ports of %2: %3.</source><translation>超出 %2 的 %1 个下行端口：%3。</translation></message>
<message><source>Paste</source><translation>粘贴</translation></message>
<message><source>Pat&amp;hs</source><translation>路径(&amp;H)</translation></message>
<message><source>Patch panel; its number of ports is assumed</source><translation>配线架；端口数为假定值</translation></message>
<message><source>Patch panels without a free U: %1</source><translation>没有空闲 U 位的配线架：%1</translation></message>
<message><source>Paths</source><translation>路径</translation></message>
<message><source>Paths between leaves</source><translation>Leaf 之间的路径</translation></message>
<message><source>Pattern</source><translation>流量模式</translation></message>
<message><source>Peer links</source><translation>对等链路</translation></message>
<message><source>Peer links join a pair of leaves, so they take homes=2 or tiers=1.</source><translation>对等链路连接一对 Leaf，因此需要 homes=2 或 tiers=1。</translation></message>
<message><source>Performance</source><translation>性能</translation></message>
<message><source>Permutation</source><translation>随机置换</translation></message>
<message><source>Phase</source><translation>分期</translation></message>
<message><source>Phase %1</source><translation>第 %1 期</translation></message>
<message><source>Phase %1 holds for later: %2. So growth moves no cable. %3</source><translation>第 %1 期为后续预留：%2。因此扩容无需移动线缆。%3</translation></message>
<message><source>Phase %1, %2: %3</source><translation>第 %1 期，%2：%3</translation></message>
<message><source>Phases</source><translation>分期</translation></message>
<message><source>Pick one link</source><translation>选择一条链路</translation></message>
<message><source>Pick one…</source><translation>选择一个…</translation></message>
<message><source>Picture as PDF</source><translation>图片（PDF）</translation></message>
<message><source>Picture as PNG</source><translation>图片（PNG）</translation></message>
<message><source>Picture as SVG</source><translation>图片（SVG）</translation></message>
<message><source>Picture for draw.io</source><translation>draw.io 图</translation></message>
<message><source>Pin %1</source><translation>固定 %1</translation></message>
<message><source>Pin the design as it is now, and see what every edit saves and costs against it.</source><translation>固定当前的设计，查看每次编辑相对于它节省了什么、代价是什么。</translation></message>
<message><source>Pinned</source><translation>已固定</translation></message>
<message><source>Pipeline parallel</source><translation>流水线并行</translation></message>
<message><source>Place and fill the racks</source><translation>机柜就位并上架</translation></message>
<message><source>Place in the hall</source><translation>机房中的位置</translation></message>
<message><source>Place in the row</source><translation>排内位置</translation></message>
<message><source>Placement</source><translation>放置方式</translation></message>
<message><source>Places already used on the first sheet.</source><translation>第一张上已用掉的位置数。</translation></message>
<message><source>Places, in natural name order.</source><translation>位数，按名称的自然顺序。</translation></message>
<message><source>Plan</source><translation>方案</translation></message>
<message><source>Plane</source><translation>平面</translation></message>
<message><source>Plane %1</source><translation>平面 %1</translation></message>
<message><source>Plane %1 of %2 goes to the wrong leaf</source><translation>%2 的平面 %1 接错了 Leaf</translation></message>
<message><source>Planes</source><translation>平面</translation></message>
<message><source>Planes %1 and %2 are crossed on %3</source><translation>%3 上的平面 %1 与 %2 接反了</translation></message>
<message><source>Planes %1 and %2 are joined by %3</source><translation>平面 %1 与 %2 被 %3连通</translation></message>
<message><source>Planes must never meet, or a fault in one can take down both.</source><translation>平面之间绝不能相连，否则一个平面的故障可能拖垮两个。</translation></message>
<message><source>Planned SUs</source><translation>规划的 SU 数</translation></message>
<message><source>Planned: %1 to %2.</source><translation>规划：%1 至 %2。</translation></message>
<message><source>Plans</source><translation>方案</translation></message>
<message><source>Plans, quickest first</source><translation>方案，最快者在前</translation></message>
<message><source>Play a lesson through, as a check for its author; exit with 1 if a step is faulty.</source><translation>完整演练一节课，供作者检查；有步骤出错则以 1 退出。</translation></message>
<message><source>Plug in the hosts</source><translation>连接主机</translation></message>
<message><source>Plug in the switches</source><translation>连接交换机</translation></message>
<message><source>Pod %1</source><translation>Pod %1</translation></message>
<message><source>Port</source><translation>端口</translation></message>
<message><source>Port budget: %1 of %2</source><translation>端口预算：%1 / %2</translation></message>
<message><source>Port names</source><translation>端口名称</translation></message>
<message><source>Port names are %1.</source><translation>端口名称的可信度：%1。</translation></message>
<message><source>Port names like %1 follow no pattern that the catalog can say, so such ports are numbered by cage.</source><translation>%1 这类端口名不符合目录能表达的任何模式，因此这些端口按端口笼编号。</translation></message>
<message><source>Port speed, Gb/s</source><translation>端口速率，Gb/s</translation></message>
<message><source>Ports</source><translation>端口</translation></message>
<message><source>Ports a switch</source><translation>每交换机端口数</translation></message>
<message><source>Ports a switch: K = %1</source><translation>每交换机端口数：K = %1</translation></message>
<message><source>Ports down on each switch: half its ports.</source><translation>每台交换机的下行端口数：其端口数的一半。</translation></message>
<message><source>Ports, tiers and ratio on sliders</source><translation>用滑块调节端口、层数和比例</translation></message>
<message><source>Positions in a row</source><translation>每排位置数</translation></message>
<message><source>Power</source><translation>功率</translation></message>
<message><source>Power at a single-port end: %1 W</source><translation>单端口一端的功率：%1 W</translation></message>
<message><source>Power at a twin-port end: %1 W</source><translation>双端口一端的功率：%1 W</translation></message>
<message><source>Power each</source><translation>单件功率</translation></message>
<message><source>Power is each device's typical figure, or its highest where the catalog has no other, with the optics. Cooling is left out. Weight is that of the devices, without racks or cables.</source><translation>功率取各设备的典型值；目录中只有最大值时取最大值，并含光模块。未计入制冷。重量仅为设备重量，不含机柜和线缆。</translation></message>
<message><source>Power limit, kW</source><translation>功率上限，kW</translation></message>
<message><source>Power of a GPU, W</source><translation>单 GPU 功率，W</translation></message>
<message><source>Power of the whole domain: %1 W</source><translation>整个域的功率：%1 W</translation></message>
<message><source>Power on a splitter's leg: %1 W</source><translation>用于分支时的功耗：%1 W</translation></message>
<message><source>Power, as far as known</source><translation>功率（已知部分）</translation></message>
<message><source>Power, kW</source><translation>功率，kW</translation></message>
<message><source>Prefer</source><translation>优先</translation></message>
<message><source>Present name</source><translation>现名称</translation></message>
<message><source>Price</source><translation>价格</translation></message>
<message><source>Price each</source><translation>单价</translation></message>
<message><source>Price list</source><translation>价格表</translation></message>
<message><source>Print JSON, for scripts.</source><translation>输出 JSON，供脚本使用。</translation></message>
<message><source>Problems</source><translation>问题</translation></message>
<message><source>Protocol</source><translation>协议</translation></message>
<message><source>Published designs, any size</source><translation>已发布的设计，任意规模</translation></message>
<message><source>Published: read in the maker's document. Reported: second-hand. Assumed: neither.
Your own entries are kept in %1.</source><translation>官方：见于厂商文档。转述：二手资料。假定：两者皆非。
你自己的条目保存在 %1。</translation></message>
<message><source>Pull list: rack %1</source><translation>敷设清单：机柜 %1</translation></message>
<message><source>Pull lists</source><translation>敷设清单</translation></message>
<message><source>Pull lists: racks %1 to %2</source><translation>敷设清单：机柜 %1 至 %2</translation></message>
<message><source>Pull the bundles</source><translation>敷设线束</translation></message>
<message><source>Punch list</source><translation>整改清单</translation></message>
<message><source>Punch list as PDF…</source><translation>整改清单（PDF）…</translation></message>
<message><source>Put a note on a device or group in the picture. An empty text takes it away.</source><translation>在图中为设备或组添加便签。文字为空则删除便签。</translation></message>
<message><source>Quantity</source><translation>数量</translation></message>
<message><source>R&amp;ename</source><translation>重命名(&amp;E)</translation></message>
<message><source>REVISION</source><translation>修订版</translation></message>
<message><source>Rack</source><translation>机柜</translation></message>
<message><source>Rack %1</source><translation>机柜 %1</translation></message>
<message><source>Rack %1 draws too much power</source><translation>机柜 %1 功耗过高</translation></message>
<message><source>Rack %1 has no room for the %2 U of %3.</source><translation>机柜 %1 放不下 %3 的 %2 U。</translation></message>
<message><source>Rack %1 is not empty.</source><translation>机柜 %1 不是空的。</translation></message>
<message><source>Rack %1 is too heavy</source><translation>机柜 %1 过重</translation></message>
<message><source>Rack %1: %2 link ends in %3</source><translation>机柜 %1：%3，共 %2 个链路端</translation></message>
<message><source>Rack elevations</source><translation>机柜立面图</translation></message>
<message><source>Rack height: %1 U</source><translation>机柜高度：%1 U</translation></message>
<message><source>Rack limit, kW</source><translation>机柜上限，kW</translation></message>
<message><source>Rack list as CSV</source><translation>机柜清单（CSV）</translation></message>
<message><source>Rack power: %1 W</source><translation>机柜功率：%1 W</translation></message>
<message><source>Rack that comes with its trays</source><translation>随托盘提供的机柜</translation></message>
<message><source>Rack weight: %1 kg</source><translation>机柜重量：%1 kg</translation></message>
<message><source>Rack what has no rack, and search for the placement with the least cable.</source><translation>为没有机柜的设备上架，并搜索线缆最少的布局。</translation></message>
<message><source>Rack width, m</source><translation>机柜宽度，m</translation></message>
<message><source>Rack, %1 U</source><translation>机柜，%1 U</translation></message>
<message><source>Racks</source><translation>机柜</translation></message>
<message><source>Racks %1 and %2 stand in one place</source><translation>机柜 %1 与 %2 位于同一位置</translation></message>
<message><source>Racks %1 are too heavy</source><translation>机柜 %1 过重</translation></message>
<message><source>Racks %1 draw too much power</source><translation>机柜 %1 功耗过高</translation></message>
<message><source>Racks %1 to %2</source><translation>机柜 %1 至 %2</translation></message>
<message><source>Racks along a row from one tray across the rows to the next.</source><translation>相邻两条横向桥架之间的机柜数。</translation></message>
<message><source>Racks and hosts</source><translation>机柜与主机</translation></message>
<message><source>Racks are %1 wide, rows %2 apart, and trays, in yellow, %3 up. Blue racks hold switches.</source><translation>机柜宽 %1，排距 %2，桥架（黄色）高 %3。蓝色机柜装有交换机。</translation></message>
<message><source>Racks of the whole domain: %1</source><translation>整个域的机柜数：%1</translation></message>
<message><source>Rail</source><translation>轨道</translation></message>
<message><source>Rail %1</source><translation>轨道 %1</translation></message>
<message><source>Rail %1 of %2 goes to the wrong leaf</source><translation>%2 的轨道 %1 接错了 Leaf</translation></message>
<message><source>Rail all-to-all</source><translation>轨道内 All-to-All</translation></message>
<message><source>Rail fabric of %1</source><translation>%1 轨道网络</translation></message>
<message><source>Rail-only</source><translation>纯轨道</translation></message>
<message><source>Rail-only: leave the rails unjoined</source><translation>纯轨道：各轨道互不连通</translation></message>
<message><source>Rails</source><translation>轨道</translation></message>
<message><source>Rails %1 and %2 are crossed on %3</source><translation>%3 上的轨道 %1 与 %2 接反了</translation></message>
<message><source>Rails a leaf</source><translation>每 Leaf 轨道数</translation></message>
<message><source>Rails are left unjoined on purpose.</source><translation>有意不连通各轨道。</translation></message>
<message><source>Rails are written like 3, 0-3 or 0,2, from 0 to %1, not "%2".</source><translation>轨道应写作 3、0-3 或 0,2，范围为 0 到 %1，而不是“%2”。</translation></message>
<message><source>Rails of the leaves, by the ports that most of their hosts use: %1.</source><translation>各 Leaf 的轨道（按其多数主机所用的端口）：%1。</translation></message>
<message><source>Rails: none.</source><translation>轨道：无。</translation></message>
<message><source>Random link failures</source><translation>随机链路故障</translation></message>
<message><source>Rank the TP × PP × DP × EP plans for a model on this design.</source><translation>为此设计上的模型给 TP × PP × DP × EP 方案排名。</translation></message>
<message><source>Rank the designs that hold a number of GPUs.</source><translation>对能容纳给定数量 GPU 的设计排序。</translation></message>
<message><source>Ranks count along TP first, then DP, then PP, as in the training pattern. All nodes are taken to be in one SU; between SUs, a rail's traffic crosses the spines too.</source><translation>与训练流量模式相同，rank 先沿 TP 编号，再沿 DP，最后沿 PP。这里假设所有节点在同一个 SU 内；跨 SU 时，同轨道的流量也要经过 Spine。</translation></message>
<message><source>Re&amp;move a hall</source><translation>移除机房(&amp;M)</translation></message>
<message><source>Re&amp;store it</source><translation>恢复(&amp;S)</translation></message>
<message><source>Reach: %1 m</source><translation>传输距离：%1 m</translation></message>
<message><source>Read SONiC or NetBox…</source><translation>读取 SONiC 或 NetBox…</translation></message>
<message><source>Read a switch</source><translation>读取交换机</translation></message>
<message><source>Read a switch from SONiC's platform.json or a NetBox device type; -o writes it as a catalog file.</source><translation>从 SONiC 的 platform.json 或 NetBox 设备类型读取交换机；-o 将其写为目录文件。</translation></message>
<message><source>Read as %1: %2 and %3%4.</source><translation>按%1读取：%2和 %3%4。</translation></message>
<message><source>Read this first</source><translation>请先阅读</translation></message>
<message><source>Read throughput: %1 GB/s</source><translation>读取吞吐量：%1 GB/s</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Recompute</source><translation>重计算</translation></message>
<message><source>Recover unsaved work</source><translation>恢复未保存的工作</translation></message>
<message><source>Remove</source><translation>拆除</translation></message>
<message><source>Remove %1</source><translation>移除 %1</translation></message>
<message><source>Remove a hall</source><translation>移除机房</translation></message>
<message><source>Remove a hall; its racks stay.</source><translation>移除机房；其机柜保留。</translation></message>
<message><source>Remove a saved scenario.</source><translation>删除已保存的场景。</translation></message>
<message><source>Remove an empty rack.</source><translation>移除一个空机柜。</translation></message>
<message><source>Remove it</source><translation>移除</translation></message>
<message><source>Remove the cable from %1 to %2.</source><translation>拆除从 %1 到 %2 的线缆。</translation></message>
<message><source>Remove the empty rack</source><translation>移除该空机柜</translation></message>
<message><source>Remove the scenario</source><translation>删除场景</translation></message>
<message><source>Remove the scenario %1</source><translation>删除场景 %1</translation></message>
<message><source>Reopen the blueprint's settings</source><translation>重新打开蓝图的设置</translation></message>
<message><source>Repair, h</source><translation>维修时间，h</translation></message>
<message><source>Replace %1: take the %2 out of %3, and mount the %4 in %5.</source><translation>更换 %1：从 %3 取出 %2，再把 %4 装入 %5。</translation></message>
<message><source>Replace the m&amp;odel</source><translation>更换型号(&amp;O)</translation></message>
<message><source>Replace with %1</source><translation>更换为 %1</translation></message>
<message><source>Report…</source><translation>报告…</translation></message>
<message><source>Require</source><translation>必须</translation></message>
<message><source>Require it</source><translation>必须采用</translation></message>
<message><source>Reseat or replace the cable from %1 to %2: it runs at %3, not %4.</source><translation>重插或更换从 %1 到 %2 的线缆：它以 %3 运行，而不是 %4。</translation></message>
<message><source>Reset</source><translation>重置</translation></message>
<message><source>Restart, s</source><translation>重启耗时，s</translation></message>
<message><source>Restore &amp;all</source><translation>全部恢复(&amp;A)</translation></message>
<message><source>Restore all</source><translation>全部恢复</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Revision</source><translation>修订版</translation></message>
<message><source>Revision %1 has been issued already.</source><translation>修订版 %1 已经发布过。</translation></message>
<message><source>Right. %1</source><translation>正确。%1</translation></message>
<message><source>Ring</source><translation>环</translation></message>
<message><source>Role</source><translation>角色</translation></message>
<message><source>Room and cables</source><translation>机房与线缆</translation></message>
<message><source>Routing</source><translation>路由</translation></message>
<message><source>Row</source><translation>排</translation></message>
<message><source>Row pitch, m</source><translation>排距，m</translation></message>
<message><source>Row pitch, mm</source><translation>行间距，mm</translation></message>
<message><source>Rows</source><translation>排数</translation></message>
<message><source>Rows above the data:</source><translation>数据上方的行数：</translation></message>
<message><source>Rows of labels</source><translation>标签行数</translation></message>
<message><source>Rows of source, destination and Gb/s.</source><translation>每行为源、目的和 Gb/s。</translation></message>
<message><source>Rows: %1 · positions: %2</source><translation>排：%1 · 位置：%2</translation></message>
<message><source>Run</source><translation>走向</translation></message>
<message><source>Run the design's saved scenarios side by side, or save or remove one.</source><translation>并列运行设计中保存的场景，或保存、删除一个场景。</translation></message>
<message><source>Run the rules; exit with 1 if there are errors.</source><translation>运行规则；有错误则以 1 退出。</translation></message>
<message><source>Runs the NICs below their full rate.</source><translation>让网卡以低于满速的速率运行。</translation></message>
<message><source>S&amp;ettings of this network…</source><translation>此网络的设置(&amp;E)…</translation></message>
<message><source>S&amp;wap the upper ends of two links</source><translation>交换两条链路的上端(&amp;W)</translation></message>
<message><source>SHEET</source><translation>图纸</translation></message>
<message><source>SONiC platform</source><translation>SONiC 平台文件</translation></message>
<message><source>SONiC platform or NetBox device type (*.json *.yaml *.yml)</source><translation>SONiC 平台文件或 NetBox 设备类型 (*.json *.yaml *.yml)</translation></message>
<message><source>SU</source><translation>SU</translation></message>
<message><source>SU %1</source><translation>SU %1</translation></message>
<message><source>SU sheets</source><translation>SU 图纸</translation></message>
<message><source>SU × SU: traffic</source><translation>SU × SU：流量</translation></message>
<message><source>SUs</source><translation>SU 数</translation></message>
<message><source>SUs a pod</source><translation>每 Pod 的 SU 数</translation></message>
<message><source>SUs in each phase</source><translation>每期的 SU 数</translation></message>
<message><source>SUs of %1</source><translation>每个 SU %1</translation></message>
<message><source>SUs that share one set of spines.</source><translation>共用一组 Spine 的 SU。</translation></message>
<message><source>Save</source><translation>保存</translation></message>
<message><source>Save &amp;as…</source><translation>另存为(&amp;A)…</translation></message>
<message><source>Save as CSV…</source><translation>保存为 CSV…</translation></message>
<message><source>Save as PDF…</source><translation>存为 PDF…</translation></message>
<message><source>Save as PNG…</source><translation>存为 PNG…</translation></message>
<message><source>Save the changes to "%1"?</source><translation>保存对“%1”的更改吗？</translation></message>
<message><source>Save the chart</source><translation>保存图表</translation></message>
<message><source>Save the scenario %1</source><translation>保存场景 %1</translation></message>
<message><source>Save the students' copy…</source><translation>保存学生版…</translation></message>
<message><source>Save under another name…</source><translation>以其他名称保存…</translation></message>
<message><source>Save what is in view</source><translation>保存当前视图</translation></message>
<message><source>Saved %1</source><translation>已保存 %1</translation></message>
<message><source>Saving %1</source><translation>正在保存 %1</translation></message>
<message><source>Say what a design saves against a baseline, and what that costs in speed.</source><translation>说明一个设计相对于基准节省了什么，以及速度上的代价。</translation></message>
<message><source>Say which traffic fills this link.</source><translation>说明是哪些流量占满了此链路。</translation></message>
<message><source>Scalable unit</source><translation>可扩展单元</translation></message>
<message><source>Scalable unit for up to %1</source><translation>最多容纳 %1的可扩展单元</translation></message>
<message><source>Scalable units</source><translation>可扩展单元</translation></message>
<message><source>Scale-out, GB/s one way</source><translation>横向扩展，单向 GB/s</translation></message>
<message><source>Scale-up</source><translation>纵向扩展</translation></message>
<message><source>Scale-up bandwidth, one way: %1 GB/s</source><translation>纵向扩展单向带宽：%1 GB/s</translation></message>
<message><source>Scale-up domain</source><translation>Scale-up 域</translation></message>
<message><source>Scale-up efficiency</source><translation>纵向扩展效率</translation></message>
<message><source>Scale-up latency: %1 µs</source><translation>纵向扩展时延：%1 µs</translation></message>
<message><source>Scale-up step, µs</source><translation>纵向扩展单步时间，µs</translation></message>
<message><source>Scale-up switch trays</source><translation>Scale-up 交换托盘</translation></message>
<message><source>Scale-up tray %1 (assumed)</source><translation>纵向扩展托盘 %1（假定）</translation></message>
<message><source>Scale-up, GB/s one way</source><translation>纵向扩展，单向 GB/s</translation></message>
<message><source>Scattered takes the scale-up domains in a random order, as a busy scheduler would.</source><translation>scattered 按随机顺序占用纵向扩展域，如同繁忙的调度器。</translation></message>
<message><source>Scenario</source><translation>场景</translation></message>
<message><source>Scenarios</source><translation>场景</translation></message>
<message><source>Schedule</source><translation>线缆表</translation></message>
<message><source>Scope</source><translation>范围</translation></message>
<message><source>Seconds</source><translation>秒</translation></message>
<message><source>Section</source><translation>章节</translation></message>
<message><source>Sections</source><translation>章节</translation></message>
<message><source>See and correct what was inferred…</source><translation>查看并校正推断结果…</translation></message>
<message><source>Seed</source><translation>随机种子</translation></message>
<message><source>Seen by their neighbors, but without a list of their own: %1.</source><translation>被邻居看到，但没有自己的列表：%1。</translation></message>
<message><source>Select &amp;all</source><translation>全选(&amp;A)</translation></message>
<message><source>Select an SU, racks or switches to copy. Links are copied with the devices at their ends.</source><translation>请选择要复制的 SU、机柜或交换机。链路随其两端的设备一起复制。</translation></message>
<message><source>Select its switches</source><translation>选中其交换机</translation></message>
<message><source>Send the architect a dump of the running fabric, to be compared with this design.</source><translation>把运行中网络的转储发给架构师，与本设计比对。</translation></message>
<message><source>Separated by commas, of %1; by default all but the schedule.</source><translation>以逗号分隔，可选 %1；默认为除线缆表外的全部。</translation></message>
<message><source>Separated by commas: infiniband, ethernet, the id of a switch, or a design's file.</source><translation>以逗号分隔：infiniband、ethernet、交换机 id 或设计文件。</translation></message>
<message><source>Sequence length</source><translation>序列长度</translation></message>
<message><source>Sequences an iteration.</source><translation>每次迭代的序列数。</translation></message>
<message><source>Sequences at a time on one GPU.</source><translation>一个 GPU 一次处理的序列数。</translation></message>
<message><source>Services</source><translation>服务区</translation></message>
<message><source>Set &amp;homework from this design…</source><translation>用此设计布置作业(&amp;H)…</translation></message>
<message><source>Set a media policy</source><translation>设置介质策略</translation></message>
<message><source>Set cage %1 to %2</source><translation>将端口笼 %1 设为 %2</translation></message>
<message><source>Set designs side by side: parts, power, cost and speed.</source><translation>并排比较设计：部件、功率、成本和速度。</translation></message>
<message><source>Set homework</source><translation>布置作业</translation></message>
<message><source>Set it to plane %1</source><translation>设为平面 %1</translation></message>
<message><source>Set the cages back to the device's mode</source><translation>将这些端口笼恢复为设备的模式</translation></message>
<message><source>Set the price of %1</source><translation>设置 %1 的价格</translation></message>
<message><source>Set the rails to match</source><translation>将轨道设为一致</translation></message>
<message><source>Set to %1</source><translation>设为 %1</translation></message>
<message><source>Setting</source><translation>设置</translation></message>
<message><source>Settings</source><translation>设置</translation></message>
<message><source>Settings of the %1 network</source><translation>%1网络的设置</translation></message>
<message><source>Several pods take a tier of cores, or shape=dragonfly-plus.</source><translation>多个 Pod 需要 Core 层，或 shape=dragonfly-plus。</translation></message>
<message><source>Severity</source><translation>严重程度</translation></message>
<message><source>Shape</source><translation>结构</translation></message>
<message><source>Share</source><translation>占比</translation></message>
<message><source>Share of healthy</source><translation>相对无故障的比例</translation></message>
<message><source>Share of peak FLOP/s</source><translation>峰值 FLOP/s 的占比</translation></message>
<message><source>Sheet</source><translation>工作表</translation></message>
<message><source>Sheets</source><translation>图纸</translation></message>
<message><source>Shift</source><translation>移位</translation></message>
<message><source>Shift-drag selects racks. Right-click pins them. Trays are yellow.</source><translation>Shift+拖动可选择机柜，右键可固定。黄色为桥架。</translation></message>
<message><source>Show</source><translation>显示</translation></message>
<message><source>Show a network's tiers and settings, or change them and rewire it.</source><translation>显示网络的各层和设置，或更改它们并重新布线。</translation></message>
<message><source>Show how far each SU and rack has come.</source><translation>显示各 SU 和机柜的进度。</translation></message>
<message><source>Show me</source><translation>演示给我看</translation></message>
<message><source>Show more of the other %1</source><translation>显示其余 %1 项中的更多内容</translation></message>
<message><source>Show the &amp;traffic panel</source><translation>显示流量面板(&amp;T)</translation></message>
<message><source>Show the cluster as it stands after each phase, and what is held for later.</source><translation>显示每期完成后的集群，以及为后续预留的资源。</translation></message>
<message><source>Show this plan on the heatmap</source><translation>在热力图上显示此方案</translation></message>
<message><source>Show what there is; with an id, its settings or facts.</source><translation>列出可用项；给出 id 时显示其设置或数据。</translation></message>
<message><source>Shuffle boxes</source><translation>光纤重排盒</translation></message>
<message><source>Sign</source><translation>比较符</translation></message>
<message><source>Single module</source><translation>单端口模块</translation></message>
<message><source>Single-port transceiver: %1</source><translation>单端口光模块：%1</translation></message>
<message><source>Site</source><translation>站点</translation></message>
<message><source>Sizing advisor</source><translation>规模顾问</translation></message>
<message><source>Skip</source><translation>跳过</translation></message>
<message><source>Slack, m</source><translation>余量，m</translation></message>
<message><source>Slowed</source><translation>变慢</translation></message>
<message><source>Slowest cage, Gb/s</source><translation>端口笼最低速率，Gb/s</translation></message>
<message><source>Slowest host link, Gb/s</source><translation>最慢的主机链路，Gb/s</translation></message>
<message><source>Slurm topology.conf, blocks</source><translation>Slurm topology.conf，块</translation></message>
<message><source>Slurm topology.conf, tree</source><translation>Slurm topology.conf，树</translation></message>
<message><source>Slurm topology.yaml</source><translation>Slurm topology.yaml</translation></message>
<message><source>Slurm's topology has no ports, speeds or parallel cables, and its switches may each stand for several. Ratios and loads are not those of the real fabric.</source><translation>Slurm 的拓扑没有端口、速率和并行线缆，其中一台交换机也可能代表多台。收敛比和负载不代表真实网络。</translation></message>
<message><source>Slurm's topology.conf</source><translation>Slurm 的 topology.conf</translation></message>
<message><source>Small clusters put several rails on one leaf.</source><translation>小型集群会把多条轨道放在一台 Leaf 上。</translation></message>
<message><source>Sockets</source><translation>插口数</translation></message>
<message><source>Some do not seem to fit the plan.</source><translation>其中一些似乎与规划不符。</translation></message>
<message><source>Some leaves have only 1 path between them where they need 2, through %1.</source><translation>有些 Leaf 之间需要 2 条路径，却只有经过 %1 的 1 条。</translation></message>
<message><source>Some of your hardware was not loaded. %1</source><translation>你的部分硬件未能载入。%1</translation></message>
<message><source>Some paths fill before the others, and OpenSM's fat-tree routing refuses an uneven fabric.</source><translation>有些路径会先于其他路径占满，而且 OpenSM 的胖树路由会拒绝不均匀的网络。</translation></message>
<message><source>Spare</source><translation>备用</translation></message>
<message><source>Spare fibers in trunks, %</source><translation>主干备用光纤，%</translation></message>
<message><source>Spare ports</source><translation>备用端口</translation></message>
<message><source>Spare ports fall short of the design's target, or are held for growth.</source><translation>备用端口少于设计的目标，或为扩容而预留。</translation></message>
<message><source>Spare ports, %</source><translation>备用端口，%</translation></message>
<message><source>Spare: %1</source><translation>备件：%1</translation></message>
<message><source>Spares, %</source><translation>备件，%</translation></message>
<message><source>Sparse FP4, PFLOP/s</source><translation>稀疏 FP4，PFLOP/s</translation></message>
<message><source>Sparse FP8, PFLOP/s</source><translation>稀疏 FP8，PFLOP/s</translation></message>
<message><source>Speed</source><translation>速率</translation></message>
<message><source>Speeds without a unit are taken to be in Mb/s.</source><translation>不带单位的速率按 Mb/s 处理。</translation></message>
<message><source>Spine</source><translation>Spine</translation></message>
<message><source>Spine group %1</source><translation>Spine 组 %1</translation></message>
<message><source>Spine oversubscription</source><translation>Spine 收敛比</translation></message>
<message><source>Spine switches</source><translation>Spine 交换机</translation></message>
<message><source>Spine to core</source><translation>Spine 至 Core</translation></message>
<message><source>Spine uplinks</source><translation>Spine 上行链路数</translation></message>
<message><source>Spines</source><translation>Spine</translation></message>
<message><source>Spines and cores</source><translation>Spine 与 Core</translation></message>
<message><source>Splitter</source><translation>分支线</translation></message>
<message><source>Spray</source><translation>包喷洒</translation></message>
<message><source>Spread them evenly</source><translation>均匀分布</translation></message>
<message><source>Stage %1</source><translation>第 %1 级</translation></message>
<message><source>Stage %1 of %2. %3</source><translation>第 %1 阶段，共 %2 个。%3</translation></message>
<message><source>Stages, PP</source><translation>流水线级数 PP</translation></message>
<message><source>Standing</source><translation>可信度</translation></message>
<message><source>Start</source><translation>开始</translation></message>
<message><source>Start from a copy…</source><translation>从副本开始…</translation></message>
<message><source>Start from a scenario that is saved in the design.</source><translation>从设计中保存的场景开始。</translation></message>
<message><source>Start on a device, port or group</source><translation>请从设备、端口或组开始</translation></message>
<message><source>Starts %1</source><translation>新建 %1</translation></message>
<message><source>State</source><translation>状态</translation></message>
<message><source>State the hall</source><translation>设定机房</translation></message>
<message><source>State the hall and the cabling, arrange the racks, or move and limit some.</source><translation>设定机房和布线方式、排布机柜，或移动机柜并设置上限。</translation></message>
<message><source>Stated.</source><translation>已指定。</translation></message>
<message><source>Static routes that follow from the destination's number, as with OpenSM's ftree.</source><translation>由目的地编号决定的静态路由，与 OpenSM 的 ftree 相同。</translation></message>
<message><source>Step %1 of %2</source><translation>第 %1 步，共 %2 步</translation></message>
<message><source>Still open: %1, listed under Findings.</source><translation>尚未解决：%1，见“检查结果”一节。</translation></message>
<message><source>Still open: %1. The first: %2.</source><translation>仍未解决：%1。第一项：%2。</translation></message>
<message><source>Stock lengths, m</source><translation>标准长度，m</translation></message>
<message><source>Stock lengths: %1 m</source><translation>标准长度：%1 m</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Stop with the best so far</source><translation>停止并采用目前最优结果</translation></message>
<message><source>Storage</source><translation>存储</translation></message>
<message><source>Storage and management</source><translation>存储与管理</translation></message>
<message><source>Storage appliances</source><translation>存储设备</translation></message>
<message><source>Storage model</source><translation>存储设备型号</translation></message>
<message><source>Storage network</source><translation>存储网络</translation></message>
<message><source>Storage reads at most %1 GB/s, and the target is %2 GB/s</source><translation>存储读取最多 %1 GB/s，而目标是 %2 GB/s</translation></message>
<message><source>Storage target, GB/s</source><translation>存储目标，GB/s</translation></message>
<message><source>Structured: fibers between rows run over panels and trunks.</source><translation>结构化：各排之间的光纤经过配线架和主干光缆。</translation></message>
<message><source>Students start from the open design, with its traffic and failures. Their copy holds no solution. A goal without a value is left out, and with no part ticked any may be used.</source><translation>学生从当前设计及其流量和故障开始。学生版不含解法。未填数值的目标会被略去；不勾选任何元件则不作限制。</translation></message>
<message><source>Such a link may come up, and then drop packets or flap.</source><translation>这样的链路可能连通，但随后会丢包或反复中断。</translation></message>
<message><source>Such a link never comes up.</source><translation>这样的链路永远无法建立。</translation></message>
<message><source>Suffix for the length</source><translation>长度后缀</translation></message>
<message><source>Summary</source><translation>摘要</translation></message>
<message><source>Supernode lab</source><translation>超节点实验室</translation></message>
<message><source>Supernodes</source><translation>超节点</translation></message>
<message><source>Swap the two cables at %1 and %2. They come from %3 and %4.</source><translation>交换 %1 和 %2 处的两根线缆。它们分别来自 %3 和 %4。</translation></message>
<message><source>Swap the two links</source><translation>交换这两条链路</translation></message>
<message><source>Swap two links</source><translation>交换两条链路</translation></message>
<message><source>Sweeps</source><translation>扫描</translation></message>
<message><source>Sweet spot</source><translation>最佳点</translation></message>
<message><source>Switch</source><translation>交换机</translation></message>
<message><source>Switch model</source><translation>交换机型号</translation></message>
<message><source>Switch power</source><translation>交换机功率</translation></message>
<message><source>Switch sheets</source><translation>交换机图纸</translation></message>
<message><source>Switch with %1</source><translation>带 %1的交换机</translation></message>
<message><source>Switches</source><translation>交换机</translation></message>
<message><source>Switches against GPUs for each switch type</source><translation>各交换机类型的交换机数与 GPU 数</translation></message>
<message><source>Switches by name, separated by commas; * stands for anything.</source><translation>交换机名称，以逗号分隔；* 代表任意内容。</translation></message>
<message><source>Switches' system</source><translation>交换机的系统</translation></message>
<message><source>Switches, optics and cables</source><translation>交换机、光模块和线缆</translation></message>
<message><source>Switches, worst failure first</source><translation>交换机，故障影响最大者在前</translation></message>
<message><source>Switches: %1 added, %2 removed</source><translation>交换机：新增 %1 台，移除 %2 台</translation></message>
<message><source>System</source><translation>系统</translation></message>
<message><source>TB/s in all, both ways</source><translation>双向总计 TB/s</translation></message>
<message><source>TP</source><translation>TP</translation></message>
<message><source>TP %1 × PP %2 × DP %3 × EP %4 = %5 GPUs</source><translation>TP %1 × PP %2 × DP %3 × EP %4 = %5 个 GPU</translation></message>
<message><source>TP across, DP in depth</source><translation>横向为 TP，纵深为 DP</translation></message>
<message><source>TP, EP, DP and PP</source><translation>TP、EP、DP 与 PP</translation></message>
<message><source>Table of names…</source><translation>名称表…</translation></message>
<message><source>Take back</source><translation>撤回</translation></message>
<message><source>Take back a waiver</source><translation>撤回豁免</translation></message>
<message><source>Take out of service a device, the link on a port, a label, rack:NAME or plane:N.</source><translation>停用一台设备、某端口上的链路、一个标签、rack:NAME 或 plane:N。</translation></message>
<message><source>Take the node and its bandwidths from this design.</source><translation>从此设计中获取节点及其带宽。</translation></message>
<message><source>Take the waiver back.</source><translation>撤回豁免。</translation></message>
<message><source>Taken for %2 by the names of the adapters: %1.</source><translation>按适配器名称判定为 %2：%1。</translation></message>
<message><source>Taken to run at the usual speed of their network: %1.</source><translation>按所在网络的常见速率处理：%1。</translation></message>
<message><source>Taken wherever it fits and reaches.</source><translation>凡适配且长度够之处即采用。</translation></message>
<message><source>Takes %1 in all</source><translation>共需 %1</translation></message>
<message><source>Target down:up</source><translation>目标收敛比（下行:上行）</translation></message>
<message><source>Targets, which move no link</source><translation>目标（不移动链路）</translation></message>
<message><source>Task</source><translation>任务</translation></message>
<message><source>Tensor parallel</source><translation>张量并行</translation></message>
<message><source>That counts a trunk once for each link in it.</source><translation>其中主干按所含的每条链路各计一次。</translation></message>
<message><source>That is %1 longer than with nothing failed.</source><translation>比无故障时长 %1。</translation></message>
<message><source>That is off the floor.</source><translation>该位置在机房之外。</translation></message>
<message><source>That is set on %1; it runs only as %2.</source><translation>这是在 %1 上设置的；它只能以 %2 运行。</translation></message>
<message><source>That is within the design's target.</source><translation>这在设计目标之内。</translation></message>
<message><source>That of the links' lower ends; by default, all.</source><translation>指链路下端所在的层级；默认为全部。</translation></message>
<message><source>That of the prices, like EUR.</source><translation>价格所用的货币，如 EUR。</translation></message>
<message><source>That takes no more switches or optics now than building this much alone.</source><translation>与只建这部分相比，现在不需要更多的交换机或光模块。</translation></message>
<message><source>The %1 "%2" fits nothing: %3.</source><translation>%1“%2”无处可用：%3。</translation></message>
<message><source>The %1 cannot reach each other</source><translation>%1 无法互通</translation></message>
<message><source>The %1 have no ports set aside for uplinks, so they cannot be joined.</source><translation>%1 没有为上行链路预留端口，因此无法连通。</translation></message>
<message><source>The %1 network has no plane %2; planes count from 0.</source><translation>%1网络没有平面 %2；平面从 0 开始编号。</translation></message>
<message><source>The %1 network is one pod with no cores, so this has no effect yet: %2. State pod_su to have several.</source><translation>%1网络只有一个 Pod，没有 Core 交换机，因此以下设置暂不起作用：%2。指定 pod_su 可得到多个 Pod。</translation></message>
<message><source>The %1 of %2 cannot reach each other</source><translation>%2 的 %1 无法互通</translation></message>
<message><source>The GPUs of the job; click one</source><translation>训练任务的 GPU；可单击选择</translation></message>
<message><source>The NICs of %1 run only %2.</source><translation>%1 的网卡只支持 %2。</translation></message>
<message><source>The SU or group to drop it on, like "SU 2".</source><translation>要放入的 SU 或组，如 "SU 2"。</translation></message>
<message><source>The SU that copied racks or leaves join.</source><translation>复制的机柜或 Leaf 所加入的 SU。</translation></message>
<message><source>The TP × PP × DP cube</source><translation>TP × PP × DP 立方体</translation></message>
<message><source>The adapter cannot be set up that way, so its links would not run as drawn.</source><translation>适配器无法这样配置，其链路不会按图运行。</translation></message>
<message><source>The adapters of %1 share cages, so they cannot be split.</source><translation>%1 的适配器共用端口笼，因此无法拆分。</translation></message>
<message><source>The answer is shown. %1</source><translation>答案如下。%1</translation></message>
<message><source>The appliances deliver %1 GB/s, the uplinks of their leaves carry %2 GB/s of it, and the nodes can take %3 GB/s.</source><translation>存储设备可提供 %1 GB/s，其 Leaf 的上行链路可承载其中 %2 GB/s，节点可接收 %3 GB/s。</translation></message>
<message><source>The base block size is %1, that of %2, as Slurm takes no block below it. The largest has %3.</source><translation>基础块大小为 %1，即 %2 的大小，因为 Slurm 不接受更小的块。最大的块有 %3。</translation></message>
<message><source>The blocked place %1 is outside the hall, which has rows 1 to %2 and positions 1 to %3.</source><translation>被占用的位置 %1 在机房之外；机房有第 1 至 %2 排、第 1 至 %3 位。</translation></message>
<message><source>The busiest is at %1.</source><translation>最忙的为 %1。</translation></message>
<message><source>The cable would fall short of its port, or its signal would.</source><translation>线缆够不到端口，或信号传不了那么远。</translation></message>
<message><source>The cables at its bottom would be crushed, and none could be pulled out.</source><translation>底部的线缆会被压坏，且无法抽出。</translation></message>
<message><source>The cables come to %1 in place of %2: %3 less.</source><translation>线缆共 %1，原为 %2：减少 %3。</translation></message>
<message><source>The cables come to %1 in place of %2: %3 more, to keep within the limits.</source><translation>线缆共 %1，原为 %2：为满足限制而增加 %3。</translation></message>
<message><source>The cables come to %1.</source><translation>线缆共 %1。</translation></message>
<message><source>The catalog does not give %1 for %2. Set it, or choose another node.</source><translation>目录中没有 %2 的 %1。请设置它，或选择其他节点。</translation></message>
<message><source>The catalog does not say what the system of %1 calls some ports, so they go by other names. The reader needs the system's: copy the model in the hardware catalog, and give them.</source><translation>目录未给出 %1 的系统对某些端口的叫法，因此使用了其他名称。读取方需要系统中的名称：请在硬件目录中复制该型号并填写。</translation></message>
<message><source>The catalog does not say which ports of %1 are %2. State all that are cabled once, in the table of names, in rows like "%1:%3,%4".</source><translation>目录未说明 %1 的哪些端口是 %2。请在名称表中一次写明所有已接线的端口，每行形如“%1:%3,%4”。</translation></message>
<message><source>The catalog gives it no rack</source><translation>目录中没有它的机柜</translation></message>
<message><source>The catalog has no figure for %1, so Arrange and this check leave out %2. Copy the model in the hardware catalog and give it one. Then select the nodes, and replace their model.</source><translation>目录中没有 %1 的数值，因此“排布”和此项检查不计入 %2。请在硬件目录中复制该型号并填入数值，然后选中这些节点并更换其型号。</translation></message>
<message><source>The catalog has no power figure for these devices.</source><translation>目录中没有这些设备的功率数据。</translation></message>
<message><source>The catalog has no power for these devices.</source><translation>目录中没有这些设备的功率。</translation></message>
<message><source>The catalog's figures for one GPU of each node, your own nodes included.</source><translation>目录中每种节点单个 GPU 的数据，包括你自己的节点。</translation></message>
<message><source>The catalog's figures for one chip, times the chips of a domain. The GH200 with 256 chips was announced; the one with 32 was deployed.</source><translation>目录中单颗芯片的数据乘以一个域的芯片数。256 颗芯片的 GH200 曾经发布；实际部署的是 32 颗的。</translation></message>
<message><source>The change in optics and power is not known.</source><translation>光模块和功率的变化未知。</translation></message>
<message><source>The change in power is not known.</source><translation>功率的变化未知。</translation></message>
<message><source>The change in price is not known, as the parts without a price differ.</source><translation>价格变化未知，因为两边缺少价格的部件不同。</translation></message>
<message><source>The clipboard</source><translation>剪贴板</translation></message>
<message><source>The clipboard holds nothing from a design.</source><translation>剪贴板中没有来自设计的内容。</translation></message>
<message><source>The cluster has %1, in %2.</source><translation>该集群有 %1，分为 %2。</translation></message>
<message><source>The compute network</source><translation>计算网络</translation></message>
<message><source>The cost is partial: there is no price for %1.</source><translation>成本不完整：%1 没有价格。</translation></message>
<message><source>The count is for one group of the %1.</source><translation>数量按一个组计，共 %1。</translation></message>
<message><source>The count is for one plane of the %1.</source><translation>数量按一个平面计，共 %1。</translation></message>
<message><source>The design at %1</source><translation>%1 时的设计</translation></message>
<message><source>The design cannot be built on %1. %2</source><translation>该设计无法用 %1 构建。%2</translation></message>
<message><source>The design changed during the drag. Try it again.</source><translation>拖动期间设计已改变。请重试。</translation></message>
<message><source>The design could not be checked: %1</source><translation>无法检查设计：%1</translation></message>
<message><source>The design has %1 already, so it cannot grow to %2.</source><translation>设计中已有 %1，无法扩容至 %2。</translation></message>
<message><source>The design has %1, which draw %2. Blocked places are typed like 3:7,6:12, and an aisle across all rows like *:11.</source><translation>该设计有 %1，功率为 %2。被占用的位置写成 3:7,6:12，贯穿各排的通道写成 *:11。</translation></message>
<message><source>The design has %1. How many are there to be? New ones are full of nodes.</source><translation>设计现有 %1。要扩到多少个？新增的 SU 为满配节点。</translation></message>
<message><source>The design has %1; the book lists them.</source><translation>设计中有 %1；手册中已列出。</translation></message>
<message><source>The design has %1; the report says so on its first page.</source><translation>该设计有 %1；报告首页已注明。</translation></message>
<message><source>The design has errors, and cannot be built as it stands: %1.</source><translation>该设计有错误，无法按现状建设：%1。</translation></message>
<message><source>The design has errors. Have the findings settled first.</source><translation>设计有错误。请先处理检查结果。</translation></message>
<message><source>The design has networks=%1. Its networks can be added to, but not removed, merged or split.</source><translation>该设计为 networks=%1。可以增加网络，但不能删除、合并或拆分。</translation></message>
<message><source>The design has no GPUs, so name a switch in place of a protocol.</source><translation>该设计没有 GPU，请指定交换机而不是协议。</translation></message>
<message><source>The design has no SU with nodes for new ones to be modeled on.</source><translation>设计中没有带节点的 SU 可供新 SU 仿照。</translation></message>
<message><source>The design has no links yet, so there is nothing to report.</source><translation>该设计还没有链路，没有可报告的内容。</translation></message>
<message><source>The design has no scenarios. --save NAME adds one.</source><translation>此设计没有场景。用 --save NAME 添加。</translation></message>
<message><source>The design to open.</source><translation>要打开的设计。</translation></message>
<message><source>The design's checks find nothing open.</source><translation>设计检查没有发现未解决的问题。</translation></message>
<message><source>The devices and their optics come to %1 a rack, and the limit is %2.</source><translation>设备及其光模块每柜共 %1，上限为 %2。</translation></message>
<message><source>The devices come to %1 a rack, and the limit is %2.</source><translation>每个机柜的设备合计 %1，而上限为 %2。</translation></message>
<message><source>The devices of rack %1 do not fit</source><translation>机柜 %1 放不下其设备</translation></message>
<message><source>The dump does not say whose it is. Name the file after its device, or keep the prompt in it.</source><translation>转储未说明它来自哪台设备。请用设备名命名文件，或保留其中的提示符。</translation></message>
<message><source>The dump seems cut off: %1 of its %2 switches and adapters are seen only from the far end.</source><translation>转储似乎被截断：%2 个交换机和适配器中有 %1 个只能从对端看到。</translation></message>
<message><source>The fabric falls into %1 parts that cannot reach each other</source><translation>网络分裂为 %1 个互不连通的部分</translation></message>
<message><source>The fabric has %1 single points of failure</source><translation>网络有 %1 个单点故障</translation></message>
<message><source>The failures cost it less than 0.1 %.</source><translation>故障造成的损失不到 0.1 %。</translation></message>
<message><source>The figures of %1 more models are not all published either.</source><translation>另有 %1 个型号的数据也并非全部来自官方。</translation></message>
<message><source>The file does not cover this link.</source><translation>文件未涵盖这条链路。</translation></message>
<message><source>The file does not give its %1.</source><translation>文件未给出其%1。</translation></message>
<message><source>The file does not name the ports of some links, so those links cannot be verified.</source><translation>文件未给出某些链路的端口，因此无法核实这些链路。</translation></message>
<message><source>The file ends too early; it was probably cut off.</source><translation>文件过早结束，可能已被截断。</translation></message>
<message><source>The file has changed</source><translation>文件已更改</translation></message>
<message><source>The file has no link between two switches. Either it lists only the hosts' links, or none of the others is cabled.</source><translation>文件中没有交换机之间的链路。要么它只列出了主机链路，要么其余链路都未布线。</translation></message>
<message><source>The file has no record of what revision %1 asked for.</source><translation>文件中没有修订版 %1 所要求内容的记录。</translation></message>
<message><source>The file has no revision "%1".</source><translation>文件中没有修订版“%1”。</translation></message>
<message><source>The file is empty.</source><translation>文件为空。</translation></message>
<message><source>The file to write; - is standard output.</source><translation>要写入的文件；- 表示标准输出。</translation></message>
<message><source>The file's catalog has no device "%1".</source><translation>文件的目录中没有设备“%1”。</translation></message>
<message><source>The first %1 of each kind are shown.</source><translation>每类只显示前 %1 个。</translation></message>
<message><source>The first cages of a switch, and only of a switch, have the use "fabric".</source><translation>交换机（且只有交换机）的第一组端口笼的用途为 "fabric"。</translation></message>
<message><source>The floor</source><translation>机房平面</translation></message>
<message><source>The floor plan says where each rack stands, and the elevations what goes in each U.</source><translation>平面图给出各机柜的位置，立面图给出各 U 位的设备。</translation></message>
<message><source>The folder %1 has no files.</source><translation>文件夹 %1 中没有文件。</translation></message>
<message><source>The folder of the students' designs</source><translation>学生设计所在的文件夹</translation></message>
<message><source>The full view draws at most %1 hosts, and this design has %2.</source><translation>完整视图最多绘制 %1 台主机，而此设计有 %2 台。</translation></message>
<message><source>The full view draws at most %1 pairs of joined switches, and this network has %2.</source><translation>完整视图最多绘制 %1 对相连的交换机，而此网络有 %2 对。</translation></message>
<message><source>The full view draws at most %1 switches, and this network has %2.</source><translation>完整视图最多绘制 %1 台交换机，而此网络有 %2 台。</translation></message>
<message><source>The goal is met.</source><translation>目标已达成。</translation></message>
<message><source>The goal of step %1 holds before anything is done.</source><translation>第 %1 步的目标在未做任何操作时就已成立。</translation></message>
<message><source>The group "%1" is of another tier or network.</source><translation>组“%1”属于其他层或其他网络。</translation></message>
<message><source>The hall is too small. %1 Nothing was changed.</source><translation>机房太小。%1 未做任何更改。</translation></message>
<message><source>The heaviest rack, %1, holds %2.</source><translation>最重的机柜 %1 承载 %2。</translation></message>
<message><source>The hidden size at which other work takes as long as the matrix products.</source><translation>其他运算与矩阵乘法耗时相同时的隐藏维度。</translation></message>
<message><source>The homework that was set</source><translation>布置的作业</translation></message>
<message><source>The id %1 belongs to a built-in entry. Choose another.</source><translation>id %1 属于内置条目。请另选一个。</translation></message>
<message><source>The installer would hold a cable with nowhere to plug it.</source><translation>安装人员会拿着线缆却无处可插。</translation></message>
<message><source>The interface %1 has no breakout_modes that can be read, like "2x400G" with its two port names.</source><translation>接口 %1 没有可读取的 breakout_modes，例如带两个端口名的“2x400G”。</translation></message>
<message><source>The interface on line %1 needs a name and a type.</source><translation>第 %1 行的接口需要名称和类型。</translation></message>
<message><source>The iteration's time is an estimate, whose constants were fitted on A100 runs. Each phase has the fabric to itself; its own row gives its whole volume at line rate.</source><translation>迭代时间是估计值，其常数按 A100 上的运行结果拟合。每个阶段独占网络；各阶段所在行给出的是以线速传输其全部数据量的时间。</translation></message>
<message><source>The iteration's time is an estimate, whose constants were fitted on published A100 runs.</source><translation>迭代时间为估算值，其常数根据已发表的 A100 训练结果拟合。</translation></message>
<message><source>The job cannot run: %1 pairs of its GPUs have no path</source><translation>作业无法运行：其 GPU 中有 %1 对没有路径</translation></message>
<message><source>The job cannot run: dp=%1 × ep=%2 × micro_batch=%3 is %4 sequences, which does not divide the batch of %5.</source><translation>作业无法运行：dp=%1 × ep=%2 × micro_batch=%3 为 %4 个序列，不能整除批大小 %5。</translation></message>
<message><source>The job cannot run: in its %1 groups, %2.</source><translation>作业无法运行：在其 %1 组中，%2。</translation></message>
<message><source>The job cannot run: it has GPUs on %1, which has failed.</source><translation>作业无法运行：它有 GPU 位于已故障的 %1 上。</translation></message>
<message><source>The job cannot run: pp=%1 × interleave=%2 is %3 stages, which does not divide the %4 layers.</source><translation>作业无法运行：pp=%1 × interleave=%2 为 %3 级，不能整除 %4 层。</translation></message>
<message><source>The job cannot run: tp=%1 does not divide the hidden size of %2.</source><translation>作业无法运行：tp=%1 不能整除隐藏维度 %2。</translation></message>
<message><source>The job does not fit in memory: a GPU would hold %1, and has %2. Raise tp or pp, or recompute more.</source><translation>作业放不进显存：每个 GPU 需容纳 %1，而只有 %2。请增大 tp 或 pp，或增加重计算。</translation></message>
<message><source>The job is %1, of %2. The busiest GPU offers its line rate, and the others in proportion to their volumes.</source><translation>作业为 %1（可用 GPU 共 %2 个）。最忙的 GPU 以线速发送，其他 GPU 按数据量的比例发送。</translation></message>
<message><source>The job takes tp=%1 × pp=%2 × dp=%3 × ep=%4 = %5 GPUs, and there are %6.</source><translation>作业需要 tp=%1 × pp=%2 × dp=%3 × ep=%4 = %5 个 GPU，而现有 %6 个。</translation></message>
<message><source>The job's time is not known, because the catalog gives no fp16_pflops for its nodes.</source><translation>作业时间未知，因为目录未给出其节点的 fp16_pflops。</translation></message>
<message><source>The job's time is not known, because the catalog gives no scale_up_gbytes_per_s for its nodes.</source><translation>作业时间未知，因为目录未给出其节点的 scale_up_gbytes_per_s。</translation></message>
<message><source>The label %1 does not fit in a QR code.</source><translation>标签 %1 无法放入二维码。</translation></message>
<message><source>The label %1 is in %2 too, so this link gets a new one.</source><translation>标签 %1 也出现在%2，因此此链路获得新标签。</translation></message>
<message><source>The labels take %1 × %2 mm with their margins, and the paper has %3 × %4 mm.</source><translation>标签连同边距占 %1 × %2 mm，而纸张为 %3 × %4 mm。</translation></message>
<message><source>The labels would overlap: a pitch is less than the label's width or height.</source><translation>标签会重叠：间距小于标签的宽度或高度。</translation></message>
<message><source>The largest cluster that the fabric can feed</source><translation>网络能支撑的最大集群</translation></message>
<message><source>The length</source><translation>长度</translation></message>
<message><source>The like goes for lines %1.</source><translation>第 %1 行也是如此。</translation></message>
<message><source>The line is longer than the limit of %1 characters.</source><translation>该行超过 %1 个字符的上限。</translation></message>
<message><source>The links added or moved since the last revision.</source><translation>自上一修订版以来新增或移动的链路。</translation></message>
<message><source>The loads are still being worked out.</source><translation>负载仍在计算中。</translation></message>
<message><source>The logo %1 cannot be read as a picture. PNG and JPEG can.</source><translation>徽标 %1 无法作为图片读取。可使用 PNG 和 JPEG。</translation></message>
<message><source>The loss comes from what has failed, and not from congestion. The busiest, at %1: %2.</source><translation>损失来自故障本身，而非拥塞。最忙的为 %1：%2。</translation></message>
<message><source>The loss of one spine, core or link between switches would separate two leaves.</source><translation>失去一台 Spine、一台 Core 或一条交换机间链路就会使两台 Leaf 分离。</translation></message>
<message><source>The matrix pattern needs a file: a CSV of source, destination and Gb/s.</source><translation>matrix 模式需要一个文件：包含源、目的和 Gb/s 的 CSV。</translation></message>
<message><source>The measured points are from %1.</source><translation>实测点来自 %1。</translation></message>
<message><source>The mode of every cage of a switch, or every NIC of a node.</source><translation>交换机所有端口笼或节点所有网卡的模式。</translation></message>
<message><source>The model of the cores; by default the spines'.</source><translation>Core 的型号；默认与 Spine 相同。</translation></message>
<message><source>The model of the leaves, spines and cores.</source><translation>Leaf、Spine 和 Core 的型号。</translation></message>
<message><source>The model of the leaves.</source><translation>Leaf 的型号。</translation></message>
<message><source>The model of the nodes.</source><translation>节点的型号。</translation></message>
<message><source>The model of the spines; by default the leaves'.</source><translation>Spine 的型号；默认与 Leaf 相同。</translation></message>
<message><source>The model's constants</source><translation>模型常数</translation></message>
<message><source>The most hosts that K-port switches carry in N tiers. Only the leaves are oversubscribed, r:1 (down:up).</source><translation>K 端口交换机在 N 层中最多能承载的主机数。仅 Leaf 层有收敛，收敛比为 r:1（下行:上行）。</translation></message>
<message><source>The most of the gradients' exchange that computing can hide; an assumption.</source><translation>梯度交换中最多能被计算隐藏的比例；这是假设值。</translation></message>
<message><source>The name "%1" is taken.</source><translation>名称“%1”已被占用。</translation></message>
<message><source>The name of an image that your Air has.</source><translation>你的 Air 中已有的镜像名称。</translation></message>
<message><source>The nearest is "%1".</source><translation>最接近的是“%1”。</translation></message>
<message><source>The nearest that works is %1.</source><translation>最接近的可行设置是 %1。</translation></message>
<message><source>The nearest that works is %1; or try %2.</source><translation>最接近的可行值是 %1；也可尝试%2。</translation></message>
<message><source>The nearest that works is switch=%1.</source><translation>最接近的可行值是 switch=%1。</translation></message>
<message><source>The neighbor on %1 sends no name, and is left out.</source><translation>%1 上的邻居未发送名称，已略去。</translation></message>
<message><source>The network that a switch or a plain host joins.</source><translation>交换机或普通主机加入的网络。</translation></message>
<message><source>The networks</source><translation>网络</translation></message>
<message><source>The nodes cannot read from storage at the design's target.</source><translation>节点无法按设计目标从存储读取。</translation></message>
<message><source>The number of GPUs must be from 1 to %1.</source><translation>GPU 数量必须在 1 到 %1 之间。</translation></message>
<message><source>The open design meets the goal already. It is what the students start from.</source><translation>当前设计已经达成目标，而它正是学生的起点。</translation></message>
<message><source>The paper, and its columns × rows of labels.</source><translation>纸张及其标签的列数 × 行数。</translation></message>
<message><source>The pasted sheet</source><translation>粘贴的表格</translation></message>
<message><source>The pattern "%1" names %2 "%3", and that name is taken. Add {n} to it, or another token that tells them apart.</source><translation>模式“%1”把 %2 命名为“%3”，而该名称已被占用。请加入 {n} 或其他能区分它们的标记。</translation></message>
<message><source>The pattern Training job has its model, its plan and the constants of its time here.</source><translation>“训练作业”模式的模型、方案和时间常数在此设置。</translation></message>
<message><source>The pattern behind the loads; its own settings can be given too.</source><translation>负载所依据的流量模式；也可给出它自己的设置。</translation></message>
<message><source>The phases take %1, and the design has %2.</source><translation>各期共需 %1，而该设计只有 %2 个。</translation></message>
<message><source>The pipeline stages that one GPU holds. More shrink the bubble, and send more.</source><translation>一个 GPU 持有的流水线级数。越多气泡越小，发送量越大。</translation></message>
<message><source>The place %1 is outside the hall.</source><translation>位置 %1 在机房之外。</translation></message>
<message><source>The plan against what was built</source><translation>规划与实际布线的对照</translation></message>
<message><source>The plan has no device, and no model and port, named %1.</source><translation>规划中没有名为 %1 的设备，也没有这样的型号和端口。</translation></message>
<message><source>The point in "%1" could mark thousands or decimals. Write it without.</source><translation>“%1”中的点可能是千位分隔符，也可能是小数点。请去掉它。</translation></message>
<message><source>The port "%1" of %2 looks like one that a spreadsheet made a date, and which it was cannot be told. Format the column as text and enter it again.</source><translation>%2 的端口“%1”看起来被电子表格变成了日期，无法确定原值。请把该列设为文本格式后重新输入。</translation></message>
<message><source>The port names of %1: %2</source><translation>%1 的端口名：%2</translation></message>
<message><source>The port would be off its own network, and take one that a GPU or host needs on the other.</source><translation>该端口会脱离自己的网络，并占用另一网络中 GPU 或主机所需的端口。</translation></message>
<message><source>The power of %1 is not known.</source><translation>%1的功率未知。</translation></message>
<message><source>The power of some transceivers is not known.</source><translation>部分光模块的功率未知。</translation></message>
<message><source>The priced parts cost %1 in place of %2.</source><translation>已定价部件的成本为 %1，原为 %2。</translation></message>
<message><source>The quickest of the %1 plans tried is %2, at about %3 an iteration.</source><translation>尝试的 %1 个方案中最快的是 %2，每次迭代约 %3。</translation></message>
<message><source>The rack that draws the most is %1, with %2.</source><translation>功率最高的机柜是 %1，达 %2。</translation></message>
<message><source>The rack, or the floor under it, is not rated for that.</source><translation>机柜或其下的地板承受不了这个重量。</translation></message>
<message><source>The racks of %1 come to %2, and its limit is %3</source><translation>%1的机柜合计 %2，而其上限为 %3</translation></message>
<message><source>The radix, K.</source><translation>端口数 K。</translation></message>
<message><source>The rails are not joined</source><translation>各轨道未连通</translation></message>
<message><source>The rate "%1,%2" falls into two columns. Write it without the comma, or put it in quotes.</source><translation>速率“%1,%2”被分到了两列。请去掉逗号，或加上引号。</translation></message>
<message><source>The room for devices.</source><translation>可安装设备的空间。</translation></message>
<message><source>The routing behind the loads.</source><translation>负载所依据的路由。</translation></message>
<message><source>The row gives no port of %1, so that end is unassigned.</source><translation>该行未给出 %1 的端口，因此该端未分配。</translation></message>
<message><source>The rows take %1, and the racks draw %2: %3 are missing.</source><translation>各排可提供 %1，机柜需要 %2：缺少 %3。</translation></message>
<message><source>The rows' power cannot be checked</source><translation>无法检查各排的功率</translation></message>
<message><source>The rows' weight cannot be checked</source><translation>无法检查各排的重量</translation></message>
<message><source>The same seed gives the same result.</source><translation>相同的种子得到相同的结果。</translation></message>
<message><source>The scale-up domain of %1 keeps %2 of its %3.</source><translation>%1 所在的纵向扩展域在其 %3 中还剩 %2 个。</translation></message>
<message><source>The scenario "%1" fails %2, which the design no longer has. Save it anew, or remove it.</source><translation>场景“%1”使 %2 故障，但设计中已没有它。请重新保存或删除该场景。</translation></message>
<message><source>The share of each switch's ports that is kept free.</source><translation>每台交换机保持空闲的端口比例。</translation></message>
<message><source>The share of healthy keeps the healthy design's traffic, so a GPU also loses what it exchanged with those that are cut off.</source><translation>相对无故障的比例沿用无故障设计的流量，因此 GPU 也会失去它与被切断者之间交换的流量。</translation></message>
<message><source>The share of peak FLOP/s that very large matrix products reach.</source><translation>超大矩阵乘法能达到的峰值算力比例。</translation></message>
<message><source>The share of the line rate that a large collective reaches.</source><translation>大型集合通信能达到的线速比例。</translation></message>
<message><source>The share that is lost is not known</source><translation>损失的比例未知</translation></message>
<message><source>The sheet is past the limits on columns or text.</source><translation>表格超过了列数或文本的上限。</translation></message>
<message><source>The site seems to count otherwise than the plan, so these are matched by their links and not by name: %1.</source><translation>现场的编号方式似与规划不同，因此以下设备按链路而非名称对应：%1。</translation></message>
<message><source>The solution of step %1 does not meet its goal.</source><translation>第 %1 步的解法没有达成其目标。</translation></message>
<message><source>The speed of %1 is assumed, as the imported file gave none.</source><translation>导入的文件未给出速率，%1的速率为假定值。</translation></message>
<message><source>The speeds in a .db_csv file are not read.</source><translation>不读取 .db_csv 文件中的速率。</translation></message>
<message><source>The step whose goal counts:</source><translation>以哪一步的目标为准：</translation></message>
<message><source>The table that follows has all %1 like it.</source><translation>后面的表格列出与之相同的全部 %1。</translation></message>
<message><source>The target</source><translation>目标</translation></message>
<message><source>The target is taken to be %1 (down:up), which most switches meet.</source><translation>目标收敛比取为 %1，多数交换机都满足。</translation></message>
<message><source>The traffic of one kind of group alone.</source><translation>只看一种并行组的流量。</translation></message>
<message><source>The trunk list has their ports. A cable marked "via" is a cord to that panel port.</source><translation>主干光缆清单列出了其端口。标有“经”的线缆是接到该配线架端口的跳线。</translation></message>
<message><source>The two designs describe "%1" differently, and one design cannot hold both.</source><translation>两个设计对“%1”的描述不同，一个设计无法同时容纳两者。</translation></message>
<message><source>The two ends differ on %1: %2.</source><translation>%1的两端不一致：%2。</translation></message>
<message><source>The unit of "%1" is not known. Head the column Gb/s or GB/s.</source><translation>“%1”的单位无法识别。请将该列标题写为 Gb/s 或 GB/s。</translation></message>
<message><source>The upper tiers are built for %1, and the design has %2.</source><translation>上层按 %1 建设，而设计中有 %2。</translation></message>
<message><source>The whole cluster</source><translation>整个集群</translation></message>
<message><source>The whole design</source><translation>整个设计</translation></message>
<message><source>The wiring does not settle. Mend the findings on port budgets first.</source><translation>布线无法稳定。请先处理端口预算方面的检查结果。</translation></message>
<message><source>The worst %1, %2</source><translation>影响最大的 %1，%2</translation></message>
<message><source>The worst failures</source><translation>最严重的故障</translation></message>
<message><source>The worst loses %1 of %2 allowed; its %3 mated pairs lose %4 of %5.</source><translation>最差的损耗为 %1，允许 %2；其 %3 对连接器损耗 %4，允许 %5。</translation></message>
<message><source>The worst loss of one switch leaves %1 of that.</source><translation>单台交换机故障时，最差情况下剩余 %1。</translation></message>
<message><source>The wrong rail arrives at %1</source><translation>错误的轨道接到了 %1</translation></message>
<message><source>Their names, separated by commas; * stands for anything.</source><translation>机柜名称，以逗号分隔；* 代表任意字符。</translation></message>
<message><source>There are %1 flows, so one in %2 is sampled, and its scatter around the even split is scaled down to that of them all.</source><translation>共有 %1 条流，因此每 %2 条抽样一条，并把它围绕均分值的离散程度缩小到全体的水平。</translation></message>
<message><source>There are %1 free positions for %2: %3 positions are missing.</source><translation>只有 %1 个空闲位置，却有 %2：缺少 %3 个位置。</translation></message>
<message><source>There are more than %1 columns, which is the limit.</source><translation>列数超过了 %1 的上限。</translation></message>
<message><source>There are more than %1 such records, which is the limit.</source><translation>此类记录超过了 %1 条的上限。</translation></message>
<message><source>There are no loads to show</source><translation>没有可显示的负载</translation></message>
<message><source>There are no racks yet.</source><translation>还没有机柜。</translation></message>
<message><source>There can be at most %1 scale-up ports.</source><translation>纵向扩展端口最多 %1 个。</translation></message>
<message><source>There is a hall named %1 already.</source><translation>已有名为 %1 的机房。</translation></message>
<message><source>There is a rack named %1 already.</source><translation>已有名为 %1 的机柜。</translation></message>
<message><source>There is no endpoint %1: they count from 0 to %2.</source><translation>没有端点 %1：编号范围为 0 到 %2。</translation></message>
<message><source>There is no free place there.</source><translation>那里没有空闲位置。</translation></message>
<message><source>There is no hall named %1.</source><translation>没有名为 %1 的机房。</translation></message>
<message><source>There is no network to add: the nodes have no storage or management ports that lack one.</source><translation>没有可添加的网络：节点没有尚缺网络的存储或管理端口。</translation></message>
<message><source>There is no node to move.</source><translation>没有可移动的节点。</translation></message>
<message><source>There is no path between them.</source><translation>它们之间没有路径。</translation></message>
<message><source>There is no price for %1.</source><translation>%1 没有价格。</translation></message>
<message><source>There is no switch to export in that network and plane.</source><translation>该网络和平面中没有可导出的交换机。</translation></message>
<message><source>There is not enough memory for a picture this large. Ask for a smaller width.</source><translation>内存不足以生成这么大的图片。请减小宽度。</translation></message>
<message><source>There is nothing to add or rewire.</source><translation>没有需要添加或重新接线的内容。</translation></message>
<message><source>These breakout modes are left out, since a cage's ports must be alike and named: %1.</source><translation>端口笼的各端口必须相同且有名称，因此未采用这些拆分模式：%1。</translation></message>
<message><source>These interfaces are left out, since their type gives no speed: %1.</source><translation>这些接口的类型未给出速率，故未采用：%1。</translation></message>
<message><source>These names are</source><translation>这些名称的可信度</translation></message>
<message><source>These ports are</source><translation>这些端口的可信度</translation></message>
<message><source>These rates</source><translation>当前速率</translation></message>
<message><source>These rows of the price list match no part here: %1.</source><translation>价格表中的这些行与此处的部件都不匹配：%1。</translation></message>
<message><source>They are %1.</source><translation>它们是 %1。</translation></message>
<message><source>They are %1. Arrange spreads racks over the rows within their limits.</source><translation>它们是 %1。“排布”会在上限之内把机柜分散到各排。</translation></message>
<message><source>They have other names on site.</source><translation>它们在现场使用其他名称。</translation></message>
<message><source>They serve %1, and no rack of their row has room. Add an empty rack to the row.</source><translation>它们服务于 %1，而该排没有机柜还有空间。请在该排添加一个空机柜。</translation></message>
<message><source>They share a scale-up domain, so their traffic never enters this network.</source><translation>它们同属一个纵向扩展域，其流量不进入此网络。</translation></message>
<message><source>This book covers</source><translation>本手册涵盖</translation></message>
<message><source>This cable ends on the patch panel %1, port %2, and cannot be traced to a second device. It is left out.</source><translation>此线缆止于配线架 %1 的端口 %2，无法追踪到第二台设备，已略去。</translation></message>
<message><source>This design</source><translation>此设计</translation></message>
<message><source>This design as it is now</source><translation>此设计的当前状态</translation></message>
<message><source>This design has errors. Do not build from it: %1</source><translation>此设计有错误，请勿据此施工：%1</translation></message>
<message><source>This design has no compute network, so it has no intent to change.</source><translation>此设计没有计算网络，因此没有可更改的设计意图。</translation></message>
<message><source>This design is the inside of one supernode, which has no compute network for nodes to join. Start a new design for them.</source><translation>此设计是一个超节点的内部，没有可供节点加入的计算网络。请为它们新建设计。</translation></message>
<message><source>This edit adds errors, which check explains: %1.</source><translation>此编辑引入了错误，详情见 check：%1。</translation></message>
<message><source>This edit would leave %1 in a state that a design file cannot hold, so it was not made.</source><translation>此编辑会使 %1 处于设计文件无法保存的状态，因此未执行。</translation></message>
<message><source>This file is also open in another window, on %1.</source><translation>此文件也在 %1 上的另一个窗口中打开。</translation></message>
<message><source>This format cannot hold some names, so it has %1.</source><translation>此格式无法容纳某些名称，因此将 %1。</translation></message>
<message><source>This is a flow model, not a packet simulation: it knows no queues, latency or congestion control. Utilization is offered load ÷ capacity.</source><translation>这是流模型，不是包级仿真：不考虑队列、时延和拥塞控制。利用率为所发流量 ÷ 容量。</translation></message>
<message><source>This is a power or console cable</source><translation>这是电源线或控制台线</translation></message>
<message><source>This is not valid JSON. %1</source><translation>这不是有效的 JSON。%1</translation></message>
<message><source>This is not valid YAML: %1.</source><translation>这不是有效的 YAML：%1。</translation></message>
<message><source>This is past the limit of %1 links and %2 devices in one design. Ask for fewer nodes or hosts.</source><translation>这超过了单个设计 %1 条链路和 %2 台设备的上限。请减少节点或主机。</translation></message>
<message><source>This line is cut off or damaged, and is left out: %1</source><translation>此行被截断或已损坏，已略去：%1</translation></message>
<message><source>This line names no switch, and is left out: %1</source><translation>此行未给出交换机，已略去：%1</translation></message>
<message><source>This link does not join two nodes, and is left out.</source><translation>此链路连接的不是两个节点，已略去。</translation></message>
<message><source>This locks all %1. The next book's work order lists what changes from here on.</source><translation>这会锁定全部 %1。下一本手册的工单将列出此后的变更。</translation></message>
<message><source>This model</source><translation>此模型</translation></message>
<message><source>This price is in %1, and an earlier one in %2.</source><translation>此价格的币种是 %1，而前面的是 %2。</translation></message>
<message><source>This refers to a device, link, rack or group that is not in the design.</source><translation>所指的设备、链路、机柜或组不在此设计中。</translation></message>
<message><source>This row does not name two devices</source><translation>此行未给出两台设备</translation></message>
<message><source>This row has %1 at one end and %2 at the other</source><translation>此行一端有 %1，另一端有 %2</translation></message>
<message><source>This row has a port that the spreadsheet made a time</source><translation>此行有一个端口被电子表格转成了时间</translation></message>
<message><source>This row has a spreadsheet's error in it</source><translation>此行含有电子表格的错误值</translation></message>
<message><source>This row has more cells than the header, so its price is uncertain.</source><translation>此行的单元格比表头多，无法确定价格。</translation></message>
<message><source>This row has several numbers. Add a header that names "Part" and "Unit price".</source><translation>此行有多个数字。请添加表头，标明“型号”和“单价”。</translation></message>
<message><source>This would have %1 links, and the limit is %2. Lower k or n.</source><translation>这会有 %1 条链路，而上限为 %2。请减小 k 或 n。</translation></message>
<message><source>Those sections have no pages for this design. A work order needs an issued revision.</source><translation>这些章节在此设计中没有页面。工单需要先发布修订版。</translation></message>
<message><source>Those switches and transceivers cost %1, without their cables.</source><translation>这些交换机和光模块的价格为 %1，不含线缆。</translation></message>
<message><source>Those that one token passes through.</source><translation>一个 token 所经过的参数。</translation></message>
<message><source>Three tiers, four networks</source><translation>三层，四个网络</translation></message>
<message><source>Throughput</source><translation>吞吐量</translation></message>
<message><source>Throughput lost</source><translation>损失的吞吐量</translation></message>
<message><source>Throughput, %</source><translation>吞吐量，%</translation></message>
<message><source>Tick at least one section.</source><translation>请至少勾选一个章节。</translation></message>
<message><source>Tier</source><translation>层级</translation></message>
<message><source>Tier %1 = uplinks below ÷ ports down = %2·%3 ÷ %4 = %5</source><translation>第 %1 层 = 下层上行链路数 ÷ 下行端口数 = %2·%3 ÷ %4 = %5</translation></message>
<message><source>Tiers</source><translation>层数</translation></message>
<message><source>Tiers</source><comment>a heading</comment><translation>各层设置</translation></message>
<message><source>Tiers: %1.</source><translation>各层：%1。</translation></message>
<message><source>Tiers: N = %1</source><translation>层数：N = %1</translation></message>
<message><source>Time</source><translation>时间</translation></message>
<message><source>Time across the fabric, s</source><translation>跨网络耗时，s</translation></message>
<message><source>Time between failures, s</source><translation>故障间隔，s</translation></message>
<message><source>Time by GPU count</source><translation>时间与 GPU 数</translation></message>
<message><source>Time by size</source><translation>时间与数据量</translation></message>
<message><source>Time inside a domain, s</source><translation>域内耗时，s</translation></message>
<message><source>Title</source><translation>标题</translation></message>
<message><source>To</source><translation>终点</translation></message>
<message><source>To %1 U%2</source><translation>至 %1 U%2</translation></message>
<message><source>To GPU</source><translation>终点 GPU</translation></message>
<message><source>To fail a link, switch, rack or plane, right-click it on the canvas.</source><translation>要使链路、交换机、机柜或平面故障，请在画布上右键点击它。</translation></message>
<message><source>To leaves</source><translation>去往 Leaf</translation></message>
<message><source>To reach %1 evenly, each leaf has %2 uplinks, which is %3 (down:up) once its %4 down ports are in use.</source><translation>为均匀连到 %1，每台 Leaf 有 %2 条上行链路；其 %4 个下行端口用满时，收敛比为 %3（下行:上行）。</translation></message>
<message><source>Tokens a GPU</source><translation>每个 GPU 的 token 数</translation></message>
<message><source>Tokens a second</source><translation>每秒 token 数</translation></message>
<message><source>Tokens: %1. {n} counts among names that are otherwise the same, and {n:3} pads it to three digits. The patterns are kept, and what is added later follows them. Issued labels never change.</source><translation>标记：%1。{n} 在其余部分相同的名称中计数，{n:3} 补足三位。模式会被保存，之后添加的对象也遵循它们。已发布的标签永不更改。</translation></message>
<message><source>Too full</source><translation>过满</translation></message>
<message><source>Too full for an assumed tray, 300 mm wide</source><translation>按假定的 300 mm 宽桥架已过满</translation></message>
<message><source>Too many flows share overloaded links for their fair rates to be worked out.</source><translation>共用过载链路的流太多，无法算出其公平速率。</translation></message>
<message><source>Too many links on %1</source><translation>%1 上的链路过多</translation></message>
<message><source>Too many uplinks on %1</source><translation>%1 上的上行链路过多</translation></message>
<message><source>Tool bar</source><translation>工具栏</translation></message>
<message><source>Top margin, mm</source><translation>上边距，mm</translation></message>
<message><source>Top of the other plug</source><translation>另一端插头的顶面</translation></message>
<message><source>Top of the plug</source><translation>插头的顶面</translation></message>
<message><source>Topology</source><translation>拓扑</translation></message>
<message><source>Topology for UFM and ibdiagnet</source><translation>用于 UFM 和 ibdiagnet 的拓扑</translation></message>
<message><source>Topology overview</source><translation>拓扑总览</translation></message>
<message><source>Totals</source><translation>合计</translation></message>
<message><source>Traced through patch panels: %1.</source><translation>经配线架追踪：%1。</translation></message>
<message><source>Traffic</source><translation>流量</translation></message>
<message><source>Traffic between them has less bandwidth than was planned, or no way at all.</source><translation>它们之间的带宽低于规划，甚至完全不通。</translation></message>
<message><source>Traffic that remains</source><translation>剩余流量</translation></message>
<message><source>Training %1 is as quick.</source><translation>训练 %1 的速度不变。</translation></message>
<message><source>Training %1 takes %2 less time.</source><translation>训练 %1 的时间缩短 %2。</translation></message>
<message><source>Training %1 takes %2 longer, as if %3 stood idle.</source><translation>训练 %1 的时间延长 %2，相当于 %3 闲置。</translation></message>
<message><source>Training %1 takes %2 longer.</source><translation>训练 %1 的时间延长 %2。</translation></message>
<message><source>Training job</source><translation>训练作业</translation></message>
<message><source>Training phase</source><translation>训练阶段</translation></message>
<message><source>Transceiver of any maker, by its standard</source><translation>任意厂商的光模块，按标准订购</translation></message>
<message><source>Transceivers</source><translation>光模块</translation></message>
<message><source>Transfer time</source><translation>传输时间</translation></message>
<message><source>Tray depth, mm</source><translation>桥架深度，mm</translation></message>
<message><source>Tray fill</source><translation>桥架填充率</translation></message>
<message><source>Tray height, m</source><translation>桥架高度，m</translation></message>
<message><source>Tray width, mm</source><translation>桥架宽度，mm</translation></message>
<message><source>Trays of GPUs</source><translation>计算托盘</translation></message>
<message><source>Trunk</source><translation>主干光缆</translation></message>
<message><source>Trunk of %1 fibers with pinned connectors, made to length</source><translation>%1 芯主干光缆，带导针接头，按长度定制</translation></message>
<message><source>Trunks</source><translation>主干光缆</translation></message>
<message><source>Try %1.</source><translation>请尝试%1。</translation></message>
<message><source>Twin-port transceiver, finned, for switches: %1</source><translation>双端口光模块，带散热鳍片，用于交换机：%1</translation></message>
<message><source>Twin-port transceiver, flat, for nodes: %1</source><translation>双端口光模块，平顶，用于节点：%1</translation></message>
<message><source>Two adapters are in the same place. Adapters that share a cage each need a "port" of their own.</source><translation>两个适配器位于同一位置。共用端口笼的适配器各需要自己的 "port"。</translation></message>
<message><source>Two designs are compared with nothing failed, so leave out --fail and --scenario.</source><translation>两个设计在无故障时比较，因此请去掉 --fail 和 --scenario。</translation></message>
<message><source>Two devices share a name.</source><translation>两台设备同名。</translation></message>
<message><source>Two leaves of one network and plane have no path.</source><translation>同一网络和平面的两台 Leaf 之间没有路径。</translation></message>
<message><source>Two lines side by side are two fibers for one link. A dashed line lacks a port at one end, and cannot be plugged in. Coupled splitters are joined leg to leg, by the labels.</source><translation>并排的两条线表示一条链路用两根光纤。虚线表示一端没有端口，无法插入。对接的分支线按标签逐条分支相连。</translation></message>
<message><source>Two links share %1 %2, which no real fabric can. Fix the port-conflict first.</source><translation>两条链路共用 %1 %2，真实网络中不可能如此。请先修复 port-conflict。</translation></message>
<message><source>Two links share a port, or a port does not exist in its cage's mode.</source><translation>两条链路共用一个端口，或端口在其端口笼的模式下不存在。</translation></message>
<message><source>Type a command</source><translation>输入命令</translation></message>
<message><source>Type a number, without its unit.</source><translation>请输入数字，不带单位。</translation></message>
<message><source>Type and length</source><translation>类型与长度</translation></message>
<message><source>Typical power: %1 W</source><translation>典型功率：%1 W</translation></message>
<message><source>Typically 0.4 to 1.</source><translation>通常为 0.4 到 1。</translation></message>
<message><source>U of each tray</source><translation>各托盘的 U 位</translation></message>
<message><source>U%1</source><translation>U%1</translation></message>
<message><source>UB</source><translation>UB</translation></message>
<message><source>UFM</source><translation>UFM</translation></message>
<message><source>UFM for storage</source><translation>存储 UFM</translation></message>
<message><source>UFM manages InfiniBand, and %1 runs %2. The nearest that works is ufm=false.</source><translation>UFM 管理的是 InfiniBand，而 %1 使用 %2。最接近的可行值是 ufm=false。</translation></message>
<message><source>Unit of length</source><translation>长度单位</translation></message>
<message><source>Unknown %1 "%2".</source><translation>未知的%1“%2”。</translation></message>
<message><source>Unloc&amp;k links</source><translation>解锁链路(&amp;K)</translation></message>
<message><source>Unlock %1</source><translation>解锁 %1</translation></message>
<message><source>Unlock %1 and apply</source><translation>解锁 %1并应用</translation></message>
<message><source>Unlock %1 and fix…</source><translation>解锁 %1并修复…</translation></message>
<message><source>Unlock the locked links that have to move or go.</source><translation>解锁必须移动或移除的锁定链路。</translation></message>
<message><source>Unlocked %1.</source><translation>已解锁 %1。</translation></message>
<message><source>Unpin</source><translation>取消固定</translation></message>
<message><source>Unpin %1</source><translation>取消固定 %1</translation></message>
<message><source>Unsaved changes</source><translation>未保存的更改</translation></message>
<message><source>Unsaved work is not safe from a crash. %1</source><translation>程序一旦崩溃，未保存的工作将会丢失。%1</translation></message>
<message><source>Untitled</source><translation>未命名</translation></message>
<message><source>Up</source><translation>上行</translation></message>
<message><source>Up ports</source><translation>上行端口</translation></message>
<message><source>Up to, Gb/s</source><translation>最高，Gb/s</translation></message>
<message><source>Up, Gb/s</source><translation>上行，Gb/s</translation></message>
<message><source>Uplink speed, Gb/s</source><translation>上行速率，Gb/s</translation></message>
<message><source>Uplinks</source><translation>上行链路</translation></message>
<message><source>Upright.</source><translation>纵向。</translation></message>
<message><source>Usable memory a GPU, GB</source><translation>每 GPU 可用显存，GB</translation></message>
<message><source>Usable memory a GPU: %1 GB</source><translation>每 GPU 可用显存：%1 GB</translation></message>
<message><source>Use</source><translation>用途</translation></message>
<message><source>Use the columns as shown</source><translation>按所示的列读取</translation></message>
<message><source>View</source><translation>视图</translation></message>
<message><source>Volume</source><translation>数据量</translation></message>
<message><source>Waive</source><translation>豁免</translation></message>
<message><source>Waive a finding</source><translation>豁免一项检查结果</translation></message>
<message><source>Waived findings</source><translation>已豁免的检查结果</translation></message>
<message><source>Waived: %1</source><translation>已豁免：%1</translation></message>
<message><source>Warning</source><translation>警告</translation></message>
<message><source>Warnings</source><translation>警告</translation></message>
<message><source>Weight</source><translation>重量</translation></message>
<message><source>Weight limit, kg</source><translation>承重上限，kg</translation></message>
<message><source>Weight on a busbar: %1 kg</source><translation>母线供电时的重量：%1 kg</translation></message>
<message><source>Weight: %1 kg</source><translation>重量：%1 kg</translation></message>
<message><source>What a CSV of source, destination and Gb/s says.</source><translation>由包含源、目的和 Gb/s 的 CSV 给出。</translation></message>
<message><source>What a GPU reaches while it computes. By default it follows from the next two.</source><translation>GPU 计算时达到的比例。默认由下面两项得出。</translation></message>
<message><source>What a larger domain buys</source><translation>更大的域能带来什么</translation></message>
<message><source>What all nodes together are to read.</source><translation>所有节点合计的读取速率。</translation></message>
<message><source>What fails</source><translation>故障对象</translation></message>
<message><source>What fills %1</source><translation>占满 %1 的流量</translation></message>
<message><source>What is alike is folded to its first and last. The lines show %1 of %2.</source><translation>同类部分已折叠为首尾两个。线条画出了 %2中的 %1 条。</translation></message>
<message><source>What is out of service, separated by commas.</source><translation>停用的对象，以逗号分隔。</translation></message>
<message><source>What is read and inferred</source><translation>读取和推断的结果</translation></message>
<message><source>What one failure takes with it</source><translation>一次故障波及的范围</translation></message>
<message><source>What one step of a collective takes, however little it sends.</source><translation>集合通信中每一步的耗时，无论发送多少数据。</translation></message>
<message><source>What that costs now could not be worked out.</source><translation>无法算出这在当前的成本。</translation></message>
<message><source>What the backward pass works out again to save memory: nothing, attention, or every layer.</source><translation>反向传播为节省显存而重新计算的内容：无、注意力或每一层。</translation></message>
<message><source>What the colors of the picture mean.</source><translation>图中颜色的含义。</translation></message>
<message><source>What the floor bears; 0 is no limit.</source><translation>地板的承重；0 表示不限。</translation></message>
<message><source>What the students are to do.</source><translation>学生要做的事。</translation></message>
<message><source>What to add in phase %1: %2. No cable of an earlier phase moves.</source><translation>第 %1 期要增加的内容：%2。之前各期的线缆无需移动。</translation></message>
<message><source>What to do</source><translation>处理方法</translation></message>
<message><source>What to remove, move and add for revision %1: %2</source><translation>修订版 %1 需拆除、移动和新增的内容：%2</translation></message>
<message><source>What to remove, move and add since revision %1: %2</source><translation>自修订版 %1 以来要拆除、移动和新增的内容：%2</translation></message>
<message><source>What was copied belongs to networks that this design does not have.</source><translation>复制的内容属于此设计中没有的网络。</translation></message>
<message><source>What was copied is from a %1 network, and this design is a %2 network.</source><translation>复制的内容来自%1网络，而此设计是%2网络。</translation></message>
<message><source>Whatever is behind an empty port is off that network.</source><translation>空置端口后面的设备不在该网络中。</translation></message>
<message><source>When everything below sends at once, the uplinks fill and the whole job waits for them.</source><translation>下方设备同时发送时，上行链路会占满，整个作业都要等待。</translation></message>
<message><source>When its whole SU is built, from 1.</source><translation>其整个 SU 在第几期建设，从 1 起。</translation></message>
<message><source>When the goal is met, save the design under your name, and hand in the file.</source><translation>达成目标后，以你的姓名保存设计并提交该文件。</translation></message>
<message><source>Where a cell names no port, the links are numbered in its place.</source><translation>单元格未给出端口时，以链路编号代替。</translation></message>
<message><source>Where the devices stand is not known.</source><translation>设备的位置未知。</translation></message>
<message><source>Where the devices stand is not known.
Arrange gives each a rack, and each rack a place.</source><translation>设备的位置未知。
“排布”会为每台设备分配机柜，并为每个机柜分配位置。</translation></message>
<message><source>Where the time goes</source><translation>时间花在哪里</translation></message>
<message><source>Which device type, where the file has several.</source><translation>文件中有多个设备类型时选哪一个。</translation></message>
<message><source>Which hall?</source><translation>哪个机房？</translation></message>
<message><source>Which port of %1?</source><translation>%1 的哪个端口？</translation></message>
<message><source>Which way out to take, where check lists several.</source><translation>当 check 列出多种解决办法时选哪一种。</translation></message>
<message><source>Who loses bandwidth</source><translation>谁损失带宽</translation></message>
<message><source>Who suffers</source><translation>受影响者</translation></message>
<message><source>Why it is acceptable; kept in the file.</source><translation>可以接受的理由；保存在文件中。</translation></message>
<message><source>Why not</source><translation>未通过的原因</translation></message>
<message><source>Why?</source><translation>为什么？</translation></message>
<message><source>Width</source><translation>宽度</translation></message>
<message><source>Width, mm</source><translation>宽度，mm</translation></message>
<message><source>Wire</source><translation>接线</translation></message>
<message><source>Wire what is dropped</source><translation>为拖入的元件接线</translation></message>
<message><source>With %1, the files pass the limit of %2 MiB.</source><translation>加上 %1 后，文件总量超过 %2 MiB 的上限。</translation></message>
<message><source>With 0, the trays' fill is not checked.</source><translation>为 0 时不检查桥架填充率。</translation></message>
<message><source>With a folder…</source><translation>与文件夹比较…</translation></message>
<message><source>With both its ports on one leaf, a NIC is lost with that leaf.</source><translation>网卡的两个端口都接在同一台 Leaf 上时，该 Leaf 故障即失去此网卡。</translation></message>
<message><source>With failures</source><translation>计入故障</translation></message>
<message><source>With its cords, one is %1 long, and its optics reach %2.</source><translation>连同跳线，其中一条长 %1，而其光模块的传输距离为 %2。</translation></message>
<message><source>With several halls, each needs its rows, and each but the first its distance_m.</source><translation>有多个机房时，每个都需要 rows，除第一个外还需要 distance_m。</translation></message>
<message><source>With several halls, type each one's size in its dialog.</source><translation>有多个机房时，请在各自的对话框中输入尺寸。</translation></message>
<message><source>Within a tier</source><translation>同层之间</translation></message>
<message><source>Within the rows' limits, no place was found for %1, with %2 and %3.</source><translation>在各排的上限之内，没有为 %1（共 %2、%3）找到位置。</translation></message>
<message><source>Without LIDs, several devices named "%1" could be the far end, so this link is left out. ibnetdiscover tells them apart.</source><translation>没有 LID 时，多台名为“%1”的设备都可能是远端，因此略去此链路。ibnetdiscover 可以区分它们。</translation></message>
<message><source>Without a path</source><translation>没有路径</translation></message>
<message><source>Without failures</source><translation>不计故障</translation></message>
<message><source>Without what the last revision has installed.</source><translation>不含上一修订版已安装的部件。</translation></message>
<message><source>Work order</source><translation>工单</translation></message>
<message><source>Work order: %1</source><translation>工单：%1</translation></message>
<message><source>Work out one model of the supernode lab; see list calculators.</source><translation>计算超节点实验室的一个模型；参见 list calculators。</translation></message>
<message><source>Work out the load on every link; "list patterns ID" gives a pattern's settings.</source><translation>计算每条链路的负载；"list patterns ID" 可列出流量模式的设置。</translation></message>
<message><source>Workbook</source><translation>工作簿</translation></message>
<message><source>Workbook for the Cable Validation Tool</source><translation>用于 Cable Validation Tool 的工作簿</translation></message>
<message><source>Working</source><translation>正常工作</translation></message>
<message><source>Working…</source><translation>计算中…</translation></message>
<message><source>Worst leaf</source><translation>最差的 Leaf</translation></message>
<message><source>Worst trial</source><translation>最差的一次</translation></message>
<message><source>Write the cabling book, a picture or a list; "list formats ID" gives the settings.</source><translation>写出布线手册、图片或清单；"list formats ID" 可列出设置。</translation></message>
<message><source>You see the result before it is applied.</source><translation>应用之前可先查看结果。</translation></message>
<message><source>Your answer</source><translation>你的答案</translation></message>
<message><source>Your designs</source><translation>你的设计</translation></message>
<message><source>Zoom &amp;in</source><translation>放大(&amp;I)</translation></message>
<message><source>Zoom &amp;out</source><translation>缩小(&amp;O)</translation></message>
<message><source>Zoom in</source><translation>放大</translation></message>
<message><source>Zoom out</source><translation>缩小</translation></message>
<message><source>Zoom to the &amp;selection</source><translation>缩放到所选内容(&amp;S)</translation></message>
<message><source>a %1 in %2</source><translation>%2 中的%1</translation></message>
<message><source>a .db_csv file of ibdiagnet</source><translation>ibdiagnet 的 .db_csv 文件</translation></message>
<message><source>a .lst file of ibdiagnet or OpenSM</source><translation>ibdiagnet 或 OpenSM 的 .lst 文件</translation></message>
<message><source>a .topo file</source><translation>.topo 文件</translation></message>
<message><source>a DOT graph</source><translation>DOT 图</translation></message>
<message><source>a cable list</source><translation>线缆清单</translation></message>
<message><source>a changed %1</source><translation>被改动过的 %1</translation></message>
<message><source>a containerlab topology</source><translation>containerlab 拓扑</translation></message>
<message><source>a new cable</source><translation>新线缆</translation></message>
<message><source>a new design</source><translation>一个新设计</translation></message>
<message><source>a pattern, like node{n}</source><translation>模式，如 node{n}</translation></message>
<message><source>a switch with more ports</source><translation>端口更多的交换机</translation></message>
<message><source>a topology of NVIDIA Air</source><translation>NVIDIA Air 拓扑</translation></message>
<message><source>a workbook</source><translation>工作簿</translation></message>
<message><source>action</source><translation>操作</translation></message>
<message><source>add %1</source><translation>添加 %1</translation></message>
<message><source>add END END, move-a|move-b LABEL END, swap LABEL LABEL, medium|length LABEL VALUE, or lock|unlock LABEL…|all; END is DEVICE[:PORT].</source><translation>add END END、move-a|move-b LABEL END、swap LABEL LABEL、medium|length LABEL VALUE，或 lock|unlock LABEL…|all；END 为 DEVICE[:PORT]。</translation></message>
<message><source>adds %1 more devices</source><translation>另添加 %1 台设备</translation></message>
<message><source>all %1</source><translation>全部 %1</translation></message>
<message><source>all adds storage, in-band and out-of-band; converged puts the first two on one Ethernet fabric.</source><translation>all 添加存储、带内和带外网络；converged 把前两者放在同一张以太网中。</translation></message>
<message><source>along rails, each by its own leaf</source><translation>沿轨道，各经过本轨道的 Leaf</translation></message>
<message><source>an iblinkinfo dump</source><translation>iblinkinfo 转储</translation></message>
<message><source>an ibnetdiscover dump</source><translation>ibnetdiscover 转储</translation></message>
<message><source>and %1 more</source><translation>及另外 %1 个</translation></message>
<message><source>any</source><translation>任意</translation></message>
<message><source>any number of rows</source><translation>排数不限</translation></message>
<message><source>arrives from %1</source><translation>来自 %1</translation></message>
<message><source>as hosts of another network</source><translation>作为另一网络的主机</translation></message>
<message><source>as they are; or like %1</source><translation>保持不变；或如 %1</translation></message>
<message><source>assumed</source><translation>假定</translation></message>
<message><source>assumed to be sold in this length</source><translation>假定有此长度出售</translation></message>
<message><source>at least</source><translation>至少</translation></message>
<message><source>at least %1</source><translation>至少 %1</translation></message>
<message><source>at most</source><translation>至多</translation></message>
<message><source>auto takes the first medium that reaches.</source><translation>auto 选用第一种传输距离足够的介质。</translation></message>
<message><source>automatic</source><translation>自动</translation></message>
<message><source>best trial</source><translation>最好的一次</translation></message>
<message><source>between rails, by leaf, spine and leaf</source><translation>跨轨道，经过 Leaf、Spine 和 Leaf</translation></message>
<message><source>blueprint</source><translation>蓝图</translation></message>
<message><source>broken</source><translation>损坏</translation></message>
<message><source>built-in optics</source><translation>内置光器件</translation></message>
<message><source>busiest %1</source><translation>最忙 %1</translation></message>
<message><source>busiest %1, mean %2</source><translation>最忙 %1，平均 %2</translation></message>
<message><source>busiest link %1</source><translation>最忙链路 %1</translation></message>
<message><source>but for their rails</source><translation>但轨道不同</translation></message>
<message><source>by SU or group</source><translation>按 SU 或组</translation></message>
<message><source>by hand</source><translation>手动</translation></message>
<message><source>by its ports</source><translation>由端口决定</translation></message>
<message><source>by rack</source><translation>按机柜</translation></message>
<message><source>by the route</source><translation>按路径</translation></message>
<message><source>cable's part</source><translation>线缆部件号</translation></message>
<message><source>cage</source><translation>端口笼</translation></message>
<message><source>cage %1 port %2</source><translation>端口笼 %1 端口 %2</translation></message>
<message><source>cage:port=alias, like 1:2=mlx5_4</source><translation>端口笼:端口=别名，如 1:2=mlx5_4</translation></message>
<message><source>calculator</source><translation>计算器</translation></message>
<message><source>carries no traffic</source><translation>不承载流量</translation></message>
<message><source>change %1</source><translation>更改 %1</translation></message>
<message><source>check lists %1 more.</source><translation>check 会列出其余 %1 个。</translation></message>
<message><source>column</source><translation>列</translation></message>
<message><source>command</source><translation>命令</translation></message>
<message><source>connector</source><translation>连接器</translation></message>
<message><source>cord to %1</source><translation>跳线至 %1</translation></message>
<message><source>coupler</source><translation>耦合器</translation></message>
<message><source>coupler to %1</source><translation>经耦合器接 %1</translation></message>
<message><source>cut off</source><translation>被切断</translation></message>
<message><source>device</source><translation>设备</translation></message>
<message><source>device or group</source><translation>设备或组</translation></message>
<message><source>device type</source><translation>设备类型</translation></message>
<message><source>device, rack or label</source><translation>设备、机柜或标签</translation></message>
<message><source>distance_m counts from the first hall. Name another one with hall=NAME.</source><translation>distance_m 从第一个机房算起。请用 hall=NAME 指定另一个机房。</translation></message>
<message><source>dp × ep × micro_batch = %1 does not divide the batch of %2, so all wait for the copies that take %3 micro-batches.</source><translation>dp × ep × micro_batch = %1 不能整除批大小 %2，因此都要等待处理 %3 个微批次的副本。</translation></message>
<message><source>exactly</source><translation>恰好</translation></message>
<message><source>extra</source><translation>多余</translation></message>
<message><source>fabric or compute</source><translation>交换或计算</translation></message>
<message><source>far device</source><translation>对端设备</translation></message>
<message><source>far port</source><translation>对端端口</translation></message>
<message><source>fewer</source><translation>更少</translation></message>
<message><source>field</source><translation>字段</translation></message>
<message><source>finding</source><translation>检查结果</translation></message>
<message><source>finish each stage, in all racks, before the next</source><translation>所有机柜完成一个阶段后再开始下一阶段</translation></message>
<message><source>finned top</source><translation>带散热鳍片</translation></message>
<message><source>flat top</source><translation>平顶</translation></message>
<message><source>fold</source><translation>折叠</translation></message>
<message><source>format</source><translation>格式</translation></message>
<message><source>free</source><translation>空闲</translation></message>
<message><source>generic, any speed</source><translation>通用，任意速率</translation></message>
<message><source>group</source><translation>组</translation></message>
<message><source>height</source><translation>高度</translation></message>
<message><source>hosts to leaves</source><translation>主机到 Leaf 交换机</translation></message>
<message><source>ibnetdiscover topology, for ibsim</source><translation>ibnetdiscover 拓扑，用于 ibsim</translation></message>
<message><source>id</source><translation>id</translation></message>
<message><source>in files that are imported</source><translation>导入文件中的叫法</translation></message>
<message><source>inside the node, by no switch</source><translation>在节点内部，不经过交换机</translation></message>
<message><source>insist=true builds it all the same, with its findings.</source><translation>insist=true 仍会构建，并给出其问题。</translation></message>
<message><source>installed</source><translation>已安装</translation></message>
<message><source>it has no reach_m</source><translation>它没有 reach_m</translation></message>
<message><source>it is a folder</source><translation>它是文件夹</translation></message>
<message><source>it is larger than the limit of %1 MiB</source><translation>它超过了 %1 MiB 的上限</translation></message>
<message><source>it is not a regular file</source><translation>它不是普通文件</translation></message>
<message><source>it lists no connector</source><translation>它没有列出连接器</translation></message>
<message><source>it stopped without a word</source><translation>它没有任何输出就停止了</translation></message>
<message><source>it would lose its group, %1, of which you are not a member</source><translation>文件会失去其所属组 %1，而你不是该组成员</translation></message>
<message><source>its drawing is not whole</source><translation>它的图不完整</translation></message>
<message><source>k</source><translation>k</translation></message>
<message><source>label %1</source><translation>标签 %1</translation></message>
<message><source>label sheet</source><translation>标签纸</translation></message>
<message><source>language model</source><translation>模型</translation></message>
<message><source>leave it in %1</source><translation>%1 一端不动</translation></message>
<message><source>leave the cable in: it carries %1</source><translation>线缆保留不动：它还承载 %1</translation></message>
<message><source>leaves spreads a number of nodes over the leaves, so state nodes too.</source><translation>leaves 把一定数量的节点分布到各 Leaf 上，因此请同时指定 nodes。</translation></message>
<message><source>leaves to spines</source><translation>Leaf 交换机到 Spine 交换机</translation></message>
<message><source>leaves=%1 puts %2 on a leaf, which su_nodes=%3 contradicts. Leave one of them automatic.</source><translation>leaves=%1 使每台 Leaf 交换机连接 %2，与 su_nodes=%3 矛盾。请将其中一项设为自动。</translation></message>
<message><source>leg of %1</source><translation>%1 的分支</translation></message>
<message><source>legs from %1</source><translation>来自 %1 的分支</translation></message>
<message><source>length unknown</source><translation>长度未知</translation></message>
<message><source>line %1</source><translation>第 %1 行</translation></message>
<message><source>link</source><translation>链路</translation></message>
<message><source>link failed</source><translation>链路故障</translation></message>
<message><source>links</source><translation>链路</translation></message>
<message><source>links of the first and last only</source><translation>只画首尾两台的链路</translation></message>
<message><source>list</source><translation>列表</translation></message>
<message><source>load %1</source><translation>负载 %1</translation></message>
<message><source>load %1 up, %2 down</source><translation>负载：上行 %1，下行 %2</translation></message>
<message><source>locked</source><translation>已锁定</translation></message>
<message><source>made by hand</source><translation>手动创建</translation></message>
<message><source>made from the name</source><translation>由名称生成</translation></message>
<message><source>maker</source><translation>厂商</translation></message>
<message><source>management port</source><translation>管理端口</translation></message>
<message><source>measure</source><translation>指标</translation></message>
<message><source>medium or module</source><translation>介质或模块</translation></message>
<message><source>mended</source><translation>已修好</translation></message>
<message><source>missing</source><translation>缺失</translation></message>
<message><source>module</source><translation>模块</translation></message>
<message><source>more</source><translation>更多</translation></message>
<message><source>move</source><translation>动作</translation></message>
<message><source>move %1</source><translation>移动 %1</translation></message>
<message><source>moved</source><translation>错位</translation></message>
<message><source>moves %1</source><translation>移动 %1</translation></message>
<message><source>n</source><translation>n</translation></message>
<message><source>names=FILE is a CSV of plan names and found names; the rest are the import's settings.</source><translation>names=FILE 是规划名称与现场名称的 CSV；其余为导入设置。</translation></message>
<message><source>network</source><translation>网络</translation></message>
<message><source>no</source><translation>否</translation></message>
<message><source>no %1 fits its cages and the other links in them</source><translation>没有%1适合其端口笼及笼中的其他链路</translation></message>
<message><source>no GPU loses more than 1 %</source><translation>没有 GPU 损失超过 1 %</translation></message>
<message><source>no cage in the catalog is %1</source><translation>目录中没有 %1 端口笼</translation></message>
<message><source>no group fits</source><translation>放不下一个组</translation></message>
<message><source>no host loses more than 1 %</source><translation>没有主机损失超过 1 %</translation></message>
<message><source>no medium for its cages reaches past %1</source><translation>适合其端口笼的介质都达不到 %1 以上</translation></message>
<message><source>no medium has the standard "%1"</source><translation>没有介质采用标准“%1”</translation></message>
<message><source>no module of its standard fits a cage in the catalog</source><translation>其标准的模块都不适合目录中的端口笼</translation></message>
<message><source>no part known</source><translation>无已知部件</translation></message>
<message><source>no price</source><translation>无价格</translation></message>
<message><source>no prices</source><translation>无价格</translation></message>
<message><source>no rack</source><translation>无机柜</translation></message>
<message><source>no speed lies between its least_gbps and most_gbps</source><translation>其 least_gbps 与 most_gbps 之间没有任何速率</translation></message>
<message><source>no such port</source><translation>无此端口</translation></message>
<message><source>no switches</source><translation>没有交换机</translation></message>
<message><source>no uplinks</source><translation>没有上行链路</translation></message>
<message><source>node</source><translation>节点</translation></message>
<message><source>none</source><translation>无</translation></message>
<message><source>none for built-in optics</source><translation>内置光器件不填</translation></message>
<message><source>none or mixed</source><translation>无或混合</translation></message>
<message><source>none: use the modes below</source><translation>无：使用下面的模式</translation></message>
<message><source>not all alike</source><translation>并非都相同</translation></message>
<message><source>not graded</source><translation>未评分</translation></message>
<message><source>not issued</source><translation>未发布</translation></message>
<message><source>not passed</source><translation>未通过</translation></message>
<message><source>nothing</source><translation>无</translation></message>
<message><source>nothing open</source><translation>无未决问题</translation></message>
<message><source>nothing that reaches fits its cages and the other links in them</source><translation>长度够的介质都不适合其端口笼及其中的其他链路</translation></message>
<message><source>now on %1</source><translation>现位于 %1</translation></message>
<message><source>one domain with the rack</source><translation>与整个机柜同属一个域</translation></message>
<message><source>only the first %1 media of your own are used</source><translation>只使用前 %1 种自定义介质</translation></message>
<message><source>option</source><translation>选项</translation></message>
<message><source>over %1</source><translation>超过 %1</translation></message>
<message><source>part</source><translation>元件</translation></message>
<message><source>passed</source><translation>通过</translation></message>
<message><source>pattern</source><translation>流量模式</translation></message>
<message><source>phase %1</source><translation>第 %1 期</translation></message>
<message><source>places for %1</source><translation>%1的位置</translation></message>
<message><source>plane %1</source><translation>平面 %1</translation></message>
<message><source>planned_su is the final size, so it cannot be below the %1 built now. The nearest that works is planned_su=%2.</source><translation>planned_su 是最终规模，不能小于现在建设的 %1。最接近的可行值是 planned_su=%2。</translation></message>
<message><source>port names %1</source><translation>端口名称：%1</translation></message>
<message><source>ports must be even, not %1.</source><translation>ports 必须是偶数，而不是 %1。</translation></message>
<message><source>power</source><translation>功率</translation></message>
<message><source>pp=%1 does not divide the %2 layers, so all wait for the stages that have %3.</source><translation>pp=%1 不能整除 %2 层，因此都要等待有 %3 层的那些级。</translation></message>
<message><source>progress</source><translation>进度</translation></message>
<message><source>property</source><translation>属性</translation></message>
<message><source>published</source><translation>官方</translation></message>
<message><source>pull to %1</source><translation>敷设至 %1</translation></message>
<message><source>rack</source><translation>机柜</translation></message>
<message><source>rack %1</source><translation>机柜 %1</translation></message>
<message><source>rack puts a leaf on top of each rack.</source><translation>rack 表示每个机柜顶部放一台 Leaf。</translation></message>
<message><source>racks %1</source><translation>机柜 %1</translation></message>
<message><source>rail %1</source><translation>轨道 %1</translation></message>
<message><source>rails %1</source><translation>轨道 %1</translation></message>
<message><source>rails_per_leaf must divide the %1 rails of %2. The nearest that works is rails_per_leaf=%3.</source><translation>rails_per_leaf 必须整除 %2 的 %1 条轨道。最接近的可行值是 rails_per_leaf=%3。</translation></message>
<message><source>remove %1</source><translation>移除 %1</translation></message>
<message><source>removes %1</source><translation>移除 %1</translation></message>
<message><source>renamed</source><translation>已改名</translation></message>
<message><source>renamed: %1 is found as %2.</source><translation>已改名：%1 在现场为 %2。</translation></message>
<message><source>replace its %1</source><translation>更换其%1</translation></message>
<message><source>reported</source><translation>转述</translation></message>
<message><source>revision</source><translation>修订版</translation></message>
<message><source>route %1</source><translation>路径 %1</translation></message>
<message><source>routing</source><translation>路由</translation></message>
<message><source>row %1</source><translation>第 %1 排</translation></message>
<message><source>rule</source><translation>规则</translation></message>
<message><source>scenario</source><translation>场景</translation></message>
<message><source>section</source><translation>章节</translation></message>
<message><source>setting</source><translation>设置</translation></message>
<message><source>setting of the %1 network</source><translation>%1网络的设置</translation></message>
<message><source>share of healthy</source><translation>相对无故障的比例</translation></message>
<message><source>shared with %1</source><translation>与 %1 共用</translation></message>
<message><source>sheet %1 of %2</source><translation>第 %1 张，共 %2 张</translation></message>
<message><source>slowed by %1</source><translation>减速 %1</translation></message>
<message><source>slower</source><translation>降速</translation></message>
<message><source>speeds assumed</source><translation>速率为假定</translation></message>
<message><source>spines to cores</source><translation>Spine 交换机到 Core 交换机</translation></message>
<message><source>standard %1</source><translation>标准 %1</translation></message>
<message><source>su=%1 holds at most %2%3, not %4. The nearest that works is nodes=%5, or su=%6.</source><translation>su=%1 最多容纳 %2%3，而不是 %4。最接近的可行值是 nodes=%5 或 su=%6。</translation></message>
<message><source>swapped</source><translation>接反</translation></message>
<message><source>sweep</source><translation>扫描</translation></message>
<message><source>take the cable out</source><translation>取出线缆</translation></message>
<message><source>taken</source><translation>已占用</translation></message>
<message><source>the %1 cage (%2) of %3</source><translation>%3 的 %1 端口笼（%2）</translation></message>
<message><source>the NICs' line rate</source><translation>网卡的线速</translation></message>
<message><source>the design has %1</source><translation>设计中有 %1</translation></message>
<message><source>the folder %1 does not exist</source><translation>文件夹 %1 不存在</translation></message>
<message><source>the freed cable %1</source><translation>腾出的线缆 %1</translation></message>
<message><source>the same</source><translation>相同</translation></message>
<message><source>the same cable</source><translation>同一根线缆</translation></message>
<message><source>the scale-up links, at %1 GB/s</source><translation>纵向扩展链路，%1 GB/s</translation></message>
<message><source>the scale-up links, whose speed is unknown</source><translation>纵向扩展链路，其速率未知</translation></message>
<message><source>the usual one</source><translation>常规</translation></message>
<message><source>they are there, but not wired evenly</source><translation>它们已存在，但接线不均匀</translation></message>
<message><source>throughput</source><translation>吞吐量</translation></message>
<message><source>throughput %1</source><translation>吞吐量 %1</translation></message>
<message><source>tier %1</source><translation>第 %1 层</translation></message>
<message><source>tiers=%1</source><translation>tiers=%1</translation></message>
<message><source>to a shuffle box here</source><translation>至本机架的光纤重排盒</translation></message>
<message><source>token</source><translation>标记</translation></message>
<message><source>trades places with %1</source><translation>与 %1 互换位置</translation></message>
<message><source>trunk %1F %2</source><translation>主干 %1F %2</translation></message>
<message><source>type, length · bundle</source><translation>类型、长度 · 线束</translation></message>
<message><source>under %1</source><translation>上连 %1</translation></message>
<message><source>under 1 %</source><translation>不到 1 %</translation></message>
<message><source>under 10 %</source><translation>低于 10 %</translation></message>
<message><source>under 25 %</source><translation>低于 25 %</translation></message>
<message><source>unknown</source><translation>未知</translation></message>
<message><source>unlike these</source><translation>与这些不同</translation></message>
<message><source>unplug both ends</source><translation>两端都拔出</translation></message>
<message><source>unverified</source><translation>未核实</translation></message>
<message><source>up to %1 a row</source><translation>每排最多 %1</translation></message>
<message><source>up to %1 of tray</source><translation>桥架最长 %1</translation></message>
<message><source>use the cable that carries %1</source><translation>使用承载 %1 的线缆</translation></message>
<message><source>use the freed cable %1</source><translation>使用腾出的线缆 %1</translation></message>
<message><source>value</source><translation>值</translation></message>
<message><source>value of %1</source><translation>%1 的值</translation></message>
<message><source>waived</source><translation>已豁免</translation></message>
<message><source>waived: %1 [%2]
  %3</source><translation>已豁免：%1 [%2]
  %3</translation></message>
<message><source>weight</source><translation>重量</translation></message>
<message><source>where a rack is one machine</source><translation>整柜为一台机器时</translation></message>
<message><source>wires %1</source><translation>连接 %1</translation></message>
<message><source>with %1</source><translation>带 %1</translation></message>
<message><source>within the design's target</source><translation>在设计目标之内</translation></message>
<message><source>within the rack</source><translation>机柜内</translation></message>
<message><source>without %1</source><translation>不含 %1</translation></message>
<message><source>worst leaf %1</source><translation>最差的 Leaf %1</translation></message>
<message><source>worst trial</source><translation>最差的一次</translation></message>
<message><source>yes</source><translation>是</translation></message>
<message><source>…in a split cage</source><translation>…在拆分的端口笼中</translation></message>
<message><source>…or one by one</source><translation>…或逐个列出</translation></message>
</context>
</TS>
