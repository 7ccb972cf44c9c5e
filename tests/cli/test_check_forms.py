"""Right programs, saved as people save them, must get AC."""

from support import Case, edited, program_text

C, JAVA, PYTHON = program_text("snake.c"), program_text("Snake.java"), program_text("snake.py")
PRINT = "System.out.println(solve(new BufferedReader(new InputStreamReader(System.in))));"
LAST = "print(solve(open(0).read()))"


class Forms(Case):
    def setUp(self):
        super().setUp()
        self.keep_only_samples()

    def accepted(self, *words, problem="snake", note=None):
        self.env["LC_ALL"] = "C"
        [result] = self.json("check", problem, *words, "--time", "1s", "--seed", 1, "--jobs", 1)["results"]
        self.assertEqual(result["verdict"], "AC")
        self.assertTrue(all(stage["tests"] > 0 for stage in result["stages"]), result["stages"])
        notes = [text for text in result["notes"] if not text.startswith("There was no")]
        self.assertEqual([note in text for text in notes] if note else notes, [True] if note else [])
        return result

    def test_cpp_with_a_bom_and_an_initializer_that_reads(self):
        text = edited(program_text("fishing.cpp"), "  cin >> R >> C >> M;\n", "  new int;\n", "int R, C, M;",
                      "int R, C, M;\nbool early = !!(cin >> R >> C >> M);\n#ifndef ONLINE_JUDGE\n#error\n#endif")
        self.accepted(self.write("my \"풀이\" it's/-a b.cpp", "\ufeff" + text.replace("\n", "\r\n")), problem="fishing")

    def test_c_from_visual_studio(self):
        text = edited(C, 'scanf(" %d %c", &steps, &side)', 'scanf_s(" %d %c", &steps, &side, 1)', "return 0;", "exit(0);",
                      "long long xs[", "int read, wait, kill; // 뱀\nlong long xs[", "%lld\\n", " %lld \\r\\n\\n")
        self.accepted(self.write("뱀.c", text.encode("cp949")), note="scanf_s")

    def test_local_files(self):
        self.accepted(self.write("a.cpp", edited(C, "  scanf(\"%d %d", '  freopen("C:\\\\input.txt", "r", stdin);\n  scanf("%d %d')), note="local file")
        self.accepted(self.write("a.py", edited(PYTHON, "open(0)", "open('input.txt')")), note="local file")
        self.accepted(self.write("A.java", edited(JAVA, "(System.in)", '(new FileInputStream("src/input.txt"))')), note="local file")

    def test_java_in_a_package_with_a_hangul_class(self):
        text = "package boj.골드;\n" + edited(JAVA, "class Main", "class 뱀_10875", PRINT, PRINT + " System.exit(0);")
        result = self.accepted(self.write("내 풀이.java", text.replace("\n", "\r\n").encode("cp949")))
        self.assertIn("boj.골드.뱀_10875, and many judges take only Main", result["warnings"][0])

    def test_java_in_a_thread_with_its_own_stdout(self):
        work = ("new Thread(() -> { try (PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out))) {"
                " out.print(solve(new BufferedReader(new InputStreamReader(System.in)))); System.in.close(); }"
                " catch (IOException e) {} }).start();")
        self.accepted(self.write("Solution.java", "\ufeff" + edited(JAVA, PRINT, work)))

    def test_java_that_a_warm_host_gets_wrong(self):
        once = 'if (System.setProperty("seen", "yes") == null) '
        self.accepted(self.write("Main.java", edited(JAVA, PRINT, once + PRINT)), note="warm host")

    def test_python_in_a_thread(self):
        text = "# -*- coding: cp949 -*-\n# 뱀\nimport sys, threading\n" + edited(
            PYTHON, LAST, "if __name__ == '__main__':\n"
            "    threading.Thread(target=lambda: sys.stdout.write(str(solve(sys.stdin.read())))).start()\n    exit()")
        self.accepted(self.write("a b.py", text.encode("cp949")))

    def test_executables_and_commands(self):
        self.shell("cc", "-O2", "-w", self.write("a.c", C), "-o", "my program")
        self.accepted("my program")
        self.write("input filter", "#!/bin/sh\nexec cat\n")
        self.accepted("--cmd", "sh 'input filter' | ./my\\ program")
