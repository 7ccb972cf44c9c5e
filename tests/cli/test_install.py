"""The installed tree, moved elsewhere, as a user of the docs would meet it."""

import json
import shutil
import signal

from support import BUILD, PROGRAM, ROOT, UNOPTIMIZED, Case, needs_fuzzers, program_text

CONSUMER = """#include <cstdio>
#include "solvers/snake/solvers.hpp"
int main(int argc, char**) { std::printf("%d", static_cast<int>(crosscheck::snake::tuned::solve({argc > 1 ? 0 : 4, {}}).second)); }
"""
PROPERTY = """#include "crosscheck/property/inputs.hpp"
#include "problem.hpp"
void showValue(const Queries& input, std::ostream& out) { out << RangeMinimum::write(input); }
int main() { return !rc::check([] { RC_ASSERT((*crosscheck::inputs<RangeMinimum>()).values.size() < 3U); }); }
"""


@needs_fuzzers
class Installed(Case):
    def setUp(self):
        super().setUp()
        self.shell("cmake", "--install", BUILD, "--prefix", "first place")
        self.prefix = (self.dir / "first place").rename(self.dir / "prefix")
        self.program = self.prefix / "bin/crosscheck"

    def build(self, folder, *flags, code=0):
        self.shell("cmake", "-S", folder, "-B", f"{folder}/build", *flags)
        done = self.shell("cmake", "--build", f"{folder}/build", "-j2", code=None)
        self.assertEqual(done.returncode != 0, code != 0, done.err[-3000:])
        return done.out + done.err

    def edit(self, name, old, new):
        text = (self.dir / name).read_text()
        self.assertIn(old, text)
        self.write(name, text.replace(old, new))

    def test_it_stands_alone(self):
        for path in self.prefix.rglob("*"):
            self.assertFalse(path.is_symlink(), path)
            if path.suffix == ".cmake":
                self.assertNotIn(str(ROOT), path.read_text())
        self.assertEqual(self.json("verify", "snake", "--time", "1s")["left_out"], [])
        self.cc("check", "snake", self.write("a.py", program_text("snake.py")), "--time", "1s")
        report = self.json("fuzz", "snake", "--time", "2s", "--dir", "night")
        self.assertEqual(report["builds"], [json.loads(self.shell(PROGRAM, "verify", "snake", "--time", "0.1s", "--json").out)["build"]])
        shutil.rmtree(self.dir / "night/corpus")
        self.write("night/corpus/snake/a.in", "1000 0")
        missed = [line for file in self.json("report", "night")["coverage"] for line in file["not_reached"]]
        self.assertTrue(any(line.endswith("never run: ++turn;") for line in missed), missed)
        self.assertIn("needs a checkout", self.cc("bench", "--against", "HEAD", code=2).err)

    def test_a_problem_of_the_first_release_from_start_to_finding(self):
        shutil.copytree(ROOT / "tests/fixtures/format-1/problem", self.dir / "best-run")
        self.assertIn("exists already", self.cc("new", "best-run", code=2).err)
        self.build("best-run", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.program = self.dir / "best-run/build/crosscheck"
        engines = {check["engine"] for check in self.json("verify", "--time", "2s")["checks"]}
        self.assertEqual(engines, {"corpus", "exhaustive", "property", "fuzz"})
        self.assertGreater(self.json("fuzz", "--time", "2s")["executions"], 0)
        self.assertIn("full-size", self.cc("bench").out)
        [result] = self.json("check", "best-run", self.write("sum.py", "input(); print(sum(map(int, input().split())))"), code=1)["results"]
        self.assert_real("best-run", result, 2)

        self.edit("best-run/solver.cpp", "best = input.values[0]", "best = 0")
        self.build("best-run")
        self.assertEqual([f["input"] for f in self.json("verify", code=1)["findings"]], ["1\n-1\n"])

        self.edit("best-run/solver.cpp", "best = 0", "best = input.values[0] + (input.values[0] == 738291465)")
        self.build("best-run")
        self.assertEqual([f["input"] for f in self.json("fuzz", "--time", "8s", "--seed", 1, "--dir", "guided", code=1)["findings"]], ["1\n738291465\n"])

        self.edit("best-run/reference.cpp", "  return best;", "  return best + 0 * solve_fast(input);")
        self.assertIn("solve_fast", self.build("best-run", code=1))
        self.write("best-run/solvers/shared.hpp", "")
        self.edit("best-run/reference.cpp", " + 0 * solve_fast(input);", ';\n#include "solvers/shared.hpp"')
        self.assertIn("may share no code", self.build("best-run", code=1))
        self.write("best-run/reference.cpp", (ROOT / "tests/fixtures/format-1/problem/reference.cpp").read_text())
        self.edit("best-run/problem.hpp", "static std::string answer", "static std::string reply")
        errors = [line for line in self.build("best-run", code=1).splitlines() if "error:" in line]
        self.assertTrue(errors and all("needs: static std::string answer" in line for line in errors), errors)

    def test_the_example_and_the_solver_library(self):
        self.env.update(UNOPTIMIZED)
        shutil.copytree(ROOT / "examples/range-minimum", self.dir / "example", ignore=shutil.ignore_patterns("build"))
        self.write("example/use.cpp", CONSUMER)
        with open(self.dir / "example/CMakeLists.txt", "a") as script:
            script.write("add_executable(use use.cpp)\ntarget_link_libraries(use crosscheck::solvers)\n")
            script.write("add_executable(property property.cpp)\ntarget_link_libraries(property crosscheck::range-minimum_problem)\n")
        self.write("example/property.cpp", PROPERTY)
        self.build("example", f"-DCMAKE_PREFIX_PATH={self.prefix}", "-DCMAKE_CXX_COMPILER=g++")
        self.assertEqual(self.shell("example/build/use").out, "5")
        self.assertIn("1 <= input.limit", self.shell("example/build/use", "with no board", code=-signal.SIGABRT).err)
        self.env["RC_PARAMS"] = "seed=1"
        self.assertIn("3 1\n0 0 0\n1 1\n", self.shell("example/build/property", code=1).err)
        self.program = self.dir / "example/build/crosscheck"
        self.assertIn("left out", self.cc("verify", "--time", "2s").out)
        self.edit("example/sparse_table.cpp", "levels[k][last - (1 << k)]", "levels[k][first - 1]")
        self.build("example")
        [finding] = self.json("verify", "--seed", 1, code=1)["findings"]
        self.assertEqual((finding["input"].split("\n")[0], finding["input"].split("\n")[2]), ("3 1", "1 3"))


class Packaging(Case):
    def test_fetch_content_builds_only_what_is_linked(self):
        shutil.copytree(ROOT, self.dir / "origin", ignore=shutil.ignore_patterns(".git", "build", "build-*", "crosscheck-out"))
        for words in (["init", "-b", "main"], ["add", "."], ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "all"]):
            self.shell("git", "-C", "origin", *words)
        self.write("app/use.cpp", CONSUMER)
        self.write("app/CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.25)
project(app CXX)
include(FetchContent)
FetchContent_Declare(crosscheck GIT_REPOSITORY {(self.dir / "origin").as_uri()} GIT_TAG main)
FetchContent_MakeAvailable(crosscheck)
add_executable(use use.cpp)
target_link_libraries(use crosscheck::solvers)
""")
        self.shell("cmake", "-S", "app", "-B", "app/build", "-DCMAKE_CXX_FLAGS=-DHWY_COMPILE_ONLY_STATIC")
        built = self.shell("cmake", "--build", "app/build", "-j2").out
        self.assertNotRegex(built, "tests|engine")
        self.assertEqual(self.shell("app/build/use").out, "5")
