from support import BUILD, ROOT, Case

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
            main = self.write("main.cpp", MAIN.format(name=name, type=name.title(), seeds=SEEDS))
            self.shell("g++", "-std=c++20", f"-I{ROOT}", main, *sources, BUILD / "libcrosscheck_engine.a", "-lfmt", "-o", "by-gcc")
            flags = [("--seed", seed) for seed in range(SEEDS)] + [("--worst", worst) for worst in problem["worst_cases"]]
            ours = "".join(self.cc("gen", name, *pair).out for pair in flags)
            self.assertTrue(self.shell("./by-gcc").out == ours, name)
