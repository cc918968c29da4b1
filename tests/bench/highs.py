"""Times HiGHS, through SciPy, on the highest legal total alone. For the benchmark only.

Reads `muster price --format json` on standard input, takes the budget as its argument, and prints
the total and the solver's median time in milliseconds. The force has every arm, and so a CinC.
"""

import json
import statistics
import sys
import time

import numpy
from scipy.optimize import Bounds, LinearConstraint, milp

entries = json.load(sys.stdin)["entries"]
budget = int(sys.argv[1])


def row(count):
    return numpy.array([float(count(entry["unit"])) for entry in entries])


def kind(name, count=lambda unit: 1):
    return row(lambda unit: count(unit) if unit["kind"] == name else 0)


def guns(horse):
    return kind("artillery", lambda unit: (unit["horse"] == horse) * sum(gun["count"] for gun in unit["guns"]))


prices = numpy.array([float(entry["each"]) for entry in entries])
counts = numpy.array([float(entry["count"]) for entry in entries])
battalions = kind("battalion")
squadrons = kind("cavalry", lambda unit: unit["squadrons"])
cincs = kind("general", lambda unit: unit["rank"] == "cinc")
cavalry_generals = kind("general", lambda unit: unit["rank"] == "cavalry-general")
limits = [
    (prices, budget),
    (cincs, 1),
    (-cincs, -1),
    (-battalions - kind("squad"), -1),
    (-squadrons, -1),
    (-kind("artillery"), -1),
    (squadrons - (squadrons @ counts) * cavalry_generals, 12),
    (kind("cavalry", lambda unit: unit["figures"] > 10) - battalions, 0),
    (kind("squad") - 2 * kind("battalion", lambda unit: not unit["light"]), 0),
    (guns(False) - battalions, 0),
    (guns(True) - squadrons, 0),
]
constraints = LinearConstraint(numpy.array([terms for terms, _ in limits]), ub=[most for _, most in limits])
times = []
for _ in range(7):
    start = time.perf_counter()
    result = milp(-prices, constraints=constraints, integrality=numpy.ones(len(entries)), bounds=Bounds(0, counts), options={"mip_rel_gap": 0, "time_limit": 5})
    times.append(time.perf_counter() - start)
print(round(-result.fun), f"{statistics.median(times) * 1000:.1f}")
