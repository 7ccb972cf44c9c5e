#!/usr/bin/env python3
"""Slowest case against slowest case, for each vector build of `tuned`. Arguments go to crosscheck-bench."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

BENCH = Path(__file__).resolve().parents[1] / "build/bin/crosscheck-bench"
BASELINES = {"fishing": "modulo", "snake": "pairwise"}


def measure() -> dict[tuple[str, str], dict[str, float]]:
    """For each problem and solver, the least microseconds of CPU time on each full-size case."""
    words = [str(BENCH), "--benchmark_filter=/(modulo|pairwise|tuned:avx.)/", "--benchmark_min_time=0.02",
             "--benchmark_repetitions=9", "--benchmark_enable_random_interleaving", "--benchmark_format=json", *sys.argv[1:]]
    times: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for run in json.loads(subprocess.run(words, check=True, capture_output=True).stdout)["benchmarks"]:
        problem, solver, case = run["run_name"].split("/")[:3]
        if run.get("error_occurred"):
            sys.exit(f"{run['name']}: {run['error_message']}")
        if run["run_type"] == "iteration" and not case.startswith(("growth-", "three-records")):
            own = times[problem, solver]
            own[case] = min(own.get(case, float("inf")), run["cpu_time"] / 1000)
    return times


def main() -> None:
    times = measure()
    for (problem, solver), own in sorted(times.items()):
        plain = times[problem, BASELINES[problem]]
        slowest = max(own, key=own.__getitem__)
        line = f"{problem:8} {solver:11} {own[slowest]:8.1f} us on {slowest:25}"
        if own is not plain:
            closest = min(own, key=lambda case: plain[case] / own[case])
            line += f" {max(plain.values()) / own[slowest]:5.1f}x, and at least {plain[closest] / own[closest]:.2f}x, on {closest}"
        print(line)


main()
