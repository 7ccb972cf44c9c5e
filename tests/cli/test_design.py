"""The rules of docs/architecture.md."""

import re
import unittest

from support import ROOT

# Each folder may include itself and those before it.
ENGINE = ["crosscheck/system", "crosscheck/input", "crosscheck/problem", "crosscheck/engine", "crosscheck/page",
          "crosscheck/judge", "fuzz", "bench", "crosscheck/verify", "crosscheck/cli"]


def includes(folder):
    files = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".hpp")]
    assert files, folder
    return [(path, name) for path in files for name in re.findall(r'#include "(.*)"', path.read_text())]


class Design(unittest.TestCase):
    def assert_only(self, folder, allowed):
        self.assertEqual([pair for pair in includes(folder) if not pair[1].startswith(tuple(allowed))], [])

    def test_includes_run_one_way(self):
        for i, folder in enumerate(ENGINE):
            self.assert_only(folder, [name + "/" for name in ENGINE[: i + 1]])
        for problem in ("fishing", "snake"):
            types = f"problems/{problem}/types.hpp"
            self.assert_only(f"reference/{problem}", [types, f"reference/{problem}/"])
            self.assert_only(f"solvers/{problem}", [types, f"solvers/{problem}/", "solvers/instruction_sets"])
            self.assert_only(f"problems/{problem}", ENGINE[:3] + [f"{top}/{problem}/" for top in ("problems", "reference", "solvers")])

    def test_the_engine_names_no_problem(self):
        named = [path for folder in ENGINE for path in (ROOT / folder).rglob("*.?pp")
                 if re.search("snake|fishing|shark", path.read_text(), re.IGNORECASE)]
        self.assertEqual(named, [])
