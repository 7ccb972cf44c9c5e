"""A C or C++ program is run again and again in one process, and must never be able to tell."""

import os
import resource
import subprocess

from support import ROOT, Case

# Each number that it reads names something to leave behind, or a way to end.
PROGRAM = r"""
#include <fenv.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
int set = 5, unset;
char large[200 << 20];
thread_local int own;
int deep(int levels, int mark) {
  volatile int room[1000];
  const int found = room[0] == 77;
  room[0] = mark;
  return levels == 0 ? found : found + deep(levels - 1, mark) + room[0] * 0;
}
int main(int, char** argv) {
  std::ios::sync_with_stdio(false);
  static int calls;
  char* block = static_cast<char*>(malloc(1 << 22));
  std::cout << set << unset << own << calls << +large[150 << 20] << +large[4096] << +block[3 << 20] << deep(200, 0)
            << fegetround() << ' ' << rand() << ' ' << static_cast<void*>(block) << ' ' << argv[1] << std::endl;
  for (int what; std::cin >> what && what != 0;) {
    if (what == 1) set = unset = own = calls = large[150 << 20] = large[4096] = block[3 << 20] = 1;
    if (what == 2) deep(200, 77), fesetround(FE_UPWARD), srand(2), std::cout << std::hex;
    if (what == 3) _exit(3);
    if (what == 4) raise(SIGSEGV);
    if (what == 5) *static_cast<volatile int*>(nullptr) = 0;
    if (what == 6) std::cout << (clock() < CLOCKS_PER_SEC / 50) << std::endl;
    if (what == 7) fclose(stdout);
    if (what == 8) memset(large, 1, 100 << 20);
    if (what == 9) for (const clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 20;) {}
    if (what == 10) for (int page = 0; page < 300; ++page) large[page << 12] = 1;
  }
}
"""


class Rerun(Case):
    def setUp(self):
        super().setUp()
        self.shell("gcc", "-O2", "-Wall", "-Wextra", "-Werror", "-c", ROOT / "crosscheck/runtime/native.c")
        self.shell("g++", "-O1", "-static", self.write("a.cpp", PROGRAM), "native.o",
                   "-Wl,--wrap=fopen,--wrap=fopen64,--wrap=freopen,--wrap=freopen64")
        self.input, self.output = open(self.dir / "input", "w+b", 0), open(self.dir / "output", "a+b", 0)
        (requests, self.requests), (self.replies, replies) = os.pipe(), os.pipe()
        self.host = subprocess.Popen(["bash", "-c", f"exec ./a.out first 3<&{requests} 4>&{replies}"], cwd=self.dir, stdin=self.input,
                                     stdout=self.output, pass_fds=[requests, replies], env={"CROSSCHECK_SERVE": "rerun"},
                                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20)))
        for close in (self.host.wait, self.input.close, self.output.close):
            self.addCleanup(close)
        for descriptor in (requests, replies, self.requests, self.replies):
            self.addCleanup(os.close, descriptor)
        self.assertEqual(os.read(self.replies, 99), b"ready\n")

    def ask(self, text, argument=""):
        """The status, the output, and the peak of memory in MB."""
        self.input.truncate(0)
        os.pwrite(self.input.fileno(), text.encode(), 0)
        self.input.seek(0)
        self.output.truncate(0)
        os.write(self.requests, f"{argument}\n".encode())
        status, _, peak = map(int, os.read(self.replies, 99).split())
        return status, os.pread(self.output.fileno(), 999, 0).decode(), peak >> 10

    def children(self):
        with open(f"/proc/{self.host.pid}/task/{self.host.pid}/children") as listed:
            return listed.read().split()

    def test_no_process_starts_and_nothing_is_left_behind(self):
        clean = self.ask("")[1]
        self.assertRegex(clean, r"^500000000 1804289383 \w+ first\n$")
        [process] = self.children()
        for text, status in [("1 2", 0), ("10", 0), ("1 2 10 3", 3 << 8), ("0 1 1 1 1", 0)] * 3:
            self.assertEqual(self.ask(text)[:2], (status, clean))
            self.assertEqual(self.ask("")[:2], (0, clean))
        self.assertEqual(self.ask("", "second")[1], clean.replace("first", "second"))
        self.assertEqual(self.ask("")[1], clean)
        self.assertEqual(self.children(), [process])

    def test_what_needs_a_process_gets_one(self):
        for text, status, more in (("1 5", 11, ""), ("9", 0, ""), ("6", 0, "1\n"), ("1 4", 11, ""), ("7", 0, "")):
            for _ in range(70):
                self.assertRegex(self.ask("")[1], "^500000000 .* first\n$")
            got = self.ask(text)
            self.assertEqual((got[0] & ~0x80, got[1].partition("\n")[2]), (status, more))

    def test_a_test_is_not_charged_with_an_earlier_one(self):
        self.ask("")
        self.assertGreaterEqual(self.ask("8")[2], 100)
        self.assertLess(self.ask("")[2], 20)
