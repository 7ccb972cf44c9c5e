"""Bisecting and the hook, on a project whose crosscheck is a script that its build copies."""

from support import ROOT, Case

PROJECT = """cmake_minimum_required(VERSION 3.25)
project(small NONE)
configure_file(crosscheck bin/crosscheck COPYONLY)
add_custom_target(crosscheck-programs COMMAND test ! -e ${CMAKE_SOURCE_DIR}/broken)
"""


class Repository(Case):
    def setUp(self):
        super().setUp()
        for role in ("AUTHOR", "COMMITTER"):
            self.env.update({f"GIT_{role}_NAME": "test", f"GIT_{role}_EMAIL": "test@example.org"})
        self.git("init", "-b", "main")
        self.write(".gitignore", "crosscheck-out\nremote\ncalls\n")

    def git(self, *words, **options):
        return self.shell("git", *words, **options).out.strip()

    def commit(self, name, script):
        self.write(name, f"#!/bin/sh\n{script}\n").chmod(0o755)
        self.git("add", "-A")
        self.git("commit", "--allow-empty", "-m", "a step")
        return self.git("rev-parse", "HEAD")


class Bisect(Repository):
    def bisect(self, *words, **options):
        return self.shell(ROOT / "tools/bisect.sh", *words, **options)

    def test_it_names_the_commit_and_skips_what_does_not_build(self):
        self.write("CMakeLists.txt", PROJECT)
        good = self.commit("crosscheck", "exit 0")
        self.assertIn("HEAD passes", self.bisect(good, code=2).err)
        self.write("broken", "")
        for _ in range(5):
            self.commit("crosscheck", "exit 1")
        (self.dir / "broken").unlink()
        self.commit("crosscheck", "exit 0")
        slowed = self.commit("crosscheck", f'test "$1 $2 $3" != "bench --against {good}"')
        broke = self.commit("crosscheck", "exit 1")
        head = self.commit("crosscheck", "exit 1")
        self.write("crosscheck", "not committed")

        done = self.bisect(good)
        self.assertIn(f"{broke} is the first bad commit", done.out)
        self.assertIn("does not build", done.err)
        self.assertIn(f"{slowed} is the first bad commit", self.bisect(good, "bench").out)
        self.assertIn("fails too", self.bisect(broke, code=2).err)
        self.assertIn("no commit", self.bisect("nothing", code=2).err)
        self.assertEqual((self.git("rev-parse", "HEAD"), (self.dir / "crosscheck").read_text()), (head, "not committed"))


class Hook(Repository):
    def test_it_checks_just_what_is_pushed(self):
        self.git("init", "--bare", "remote")
        self.git("config", "core.hooksPath", ROOT / "tools/hooks")
        push = ["git", "push", "./remote", "main"]
        first = self.commit("run", 'echo "$@" >>calls')
        self.shell(*push)
        for failing in ("verify", "bench"):
            self.commit("run", f'test "$1" != {failing}')
            self.assertIn("did not pass", self.shell(*push, code=1).err)
        self.commit("run", 'echo "$@" >>calls')
        self.write("new.cpp", "")
        self.assertIn("not what is being pushed", self.shell(*push, code=1).err)
        (self.dir / "new.cpp").unlink()
        self.shell(*push)
        self.assertEqual((self.dir / "calls").read_text(), f"verify\nverify\nbench --against {first}\n")
