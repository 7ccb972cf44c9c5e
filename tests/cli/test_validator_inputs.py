"""What is made from a validator, and how far that is trusted."""

from folders import TESTCASE_AC, VALIDATOR, FolderCase
from support import BRUTE, edited


def validator(body):
    # In angle brackets, the header cannot be one beside the source, so the tests share their builds.
    return ('#include <testlib.h>\nint main(int argc, char** argv) {\nregisterValidation(argc, argv);\n'
            + body + "\ninf.readEof();\n}\n")


LIST = "int n = inf.readInt(1, 100000); inf.readEoln(); auto a = inf.readInts(n, 1, 1000000000); inf.readEoln();"
ANY_LIST = validator(LIST)
WRONG_ON_LARGE = "input()\nprint(max(map(int, input().split())) % 10**6)\n"
WITH_TESTLIB = {**TESTCASE_AC, "validator.py": None, "validator.cpp": ANY_LIST}


class ValidatorInputs(FolderCase):
    def test_a_folder_gains_inputs_beyond_its_generators(self):
        result = self.check(self.folder(WITH_TESTLIB), self.write("large.py", WRONG_ON_LARGE), time="60s", code=1)
        self.assertEqual((result["input"], result["validated"]), ("1\n1000000\n", True))
        self.assert_remark("A validator may allow more", result["notes"])

    def test_full_size_is_reached(self):
        wrong = self.write("full.py", "n = int(input())\nprint(max(map(int, input().split())) if n < 100000 else 0)\n")
        result = self.stressed(wrong, "brute.py", "--validator", self.write("v.cpp", ANY_LIST), time="6s", code=1)
        self.assertEqual(result["input"].split()[0], "100000")

    def test_a_stored_test_shrinks_with_no_generator(self):
        text = "500\n" + " ".join(map(str, range(1000, 1500))) + "\n"
        folder = self.folder(WITH_TESTLIB, {"generator_a.py": None, "sample_2.in": text, "sample_2.out": "1499\n"})
        self.assertEqual(self.check(folder, "wrong.py", time="20s", code=1)["input"], "2\n1 2\n")

    def test_a_lax_validator_blames_no_program(self):
        """The statement's numbers end at 1,000, and the reference counts on that."""
        folder = self.folder(WITH_TESTLIB, {"correct_a.py": "input()\na = max(map(int, input().split()))\nassert a <= 1000\nprint(a)\n"})
        result = self.check(folder, self.write("large.py", WRONG_ON_LARGE), time="4s")
        self.assert_remark("The validator may allow more than the statement", result["warnings"])

    def test_undefined_behaviour_beyond_the_statement_blames_no_program(self):
        source = ("#include <cstdio>\nint main() { int n, x, best = 0; volatile int scaled; scanf(\"%d\", &n);"
                  "while (n--) { scanf(\"%d\", &x); scaled = x * 1000; if (x > best) best = x; } printf(\"%d\\n\", best); }")
        folder = self.folder(WITH_TESTLIB, {"correct_a.py": None, "correct_b.py": None, "correct_a.cpp": source})
        result = self.check(folder, self.write("same.cpp", source), time="8s")
        self.assert_remark("undefined behaviour", result["warnings"])

    def test_right_solutions_that_disagree_blame_no_program(self):
        folder = self.folder(WITH_TESTLIB, {"correct_a.py": BRUTE, "correct_b.py": WRONG_ON_LARGE})
        self.assertEqual(self.check(folder, self.write("large.py", WRONG_ON_LARGE), time="4s", code=3)["role"], "reference")

    def test_a_validator_that_gives_no_input_is_no_pass(self):
        strict = self.write("v.cpp", validator("long long x = inf.readLong(1LL, 1000000000LL); inf.readEoln(); ensure(x * x % 7 == 3);"))
        self.assertIn("no input was found", self.cc("stress", "right.py", "brute.py", "--validator", strict, code=3).err)
        untraced = self.write("v.py", VALIDATOR)
        self.assertIn("--input", self.cc("stress", "right.py", "brute.py", "--validator", untraced, code=3).err)

    def test_gen_makes_sorted_distinct_values_that_luck_would_not_give(self):
        rising = validator(edited(LIST, "(1, 100000)", "(30, 100000)") + "for (int i = 1; i < n; i++) ensure(a[i - 1] < a[i]);")
        self.cc("gen", self.folder(WITH_TESTLIB, {"generator_a.py": None, "validator.cpp": rising}), "--count", 20, "--dir", "made", "--seed", 1)
        lists = [tuple(map(int, path.read_text().split()))[1:] for path in self.dir.glob("made/**/*.in")]
        self.assertEqual(len(set(lists)), 20)
        self.assertTrue(all(len(values) >= 30 and list(values) == sorted(set(values)) for values in lists))

    def test_rules_that_are_checked_by_hand_are_guessed(self):
        """Luck meets none of them, and the validator's word is what counts."""
        count = "int n = inf.readInt(20, 26); inf.readEoln();"
        rules = {
            "primes": "for (int i = 0, last = 0; i < n; i++) { int p = inf.readInt(2, 1000000); inf.readEoln(); ensure(p > last); last = p;"
                      "for (int d = 2; d * d <= p; d++) ensure(p % d != 0); }",
            "names": 'std::set<std::string> known; for (int i = 0; i < n; i++) known.insert(inf.readLine("[a-z]{5,9}"));'
                     'for (int i = 0; i < n; i++) ensure(known.erase(inf.readLine("[a-z]{5,9}")));',
            "maze": 'std::string all; for (int i = 0; i < n; i++) all += inf.readLine(format("[.#ST]{%d}", n));'
                    "ensure(std::count(all.begin(), all.end(), 'S') == 1 && std::count(all.begin(), all.end(), 'T') == 1);",
        }
        right = self.write("lines.py", "import sys\nprint(len(sys.stdin.readlines()))\n")
        wrong = self.write("long.py", "import sys\nprint(min(len(sys.stdin.readlines()), 26))\n")
        for name, rule in rules.items():
            with self.subTest(name):
                strict = self.write(name + ".cpp", validator(count + rule))
                self.assertTrue(self.stressed(wrong, right, "--validator", strict, code=1)["validated"])

    def test_one_large_case_comes_among_many_small_ones(self):
        cases = validator("int t = inf.readInt(1, 5000); inf.readEoln(); while (t--) {" + edited(LIST, "(1, 100000)", "(1, 5000)") + "}")
        right = self.write("zero.py", "print(0)\n")
        wrong = self.write("both.py", "import sys\nlines = sys.stdin.readlines()\nprint(int(lines[0] == lines[1] == '5000\\n'))\n")
        result = self.stressed(wrong, right, "--validator", self.write("v.cpp", cases), time="6s", code=1)
        self.assertEqual(result["input"].split()[:2], ["5000", "5000"])
