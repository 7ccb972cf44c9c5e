"""Small problem folders in each format. The problem is that of support.py: the largest of n numbers."""

from support import BRUTE, GENERATOR, RIGHT, WRONG, StressCase, needs_sandbox

CRASH = "raise ValueError\n"
SPIN = "while True: pass\n"
VALID = ("import sys\nlines = sys.stdin.read().split('\\n')\na = list(map(int, lines[1].split()))\n"
         "valid = 1 <= len(a) == int(lines[0]) <= 100 and min(a) >= 1 and lines[2:] == ['']\n")
VALIDATOR = VALID + "sys.exit(0 if valid else 3)\n"
SIZED = "import random, sys\nn = int(sys.argv[1])\nprint(n)\nprint(*[random.randint(1, 1000) for _ in range(n)])\n"
# WRONG passes the first of these, and fails the second.
EASY, HARD = "3\n7 2 5\n", "3\n2 5 7\n"

TESTCASE_AC = {"metadata.yaml": "title: Largest\ntimeLimitMs: 1500\nmemoryLimitMb: 128\n", "correct_a.py": BRUTE,
               "generator_a.py": GENERATOR, "validator.py": VALIDATOR, "sample_1.in": EASY, "sample_1.out": "7\n"}
KATTIS = {"problem.yaml": "name: Largest\n", ".timelimit": "3\n", "data/sample/1.in": EASY, "data/sample/1.ans": "7\n",
          "input_validators/v.py": VALID + "sys.exit(42 if valid else 43)\n", "submissions/accepted/a.py": BRUTE}
BAPCTOOLS = {**KATTIS, "generators/g.py": SIZED,
             "generators/generators.yaml": "data:\n  secret:\n    data:\n      - one: g.py 1 {seed}\n      - fall:\n          in: \"2\\n9 1\"\n"}


def polygon_xml(tests="<test method='manual'/>", solutions=(("main", "main.py"),), assets=""):
    listed = "".join(f"<solution tag='{tag}'><source path='solutions/{name}' type='python.3'/></solution>" for tag, name in solutions)
    return f"""<?xml version="1.0" encoding="utf-8"?>
<problem><judging input-file="" output-file=""><testset name="tests">
<time-limit>2500</time-limit><memory-limit>134217728</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>{tests}</tests></testset></judging>
<files><executables><executable><source path="files/g.py" type="python.3"/></executable></executables></files>
<assets>{assets}<validators><validator><source path="files/v.py" type="python.3"/></validator></validators>
<solutions>{listed}</solutions></assets></problem>
"""


POLYGON = {"problem.xml": polygon_xml(), "solutions/main.py": BRUTE, "files/g.py": SIZED, "files/v.py": VALIDATOR,
           "tests/01": EASY, "tests/01.a": "7\n"}


@needs_sandbox
class FolderCase(StressCase):
    def setUp(self):
        super().setUp()
        self.write("right.py", RIGHT)
        self.write("wrong.py", WRONG)
        self.folders = 0

    def folder(self, files, more=()):
        """A file that is None is left out."""
        self.folders += 1
        name = f"p{self.folders}"
        for path, text in {**files, **dict(more)}.items():
            if text is not None:
                self.write(f"{name}/{path}", text)
        return name

    def check(self, folder, program, *words, code=0, time=None):
        report = self.hunted("check", folder, program, *words, "--seed", 1, time=time or (None if code == 1 else "0.2s"), code=code)
        return report["broken"] if code == 3 else report["results"][0]

    def verified(self, *words, code=0, time="0.2s"):
        report = self.json("verify", *words, "--seed", 1, "--time", time, code=code)
        report["by_name"] = {one["program"].rpartition("/")[2]: one for one in report["solutions"]}
        return report

    def stage(self, result, name):
        return sum(stage["tests"] for stage in result["stages"] if stage["name"] == name)
