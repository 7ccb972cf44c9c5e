"""Inputs that begin with the number of their cases."""

from support import StressCase, edited

EACH = "for case in range(int(input())):\n    input()\n    a = list(map(int, input().split()))\n"
BRUTE = EACH + "    print(f'Case #{case + 1}:', max(a))\n"
KEEPS_STATE = "most = 0\n" + EACH + "    most = max(most, *a)\n    print(f'Case #{case + 1}:', most)\n"
ONE_CASE = "from random import *\nprint(1)\nn = randint(1, 9)\nprint(n)\nprint(*[randint(1, 9) for _ in range(n)])\n"
VALIDATOR = "import sys\n" + EACH.replace("input()\n    a", "n = int(input())\n    a") + "    assert len(a) == n and 1 <= min(a) <= max(a) <= 9\nassert not sys.stdin.read()\n"


class SeveralCases(StressCase):
    def setUp(self):
        super().setUp()
        for name, text in {"brute.py": BRUTE, "state.py": KEEPS_STATE, "gen.py": ONE_CASE, "right.py": BRUTE + "pass"}.items():
            self.write(name, text)

    def test_single_cases_are_joined(self):
        result = self.stressed("state.py", "brute.py", "gen.py", code=4)
        self.assertEqual(result["input"], "2\n1\n2\n1\n1\n")
        self.assertIn("several cases", result["rule"])
        self.assertEqual(self.stressed("state.py", "brute.py", "gen.py", "--validator", self.write("v.py", VALIDATOR), code=1)["input"], result["input"])
        self.assert_remark("joined several", self.stressed("right.py", "brute.py", "gen.py")["notes"])

    def test_a_first_line_that_counts_nothing_is_left_alone(self):
        subtask = self.write("subtask.py", "input()\ninput()\nprint('Case #1:', max(map(int, input().split())))")
        self.assertNotIn("joined cases", str(self.stressed("state.py", subtask, "gen.py")["stages"]))

    def test_a_reference_that_keeps_state_blames_no_program(self):
        late = self.write("late.py", edited(BRUTE, "max(a)", "max(a) + (case == 2)"))
        self.assert_remark("late.py fails", self.stressed("right.py", late, "gen.py", time="2s")["warnings"])

    def test_one_of_thousands_is_cut_out(self):
        many = self.write("many.py", "from random import *\nprint(10000)\nfor _ in range(10000): print(randint(1, 10**18), randint(1, 10**9))")
        each = "for _ in range(int(input())):\n    n, k = map(int, input().split())\n"
        result = self.stressed(self.write("a.py", each + "    print(n / k == n // k)"), self.write("b.py", each + "    print(n % k == 0)"), many, code=1)
        self.assertRegex(result["input"], r"^1\n\d+ \d+\n$")
