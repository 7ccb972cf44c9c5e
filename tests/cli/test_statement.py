"""`format`, `gen` and `stress` from a statement, from samples alone, and from validators that are not testlib's."""

import json
import shutil

from support import BRUTE, BUILD, ROOT, SMALLEST, StressCase, edited, needs_fuzzers, needs_sandbox

STATEMENTS = ROOT / "tests/statements"
STATEMENT = """Input
The first line contains an integer n (1 ≤ n ≤ 2·10^4).
The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 10^9).

Output
Print the largest.

Sample Input 1
3
7 2 5
Sample Output 1
7
"""
VALIDATOR = """import sys
n = int(input())
a = list(map(int, input().split()))
sys.exit(42 if 2 <= n == len(a) <= 3000 and all(-50 <= x <= 10**6 for x in a) else 43)
"""
SCRIPT = "INT(1, 20000, n) NEWLINE REP(n, SPACE) INT(1, 10^9) END NEWLINE\n"
READ = "n = int(input())\na = list(map(int, input().split()))\n"


class Statement(StressCase):
    def setUp(self):
        super().setUp()
        self.write("problem.txt", STATEMENT)

    def with_statement(self, program, *changes, reference="brute.py", **options):
        return self.stressed(program, reference, "--statement", self.write("changed.txt", edited(STATEMENT, *changes)), **options)

    def made(self, *words):
        self.cc("gen", *words, "--count", 22, "--seed", 1, "--dir", "made")
        inputs = [path.read_text() for path in (self.dir / "made").rglob("*.in")]
        shutil.rmtree(self.dir / "made")
        self.assertEqual(len(inputs), 22)
        return [[list(map(int, line.split())) for line in text.splitlines()] for text in inputs]

    def test_each_kind_of_page_gives_its_form_and_that_reads_back_unchanged(self):
        forms = sorted((STATEMENTS / "forms").iterdir())
        self.assertEqual(len(forms), len(list(STATEMENTS.glob("*.*"))))
        for form in forms:
            with self.subTest(form.stem):
                flag = "--validator" if form.stem.endswith(".ctd") else "--statement"
                self.assertEqual(self.cc("format", flag, STATEMENTS / form.stem).out, form.read_text())
                self.assertEqual(self.json("format", "--statement", form)["text"], form.read_text())

    def test_it_reads_the_same_however_it_was_saved(self):
        clean = self.cc("format", "--statement", "problem.txt").out
        for saved in (STATEMENT.encode("utf-16"), STATEMENT.replace("\n", " \r\n").encode("utf-8-sig"),
                      STATEMENT.replace(" ", "\u00a0").encode(), STATEMENT.replace("≤", "<=").encode("cp1252")):
            self.assertEqual(self.cc("format", "--statement", self.write("saved.txt", saved)).out, clean)

    def test_what_gives_no_format_says_what_to_write(self):
        self.write("story.txt", "Input\nSome things are given to you.\nOutput\nPrint them.\n")
        for words in (["format"], ["gen"], ["stress", "right.py", "brute.py"]):
            error = self.cc(*words, "--statement", "story.txt", code=2).err
            self.assertIn("Some things are given", error)
            self.assertIn("A_1 A_2 ... A_N", error)
        self.assertIn("1 <= n <= 2 * 10^4", self.cc("format", "--statement", "problem.txt", "--input", self.write("zero.in", "0\n\n"), code=2).err)

    def test_a_failure_is_vouched_for_and_shrunk_within_the_format(self):
        result = self.with_statement("wrong.py", code=1)
        self.assertEqual((result["verdict"], result["input"], result["validated"]), ("WA", SMALLEST, True))
        result = self.with_statement("wrong.py", "(1 ≤ n", "(3 ≤ n", "n integers", "n distinct integers", "(1 ≤ a_i", "(2 ≤ a_i", code=1)
        self.assertEqual(result["input"], "3\n2 3 4\n")

    def test_full_size_is_tried_though_the_brute_force_cannot_take_it(self):
        small = self.write("small.py", READ + "assert n < 200\nprint(max(a))\n")
        result = self.with_statement(self.write("large.py", READ + "assert n < 20000\nprint(max(a))\n"), reference=small, time="3s", code=1)
        self.assertEqual((result["verdict"], result["input"].split()[0]), ("RE", "20000"))

    def test_a_pass_says_which_sizes_were_tried(self):
        self.assert_remark("n from 1 to", self.with_statement("right.py")["notes"])

    def test_a_reference_that_fails_a_sample_is_broken(self):
        self.assertIn("sample 1", self.with_statement("right.py", "1\n7\n", "1\n8\n", code=3)["message"])

    def test_the_limits_and_the_tolerance_are_the_statements(self):
        near = self.write("near.py", READ + "print(max(a) + 1e-7)\n")
        result = self.with_statement(near, "Input\n", "Memory limit: 100 MB\nInput\n", "largest.", "largest, with an error of at most 10^{-6}.")
        self.assertLess(result["largest"]["limit"], 300)

    def test_an_unread_sentence_accuses_nobody(self):
        result = self.with_statement("wrong.py", "\n\nOutput", " The view is lovely from the last hill.\n\nOutput", code=4)
        self.assertEqual((result["verdict"], result["validated"]), ("DIFF", False))
        self.assertIn("The view is lovely", result["rule"])

    def test_gen_writes_inputs_of_all_sizes(self):
        sizes = [n for [[n], values] in self.made("--statement", "problem.txt") if n == len(values) and min(values) >= 1]
        self.assertEqual((len(sizes), max(sizes)), (22, 20000))
        self.assertLessEqual(min(sizes), 2)

    def test_samples_alone_give_diff_with_the_assumed_rules(self):
        samples = [self.write("a.in", "3\n7 2 5\n"), self.write("b.in", "5\n9 2 4 4 1\n")]
        result = self.stressed("wrong.py", "brute.py", "--input", *samples, code=4)
        [[n], values] = [list(map(int, line.split())) for line in result["input"].splitlines()]
        self.assertTrue(3 <= n == len(values) <= 5 and max(values) <= 9, result["input"])
        self.assertIn("3 <= N", result["rule"])
        problem = self.write("a.prob", json.dumps({"tests": [{"input": path.read_text(), "output": path.read_text().split()[1]} for path in samples]}))
        self.assertEqual(self.stressed("wrong.py", "brute.py", "--statement", problem, code=4)["verdict"], "DIFF")

    def test_a_crash_of_the_reference_teaches_a_rule(self):
        picky = self.write("picky.py", READ + "assert len(set(a)) == n\nprint(max(a))\n")
        result = self.stressed("right.py", picky, "--input", self.write("a.in", "3\n7 2 5\n"), self.write("b.in", "2\n9 2\n"), "--jobs", 1, time="2s")
        self.assert_remark("later inputs kept them: a_i are distinct", result["notes"])

    def test_a_sum_stays_below_its_bound_while_it_shrinks(self):
        head = "n, s = map(int, input().split())\na = list(map(int, input().split()))\n"
        right, wrong = self.write("rest.py", head + "print(s - sum(a))\n"), self.write("off.py", head + "print(s - sum(a) + (n > 3))\n")
        given = self.write("big.in", "200 20000\n" + " ".join(str(50 + i * 37 % 41) for i in range(200)) + "\n")
        n, bound, *values = map(int, self.stressed(wrong, right, "--input", given, code=1)["input"].split())
        self.assertTrue(n == 4 and sum(values) < bound, (bound, values))

    def test_a_validator_is_asked_for_its_bounds(self):
        made = self.made("--validator", self.write("v.py", VALIDATOR), "--input", self.write("a.in", "3\n7 2 5\n"))
        values = [value for _, row in made for value in row]
        self.assertEqual((min(n for [[n], _] in made), max(n for [[n], _] in made)), (2, 3000))
        self.assertTrue(-50 <= min(values) < 0 and 10**5 < max(values) <= 10**6)

    def test_a_script_makes_inputs_and_vouches_for_them(self):
        result = self.stressed("wrong.py", "brute.py", "--validator", self.write("v.ctd", SCRIPT), code=1)
        self.assertEqual((result["input"], result["validated"]), (SMALLEST, True))
        self.assertIn("line 1: expected", self.stressed("wrong.py", "brute.py", "--validator", self.write("v.ctd", "INT(1"), code=3)["message"])

    def test_a_validator_with_bapctools_header_is_asked_to_generate(self):
        """This header stands in for theirs."""
        self.write("validation.h", "#include <cstdio>\n#include <cstdlib>\nstruct InputValidator {};\n")
        source = ('#include "validation.h"\nInputValidator v;\nint main(int argc, char** argv) {\n'
                  'if (argc > 2) return !printf("2\\n%d 1000\\n", atoi(argv[2]) % 999 + 1);\n'
                  'int n, a, b;\nreturn scanf("%d %d %d", &n, &a, &b) == 3 && n == 2 && a > 0 && a < 1000 && b == 1000 ? 42 : 43; }\n')
        self.assertEqual(self.stressed("wrong.py", "brute.py", "--validator", self.write("v.cpp", source), code=1)["input"], "2\n1 1000\n")

    @needs_sandbox
    def test_a_folder_with_only_tests_gets_new_inputs_and_may_take_a_statement(self):
        for name, text in {"problem.yaml": "", "submissions/accepted/a.py": BRUTE, "data/sample/1.in": "3\n7 2 5\n", "data/sample/1.ans": "7\n"}.items():
            self.write("folder/" + name, text)
        check = lambda *words, code: self.hunted("check", "folder", "wrong.py", *words, "--seed", 1, time=None, code=code)["results"][0]
        self.assertEqual(check(code=4)["verdict"], "DIFF")
        self.assertEqual(check("--statement", "problem.txt", code=1)["input"], SMALLEST)
        self.write("folder/data/secret/2.in", "1\n0\n"), self.write("folder/data/secret/2.ans", "0\n")
        [folder] = self.json("verify", "folder", "--statement", "problem.txt", "--time", "0.2s", code=1)["folders"]
        self.assertEqual([test["test"] for test in folder["invalid_tests"]], ["data/secret/2.in"])

    @needs_fuzzers
    def test_the_fuzz_target_finds_nothing_in_its_corpus(self):
        """libFuzzer does not repeat its mutations from a seed, so none are made here."""
        (self.dir / "corpus").mkdir()
        done = self.shell(BUILD / "bin/crosscheck-fuzz-statement", "corpus", STATEMENTS, "-runs=0")
        self.assertIn(f"{len(list(STATEMENTS.rglob('*.*')))} files found", done.err)


class UntilTheEnd(StressCase):
    def test_a_list_with_no_stated_length_may_have_any(self):
        program = "import sys\nfor i, line in enumerate(sys.stdin): print(abs(eval(line.replace(' ', '-'))) + %s)"
        words = [self.write("a.py", program % "(i == 11)"), self.write("b.py", program % 0), "--statement", STATEMENTS / "table.txt"]
        self.assertEqual(self.stressed(*words, "--input", self.write("long.in", "1 2\n" * 12), code=1)["input"].count("\n"), 12)
