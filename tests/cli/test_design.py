"""The rules of docs/architecture.md."""

import re
import unittest

from support import ROOT

# Each folder may include itself and those before it.
CORE = [f"crosscheck/{name}" for name in 
        "text system runtime input problem format grammar statement checktestdata shrink engine patterns linked property run draws traced spec helpers makers mutation slow stress suite report".split()]
HARNESS = CORE + ["fuzz", "bench", "verify", "cli"]
TOP = ["crosscheck", "fuzz", "bench", "verify", "cli", "reference", "solvers", "problems"]


def sources(folder):
    return [path for path in (ROOT / folder).rglob("*.[ch]*") if path.suffix in (".cpp", ".hpp", ".h") and "scaffold" not in path.parts]


def includes(folder):
    assert sources(folder), folder
    return [(path, name) for path in sources(folder) for name in re.findall(r'#include "(.*)"', path.read_text())
            if not (path.parent / name).exists()]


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
        for i, folder in enumerate(HARNESS):
            self.assert_only(folder, [name + "/" for name in HARNESS[: i + 1]])
        for problem in ("fishing", "snake"):
            types = f"problems/{problem}/types.hpp"
            self.assertNotIn('#include "', (ROOT / types).read_text())
            self.assert_only(f"reference/{problem}", [types, f"reference/{problem}/"])
            self.assert_only(f"solvers/{problem}", [types, f"solvers/{problem}/", "solvers/instruction_sets"])
            self.assert_only(f"problems/{problem}", CORE[:5] + ["crosscheck/property/", types] +
                             [f"{top}/{problem}/" for top in ("problems", "reference", "solvers")])

    def test_the_harness_names_no_problem(self):
        self.assertEqual(naming("(?i)snake|fishing|shark", HARNESS), [])

    def test_the_engine_and_the_judge_need_no_compiled_problem(self):
        self.assertEqual(naming(r"problem/problem\.hpp|crosscheck/linked/",
                                set(CORE) - {f"crosscheck/{name}" for name in ("problem", "linked", "property", "report")}), [])

    def test_the_page_lists_the_folders_in_this_order(self):
        self.assertEqual(re.findall(r"^\| `(crosscheck/\w+)` ", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE), CORE)

    def test_no_decision_depends_on_the_words_of_a_message(self):
        """Another program's output has to be read. Our own sentences do not, unless they were stored.
        Two folders read a user's sentences and the short form's keywords, but no message."""
        readers = ("crosscheck/grammar", "crosscheck/statement")
        ours = r"\b(reason|origin|why|doubt|note|remark|warning|sentence|complaint|message|what\(\)|words\(\)|sentence\(\))"
        looked_into = rf"{ours}\.(starts_with|ends_with|find|rfind)\(|(mentions|replaced|regex_search)\(\s*[\w.>-]*{ours}[,)]"
        sentence = r'([=!]=\s*|(starts|ends)_with\()"(?!partially correct)[A-Za-z]* [a-z]+[^"]*"'
        self.assertEqual(naming(f"{looked_into}|{sentence}", [name for name in HARNESS if name not in readers]), [ROOT / "fuzz/campaign/migrations.cpp"])
        self.assertEqual(naming(looked_into.replace("|sentence|", "|"), readers), [])

    def test_rapidcheck_is_used_by_its_public_names(self):
        self.assertEqual(naming("rc::detail|rapidcheck/detail", TOP), [])
