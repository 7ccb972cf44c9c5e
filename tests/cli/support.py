import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CROSSCHECK_BUILD", ROOT / "build"))
PROGRAM = BUILD / "bin/crosscheck"
MAIN = BUILD / "bin/crosscheck-main"
CACHE = BUILD / "test-cache"
STRESS = ROOT / "tests/programs/stress"
# A version manager's stand-in for Python takes a fifth of a short run.
PATH = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
# For a CMake project whose speed does not matter.
UNOPTIMIZED = {"CMAKE_BUILD_TYPE": "None"}
# Runs a job at once, as a cluster with nothing else to do would.
SBATCH = """#!/bin/bash
last=0
while [[ $1 == --* ]]; do
  [[ $1 == --array ]] && last=${2#0-}
  [[ $1 == --parsable ]] || shift
  shift
done
for task in $(seq 0 "$last"); do SLURM_ARRAY_JOB_ID=7 SLURM_ARRAY_TASK_COUNT=$((last + 1)) SLURM_ARRAY_TASK_ID=$task bash "$@" >&2 || exit; done
echo 7
"""


def needs(is_there, what):
    """Skips a test or a class that cannot run here. In CI, where everything must run, it fails instead."""
    def fail(self):
        self.fail(f"CI needs {what}")

    def decorate(tested):
        if is_there:
            return tested
        if not os.environ.get("CI"):
            return unittest.skip(f"needs {what}")(tested)
        if not isinstance(tested, type):
            return fail
        tested.setUp, tested.setUpClass = fail, classmethod(lambda cls: None)
        return tested
    return decorate


def works(*words):
    return shutil.which(words[0]) and subprocess.run(words, capture_output=True).returncode == 0


needs_fuzzers = needs((BUILD / "bin/crosscheck-fuzz-snake").exists(), "the libFuzzer targets")
needs_sandbox = needs(works("bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"), "a working bubblewrap")
needs_mounts = needs(works("unshare", "-rm", "true"), "a mount namespace of its own")


def needs_tools(*names):
    return needs(all(map(shutil.which, names)), " and ".join(names))


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2]):
        assert old in text, old
        text = text.replace(old, new)
    return text


def program_text(name, fault="none"):
    return (ROOT / "tests/programs" / name).read_text().replace('"none"', f'"{fault}"')


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("waited in vain")
        time.sleep(0.05)


# The problem of most tests of `stress`: the largest of n numbers. The fault needs two, with the larger last.
BRUTE = "input()\nprint(max(map(int, input().split())))\n"
RIGHT = "input()\nprint(sorted(map(int, input().split()))[-1])\n"
WRONG = "input()\na = list(map(int, input().split()))\nprint(max(a[:-1] or a))\n"
GENERATOR = "from random import *\nn = randint(1, 100)\nprint(n)\nprint(*[randint(1, 1000) for _ in range(n)])\n"
SMALLEST = "2\n1 2\n"


class Case(unittest.TestCase):
    """Each test runs in a folder of its own, and marks every process that it starts."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.dir = Path(folder.name).resolve()
        self.program = PROGRAM
        self.env = {**os.environ, "CROSSCHECK_TEST": str(self.dir), "XDG_CACHE_HOME": str(CACHE),
                    "CROSSCHECK_CACHE_MB": "4096", "PATH": PATH}

    def shell(self, *words, code=0, stdin=b"", cwd=None):
        done = subprocess.run(list(map(str, words)), input=stdin, capture_output=True, cwd=cwd or self.dir, env=self.env)
        done.out, done.err = done.stdout.decode(), done.stderr.decode()
        if code is not None:
            self.assertEqual(done.returncode, code, done.out[-3000:] + done.err[-3000:])
        return done

    def cc(self, *words, **options):
        return self.shell(self.program, *words, **options)

    def json(self, *words, **options):
        return json.loads(self.cc(*words, "--json", **options).out)

    def start(self, *words, output=subprocess.DEVNULL):
        process = subprocess.Popen([self.program, *map(str, words)], cwd=self.dir, env=self.env, stdout=output, stderr=output)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def copy_without_helpers(self, folder):
        folder.mkdir(parents=True)
        self.program = shutil.copy(PROGRAM, folder)
        if MAIN.exists():
            shutil.copy(MAIN, folder)

    def keep_only_samples(self):
        """From here on the program is a copy, with no helpers and no other stored case."""
        self.copy_without_helpers(self.dir / "copy/bin")
        for problem in ("fishing", "snake"):
            shutil.copytree(ROOT / "corpus" / problem / "samples", self.dir / "copy/share/crosscheck/corpus" / problem / "samples")

    def hunted(self, *words, time, code):
        """A run ends at its first finding, so one that should find something gets plenty of time. None has any
        memory of earlier runs."""
        shutil.rmtree(self.dir / "crosscheck-out", ignore_errors=True)
        time = time or {1: "20s", 4: "2s"}.get(code, "1s")
        return self.json(*words, "--time", time, code=code)

    def checked(self, *words, problem="snake", time="1ms", code=0):
        [result] = self.hunted("check", problem, *words, "--seed", 1, time=time, code=code)["results"]
        return result

    def stressed(self, *words, time=None, seed=1, code=0):
        report = self.hunted("stress", *words, "--seed", seed, time=time, code=code)
        return report["broken"] if code == 3 else report["results"][0]

    def write(self, name, content):
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def process_ids(self, word=b""):
        """The command lines of this test's processes that hold the word, by id."""
        mark = f"CROSSCHECK_TEST={self.dir}\0".encode()
        found = {}
        for environment in Path("/proc").glob("[0-9]*/environ"):
            try:
                if mark in environment.read_bytes() and word in (line := (environment.parent / "cmdline").read_bytes()):
                    found[int(environment.parent.name)] = line
            except OSError:
                pass
        return found

    def processes(self):
        return list(self.process_ids().values())

    def signal_all(self, number, word=b""):
        for process in self.process_ids(word):
            with contextlib.suppress(ProcessLookupError):
                os.kill(process, number)

    def assert_real(self, problem, finding, most_lines):
        """The input is valid and small, and `expected` is the reference's answer."""
        path = Path(finding["file"])
        self.assertEqual(path.read_text(), finding["input"])
        self.cc("validate", problem, path, "--strict")
        self.assertEqual(self.cc("solve", problem, path, "--solver", "reference").out.strip(), finding["expected"].strip())
        self.assertLessEqual(finding["input"].count("\n"), most_lines, finding["input"])


class StressCase(Case):
    def setUp(self):
        super().setUp()
        for name, text in {"brute.py": BRUTE, "right.py": RIGHT, "wrong.py": WRONG, "gen.py": GENERATOR}.items():
            self.write(name, text)

    def assert_remark(self, words, remarks):
        self.assertTrue(any(words in text for text in remarks), remarks)
