"""Help, completion and --watch."""

import signal

from support import GENERATOR, RIGHT, SMALLEST, WRONG, Case, StressCase, needs_tools, wait_until


class Help(Case):
    def test_it_opens_with_the_four_jobs(self):
        opening = self.cc("--help").out.partition("Usage:")[0]
        self.assertRegex(opening, r"(?s)answer is wrong.*crosscheck stress.*program is slow.*crosscheck slow"
                                  r".*set a problem.*crosscheck suite.*optimize a solver.*crosscheck verify")

    def test_version(self):
        self.assertRegex(self.cc("--version").out, r"^crosscheck \d+\.\d+\.\d+\n$")


@needs_tools("zsh", "fish")
class Completion(Case):
    def offered(self, shell, line):
        script = self.write("script", self.cc("completion", shell).out)
        words = line.split(" ")
        ask = {"bash": f'COMP_WORDS=({line}) COMP_CWORD={len(words) - 1}; _crosscheck; printf "%s\\n" "${{COMPREPLY[@]}}"',
               "zsh": f"words=({line}) CURRENT={len(words)} PREFIX={words[-1]}; compadd() {{ print -l -- ${{(M)@:#$PREFIX*}} }}; _crosscheck",
               "fish": f"complete -C '{line}'"}[shell]
        start = "compdef() { : }; " if shell == "zsh" else ""
        self.env["HOME"] = str(self.dir)
        return sorted(one.split("\t")[0] for one in self.shell(shell, "-c", f"{start}source {script}; {ask}").out.splitlines())

    def test_commands_and_their_own_flags(self):
        for shell in ("bash", "zsh", "fish"):
            with self.subTest(shell):
                self.assertEqual(self.offered(shell, "crosscheck s"), ["slow", "solve", "stress", "suite"])
                self.assertEqual(self.offered(shell, "crosscheck stress a.cpp --wa"), ["--watch"])
                self.assertEqual(self.offered(shell, "crosscheck suite --bu"), ["--build"])
                self.assertNotIn("--watch", self.offered(shell, "crosscheck slow --wa"))

    def test_an_unknown_shell(self):
        self.assertIn("bash", self.cc("completion", "csh", code=2).err)


class Watch(StressCase):
    def watch(self, *words):
        self.log = self.dir / "log"
        with open(self.log, "w") as log:
            self.process = self.start("stress", *words, "--watch", output=log)

    def shown(self, text, times=1):
        wait_until(lambda: self.log.read_text().count(text) >= times)

    def test_each_save_gets_a_run_that_begins_with_the_earlier_counterexample(self):
        self.write("mine.py", WRONG)
        self.watch("mine.py", "brute.py", "gen.py", "--time", "1s")
        self.shown("Waiting")
        self.assertIn(SMALLEST, self.log.read_text())
        self.write("mine.py", "print(")
        self.shown("Waiting", 2)
        self.assertIn("CE mine.py", self.log.read_text())
        # As editors save.
        self.write("new", RIGHT).rename(self.dir / "mine.py")
        self.shown("Waiting", 3)
        self.assertRegex(self.log.read_text(), "(?s)mine.py was saved.*AC mine.py.*passes the 1 earlier counterexample")
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(), 128 + signal.SIGINT)
        self.assertEqual((self.processes(), self.log.read_text().count("was saved")), ([], 2))

    def test_a_save_ends_the_run_under_way_and_a_module_counts(self):
        self.write("most.py", "MOST = 1\n")
        self.write("sized.py", "from most import MOST\n" + GENERATOR.replace("100)", "MOST)"))
        self.watch("wrong.py", "brute.py", "sized.py {seed}", "--time", "1h")
        wait_until(lambda: (self.dir / "crosscheck-out/campaign.json").exists())
        self.write("most.py", "MOST = 9\n")
        self.shown("Waiting")
        self.assertRegex(self.log.read_text(), "(?s)most.py was saved.*WA wrong.py")

    def test_stdin_cannot_be_read_again(self):
        self.assertIn("stdin", self.cc("stress", "right.py", "brute.py", "--input", "-", "--watch", code=2).err)
