#!/usr/bin/env python3
"""Changes one token at a time in the real solvers, and runs `verify` on each change.

It works on a copy of the tree. It exits 1 if a change survives that equivalent_changes.tsv does
not explain.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
SWAPS = {
    " + ": " - ", " - ": " + ", " * ": " + ", " / ": " * ", " % ": " / ", " < ": " <= ",
    " <= ": " < ", " > ": " >= ", " >= ": " > ", " == ": " != ", " != ": " == ", " && ": " || ",
    " || ": " && ", " += ": " -= ", " -= ": " += ", " |= ": " &= ", " << ": " >> ", " ^ ": " | ",
    "++": "--", "std::min": "std::max", "std::max": "std::min", "hn::Min(": "hn::Max(",
    "hn::Max(": "hn::Min(", "hn::Add(": "hn::Sub(", "hn::Sub(": "hn::Add(", "hn::Lt(": "hn::Gt(",
    "hn::Gt(": "hn::Lt(", "hn::Or(": "hn::And(", "hn::And(": "hn::Or(", "hn::Xor(": "hn::Or(",
    "true": "false", "false": "true",
}
NUMBER = re.compile(r"(?<![\w.'])\d+(?![\w.'])")
FOR_OTHER_COMPILERS = re.compile(r"(#ifdef __clang__.*?#else)(.*?#endif)", re.DOTALL)
STATEMENT = re.compile(r" {2,}(?!return|const|static|using|auto|int |bool |alignas|std::(size|u?int|vector|array)|[A-Z])\S.*[)+=].*;")


@dataclass(frozen=True)
class Change:
    file: Path
    line: int
    old: str
    new: str

    def key(self) -> str:
        return "\t".join([str(self.file), self.old.strip(), self.new.strip() or "(dropped)"])


def variants(code: str) -> Iterator[str]:
    for old, new in SWAPS.items():
        for match in re.finditer(re.escape(old), code):
            yield code[: match.start()] + new + code[match.end() :]
    for match in NUMBER.finditer(code):
        yield code[: match.start()] + str(int(match.group()) + 1) + code[match.end() :]
    if STATEMENT.fullmatch(code):
        yield ""


def all_changes() -> Iterator[Change]:
    for path in sorted(ROOT.glob("solvers/*/*")):
        if path.stem in ("solvers", "preconditions"):
            continue
        # The copy is built by clang, so a change to another compiler's lines would change nothing.
        text = FOR_OTHER_COMPILERS.sub(lambda match: match[1] + re.sub(".", "", match[2]), path.read_text())
        for number, code in enumerate(text.split("\n")):
            if not code.strip().startswith(("//", "#", "static_assert", "assert_", "alignas")):
                for new in variants(code):
                    yield Change(path.relative_to(ROOT), number, code, new)


class Copy:
    def __init__(self, folder: Path, jobs: int) -> None:
        self.folder = folder
        self.jobs = str(jobs)
        shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", "build", "build-*", "crosscheck-out"))
        if self.run("cmake", "--preset", "clang", "-DCROSSCHECK_TESTS=OFF") or not self.build("crosscheck"):
            sys.exit("the unchanged tree does not build")

    def run(self, *words: str) -> int:
        return subprocess.run(words, cwd=self.folder, capture_output=True).returncode

    def build(self, target: str) -> bool:
        return self.run("cmake", "--build", "build", "-j", self.jobs, "--target", target) == 0

    def verify(self, problem: str, *flags: str) -> int:
        shutil.rmtree(self.folder / "crosscheck-out", ignore_errors=True)
        return self.run("build/bin/crosscheck", "verify", problem, "--seed", "1", "--fail-fast",
                        "--jobs", self.jobs, *flags)

    def fate(self, problem: str) -> str:
        """Most changes fall to a short run, which saves building the sanitized target."""
        fuzzer = f"crosscheck-fuzz-{problem}"
        (self.folder / "build/bin" / fuzzer).unlink(missing_ok=True)
        if not self.build("crosscheck"):
            return "does not compile"
        if self.verify(problem, "--time", "1s") == 1:
            return "killed"
        if not self.build(fuzzer) or not self.build(f"{fuzzer}-reader"):
            return "does not compile"
        return {0: "survived", 1: "killed"}.get(self.verify(problem), "broke verify")

    def try_change(self, change: Change) -> str:
        path = self.folder / change.file
        original = path.read_text()
        lines = original.split("\n")
        lines[change.line] = change.new
        path.write_text("\n".join(lines))
        try:
            return self.fate(change.file.parent.name)
        finally:
            path.write_text(original)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="changes that compile")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()

    rows = (ROOT / "tools/equivalent_changes.tsv").read_text().splitlines()
    equivalent = {row.rpartition("\t")[0] for row in rows}
    changes = list(all_changes())
    random.Random(options.seed).shuffle(changes)
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        copy = Copy(Path(scratch) / "tree", options.jobs)
        # In order of file, so that each build redoes one file only.
        while changes and (wanted := options.count - tally.total() + tally["does not compile"]) > 0:
            batch, changes = changes[:wanted], changes[wanted:]
            for change in sorted(batch, key=lambda one: one.file):
                fate = copy.try_change(change)
                fate = "equivalent" if fate == "survived" and change.key() in equivalent else fate
                tally[fate] += 1
                print(fate, change.key(), sep="\t", flush=True)
    print(", ".join(f"{count} {fate}" for fate, count in tally.most_common() if count))
    return 1 if tally["survived"] or tally["broke verify"] or not tally["killed"] else 0


if __name__ == "__main__":
    sys.exit(main())
