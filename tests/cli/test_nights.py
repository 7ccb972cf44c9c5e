"""A campaign lasts for as long as it was given, and its report never flatters it."""

import json
import os
import shutil
import signal

from support import ROOT, Case, needs_fuzzers, wait_until


@needs_fuzzers
class Nights(Case):
    def begin(self, seconds):
        with open(self.dir / "log", "w") as log:
            process = self.start("fuzz", "snake", "--time", seconds, "--dir", "night", "--jobs", 2, output=log)
        wait_until(lambda: self.report().get("executions") and self.process_ids(b"crosscheck-fuzz"))
        return process

    def report(self):
        path = self.dir / "night/report.json"
        return json.loads(path.read_text()) if path.exists() else {}

    def test_it_notes_a_killed_fuzzer_and_goes_on(self):
        process = self.begin(8)
        for number in (signal.SIGKILL, signal.SIGTERM):
            wait_until(lambda: self.process_ids(b"crosscheck-fuzz"))
            self.signal_all(number, b"crosscheck-fuzz")
            wait_until(lambda: f"by signal {number:d}" in " ".join(self.report().get("notes", [])))
        self.assertEqual(process.wait(60), 0)
        report = self.json("report", "night", "--dir", "merged")
        self.assertGreaterEqual(report["seconds"], 8)
        for cause in ("signal 9", "signal 15"):
            self.assertIn("killed from outside, by " + cause, " ".join(report["notes"]))

    def test_sigterm_to_every_process_keeps_the_summary(self):
        process = self.begin(300)
        self.signal_all(signal.SIGTERM, b"crosscheck-fuzz")
        self.signal_all(signal.SIGTERM)
        self.assertEqual(process.wait(60), 143)
        self.assertIn("No findings in", (self.dir / "log").read_text())
        self.cc("report", "night", "--dir", "merged")

    def test_verify_runs_a_killed_check_again(self):
        process = self.start("verify", "snake", "--jobs", 1, "--time", "10s")
        wait_until(lambda: self.process_ids(b"crosscheck-fuzz"))
        self.signal_all(signal.SIGKILL, b"crosscheck-fuzz")
        self.assertEqual(process.wait(120), 0)

    def test_a_run_that_was_cut_off_is_no_pass_until_it_is_resumed(self):
        process = self.begin(300)
        self.assertIn("still running", self.cc("report", "night", "--dir", "merged").err)
        process.kill()
        wait_until(lambda: not self.processes())
        self.assertIn("did not reach the end", self.cc("report", "night", "--dir", "merged", code=3).err)
        self.cc("fuzz", "snake", "--time", "3s", "--dir", "night")
        self.cc("report", "night", "--dir", "merged")

    def test_time_spent_suspended_is_not_counted(self):
        process = self.begin(4)
        self.signal_all(signal.SIGSTOP)
        self.cc("fuzz", "snake", "--time", "5s", "--jobs", 1, "--dir", "meanwhile")
        self.signal_all(signal.SIGCONT)
        self.assertEqual(process.wait(60), 0)
        report = self.report()
        self.assertLess(report["seconds"], 5.5)
        self.assertLess(sum(target["seconds"] for target in report["targets"]), 11)

    def test_a_turn_starts_from_a_sample_of_a_large_corpus(self):
        folder = self.write("night/corpus/snake/0.in", "1\n0\n").parent
        for i in range(1, 30_000):
            (folder / f"{i}.in").write_text(f"{i + 1}\n0\n")
        process = self.begin(300)
        self.signal_all(signal.SIGSTOP)
        largest = max(len(os.listdir(seeds)) for seeds in self.dir.glob("night/.work/*/seeds"))
        self.signal_all(signal.SIGCONT)
        process.terminate()
        self.assertEqual(process.wait(60), 143)
        self.assertLessEqual(largest, 10_000)


class OldFolders(Case):
    def setUp(self):
        super().setUp()
        self.old = shutil.copytree(ROOT / "tests/fixtures/format-1/campaign", self.dir / "old")
        self.record = json.loads((self.old / "campaign.json").read_text())
        [self.run_record] = self.record["runs"].values()
        [(self.key, entry)] = self.record["findings"].items()
        self.finding = entry["finding"]

    def store(self):
        self.write("old/campaign.json", json.dumps(self.record))

    def test_no_valid_input_is_no_pass(self):
        self.record["findings"] = {}
        self.store()
        self.cc("report", "old", "--dir", "first")
        for target in self.run_record["targets"].values():
            target["counts"]["valid"] = 0
        self.store()
        self.assertIn("no valid input of snake", self.cc("report", "old", "--dir", "second", code=3).err)
        self.assertIn('class="verdict bad"', (self.dir / "second/report.html").read_text())

    def test_a_first_release_run_that_never_ended_is_no_pass(self):
        self.record.update(findings={}, coverage={"note": "Coverage is measured when a run ends.", "files": []})
        self.store()
        self.assertIn("did not reach the end", self.cc("report", "old", "--dir", "new", code=3).err)

    def test_a_name_in_the_record_cannot_lead_out_of_the_folder(self):
        self.finding["problem"] = "../../outside"
        self.store()
        self.assertIn("'../../outside' cannot be", self.cc("report", "old", "--dir", "new", code=2).err)
        self.assertFalse((self.dir / "outside").exists())
        self.finding["problem"] = "snake"
        self.run_record["targets"]["../.."] = self.run_record["targets"]["snake"]
        self.store()
        self.cc("report", "old", "--dir", "new", code=2)

    @needs_fuzzers
    def test_a_finding_that_no_longer_parses_is_named_and_kept(self):
        self.finding["input"] = "0\n0\n"
        self.store()
        done = self.cc("fuzz", "snake", "--time", "3s", "--dir", "old", code=1)
        self.assertRegex(done.out, f"still open: {self.key}.*{self.finding['file']}: line 1: L is 0")
        report = self.json("fuzz", "snake", "--time", "3s", "--dir", "old", "--fixed", self.key)
        self.assertEqual((report["runs"], report["findings"][0]["input"]), (3, "0\n0\n"))

    @needs_fuzzers
    def test_fold_and_verify_name_an_invalid_file_and_go_on(self):
        self.write("old/findings/snake/0-bad.in", "0\n")
        self.write("old/corpus/snake/huge.in", " " * (17 << 20))
        done = self.cc("fold", "old", "--into", "corpus")
        for name in ("0-bad.in", "huge.in"):
            self.assertRegex(done.err, f"left out: .*{name}")
        for part in ("regressions", "coverage"):
            self.assertTrue(list(self.dir.glob(f"corpus/snake/{part}/*.in")))
        self.assertIn("0-bad.in", self.json("verify", "snake", "--time", "1s", "--dir", "old")["left_out"][0])
