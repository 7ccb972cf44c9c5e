"""The rules of docs/architecture.md."""

import re
import unittest

from support import ROOT

# Each folder may include itself and those before it.
CORE = [f"crosscheck/{name}" for name in "system input problem editor shape engine linked property page judge draws traced stress folder".split()]
HARNESS = CORE + ["fuzz", "bench", "verify", "cli"]
TOP = ["crosscheck", "fuzz", "bench", "verify", "cli", "types", "reference", "solvers", "problems"]


def sources(folder):
    return [path for path in (ROOT / folder).rglob("*.[ch]pp") if "scaffold" not in path.parts]


def includes(folder):
    assert sources(folder), folder
    return [(path, name) for path in sources(folder) for name in re.findall(r'#include "(.*)"', path.read_text())]


def naming(pattern, folders):
    return [path for folder in folders for path in sources(folder) if re.search(pattern, path.read_text())]


class Design(unittest.TestCase):
    def assert_only(self, folder, allowed):
        self.assertEqual([pair for pair in includes(folder) if not pair[1].startswith(tuple(allowed))], [])

    def test_every_folder_has_its_place(self):
        found = {path.name for path in ROOT.iterdir() if not path.name.startswith(("build", ".", "crosscheck-")) and sources(path)}
        self.assertLessEqual(set(TOP), found)
        self.assertEqual({str(path.parent.relative_to(ROOT)).split("/")[1] for path in sources("crosscheck")},
                         {name.split("/")[1] for name in CORE})

    def test_includes_run_one_way(self):
        for order in (TOP, HARNESS):
            for i, folder in enumerate(order):
                self.assert_only(folder, [name + "/" for name in order[: i + 1]])
        self.assert_only("types", [])
        for problem in ("fishing", "snake"):
            types = f"types/{problem}.hpp"
            self.assert_only(f"reference/{problem}", [types, f"reference/{problem}/"])
            self.assert_only(f"solvers/{problem}", [types, f"solvers/{problem}/", "solvers/instruction_sets"])
            self.assert_only(f"problems/{problem}", CORE[:3] + ["crosscheck/property/", types] +
                             [f"{top}/{problem}/" for top in ("problems", "reference", "solvers")])

    def test_the_harness_names_no_problem(self):
        self.assertEqual(naming("(?i)snake|fishing|shark", HARNESS), [])

    def test_the_engine_and_the_judge_need_no_compiled_problem(self):
        self.assertEqual(naming(r"problem/problem\.hpp|crosscheck/linked/",
                                ["crosscheck/editor", "crosscheck/engine", "crosscheck/judge", "crosscheck/draws", "crosscheck/stress",
                                 "crosscheck/shape", "crosscheck/traced", "crosscheck/folder"]), [])

    def test_rapidcheck_is_used_by_its_public_names(self):
        self.assertEqual(naming("rc::detail|rapidcheck/detail", TOP), [])
