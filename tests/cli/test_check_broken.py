"""Broken programs get their verdict, and leave nothing behind."""

import shutil
import signal
import socket

from support import Case, needs_sandbox, program_text, wait_until

HEADERS = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "string", "unistd"))


class Broken(Case):
    def verdict(self, body):
        path = self.write("broken.c", f"{HEADERS}int main(void) {{ {body} }}")
        report = self.json("check", "snake", path, "--time", "1s", "--time-limit", "0.5s", "--memory-limit", 64, code=1)
        self.assertEqual(self.processes(), [])
        return report["results"][0]["verdict"]

    def test_an_endless_loop(self):
        self.assertEqual(self.verdict("for (;;);"), "TLE")

    def test_sleeping(self):
        self.assertEqual(self.verdict("sleep(1000);"), "TLE")

    def test_endless_output(self):
        self.assertEqual(self.verdict('for (;;) puts("7");'), "OLE")

    def test_runaway_memory(self):
        self.assertEqual(self.verdict("for (int i = 0; i < 2000; i++) { void* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }"), "MLE")

    def test_children_that_stay(self):
        self.assertEqual(self.verdict("if (fork() == 0) { setsid(); sleep(1000); }"), "WA")

    def test_many_children(self):
        self.assertEqual(self.verdict("for (int i = 0; i < 100 && fork(); i++); sleep(1000);"), "RE")

    def test_not_reading_stdin(self):
        self.assertEqual(self.verdict('close(0); puts("1");'), "WA")

    def test_ctrl_c(self):
        process = self.start("check", "snake", "--cmd", "sleep 1000 & sleep 1001", "--time-limit", "100s")
        wait_until(lambda: b"sleep\x001001\x00" in self.processes())
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(30), 130)
        self.assertEqual(self.processes(), [])

    def test_without_a_sandbox_it_says_so_and_still_cleans_up(self):
        self.env["PATH"] = str(self.dir)
        done = self.cc("check", "snake", "--time", "1s", "--cmd", f"{shutil.which('setsid')} {shutil.which('sleep')} 1000 &", code=1)
        self.assertIn("there is no sandbox", done.err)
        self.assertEqual(self.processes(), [])

    @needs_sandbox
    def test_the_sandbox_hides_home_files_and_network(self):
        private = self.write("home/private.txt", "mine")
        self.env["HOME"] = str(private.parent)
        with socket.create_server(("127.0.0.1", 0)) as server:
            text = (f"import os, socket\nassert not os.path.exists({str(private)!r})\n"
                    f"assert socket.socket().connect_ex({server.getsockname()!r}) != 0\n"
                    "assert not os.access('/usr', os.W_OK)\n")
            done = self.cc("check", "snake", self.write("home/a.py", text + program_text("snake.py")), "--time", "1s", code=None)
        self.assertIn("no counterexample", done.out)
