"""Problems of many shapes, each with a generator in Python and one in C++.

CROSSCHECK_SEEDS=10 tries both generators of each on that many seeds, and prints the sizes of the results.
"""

import os

from support import STRESS, Case, edited

SEEDS = range(1, int(os.environ.get("CROSSCHECK_SEEDS", 1)) + 1)
PASS_TIME = "1s" if len(SEEDS) > 1 else "0.2s"
# The edit that plants a fault, and the smallest input that is known to show it.
FAULTS = {
    "array": (("max(run, 0LL) + x", "int(max(run, 0LL) + x)"), "3\n715827883 715827883 715827883\n"),
    "permutation": (("while p[i] != i", "if p[i] != i"), "4\n2 3 4 1\n"),
    "tree": (("max(best, deepest[-1] + deepest[-2])", "deepest[-1] + deepest[-2]"), "6\n1 2\n2 3\n3 4\n2 5\n5 6\n"),
    "graph": ((" || d + w < far[v]", ""), "3 3\n1 2 1\n1 3 3\n2 3 1\n"),
    "grid": ((", sink(y - 1, x)", ""), "2 3\n#.#\n###\n"),
    "strings": (("while k > 0", "if k > 0"), "aaa\naa\n"),
    "queries": ((", a[i] = x", ""), "1 3\n1\n1 1 2\n1 1 1\n2 1 1\n"),
    "cases": (("sizeof seen", "n + 1"), "2\n1\n2\n1\n1\n"),
    "reals": (("points[i + 1 :]", "points[i + 1 : i + 3]"), "4\n0.0 0.0\n0.1 5.0\n0.1 9.0\n0.2 0.0\n"),
    "answers": (("if waits[v] == 0:", "if v not in order:"), "3 3\n1 2\n1 3\n3 2\n"),
    "many": (("len(set(input().split()))", "min(40, len(set(input().split())))"), f"41\n{' '.join(map(str, range(1, 42)))}\n"),
}
FLAGS = {
    "reals": ["--tolerance", "1e-6"],
    "answers": ["--checker", STRESS / "answers/checker.cpp", "--validator", STRESS / "answers/validator.cpp"],
}


class Shapes(Case):
    def stress(self, shape, program, *words, **options):
        return self.stressed(program, STRESS / shape / "brute.py", *words, *FLAGS.get(shape, []), **options)

    def check_shape(self, shape):
        edit, smallest = FAULTS[shape]
        [right] = (STRESS / shape).glob("solution.*")
        wrong = self.write("wrong" + right.suffix, edited(right.read_text(), *edit))
        known = self.stress(shape, wrong, "--input", self.write("known.in", smallest), code=1)
        self.assertEqual((self.dir / known["original"]).read_text() if known["original"] else known["input"], smallest)
        generators = sorted((STRESS / shape).glob("gen.*"))
        for generator in generators if len(SEEDS) > 1 else [generators[list(FAULTS).index(shape) % 2]]:
            found = []
            for seed in SEEDS:
                with self.subTest(generator=generator.name, seed=seed):
                    result = self.stress(shape, wrong, generator, time="60s", seed=seed, code=1)
                    found.append(result["input"])
                    self.assertEqual((result["verdict"], result["minimal"], result["validated"]), ("WA", True, True))
                    self.assertLessEqual(len(result["input"]), 2 * len(smallest), result["input"])
                    self.assertGreater(self.stress(shape, right, generator, time=PASS_TIME, seed=seed)["distinct"], 1)
            if len(SEEDS) > 1:
                print(shape, generator.name, len(smallest), list(map(len, found)), flush=True)


for name in FAULTS:
    setattr(Shapes, f"test_{name}", lambda self, shape=name: self.check_shape(shape))
