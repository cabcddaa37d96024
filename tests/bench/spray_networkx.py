"""Prints the seconds that networkx takes for all-to-all under spray, and the busiest switch link's load.

It reads a cable list of one plane and one speed. It is given the same saving as the engine: one search for each
destination leaf, not one for each pair of GPUs.
"""

import csv
import sys
import time
from collections import Counter, defaultdict

import networkx


def main(path: str) -> None:
    graph = networkx.Graph()
    hosts_of: dict[str, list[str]] = defaultdict(list)
    leaves_of: dict[str, list[str]] = defaultdict(list)
    with open(path, encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            lower, upper = row["a_device"], row["b_device"]
            if row["a_role"] == "host":
                hosts_of[upper].append(lower)
                leaves_of[lower].append(upper)
            else:
                graph.add_edge(lower, upper, links=graph.get_edge_data(lower, upper, {"links": 0})["links"] + 1)

    start = time.perf_counter()
    gpus = sum(map(len, hosts_of.values()))
    loads: dict[tuple[str, str], float] = defaultdict(float)
    for target, hosts in hosts_of.items():
        nearer, distance = networkx.predecessor(graph, target, return_seen=True)
        same_node = Counter(leaf for host in hosts for leaf in leaves_of[host])
        share = 1 / (gpus - len(leaves_of[hosts[0]]))
        flow = defaultdict(float, {leaf: share * (len(its) * len(hosts) - same_node[leaf]) for leaf, its in hosts_of.items()})
        for switch in sorted(distance, key=distance.get, reverse=True):
            links = sum(graph[switch][hop]["links"] for hop in nearer[switch])
            for hop in nearer[switch]:
                loads[switch, hop] += flow[switch] / links
                flow[hop] += flow[switch] * graph[switch][hop]["links"] / links
    print(time.perf_counter() - start, max(loads.values()))


if __name__ == "__main__":
    main(sys.argv[1])
