"""A program that a judge would accept must get AC, and the machine's faults are not the program's."""

import json
import os
import sys
from pathlib import Path

from support import PROGRAM, Case, edited, needs, needs_fuzzers, needs_mounts, needs_sandbox, program_text

C, JAVA, PYTHON = program_text("snake.c"), program_text("Snake.java"), program_text("snake.py")
MAIN = "int main(void) {"


def c_with_prelude(statements, headers=""):
    return headers + edited(C, MAIN, f"{MAIN} {statements}")


class Alarms(Case):
    def setUp(self):
        super().setUp()
        self.keep_only_samples()

    def under(self, prelude, *words, code):
        return self.shell("unshare", "-rm", "sh", "-c", f'{prelude} && exec "$0" "$@"', self.program, *words, code=code)

    def test_cpp23(self):
        self.checked(self.write("a.cpp", c_with_prelude('std::string("a").contains("b");', "#include <string>\n")))

    def test_flags_give_include_folders_and_macros(self):
        self.write("my lib/deep/header", "#ifndef WANTED\n#error\n#endif\n")
        path = self.write("src/a.c", "#include <deep/header>\n" + C)
        self.assertEqual(self.checked(path, code=1)["verdict"], "CE")
        self.assertIn("--flags", self.checked(path, "--flags", "-I 'my lib'", "--flags=-DWANTED")["warnings"][0])
        self.assertIn("does not exist", self.cc("check", "snake", path, "--flags", "-Inowhere", code=2).err)
        self.assertIn("C and C++", self.cc("check", "snake", "--cmd", "true", "--flags", "-O3", code=2).err)

    def test_headers_beside_and_above_a_source_in_the_home_folder(self):
        self.env["HOME"] = str(self.write("home/near.h", '#include "../library/far.h"\n').parent)
        self.write("library/far.h", "")
        self.assertIn("one file", self.checked(self.write("home/a.c", '#include "near.h"\n' + C))["warnings"][0])

    def test_java_gets_the_judges_memory_and_stack(self):
        for field in ("static int[] big = new int[50_000_000];",
                      "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); } static int d = depth(4_000_000);"):
            self.checked(self.write("Main.java", edited(JAVA, "static long clock;", "static long clock; " + field)))
        too_big = edited(JAVA, "static long clock;", "static long clock; static int[] big = new int[150_000_000];")
        self.assertEqual(self.checked(self.write("Main.java", too_big), code=1)["verdict"], "MLE")

    def test_python_gets_the_judges_memory(self):
        path = self.write("a.py", "pad = b'x' * (320 << 20)\n" + PYTHON)
        self.assertEqual(self.checked(path)["largest"]["limit"], 544)
        self.assertEqual(self.checked(path, "--memory-limit", 256, code=1)["verdict"], "MLE")

    def test_a_log_is_neither_stdin_nor_stdout(self):
        logs = ('new FileWriter("log.txt").close(); new PrintStream(new File("timeout.log")).println(1);'
                ' File file = new File("debug.txt"); new PrintStream(file).println(1); System.out.println(')
        self.checked(self.write("Main.java", edited(JAVA, "System.out.println(", logs)))
        self.checked(self.write("a.c", c_with_prelude('fputs("1", fopen("layout.txt", "w"));')))
        self.checked(self.write("a.py", "print(1, file=open('timeout.log', 'w'))\n" + PYTHON))

    def test_java_reads_a_local_file_by_its_file_object(self):
        text = edited(JAVA, "(System.in)", '(new FileInputStream(new File("src/input.txt")))')
        self.assertIn("local file", self.checked(self.write("Main.java", text))["notes"][0])

    def test_pathlib_however_it_reaches_open(self):
        # Python 3.10's pathlib keeps `open` in a class, and 3.13's calls it from a submodule.
        for reading in ("Path('input.txt').read_text()", "Path('/dev/stdin').read_text()",
                        "type('Accessor', (), {'open': open})().open('/dev/stdin').read()",
                        "eval('open(\"input.txt\")', {'__name__': 'pathlib._local'}).read()"):
            self.checked(self.write("a.py", "from pathlib import Path\n" + edited(PYTHON, "open(0).read()", reading)))

    def test_waiting_for_a_core_is_not_sleeping(self):
        busy = "for (struct tms t = {0}; t.tms_utime + t.tms_stime < 15;) times(&t);"
        self.shell("cc", "-w", self.write("a.c", c_with_prelude(busy, "#include <sys/times.h>\n")), "-o", "slow")
        self.shell("taskset", "-c", min(os.sched_getaffinity(0)), self.program, "check", "snake", "./slow",
                   "--jobs", 30, "--time", "1s", "--time-limit", "0.25s")

    @needs_sandbox
    def test_files_do_not_outlive_a_test(self):
        claims = " ".join(f'if (!fopen("{path}", "wx")) return 1;' for path in ("a", "/tmp/b", "/dev/shm/c"))
        self.checked(self.write("a.c", c_with_prelude(claims + ' if (fopen("/dev/claim", "w") || fopen("/run/claim", "w")) return 1;')))

    def test_endless_files_are_stopped(self):
        fill = 'static char b[1 << 24]; for (int i = 0; i < 40; i++) { sprintf(b, "f%d", i); fwrite(b, 1, sizeof b, fopen(b, "w")); }'
        result = self.checked(self.write("a.c", c_with_prelude(fill)), "--time-limit", "20s", code=1)
        self.assertEqual((result["verdict"], result["notes"][0]), ("OLE", "It writes more than 256 MB of files"))

    def test_a_command_keeps_a_word_that_happens_to_name_a_file(self):
        self.write("run", "")
        self.shell("cc", "-w", self.write("a.c", C), "-o", "solver")
        self.write("tools/lang", '#!/bin/sh\n[ "$1" = run ] && exec "$(realpath "$2")"\n').chmod(0o755)
        self.env["PATH"] = f"{self.dir / 'tools'}:{self.env['PATH']}"
        self.checked("--cmd", "lang run solver")

    def test_a_command_can_name_its_folder(self):
        self.shell("javac", self.write("work/Main.java", JAVA))
        self.cc("check", "snake", "--cmd", "java -cp . Main", "--time", "1ms", cwd=self.dir / "work")

    def test_packages_in_the_users_site_folder(self):
        self.env["HOME"] = str(self.write("home/.profile", "").parent)
        self.env["PATH"] = f"{Path(sys.executable).parent}:{self.env['PATH']}"
        site = self.shell("python3", "-m", "site", "--user-site").out.strip()
        self.write(Path(site) / "my_own_package.py", "")
        path = self.write("a.py", "import my_own_package\n" + PYTHON)
        self.checked(path)
        self.checked("--cmd", "python3 a.py")

    @needs_mounts
    def test_a_noexec_temp_folder_is_the_machines_fault(self):
        (self.dir / "temp").mkdir()
        self.env["TMPDIR"] = str(self.dir / "temp")
        done = self.under("mount -t tmpfs -o noexec none temp", "check", "snake", self.write("a.c", C), code=3)
        self.assertRegex(done.err, "noexec.*Set TMPDIR")

    def test_a_low_hard_stack_limit_is_the_machines_fault(self):
        def check(statements, code):
            path = self.write("a.c", c_with_prelude(statements))
            return self.shell("sh", "-c", 'ulimit -s 8192; exec "$0" "$@"', self.program, "check", "snake", path, "--time", "1ms", code=code)
        self.assertIn("ulimit -s", check("volatile char deep[40 << 20]; for (int i = sizeof deep; i > 0;) deep[i -= 4096] = 1;", 3).err)
        self.assertIn("null pointer", check("int* volatile nothing = 0; *nothing = 1;", 1).out)
        check("", 0)

    @needs_mounts
    @needs_fuzzers
    @needs(len(os.sched_getaffinity(0)) > 1, "two cores")
    def test_the_default_for_jobs_keeps_to_a_cpu_quota(self):
        self.program = PROGRAM
        for folder in ("", "cpu/", "cpu,cpuacct/"):
            self.write(f"groups/{folder}cpu.max", "50000 100000\n")
        self.under("mount --bind groups /sys/fs/cgroup", "fuzz", "snake", "--time", "2s", code=0)
        [run] = json.loads((self.dir / "crosscheck-out/campaign.json").read_text())["runs"].values()
        self.assertEqual(run["jobs"], 1)
