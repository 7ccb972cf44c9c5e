"""Each language runs a right and a wrong program, and serves as a helper."""

import os
import re
import shutil
import subprocess

from support import MAIN, GENERATOR, RIGHT, SMALLEST, StressCase, edited, needs_tools

# The largest of n numbers. The edit makes it skip the last one.
PROGRAMS = {
    ".c": ('#include <stdio.h>\nint main(void) { int n, x, best = 0; scanf("%d", &n);'
           'for (int i = 0; i == 0 || i < n - 0; i++) if (scanf("%d", &x) && x > best) best = x; printf("%d", best); }', "cc"),
    ".java": ("class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in); int n = in.nextInt(), best = 0;"
              "for (int i = 0; i == 0 || i < n - 0; i++) best = Math.max(best, in.nextInt()); System.out.println(best); } }", "javac"),
    ".pypy": ("import sys\nassert sys.implementation.name == 'pypy'\nn = int(input())\nprint(max(map(int, input().split()[: max(1, n - 0)])))", "pypy3"),
    ".rs": ("use std::io::Read;\nfn main() { let mut s = String::new(); std::io::stdin().read_to_string(&mut s).unwrap();"
            "let a: Vec<usize> = s.split_whitespace().map(|x| x.parse().unwrap()).collect(); let n = a[0];"
            'println!("{}", a[1..=1.max(n - 0)].iter().max().unwrap()); }', "rustc"),
    ".go": ('package main\nimport "fmt"\nfunc main() { var n, x, best int; fmt.Scan(&n)\n'
            "for i := 0; i == 0 || i < n - 0; i++ { fmt.Scan(&x); if x > best { best = x } }\nfmt.Println(best) }", "go"),
    ".js": ("const [n, ...a] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\\s+/).map(Number);\n"
            "console.log(Math.max(...a.slice(0, Math.max(1, n - 0))));", "node"),
    ".kt": ('fun main() { val n = readLine()!!.toInt(); println(readLine()!!.split(" ").map { it.toInt() }.take(maxOf(1, n - 0)).sorted().last()) }', "kotlinc"),
    ".cs": ("using System; using System.Linq; class P { static void Main() { int n = int.Parse(Console.ReadLine());"
            "Console.WriteLine(Console.ReadLine().Split().Take(Math.Max(1, n - 0)).Select(System.Numerics.BigInteger.Parse).Max()); } }", "mcs"),
}
JAVA_GENERATOR = """public class Gen { public static void main(String[] a) { var r = new java.util.Random(Long.parseLong(a[0]));
  int n = 1 + r.nextInt(5); System.out.println(n); while (n-- > 0) System.out.print(1 + r.nextInt(9) + " "); System.out.println(); } }"""
JS_CHECKER = "const read = i => require('fs').readFileSync(process.argv[i], 'utf8').trim();\nif (read(3) != read(4)) { console.error('not the largest'); process.exit(1); }"
HEADER = '#include <stdio.h>\n#include "value.h"\nint main(void) { printf("%d", VALUE); }'


class Languages(StressCase):
    def check_language(self, suffix):
        self.write("gen.py", edited(GENERATOR, "1000", "2"))
        right = self.write("내 풀이_test" + suffix, "\ufeff" + PROGRAMS[suffix][0].replace("\n", "\r\n"))
        wrong = self.write("wrong" + suffix, edited(PROGRAMS[suffix][0], "n - 0", "n - 1"))
        self.assertEqual(self.stressed(right, "brute.py", "gen.py", time="0.1s")["verdict"], "AC")
        self.assertEqual(self.stressed(wrong, right, "gen.py", time="30s", code=1)["input"], SMALLEST)

    @needs_tools("javac", "node")
    def test_helpers_in_other_languages(self):
        checker = ["--checker", self.write("checker.js", JS_CHECKER)]
        validator = ["--validator", self.write("validator", "#!/bin/sh\nread n; test $n -gt 0")]
        validator[1].chmod(0o755)
        result = self.stressed("wrong.py", "brute.py", self.write("Gen.java", JAVA_GENERATOR), *checker, *validator, code=1)
        self.assertRegex(result["input"], r"^2\n")
        self.assert_remark("The checker says: not the largest", result["notes"])

    def test_a_script_keeps_its_own_interpreter(self):
        script = self.write("gen.js", '#!/bin/sh\necho 2; echo 1 "$1"')
        script.chmod(0o755)
        result = self.stressed("--cmd", "python3 wrong.py", "brute.py", "gen.js", code=1)
        self.assertEqual(result["origin"], "gen.js with the seed " + result["expected"].strip())

    @needs_tools("pypy3", "rustc")
    def test_the_pypy_flag_and_a_compile_error(self):
        self.stressed(self.write("a.py", PROGRAMS[".pypy"][0]), "brute.py", "gen.py", "--pypy", time="0.1s")
        result = self.stressed(self.write("my.rs", "fn main() { nothing }"), "brute.py", "gen.py", code=1)
        self.assertEqual(result["verdict"], "CE")
        self.assertRegex(result["notes"][0], r" my.rs:1")

    @needs_tools("rustc")
    def test_a_crash_names_the_users_file(self):
        result = self.stressed(self.write("my.rs", "fn main() { panic!() }"), "brute.py", "gen.py", code=1)
        self.assert_remark(" my.rs:1", result["notes"])

    def test_a_missing_toolchain_names_its_package(self):
        self.env["PATH"] = str(self.dir)
        for suffix, package in {".rs": "rustc", ".go": "golang-go", ".js": "nodejs", ".kt": "kotlin", ".cs": "mono-mcs", ".pypy": "pypy3"}.items():
            name = self.write("a" + suffix, "")
            self.assertIn("apt-get install " + package, self.cc("stress", self.write("b" + suffix, "?"), name, name, code=3).err)

    def link_to_a_tool(self, name, source):
        """As PyPy does, it loads a library by a path from its own file. It passes any source, and prints 0."""
        self.write("opt/lib/value.c", "int value(void) { return 0; }")
        self.write("opt/bin/tool.c", '#include <stdio.h>\nint value(void);\nint main(void) { printf("%d", value()); }')
        self.shell("cc", "-shared", "-fPIC", "opt/lib/value.c", "-o", "opt/lib/libvalue.so")
        self.shell("cc", "opt/bin/tool.c", "-Lopt/lib", "-lvalue", "-Wl,-rpath,$ORIGIN/../lib", "-o", "opt/bin/tool")
        (self.dir / "links").mkdir()
        (self.dir / "links" / name).symlink_to("../opt/bin/tool")
        self.env["PATH"] = f"{self.dir}/links:{self.env['PATH']}"
        return ["stress", self.write(source, ""), self.write("zero.py", "print(0)"), "--input", self.write("a.in", "0")]

    def test_an_interpreter_behind_a_link_finds_its_library(self):
        self.assertEqual(self.json(*self.link_to_a_tool("node", "a.js"))["results"][0]["verdict"], "AC")

    def test_our_own_libraries_are_where_the_loader_found_them(self):
        # Conda's compilers name the folder of libraries in this way.
        folder = f"{self.dir}/env/bin/../lib"
        (self.dir / "env/bin").mkdir(parents=True)
        (self.dir / "env/lib").mkdir()
        library = shutil.copy(re.search(r"libm\.so\S* => (\S+)", self.shell("ldd", MAIN if MAIN.exists() else self.program).out)[1], folder)
        self.env["LD_LIBRARY_PATH"] = folder
        looks = self.write("a.py", f"import os; print(os.path.exists({library!r}))")
        self.cc("stress", looks, self.write("true.py", "print(True)"), "--input", self.write("a.in", "0"))

    @needs_tools("mono")
    def test_a_compiler_that_cannot_start_is_no_compile_error(self):
        words = self.link_to_a_tool("mcs", "a.cs")
        (self.dir / "opt/lib/libvalue.so").unlink()
        self.assertRegex(self.cc(*words, code=3).err, "could not start.*libvalue.so")


for extension, (_, tool) in PROGRAMS.items():
    setattr(Languages, "test_" + extension[1:], needs_tools(tool)(lambda self, suffix=extension: self.check_language(suffix)))


class Cache(StressCase):
    """The compiler on PATH is a script that fails on the source while a file `closed` exists."""

    def setUp(self):
        super().setUp()
        self.env["XDG_CACHE_HOME"] = str(self.dir / "cache")
        self.write("tools/bin/gcc", f'#!/bin/sh\ntest -e {self.dir}/tools/closed && case "$*" in *./a.c*) exit 1;; esac\nexec {shutil.which("gcc")} "$@"').chmod(0o755)
        self.env["PATH"] = f"{self.dir}/tools/bin:{self.env['PATH']}"
        self.write("a.c", HEADER)
        self.write("lib/value.h", "#define VALUE 1")
        self.words = ["stress", "a.c", self.write("zero.py", "print(0)"), "--input", self.write("a.in", "0"), "--flags", "-I lib"]

    def got(self, *words):
        [result] = self.json(*self.words, *words, code=1)["results"]
        return result["got"] or result["verdict"]

    def test_a_build_is_kept_until_something_changes(self):
        self.assertEqual(self.got(), "1")
        closed = self.write("tools/closed", "")
        self.assertEqual([self.got(), self.got("--flags", "-DOTHER")], ["1", "CE"])
        closed.unlink()
        date = (self.dir / "lib/value.h").stat().st_mtime_ns
        os.utime(self.write("lib/value.h", "#define VALUE 2"), ns=(date, date))
        self.assertEqual(self.got(), "2")
        self.write("a.c", edited(HEADER, "VALUE)", "VALUE + 1)"))
        self.assertEqual(self.got(), "3")
        for product in (self.dir / "cache").rglob("plain"):
            product.write_bytes(product.read_bytes()[:1000])
        self.assertEqual(self.got(), "3")

    def test_it_is_bounded_and_can_be_shared(self):
        self.env["CROSSCHECK_CACHE_MB"] = "3M"
        runs = [subprocess.Popen([self.program, "stress", self.write(f"{i}.py", f"{RIGHT}# {i}"), "brute.py", "gen.py", "--time", "1ms"],
                                 cwd=self.dir, env=self.env, stdout=subprocess.DEVNULL) for i in range(3)]
        self.assertEqual([run.wait() for run in runs], [0, 0, 0])
        self.assertEqual(self.got(), "1")
        self.assertIn(len(list((self.dir / "cache/crosscheck/builds").iterdir())), (1, 2, 3))
        self.env["XDG_CACHE_HOME"] = str(self.dir / "a.c")
        self.assertEqual(self.got(), "1")
