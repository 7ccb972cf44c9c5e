from support import Case, needs_fuzzers


class Mutants(Case):
    @needs_fuzzers
    def test_all_are_killed_and_the_controls_survive(self):
        report = self.json("mutants", "--seed", 1, "--fail-fast")
        for problem in ("fishing", "snake"):
            self.assertGreaterEqual(sum(m["problem"] == problem for m in report["mutants"]), 20)
        self.assertEqual([m["name"] for m in report["mutants"] if not any(m["cases"].values())], [])
        self.assertEqual([control["killed"] for control in report["controls"]], [False, False])
