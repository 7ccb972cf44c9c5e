"""Messages that name the cause, and ones that must not mislead."""

import shlex

from folders import KATTIS, VALID, FolderCase
from support import GENERATOR, RIGHT, WRONG

LARGEST = """#include <cstdio>
#include <string>
#include <cassert>
%s
int main() {
  std::string unused = "a string that needs cleaning up after an exception";
  int n, x, most = 0;
  assert(scanf("%%d", &n) == 1);
  while (n--) { scanf("%%d", &x); if (x > most) most = x; }
  %s
  printf("%%d\\n", most);
}
"""


class Causes(FolderCase):
    def error(self, *words, code=3):
        done = self.cc("stress", *words, "--time", "20s" if code == 1 else "0.3s", code=code)
        return done.out + done.err

    def test_a_generator_that_reads_stdin(self):
        sized = self.write("sized.py", "import random\nn = int(input())\nprint(n)\nprint(*[random.randint(1, 9) for _ in range(n)])")
        in_c = self.write("a.c", '#include <stdio.h>\nint main() { int n = 0; scanf("%d", &n); printf("%d\\n", n); }')
        for words in (["gen.py", "brute.py", "wrong.py"], ["wrong.py", "brute.py", sized], ["wrong.py", "gen.py", in_c]):
            self.assertRegex(self.error(*words), r"(?s)reads stdin.*wrong order\? It is PROGRAM REFERENCE GENERATOR")

    def test_a_generator_that_lacks_its_arguments(self):
        self.assertIn("'a.py {seed} 8'", self.error("wrong.py", "brute.py", self.write("a.py", "import sys\nprint(sys.argv[2])").name))

    def test_a_size_that_was_written_for_windows(self):
        start = "#include <cstdio>\n#include <cstdlib>\n#include <vector>\nint main() { int n = rand() + 1; "
        self.assertIn("RAND_MAX", self.error("wrong.py", "brute.py", self.write("a.cpp", start + "std::vector<long long> a(n); printf(\"%d\", n); }")))
        small = self.write("small.py", "n = int(input())\nassert n <= 32768\nprint(n)")
        self.assertIn("RAND_MAX", self.error(self.write("echo.py", "print(input())"), small, self.write("b.cpp", start + 'printf("%d\\n", n); }')))

    def test_a_missing_library(self):
        source = self.write("a.cpp", "#include <atcoder/all>\nint main() {}")
        self.assertRegex(self.error(source, "brute.py", "gen.py", code=1), "atcoder/all was not found.*--flags")
        self.assertRegex(self.error("right.py", source, "gen.py"), "atcoder/all was not found.*--flags")

    def test_a_kattis_validator_that_exits_with_0(self):
        done = self.cc("verify", self.folder(KATTIS, {"input_validators/v.py": VALID + "sys.exit(0 if valid else 43)"}), code=3)
        self.assertEqual((done.out + done.err).count("must exit with 42"), 1)
        self.assertNotIn("is at fault", done.out)

    def test_generators_with_no_manifest(self):
        out = self.cc("verify", self.folder(KATTIS, {"generators/g.py": GENERATOR}), "--time", "0.2s").out
        self.assertIn("no generators/generators.yaml", out)
        self.assertNotIn("has no generator", out)

    def test_a_flag_that_was_given_is_not_advised(self):
        words = [self.write("a.py", "input()\nprint(max(map(int, input().split())) + 1e-5)"), "brute.py", "gen.py"]
        self.assertIn("--tolerance", self.error(*words, code=1))
        self.assertNotIn("--tolerance", self.error(*words, "--tolerance", "1e-9", code=1))

    def test_debug_output_and_a_header_that_a_judge_never_sees(self):
        self.write("debug.h", '#define debug(x) fprintf(stderr, #x " is %d\\n", x)\n')
        source = self.write("a.cpp", LARGEST % ('#ifdef LOCAL\n#include "debug.h"\n#else\n#define debug(x)\n#endif', "debug(most); most += most == 7;"))
        result = self.stressed(source, "brute.py", "gen.py", code=1)
        self.assertEqual((result["notes"], result["warnings"]), (["With LOCAL defined, its stderr on this input:\n  most is 7"], []))

    def test_only_the_program_that_failed_now_passes(self):
        self.error("wrong.py", "brute.py", "gen.py", code=1)
        self.assertNotIn("now passes", self.error("right.py", "brute.py", "gen.py", code=0))
        self.write("wrong.py", RIGHT)
        self.assertIn("now passes the 1", self.error("./wrong.py", "brute.py", "gen.py", code=0))

    def test_a_branch_that_never_ran(self):
        out = self.cc("stress", self.write("a.cpp", LARGEST % ("", 'if (most > 1000) puts("never");')), "brute.py", "gen.py", "--time", "1s").out
        self.assertRegex(out, r"lines:    1 with a branch that ran for none of .*\n +10  if \(most > 1000\)")
        self.assertNotIn("all were reached", out)

    def test_an_error_is_said_once(self):
        self.write("empty/notes.txt", "")
        done = self.cc("verify", "empty", code=2)
        self.assertEqual((done.out + done.err).count("is no problem folder"), 1)

    def test_a_reader_that_leaves_is_no_error(self):
        for words in ("stress right.py brute.py gen.py --time 0.2s", "stress right.py brute.py gen.py --time 0.2s --json"):
            done = self.shell("bash", "-o", "pipefail", "-c", f"{shlex.quote(str(self.program))} {words} | true")
            self.assertNotIn("crosscheck:", done.err)

    def test_each_page_opens_with_its_verdict_its_seed_and_what_ran(self):
        opening = r'(?s)</h1>\n<p class="verdict (good|bad)">[^<]*%s[^<]*</p>\n<p>Ran: [^<]*%s[^<]*</p>\n<p>Seed: %s'
        self.cc("stress", "wrong.py", "brute.py", "gen.py", "--dir", "night", "--seed", 5, code=1)
        self.cc("verify", self.folder(KATTIS, {"submissions/accepted/b.py": WRONG}), "--seed", 6, "--html", "verify.html", code=1)
        self.cc("explain", "snake", self.write("snake.in", "3\n0\n"), "--html", "explain.html")
        out = self.cc("bench", "snake", "--filter", "snake/tuned/tangle$", "--html", "bench.html").out
        self.assertIn("turns survived", out)
        for name, parts in {"night/report.html": ("1 finding", "wrong.py", "--seed 5"), "verify.html": ("1 finding", "b.py", "--seed 6"),
                            "explain.html": ("is 4", "reference of snake", "none"), "bench.html": ("timed", "snake tuned", "none")}.items():
            self.assertRegex((self.dir / name).read_text(), opening % parts)
