"""Compilers are kept in, results are not lost, and nothing is left behind."""

import os
import shutil
import signal

from support import Case, needs_sandbox, program_text, wait_until

WRONG = program_text("snake.c", "no-turns")


class Compilers(Case):
    def fake_compiler(self, script):
        """It handles the user's source, and leaves every other job to the real one."""
        self.write("tools/g++", f'#!/bin/sh\ncase "$*" in *a.cpp*) {script} ;; esac\nexec {shutil.which("g++")} "$@"\n').chmod(0o755)
        self.env["PATH"] = f"{self.dir / 'tools'}:{self.env['PATH']}"
        return self.write("a.cpp", program_text("snake.c"))

    @needs_sandbox
    def test_a_compiler_cannot_read_the_home_folder(self):
        private = self.write("home/private.txt", "my password")
        self.env["HOME"] = str(private.parent)
        for name in (private, "private.txt"):
            result = self.checked(self.write("home/a.c", f'#include "{name}"\n'), code=1)
            self.assertEqual(result["verdict"], "CE")
            self.assertNotIn("password", result["notes"][0])

    def test_a_compiler_that_passes_a_limit_gets_no_second_try(self):
        path = self.fake_compiler("case \"$*\" in *gnu++17*) head -c 2600M /dev/zero | tail > /dev/null; exit 1 ;; esac")
        self.assertEqual(self.checked(path, code=1)["notes"], ["The compiler needs more than 2048 MB."])

    def killed_while_compiling(self):
        self.env["TMPDIR"] = str(self.write("temp/.keep", "").parent)
        process = self.start("check", "snake", self.dir / "a.cpp")
        self.addCleanup(self.signal_all, signal.SIGKILL)
        wait_until(lambda: self.process_ids(b"sleep\x001000\x00"))
        process.kill()
        wait_until(lambda: not self.processes() and os.listdir(self.dir / "temp") == [".keep"], 10)

    def test_a_kill_leaves_no_compiler_and_no_folder(self):
        self.fake_compiler("sleep 1000")
        self.killed_while_compiling()

    def test_nor_does_it_without_a_sandbox(self):
        self.fake_compiler("sleep 1000")
        self.write("tools/bwrap", "#!/bin/sh\nexit 1\n").chmod(0o755)
        self.killed_while_compiling()

    def test_the_next_run_removes_what_a_kill_of_everything_left(self):
        self.env["TMPDIR"] = str(self.write("temp/.keep", "").parent)
        process = self.start("check", "snake", "--cmd", "sleep 1000", "--time-limit", "100s")
        wait_until(lambda: self.process_ids(b"sleep\x001000\x00"))
        for number in (signal.SIGSTOP, signal.SIGKILL):
            self.signal_all(number)
        process.wait()
        wait_until(lambda: not self.processes())
        self.assertGreater(len(os.listdir(self.dir / "temp")), 1)
        self.checked("--cmd", "true", code=1)
        self.assertEqual(os.listdir(self.dir / "temp"), [".keep"])


class Results(Case):
    def test_a_counterexample_that_cannot_be_saved_is_shown(self):
        self.write("full/check", "")
        self.write("full/findings", "")
        for words in (["check", "snake", self.write("a.c", WRONG)], ["verify", "snake", "--mutant", "no-turns"]):
            done = self.cc(*words, "--dir", "full", code=1)
            self.assertIn("input:\n1\n0\nexpected: 2\n", done.out)
            self.assertIn("was not saved: cannot make the folder", done.err)

    def test_control_characters_in_a_path_stay_text(self):
        name = "a\033]0;title\007\nb"
        outputs = [self.cc("check", "snake", self.write(name + ".c", WRONG), "--dir", name, code=1),
                   self.cc("new", name + "/mine"), self.cc("list", "snake", name, code=2),
                   self.cc("verify", "snake", "--mutant", "no-turns", "--dir", name, code=1)]
        for done in outputs:
            self.assertNotRegex(done.out + done.err, "[\033\007]")
        [replay] = [line.removeprefix("replay:") for line in outputs[-1].out.split("\n") if line.startswith("replay:")]
        self.assertIn("WA snake", self.shell("bash", "-c", replay, code=1).out)
