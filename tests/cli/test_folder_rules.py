"""The formats' own rules, where a plainer reading would give a wrong verdict."""

import hashlib
from xml.dom import minidom

from folders import BAPCTOOLS, EASY, HARD, KATTIS, POLYGON, TESTCASE_AC, FolderCase, polygon_xml
from support import BRUTE, RIGHT, WRONG, edited

NEW = {"problem.yaml": "problem_format_version: 2025-09\nname: Largest\n"}
HARD_TEST = {"data/secret/1.in": HARD, "data/secret/1.ans": "7\n"}
ACCEPTS = "import sys\nsys.exit(42)\n"


class FolderRules(FolderCase):
    def quickly(self, files, more=(), *words, code=0):
        return self.verified(self.folder(files, more), *words, code=code, time="1ms")

    def invalid(self, files, more):
        return " ".join(one["message"] for one in self.quickly(files, more, code=1)["folders"][0]["invalid_tests"])

    def test_which_files_are_a_plain_folders_tests(self):
        for files in ({"1.in": HARD, "1.out": "5\n", "1.ans": "7\n"}, {"1.in": EASY, "1.out": "7\n", "2.IN": HARD, "2.Out": "7\n"},
                      {"1.in": HARD, "1.ans": "7\n", "correction.py": WRONG}):
            self.assertEqual(self.check(self.folder(files), "wrong.py", code=1)["expected"], "7\n")
        result = self.check(self.folder({"1.in": EASY, "1.out": "7\n", "input2.txt": HARD, "old/3.in": HARD, "4.ans": "1\n"}), "right.py")
        for name in ("input2.txt", "old/3.in", "4.ans"):
            self.assert_remark(f"Left out: {name}", result["warnings"])

    def test_only_baekjoon_gives_python_more_time(self):
        for judge, limit in (("boj", 6.5), ("koi", 1.5)):
            for name, text in TESTCASE_AC.items():
                self.write(f"testcase/{judge}/1/{name}", text)
            self.assertEqual(self.check(f"testcase/{judge}/1", "right.py", time="1ms")["slowest"]["limit"], limit)

    def test_verify_judges_what_is_stored(self):
        strict = "import sys\nsys.exit(43 if b'\\r' in sys.stdin.buffer.read() else 42)\n"
        self.assertIn("CRLF", self.invalid(KATTIS, {"input_validators/v.py": strict, **HARD_TEST, "data/secret/1.in": HARD.replace("\n", "\r\n")}))
        self.assertIn("no .ans", self.invalid(KATTIS, {"data/secret/1.in": HARD}))
        lax = self.quickly(KATTIS, {**NEW, "output_validator/c.py": ACCEPTS}, code=3)
        self.assertIn("nothing can fail", lax["folders"][0]["errors"][0])

    def test_verify_hunts_without_a_generator_or_a_reference(self):
        report = self.verified(self.folder(KATTIS, {"submissions/accepted/b.py": WRONG, "submissions/accepted/c.py": RIGHT}), code=1, time="8s")
        self.assertTrue(report["by_name"]["b.py"]["weak_tests"])
        crashing = edited(BRUTE, "input()\n", "assert int(input()) > 1\n")
        self.assertEqual(self.verified(self.folder(TESTCASE_AC, {"correct_a.py": None, "rejected_a.py": crashing}), time="20s")["solutions"][0]["verdict"], "RE")

    def test_junit_holds_any_output(self):
        self.quickly(KATTIS, {"submissions/accepted/b.py": "print('\\uffff\\ufffe')"}, "--junit", "a.xml", code=1)
        self.assertTrue(minidom.parse(str(self.dir / "a.xml")).getElementsByTagName("failure"))

    def test_a_pattern_adds_to_its_folders_rule(self):
        files = {**KATTIS, **NEW, **HARD_TEST, "submissions/accepted/b.py": WRONG}
        self.quickly(files, {"submissions/submissions.yaml": "accepted/b*:\n  permitted: [AC, WA]\n"}, code=1)
        self.quickly(files, {"submissions/submissions.yaml": "accepted:\n  permitted: [AC, WA]\n"})

    def test_a_wrong_solution_counts_for_the_time_limit(self):
        slow = "import time\nwhile time.process_time() < 0.7: pass\nprint(0)\n"
        limits = {"problem.yaml": NEW["problem.yaml"] + "limits:\n  time_resolution: 0.5\n", ".timelimit": None}
        self.assertGreater(self.quickly(KATTIS, {**limits, "submissions/wrong_answer/b.py": slow})["folders"][0]["time_limit"], 1)

    def test_an_invalid_input_has_its_own_arguments(self):
        self.quickly(KATTIS, {**NEW, "input_validators/w.py": "import sys\nsys.exit(43 if 'tight' in sys.argv else 42)\n",
                              "data/invalid_input/a.in": EASY, "data/invalid_input/a.yaml": "input_validator_args: [tight]\n"})

    def test_what_is_not_run_is_named_and_blames_nobody(self):
        report = self.quickly(KATTIS, {**NEW, **HARD_TEST, "data/secret/1.yaml": "args: [x]\n", "submissions/wrong_answer/b.py": WRONG,
                                       "data/invalid_output/a.in": EASY, "input_validators/w.py.template": "?", "output_validator/c.py.template": "?"})
        for words in ("wrong_answer/b.py", "data/secret/1.in", "data/invalid_output/a.in"):
            self.assert_remark(words, report["left_out"])

    def test_a_helper_gets_its_own_name(self):
        named = '#include <string.h>\nint main(int n, char** v) { return strstr(v[0], "input_validators/named") ? 42 : 43; }'
        self.quickly(KATTIS, {"input_validators/named/main.c": named})

    def test_bapctools_commands(self):
        def seed(text):
            return int(hashlib.sha512(text.encode()).hexdigest(), 16) % 2**31

        # Each test's answer file has the generator's arguments, and the solution never gives that.
        generator = ("import sys\nif sys.argv[1] == 'picky' and int(sys.argv[2]) %% 4 != %d: sys.exit(1)\n" % ((seed("g.py picky {seed}") + 2) % 4) +
                     "print('1\\n5')\nopen('testcase.ans', 'w').write('|'.join(sys.argv[1:]))\n")
        for entry, answers in (("generate: g.py {{most}} 'a (b' {count}, count: -1..=0", {"9|a (b|-1", "9|a (b|0"}),
                               ("generate: g.py {seed}, count: [1, 3]", {str(seed("g.py {seed}")), str(seed(":2g.py {seed}"))}),
                               ("generate: g.py picky {seed}, retries: 3", {f"picky|{seed('g.py picky {seed}') + 2}"})):
            keys = "".join(f"\n        {part}" for part in entry.replace(", count", "\ncount").replace(", retries", "\nretries").split("\n"))
            checker = f"import sys\nanswer = open(sys.argv[2]).read().strip()\nsys.exit(42 if answer in {answers!r} and sys.stdin.read() == '5\\n' else 43)\n"
            report = self.quickly(BAPCTOOLS, {"problem.yaml": NEW["problem.yaml"] + "constants:\n  most: 9\n", "generators/g.py": generator,
                                              "generators/generators.yaml": f"data:\n  secret:\n    data:\n      one:{keys}\n",
                                              "output_validator/c.py": checker, "data/sample/1.in": None, "data/sample/1.ans": None})
            self.assertEqual(report["solutions"][0]["tests"], len(answers), entry)

    def test_a_polygon_grader_is_linked(self):
        resources = "<files><resources><file for-types='cpp.*' path='files/grader.cpp'><assets><asset name='solution'/></assets></file></resources>"
        xml = edited(polygon_xml(solutions=(("main", "main.cpp"),)), "<files>", resources)
        report = self.quickly(POLYGON, {"problem.xml": xml, "solutions/main.cpp": "int larger(int a, int b) { return a < b ? b : a; }",
                                        "files/grader.cpp": '#include <cstdio>\nint larger(int, int);\nint main() { int best = 0, x; scanf("%d", &x);'
                                                            'while (scanf("%d", &x) == 1) best = larger(best, x); printf("%d", best); }'})
        self.assertEqual(report["solutions"][0]["verdict"], "AC")
