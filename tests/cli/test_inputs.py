from support import ROOT, Case


class Inputs(Case):
    def test_every_stored_answer_comes_from_every_solver(self):
        problems = self.json("list")["problems"]
        self.assertEqual({p["name"]: p["solvers"] for p in problems},
                         {"fishing": ["stepping", "modulo", "tuned"], "snake": ["pairwise", "tuned"]})
        for problem in problems:
            answers = list((ROOT / "corpus" / problem["name"]).glob("*/*.out"))
            self.assertGreaterEqual(len(answers), 10)
            for answer in answers:
                for solver in problem["solvers"] + problem["variants"] + ["reference"]:
                    got = self.cc("solve", problem["name"], answer.with_suffix(".in"), "--solver", solver).out
                    self.assertEqual(got.split(), answer.read_text().split(), (answer, solver))

    def test_solve_reads_stdin_and_knows_the_judges_number(self):
        self.assertEqual(self.cc("solve", "10875", stdin="1 0".encode("utf-16")).out, "2\n")

    def test_bad_input_and_usage_exit_2(self):
        self.assertIn("stdin: line 2: N is 1001", self.cc("solve", "snake", stdin=b"1\n1001\n", code=2).err)
        self.assertIn("16 MiB", self.cc("solve", "snake", "/dev/zero", code=2).err)
        for words in (["solve", "snake", "missing"], ["solve", "snake", "."], ["solve", "eel"], ["gen", "snake", "--seed", "-1"],
                      ["verify", "--time", "0s"], ["verify", "--mutant", "no-such"], ["verify", "--mutant", ""],
                      ["verify", "fishing", "--mutant", "no-turns"], ["gen", "snake", "--worst", "x"], ["fly"], []):
            self.assertTrue(self.cc(*words, code=2).err, words)

    def test_validate_reports_each_file(self):
        self.write("exact", "1\n0\n")
        self.write("loose", "1\r\n0\r\n")
        self.write("wrong", "1\n1\n")
        self.cc("validate", "snake", "exact", "loose")
        self.assertIn("loose: line 1", self.cc("validate", "snake", "exact", "loose", "--strict", code=1).out)
        self.assertRegex(self.cc("validate", "snake", "wrong", "exact", code=1).out, "wrong: line 2.*\nexact: valid")

    def test_gen_repeats_and_writes_right_pairs(self):
        first = self.cc("gen", "snake", "--seed", 5).out
        self.assertNotEqual(first, self.cc("gen", "snake", "--seed", 6).out)
        self.cc("gen", "snake", "--seed", 5, "--count", 12, "--dir", "pairs")
        inputs = sorted(self.dir.glob("pairs/*.in"))
        self.assertEqual((len(inputs), inputs[0].read_text()), (12, first))
        self.cc("validate", "snake", "--strict", *inputs)
        for path in inputs:
            self.assertEqual(self.cc("solve", "snake", path).out, path.with_suffix(".out").read_text())

    def test_explain_tells_what_happened(self):
        snake = self.cc("explain", "snake", ROOT / "corpus/snake/regressions/head-on-at-origin.in").out
        self.assertIn("to (0, 0), at second 6. It hits run 1", snake)
        fishing = self.cc("explain", "fishing", stdin=b"2 2 2  1 2 0 1 3  2 2 1 1 5").out
        self.assertIn("5 eats 3 at (1, 2)", fishing)
        self.assertIn("catches size 5 in row 1", fishing)
        large = self.cc("gen", "fishing", "--worst", "random").stdout
        self.assertLess(self.cc("explain", "fishing", stdin=large).out.count("\n"), 20)

    def test_a_full_disk_is_no_pass(self):
        self.shell("sh", "-c", '"$0" gen snake >/dev/full', self.program, code=3)
