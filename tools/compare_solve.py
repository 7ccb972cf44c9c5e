#!/usr/bin/env python3
"""Times the whole `crosscheck solve` command beside another program, start-up included.

The two take turns on each worst case of the problem, which they read from stdin.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def output_of(command: list[str], stdin: bytes = b"") -> bytes:
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def seconds_for(command: list[str], case: Path) -> float:
    streams = [(os.POSIX_SPAWN_OPEN, 0, str(case), os.O_RDONLY, 0), (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    # To convert a full environment would take a good part of the time.
    environment: dict[str, str] = {}
    start = time.perf_counter()
    os.waitpid(os.posix_spawn(command[0], command, environment, file_actions=streams), 0)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problem")
    parser.add_argument("program", help="an executable that solves the problem")
    parser.add_argument("--crosscheck", default=str(ROOT / "build/bin/crosscheck"))
    parser.add_argument("--runs", type=int, default=500)
    options = parser.parse_args()
    commands = [[options.crosscheck, "solve", options.problem], [os.path.abspath(options.program)]]
    [problem] = json.loads(output_of([options.crosscheck, "list", options.problem, "--json"]))["problems"]

    slowest = [0.0, 0.0]
    with tempfile.TemporaryDirectory() as scratch:
        for name in problem["worst_cases"]:
            case = Path(scratch) / name
            case.write_bytes(output_of([options.crosscheck, "gen", options.problem, "--worst", name]))
            if len({output_of(command, case.read_bytes()).strip() for command in commands}) > 1:
                sys.exit(f"the two answers differ on {name}")
            turns = [[seconds_for(command, case) for command in commands] for _ in range(options.runs)]
            ours, theirs = (statistics.median(turn[side] for turn in turns) for side in (0, 1))
            slowest = [max(slowest[0], ours), max(slowest[1], theirs)]
            print(f"{name:<20} {1e3 * ours:6.2f} ms {1e3 * theirs:6.2f} ms {theirs / ours:5.1f}×")
    print(f"slowest against slowest: {slowest[1] / slowest[0]:.1f}×")


if __name__ == "__main__":
    main()
