"""Problems with points, and a folder's tests of its own helpers."""

from folders import EASY, HARD, KATTIS, POLYGON, FolderCase, polygon_xml
from support import BRUTE, WRONG, edited

NEW = {"problem.yaml": "problem_format_version: 2025-09\ntype: scoring\n"}
TESTS = {"data/secret/a/1.in": EASY, "data/secret/a/1.ans": "7\n", "data/secret/b/1.in": HARD, "data/secret/b/1.ans": "7\n"}
LEGACY = {**KATTIS, **TESTS, "problem.yaml": "type: scoring\n",
          "data/testdata.yaml": "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n",
          "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted\n",
          **{f"data/secret/{name}/testdata.yaml": f"on_reject: break\naccept_score: {points}\ngrader_flags: min\n"
             for name, points in (("a", 30), ("b", 70))}}
GROUPS = {**KATTIS, **TESTS, **NEW, "data/secret/a/test_group.yaml": "max_score: 30\n", "data/secret/b/test_group.yaml": "max_score: 70\n"}
PARTIAL = "submissions/partially_accepted/p.py"


class Subtasks(FolderCase):
    def graded(self, files, more=(), code=0):
        return self.verified(self.folder(files, more), code=code, time="1ms")["by_name"]

    def test_legacy_groups_and_their_labels(self):
        solutions = self.graded(LEGACY, {
            PARTIAL: "# @EXPECTED_GRADES@ AC WA\n" + WRONG, "submissions/partially_accepted/swapped.py": "# @EXPECTED_GRADES@ WA AC\n" + WRONG,
            "submissions/partially_accepted/all.py": BRUTE + "#\n", "submissions/partially_accepted/none.py": "print(0)\n"}, code=1)
        self.assertEqual({name: (one["score"], one["as_labelled"]) for name, one in solutions.items()},
                         {"a.py": (100, True), "p.py": (30, True), "swapped.py": (30, False), "all.py": (100, False), "none.py": (0, False)})
        self.assertEqual(solutions["p.py"]["groups"], [{"name": "secret/a", "verdict": "AC", "score": 30}, {"name": "secret/b", "verdict": "WA", "score": 0}])

    def test_a_checker_gives_points_and_a_grader_adds_them(self):
        checker = "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write(n := input())\nsys.exit(42 if n in '57' else 43)\n"
        grader = "import sys\nprint('AC', 2 * sum(float(line.split()[1]) for line in sys.stdin))\n"
        solutions = self.graded(LEGACY, {
            "problem.yaml": "type: scoring\nvalidation: custom score\n", "output_validators/c.py": checker, "graders/g.py": grader, PARTIAL: WRONG,
            "data/secret/testdata.yaml": "grading: custom\n", **{f"data/secret/{name}/testdata.yaml": "grading: default\n" for name in "ab"},
            "submissions/accepted/a.py": "print(7)\n", "input_validators/v.py": None})
        self.assertEqual((solutions["a.py"]["score"], solutions["p.py"]["score"]), (28, 24))

    def test_the_new_format(self):
        rules = "partially_accepted/p.py:\n  score: [25, 35]\n  secret/b:\n    required: [WA]\npartially_accepted/q.py:\n  secret/a:\n    score: 0\n"
        solutions = self.graded(GROUPS, {PARTIAL: WRONG, "submissions/partially_accepted/q.py": WRONG + "#\n", "submissions/submissions.yaml": rules}, code=1)
        self.assertEqual([solutions[name]["as_labelled"] for name in ("p.py", "q.py")], [True, False])
        self.assertIn("scores 30 in secret/a, and not 0", solutions["q.py"]["message"])
        barred = self.graded(GROUPS, {"data/secret/b/test_group.yaml": "max_score: 70\nrequire_pass: secret/a\n",
                                      "submissions/wrong_answer/w.py": "input()\nprint(input().split()[-1])\n"})
        self.assertEqual((barred["a.py"]["score"], barred["w.py"]["score"], barred["w.py"]["groups"][1]["verdict"]), (100, 0, ""))

    def test_polygon(self):
        checker = "import sys\na, b = (open(name).read() for name in sys.argv[2:4])\nprint('ok' if a == b else 'points 2', file=sys.stderr)\nsys.exit(0 if a == b else 7)\n"
        xml = edited(polygon_xml("<test group='1' points='10'/><test group='2' points='20'/>", (("main", "main.py"), ("accepted", "w.py")),
                                 "<checker><source path='files/c.py'/></checker>"),
                     "</tests>", "</tests><groups><group name='1' points-policy='complete-group'/><group name='2' points-policy='each-test'/></groups>")
        files = {"problem.xml": xml, "solutions/w.py": WRONG, "tests/02": HARD, "tests/02.a": "7\n"}
        folder = self.folder(POLYGON, {**files, "files/c.py": checker})
        solutions = self.verified(folder, code=None, time="1ms")["by_name"]
        self.assertEqual((solutions["main.py"]["score"], solutions["w.py"]["score"]), (30, 12))
        self.assertIn("some of the points", str(self.check(folder, "wrong.py", code=1)["notes"]))
        tagged = edited(xml, "<checker><source path='files/c.py'/></checker>", "", "w.py' type='python.3'/>",
                        "w.py' type='python.3'/><extra-tags><extra-tag group='2' tag='wrong-answer'/></extra-tags>")
        self.assertEqual(self.graded(POLYGON, {**files, "problem.xml": tagged})["w.py"]["score"], 10)

    def faulted(self, files, more):
        return [one["test"] for one in self.verified(self.folder(files, more), code=1, time="1ms")["folders"][0]["invalid_tests"]]

    def test_outputs_that_must_pass_or_fail(self):
        files = {f"data/{kind}_output/{out}.{end}": text for kind in ("valid", "invalid") for out in "57"
                 for end, text in (("in", EASY), ("ans", "7\n"), ("out", out))}
        self.assertEqual(self.faulted(KATTIS, files), ["data/invalid_output/7.in", "data/valid_output/5.in"])

    def test_polygons_tests_of_its_helpers(self):
        def testset(folder, parts, verdicts):
            return ("<testset>" + "".join(f"<{part}-path-pattern>files/{folder}/%02d{end}</{part}-path-pattern>" for part, end in parts) +
                    "<tests>" + "".join(f"<test verdict='{one}'/>" for one in verdicts) + "</tests></testset>")
        checker = "<checker><source path='files/c.py'/>" + testset("c", (("input", ""), ("output", ".o"), ("answer", ".a")), ("ok", "wrong-answer")) + "</checker>"
        xml = edited(polygon_xml(assets=checker), "</validator>", testset("v", (("input", ""),), ("valid", "invalid", "valid")) + "</validator>")
        files = {f"files/c/0{i}{end}": text for i in (1, 2) for end, text in (("", EASY), (".o", "7\n"), (".a", "7\n"))}
        self.assertEqual(self.faulted(POLYGON, {
            **files, "problem.xml": xml, "files/c.py": "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n",
            "files/v/01": EASY, "files/v/02": "1\n0\n", "files/v/03": "2\n1\n"}), ["files/v/03", "files/c/02"])
