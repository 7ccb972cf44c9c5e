"""`slow`, and the patterns in `stress`, `check` and `verify`.

With CROSSCHECK_SEEDS=10, each kind of slow program gets ten seeds and the usual limit.
"""

import os
import re
import shutil
import signal

from folders import KATTIS, FolderCase
from support import ROOT, Case, edited, program_text, wait_until

SLOW = ROOT / "tests/programs/slow"
SEEDS = range(1, 1 + int(os.environ.get("CROSSCHECK_SEEDS", "1")))
# A run that passes the limit takes that long, twice.
LIMIT = ["--time-limit", "0.6s"] if len(SEEDS) == 1 else []
ARRAY = "n\na_1 ... a_n\n\n1 <= n <= 200000\n1 <= a_i <= 10^9\n"
READ = "#include <cstdio>\nint a[200000], n;\nint main() {\n  scanf(\"%d\", &n);\n  for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n"
# It is quick on random values, and quadratic on falling ones. Line 8 is the hot one.
STACK = READ + """  long long sum = 0;
  for (int i = 0; i < n; i++)
    for (int j = i - 1; j >= 0 && a[j] > a[i]; j--) sum += a[j] % 7;
  printf("%lld\\n", sum);
}
"""


def validator(name):
    return ["--validator", SLOW / f"validators/{name}.cpp"]


def sound(name):
    return re.sub("is_sound = (f|F)alse", lambda m: "is_sound = " + {"f": "true", "F": "True"}[m[1]], (SLOW / name).read_text())


class SlowCase(Case):
    def slow(self, *words, time=None, seed=1, code=1):
        return self.hunted("slow", *words, "--seed", seed, time=time or {0: "1.5s"}.get(code, "60s"), code=code)["results"][0]

    def statement(self, text=ARRAY):
        return ["--statement", self.write("problem.txt", text)]

    def hottest_line(self, result, program):
        return (self.dir / program).read_text().splitlines()[result["hot_lines"][0]["line"] - 1]


class Kinds(SlowCase):
    def assert_broken(self, name, format, hot, pattern=""):
        for seed in SEEDS:
            with self.subTest(seed=seed):
                result = self.slow(SLOW / name, *validator(format), *LIMIT, seed=seed)
                self.assertEqual((result["verdict"], result["validated"]), ("TLE", True))
                self.assertRegex(result["pattern"], pattern)
                self.assertRegex(self.hottest_line(result, SLOW / name), hot)
                self.assertEqual((self.dir / result["file"]).read_text(), result["input"])
        self.slow(self.write(name, sound(name)), *validator(format), "--input", shutil.copy(result["file"], self.dir / "found.in"),
                  time="1ms", code=0)

    def test_hash_table(self):
        self.assert_broken("hash_table.cpp", "array", "seen", "multiples of")

    def test_dict(self):
        self.assert_broken("dict.py", "array", "seen", "collide in a Python")

    def test_quicksort(self):
        self.assert_broken("quicksort.cpp", "array", "pivot")

    def test_union_find(self):
        self.assert_broken("union_find.cpp", "pairs", "up")

    def test_spfa(self):
        self.assert_broken("spfa.cpp", "graph", "distance|queue")

    def test_tree_climb(self):
        self.assert_broken("tree_climb.cpp", "tree", "depth|step|jump")

    def test_matching(self):
        self.assert_broken("matching.cpp", "texts", "same")

    def test_clearing(self):
        self.assert_broken("clearing.cpp", "cases", "memset", "n = [12]")

    def test_hashes_of_strings(self):
        right = self.write("right.cpp", sound("string_hash.cpp"))
        for seed in SEEDS:
            result = self.slow(SLOW / "string_hash.cpp", *validator("words"), "--reference", right, seed=seed)
            self.assertEqual((result["verdict"], "Thue–Morse" in result["origin"]), ("WA", True))
        # Too few words for two to collide by chance.
        fixed = edited((SLOW / "string_hash.cpp").read_text(), "hash * 131 + letter", "(hash * 131 + letter) % (int)(1e9 + 7)")
        result = self.stressed(self.write("fixed.cpp", fixed), right, *self.statement("n\ns_1\n:\ns_n\n\n1 <= n <= 5\n1 <= |s_i| <= 20\ns_i consists of [a-z]\n"), code=1)
        self.assertEqual((result["expected"].strip(), result["got"]), ("2", "1"))


class Sources(SlowCase):
    def setUp(self):
        super().setUp()
        self.write("stack.cpp", STACK)

    def test_the_general_search_needs_no_recipe(self):
        text = self.cc("slow", "stack.cpp", *self.statement(), "--no-recipes", *LIMIT, "--seed", 1, "--time", "60s", code=1).out
        for line in (r"^TLE stack.cpp", r"^pattern:  n = [\d,]+; a is ", r"^time: +more than the limit .*; a random input of this size takes [\d.]+ ms",
                     r"^growth:   time grows as n\^\d\.\d", r"^hot: +\d+%  line 8: for \(int j"):
            self.assertRegex(text, "(?m)" + line)

    def test_a_generator_vouches_for_what_keeps_its_rules(self):
        gen = "from random import *\nn = randint(1, 100000)\nprint(n)\nprint(*%s([randint(1, 10**9) for _ in range(n)]))\n"
        result = self.slow("stack.cpp", self.write("gen.py", gen % "list"), *LIMIT)
        self.assertEqual((result["verdict"], result["validated"]), ("TLE", True))
        result = self.slow("stack.cpp", self.write("rising.py", gen % "sorted"), time="6s", code=0)
        self.assertIn("No input was larger than the generator's own", str(result["warnings"]))

    def test_a_pass_needs_a_large_input(self):
        self.write("gen.py", "from random import *\nn = randint(1, 9)\nprint(n)\nprint(*[randint(1, 99) for _ in range(n)])\n")
        self.assertIn("no large input could be made", self.cc("slow", "stack.cpp", "gen.py", "--time", "0.5s", code=3).err)

    def test_samples_alone_blame_nobody(self):
        self.write("cubic.py", "n = int(input())\nwhile n > 8: pass\n")
        result = self.slow("cubic.py", "--input", self.write("1.in", "3\n7 2 5\n"), self.write("2.in", "4\n1 9 4 4\n"), *LIMIT, time="4s", code=4)
        self.assertEqual((result["verdict"], result["validated"]), ("DIFF", False))

    def test_a_built_in_problem(self):
        result = self.slow(self.write("snake.c", program_text("snake.c")), "--problem", "snake", code=0)
        self.cc("validate", "snake", "--strict", result["file"])
        self.assertGreater(next(one["tests"] for one in result["stages"] if one["name"] == "edits"), 0)

    def test_memory_and_depth_are_costs(self):
        self.write("copies.cpp", "#include <vector>\n" + READ + "  std::vector<std::vector<int>> all;\n  int run = 0;\n"
                   "  for (int i = 1; i < n; i++) all.emplace_back(run = a[i] == a[i - 1] ? run + 1 : 0, 1);\n}\n")
        self.assertEqual(self.slow("copies.cpp", *self.statement(), "--memory-limit", 64)["verdict"], "MLE")
        self.write("deep.py", "n = int(input())\na = input().split()\nrun = lambda i: i + 1 < n and a[i] == a[i + 1] and run(i + 1)\nrun(0)\n")
        result = self.slow("deep.py", *self.statement(), time="8s")
        self.assertEqual((result["verdict"], "RecursionError" in str(result["notes"])), ("RE", True))

    def test_bad_usage(self):
        for words, message in ([], "PROGRAM"), (["stack.cpp"], "--statement"), (["stack.cpp", "stack.cpp", "--problem", "snake"], "own generators"):
            self.assertIn(message, self.cc("slow", *words, code=2).err)

    def test_a_campaign_goes_on_where_it_stopped(self):
        self.write("sum.cpp", READ + "}\n")
        words = ["slow", "sum.cpp", *self.statement(), "--dir", "night"]
        process = self.start(*words, "--time", "1h")
        wait_until(lambda: list(self.dir.glob("night/slow/*/*.json")))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        [result] = self.json(*words, "--time", "0.5s")["results"]
        self.assertRegex(str(result["notes"]), r"went on from the \d+ patterns")
        self.assertEqual(self.json("report", "night", "--dir", "merged")["runs"], 2)
        [saved] = self.dir.glob("night/slow/*/*.json")
        saved.write_text("{")
        self.assertIn("is damaged", self.cc(*words, "--time", "0.5s", code=2).err)


class Explanations(SlowCase):
    def test_the_slowest_input_comes_with_a_pass(self):
        self.write("square.py", "n = int(input())\nsum = 0\na = input().split()\nfor x in a:\n    sum += a.count(x)\n    sum += 1\n")
        result = self.slow("square.py", *self.statement(edited(ARRAY, "200000", "2000")), code=0)
        self.assertRegex((self.dir / result["file"]).read_text(), r"\A(2000|1\d\d\d)\n")
        self.assertEqual(result["hot_lines"][0]["line"], 5)
        self.assertGreater(len(result["growth"]["points"]), 3)

    def test_java_has_hot_lines(self):
        self.write("Main.java", "public class Main {\n  public static void main(String[] args) {\n    long n = new java.util.Scanner(System.in).nextLong(), sum = 0;\n"
                   "    for (long i = 1; i < n; i++) sum += n % i;\n    System.out.println(sum);\n  }\n}\n")
        result = self.slow("Main.java", *self.statement("n\n\n1 <= n <= 10^12\n"), *LIMIT)
        self.assertEqual(result["hot_lines"][0]["line"], 4)

    def test_an_endless_loop_is_called_one(self):
        gen = self.write("gen.py", "from random import *\nprint(randint(0, 3))\n")
        loops = {"halve.cpp": ("#include <cstdio>\nint main() {\n  int x, steps = 0;\n  scanf(\"%d\", &x);\n  while (x != 1) {\n"
                               "    *(volatile int*)&x /= 2;\n    steps++;\n  }\n  printf(\"%d\", steps);\n}\n", 5),
                 "halve.py": ("x = int(input())\nsteps = 0\nwhile x != 1:\n    x //= 2\n    steps += 1\nprint(steps)\n", 3),
                 "fib.cpp": ("#include <cstdio>\nlong f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }\n"
                             "int main() { int x; scanf(\"%d\", &x); printf(\"%ld\", f(70 + x)); }\n", None),
                 "count.py": ("x = int(input())\nwhile True:\n    i = 0\n    while i < 3:\n        i += 1\n    x += 1\n    if x > 1e12: break\n", None)}
        for name, (text, line) in loops.items():
            with self.subTest(name):
                result = self.stressed(self.write(name, text), "-", gen, "--time-limit", "0.2s", code=1)
                self.assertEqual((result["verdict"], result["endless_loop"]), ("TLE", line))
                self.assertTrue(result["hot_lines"])

    def test_stress_tries_the_patterns(self):
        right = self.write("right.cpp", sound("hash_table.cpp"))
        result = self.stressed(SLOW / "hash_table.cpp", right, *validator("array"), *LIMIT, code=1)
        self.assertEqual(result["verdict"], "TLE")
        self.assertIn("multiples of", result["pattern"])
        self.assertFalse(result["random"]["stopped"])


class Folders(FolderCase, SlowCase):
    def setUp(self):
        super().setUp()
        self.problem = self.folder(KATTIS, {
            ".timelimit": "0.6\n", "data/sample/1.ans": "0\n", "input_validators/v.py": None, "submissions/accepted/a.py": None,
            "input_validators/v.cpp": edited((SLOW / "validators/array.cpp").read_text(), "inf.readEof();", "inf.readEof();\n  return 42;"),
            "submissions/accepted/table.cpp": (SLOW / "hash_table.cpp").read_text()})

    def test_an_accepted_solution_that_a_pattern_makes_slow_shows_weak_tests(self):
        solution = self.verified(self.problem, code=1, time="20s")["by_name"]["table.cpp"]
        self.assertEqual((solution["verdict"], solution["weak_tests"]), ("TLE", True))
        self.cc("validate", self.problem, solution["file"])

    def test_bench_searches_a_folder(self):
        self.write(f"{self.problem}/submissions/accepted/table.cpp", sound("hash_table.cpp"))
        [found] = self.json("bench", self.problem, "--search", "1s", "--time-limit", "5s", "--seed", 1)["search"]
        self.assertGreater(found["time_ratio"], 1)
        names = [one["name"] for one in self.json("bench", self.problem, "--time-limit", "5s")["benchmarks"]]
        self.assertTrue(any("searched-" in name for name in names), names)
