"""A C or C++ program leads the search to faults that luck would never find."""

import shutil
import sys

from folders import TESTCASE_AC, FolderCase
from support import StressCase, edited, needs_tools, program_text

LARGEST = """#include <stdio.h>
int main(void) {
  int n, x, best = 0;
  scanf("%d", &n);
  if (n > 100) {
    puts("too many");
    return 0;
  }
  while (n--) {
    scanf("%d", &x);
    if (x > best) best = x;
  }
  printf("%d\\n", best);
}
"""
BLIND_TO_ONE = edited(LARGEST, "if (x > best)", "if (x > best && x != 738291465)")
# Only a number that has passed one comparison reaches the next.
BEHIND_TWO = edited(LARGEST, "if (x > best)", "static int is_armed;\n    if (is_armed && x == 581736) return 0;\n"
                                              "    if (x == 904417) is_armed = 1;\n    if (x > best)")
WIDE = "from random import *\nn = randint(1, 100)\nprint(n)\nprint(*[randint(1, 10**9) for _ in range(n)])\n"
SNAKE = edited(program_text("snake.c"), "    long long wall =", "    if (steps == 73519) steps++;\n    long long wall =")


class Guidance(StressCase):
    def test_a_snake_that_is_wrong_on_one_length_of_run(self):
        result = self.checked(self.write("snake.c", SNAKE), time="60s", code=1)
        self.assertEqual(result["input"].split()[1:3], ["1", "73519"])
        self.assert_real("snake", result, 3)

    def test_an_operand_goes_into_a_generators_draw(self):
        result = self.stressed(self.write("a.c", BLIND_TO_ONE), "brute.py", self.write("wide.py", WIDE), time="60s", code=1)
        self.assertEqual((result["input"], result["validated"]), ("1\n738291465\n", True))

    def test_it_stays_within_what_the_generator_can_print(self):
        result = self.stressed(self.write("a.c", BLIND_TO_ONE), "brute.py", "gen.py", time="3s")
        self.assertGreater(sum(stage["tests"] for stage in result["stages"] if stage["name"] == "guided"), 0)

    def test_an_input_that_reaches_a_new_edge_is_built_upon(self):
        result = self.stressed(self.write("a.cpp", BEHIND_TWO), "brute.py", self.write("wide.py", WIDE), time="60s", code=1)
        self.assertEqual(result["input"], "2\n904417 581736\n")

    def test_lines_that_no_input_reached_are_listed(self):
        words = [self.write("a.c", LARGEST), "brute.py", "gen.py"]
        result = self.stressed(*words, time="2s")
        self.assertEqual(result["unreached"], [{"line": 6, "text": 'puts("too many");'}, {"line": 7, "text": "return 0;"}])
        self.assertRegex(self.cc("stress", *words, "--time", "2s").out, r"lines: +2 reached by none of .*\n +6  puts")
        self.assertEqual(self.stressed("right.py", "brute.py", "gen.py")["traced"], 0)


@needs_tools("clang-19", "bwrap")
class GuidanceUnderClang(Guidance):
    def setUp(self):
        super().setUp()
        (self.dir / "bin").mkdir()
        for tool in ("clang-19", "clang++-19", "ld", "bwrap"):
            (self.dir / "bin" / tool).symlink_to(shutil.which(tool))
        (self.dir / "bin/python3").symlink_to(sys.executable)
        self.env["PATH"] = str(self.dir / "bin")


class GuidanceInFolders(FolderCase):
    def test_the_validator_allows_what_the_generator_never_prints(self):
        result = self.check(self.folder(TESTCASE_AC), self.write("a.c", BLIND_TO_ONE), time="60s", code=1)
        self.assertEqual((result["input"], result["validated"]), ("1\n738291465\n", True))
