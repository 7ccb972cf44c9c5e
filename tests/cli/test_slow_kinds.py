"""`slow` on programs that are quick on random inputs. With CROSSCHECK_SEEDS=10, there are more kinds, and
each gets ten seeds, the usual limit, and a run on its sound twin."""

from slow_support import LIMIT, SEEDS, SLOW, SlowCase, sound, validator
from support import edited


# A program, its validator, its hottest line, and what its pattern must say.
KINDS = [("dict.py", "array", "seen", "collide in a Python"),
         ("quicksort.cpp", "array", "pivot", "n = "),
         ("spfa.cpp", "graph", "distance|queue", "u and v form"),
         ("clearing.cpp", "cases", "memset", "t = ")]
# Each takes several builds, and these need no further part of the search.
MORE_KINDS = [("hash_table.cpp", "array", "seen", "multiples of"),
              ("union_find.cpp", "pairs", "up", "n = "),
              ("tree_climb.cpp", "tree", "depth|step|jump", "n = "),
              ("matching.cpp", "texts", "same", "text is")]


class Kinds(SlowCase):
    def test_each_is_broken_with_only_a_validator(self):
        for name, format, hot, pattern in KINDS + (MORE_KINDS if len(SEEDS) > 1 else []):
            for seed in SEEDS:
                with self.subTest(name=name, seed=seed):
                    result = self.slow(SLOW / name, *validator(format), *LIMIT, seed=seed)
                    self.assertEqual((result["verdict"], result["validated"]), ("TLE", True))
                    self.assertRegex(result["pattern"], pattern)
                    self.assertRegex(self.hottest_line(result, SLOW / name), hot)
                    self.assertEqual((self.dir / result["file"]).read_text(), result["input"])
            if len(SEEDS) > 1:
                self.slow(self.write(name, sound(name)), *validator(format), time="60s", code=0)

    def test_hashes_of_strings(self):
        right = self.write("right.cpp", sound("string_hash.cpp"))
        for seed in SEEDS:
            result = self.slow(SLOW / "string_hash.cpp", *validator("words"), "--reference", right, seed=seed)
            self.assertEqual((result["verdict"], "Thue–Morse" in result["origin"]), ("WA", True))
        # Too few words for two to collide by chance.
        fixed = edited((SLOW / "string_hash.cpp").read_text(), "hash * 131 + letter", "(hash * 131 + letter) % (int)(1e9 + 7)")
        result = self.stressed(self.write("fixed.cpp", fixed), right, *self.statement("n\ns_1\n:\ns_n\n\n1 <= n <= 5\n1 <= |s_i| <= 20\ns_i consists of [a-z]\n"), code=1)
        self.assertEqual((result["expected"].strip(), result["got"]), ("2", "1"))
