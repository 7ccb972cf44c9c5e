"""`suite` says what a folder's tests miss."""

import subprocess
from pathlib import Path

from suites import NO_TIES, SCRIPT, STATEMENT, WEAK, SuiteCase, answer_to
from support import edited, needs_tools

PYTHON = "input()\na = list(map(int, input().split()))\nif a.count(max(a)) > 1:\n    a = [-1]\nprint(max(a))\n"
JAVA = """public class Main {
  public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);  // é
    long best = 0;
    int times = 0;
    for (int n = in.nextInt(); n > 0; n--) {
      long a = in.nextLong();
      times = a > best ? 1 : a == best ? times + 1 : times;
      best = Math.max(best, a);
    }
    System.out.println(times > 1 ? -1 : best);
  }
}
"""
CPP = """#include <stdio.h>
#define rep(i, n) for (int i = 0; i < (n); ++i)
template <int K> struct Box { int items[K]; };
constexpr int twice(int x) { return 2 * x; }
Box<twice(30)> box;
int main() {
  int n, best = 0, times = 0, *none = 0;
  scanf("%d", &n);
  rep(i, n) scanf("%d", box.items + i), best = box.items[i] > best ? box.items[i] : best;
  rep(i, n) if (box.items[i] == best) times += 1;
  if (times > 1) return puts("-1") < 0;
  printf("%d\\n", best);
}
"""
CHECKER = "import sys\nright = float(open(sys.argv[2]).read())\nwords = sys.stdin.read().split()\n"
SOUND_CHECKER = CHECKER + "sys.exit(42 if words == [str(int(right))] else 43)\n"


class Suite(SuiteCase):
    def output_of(self, source, text):
        self.shell("gcc", "-w", "-O2", "-static", "-o", "mutant", source)
        done = subprocess.run(["timeout", "1", self.dir / "mutant"], input=text, capture_output=True, text=True)
        return done.stdout if done.returncode == 0 else "a crash"

    def test_holes_bounds_lines_and_idle_tests(self):
        twins = {f"data/secret/{name}.{end}": text for name in "ab" for end, text in (("in", "3\n2 7 5\n"), ("ans", "7\n"))}
        result = self.suite(self.folder(WEAK, {**twins, "submissions/wrong_answer/w.py": NO_TIES}), code=1)
        mutants = result["mutants"]
        self.assertEqual(mutants["total"], mutants["killed"] + len(mutants["survivors"]) + mutants["unproven"])
        self.assertIn((12, "`best = -1` is dropped"), [(one["line"], one["change"]) for one in mutants["survivors"]])
        # It is a right program, as is any with another first value of `times`.
        self.assertGreater(mutants["unproven"], 0)
        for one in mutants["survivors"]:
            text = Path(one["file"]).read_text()
            self.assertEqual(self.output_of(one["source"], WEAK["data/sample/1.in"]), "7\n", one)
            self.assertNotEqual(self.output_of(one["source"], text), answer_to(text), one)
        self.cc("validate", "p1", *{one["file"] for one in mutants["survivors"]})
        self.assertEqual([(one["low"], one["high"], one["low_reached"], one["high_reached"]) for one in result["bounds"]],
                         [(1, 60, False, False), (1, 1000, False, False)])
        self.assertEqual(result["sources"][0]["lines_not_run"], [12])
        self.assertEqual([one["name"] for one in result["tests"] if one["adds_nothing"]], ["data/secret/a.in", "data/secret/b.in"])
        self.assertEqual(answer_to(Path(result["passing"][0]["file"]).read_text()), "-1\n")

    @needs_tools("javac")
    def test_each_language(self):
        sources = {"submissions/accepted/a.c": None, "submissions/accepted/a.py": PYTHON.replace("\n", "\r\n"),
                   "submissions/accepted/Main.java": "\ufeff" + JAVA, "submissions/accepted/a.cpp": CPP}
        survivors = self.suite(self.folder(WEAK, sources), code=1)["mutants"]["survivors"]
        found = {(Path(one["program"]).name, one["line"], one["change"]) for one in survivors}
        self.assertLessEqual({("a.py", 4, "`a = [-1]` is dropped"), ("Main.java", 11, "`times > 1` becomes `false`"),
                              ("a.cpp", 11, "`times > 1` becomes `false`"), ("a.cpp", 9, "`n` becomes `n - 1`")}, found)

    def checker_faults(self, checker):
        files = {"problem.yaml": "validation: custom\n", "output_validators/c.py": checker}
        return " ".join(one["message"] for one in self.suite(self.folder(WEAK, files), code=1, time="0.1s")["checker"])

    def test_the_checker(self):
        self.assertEqual(self.checker_faults(SOUND_CHECKER), "")
        faults = self.checker_faults(CHECKER + "sys.exit(43 if abs(float(words[0]) - right) > 0.1 else 42)\n")
        for words in ("no verdict on an output that is empty", "accepts an output that has nan", "accepts an output that has a stray word"):
            self.assertIn(words, faults)
        wraps = CHECKER + "sys.exit(42 if len(words) == 1 and words[0].lstrip('-').isdigit() and len(words[0]) < 30 and (int(words[0]) - int(right)) % 2**32 == 0 else 43)\n"
        self.assertEqual(self.checker_faults(wraps), "The checker accepts an output that has a huge number, which wraps around to a right one.")

    def validator_faults(self, files):
        self.write("statement.txt", STATEMENT)
        return [one["message"] for one in self.suite(self.folder(WEAK, files), "--statement", "statement.txt", code=1, time="0.1s")["validator"]]

    def test_the_validator(self):
        self.assertEqual(self.validator_faults({}), [])
        [fault] = self.validator_faults({"input_validators/v.ctd": edited(SCRIPT, "1000", "1001")})
        self.assertIn("a_i = 1001", fault)
        splits = "import sys\nn, *a = map(int, sys.stdin.read().split())\nsys.exit(42 if 1 <= n == len(a) <= 60 and 1 <= min(a) <= max(a) <= 1000 else 43)\n"
        faults = self.validator_faults({"input_validators/v.ctd": None, "input_validators/v.py": splits})
        self.assertLessEqual({"The validator accepts a leading zero.", "The validator accepts a space at the end of a line."}, set(faults))

    def test_nothing_checked_is_no_pass(self):
        for files, words in (({"input_validators/v.ctd": None}, "no validator"), ({"submissions/accepted/a.c": None}, "no right solution"),
                             ({"submissions/accepted/b.sh": "#!/bin/sh\nread n; read a; [ \"$a\" = '2 7 5' ] && echo 7\n"}, "failed on each"),
                             ({"submissions/accepted/a.c": "?"}, "no right solution"),
                             ({"data/sample/1.ans": "8\n"}, "the reference")):
            self.assertIn(words, self.suite(self.folder(WEAK, files), code=3)["errors"][0])
