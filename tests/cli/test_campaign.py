import json
import shutil
import signal

from support import ROOT, Case, needs_fuzzers, wait_until


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@needs_fuzzers
class Campaign(Case):
    def executions(self, name="night"):
        report = self.dir / name / "report.json"
        return json.loads(report.read_text())["executions"] if report.exists() else 0

    def fuzz(self, *words, dir="night", time="2s", **options):
        return self.json("fuzz", "snake", "--time", time, "--seed", 1, "--dir", dir, *words, **options)

    def test_one_fault_is_one_finding_and_is_marked_fixed_later(self):
        process = self.start("fuzz", "snake", "--mutant", "body-on-border", "--time", "5m", "--seed", 1, "--dir", "night")
        def confirmed():
            findings = json.loads((self.dir / "night/report.json").read_text())["findings"] if self.executions() else []
            return sum(one["count"] for one in findings)
        wait_until(lambda: confirmed() > 1, 200)
        process.terminate()
        self.assertEqual(process.wait(60), 143)
        [finding] = self.fuzz("--mutant", "body-on-border", code=1)["findings"]
        self.assert_real("snake", finding, 8)
        self.assertGreater(finding["count"], 1)
        self.assertIn(finding["input"], (self.dir / "night/report.html").read_text())
        self.json("report", "night", "--dir", "merged", code=1)

        self.assertEqual([f["fixed"] for f in self.fuzz()["findings"]], [True])
        self.assertEqual([f["fixed"] for f in self.json("report", "night", "--dir", "merged")["findings"]], [True])

    def test_large_inputs_of_every_size_and_the_references_share(self):
        process = self.start("fuzz", "fishing", "--time", "5m", "--dir", "night", "--jobs", 4)
        def large():
            runs = json.loads((self.dir / "night/campaign.json").read_text())["runs"] if self.executions() else {}
            return next((run["targets"]["fishing-large"]["counts"] for run in runs.values() if "fishing-large" in run["targets"]), {"valid": 0})
        wait_until(lambda: large()["valid"] > 640, 200)
        process.terminate()
        self.assertEqual(process.wait(60), 143)
        counts = large()
        self.assertGreaterEqual(64 * (counts["valid"] - counts["by_plain_solver"]), counts["valid"])
        self.assertLessEqual({"100 to 999", "1000 to 9999"}, set(counts["facts"]["sharks"]))
        [build] = json.loads((self.dir / "night/report.json").read_text())["builds"]
        for words in ("fishing-large: the reference judged", build["compiler"], build["cpu"]):
            self.assertIn(words, (self.dir / "night/report.html").read_text())

    def test_it_goes_on_after_a_corpus_file_crashes(self):
        report = self.fuzz("--mutant", "throws-at-the-origin", time="6s", code=1)
        [finding] = report["findings"]
        self.assertEqual(finding["verdict"], "RE")
        self.assertGreater(finding["count"], 1)

    def test_sigkill_loses_nothing_and_leaves_nothing(self):
        process = self.start("fuzz", "snake", "--time", "5m", "--dir", "night")
        wait_until(lambda: self.executions() > 20_000)
        self.assertIn("busy", self.cc("fuzz", "--dir", "night", code=2).err)
        wait_until(lambda: self.process_ids(b"crosscheck-fuzz"))
        process.kill()
        process.wait()
        wait_until(lambda: not self.processes(), 5)
        executions, corpus = self.executions(), contents(self.dir / "night/corpus")
        report = self.fuzz()
        self.assertGreater(report["executions"], executions)
        self.assertEqual(report["runs"], 2)
        self.assertLessEqual(corpus.items(), contents(self.dir / "night/corpus").items())

    def test_sigterm_saves_and_reports(self):
        process = self.start("fuzz", "snake", "--time", "5m", "--dir", "night")
        wait_until(self.executions)
        process.send_signal(signal.SIGTERM)
        self.assertEqual(process.wait(30), 143)
        self.assertEqual(self.processes(), [])
        coverage = json.loads((self.dir / "night/report.json").read_text())["coverage"]
        self.assertGreater({f["file"]: f for f in coverage}["solvers/snake/tuned.cpp"]["lines_reached"], 30)

    def test_a_failed_write_is_exit_3_and_keeps_what_was_saved(self):
        executions = self.fuzz()["executions"]
        self.shell("sh", "-c", 'ulimit -f 2; exec "$0" fuzz snake --time 3s --dir night', self.program, code=3)
        self.assertEqual(self.processes(), [])
        self.assertEqual(self.json("report", "night", "--dir", "night")["executions"], executions)

    def test_shards_merge_once_and_fold_into_a_corpus(self):
        total = self.fuzz(dir="a")["executions"] + self.fuzz("--mutant", "no-turns", dir="b", code=1)["executions"]
        for _ in range(2):
            report = self.json("report", "a", "b", "--dir", "both", code=1)
            self.assertEqual((report["executions"], len(report["findings"])), (total, 1))
        self.cc("report", "a", "nowhere", code=2)
        self.cc("fold", "both", "--into", "corpus")
        [regression] = self.dir.glob("corpus/snake/regressions/*.in")
        self.assertEqual(regression.read_text(), "1\n0\n")
        kept = list(self.dir.glob("corpus/snake/coverage/*.in"))
        self.assertTrue(0 < len(kept) < len(list(self.dir.glob("both/corpus/snake*/*.in"))))


class StoredFormats(Case):
    def setUp(self):
        super().setUp()
        self.old = shutil.copytree(ROOT / "tests/fixtures/format-1/campaign", self.dir / "old")

    def test_a_format_1_campaign_opens_whole(self):
        stored = json.loads((self.old / "report.json").read_text())
        report = self.json("report", "old", "--dir", "new", code=1)
        for one in (stored, report):
            for finding in one["findings"]:
                del finding["file"]
        for field in ("executions", "seconds", "findings", "targets"):
            self.assertEqual(report[field], stored[field])
        for part in ("corpus", "findings"):
            self.assertEqual(contents(self.dir / "new" / part), contents(self.old / part))

    @needs_fuzzers
    def test_a_format_1_campaign_resumes(self):
        self.assertEqual(self.json("fuzz", "snake", "--time", "3s", "--dir", "old")["runs"], 2)

    @needs_fuzzers
    def test_a_newer_or_damaged_campaign_is_refused_untouched(self):
        for text, message in (('{"format": 2}', "format 2"), ('{"format": 1, "ru', "damaged")):
            self.write("old/campaign.json", text)
            before = contents(self.old)
            for words in (["fuzz", "--dir", "old"], ["report", "old"], ["fold", "old", "--into", "x"]):
                self.assertIn(message, self.cc(*words, code=2).err)
            self.assertEqual(contents(self.old), before)
