"""Each format's limits, comparison and conventions."""

import hashlib
import random

from folders import BAPCTOOLS, EASY, HARD, KATTIS, POLYGON, TESTCASE_AC, VALID, FolderCase, polygon_xml
from support import BRUTE, SMALLEST, needs_tools

ALSO_NEXT = "import sys\nout, answer = (int(open(name).read()) for name in sys.argv[2:4])\nsys.exit(int(out - answer not in (0, 1)))\n"
PLUS_ONE = BRUTE.replace("print(", "print(1 + ")


class Formats(FolderCase):
    def test_testcase_ac(self):
        folder = self.folder(TESTCASE_AC, {"testcase_2.txt": "1\n4\n", "singlegen_a.py": "print(2)\nprint(9, 1)\n", "singlegen_a.py.out": "9\n"})
        result = self.check(folder, "right.py")
        self.assertEqual((result["slowest"]["limit"], result["largest"]["limit"]), (3 * 1.5 + 2, 2 * 128 + 32))
        self.assertEqual((self.stage(result, "stored tests"), self.stage(result, "largest tests")), (2, 1))
        found = self.check(folder, "wrong.py", code=1)
        self.assertEqual((found["input"], found["validated"]), (SMALLEST, True))
        self.write("indented.py", BRUTE.replace("print(", "print('', "))
        self.assert_remark("minds blanks", self.check(folder, "indented.py", code=1)["notes"])

    def test_a_special_judge_needs_its_checker(self):
        self.write("next.py", PLUS_ONE.rstrip()[:-1] + ", '')\n")
        special = {**TESTCASE_AC, "metadata.yaml": "isSpecialJudge: true\n"}
        self.assertIn("is missing", self.check(self.folder(special), "next.py", code=3)["message"])
        strict = "import sys\nassert not open(sys.argv[2]).read()[-1].isspace()\n" + ALSO_NEXT
        self.check(self.folder(special, {"checker.py": strict}), "next.py")

    def test_plain(self):
        folder = self.folder({"a.in": EASY, "a.out": "7\n", "tests/b.in": HARD, "tests/b.ans": "7\n", "c.in": "4\n1 2 3 4\n", "c.out": "4"})
        result = self.check(folder, "right.py")
        self.assertEqual(result["tests"], 3)
        self.assert_remark("Only the folder's own tests", result["warnings"])
        self.assertEqual(self.check(folder, "wrong.py", code=1)["input"], HARD)
        self.assertIn("no stored answer", self.cc("check", self.folder({"a.in": EASY}), "right.py", code=3).err)
        self.assertIn("no test and no generator", self.cc("check", self.folder({"correct.py": BRUTE}), "right.py", code=3).err)

    def test_kattis_comparison_and_groups(self):
        files = {"problem.yaml": "", "data/sample/1.in": "Yes 100\n", "data/sample/1.ans": "Yes 100\n"}
        for flags, output, code in [("", "yES  100", 0), ("case_sensitive", "yes 100", 1), ("", "Yes 100.0", 1),
                                    ("space_change_sensitive", "Yes  100", 1), ("float_relative_tolerance 0.01", "Yes 100.9", 0),
                                    ("float_absolute_tolerance 0.01", "Yes 100.9", 1)]:
            with self.subTest(flags=flags, output=output):
                self.write("fixed.py", f"print({output!r})")
                self.check(self.folder(files, {"problem.yaml": f"validator_flags: {flags}\n"}), "fixed.py", code=code)
        self.write("fixed.py", "print('Yes 101')")
        loose = {"data/testdata.yaml": "output_validator_flags: float_tolerance 0.1\n"}
        self.check(self.folder(files, loose), "fixed.py")
        tight = {"data/secret/g/test_group.yaml": "output_validator_args: [float_tolerance, '1e-6']\n",
                 "data/secret/g/1.in": "Yes 100\n", "data/secret/g/1.ans": "Yes 100\n"}
        self.assertIn("secret/g/1.in", self.check(self.folder(files, {**loose, **tight}), "fixed.py", code=1)["origin"])

    def test_kattis_validators_get_their_groups_flags(self):
        folder = self.folder(KATTIS, {
            "input_validators/v.py": VALID + "sys.exit(42 if len(a) <= int(sys.argv[1]) else 43)\n",
            "data/sample/testdata.yaml": "input_validator_flags: '2'\n", "data/secret/testdata.yaml": "input_validator_flags: '3'\n",
            "data/secret/1.in": HARD, "data/secret/1.ans": "7\n"})
        [report] = self.verified(folder, code=1)["folders"]
        self.assertEqual([one["test"] for one in report["invalid_tests"]], ["data/sample/1.in"])
        self.cc("validate", folder, self.write("three.in", EASY))
        self.cc("validate", folder, self.write("four.in", "4\n1 1 1 1\n"), code=1)

    def test_kattis_checker_with_a_build_script(self):
        checker = ("import sys\nif int(input()) - int(open(sys.argv[2]).read()) in (0, {{slack}}): sys.exit(42)\n"
                   "open(sys.argv[3] + 'judgemessage.txt', 'w').write('too far')\nsys.exit(43)\n")
        files = {**KATTIS, "problem.yaml": "problem_format_version: 2025-09\nconstants: {slack: 1}\n", "output_validator/check.txt": checker,
                 "output_validator/build": "#!/bin/sh\r\n(echo '#!/usr/bin/python3'; cat check.txt) >run; chmod +x run\r\n",
                 "data/secret/1.in": HARD, "data/secret/1.ans": "7\n"}
        folder = self.folder(files)
        self.check(folder, self.write("next.py", PLUS_ONE))
        self.assertIn("The checker says: too far", self.check(folder, "wrong.py", code=1)["notes"])
        silent = self.folder(files, {"output_validator/check.txt": "pass\n"})
        self.assertEqual(self.check(silent, "right.py", code=3)["role"], "checker")

    def test_an_answer_that_is_only_a_hint(self):
        checker = "import sys\nsys.exit(42 if open(sys.argv[2]).read().split() == ['want', input()] else 43)\n"
        folder = self.folder(BAPCTOOLS, {"problem.yaml": "validation: custom\n", "output_validators/c.py": checker, "data/sample/1.ans": "want 7\n"})
        self.assert_remark("will not do", self.check(folder, "right.py")["warnings"])

    def test_a_time_limit_that_follows_from_the_solutions(self):
        def busy(seconds):
            return f"import time\nwhile time.process_time() < {seconds}: pass\n" + BRUTE
        folder = self.folder(KATTIS, {".timelimit": None, "submissions/accepted/slow.py": busy(0.7)})
        self.assertEqual(self.check(folder, "right.py")["slowest"]["limit"], 1)
        self.assertGreaterEqual(self.check(folder, self.write("slower.py", busy(1.2)))["slowest"]["limit"], 4)

    @needs_tools("javac")
    def test_java_has_the_stack_of_a_kattis_judge(self):
        deep = self.write("Main.java", "public class Main { static int down(int n) { return n == 0 ? 7 : down(n - 1) % 8; }\n"
                                       "public static void main(String[] a) { System.out.println(down(6000000)); } }")
        self.assertEqual(self.check(self.folder({"1.in": EASY, "1.out": "7\n"}), deep, "--time-limit", "20s", "--memory-limit", 1024)["verdict"], "AC")
        self.assertEqual(self.check(self.folder(KATTIS), deep, "--time-limit", "20s", code=1)["verdict"], "RE")

    def test_programs_of_several_files(self):
        folder = self.folder(KATTIS, {
            "submissions/accepted/two/main.c": '#include <stdio.h>\n#include "h.h"\nint main() { printf("%d\\n", seven()); }\n',
            "submissions/accepted/two/h.h": "int seven(void);\n", "submissions/accepted/two/h.c": "int seven(void) { return 7; }\n",
            "submissions/accepted/py/__main__.py": "import part, given\nprint(part.x + given.x)\n", "submissions/accepted/py/part.py": "x = 3\n",
            "include/python3/given.py": "x = 4\n", "input_validators/v.py": None})
        self.assertEqual(set(self.verified(folder)["by_name"]), {"a.py", "two", "py"})

    def test_bapctools_generators_are_run_and_made_smaller(self):
        listed = BAPCTOOLS["generators/generators.yaml"]
        result = self.check(self.folder(BAPCTOOLS), "right.py")
        self.assertEqual((self.stage(result, "stored tests"), self.stage(result, "largest tests")), (2, 1))
        large = self.folder(BAPCTOOLS, {"generators/generators.yaml": listed.replace("g.py 1 ", "g.py 90 ")})
        self.assertEqual(self.check(large, "wrong.py", code=1)["input"], SMALLEST)

    def test_a_test_is_made_as_its_author_made_it(self):
        seed = 0x7FFFFFFF & int(hashlib.sha512(b"pepperg.py {seed}").hexdigest(), 16)
        draws = random.Random(seed)
        folder = self.folder(KATTIS, {
            "generators/g.py": "import random, sys\nrandom.seed(int(sys.argv[1]))\nprint(1, random.randint(1, 10**9), sep='\\n', file=open('testcase.in', 'w'))\n",
            "generators/generators.yaml": "random_salt: pepper\ndata:\n  secret:\n    data:\n      a: g.py {seed}\n"})
        wanted = draws.randint(1, 10**9)
        self.write("picky.py", f"input()\na = max(map(int, input().split()))\nprint(a * (a != {wanted}))\n")
        self.assertEqual(self.check(folder, "picky.py", code=1)["input"], f"1\n{wanted}\n")

    def test_polygon(self):
        xml = polygon_xml("<test method='manual'/><test method='generated' cmd='g 80' group='big'/>",
                          assets="<checker><source path='files/c.py' type='python.3'/></checker>")
        folder = self.folder(POLYGON, {"problem.xml": xml, "files/c.py": ALSO_NEXT,
                                       "files/v.py": "import sys\nassert sys.argv[1:3] == ['--testset', 'tests']\n" + POLYGON["files/v.py"]})
        result = self.check(folder, self.write("next.py", PLUS_ONE))
        self.assertEqual((result["slowest"]["limit"], result["largest"]["limit"], self.stage(result, "largest tests")), (2.5, 128, 1))
        self.assertEqual(self.check(folder, "wrong.py", code=1)["input"], SMALLEST)

    def test_library_checker(self):
        solve = '#include <cstdio>\nint main() { int n, x, best = 0; scanf("%d", &n); while (n-- > SKIP) scanf("%d", &x), best = x > best ? x : best; printf("%d\\n", best); }\n'
        for name, text in {
            "common/random.h": "struct Random {\n  unsigned s;\n  template <class T>\n  T uniform(T lower, T upper) {\n    return lower + s++ % (upper - lower + 1);\n  }\n};\n",
            "a/b/info.toml": "timelimit = 2.0\nverifier = 'v.py'\nchecker = 'c.py'\n[[tests]]\nname = 'example.in'\nnumber = 1\n[[tests]]\nname = 'r.cpp'\nnumber = 2\n"
                             "[[solutions]]\nname = 'wa.cpp'\nexpect = 'WA'\n[params]\nN_MAX = 1_00\n",
            "a/b/gen/r.cpp": '#include <cstdio>\n#include <cstdlib>\n#include "random.h"\n#include "../params.h"\nint main(int, char** v) { Random g{5u + atoi(v[1])};\n'
                             'int n = g.uniform(1LL, N_MAX); printf("%d\\n", n); while (n--) printf("%d%c", g.uniform(1, 1000), n ? 32 : 10); }\n',
            "a/b/gen/example_00.in": EASY, "a/b/v.py": POLYGON["files/v.py"], "a/b/c.py": ALSO_NEXT.replace("sys.exit(", "sys.exit(3 * "),
            "a/b/sol/correct.cpp": solve.replace("SKIP", "0"), "a/b/sol/wa.cpp": "#include \"../params.h\"\n" + solve.replace("SKIP", "(n > 0 || best)"),
        }.items():
            self.write(f"library/{name}", text)
        wa = self.verified("library/a/b")["by_name"]["wa.cpp"]
        self.assertEqual((wa["verdict"], wa["origin"], wa["slowest"]["limit"]), ("WA", "the test r_00", 2))
        self.assertEqual(self.check("library/a/b", "wrong.py", code=1)["input"], SMALLEST)
