"""The problem: guess a number up to 16, by asking up to five times whether it is at most some other."""

from folders import CRASH, POLYGON, SPIN, FolderCase, polygon_xml

ASKS = """import sys
secret = int(open(sys.argv[1]).read())
for asked in range(6):
    kind, number = (sys.stdin.readline() or '! 0').split()
    if kind == '!': break
    print(int(secret <= int(number)), flush=True)
right = kind == '!' and int(number) == secret
"""
TESTLIB = ASKS + "print(asked, file=open(sys.argv[2], 'w'))\nsys.exit(0 if right else 'wrong guess')\n"
RELAY = ASKS + "print(number, file=open(sys.argv[2], 'w'))\n"
SEARCH = """low, high = 1, 16
while low < high:
    middle = (low + high) // 2
    print('?', middle, flush=True)
    low, high = (low, middle) if input() == '1' else (middle + 1, high)
print('!', low)
"""
WASTEFUL = "print('? 1', flush=True)\ninput()\n" + SEARCH
NEVER_3 = SEARCH.replace("'!', low", "'!', low + (low == 3)")
DIALOGUE = "> ? 8\n< 1\n> ? 4\n< 1\n> ? 2\n< 0\n> ? 3\n< 1\n> ! 4\n"


class Interactive(FolderCase):
    def setUp(self):
        super().setUp()
        for name, text in {"search.py": SEARCH, "wasteful.py": WASTEFUL, "never_3.py": NEVER_3,
                           "secret.py": "import random\nprint(random.randint(1, 16))\n", "three.in": "3\n"}.items():
            self.write(name, text)

    def talk(self, program, interactor, code=0, name="judge.py"):
        return self.stressed(program, "search.py", "--input", "three.in", "--interactor", self.write(name, interactor), code=code)

    def test_the_counterexample_shows_the_dialogue(self):
        words = ["stress", "never_3.py", "search.py", "secret.py", "--interactor", self.write("judge.py", TESTLIB), "--time", "60s"]
        [found] = self.json(*words, code=1)["results"]
        self.assertEqual((found["input"], found["dialogue"]), ("3\n", DIALOGUE))
        self.assertIn("The interactor says: wrong guess", found["notes"])
        self.assertIn("> ! 4", self.cc(*words, code=1).out)

    def test_a_report_is_compared_only_if_the_interactor_does_not_judge(self):
        self.talk("wasteful.py", TESTLIB)
        self.talk("wasteful.py", RELAY)
        self.assert_remark("reports 4", self.talk("never_3.py", RELAY, code=1)["notes"])

    def test_an_interactor_judges_with_no_reference(self):
        words = ["-", "secret.py", "--interactor", self.write("judge.py", TESTLIB)]
        self.assertEqual(self.stressed("never_3.py", *words, code=1)["dialogue"], DIALOGUE)
        self.assertNotIn("no answer was compared", str(self.stressed("search.py", *words)["warnings"]))
        self.write("judge.py", RELAY)
        self.assert_remark("no answer was compared", self.stressed("never_3.py", *words)["warnings"])

    def test_who_is_at_fault(self):
        self.assertEqual(self.talk("search.py", CRASH, code=3)["role"], "interactor")
        self.assertEqual(self.talk("search.py", ASKS + "sys.exit(1)\n", code=3)["role"], "reference")

    def test_our_testlib_header(self):
        source = """#include "testlib.h"
int main(int argc, char** argv) {
  registerInteraction(argc, argv);
  int secret = inf.readInt();
  while (ouf.readToken() == "?") println(int(secret <= ouf.readInt()));
  tout << ouf.readInt();
  quitf(_ok, "done");
}
"""
        self.assertEqual(self.talk("never_3.py", source, code=1, name="judge.cpp")["dialogue"], DIALOGUE)

    def test_the_order_of_verdicts(self):
        folder = self.folder({
            "problem.yaml": "validation: custom interactive\n", ".timelimit": "1\n", "data/secret/1.in": "3\n", "data/secret/1.ans": "",
            "output_validators/i.py": ASKS + "sys.exit(42 if right else 43)\n", "submissions/accepted/a.py": SEARCH,
            "submissions/wrong_answer/then_spins.py": "print('! 9', flush=True)\n" + SPIN, "submissions/wrong_answer/silent.py": "",
            "submissions/run_time_error/at_once.py": CRASH, "submissions/run_time_error/at_the_end.py": SEARCH + CRASH,
            "submissions/time_limit_exceeded/no_flush.py": "import os\nos.read(0, 1)\n"})
        self.assertEqual([one["as_labelled"] for one in self.verified(folder)["solutions"]], [True] * 6)

    def test_polygons_checker_reads_the_report(self):
        assets = "".join(f"<{role}><source path='files/{role}.py'/></{role}>" for role in ("interactor", "checker"))
        folder = self.folder(POLYGON, {
            "problem.xml": polygon_xml(assets=assets), "solutions/main.py": SEARCH, "files/v.py": "", "files/interactor.py": TESTLIB,
            "files/checker.py": "import sys\nsys.exit(int(open(sys.argv[2]).read()) > 4)\n", "tests/01": "3\n", "tests/01.a": ""})
        self.check(folder, "search.py")
        self.assertIn("> ? 1\n", self.check(folder, "wasteful.py", code=1)["dialogue"])
