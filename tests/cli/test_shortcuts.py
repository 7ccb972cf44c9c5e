"""Warm hosts, steering, stand-in files, the cache and saved findings never change a verdict."""

from support import BRUTE, GENERATOR, RIGHT, SMALLEST, WRONG, StressCase, edited

# Prints 1 if all is well with its draws. It is the input too, and the reference is to print it.
ECHO, ONE = "print(input().split()[0])\n", "input()\nprint(1)\n"


class Shortcuts(StressCase):
    def test_output_that_is_flushed_at_exit(self):
        buffered = "import io, sys\nsys.stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, 'w', closefd=False)))\nkept = sys.stdout\nsys.stdout = sys.__stdout__\n"
        programs = [self.write(name, buffered + edited(text, "print(", "kept.write('%d' % ")) for name, text in (("a.py", WRONG), ("b.py", BRUTE))]
        self.assertEqual(self.stressed(*programs, "gen.py", time="20s", code=1)["input"], SMALLEST)

    def test_output_that_an_exit_handler_writes(self):
        held = "import atexit, io, sys\nheld = sys.stdout = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(held.getvalue()))\n"
        odd = "n = int(input())\na = list(map(int, input().split()))\nprint(max(a) + (a == [7, 3]))"
        pairs = self.write("pairs.py", "import random\nprint(2)\nprint(random.randint(1, 20), random.randint(1, 20))")
        result = self.stressed(self.write("a.py", held + odd), self.write("b.py", held + BRUTE), pairs, time="10s", code=1)
        self.assertEqual(result["input"], "2\n7 3\n")

    def test_a_helper_that_differs_in_its_host_gets_ordinary_processes(self):
        is_warm = "('serve' in open('/proc/self/cmdline').read().split('\\0'))"
        checker = f"import sys\nsys.exit(0 if {is_warm} else open(sys.argv[2]).read() != open(sys.argv[3]).read())"
        generator = f"print('1\\n5') if {is_warm} else exec({GENERATOR!r})"
        for words in (["gen.py", "--checker", self.write("c.py", checker)], [self.write("g.py", generator)]):
            self.assertEqual(self.stressed("wrong.py", "brute.py", *words, time="20s", code=1)["verdict"], "WA")

    def test_one_warm_run_leaves_nothing_for_the_next(self):
        # From its second run on, the generator would print a 0, and a right program would get WA.
        for remember in ("math.ran = 1", "setattr(math, 'ran', 1)"):
            generator = self.write("g.py", f"import math, random\nprint(0 if hasattr(math, 'ran') else 1, random.randint(1, 10**6))\n{remember}\n")
            self.stressed(self.write("one.py", ONE), self.write("echo.py", ECHO), generator, time="2s")

    def test_the_hosts_frames_do_not_count_as_recursion(self):
        deep = self.write("deep.py", "def down(n): return n and down(n - 1)\ndown(996)\n" + RIGHT)
        self.stressed(deep, "brute.py", "gen.py", time="0.2s")

    def test_a_steered_draw_is_one_that_could_happen(self):
        python = ("import random\na, b = random.Random(7), random.Random(7)\n"
                  "same = [a.randint(1, 99) for _ in 'abc'] == [b.randint(1, 99) for _ in 'abc']\n"
                  "print(int(same and random.random() > 0 and random.choices('ab', [0, 1]) == ['b']), random.randint(1, 999))")
        cpp = ("#include <cstdio>\n#include <random>\nint main() { std::mt19937_64 a(7), b(7), e; bool ok = a() == b();"
               "ok &= std::discrete_distribution<int>({0, 1, 0})(e) == 1 && std::uniform_real_distribution<double>()(e) > 0;"
               "ok &= std::uniform_int_distribution<unsigned long long>(1ULL << 63, -1)(e) >> 63; printf(\"%d %d\\n\", ok, int(e() % 999)); }")
        for name, text in (("g.py", python), ("g.cpp", cpp)):
            self.stressed(self.write("one.py", ONE), self.write("echo.py", ECHO), self.write(name, text), time="2s")

    def test_the_first_seeds_are_a_shell_loops(self):
        generator = self.write("g.py", "import sys\nprint(2 if sys.argv[1] == '3' else 1, sys.argv[1])")
        self.assertEqual(self.stressed(self.write("one.py", ONE), self.write("echo.py", ECHO), generator, code=1)["input"], "2 3\n")

    def test_a_file_stands_in_only_for_a_program_that_needs_it(self):
        probing = "import sys\ntry:\n    sys.stdin = open('input.txt')\n    print('debug')\nexcept OSError:\n    pass\n" + RIGHT
        self.assertEqual(self.stressed(self.write("a.py", probing), "brute.py", "gen.py", time="0.2s")["notes"], [])
        needy = self.write("b.py", "import sys\nsys.stdin = open('input.txt')\n" + RIGHT)
        self.assert_remark("opens a local file", self.stressed(needy, "brute.py", "gen.py", time="0.2s")["notes"])

    def test_a_helper_reads_its_data_file(self):
        self.write("values.txt", "4 8")
        generator = self.write("g.py", "import random\na = open('values.txt').read().split() or '11'\nprint(2)\nprint(*random.sample(a, 2))")
        self.assertEqual(self.stressed("wrong.py", "brute.py", generator, code=1)["input"], "2\n4 8\n")

    def test_a_new_header_earlier_on_the_path(self):
        self.write("far/value.h", "#define VALUE 1\n")
        self.write("near/other.h", "")
        words = [self.write("a.c", '#include <stdio.h>\n#include <value.h>\nint main() { printf("%d", VALUE); }'), self.write("one.py", ONE),
                 "gen.py", "--flags", "-I near -I far"]
        self.stressed(*words, time="1ms")
        self.write("near/value.h", "#define VALUE 2\n")
        self.assertEqual(self.stressed(*words, time="1ms", code=1)["got"], "2")

    def test_a_given_input_waits_for_a_slow_reference(self):
        slow = self.write("slow.py", "import time\n" + edited(BRUTE, "input()\n", "n = int(input())\nwhile n == 3 and time.process_time() < 0.9: pass\n"))
        few = self.write("few.py", "import random\nprint(1)\nprint(random.randint(1, 9))")
        odd = self.write("odd.py", "n = int(input())\nprint(max(map(int, input().split())) + (n == 3))")
        result = self.stressed(odd, slow, few, "--input", self.write("a.in", "3\n1 1 1\n"), time="1ms", code=1)
        self.assertEqual(result["input"], "3\n1 1 1\n")

    def test_an_interactor_that_closes_its_output(self):
        interactor = self.write("i.py", "import os, sys\ntext = open(sys.argv[1]).read()\nos.write(1, text.encode())\nos.close(1)\n"
                                "os._exit(input() != str(max(map(int, text.split()[1:]))))")
        reader = self.write("all.py", "import sys\nprint(max(map(int, sys.stdin.read().split()[1:])))")
        self.stressed(reader, "brute.py", "gen.py", "--interactor", interactor, time="1ms")


class DebugBuilds(StressCase):
    def found(self, body):
        text = ("#include <algorithm>\n#include <cstdio>\n#include <vector>\n"
                f'int main() {{ int n; scanf("%d", &n); std::vector<int> a(n); for (int& x : a) scanf("%d", &x);\n{body} }}')
        return self.stressed(self.write("a.cpp", text), "brute.py", "gen.py", time="20s", code=1)

    def test_a_variable_that_is_never_set(self):
        # The usual junk is far below zero, which this would survive.
        result = self.found('int best; for (int x : a) if (x > best) best = x; printf("%d", best);')
        self.assert_remark("variables that it never sets", result["notes"])

    def test_a_wrong_answer_shows_what_the_debug_mode_says(self):
        result = self.found('std::sort(a.begin(), a.end(), [](int x, int y) { return x <= y; }); printf("%d", a[0] + 1);')
        self.assert_remark("undefined behaviour at a.cpp:5: comparison doesn't meet irreflexive", result["notes"])
