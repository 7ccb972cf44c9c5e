"""The problems of test_stress_shapes.py, with a validator and no generator.

CROSSCHECK_SEEDS=10 tries each on that many seeds, and prints the sizes of the results.
"""

from support import STRESS, Case, edited
from test_stress_shapes import FAULTS, FLAGS, PASS_TIME, SEEDS

# Each plants a fault in the problem "array" that none of its generators' inputs is likely to show.
RARE_FAULTS = {
    "full_range": (("cout << best", "cout << best % (1LL << 37)"),
                   f"138\n{' '.join(['999999999'] * 138)}\n"),
    "constant": (("run = max(run, 0LL) + x;", "run = max(run, 0LL) + (x == 738291465 ? 0 : x);"), "2\n738291465 1\n"),
}


class Shapes(Case):
    def check_shape(self, shape, edit, smallest):
        [right] = (STRESS / shape).glob("solution.*")
        wrong = self.write("wrong" + right.suffix, edited(right.read_text(), *edit))
        words = [STRESS / shape / "brute.py", "--validator", STRESS / shape / "validator.cpp", *FLAGS.get(shape, [])[:2]]
        sizes = []
        for seed in SEEDS:
            with self.subTest(seed=seed):
                result = self.stressed(wrong, *words, time="60s", seed=seed, code=1)
                sizes.append(len(result["input"]))
                self.assertEqual((result["verdict"], result["minimal"], result["validated"]), ("WA", True, True))
                self.assertIn("validator.cpp", result["origin"])
                self.assertLessEqual(len(result["input"]), 2 * len(smallest), result["input"])
                self.assertGreater(self.stressed(right, *words, time=PASS_TIME, seed=seed)["distinct"], 1)
        if len(SEEDS) > 1:
            print(self.id(), len(smallest), sizes, flush=True)


for name, fault in FAULTS.items():
    setattr(Shapes, f"test_{name}", lambda self, shape=name, fault=fault: self.check_shape(shape, *fault))
for name, fault in RARE_FAULTS.items():
    setattr(Shapes, f"test_{name}", lambda self, fault=fault: self.check_shape("array", *fault))
