"""What the tests of `slow` share."""

import os
import re

from support import ROOT, Case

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
