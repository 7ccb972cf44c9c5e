"""`suite --build`, and `suite` on many folders."""

import json
import shutil
from pathlib import Path

from folders import POLYGON, polygon_xml
from suites import NO_TIES, SCRIPT, SOLUTION, STATEMENT, WEAK, SuiteCase, answer_to
from support import ROOT, SBATCH, edited

# The few names of Kodsport's header that the validator below needs.
KODSPORT = """// SpacedInts
#include <stdio.h>
#include <stdlib.h>
char** words;
long long Arg(const char*) { return atoll(words[1] + 5); }
long long Int(long long low, long long high) { long long x; if (scanf("%lld", &x) != 1 || x < low || x > high) exit(43); return x; }
void Space() { if (getchar() != ' ') exit(43); }
void Endl() { if (getchar() != '\\n') exit(43); }
void run();
int main(int, char** argv) { words = argv; run(); return getchar() == EOF ? 42 : 43; }
"""
VALIDATOR = """#include "validator.h"
void run() {
  int n = Int(1, Arg("most"));
  Endl();
  for (int i = 0; i < n; i++) { if (i) Space(); Int(1, 1000); }
  Endl();
}
"""


class Build(SuiteCase):
    def built(self, *words, **options):
        result = self.suite(*words, "--build", **{"code": 0, **options})
        tests = [Path(one["file"]).read_text() for one in result["built"]]
        self.assertEqual([Path(one["answer"]).read_text() for one in result["built"]], list(map(answer_to, tests)))
        return result, tests

    def test_it_fills_the_holes_and_a_seed_repeats_it(self):
        folder = self.folder(WEAK, {"submissions/wrong_answer/w.py": NO_TIES, "data/secret/open.in": "2\n4 4\n", "data/secret/crosscheck-1.in": "1\n3\n",
                                    "data/secret/crosscheck-1.ans": "3\n", "submissions/wrong_answer/v.c": edited(SOLUTION, "i < n;", "i < n && i < 50;")})
        before = sorted(Path(self.dir, folder).rglob("*"))
        result, tests = self.built(folder, "--count", 12, time="4s")
        self.assertEqual(self.built(folder, "--count", 12, time="4s")[1], tests)
        self.assertEqual(sorted(Path(self.dir, folder).rglob("*")), before)
        place = self.dir / "crosscheck-out/suite" / folder
        self.assertEqual((result["built"][0]["file"], result["answers"]), (str(place / "data/secret/crosscheck-2.in"), [str(place / "data/secret/open.ans")]))
        self.assertLessEqual(len(tests), 12)
        self.assertIn("fails submissions/wrong_answer/v.c", str([one["reason"] for one in result["built"]]))
        self.suite(folder, code=1, time="0.1s")
        shutil.copytree(place / "data", self.dir / folder / "data", dirs_exist_ok=True)
        self.verified(folder)
        self.assertTrue(all(one["low_reached"] and one["high_reached"] for one in self.suite(folder, code=0)["bounds"]))

    def test_no_test_on_which_right_solutions_differ(self):
        result, tests = self.built(self.folder(WEAK, {"submissions/accepted/b.js": "console.log(Math.max(...require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).slice(1)))\n"}),
                                   "--count", 3, code=None, time="0.1s")
        self.assertEqual(("-1\n" in map(answer_to, tests), len(tests), result["disputes"][0]["message"]), (False, 3, "submissions/accepted/b.js gets WA"))

    def test_a_solution_that_is_too_slow(self):
        slow = edited(SOLUTION, "  if (times > 1)\n", "  for (volatile int spin = times > 40; spin;);\n  if (times > 1)\n")
        result, tests = self.built(self.folder(WEAK, {".timelimit": "0.3\n", "submissions/time_limit_exceeded/t.c": slow}), "--count", 12)
        self.assertEqual([one["filled"] for one in result["passing"]], [True])

    def test_a_statement_a_solution_and_a_sample(self):
        _, tests = self.built(self.folder({"statement.txt": STATEMENT, "mine.c": SOLUTION, "1.in": "1\n4\n", "1.out": "4\n"}))
        self.assertEqual((len(tests), max(int(text.split()[0]) for text in tests)), (30, 60))

    def test_each_group_gets_inputs_that_obey_its_flags(self):
        groups = {f"data/secret/{name}/testdata.yaml": f"input_validator_flags: most={most}\n" for name, most in (("a", 2), ("b", 60))}
        result, tests = self.built(self.folder(WEAK, {
            **groups, "problem.yaml": "type: scoring\n", "data/sample/testdata.yaml": "input_validator_flags: most=60\n", "input_validators/v.ctd": None,
            "input_validators/v/validator.h": KODSPORT, "input_validators/v/v.cpp": VALIDATOR}), "--count", 10)
        largest = {}
        for one, text in zip(result["built"], tests):
            self.assertEqual(Path(one["file"]).parent.name, one["group"][-1])
            largest[one["group"]] = max(largest.get(one["group"], 0), int(text.split()[0]))
        self.assertEqual(largest, {"secret/a": 2, "secret/b": 60})

    def test_the_lines_for_a_manifest(self):
        xml = edited(polygon_xml(solutions=(("main", "main.c"),)), "files/v.py", "files/v.ctd")
        result, tests = self.built(self.folder(POLYGON, {"problem.xml": xml, "solutions/main.c": SOLUTION, "files/v.ctd": SCRIPT}), "--count", 12)
        self.assertEqual((Path(result["built"][0]["file"]).name, result["manifest_lines"].count("<test ")), ("02", len(tests)))

    def test_a_new_package_works(self):
        self.cc("new", "--kattis", "sum")
        self.assertEqual([one["verdict"] for one in self.verified("sum", time="1ms")["solutions"]], ["AC", "WA"])

    def test_many_folders(self):
        folders = [self.folder(WEAK, {"problem.yaml": "limits: [\n"}), "missing", self.folder(WEAK), self.folder(WEAK)]
        words = ("suite", *folders, "--time", "0.1s")
        first = self.json(*words, code=2)["folders"]
        self.assertEqual([(bool(one["errors"]), one["mutants"]["total"] > 0) for one in first], [(True, False)] * 2 + [(False, True)] * 2)
        self.write(f"{folders[3]}/data/sample/1.in", "3\n2 7 6\n")
        second = self.json(*words, code=2)["folders"]
        self.assertEqual((second[2] == first[2], second[3]["seed"] == first[3]["seed"]), (True, False))
        self.write(f"{folders[3]}/problem.yaml", "limits: [\n")
        self.cc(*words, code=2)
        self.assertEqual(sum(bool(one["errors"]) for one in self.json("report", "crosscheck-out", code=2)["folders"]), 3)

    def test_shards_under_slurm(self):
        self.write("tools/sbatch", SBATCH).chmod(0o755)
        self.env.update(PATH=f"{self.dir / 'tools'}:{self.env['PATH']}", CROSSCHECK=str(self.program))
        self.shell(ROOT / "tools/slurm/submit.sh", "night", 2, 1, "suite", self.folder(WEAK), self.folder(WEAK), "--build", "--time", "0.1s")
        for task in (0, 1):
            shutil.rmtree(self.dir / f"night/shard-{task}")
        merged = self.json("report", "night/merged", "--dir", "again")["folders"]
        self.assertEqual([(one["folder"], Path(one["built"][0]["file"]).is_file()) for one in merged], [("p1", True), ("p2", True)])
        (self.dir / "again/suite/p2/result.json").unlink()
        self.assertIn("did not come to an end", self.cc("report", "again", "--dir", "third", code=3).err)

    def test_a_stored_result_opens(self):
        [result] = self.json("report", ROOT / "tests/fixtures/format-1/suite", "--dir", "merged", code=1)["folders"]
        stored = json.loads((ROOT / "tests/fixtures/format-1/suite/suite/folder/result.json").read_text())["result"]
        self.assertEqual((result["solutions"], Path(result["mutants"]["survivors"][0]["file"]).is_file()), (stored["solutions"], True))
