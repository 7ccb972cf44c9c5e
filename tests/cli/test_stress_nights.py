"""`stress` as a campaign."""

import json
import re
import shutil
import signal

from support import BRUTE, GENERATOR, RIGHT, ROOT, SBATCH, SMALLEST, WRONG, StressCase, edited, needs_fuzzers, wait_until

FILES = ["mine.py", "brute.py", "gen.py"]


class Nights(StressCase):
    def night(self, *words, folder="night", time="0.2s", code=0):
        return self.json("stress", *FILES, "--dir", folder, "--time", time, *words, code=code)["results"][0]

    def report(self, folder="night"):
        path = self.dir / folder / "report.json"
        return json.loads(path.read_text()) if path.exists() else {"executions": 0}

    def test_a_fix_is_confirmed_at_once(self):
        self.write("mine.py", WRONG + "import sys\nprint('<script>', file=sys.stderr)")
        self.night(time="8h", code=1)
        page = (self.dir / "night/report.html").read_text()
        self.assertIn("&lt;script&gt;", page)
        self.assertIn("mine.py", page)
        self.assertNotIn(">0 MB<", page)
        again = self.night(code=1)
        self.assertEqual((again["tests"], again["input"], again["minimal"]), (1, SMALLEST, True))
        self.assertIn("earlier counterexample", again["origin"])
        self.cc("report", "night", "--dir", "before", code=1)

        self.write("mine.py", RIGHT)
        self.assert_remark("now passes the 1 earlier counterexample", self.night()["notes"])
        self.assertEqual(([found["fixed"] for found in self.report()["findings"]], self.report()["runs"]), ([True], 3))
        self.cc("report", "night", "--dir", "before")

    def test_earlier_inputs_belong_to_their_problem(self):
        self.write("mine.py", WRONG)
        self.night(time="1h", code=1)
        # Another generator, which could not find it.
        self.write("gen.py", edited(GENERATOR, "randint(1, 100)", "1"))
        again = self.night(folder=shutil.copytree(self.dir / "night", self.dir / "copy"), code=4)
        self.assertEqual((again["input"], again["validated"]), (SMALLEST, False))
        refusing = self.write("validator.py", "assert input() == '1'")
        self.assert_remark("left out", self.night("--validator", refusing)["warnings"])
        # Another problem under the same names.
        self.write("gen.py", "import random\nprint(random.randint(1, 99), 0)")
        self.write("mine.py", "a, b = input().split()\nprint(a)")
        self.write("brute.py", "print(input().split()[0])")
        self.assertEqual(self.night()["stages"][0]["tests"], 0)

    def test_it_survives_kills_resumes_and_merges(self):
        self.write("mine.py", RIGHT)
        done = 0
        for number, code, report_code in ((signal.SIGKILL, -9, 3), (signal.SIGTERM, 143, 0)):
            process = self.start("stress", *FILES, "--time", "8h", "--dir", "night")
            wait_until(lambda: self.report()["executions"] > done)
            self.assertIn("is busy", self.cc("stress", *FILES, "--dir", "night", code=2).err)
            self.signal_all(number) if number == signal.SIGTERM else process.send_signal(number)
            self.assertEqual(process.wait(30), code)
            wait_until(lambda: not self.processes())
            done = self.report()["executions"]
            self.cc("report", "night", "--dir", f"merged-{number}", code=report_code)
        other = self.night(folder="shard")
        merged = self.json("report", "night", "shard", "night", "--dir", "merged")
        self.assertEqual((merged["executions"], merged["runs"]), (done + other["tests"], 3))

    def test_shards_under_slurm(self):
        self.write("mine.py", RIGHT)
        self.write("tools/sbatch", SBATCH).chmod(0o755)
        self.env.update(PATH=f"{self.dir / 'tools'}:{self.env['PATH']}", CROSSCHECK=str(self.program))
        self.shell(ROOT / "tools/slurm/submit.sh", "night", 2, 1, "stress", *FILES, "--time", "0.2s")
        shards = [self.report(f"night/shard-{task}")["executions"] for task in (0, 1)]
        self.assertEqual((self.report("night/merged")["executions"], min(shards) > 0), (sum(shards), True))

    def test_a_stored_campaign_opens(self):
        shutil.copytree(ROOT / "tests/fixtures/format-1/stress", self.dir, dirs_exist_ok=True)
        self.assertEqual([found["input"] for found in self.json("report", "night", "--dir", "merged", code=1)["findings"]], [SMALLEST])
        self.assertIn("earlier counterexample", self.night(code=1)["origin"])

    def test_a_kill_from_outside_blames_nobody(self):
        self.write("mine.py", RIGHT)
        process = self.start("stress", *FILES, "--time", "3s", "--dir", "night")
        wait_until(lambda: self.report()["executions"] > 0)
        self.signal_all(signal.SIGKILL, b"host.py")
        self.assertEqual(process.wait(60), 0)

    def test_a_broken_helper_leaves_no_pass(self):
        self.write("mine.py", RIGHT)
        self.night()
        self.write("brute.py", BRUTE + "exit(1)")
        self.cc("stress", *FILES, "--dir", "night", code=3)
        self.assertIn("the reference brute.py ends", self.cc("report", "night", "--dir", "merged", code=3).out)

    @needs_fuzzers
    def test_a_fuzzer_does_not_make_up_for_a_broken_run(self):
        self.write("mine.py", RIGHT)
        self.write("brute.py", BRUTE + "exit(1)")
        self.cc("stress", *FILES, "--dir", "night", code=3)
        self.cc("fuzz", "snake", "--time", "2s", "--dir", "night", code=None)
        runs = json.loads((self.dir / "night/campaign.json").read_text())["runs"].values()
        self.assertEqual({run["program"]: run["is_unfinished"] for run in runs}, {"mine.py": True, "": False})

    def test_a_bad_input_leaves_the_campaign_as_it_was(self):
        self.write("mine.py", RIGHT)
        self.night()
        before = (self.dir / "night/campaign.json").read_text()
        self.assertIn("is empty", self.cc("stress", *FILES, "--dir", "night", "--input", self.write("a.in", ""), code=2).err)
        self.assertEqual((self.dir / "night/campaign.json").read_text(), before)

    def test_a_finding_that_was_not_tried_stays_open_until_it_is_declared_fixed(self):
        self.write("mine.py", WRONG)
        self.night(time="1h", code=1)
        for name, text in zip(FILES, (RIGHT, BRUTE + "# edited", GENERATOR + "# edited")):
            self.write(name, text)
        said = self.cc("stress", *FILES, "--dir", "night", "--time", "0.2s").out
        self.assertFalse(self.report()["findings"][0]["fixed"])
        self.night("--fixed", re.search(r"did not try its input. To close it, add --fixed (\S+)", said)[1])
        self.assertTrue(self.report()["findings"][0]["fixed"])
