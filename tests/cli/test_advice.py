"""What a system that lacks something is told to do."""

from support import ROOT, StressCase


class Advice(StressCase):
    def pretend(self, **scripts):
        for name, script in scripts.items():
            self.write(f"tools/{name.replace('_', '-')}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        self.env["PATH"] = f"{self.dir / 'tools'}:{self.env['PATH']}"

    def test_without_clang_19_run_names_conda(self):
        self.pretend(dpkg_query="exit 1", apt_get="exit 100", sudo='"$@"')
        self.assertIn("micromamba create", self.shell(ROOT / "run", "list", code=3).err)

    def test_a_refused_sandbox_names_apparmor(self):
        self.pretend(bwrap="echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1")
        self.assertIn("apparmor_restrict_unprivileged_userns=0", self.cc("check", ROOT / "examples/folder", "right.py", code=3).err)
