"""The commands besides `check`, on a folder."""

import json
from pathlib import Path
from xml.etree import ElementTree

from folders import BAPCTOOLS, CRASH, EASY, HARD, KATTIS, POLYGON, SPIN, TESTCASE_AC, FolderCase, polygon_xml
from support import BRUTE, RIGHT, SMALLEST, WRONG, ROOT

PAIRS = BAPCTOOLS["generators/generators.yaml"].replace("g.py 1 ", "g.py 2 ")
# It fails only where the two largest numbers are the same, which no stored test has.
NO_TIES = "input()\na = list(map(int, input().split()))\nprint(max(a) * (a.count(max(a)) == 1))\n"


class Verify(FolderCase):
    def hunt(self, folder):
        return self.verified(folder, code=None, time="6s")["by_name"]

    def test_labels_and_reports(self):
        folder = self.folder(KATTIS, {
            ".timelimit": "1\n", "data/secret/1.in": HARD, "data/secret/1.ans": "7\n", "submissions/wrong_answer/w.py": WRONG,
            "submissions/time_limit_exceeded/t.py": SPIN, "submissions/run_time_error/r.py": CRASH, "submissions/wrong_answer/fine.py": RIGHT,
            "submissions/accepted/<b>.py": WRONG, "submissions/wrong_answer/crash.py": CRASH, "submissions/accepted/ce.py": "(",
            "submissions/other/o.py": WRONG, "submissions/submissions.yaml": "'{other,x}/*.py': {permitted: [AC, WA], required: [WA]}\n"})
        report = self.verified(folder, "--junit", "j.xml", "--html", "v.html", code=1)
        self.assertEqual({name: (one["verdict"], one["as_labelled"]) for name, one in report["by_name"].items()},
                         {"a.py": ("AC", True), "w.py": ("WA", True), "t.py": ("TLE", True), "r.py": ("RE", True), "o.py": ("WA", True),
                          "fine.py": ("AC", False), "<b>.py": ("WA", False), "crash.py": ("RE", False), "ce.py": ("CE", False)})
        self.assertEqual((report["by_name"]["w.py"]["problem"], report["by_name"]["w.py"]["label"]), (folder, "wrong_answer"))
        self.assertEqual(len(ElementTree.parse(self.dir / "j.xml").findall(".//failure")), 4)
        page = (self.dir / "v.html").read_text()
        self.assertIn("&lt;b&gt;.py", page)
        self.assertNotIn("<b>.py", page)

    def test_time_outs_do_not_hide_the_crash_that_a_label_asks_for(self):
        tests = {f"data/secret/{i}.{end}": text for i in range(1, 7) for end, text in (("in", f"1\n{i}\n"), ("ans", f"{i}\n"))}
        late = "#include <stdio.h>\n#include <time.h>\nint main(void) { int x; scanf(\"%*d %d\", &x); while (x != 6 || clock() < CLOCKS_PER_SEC / 20); return 1; }"
        folder = self.folder(KATTIS, {**tests, "submissions/run_time_error/late.c": late, "submissions/accepted/a.py": None})
        self.assertEqual(self.verified(folder, "--time-limit", "0.2s")["by_name"]["late.c"]["verdict"], "RE")

    def test_weak_tests_are_saved_in_the_folders_naming(self):
        xml = polygon_xml("<test method='manual'/><test cmd='g 1'/><test cmd='g 2'/>", [("main", "main.py"), ("accepted", "t.py")])
        for files, more, names, is_as_labelled in [
                (BAPCTOOLS, {"generators/generators.yaml": PAIRS, "submissions/accepted/t.py": NO_TIES}, ("data/secret/crosscheck-1.in", ".ans"), False),
                (POLYGON, {"problem.xml": xml, "solutions/t.py": NO_TIES, "tests/03": "2\n2 1\n"}, ("tests/04", ".a"), False),
                (TESTCASE_AC, {"rejected_t.py": NO_TIES}, ("testcase_crosscheck_1.in", ".out"), True)]:
            folder = self.folder(files, more)
            one = self.hunt(folder)["rejected_t.py" if is_as_labelled else "t.py"]
            self.assertEqual((one["verdict"], one["as_labelled"]), ("WA", is_as_labelled))
            saved = Path(one["file"])
            self.assertEqual(saved, self.dir / "crosscheck-out/weak-tests" / folder / names[0])
            self.assertEqual((saved.read_text(), saved.with_suffix(names[1]).read_text()), ("2\n1 1\n", "1\n"))

    def test_the_reference_can_be_outvoted(self):
        folder = self.folder(TESTCASE_AC, {"correct_a.py": WRONG, "correct_b.py": RIGHT, "correct_c.py": BRUTE})
        by_name = self.hunt(folder)
        self.assertEqual([one["as_labelled"] for one in by_name.values()], [False, True, True])
        self.assertEqual(Path(by_name["correct_a.py"]["file"]).with_suffix(".out").read_text(), "2\n")

    def test_a_folder_without_stored_tests_is_still_hunted(self):
        report = self.verified(self.folder(TESTCASE_AC, {"sample_1.in": None}))
        self.assertGreater(report["by_name"]["correct_a.py"]["generated"], 0)

    def test_one_broken_folder_does_not_stop_the_rest(self):
        damaged, untested = self.folder({"problem.yaml": "["}), self.folder({"a.in": EASY, "a.out": "7\n"})
        report = self.verified(damaged, "missing", untested, self.folder(KATTIS), code=3)
        self.assertEqual([len(one["errors"]) for one in report["folders"]], [1, 1, 1, 0])
        self.assertTrue(report["by_name"]["a.py"]["as_labelled"])

    def test_an_input_that_should_be_invalid(self):
        report = self.verified(self.folder(KATTIS, {"data/invalid_input/ok.in": EASY, "data/invalid_input/bad.in": "1\n0\n"}), code=1)
        self.assertEqual([one["test"] for one in report["folders"][0]["invalid_tests"]], ["data/invalid_input/ok.in"])


class Others(FolderCase):
    def test_single_inputs(self):
        folder = self.folder(TESTCASE_AC, {"rejected_w.py": WRONG})
        hard, invalid = self.write("hard.in", HARD), self.write("invalid.in", "2\n1\n")
        self.assertEqual(self.cc("solve", folder, hard).out, "7\n")
        self.assertEqual(self.cc("solve", folder, hard, "--solver", "rejected_w.py").out, "5\n")
        self.cc("solve", folder, invalid, code=2)
        self.cc("validate", folder, hard, invalid, code=1)
        self.cc("validate", self.folder({"a.in": EASY}), hard, code=3)
        self.assertEqual(*(self.cc("gen", folder, "--seed", 4).out for _ in range(2)))
        self.cc("gen", folder, "--count", 2, "--dir", "cases")
        self.assertEqual(self.check("cases", "right.py")["tests"], 2)
        self.cc("replay", self.folder(TESTCASE_AC, {"correct_b.py": RIGHT}), hard)
        self.cc("replay", folder, hard, "--program", "wrong.py", code=1)
        self.assertIn("rejected_w.py", self.cc("list", folder).out)
        self.assertIn("hard.in", self.check(self.folder(KATTIS), "wrong.py", "--input", hard, code=1)["origin"])

    def test_a_given_input_for_a_built_in_problem(self):
        result = self.checked(ROOT / "tests/programs/snake.py", "--input", self.write("a.in", "3\n0\n"))
        self.assertEqual(self.stage(result, "given inputs"), 1)

    def test_a_campaign_finds_and_closes(self):
        folder = self.folder(TESTCASE_AC)
        night = ["fuzz", folder, "--dir", "night", "--program", self.write("mine.py", WRONG), "--time"]
        [finding] = self.json(*night, "30s", code=1)["findings"]
        self.assertEqual((finding["input"], finding["fixed"]), (SMALLEST, False))
        self.write("mine.py", RIGHT)
        self.assertTrue(self.json(*night, "0.2s")["findings"][0]["fixed"])
        self.assertEqual(self.json("report", "night", "--dir", "merged")["runs"], 2)
        self.assertGreater(self.json("fuzz", folder, "--time", "0.2s")["executions"], 0)

    def test_bench_and_its_gate(self):
        folder = self.folder(KATTIS)
        saved = self.json("bench", folder, "--program", "right.py")
        self.assertEqual({one["name"] for one in saved["benchmarks"]}, {f"{folder}/right.py/data-sample-1.in"})
        # The saved times are made up, so that the speed of this machine decides nothing.
        for milliseconds, verdict, code in ((1e-3, "slower", 1), (1e6, "faster", 0)):
            for one in saved["benchmarks"]:
                one["cpu_time"] = milliseconds
            saved["context"]["reference"] = "another"
            gated = self.json("bench", folder, "--program", "brute.py", "--against", self.write("saved.json", json.dumps(saved)), code=code)
            self.assertEqual([one["verdict"] for one in gated["comparisons"]], [verdict])
        self.assertIn("gets RE", self.cc("bench", folder, "--program", self.write("crash.py", CRASH), code=1).out)
