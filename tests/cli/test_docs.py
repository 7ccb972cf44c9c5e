"""Runs the commands of the README and the docs as they are written, with long times shortened.

They run in a copy of the checkout and its build. The copy is mounted where the checkout is, so nothing
has to be built again, and nothing real is changed.
"""

import json
import re

from support import BUILD, CACHE, ROOT, SBATCH, UNOPTIMIZED, Case, edited, needs, needs_fuzzers, needs_sandbox

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SHORTER = [
    (r"--(time|search) \w+", r"--\1 2s"),
    (r"(run|crosscheck) verify$", r"\1 verify --time 1s"),
    (r"run test$", "run test -R unit -N"),
    (r"run bench( --against HEAD)?$", r"run bench\1 --filter snake/tuned/tangle"),
    (r"run check examples/folder .*", r"\g<0>; test $? = 1"),
    (r"run suite examples/folder( --html \S+)?$", r"\g<0> --time 1s; test $? = 1"),
    (r"run suite \S+ --build.*", r"\g<0> --time 1s --count 12"),
    (r"run verify examples/folder", r"\g<0> --time 0.2s"),
    (r"run check snake .*", r"\g<0> --time 1ms"),
    (r"(.*) --watch", r"\g<0> >watched 2>&1 & until grep -q Waiting watched; do kill -0 $! || exit; sleep 0.1; done; kill $!; wait $!; test $? = 143"),
    (r"run stress examples/stress/mine.cpp examples[^&]*$", r"\g<0>; test $? = 1"),
    (r"run slow examples/stress/pairs.cpp .*", r"\g<0> --time-limit 0.6s; test $? = 1"),
    (r"bench --search", "bench snake --search"),
    (r"-max_total_time=\d+", "-max_total_time=1"),
    # One job must start each problem's fuzzer in turn, which takes a second on a busy machine.
    (r"night 16 4 --time 2s", "night 2 1 --time 6s"),
    (r"fuzz --time 2s --jobs 1", "fuzz --time 6s --jobs 1"),
    (r"cpack .*", r"\g<0> -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip"),
    (r"--build --preset gcc", r"\g<0> --target crosscheck_instruction_sets"),
    # The saved run is made far slower, so that the speed of this machine decides nothing.
    (r"(.*) --against (\S+\.json)", r"""sed -i 's/"time_unit": "ns"/"time_unit": "ms"/' \2; \g<0>"""),
]
NOT_RUN = {
    "micromamba ": "it downloads a toolchain, and builds the project anew; conda_commands.py runs it",
    "./run bisect": "it builds the project anew; test_git.py runs it on a small one",
    "./run mutants --seed 1": "test_mutants.py runs it, up to each mutant's first kill",
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def commands(page, is_wanted=lambda line: not line.startswith(tuple(NOT_RUN))):
    for line in "".join(blocks(page, "sh")).splitlines():
        line = re.sub(r"\s+#.*", "", line)
        if is_wanted(line):
            for pattern, replacement in SHORTER:
                line = re.sub(pattern, replacement, line)
            yield line


class InACopy(Case):
    def copy_checkout(self):
        # The other tests are using their cache.
        self.shell("bash", "-c", 'mkdir copy && tar -cC "$0" --format posix --exclude test-cache . | tar -xC copy', ROOT)
        self.env.update(HOME=str(self.write("home/.profile", "").parent))

    def run_line(self, line, code=0):
        return self.shell("bwrap", "--dev-bind", "/", "/", "--bind", self.dir / "copy", ROOT, "--chdir", ROOT, "bash", "-c", line, code=code)


class Docs(InACopy):
    def check_the_gate_after_an_edit(self):
        """This needs the copy too. A comment changes no code, and a header counts for its solver.
        What the timing then says is test_bench.py's business."""
        def gate():
            done = self.run_line("./run bench --filter '/(read|pairwise|tuned)/(tangle|pile-up)' --against HEAD --json", code=None)
            report = json.loads(done.out)
            return [one["name"] for one in report["comparisons"] if not one["same_code"]], report["context"]["changed"]

        self.run_line("git add -A solvers && git -c user.name=test -c user.email=test@example.org commit -qam test --allow-empty --no-verify")
        self.run_line("sed -i '1i // A comment.' solvers/snake/pairwise.cpp")
        self.assertEqual(gate(), ([], True))
        self.run_line("rm -r crosscheck-out/revisions; sed -i 's/int64_t second = steps/& + (input_.limit < 0)/' solvers/snake/corners-inl.hpp")
        self.assertEqual(gate(), (["snake/tuned/tangle"], True))

    def check_the_packages(self):
        """Each is unpacked somewhere else, and the checkout is hidden."""
        [deb], [archive] = ((self.dir / "copy/build/packages").glob(name) for name in ("*.deb", "*.tar.gz"))
        depends = self.shell("dpkg-deb", "--field", deb, "Depends").out
        for package in ("libfmt", "libbenchmark", "libclang1", "bubblewrap", "g++"):
            self.assertIn(package, depends)
        self.shell("dpkg-deb", "--extract", deb, "deb")
        self.shell("tar", "-xf", archive, "--one-top-level=archive", "--strip-components=1")
        CACHE.mkdir(exist_ok=True)
        for prefix in (self.dir / "deb/usr", self.dir / "archive"):
            self.shell("bwrap", "--dev-bind", "/", "/", "--tmpfs", ROOT, "--bind", CACHE, CACHE,
                       "copy/packaging/try_installed.sh", prefix / "bin/crosscheck", "copy/examples")
            self.assertEqual((prefix / "share/bash-completion/completions/crosscheck").read_text(), self.cc("completion", "bash").out)

    def check_that_a_command_builds_only_what_it_needs(self):
        def programs_after(line):
            self.run_line(line)
            return sorted(path.name for path in (self.dir / "copy/build/bin").iterdir())

        first = next(commands(ROOT / "README.md"))
        self.assertEqual(programs_after("rm build/bin/*; " + first), ["crosscheck-stress"])
        self.assertEqual(programs_after(first.replace("; ", " --dir kept; ")), ["crosscheck", "crosscheck-main", "crosscheck-stress"])

    @needs_fuzzers
    @needs_sandbox
    @needs(BUILD == ROOT / "build" and (ROOT / ".git").is_dir(), "a git checkout that ./run has built")
    def test_every_command_works(self):
        self.copy_checkout()
        self.write("tools/sbatch", SBATCH).chmod(0o755)
        self.env.update(PATH=f"{self.dir / 'tools'}:{self.env['PATH']}", CMAKE_BUILD_PARALLEL_LEVEL="2", RC_PARAMS="seed=1", **UNOPTIMIZED)
        self.check_that_a_command_builds_only_what_it_needs()
        # From here on, there are only the libraries that `./run build` makes.
        self.run_line("rm -rf build/*.a build-* crosscheck-out night && ./run build && cmake --install build --prefix $HOME/first")
        for line in dict.fromkeys(line for page in PAGES for line in commands(page)):
            with self.subTest(line=line):
                self.run_line(line)
        self.check_the_gate_after_an_edit()
        self.check_the_packages()

    def test_the_property_in_the_docs_is_the_example(self):
        self.assertEqual(blocks(ROOT / "docs/extending.md", "cpp"), [(ROOT / "examples/property/property.cpp").read_text()])

    def test_the_guide_leads_to_a_fix(self):
        page, example = ROOT / "docs/wrong-answer.md", ROOT / "examples/stress"
        helpers = [example / "brute.py", "--statement", example / "problem.txt"]
        self.assertEqual(blocks(page, "python"), [helpers[0].read_text()])
        wrong, fixed = blocks(page, "text")
        self.assertIn(wrong, blocks(ROOT / "README.md", "text"))
        mine = (example / "mine.cpp").read_text()
        self.assertIn(wrong, self.cc("stress", self.write("mine.cpp", mine), *helpers, "--seed", 1, code=1).out)
        self.write("mine.cpp", edited(mine, "upper_bound", "lower_bound"))
        self.assertIn(fixed, self.cc("stress", "mine.cpp", *helpers, "--time", "0.2s").out)

    def test_links_lead_somewhere(self):
        for page in [*PAGES, ROOT / "CHANGELOG.md"]:
            for file, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", re.sub(r"(?s)```.*?```", "", page.read_text())):
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), (page.name, file))
                if heading:
                    headings = [re.sub(r"[^\w -]", "", one).replace(" ", "-").lower() for one in re.findall(r"(?m)^#+ (.*)", target.read_text())]
                    self.assertIn(heading, headings, page.name)

    def test_the_manual_stays_short(self):
        self.assertLessEqual(sum(len(page.read_text().split()) for page in PAGES), 15_000)
