"""DIFF, and the passes that would have checked nothing."""

from folders import TESTCASE_AC, FolderCase
from support import BRUTE, GENERATOR, RIGHT, StressCase, edited

WIDE = edited(GENERATOR, "1000", "10**15")
READ = "input()\na = list(map(int, input().split()))\n"
NEEDS_DISTINCT = READ + "print(max(a) + len(a) - len(set(a)))\n"


class Doubt(StressCase):
    def setUp(self):
        super().setUp()
        self.write("wide.py", WIDE)
        self.write("distinct.py", NEEDS_DISTINCT)

    def again(self, *words, code):
        return self.json("stress", *words, "--time", "0.3s", "--seed", 1, code=code)["results"][0]

    def test_a_rule_that_only_steering_breaks(self):
        words = ["distinct.py", "brute.py", "wide.py"]
        result = self.stressed(*words, "--dir", "crosscheck-out", code=4)
        self.assertEqual((result["verdict"], result["input"], result["validated"]), ("DIFF", "2\n1 1\n", False))
        self.assertIn("no two are equal", result["rule"])
        self.assertEqual([one["verdict"] for one in self.json("report", "crosscheck-out", code=4)["findings"]], ["DIFF"])
        self.assertIn("in doubt: ", self.cc("stress", *words, "--time", "1ms", code=4).out)
        self.assertEqual(self.again(*words, "--input", result["file"], code=1)["verdict"], "WA")
        self.assertEqual(self.again(*words, "--validator", self.write("v.py", READ), code=1)["rule"], "")

    def test_a_fault_within_the_rules_comes_first(self):
        both = self.write("both.py", NEEDS_DISTINCT.replace("max(a)", "max(a[:4])"))
        result = self.stressed(both, "brute.py", "wide.py", time="20s", code=1)
        self.assertEqual((result["verdict"], len(set(result["input"].split()[1:]))), ("WA", 5))

    def test_a_reference_may_count_on_the_rules(self):
        strict = self.write("strict.py", READ + "assert len(set(a)) == len(a)\nprint(max(a))")
        self.assert_remark("may be illegal", self.stressed("right.py", strict, "wide.py", time="2s")["warnings"])

    def test_an_earlier_counterexample_needs_a_source(self):
        self.write("low.py", "LOW = 5")
        generator = "import low\n" + edited(GENERATOR, "(1, 1000)", "(low.LOW, 1000)")
        words = [self.write("five.py", READ + "print(max(a) + (5 in a))"), "brute.py", self.write("g.py", generator)]
        self.assertEqual(self.stressed(*words, time="20s", code=1)["input"], "1\n5\n")
        self.write("g.py", "# Its draws are on other lines now.\n\n" + generator)
        self.assertIn("earlier counterexample", self.again(*words, code=1)["origin"])
        self.write("low.py", "LOW = 6")
        self.assertIn("earlier run", self.again(*words, code=4)["rule"])


class Passes(FolderCase):
    def test_a_program_is_not_its_own_reference(self):
        for program in (["brute.py"], [self.write("copy.py", BRUTE)], ["--cmd", "python3 brute.py"]):
            self.assertIn("are the same", self.cc("stress", *program, "brute.py", "gen.py", code=2).err)
        words = ["stress", "brute.py", "brute.py", "gen.py", "--time", "1ms", "--checker"]
        start = "import sys\ngiven, got, answer = (open(name).read().split() for name in sys.argv[1:])\n"
        self.cc(*words, self.write("alone.py", start + "sys.exit(got != [max(given[1:], key=int)])"))
        self.assertIn("not a pass", self.cc(*words, self.write("equal.py", start + "sys.exit(got != answer)"), code=3).err)

    def test_a_folders_reference_is_held_to_another(self):
        alone = self.folder(TESTCASE_AC, {"sample_1.out": None})
        self.assertIn("not a pass", self.cc("check", alone, f"{alone}/correct_a.py", "--time", "1ms", code=3).err)
        two = self.folder(TESTCASE_AC, {"correct_a.py": READ + "print(a[0])", "correct_b.py": RIGHT})
        self.assertIn("disagree", self.cc("check", two, f"{two}/correct_a.py", "--time", "20s", code=3).err)

    def test_one_input_over_and_over(self):
        broken = self.stressed("wrong.py", "brute.py", self.write("same.py", "print('1\\n5')"), time="1ms", code=3)
        self.assertIn("same input every time", broken["message"])

    def test_a_checker_must_be_able_to_fail(self):
        start = "import sys\nsame = int(open(sys.argv[2]).read()) == int(open(sys.argv[3]).read())\n"
        for text, code in (("print(int(same))", 3), ("print('OK' if same else 'Wrong answer')", 1), ("sys.exit(0 if same else 40)", 1)):
            self.stressed("wrong.py", "brute.py", "gen.py", "--checker", self.write("c.py", start + text), time="1ms" if code == 3 else "20s", code=code)
        asserting = ('#include <assert.h>\n#include <stdio.h>\nint main(int n, char** v) { int a = 0, b = 1;'
                     'fscanf(fopen(v[2], "r"), "%d", &a); fscanf(fopen(v[3], "r"), "%d", &b); assert(a == b); }')
        self.stressed("wrong.py", "brute.py", "gen.py", "--checker", self.write("c.c", asserting), time="20s", code=1)
        deaf = self.write("i.py", "import sys\nprint(open(sys.argv[1]).read(), flush=True)\nsys.stdin.readline()")
        self.assertEqual(self.stressed("wrong.py", "brute.py", "gen.py", "--interactor", deaf, time="1ms", code=3)["role"], "interactor")

    def test_a_tolerance_that_accepts_anything(self):
        self.assertIn("1e-6", self.cc("stress", "wrong.py", "brute.py", "gen.py", "--tolerance", "1e9", code=2).err)
