"""Generators as people write them."""

import re

from support import GENERATOR, SMALLEST, StressCase, edited

PRINT = "print(len(a))\nprint(*a)\n"
PRINT_CPP = 'printf("%d\\n", (int)a.size()); for (size_t i = 0; i < a.size(); i++) printf("%d%c", (int)a[i], " \\n"[i + 1 == a.size()]);'
DISTINCT = "input()\na = input().split()\nassert len(set(a)) == len(a), 'a value repeats'\n"
OWN_RANDOM = """import sys
state = int(sys.argv[1])
def draw(count):
    global state
    state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
    return (state >> 33) % count + 1
a = [draw(9) for _ in range(draw(30))]
""" + PRINT
# A testlib.h with the outline of the real one's random source, and nothing else.
OWN_TESTLIB = """#ifndef MINE
#define MINE
struct random_t {
  unsigned long long seed = 1;
  long long nextBits(int bits) {
    return (seed = seed * 25214903917 + 11) >> (64 - bits);
  }
  int next(int n)
  {
    return nextBits(31) % n;
  }
} rnd;
const int own_offset = 3;
#endif
"""


class Generators(StressCase):
    def shrunk(self, name, text, *words):
        result = self.stressed("wrong.py", "brute.py", self.write(name, text), *words, time="20s", code=1)
        self.assertTrue(result["minimal"], result)
        return result["input"]

    def test_python(self):
        for body in ("r = random.SystemRandom()\na = r.sample(range(1, 10**9), r.choice(range(1, 200)))",
                     "a = [int(random.random() * 1000) + 1 for _ in range(int(random.random() * 100) + 1)]",
                     "a = [random.randint(1, 10**30) for _ in range(random.getrandbits(7) + 1)]",
                     "a = [random.randrange(1, 1000)]\nwhile random.random() < 0.98: a.append(random.randrange(1, 1000))",
                     "a = [random.randint(1, 1000) for _ in range(int(sys.argv[1]) % 50 + 1)]"):
            with self.subTest(body):
                self.assertEqual(self.shrunk("a.py", f"import random, sys\n{body}\n{PRINT}"), SMALLEST)

    def test_a_module_beside_it_and_a_closed_stdout(self):
        self.write("tools.py", "import random\ndef numbers(): return [random.randint(1, 99) for _ in range(random.randint(1, 99))]")
        self.assertEqual(self.shrunk("a.py", "import tools\na = tools.numbers()\n" + PRINT), SMALLEST)
        closing = "with open(1, 'w') as out:\n    " + edited(GENERATOR, "from random import *\n", "", "\n", "; ", "print(n)", "print(n, file=out)", "])", "], file=out)")
        self.assertEqual(self.shrunk("b.py", "from random import *\n" + closing), SMALLEST)

    def test_c_and_cpp(self):
        self.assertEqual(self.shrunk("a.c", '#include <stdio.h>\n#include <stdlib.h>\nint read, write; int main() { int n = random() % 99 + 1;'
                                     'printf("%d\\n", n); while (n--) printf("%d%c", 1 + (int)(drand48() * 999), n ? 32 : 10); }'), SMALLEST)
        body = "std::vector<int> a(std::uniform_int_distribution(1, 200)(e)); std::iota(a.begin(), a.end(), 1); std::random_shuffle(a.begin(), a.end());"
        self.assertEqual(self.shrunk("a.cpp", f"#include <algorithm>\n#include <cstdio>\n#include <random>\nint main() {{ std::minstd_rand e; {body} {PRINT_CPP} }}"), SMALLEST)

    def test_the_users_own_testlib(self):
        self.write("lib/testlib.h", OWN_TESTLIB)
        text = f'#include <cstdio>\n#include <vector>\n#include "../lib/testlib.h"\nint main() {{ std::vector<int> a(rnd.next(99) + 1); for (int& x : a) x = rnd.next(999) + own_offset; {PRINT_CPP} }}'
        self.assertEqual(self.shrunk("gens/a.cpp", text), "2\n3 4\n")

    def test_one_that_draws_again_until_it_likes_a_value(self):
        # With few values to choose from, steering can ask for more distinct ones than there are.
        body = ("n, most = random.randint(1, 50), random.randint(50, 10**6)\na = []\nwhile len(a) < n:\n"
                "    x = random.randint(1, most)\n    if x > 20 and x not in a or most < 100 and x not in a: a.append(x)\n")
        self.assertEqual(self.shrunk("a.py", "import random\n" + body + PRINT), SMALLEST)
        stuck = "n = random.randint(1, 10**9) % 10**8\nwhile random.randint(0, n) == 0: pass\n"
        self.assertGreater(self.stressed("right.py", "brute.py", self.write("b.py", "import random\n" + stuck + GENERATOR), time="2s")["distinct"], 5)

    def test_steering_finds_what_chance_would_not(self):
        wide = self.write("wide.py", edited(GENERATOR, "1000", "10**9"))
        for fault, expected in (("a.count(10**9) == 2", "2\n1000000000 1000000000\n"), ("len(a) > 5 and len(set(a)) == 1", "6\n1 1 1 1 1 1\n")):
            rare = self.write("rare.py", f"input()\na = list(map(int, input().split()))\nprint(max(a) + ({fault}))")
            self.assertEqual(self.stressed(rare, "brute.py", wide, "--validator", self.write("any.py", ""), time="30s", code=1)["input"], expected)

    def test_the_validator_approves_what_is_reported(self):
        lucky = self.write("lucky.py", edited(GENERATOR, "1000", "10**15"))
        always = self.write("always.py", "n = int(input())\nprint(max(map(int, input().split())) + (n > 2))")
        validator = ["--validator", self.write("validator.py", DISTINCT)]
        self.assertEqual(self.stressed(always, "brute.py", "gen.py", time="20s", code=1)["input"], "3\n1 1 1\n")
        self.assertEqual(sorted(self.stressed(always, "brute.py", lucky, *validator, time="20s", code=1)["input"].split()), list("1233"))
        self.assert_remark("Those were left out", self.stressed("right.py", "brute.py", lucky, *validator, time="2s")["notes"])

    def test_any_other_is_run_with_seeds(self):
        result = self.stressed("wrong.py", "brute.py", self.write("own.py", OWN_RANDOM), code=1)
        self.assertEqual((result["minimal"], result["validated"], result["input"][0]), (False, True, "2"))
        self.assert_remark("not shrunk, since", result["notes"])
        self.assert_remark("own.py makes no random draw", result["notes"])
        self.assertEqual(self.shell("python3", "own.py", re.search(r"seed (\d+)", result["origin"])[1]).out, result["input"])

    def test_randomness_that_we_cannot_take_over(self):
        mixed = self.write("mixed.py", "import os, random\na = [x % 9 + 1 for x in os.urandom(random.randint(1, 99))]\n" + PRINT)
        result = self.stressed("wrong.py", "brute.py", mixed, code=1)
        self.assertEqual((result["minimal"], len(result["input"])), (False, 6))
        self.assert_remark("also has randomness", result["notes"])

    def test_several_generators(self):
        single = self.write("single.py", "import random\nprint(1)\nprint(random.randint(1, 9))")
        self.assertEqual(self.stressed("wrong.py", "brute.py", single, "gen.py", time="20s", code=1)["input"], SMALLEST)

    def test_a_pass_says_what_was_tried(self):
        result = self.stressed("right.py", "brute.py", "gen.py", time="2s")
        self.assertEqual((result["warnings"], result["origin"], result["sizes"]["smallest"]), ([], "", 4))
        self.assertGreater(result["sizes"]["largest"], 300)
        self.assertTrue(10 < result["distinct"] <= result["tests"], result)
        done = self.cc("stress", "right.py", "brute.py", self.write("same.py", "import sys\nprint(1)\nprint(int(sys.argv[1]) % 2 + 1)"), "--time", "0.3s")
        self.assertRegex(done.out, r"inputs:   2 distinct(.|\n)*same.py repeats itself")

    def test_it_says_when_shrinking_ran_out_of_time(self):
        slow = self.write("slow.py", "import time\ntime.sleep(0.2)\ninput()\na = list(map(int, input().split()))\nprint(max(a) + (len(set(a)) > 30))")
        big = self.write("big.py", edited(GENERATOR, "(1, 100)", "(50, 100)"))
        result = self.stressed(slow, "brute.py", big, time="2s", code=1)
        self.assertFalse(result["minimal"])
        self.assert_remark("ran out of time", result["notes"])
