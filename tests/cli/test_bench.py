import json
import math
import re

from support import ROOT, Case, needs_fuzzers

SAVED = ROOT / "tests/fixtures/format-1/benchmark.json"


class Bench(Case):
    """No test here rests on how fast this machine is."""

    def test_every_worst_case_is_right_and_does_its_work(self):
        entries = self.json("bench", "--filter", "/tuned/[^g]")["benchmarks"]
        for problem in self.json("list")["problems"]:
            for case in problem["worst_cases"]:
                entry = next(e for e in entries if e["name"] == f"{problem['name']}/tuned/{case}")
                self.assertGreater(entry["work"], 300)
        self.assertIn("convoy", (self.dir / "crosscheck-out/bench.html").read_text())

    def test_growth_curves_get_a_fit(self):
        entries = self.json("bench", "snake", "--filter", "tuned/growth")["benchmarks"]
        self.assertEqual([e["name"] for e in entries if "big_o" in e], ["snake/tuned/growth-N_BigO"])

    def test_own_inputs_are_named_by_their_stem(self):
        self.write("my <b>case.txt", "3\r\n0\r\n")
        names = {e["name"] for e in self.json("bench", "snake", "--input", "my <b>case.txt")["benchmarks"]}
        self.assertLessEqual({"snake/tuned/my <b>case", "snake/read/my <b>case"}, names)
        self.assertNotIn("<b>", (self.dir / "crosscheck-out/bench.html").read_text())

    def test_bad_requests_exit_2(self):
        self.write("bad.in", "0 0")
        self.write("negative.json", SAVED.read_text().replace('"cpu_time": ', '"cpu_time": -'))
        self.write("junk.json", "[1]")
        self.write("newer.json", '{"context": {"crosscheck_format": "2"}, "benchmarks": []}')
        for words, message in ((["--filter", "nothing"], "matches no"), (["--filter", "("], "compile"),
                               (["--input", "bad.in"], "line 1"), (["--against", "no-such-revision"], "neither"),
                               (["--against", "junk.json"], "not a run"), (["--against", "newer.json"], "format 2"),
                               (["--against", SAVED, "--filter", "ragged"], "none of these"),
                               (["--against", SAVED, "--filter", "tuned/tangle", "--threshold", "nan"], "not a number"),
                               (["--against", "negative.json", "--filter", "tuned/tangle"], "not above zero")):
            self.assertIn(message, self.cc("bench", "snake", *words, code=2).err)

    def test_the_gate_reads_a_format_1_run(self):
        for factor, code, verdict in ((1000, 0, "faster"), (0.001, 1, "slower")):
            saved = json.loads(SAVED.read_text())
            for entry in saved["benchmarks"]:
                entry["cpu_time"] *= factor
            self.write("saved.json", json.dumps(saved))
            done = self.cc("bench", "--filter", "snake/tuned/tangle", "--against", "saved.json", "--json", code=code)
            self.assertEqual(json.loads(done.out)["comparisons"][0]["verdict"], verdict)
            self.assertIn("less exact", done.err)

    def test_the_gate_warns_of_what_differs_in_a_saved_run(self):
        words = ["bench", "--filter", "snake/tuned/tangle"]
        saved = self.json(*words)
        for entry in saved["benchmarks"]:
            entry["cpu_time"] *= 100
        self.assertLessEqual({"commit", "changed", "cpu", "compiler"}, set(saved["context"]))
        for field, warning in (("host_name", []), ("cpu", ["CPU"]), ("compiler", ["compiler"]), ("commit", ["commit"])):
            self.write("saved.json", json.dumps({**saved, "context": {**saved["context"], field: "other"}}))
            done = self.cc(*words, "--against", "saved.json")
            self.assertEqual(re.findall(r"has another (\w+)", done.err), warning)

    def test_the_chart_has_one_scale(self):
        entries = self.json("bench", "snake", "--filter", "/(tuned|pairwise)/(ragged|three)")["benchmarks"]
        best = {e["name"]: min(f["cpu_time"] for f in entries if f["name"] == e["name"]) for e in entries}
        page = (self.dir / "crosscheck-out/bench.html").read_text()
        widths = [float(width) for width in re.findall(r'<rect[^>]* width="([\d.]+)"', page)]
        times = [best[f"snake/{solver}/{case}"] for case in ("ragged", "three-records") for solver in ("pairwise", "tuned")]
        slope = (widths[0] - widths[3]) / math.log(times[0] / times[3])
        for width, time in zip(widths, times, strict=True):
            self.assertAlmostEqual(width, widths[3] + slope * math.log(time / times[3]), delta=1)
        self.assertIn(">1.0 µs</text>", page)

    @needs_fuzzers
    def test_the_search_saves_valid_costly_inputs(self):
        found = self.json("bench", "snake", "--search", "3s", "--seed", 1)["search"]
        self.assertEqual([one["solver"] for one in found if one["guide"] == "edges"], ["pairwise", "tuned"])
        self.assertGreater(found[0]["cost_ratio"], 0.5)
        # Outside its vector kernels, tuned has a few edges for each turn. Sorting takes far more.
        self.assertGreater(found[1]["edges"], 20_000)
        self.cc("validate", "snake", "--strict", *(one["file"] for one in found))
