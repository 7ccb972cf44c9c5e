"""`slow`, and the patterns in `stress`, `check` and `verify`."""

import signal

from folders import KATTIS, FolderCase
from slow_support import ARRAY, LIMIT, READ, SLOW, STACK, SlowCase, sound, validator
from support import edited, program_text, wait_until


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
        result = self.slow("stack.cpp", self.write("rising.py", gen % "sorted"), time="3s", code=0)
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
        result = self.slow("deep.py", *self.statement(), time="4s")
        self.assertEqual((result["verdict"], "RecursionError" in str(result["notes"])), ("RE", True))

    def test_a_kind_of_query_that_needs_an_edge_leaves_the_others(self):
        self.write("walk.py", "n, q = map(int, input().split())\nwhile q > 100000: pass\n")
        result = self.slow("walk.py", *validator("cuts"), *LIMIT)
        self.assertEqual((result["verdict"], result["validated"]), ("TLE", True))
        # Its reads have no names, but their variables have.
        self.assertRegex(result["pattern"], r"^vertices = [\d,]+, queries = [\d,]+")

    def test_queries_name_the_edges_of_their_graph(self):
        self.write("asks.py", "import sys\nlines = sys.stdin.read().splitlines()\nn = int(lines[0].split()[0])\n"
                   "asked = {line for line in lines[n:] if line[0] == '2'}\nwhile len(asked) > 1000: pass\n")
        result = self.slow("asks.py", *validator("sides"), *LIMIT)
        self.assertEqual((result["verdict"], result["validated"]), ("TLE", True))
        self.assertIn("a and b name those edges", result["pattern"])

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

    def test_an_endless_loop_has_a_pattern_too(self):
        self.write("stuck.py", "n = int(input())\nwhile n > 8: pass\n")
        result = self.slow("stuck.py", *self.statement(edited(ARRAY, "200000", "100")), *LIMIT)
        self.assertEqual((result["endless_loop"], result["pattern"][:4]), (2, "n = "))

    def test_stress_tries_the_patterns(self):
        right = self.write("right.cpp", sound("hash_table.cpp"))
        result = self.stressed(SLOW / "hash_table.cpp", right, *validator("array"), *LIMIT, code=1)
        self.assertEqual(result["verdict"], "TLE")
        self.assertIn("multiples of", result["pattern"])
        self.assertFalse(result["random"]["stopped"])

    def test_a_brute_force_that_crashes_on_a_pattern_hides_no_time_out(self):
        frail = self.write("frail.cpp", edited(sound("hash_table.cpp"), "pairs += seen[a]++;", "{\n    pairs += seen[a]++;\n    if (pairs > 99999 && seen.size() > 9999) return 1;\n  }"))
        words = [SLOW / "hash_table.cpp", *validator("array"), *LIMIT]
        self.assertEqual(self.slow(*words, "--reference", frail)["verdict"], "TLE")

    def test_stress_takes_patterns_from_a_large_generator(self):
        gen = self.write("gen.cpp", "#include <cstdio>\n#include <cstdlib>\nint main(int, char** argv) {\n  srand(atoi(argv[1]));\n  int n = rand() % 200000 + 1;\n"
                         "  printf(\"%d\\n\", n);\n  while (n--) printf(\"%d%c\", rand() % 1000000000 + 1, n ? 32 : 10);\n}\n")
        for _ in range(2):
            [result] = self.json("stress", SLOW / "hash_table.cpp", "-", gen, *LIMIT, "--seed", 1, "--time", "60s", code=1)["results"]
            self.assertEqual((result["verdict"], result["validated"]), ("TLE", True))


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

    def test_inputs_that_were_left_out_make_no_pass(self):
        frail = READ + "  printf(\"0\\n\");\n  return n > 100;\n}\n"
        self.write(f"{self.problem}/submissions/accepted/table.cpp", frail)
        words = ["slow", self.write("mine.cpp", frail + "\n"), "--problem", self.problem, "--time", "1s"]
        self.assertIn("no large input could be judged", self.cc(*words, code=3).err)

    def test_bench_searches_a_folder(self):
        self.write(f"{self.problem}/submissions/accepted/table.cpp", sound("hash_table.cpp"))
        [found] = self.json("bench", self.problem, "--search", "1s", "--time-limit", "5s", "--seed", 1)["search"]
        self.assertGreater(found["time_ratio"], 1)
        names = [one["name"] for one in self.json("bench", self.problem, "--time-limit", "5s")["benchmarks"]]
        self.assertTrue(any("searched-" in name for name in names), names)
