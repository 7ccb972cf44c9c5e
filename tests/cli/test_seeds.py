import subprocess

from support import BUILD, ROOT, STRESS, Case

# Prints what `gen --seed` does for the first seeds, and then the worst cases.
MAIN = """#include <iostream>
#include "problems/{name}/problem.hpp"
int main() {{
  using P = crosscheck::{name}::{type};
  for (int seed = 0; seed < {seeds}; ++seed) {{
    crosscheck::Random random(seed, "gen");
    std::cout << P::write(P::generate(random, random.skewed(1, P::max_size)));
  }}
  for (const auto& worst : P::worst_cases()) {{
    crosscheck::Random random(0, "{name}/" + worst.name);
    std::cout << P::write(worst.make(random));
  }}
}}
"""
SEEDS = 200


class Seeds(Case):
    def test_a_seed_gives_the_same_input_under_gcc(self):
        for problem in self.json("list")["problems"]:
            name = problem["name"]
            sources = [path for stem in ("generator", "gaits", "tours", "path", "worst_cases", "format")
                       if (path := ROOT / "problems" / name / f"{stem}.cpp").exists()]
            includes = "".join(f'#include "{path}"\n' for path in sources)
            main = self.write("main.cpp", includes + MAIN.format(name=name, type=name.title(), seeds=SEEDS))
            self.shell("g++", "-std=c++20", f"-I{ROOT}", main, BUILD / "libcrosscheck_core.a", "-lfmt", "-licuuc", "-licui18n", "-o", "by-gcc")
            flags = [("--seed", seed) for seed in range(SEEDS)] + [("--worst", worst) for worst in problem["worst_cases"]]
            ours = "".join(self.cc("gen", name, *pair).out for pair in flags)
            self.assertTrue(self.shell("./by-gcc").out == ours, name)


# It answers 1, and fails on a rare input. That cannot be guessed or reached by a hint, and is short, so that it soon shrinks.
RARE = """#include <stdio.h>
int main() {
  unsigned hash = 0, digits = 0, bytes = 0;
  for (int c; (c = getchar()) != EOF; digits += c == '7', ++bytes) hash = (hash ^ c) * 16777619 + (hash >> 13);
  if (digits > 3) hash += 1;
  printf("%d\\n", 1 + !(hash % 701 + bytes / 32));
}
"""


class Repeats(Case):
    def path_to_the_fault(self, *words):
        [result] = self.hunted(*words, "--jobs", 1, time="120s", code=1)["results"]
        return [(stage["name"], stage["tests"]) for stage in result["stages"]], result["shrinking"].split(" to ")[0].split(", ")[1]

    def test_a_seed_repeats_a_run_on_a_busy_machine(self):
        words = ["stress", self.write("rare.c", RARE), self.write("one.c", "int puts(const char*); int main() { puts(\"1\"); }"),
                 STRESS / "array/gen.py", "--validator", STRESS / "array/validator.cpp"]
        runs = ((seed, self.path_to_the_fault(*words, "--seed", seed)) for seed in range(3, 20))
        seed, first = next(run for run in runs if sum(tests for name, tests in run[1][0]) > 1000)
        self.assertTrue(all(tests > 0 for name, tests in first[0][1:]), first)
        load = subprocess.Popen(["sh", "-c", "while :; do :; done"])
        self.addCleanup(load.wait)
        self.addCleanup(load.kill)
        self.assertEqual(self.path_to_the_fault(*words, "--seed", seed), first)
