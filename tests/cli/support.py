import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CROSSCHECK_BUILD", ROOT / "build"))
PROGRAM = BUILD / "bin/crosscheck"
needs_fuzzers = unittest.skipUnless((BUILD / "bin/crosscheck-fuzz-snake").exists(), "built without libFuzzer")


def program_text(name, fault="none"):
    return (ROOT / "tests/programs" / name).read_text().replace('"none"', f'"{fault}"')


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("waited in vain")
        time.sleep(0.05)


class Case(unittest.TestCase):
    """Each test runs in a folder of its own, and marks every process that it starts."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.dir = Path(folder.name).resolve()
        self.program = PROGRAM
        self.env = {**os.environ, "CROSSCHECK_TEST": str(self.dir)}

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

    def start(self, *words):
        process = subprocess.Popen([self.program, *map(str, words)], cwd=self.dir, env=self.env,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def write(self, name, content):
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def processes(self):
        mark = f"CROSSCHECK_TEST={self.dir}\0".encode()
        found = []
        for environment in Path("/proc").glob("[0-9]*/environ"):
            try:
                if mark in environment.read_bytes():
                    found.append((environment.parent / "cmdline").read_bytes())
            except OSError:
                pass
        return found

    def assert_real(self, problem, finding, most_lines):
        """The input is valid and small, and `expected` is the reference's answer."""
        path = Path(finding["file"])
        self.assertEqual(path.read_text(), finding["input"])
        self.cc("validate", problem, path, "--strict")
        self.assertEqual(self.cc("solve", problem, path, "--solver", "reference").out.strip(), finding["expected"].strip())
        self.assertLessEqual(finding["input"].count("\n"), most_lines, finding["input"])
