"""AC must mean that everything was run, in a way that a judge would run it."""

import os
import re
import subprocess
import sys

from support import ROOT, Case, edited, program_text

C, JAVA, PYTHON = program_text("snake.c"), program_text("Snake.java"), program_text("snake.py")
PRINT = "System.out.println(solve(new BufferedReader(new InputStreamReader(System.in))));"
ANSWER = '      printf("%lld\\n"'


def c_that(statement):
    return "#include <unistd.h>\n" + edited(C, ANSWER, f"      {statement}\n{ANSWER}")


class Passes(Case):
    def test_a_rare_failure_is_a_finding_with_its_count(self):
        path = self.write("a.c", c_that("unsigned luck; getentropy(&luck, 4); clock += luck % 300 == 0;"))
        result = self.checked(path, time="20s", code=1)
        self.assertEqual(result["verdict"], "WA")
        self.assertRegex("\n".join(result["notes"]), r"failed in \d+ of [\d,]+ runs")
        self.assertNotIn("warm host", "\n".join(result["notes"]))
        self.assertLess(result["failures"], result["runs"])

    def test_a_failure_that_never_repeats_is_a_finding(self):
        self.env["PATH"] = str(self.dir)  # With no sandbox, one run can leave word for the next.
        marker = self.dir / "marker"
        self.write("once.py", f"import os\nif not os.path.exists({str(marker)!r}):\n    open({str(marker)!r}, 'w'); exit(1)\n" + PYTHON)
        result = self.checked("--cmd", f"{sys.executable} once.py", "--jobs", 1, code=1)
        self.assertEqual((result["verdict"], result["failures"]), ("RE", 1))
        self.assertGreater(result["runs"], 1)

    def test_every_stored_case_is_run_however_short_the_time(self):
        for part in ("regressions", "coverage", "worst"):
            longest = max((ROOT / "corpus/snake" / part).glob("*.in"), key=lambda path: path.stat().st_size)
            text = edited(PYTHON, "print(solve(open(0).read()))",
                          f"text = open(0).read()\nprint(solve(text) + (text == {longest.read_text()!r}))")
            self.assertEqual(self.checked(self.write("a.py", text), code=1)["input"], longest.read_text())

    def test_ac_counts_them_all_and_gives_the_margin(self):
        path = self.write("a.c", "#include <sys/times.h>\n" + c_that("for (struct tms t = {0}; turns == 1000 && t.tms_utime + t.tms_stime < 5;) times(&t);"))
        result = self.checked(path)
        tests = {stage["name"]: stage["tests"] for stage in result["stages"]}
        [problem] = self.json("list", "snake")["problems"]
        self.assertEqual(tests["samples"] + tests["worst cases"],
                         len(list((ROOT / "corpus/snake").rglob("*.in"))) + len(problem["worst_cases"]))
        self.assertEqual((result["slowest"]["limit"], result["largest"]["limit"]), (1, 256))
        self.assertGreaterEqual(result["slowest"]["seconds"], 0.04)
        self.assertRegex(self.cc("check", "snake", path, "--time", "1ms").out, r"slowest: .* of 1 s \(\d+%\), on ")

    def test_a_failure_that_only_an_ordinary_process_shows(self):
        self.keep_only_samples()
        path = self.write("a.c", c_that('clock += clock >= 13 && clock <= 16 && !getenv("CROSSCHECK_SERVE");'))
        self.assertEqual(self.checked(path, time="10s", code=1)["verdict"], "WA")

    def test_a_shutdown_hook_is_run(self):
        hook = ("long a = solve(new BufferedReader(new InputStreamReader(System.in))); System.out.println(a);"
                " if (a > 2000 && a < 1000000) Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(1)));")
        self.assertEqual(self.checked(self.write("Main.java", edited(JAVA, PRINT, hook)), code=1)["verdict"], "WA")

    def test_the_callers_environment_does_not_flush_for_it(self):
        self.env["PYTHONUNBUFFERED"] = "1"
        path = self.write("a.py", PYTHON + "import os; os._exit(0)\n")
        for words in ([path], ["--cmd", f"{sys.executable} a.py"]):
            self.assertEqual(self.checked(*words, code=1)["verdict"], "WA")

    def test_narrowing_is_a_compile_error(self):
        result = self.checked(self.write("a.cpp", "#warning first\nint big[1] = {1e9};\n" + C), code=1)
        self.assertEqual(result["verdict"], "CE")
        self.assertIn("narrowing", result["notes"][0].split("\n")[0])

    def test_a_program_that_ignores_one_late_segment(self):
        self.keep_only_samples()
        for segment in (613, 741, 867, 998):
            path = self.write("a.c", edited(C, "if (p * q > 0 ||", f"if (j == {segment} || p * q > 0 ||"))
            [result] = self.json("check", "snake", path, "--time", "20s", "--seed", 1, code=1)["results"]
            self.assertEqual(result["verdict"], "WA")

    def test_the_stages_take_turns(self):
        self.keep_only_samples()
        result = self.checked(self.write("a.c", c_that("clock += turns > 500;")), "--jobs", 1, time="5s", code=1)
        self.assertLess({stage["name"]: stage["tests"] for stage in result["stages"]}["tiny"], 500)


class TheTestsThemselves(Case):
    def test_in_ci_a_test_that_cannot_run_fails(self):
        env = {**os.environ, "CROSSCHECK_BUILD": str(self.dir)}
        for name in ("test_mutants", "test_campaign.Campaign.test_sigterm_saves_and_reports"):
            for ci, pattern in (("", r"OK \(skipped"), ("true", "CI needs the libFuzzer targets")):
                done = subprocess.run([sys.executable, "-B", "-m", "unittest", name], cwd=ROOT / "tests/cli",
                                      env={**env, "CI": ci}, capture_output=True, text=True)
                self.assertRegex(done.stderr, pattern)
        skipping = [path.name for path in (ROOT / "tests").rglob("*") if path.suffix in (".py", ".cpp")
                    and re.search(r"[.]skip[A-Z(]|GTEST[_]SKIP", path.read_text())]
        self.assertEqual(skipping, ["support.py"])
