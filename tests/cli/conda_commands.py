"""The manual's commands for conda. They take five minutes more than CI has, so `./run test -C conda -R conda` runs them."""

import test_docs
from support import ROOT


class Conda(test_docs.InACopy):
    def test_the_package_works_with_the_source_gone(self):
        self.copy_checkout()
        self.env["MAMBA_ROOT_PREFIX"] = str(self.dir / "conda")
        for line in test_docs.commands(ROOT / "docs/install.md", lambda line: line.startswith("micromamba ")):
            self.run_line(line)
        self.shell("bwrap", "--dev-bind", "/", "/", "--tmpfs", ROOT, "micromamba", "run", "-n", "crosscheck-installed",
                   "copy/packaging/try_installed.sh", "crosscheck", "copy/examples")
