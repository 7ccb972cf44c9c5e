"""Generators and references as people have them: arguments, files, packages, other languages, and none."""

import json
import sys
from pathlib import Path

from support import GENERATOR, SMALLEST, StressCase, edited, needs, needs_tools, works

PRINT = "print(len(a))\nprint(*a)\n"
SIZED = "import random, sys\na = [random.randint(1, 1000) for _ in range(int(sys.argv[1]))]\n" + PRINT
IN_JAVA = """import java.util.*;
public class Gen {
  public static void main(String[] args) throws Exception {
    List<Integer> a = new ArrayList<>();
    %s
    StringBuilder text = new StringBuilder(a.size() + "\\n");
    for (int i = 0; i < a.size(); i++) text.append(a.get(i)).append(i + 1 < a.size() ? " " : "\\n");
    System.out.print(text);
  }
}
"""
IN_JS = "const draw = (most) => 1 + Math.floor(Math.random() * most);\n"
JS_TEXT = "const a = Array.from({length: draw(100)}, () => draw(1000));\nconst text = a.length + '\\n' + a.join(' ') + '\\n';\n"
LARGEST_ALONE = ("import sys\na = list(map(int, open(sys.argv[1]).read().split()[1:]))\n"
                 "sys.exit(0 if open(sys.argv[2]).read().split() == [str(max(a))] else 'not the largest')\n")


class SetUpCase(StressCase):
    def assert_smallest(self, generator, *words):
        result = self.stressed("wrong.py", "brute.py", generator, *words, code=1)
        self.assertEqual((result["input"], result["validated"]), (SMALLEST, True), result)
        return result


class Arguments(SetUpCase):
    def test_the_seed_goes_where_it_is_named_or_last(self):
        text = "import random, sys\nmost, word = int(sys.argv[%d]), sys.argv[%d]\nassert word == 'a b;$c' and len(sys.argv) == 4\n"
        body = "a = [random.randint(1, 9) for _ in range(random.randint(1, most))]\n" + PRINT
        self.write("first.py", text % (2, 3) + body)
        self.write("last.py", text % (1, 2) + body)
        self.assert_smallest("first.py {seed} 8 'a b;$c'")
        self.assertEqual(self.stressed("right.py", "brute.py", "last.py 1 'a b;$c'")["sizes"]["largest"], 4)

    def test_testlibs_options(self):
        self.write("a.cpp", '#include "testlib.h"\nint main(int c, char** v) { registerGen(c, v, 1); std::vector<int> a(rnd.next(1, opt<int>("n")));'
                   "for (int& x : a) x = rnd.next(1, TOP); println(a.size()); println(a); }")
        self.assert_smallest("a.cpp --n=50", "--flags", "-DTOP=9")

    def test_a_file_with_a_blank_is_still_a_file(self):
        self.assert_smallest(self.write("my gen.py", GENERATOR))
        self.assertIn("Leave out python3", self.cc("stress", "wrong.py", "brute.py", "python3 gen.py", code=2).err)

    def test_one_that_has_no_place_for_a_seed(self):
        self.write("a.py", "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('--n')\nparser.parse_args()\n" + GENERATOR)
        self.assert_smallest("a.py --n 5")

    def test_an_argument_that_is_a_size(self):
        self.assert_smallest(self.write("sized.py", SIZED))
        result = self.stressed("right.py", "brute.py", "sized.py")
        self.assert_remark("as a size, so it got 1 to 1,000", result["notes"])
        self.assertGreater(result["sizes"]["largest"], 50)
        doubling = self.write("doubling.py", edited(SIZED, "int(sys.argv[1])", "2 ** random.randrange(2, int(sys.argv[1]) + 1) + 2 ** int(sys.argv[1])"))
        self.assertRegex(str(self.stressed("right.py", "brute.py", doubling)["notes"]), r"it got 2 to 1\d\.")

    def test_a_seed_on_stdin(self):
        self.assert_smallest(self.write("a.py", "import random\nrandom.seed(int(input()))\n" + GENERATOR))


class Output(SetUpCase):
    def test_python_writes_a_file(self):
        to_file = edited(GENERATOR, "print(n)", "f = open(NAME, 'w')\nprint(n, file=f)", "])", "], file=f)")
        self.write("data.txt", "left from a run by hand\n")
        self.write("cases/old.txt", "")
        for name, more in (("data.txt", ""), ("cases/1.txt", ""), ("/no/such/folder/a.txt", ""), ("t.txt", "print('Test generated.')"),
                           ("t.in", "print('n is', n)\nprint(7, file=open('a.ans', 'w'))")):
            with self.subTest(name):
                self.assert_smallest(self.write("a.py", f"NAME = {name!r}\n{to_file}{more}"))
        self.assertEqual((self.dir / "data.txt").read_text(), "left from a run by hand\n")

    def test_a_log_is_no_input(self):
        self.assert_smallest(self.write("a.py", GENERATOR + "print('junk', file=open('seeds.txt', 'w'))"))

    def test_each_of_several_files_gets_its_turn(self):
        self.assert_smallest(self.write("a.py", "import sys\nprint('1\\n5', file=open('1.in', 'w'))\nsys.stdout = open('2.in', 'w')\n" + GENERATOR))

    def test_a_script_writes_a_file_in_a_folder(self):
        self.write("cases/old.txt", "")
        script = self.write("a.sh", '#!/bin/sh\nprintf "2\\n1 %d\\n" $(($1 % 2 + 1)) > "cases/new.txt"\n')
        script.chmod(0o755)
        self.assertEqual(self.stressed("wrong.py", "brute.py", script, time="1s", code=1)["input"], SMALLEST)

    def test_an_empty_line(self):
        words = [self.write("a.py", "print(len(input()) or 1)"), self.write("b.py", "print(len(input()))"),
                 self.write("c.py", "import random\nprint('a' * random.randint(0, 6))")]
        result = self.stressed(*words, code=1)
        self.assertEqual(result["input"], "\n")
        self.assertIn("input:\n(an empty line)\n", self.cc("stress", *words, "--input", result["file"], code=1).out)


class Languages(SetUpCase):
    def test_a_python_package(self):
        self.write("tools/__init__.py", "from .inner.lists import numbers")
        self.write("tools/inner/lists.py", "import random\ndef numbers(): return [random.randint(1, 99) for _ in range(random.randint(1, 99))]")
        self.assert_smallest(self.write("a.py", "import tools\na = tools.numbers()\n" + PRINT))

    @needs(works(sys.executable, "-c", "import numpy"), "NumPy")
    def test_numpy(self):
        for body in ("np.random.seed(int(sys.argv[1]))\na = np.random.randint(1, 1000, size=np.random.randint(1, 100))",
                     "r = np.random.default_rng()\na = r.permutation(r.integers(1, 100, endpoint=True)) + 1",
                     "r = np.random.RandomState(5)\na = r.choice(np.arange(1, 200), int(r.rand() * 20) + 1, replace=False)\nr.shuffle(a)"):
            with self.subTest(body):
                self.assert_smallest(self.write("a.py", f"import sys\nimport numpy as np\n{body}\n{PRINT}"))

    @needs_tools("javac")
    def test_java(self):
        self.write("util/Dice.java", "package util;\npublic class Dice { public static int roll(int n) { return (int) (Math.random() * n) + 1; } }")
        for body, arguments in (("Random r = new Random(Long.parseLong(args[0])); for (int n = r.nextInt(Integer.parseInt(args[1])); n >= 0; n--) a.add(r.nextInt(1000) + 1);", " {seed} 100"),
                                ("for (int n = util.Dice.roll(100); n > 0; n--) a.add(java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 1000)); Collections.shuffle(a);", "")):
            with self.subTest(body):
                self.write("Gen.java", IN_JAVA % body)
                self.assert_smallest("Gen.java" + arguments)

    @needs_tools("node")
    def test_javascript(self):
        self.write("lib/dice.js", IN_JS + "module.exports = draw;")
        self.assert_smallest(self.write("a.js", "const draw = require('./lib/dice');\n" + JS_TEXT + "process.stdout.write(text);"))
        self.assert_smallest(self.write("b.js", IN_JS + JS_TEXT + "require('fs').writeFileSync('test.txt', text);"))

    def test_random_device(self):
        # Engines that are seeded anew for each number must not all give the same one.
        for draw in ("device() % most + 1", "std::mt19937(device())() % most + 1"):
            with self.subTest(draw):
                self.assert_smallest(self.write("a.cpp", "#include <cstdio>\n#include <random>\nstd::random_device device;\n"
                                                f"int draw(int most) {{ return {draw}; }}\n"
                                                'int main() { int n = draw(100); printf("%d\\n", n); while (n--) printf("%d%c", draw(1000), n ? 32 : 10); }'))


class FixedSizes(SetUpCase):
    def test_both_inputs_are_kept(self):
        fixed = self.write("fixed.py", edited(GENERATOR, "randint(1, 100)", "100"))
        result = self.stressed("wrong.py", "brute.py", fixed, code=1)
        self.assertEqual((result["verdict"], result["validated"], result["minimal"]), ("WA", False, True))
        self.assertEqual((result["input"], Path(result["original"]).read_text()[:4]), (SMALLEST, "100\n"))
        self.assertNotIn("longer --time", str(result))

    def test_a_campaign_closes_such_a_finding(self):
        fixed = self.write("fixed.py", edited(GENERATOR, "randint(1, 100)", "100"))
        self.cc("stress", "wrong.py", "brute.py", fixed, "--dir", "night", "--seed", 1, code=1)
        self.write("wrong.py", (self.dir / "right.py").read_text())
        self.cc("stress", "wrong.py", "brute.py", fixed, "--dir", "night", "--time", "0.3s")
        report = json.loads((self.dir / "night/report.json").read_text())
        self.assertEqual(([one["fixed"] for one in report["findings"]], report["tested"]), ([True], ["wrong.py"]))

    def test_a_tree_stays_a_tree(self):
        tree = self.write("tree.py", "from random import *\nprint(60)\nfor v in range(2, 61): print(randint(1, v - 1), v)")
        degrees = "n = int(input())\nends = [x for _ in range(n - 1) for x in input().split()]\nmost = max(map(ends.count, ends))\n"
        result = self.stressed(self.write("a.py", degrees + "print(min(most, 2))"), self.write("b.py", degrees + "print(most)"), tree, code=1)
        self.assertEqual(sorted(result["input"].split()), list("1112344"))

    def test_a_fixed_number_of_vertices_falls(self):
        graph = self.write("graph.py", "from random import *\nedges = {(randint(1, v - 1), v) for v in range(2, 51)}\n"
                           "while len(edges) < 90: edges.add(tuple(sorted(sample(range(1, 51), 2))))\nprint(50, 90)\nfor edge in edges: print(*edge)")
        spare = "n, m = map(int, input().split())\nfor _ in range(m): input()\n"
        result = self.stressed(self.write("a.py", spare + "print(0)"), self.write("b.py", spare + "print(m - n + 1)"), graph, code=1)
        self.assertLess(len(result["input"]), 30)

    def test_an_input_in_doubt_is_shrunk_and_stays_in_doubt(self):
        wide = self.write("wide.py", edited(GENERATOR, "randint(1, 100)", "100", "1000", "10**15"))
        twins = self.write("twins.py", "n = int(input())\na = list(map(int, input().split()))\nprint(max(a) + (len(set(a)) < n))")
        result = self.stressed(twins, "brute.py", wide, code=4)
        self.assertLess(len(result["input"]), 40)
        self.assertIn("no two are equal", result["rule"])
        Path(result["file"]).write_text("4\n500 500 700 900\n")
        self.cc("stress", twins, "brute.py", wide, "--time", "0.3s", code=4)

    def test_numbers_with_exponents_keep_their_rules(self):
        points = self.write("points.py", "from random import *\nn = randint(2, 30)\nprint(n)\n"
                            "for _ in range(n): print('%g %g' % (uniform(-1e12, 1e12), uniform(-1e12, 1e12)))")
        words = [self.write("a.py", "print(len({input() for _ in range(int(input()))}))"), self.write("b.py", "print(input())"), points]
        self.assertEqual(self.stressed(*words, code=4)["verdict"], "DIFF")


class NoReference(SetUpCase):
    def test_a_checker_judges_alone(self):
        checker = ["--checker", self.write("checker.py", LARGEST_ALONE)]
        result = self.stressed("wrong.py", "-", "gen.py", *checker, code=1)
        self.assertEqual((result["input"], result["expected"]), (SMALLEST, ""))
        self.assertEqual(self.stressed("right.py", "-", "gen.py", *checker)["warnings"], [])

    def test_a_checker_that_cannot_judge_alone_gives_no_verdict(self):
        read = "import sys\ngot, right = (open(name).read().split() for name in sys.argv[2:])\n"
        for body, words in (("sys.exit(got != right)", "reads the right answer"), ("sys.exit(got[0] != right[0])", "reads the right answer"),
                            ("sys.exit(any(a != b for a, b in zip(got, right)))", "accepts every wrong output")):
            with self.subTest(body):
                self.assertIn(words, self.stressed("wrong.py", "-", "gen.py", "--checker", self.write("checker.py", read + body), code=3)["message"])

    def test_with_no_judge_only_crashes_are_found(self):
        self.cc("stress", "wrong.py", "brute.py", "gen.py", "--dir", "night", code=1)
        out = self.cc("stress", "wrong.py", "-", "gen.py", "--time", "0.3s", "--dir", "night").out
        self.assertRegex(out, "(?m)^AC wrong.py: no answer was compared")
        self.assertNotIn("passes", out)
        self.assertFalse(json.loads((self.dir / "night/report.json").read_text())["findings"][0]["fixed"])
        crash = self.write("crash.py", "assert int(input()) < 3")
        self.assertEqual(self.stressed(crash, "-", "gen.py", code=1)["input"], "3\n1 1 1\n")
        statement = self.write("form.txt", "N\nA_1 A_2 ... A_N\n\n1 <= N <= 100\n1 <= A_i <= 1000\n")
        self.assertEqual(self.stressed(crash, "-", "--statement", statement, code=1)["input"], "3\n1 1 1\n")


class MisbehavingReference(SetUpCase):
    def test_the_hunt_goes_on_where_it_runs_clean(self):
        source = ('#include <stdio.h>\nint main() { int n, x, most = 0; volatile int odd; scanf("%d", &n); ODD;\n'
                  'while (n--) scanf("%d", &x), most = x > most ? x : most; printf("%d\\n", most + odd - 1); }')
        for odd, words in (("odd = 1 << (n == 1) * 40", "undefined behaviour"), ("if (n > 1) odd = 1", "never set")):
            with self.subTest(odd):
                brute = self.write("a.c", edited(source, "ODD", odd))
                self.assertEqual(self.stressed("wrong.py", brute, "gen.py", code=1)["input"], SMALLEST)
                self.assertIn(words, self.stressed("right.py", brute, "gen.py", code=3)["message"])

    def test_a_corner_that_only_steering_reaches_hides_no_difference(self):
        pair = self.write("pair.py", "from random import *\nprint(randint(1, 10**6), randint(1, 10**6))")
        read = "a, b = map(int, input().split())\n"
        wrong = self.write("a.py", read + "print(a + b + (min(a, b) > 10**5 and (a + b) % 2))")
        for corner in ("while min(a, b) == 1: pass", "1 // (min(a, b) - 1)"):
            with self.subTest(corner):
                brute = self.write("b.py", read + corner + "\nprint(a + b)")
                self.assertEqual(self.stressed(wrong, brute, pair, "--jobs", 1, time="8s", code=1)["verdict"], "WA")
        self.assertEqual(self.stressed(self.write("c.py", read + "print(b + a)"), brute, pair, code=3)["input"], "1 2\n")
