"""A helper's fault is never the program's."""

from pathlib import Path

from support import BRUTE, GENERATOR, RIGHT, SMALLEST, StressCase, edited, needs_sandbox

READ = 'int n, a[100], best = 0; scanf("%d", &n); for (int i = 0; i < n; i++) scanf("%d", a + i), best = a[i] > best ? a[i] : best;'
SAME = "import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())\n"


def in_c(body):
    return f"#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {body} }}"


class Helpers(StressCase):
    def broken(self, role, name, text, words, *more, time="3s"):
        self.write(name, text)
        files = {"reference": [name, "gen.py"], "generator": ["brute.py", name]}.get(role, ["brute.py", "gen.py", f"--{role}", name])
        broken = self.stressed("right.py", *files, *more, time=time, code=3)
        self.assertEqual((broken["role"], broken["program"]), (role, name))
        self.assertIn(words, broken["message"] + broken["detail"])
        self.assertEqual(Path(broken["file"]).read_text() if broken["file"] else "", broken["input"])
        self.assertEqual(self.processes(), [])
        return broken["input"]

    def test_a_reference_that_crashes(self):
        self.assertRegex(self.broken("reference", "a.py", edited(BRUTE, "input()\n", "1 // (int(input()) - 3)\n"), "ZeroDivisionError"), "^3\n")
        done = self.cc("stress", "right.py", "a.py", "gen.py", code=3)
        self.assertRegex(done.err, r"the reference a.py ends with exit code 1\ninput:\n3\n")

    def test_a_reference_with_undefined_behaviour(self):
        # One agrees with the program all the same, and one does not.
        for wrong_by in ("0 * ", ""):
            body = READ + f' int b[3] = {{0}}; volatile int past = b[n < 3 ? n : 3]; printf("%d", best + {wrong_by}(n > 2));'
            self.broken("reference", "a.c", in_c(body), "has undefined behaviour at a.c:3")

    def test_a_reference_that_never_finishes(self):
        self.assertEqual(self.broken("reference", "a.py", edited(BRUTE, "input()\n", "n = int(input())\nwhile n == 2: pass\n"), "never finishes")[:2], "2\n")
        self.write("gen.py", edited(GENERATOR, "(1, 100)", "(50, 100)"))
        self.broken("reference", "b.py", "while True: pass", "never finishes")

    def test_a_reference_that_is_silent_or_unsteady_or_does_not_compile(self):
        self.broken("reference", "a.py", "pass", "prints nothing on any input")
        self.assertIn("prints nothing", self.stressed(self.write("quiet.py", ""), "a.py", "gen.py", time="0.1s", code=3)["message"])
        self.broken("reference", "b.py", "import os\nprint(os.urandom(8).hex())", "different answers")
        self.broken("reference", "c.py", "print(", "does not compile")

    def test_a_slow_reference_is_normal(self):
        slow = self.write("slow.py", edited(BRUTE, "input()\n", "n = int(input())\nwhile n > 8: pass\n"))
        result = self.stressed("right.py", slow, "gen.py", time="2s")
        steered = result["stages"][2]
        self.assertGreater(result["skipped"], 0)
        self.assertGreater(steered["tests"], 2 * steered["skipped"], result)
        self.assert_remark("The shortest that it did not finish", result["notes"])
        self.assertEqual(self.stressed("wrong.py", slow, "gen.py", time="10s", code=1)["input"], SMALLEST)

    def test_generators(self):
        self.broken("generator", "a.py", GENERATOR + "assert n % 5, 'unlucky'", "unlucky")
        self.broken("generator", "b.py", "import random\nrandom.random()", "prints nothing")
        self.broken("generator", "c.c", in_c("abort();"), "signal 6")
        validator = self.write("validator.py", "assert int(input()) <= 90, 'n is too large'")
        rejected = self.broken("generator", "gen.py", GENERATOR, "n is too large", "--validator", validator)
        self.assertGreater(int(rejected.split()[0]), 90)

    def test_a_validator_that_crashes(self):
        self.broken("validator", "a.py", "import nothing_of_that_name", "ModuleNotFoundError")

    def test_checkers(self):
        self.broken("checker", "a.py", "import sys\nsys.exit(3)", "exit code 3")
        self.broken("checker", "b.py", "import sys\n1 // (int(open(sys.argv[1]).readline()) - 4)\n" + SAME, "ZeroDivisionError")
        self.broken("checker", "c.c", in_c("abort();"), "signal 6")
        self.assertIn("checker rejects", self.stressed("right.py", "brute.py", "gen.py", "--checker", self.write("no.py", "exit(1)"), code=3)["message"])

    def test_bad_usage(self):
        for words, cause in ((["right.py", "brute.py"], "needs a program"), (["right.py", "brute.py", "none.py"], "cannot read none.py"),
                             (["right.py", "brute.py", "gen.py", "--tolerance", "nan"], "not a number"),
                             (["right.py", "brute.py", "--input", self.write("empty.in", "")], "is empty")):
            self.assertIn(cause, self.cc("stress", *words, code=2).err)

    @needs_sandbox
    def test_every_role_is_in_the_sandbox(self):
        secret = self.write("secret.txt", "mine")
        look = f"import os\nassert not os.path.exists({str(secret)!r}) and not os.access('/usr', os.W_OK)\n"
        files = [self.write(f"{number}.py", look + text) for number, text in enumerate((RIGHT, BRUTE, GENERATOR, "", SAME))]
        self.stressed(*files[:3], "--validator", files[3], "--checker", files[4], time="0.1s")


class Judging(StressCase):
    def test_tolerance_and_case(self):
        self.write("real.py", edited(BRUTE, "))))", "))) + 1e-7, 'Yes')"))
        self.write("whole.py", edited(BRUTE, "))))", "))), 'YES')"))
        both = ["--tolerance", "1e-6", "--ignore-case"]
        self.stressed("real.py", "whole.py", "gen.py", *both, time="0.1s")
        self.assert_remark("--ignore-case", self.stressed(self.write("a.py", "print('yes')"), self.write("b.py", "print('YES')"), "gen.py", code=1)["notes"])
        self.stressed("real.py", "whole.py", "gen.py", "--tolerance", "1e-9", "--ignore-case", code=1)

    def test_the_first_difference_and_stderr_are_shown(self):
        self.write("lines.py", "for i in range(500): print(i, 7)")
        self.write("off.py", "import sys\nprint('n is', input(), file=sys.stderr)\nfor i in range(500): print(i, 7 + (i == 321))")
        done = self.cc("stress", "off.py", "lines.py", "gen.py", code=1)
        self.assertIn("line 322, word 2: expected 7, got 8", done.out)
        self.assertIn("stderr on this input:\nn is 1\n", done.out)

    def test_crashes_and_hangs_shrink_too(self):
        for body, verdict in (("int b[3]; b[n] = 1;", "RE"), ("while (n > 2) getchar();", "TLE")):
            program = self.write("a.c", in_c(READ + body + ' printf("%d", best);'))
            result = self.stressed(program, "brute.py", "gen.py", "--time-limit", "0.3s", time="20s", code=1)
            self.assertEqual((result["verdict"], result["input"]), (verdict, "3\n1 1 1\n"))

    def test_check_takes_these_flags_too(self):
        self.keep_only_samples()
        real = self.write("real.py", edited((Path(__file__).parents[1] / "programs/snake.py").read_text(), "print(solve(open(0).read()))", "print(float(solve(open(0).read())))"))
        result = self.checked(real, code=1)
        self.assertEqual((result["minimal"], result["validated"], bool(result["origin"])), (True, True, True))
        self.assert_remark("--tolerance", result["notes"])
        self.checked(real, "--tolerance", "0")
