"""The static program in front of the main one changes nothing but the time."""

import shutil

from support import MAIN, PROGRAM, ROOT, Case, needs

SAMPLE = (ROOT / "corpus/snake/samples/sample-2.in").read_bytes()


@needs(MAIN.exists(), "a build with a static front")
class Front(Case):
    def test_it_does_what_the_main_program_does(self):
        inputs = [SAMPLE, SAMPLE.rstrip(), b"\xef\xbb\xbf" + SAMPLE, SAMPLE.decode().encode("utf-16"), SAMPLE + b"7", b"0 0", b"",
                  SAMPLE + b" " * (17 << 20)]
        for text in inputs:
            self.write("a.in", text)
            for words in (["snake"], ["10875", "a.in"], ["snake", "-"], ["snake", "/dev/stdin"], ["fishing"], ["snake", "missing"]):
                front, main = (self.shell(program, "solve", *words, stdin=text, code=None) for program in (PROGRAM, MAIN))
                self.assertEqual((front.returncode, front.out, front.err), (main.returncode, main.out, main.err))

    def test_a_full_disk_is_an_error(self):
        self.assertIn("cannot write", self.shell("sh", "-c", '"$0" solve snake >/dev/full', PROGRAM, stdin=SAMPLE, code=3).err)

    def test_alone_it_solves_and_names_what_it_lacks(self):
        self.program = shutil.copy(PROGRAM, self.dir)
        self.assertEqual(self.cc("solve", "snake", stdin=b"3 0").out, "4\n")
        self.assertIn("crosscheck-main", self.cc("list", code=3).err)
