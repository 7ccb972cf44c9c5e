"""Our stand-in for testlib.h."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from support import ROOT

PROGRAM = r"""
#include <numeric>
#include "testlib.h"
using namespace std;
int main(int argc, char** argv) {
  if (argc == 1) {
    registerValidation();
    int n = inf.readInt(1, 3, "n"); inf.readEoln(); inf.setTestCase(1);
    inf.readLongs(n, -5, 1000000000000LL, "a"); inf.readEoln();
    inf.readToken("[a-c]{2,3}|NO+", "s"); inf.readSpace();
    ensuref(inf.readStrictDouble(0, 1, 1, 2) != 0.5, "half of %d", n); inf.readEoln();
    inf.readLine("[^\\ x]*\\ ?x");
    if (n < 3) inf.readEof();
  } else if (argc == 4) {
    registerTestlibCmd(argc, argv);
    double right = ans.readDouble(), given = ouf.readDouble(0, 100);
    if (given == 99) return 0;
    if (given == 50) quitpi("half");
    if (given == 40) quitf(_pc(40), "some");
    if (given == 30) ouf.quitf(_ok, "early");
    quitf(doubleCompare(right, given, 1e-3) ? _ok : _wa, "%.1f", given);
  } else {
    registerGen(argc, argv, 1);
    int a[] = {1, 2, 3};
    auto p = rnd.perm(opt<int>("n"), 1), d = rnd.distinct(4, 5, 8), parts = rnd.partition(3, 10);
    for (auto* v : {&p, &d}) sort(v->begin(), v->end());
    println(p, d, accumulate(parts.begin(), parts.end(), 0), opt("name"), opt<bool>("flag"), opt("missing", 7));
    println(a, a + 2);
    int rows[2][2] = {{4, 4}, {4, 4}};
    shuffle(rows, rows + 2);
    println(rnd.next("a{2}[b]\\ c"), rnd.next(4, 4), rnd.wnext(1, 1000000000), rnd.any(string("z")), rnd.next(1.0) < 1);
  }
}
"""
VALID = "2\n-5 1000000000000\nabc 0.25\nq x\n"


class Testlib(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.dir = Path(folder.name)
        subprocess.run(["g++", "-std=c++11", "-Wall", "-Werror", "-I", ROOT / "crosscheck/runtime/include", "-x", "c++", "-"],
                       input=PROGRAM.encode(), cwd=cls.dir, check=True)

    def started(self, *words, text=""):
        return subprocess.run(["./a.out", *words], input=text.encode(), capture_output=True, cwd=self.dir)

    def test_a_validator_is_strict(self):
        for old, new, code in (("", "", 0), ("abc", "NOO", 0), ("q x", "x", 0), ("2\n", "02\n", 3), ("2\n", "2 \n", 3), ("2\n", "2\r\n", 3),
                               ("-5 ", "-6 ", 3), ("-5 ", "-0 ", 3), ("-5 ", "-5  ", 3), ("abc", "abca", 3), ("abc", "abd", 3),
                               ("0.25", "0.255", 3), ("0.25", "0.5", 3), ("0.25", "1", 3), ("x\n", "x", 3), ("x\n", "x\n\n", 3)):
            self.assertEqual(self.started(text=VALID.replace(old, new, 1)).returncode, code, new)
        self.assertIn(b"readEof", self.started(text=VALID.replace("2\n", "3\n1 ", 1)).stderr)
        self.assertEqual(self.started(text="4\n").stderr, b"n = 4 is not between 1 and 3 (line 1 of the input)\n")

    def test_a_checker_tells_whose_fault_it_is(self):
        for output, answer, code in ((" 2.001\r\n", "2", 0), ("2.1", "2", 1), ("101", "2", 1), ("", "2", 2), ("nan", "2", 2),
                                     ("2 2", "2", 2), ("2", "two", 3), ("99", "2", 3), ("50", "2", 7), ("40", "2", 40),
                                     ("30", "2", 0), ("30 1", "2", 2)):
            (self.dir / "output").write_text(output)
            (self.dir / "answer").write_text(answer)
            self.assertEqual(self.started("answer", "output", "answer").returncode, code, output)

    def test_a_generator(self):
        self.assertEqual(self.started("-n", "3", "--name=x", "-flag").stdout, b"1 2 3 5 6 7 8 10 x 1 7\n1 2\naab c 4 0 z 1\n")
