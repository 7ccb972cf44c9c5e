"""A folder may be wrong, incomplete or hostile."""

import os
import shutil
import sys
from pathlib import Path

from folders import BAPCTOOLS, CRASH, EASY, HARD, KATTIS, POLYGON, SPIN, TESTCASE_AC, FolderCase, polygon_xml
from support import RIGHT, SMALLEST, WRONG


class Trust(FolderCase):
    def test_the_reference_is_held_to_the_stored_answers(self):
        folder = self.folder(TESTCASE_AC, {"correct_a.py": WRONG, "sample_2.in": HARD, "sample_2.out": "7\n"})
        for program in ("right.py", "wrong.py"):
            broken = self.check(folder, program, code=3)
            self.assertEqual((broken["role"], broken["input"]), ("reference", HARD))

    def test_right_solutions_that_disagree_blame_nobody(self):
        broken = self.check(self.folder(TESTCASE_AC, {"correct_a.py": WRONG, "correct_b.py": RIGHT}), "right.py", code=3, time="20s")
        self.assertIn("correct_b.py should be right too, but the two disagree", broken["message"])

    def test_a_solution_that_fails_the_samples_is_no_witness(self):
        found = self.check(self.folder(TESTCASE_AC, {"correct_b.py": CRASH}), "wrong.py", code=1)
        self.assert_remark("correct_b.py was not asked", found["warnings"])

    def test_the_reference_runs_under_sanitizers_before_any_blame(self):
        source = '#include <stdio.h>\nint a[3];\nint main() { int n; scanf("%d", &n); a[n] = 1; printf("%d\\n", 6 + a[n]); }\n'
        folder = self.folder(TESTCASE_AC, {"correct_a.py": None, "correct_a.c": source, "sample_1.in": "1\n7\n", "generator_a.py": None,
                                           "more.in": "3\n1 1 1\n"})
        self.assertIn("undefined behaviour", self.check(folder, "right.py", code=3)["message"])

    def test_a_program_in_a_newer_standard_runs_under_sanitizers_too(self):
        source = ('#include <cstdio>\nconsteval int zero() { return 0; }\nint a[3];\n'
                  'int main() { int n; scanf("%d", &n); a[n] = zero(); puts("7"); }\n')
        folder = self.folder(TESTCASE_AC, {"generator_a.py": None})
        for _ in ("built", "cached"):
            self.assertEqual(self.check(folder, self.write("new.cpp", source), code=1)["verdict"], "RE")

    def test_a_limit_that_the_reference_cannot_keep_is_raised(self):
        slow = "import time\nwhile time.process_time() < 0.3: pass\n" + RIGHT
        folder = self.folder(POLYGON, {"problem.xml": polygon_xml().replace("2500", "200"), "solutions/main.py": slow})
        self.assert_remark("were raised", self.check(folder, self.write("slow.py", slow))["notes"])
        self.assertEqual(self.check(folder, "slow.py", "--time-limit", "0.2s", code=1)["verdict"], "TLE")

    def test_what_cannot_run_is_named(self):
        folder = self.folder(BAPCTOOLS, {
            "input_validators/x.viva": "<n>;\n", "input_validators/y.py": "import no_such_module\n", "submissions/accepted/z.hs": "",
            "submissions/accepted/b.cpp": "#include <no_such/library.hpp>\n"})
        warnings = self.check(folder, "right.py")["warnings"]
        for name in ("x.viva", "no_such_module", "z.hs", "no_such/library.hpp"):
            self.assert_remark(name, warnings)
        self.assertEqual(list(self.verified(folder)["by_name"]), ["a.py"])
        self.assertFalse(self.check(folder, self.write("only.py", "input()\nprint(7 if input() == '7 2 5' else 9)\n"), code=1)["validated"])
        self.assertIn("multi-pass", self.cc("check", self.folder(KATTIS, {"problem.yaml": "type: multi-pass\n"}), "right.py", code=3).err)

    def test_python_is_not_timed_without_its_judges_pypy(self):
        (self.dir / "bin").mkdir()
        for tool in (sys.executable, shutil.which("bwrap")):
            (self.dir / "bin" / Path(tool).stem).symlink_to(tool)
        self.env["PATH"] = str(self.dir / "bin")
        folder = self.folder(KATTIS, {".timelimit": "1\n", "submissions/accepted/slow.py": SPIN, "submissions/time_limit_exceeded/t.py": SPIN})
        report = self.verified(folder)
        self.assertEqual(sorted(report["by_name"]), ["a.py", "t.py"])
        self.assert_remark("slow.py cannot be run: its judge has PyPy", report["left_out"])

    def test_a_broken_generator_is_no_pass(self):
        for text in (CRASH, "print(0)\nprint(0)\n"):
            self.assertEqual(self.check(self.folder(TESTCASE_AC, {"generator_a.py": text}), "right.py", code=3)["role"], "generator")
        spare = self.folder(TESTCASE_AC, {"generator_b.py": CRASH})
        self.assert_remark("generator_b.py", self.check(spare, "right.py")["warnings"])

    def test_without_a_right_solution_a_crash_is_still_found(self):
        folder = self.folder(TESTCASE_AC, {"correct_a.py": None})
        found = self.check(folder, self.write("short.py", "assert input() != '1'\nprint(7)\n"), code=1)
        self.assertEqual((found["verdict"], found["input"]), ("RE", "1\n1\n"))
        self.assert_remark("no right solution", self.check(folder, "wrong.py")["warnings"])
        self.cc("check", self.folder(TESTCASE_AC, {"correct_a.py": None, "sample_1.out": None}), "right.py", "--time", "0.1s", code=3)

    def test_an_invalid_test_blames_nobody(self):
        folder = self.folder(KATTIS, {"data/secret/1.in": "2\n0 1\n", "data/secret/1.ans": "1\n"})
        trusting = self.write("trusting.py", "input()\na = list(map(int, input().split()))\nassert min(a) >= 1\nprint(max(a))\n")
        self.assert_remark("secret/1.in", self.check(folder, trusting)["warnings"])

    def test_unknown_names(self):
        self.write("empty/notes.txt", "")
        for marker in ("problem.yaml", "problem.xml", "info.toml", "correct_*", ".in"):
            self.assertIn(marker, self.cc("check", "empty", "right.py", code=2).err)
        for word in ("folder", "stress", "snake"):
            self.assertIn(word, self.cc("check", "snek", "right.py", code=2).err)
        shutil.move(self.dir / self.folder(KATTIS), self.dir / "snake")
        self.assertEqual(self.cc("solve", "./snake", stdin=EASY.encode()).out, "7\n")
        self.cc("solve", "snake", stdin=EASY.encode(), code=2)

    def test_nothing_leads_out_of_the_repository(self):
        self.write("secret.in", EASY)
        self.write("secret.h", "#error secret\n")
        linked = self.folder(KATTIS)
        os.symlink("../../../secret.in", self.dir / linked / "data/sample/2.in")
        for folder in (linked, self.folder(POLYGON, {"problem.xml": polygon_xml().replace("files/v.py", "../right.py")}),
                       self.folder(BAPCTOOLS, {"generators/generators.yaml": "data: {secret: {data: {a: {copy: ../../secret}}}}"}),
                       self.folder(TESTCASE_AC, {"correct_0.c": '#include "../secret.h"\n'})):
            self.assertIn("outside", self.cc("check", folder, "right.py", code=2).err)
        (self.dir / ".git").mkdir()
        self.check(linked, "right.py")

    def test_a_folder_stays_as_it_is(self):
        mark = self.dir / "p1/mark"
        folder = self.dir / self.folder(TESTCASE_AC, {"correct_a.py": f"import os\nos.system('touch {mark}')\n" + RIGHT})
        scripted = self.folder(KATTIS, {"input_validators/s/build": f"#!/bin/sh\ntouch {mark}\ntrue\n", "input_validators/s/run": "#!/bin/sh\nexit 42\n"})
        before = sorted(folder.rglob("*"))
        self.check(scripted, "right.py")
        self.cc("check", ".", "../wrong.py", "--time", "20s", cwd=folder, code=1)
        self.cc("check", folder, "wrong.py", "--dir", folder / "out", code=2)
        self.assertEqual(sorted(folder.rglob("*")), before)

    def test_no_sandbox_no_run(self):
        folder = self.folder({"a.in": EASY, "a.out": "7\n"})
        self.write("tools/bwrap", "#!/bin/sh\nexit 1\n").chmod(0o755)
        self.env["PATH"] = f"{self.dir / 'tools'}:{self.env['PATH']}"
        self.assertIn("--trust", self.cc("check", folder, "right.py", code=3).err)
        self.check(folder, "right.py", "--trust")

    def test_manifests_are_bounded(self):
        laughs = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40))
        for name, text, why in [
                ("problem.yaml", "#" * (2 << 20), "too large"), ("problem.yaml", laughs, "too large"), ("problem.yaml", "a: &a [*a]", "nested"),
                ("problem.yaml", "a: " + "[" * 100_000, "nested"), ("problem.yaml", "- " * 100_000, "nested"), ("problem.yaml", "a: 'b", "line"),
                ("problem.yaml", "limits: {memory: much}", "memory should be a number"), ("problem.yaml", "limits: 3", "limits should"),
                ("info.toml", "a." * 100_000 + "a = 1", "dots"), ("info.toml", "a = ", "line 1"),
                ("problem.xml", "<a>" * 50_000 + "</a>" * 50_000, "nested"), ("problem.xml", "<a>", "not valid XML"),
                ("problem.xml", polygon_xml().replace("<tests>", "<test-count>1000000000</test-count><tests>"), "test-count")]:
            with self.subTest(text=text[:30]):
                self.assertIn(why, self.cc("check", self.folder(POLYGON if name.endswith("xml") else {}, {name: text}), "right.py", code=2).err)

    def test_files_from_windows(self):
        for files in (TESTCASE_AC, KATTIS, POLYGON):
            saved = {name: ("\ufeff" + text.rstrip("\n").replace("\n", "\r\n")).encode() for name, text in files.items()}
            clean, windows = (self.check(self.folder(one), "right.py") for one in (files, saved))
            self.assertEqual((self.stage(windows, "stored tests"), windows["slowest"]["limit"]), (1, clean["slowest"]["limit"]))

    def test_an_earlier_counterexample_goes_first(self):
        folder = self.folder(TESTCASE_AC)
        self.check(folder, "wrong.py", code=1)
        [again] = self.json("check", folder, "wrong.py", code=1)["results"]
        self.assertEqual((again["input"], again["tests"]), (SMALLEST, 1))
