"""`stress --input` with no generator: the input's own shape has to say what is valid."""

import random
import signal

from folders import VALIDATOR
from support import STRESS, StressCase, edited, wait_until
from test_stress_shapes import FAULTS


def lines(*rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def rows_of(text):
    return [list(map(int, line.split())) for line in text.splitlines()]


def is_connected(vertices, edges):
    reached = {1}
    for _ in range(vertices):
        reached |= {end for edge in edges if reached & set(edge[:2]) for end in edge[:2]}
    return reached == set(range(1, vertices + 1))


class GivenInput(StressCase):
    def setUp(self):
        super().setUp()
        self.random = random.Random(1)

    def shrunk(self, wrong, right, text, *words):
        result = self.stressed(wrong, right, "--input", self.write("big.in", text), *words, time="60s", code=1)
        self.assertLessEqual(len(result["input"]), 100, result["input"][:200])
        return result

    def shrunk_rows(self, shape, text):
        [right] = (STRESS / shape).glob("solution.*")
        wrong = self.write("wrong" + right.suffix, edited(right.read_text(), *FAULTS[shape][0]))
        return rows_of(self.shrunk(wrong, right, text)["input"])

    def tree(self, n):
        names = [1, *self.random.sample(range(2, n + 1), n - 1)]
        return [[names[self.random.randrange(max(1, i - 5), i) if i > 1 else 0], names[i]] for i in range(1, n)]

    def test_it_is_marked_as_not_validated_and_the_original_is_kept(self):
        text = lines([3000], [*(self.random.randint(500, 900) for _ in range(2999)), 901])
        result = self.shrunk("wrong.py", "brute.py", text)
        [[n], values] = rows_of(result["input"])
        self.assertEqual((n, len(values), result["validated"]), (2, 2, False))
        self.assertGreaterEqual(min(values), 500)
        self.assert_remark("not validated", result["notes"])
        self.assertEqual([(self.dir / name).read_text() for name in (result["original"], "big.in")], [text, text])
        # A later run trusts the original, and not what was made of it.
        strict = self.write("strict.py", "assert input() != '2'\nprint(max(map(int, input().split())))\n")
        [again] = self.json("stress", strict, "brute.py", "--input", "big.in", "--time", "0.5s")["results"]
        self.assert_remark("passes the 1 earlier", again["notes"])

    def test_a_permutation_stays_one(self):
        [[n], values] = self.shrunk_rows("permutation", lines([2000], self.random.sample(range(1, 2001), 2000)))
        self.assertEqual(sorted(values), list(range(1, n + 1)))

    def test_a_tree_stays_one(self):
        edges = self.tree(1500) + [[1501, 1502]]
        edges += [[edges[700][1], 1501]] + [[i, i + 1] for i in range(1502, 2500)]
        [[n], *edges] = self.shrunk_rows("tree", lines([2500], *edges))
        self.assertTrue(len(edges) == n - 1 and is_connected(n, edges), edges)

    def test_a_graph_stays_connected_and_simple(self):
        pairs = {tuple(sorted(edge)) for edge in self.tree(800) + [self.random.sample(range(1, 801), 2) for _ in range(2000)]}
        pairs = self.random.sample(sorted(pairs), len(pairs))
        [[n, m], *edges] = self.shrunk_rows("graph", lines([800, len(pairs)], *([*pair, self.random.randint(1, 99)] for pair in pairs)))
        self.assertTrue(len({(u, v) for u, v, _ in edges if u < v}) == len(edges) == m and is_connected(n, edges), edges)

    def test_queries_stay_within_their_list(self):
        def query():
            places = sorted(self.random.randint(1, 300) for _ in range(2))
            return self.random.choice([[1, places[0], self.random.randint(1, 999)], [2, *places]])

        text = lines([300, 2000], [self.random.randint(1, 999) for _ in range(300)], *(query() for _ in range(2000)))
        [[n, q], values, *queries] = self.shrunk_rows("queries", text)
        self.assertEqual((len(values), len(queries)), (n, q))
        for kind, first, second in queries:
            self.assertTrue(1 <= first <= n and (kind == 1 or (kind == 2 and first <= second <= n)), queries)

    def test_sorted_values_stay_sorted(self):
        """On values out of order, the two differ for another reason."""
        wrong = self.write("last.py", "input()\na = list(map(int, input().split()))\nprint(a[-1] + (len(a) > 4))\n")
        [[n], values] = rows_of(self.shrunk(wrong, "brute.py", lines([999], sorted(self.random.sample(range(1, 5000), 999))))["input"])
        self.assertEqual((n, values), (5, sorted(set(values))))

    def test_the_reference_must_read_it_all(self):
        """It reads k numbers and then m. Both are 400, so the text cannot tell which counts which."""
        head = "m, k = map(int, input().split())\na = [int(input()) for _ in range(k)]\nb = [int(input()) for _ in range(m)]\n"
        right = self.write("two.py", head + "print(sum(a), sum(b))\n")
        wrong = self.write("one.py", head + "print(sum(a), sum(b) + (m > 5))\n")
        [[m, k], *rest] = rows_of(self.shrunk(wrong, right, lines([400, 400], *([self.random.randint(1, 9)] for _ in range(800))))["input"])
        self.assertEqual((m, len(rest)), (6, m + k))

    def test_the_reference_must_run_clean(self):
        source = ('#include <stdio.h>\n#include <stdlib.h>\nint main() { int n; scanf("%d", &n); int* a = calloc(n, 4);\n'
                  'for (int i = 0; i < n; i++) scanf("%d", a + i);\nprintf("%d\\n", a[3]); }\n')
        text = lines([500], [self.random.randint(1, 9) for _ in range(500)])
        result = self.shrunk(self.write("no.py", "print('no')\n"), self.write("fourth.c", source), text)
        self.assertEqual(rows_of(result["input"])[0], [4])

    def test_a_python_validator_approves_the_edits(self):
        validator = self.write("v.py", edited(VALIDATOR, "valid = 1 <=", "valid = 3 <="))
        result = self.shrunk("wrong.py", "brute.py", lines([100], range(500, 600)), "--validator", validator)
        self.assertEqual((result["input"], result["validated"]), ("3\n1 1 2\n", True))
        # The input passes, and an edit of it does not.
        result = self.shrunk("wrong.py", "brute.py", "4\n9 7 5 3\n", "--validator", validator)
        self.assertEqual((result["input"], result["validated"]), ("3\n1 1 2\n", True))

    def test_a_lax_validator_does_not_loosen_the_shape(self):
        lax = self.write("v.py", "assert int(input()) >= 3\n")
        [[n], values] = rows_of(self.shrunk("wrong.py", "brute.py", lines([100], range(500, 600)), "--validator", lax)["input"])
        self.assertTrue(n == len(values) == 3 and min(values) >= 500, values)

    def test_edits_stay_within_what_a_validator_does_not_bound(self):
        narrow = self.write("narrow.py", "input()\nprint(max(map(int, input().split())) % 2**31)\n")
        given = self.write("small.in", "4\n9 7 5 300\n")
        for validator in (VALIDATOR, "assert int(input()) >= 1\n"):
            self.stressed(narrow, "brute.py", "--input", given, "--validator", self.write("v.py", validator), time="2s")

    def test_ctrl_c_keeps_the_best_so_far(self):
        """It fails on 1,000 numbers or more. Just below that it stalls, under a name that can be seen from here."""
        slow = self.write("slow.py", "import os\nn = int(input())\nif 500 < n < 1000: os.execv('/bin/sleep', ['stalling', '60'])\n"
                                     "print(0 if n >= 1000 else max(map(int, input().split())))\n")
        text = lines([40000], [self.random.randint(1, 9) for _ in range(40000)])
        with open(self.dir / "out", "w") as out:
            process = self.start("stress", slow, "brute.py", "--input", self.write("big.in", text), "--time", "60s", output=out)
        wait_until(lambda: self.process_ids(b"stalling"))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        saved = {path.name.startswith("original-"): path.read_text() for path in self.dir.glob("crosscheck-out/findings/*/*.in")}
        self.assertEqual(saved[True], text)
        [[n], values] = rows_of(saved[False])
        self.assertTrue(1000 <= n == len(values) <= 2000, n)
        self.assertIn("not validated", (self.dir / "out").read_text())
