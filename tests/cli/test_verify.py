import json
import re
import shlex
import shutil
import signal
from xml.etree import ElementTree

from support import BUILD, ROOT, Case, needs_fuzzers, needs_tools, wait_until


class Verify(Case):
    @needs_fuzzers
    def test_the_default_run_is_clean_and_deep(self):
        report = self.json("verify", "--seed", 1, "--junit", "junit.xml")
        self.assertEqual((report["format"], report["findings"], report["left_out"]), (1, [], []))
        least = {"corpus": 15, "exhaustive": 1_000_000, "property": 10_000, "fuzz": 1000}
        for problem in ("fishing", "snake"):
            for engine, cases in least.items():
                checks = [c for c in report["checks"] if (c["problem"], c["engine"]) == (problem, engine)]
                self.assertGreaterEqual(sum(c["cases"] for c in checks), cases, (problem, engine))
        self.assertEqual(sum(c["cases"] for c in report["checks"] if c["name"] == "every segment is hit"), 998)
        self.assertRegex(report["build"]["compiler"], r"\w+ \d+\.")
        self.assertTrue(report["build"]["cpu"])
        suite = ElementTree.parse(self.dir / "junit.xml").find("testsuite")
        self.assertEqual((suite.get("failures"), int(suite.get("tests"))), ("0", len(suite.findall("testcase"))))

    def test_a_seed_repeats_a_finding(self):
        runs = [self.cc("verify", "--mutant", "vector-tail-skipped", "--seed", 3, "--dir", name, "--json", code=1) for name in "ab"]
        reports = [json.loads(run.out) for run in runs]
        self.assertEqual(*[[(check["name"], check["cases"]) for check in report["checks"]] for report in reports])
        # On a busy machine, shrinking may stop half way. It must then say so.
        if reports[0]["findings"][0]["input"] != reports[1]["findings"][0]["input"]:
            self.assertIn("shrink:   ran out of time", runs[0].err + runs[1].err)

    def caught(self, problem, mutant, verdict, most_lines):
        done = self.cc("verify", "--mutant", mutant, "--seed", 1, "--dir", "it's here", "--junit", "junit.xml", "--json", code=1)
        [finding] = json.loads(done.out)["findings"]
        self.assertEqual((finding["problem"], finding["solver"], finding["verdict"]), (problem, mutant, verdict))
        self.assert_real(problem, finding, most_lines)
        self.assertIsNotNone(ElementTree.parse(self.dir / "junit.xml").find(".//failure"))
        self.shell(*shlex.split(re.search("replay: +(.*)", done.err)[1]), code=1)
        self.cc("replay", problem, finding["file"])
        return done.err

    def test_a_wrong_outcome(self):
        self.caught("fishing", "three-on-a-cell", "WA", 4)

    def test_a_crash(self):
        self.caught("snake", "throws-at-the-origin", "RE", 6)

    def test_stale_state(self):
        text = self.caught("snake", "stale-between-calls", "WA", 4)
        self.assertIn("state is kept between calls", text)
        self.assertNotIn("uninitialized", text)

    @needs_tools("valgrind")
    def test_an_uninitialized_read_is_named_with_its_line(self):
        text = self.caught("fishing", "catches-not-cleared", "WA", 2)
        self.assertRegex(text, r"(?s)reads uninitialized memory.*stack allocation.*uncleared_array.*mutants\.cpp:\d")
        self.assertNotIn("state is kept", text)

    @needs_fuzzers
    def test_a_wrong_outcome_comes_with_the_sanitizers_report(self):
        found = self.caught("fishing", "overruns-a-stack-array", "WA", 1)
        replayed = self.cc("replay", "fishing", self.write("a.in", "2 9 0"), "--mutant", "overruns-a-stack-array", code=1).out
        for text in (found, replayed):
            self.assertRegex(text, r"(?s)stack-buffer-overflow.* problems/fishing/mutants\.cpp:\d")
            self.assertNotIn("uninitialized", text)
            self.assertIn("first differ in column 9", text)
            row, mark = re.search(r"(.*solver: .*)\n(.*)", text).groups()
            self.assertEqual(row[mark.index("^"):], row.split()[-1])

    @needs_fuzzers
    def test_a_read_that_only_a_sanitizer_sees(self):
        self.assertRegex(self.caught("snake", "reads-past-the-end", "RE", 5), r"(?s)heap-buffer-overflow.*mutants\.cpp:\d")

    @needs_fuzzers
    def test_a_write_that_harms_whatever_runs_next(self):
        self.assertRegex(self.caught("fishing", "writes-past-the-catches", "RE", 6), r"(?s)heap-buffer-overflow.*mutants\.cpp:\d")

    def test_past_findings_are_replayed_against_their_answers(self):
        self.write("crosscheck-out/findings/snake/old.in", "1\n0\n")
        self.write("crosscheck-out/findings/snake/old.out", "3\n")
        [finding] = self.json("verify", "snake", "--time", "1s", code=1)["findings"]
        self.assertEqual((finding["solver"], finding["expected"], finding["got"]), ("reference", "3", "2"))

    def test_what_is_missing_is_never_a_silent_pass(self):
        self.copy_without_helpers(self.dir / "bin")
        self.assertIn("no stored case", self.cc("verify", "snake", code=3).err)
        shutil.copytree(ROOT / "corpus", self.dir / "share/crosscheck/corpus")
        self.assertIn("left out: snake fuzz", self.cc("verify", "snake", "--time", "1s").out)
        self.cc("fuzz", "--time", "1s", code=3)

    def test_a_signal_stops_it_cleanly(self):
        process = self.start("verify", "--time", "10m")
        wait_until(lambda: len(self.processes()) > 2)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(30), 130)
        self.assertEqual(self.processes(), [])

    @needs_fuzzers
    def test_the_fuzz_targets_work_on_their_own(self):
        fuzzer = BUILD / "bin/crosscheck-fuzz-snake"
        self.assertIn("Done 500 runs", self.shell(fuzzer, "-runs=500", "-seed=1").err)
        self.assertNotEqual(self.shell(fuzzer, "-runs=5000", "-seed=1", "--mutant=no-turns", code=None).returncode, 0)
        [crash] = self.dir.glob("crash-*")
        self.assertEqual(crash.read_text().split()[1], "0")
