"""A compiled problem whose reference gives up, and whose solvers fail in awkward ways."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from support import BUILD, ROOT, Case, needs_fuzzers

SUM = "input(); cards = list(map(int, input().split()))\n{}\nprint(sum(cards))\n"


@needs_fuzzers
class Moods(Case):
    @classmethod
    def setUpClass(cls):
        cls.top = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        shutil.copytree(ROOT / "tests/problems/card-reader", cls.top / "source")
        for words in (["--install", BUILD, "--prefix", "prefix"],
                      ["-S", "source", "-B", "build", f"-DCMAKE_PREFIX_PATH={cls.top / 'prefix'}", "-DCMAKE_CXX_COMPILER=clang++-19"],
                      ["--build", "build", "-j2"]):
            subprocess.run(["cmake", *words], cwd=cls.top, check=True, stdout=subprocess.DEVNULL)

    def setUp(self):
        super().setUp()
        self.program = self.top / "build/crosscheck"

    def fuzz(self, *words, code):
        return self.json("fuzz", "--time", "2s", "--seed", 1, *words, code=code)

    def test_a_problem_named_like_a_reader_target_can_be_fuzzed(self):
        missed = " ".join(line for file in self.fuzz(code=0)["coverage"] for line in file["not_reached"])
        self.assertIn("always-gives-up", missed)
        self.assertNotIn("; true;", missed)
        shutil.rmtree(self.dir / "crosscheck-out/corpus/card-reader-full")
        lines = [file["lines_reached"] for file in self.json("report", "crosscheck-out", "--dir", "merged")["coverage"]]
        self.assertGreater(sum(lines), 0)

    def test_check_counts_apart_what_the_reference_gives_up_on(self):
        self.env["MOOD"] = "gives-up-on-five"
        result = self.checked(self.write("a.py", SUM.format("")), problem="card-reader", time="2s")
        self.assertGreater(min(result["skipped"], result["tests"]), 0)
        self.env["MOOD"] = "always-gives-up"
        self.assertIn("not a pass", self.cc("check", "card-reader", "a.py", "--time", "1ms", code=3).err)

    def test_check_still_holds_such_a_case_to_the_limits(self):
        self.env["MOOD"] = "gives-up-on-five"
        for verdict, fault in (("RE", "exit(1)"), ("TLE", "sum(range(10**12))"), ("MLE", "b'x' * (200 << 20)")):
            path = self.write("a.py", SUM.format(f"if len(cards) >= 5: {fault}"))
            result = self.checked(path, "--time-limit", "1s", "--memory-limit", 32, problem="card-reader", time="20s", code=1)
            self.assertEqual((result["verdict"], result["expected"]), (verdict, ""))
            self.assertFalse(Path(result["file"]).with_suffix(".out").exists())

    def test_so_do_verify_fuzz_and_replay(self):
        self.env["MOOD"] = "gives-up-on-five crashes-on-five"
        for report in (self.json("verify", "--time", "1s", code=1), self.fuzz("--dir", "night", code=1)):
            [finding] = report["findings"]
            self.assertEqual((finding["solver"], finding["verdict"], finding["input"]), ("first", "RE", "5\n0 0 0 0 0\n"))
        self.cc("replay", "card-reader", finding["file"], code=1)

    def test_verify_keeps_a_failure_that_came_once_beside_another_fault(self):
        self.env["MOOD"] = "wrong-once second-is-wrong"
        findings = {finding["solver"]: finding for finding in self.json("verify", "--time", "1s", code=1)["findings"]}
        self.assertEqual((set(findings), findings["first"]["failures"]), ({"first", "second"}, 1))
        self.assertGreater(findings["first"]["runs"], 1)

    def test_an_uninitialized_read_on_the_heap_is_named(self):
        self.env["MOOD"] = "forgets-to-clear"
        [finding] = self.json("verify", "--time", "1s", code=1)["findings"]
        self.assertEqual((finding["solver"], finding["input"]), ("second", "1\n0\n"))
        self.assertIn("uninitialized memory. If that memory holds zeros, it is right", finding["detail"])

    def test_a_campaign_keeps_such_a_failure_open_until_it_is_told(self):
        self.env["MOOD"] = "wrong-once"
        for _ in range(2):
            [finding] = self.fuzz(code=1)["findings"]
        self.assertEqual((finding["solver"], finding["fixed"], finding["failures"]), ("first", False, 1))
        self.assertIn("card-reader/first/WA", self.cc("fuzz", "--fixed", "nothing", code=2).err)
        self.assertTrue(self.fuzz("--fixed", "card-reader/first/WA", code=0)["findings"][0]["fixed"])

    def test_other_checks_keep_their_limits_while_one_is_shrunk(self):
        self.env["MOOD"] = "slow-to-shrink"
        self.cc("verify", "--time", "2s", "--jobs", 2, code=1)
        self.assertLess(int((self.dir / "hogged").read_text().split()[-1]), 1000)
