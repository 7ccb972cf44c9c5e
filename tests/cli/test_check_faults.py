"""CROSSCHECK_SEEDS=10 tries every fault in both of its languages, on that many seeds."""

import os

from support import ROOT, Case, program_text

LANGUAGES = {"fishing": ["fishing.cpp", "fishing.py"], "snake": ["snake.c", "Snake.java"]}
FAULTS = {
    "fishing": "reflection-off-by-one moved-twice meets-unmoved-shark three-on-a-cell period-of-wrong-axis pile-up-of-101",
    "snake": "collinear-wrong-end head-on-at-origin body-on-border nearest-hit final-run-hits-body exit-on-turn-cell "
             "one-cell-moves full-width-run no-turns beyond-32-bits",
}
SEEDS = int(os.environ.get("CROSSCHECK_SEEDS", 0))


class Faults(Case):
    def result(self, problem, name, text, *words):
        return self.json("check", problem, self.write(name, text), "--seed", 1, *words, code=1)["results"][0]

    def test_each_known_fault_is_caught_without_its_case_and_shrunk(self):
        self.keep_only_samples()
        for problem, faults in FAULTS.items():
            for i, fault in enumerate(faults.split()):
                known = (ROOT / f"corpus/{problem}/regressions/{fault}.in").read_text().count("\n")
                for seed in range(1, max(SEEDS, 1) + 1):
                    name = LANGUAGES[problem][(i + seed) % 2]
                    with self.subTest(fault=fault, program=name, seed=seed):
                        path = self.write(name, program_text(name, fault))
                        [result] = self.json("check", problem, path, "--seed", seed, code=1)["results"]
                        self.assertEqual(result["verdict"], "WA")
                        self.assert_real(problem, result, known + 2)

    def test_stepping_in_python_is_too_slow(self):
        result = self.result("fishing", "slow.py", program_text("fishing.py", "steps-cell-by-cell"), "--time", "2s")
        self.assertEqual(result["verdict"], "TLE")
        self.assertRegex(result["notes"][0], "5 s of CPU time, on (the worst case|a large)")

    def test_a_whole_board_is_too_large(self):
        result = self.result("snake", "Board.java", program_text("Snake.java", "whole-board"), "--time", "3s")
        self.assertEqual(result["verdict"], "MLE")

    def test_undefined_behaviour_is_re_though_the_answer_is_right(self):
        text = program_text("snake.c").replace("long long xs[", "int seen[1000];\nlong long xs[")
        text = text.replace("    char side", "    seen[i] = 1;\n    char side")
        line = text.split("\n").index("    seen[i] = 1;") + 1
        result = self.result("snake", "overrun.c", text, "--time", "3s")
        self.assertEqual((result["verdict"], result["input"].split()[1]), ("RE", "1000"))
        self.assertIn(f"overrun.c:{line}", result["notes"][0])

    def test_a_right_answer_and_a_failing_exit_is_re(self):
        result = self.result("snake", "exits.py", program_text("snake.py") + "exit(3)\n")
        self.assertEqual((result["verdict"], result["got"]), ("RE", result["expected"]))

    def test_debug_prints_are_pointed_out(self):
        result = self.result("snake", "chatty.py", "print('start')\n" + program_text("snake.py"))
        self.assertIn("debug prints", result["notes"][0])

    def test_compile_errors_show_the_compilers_words(self):
        paths = [self.write("a.cpp", "int main() { oops; }"), self.write("B.java", "class B { int x = oops; }"),
                 self.write("c.py", "oops = (")]
        results = self.json("check", "snake", *paths, code=1)["results"]
        self.assertEqual([(r["verdict"], "oops" in r["notes"][0]) for r in results], [("CE", True)] * 3)

    def test_a_missing_tool_is_exit_3(self):
        self.assertIn("did not start", self.cc("check", "snake", "--cmd", "no-such-language a.x", code=3).err)
        self.env["PATH"] = str(self.dir)
        self.assertIn("default-jdk", self.cc("check", "snake", self.write("A.java", ""), code=3).err)
