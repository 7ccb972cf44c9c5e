"""What the tests of `suite` share. The problem is the largest of n numbers, or -1 if that comes twice."""

from folders import FolderCase

SOLUTION = """#include <stdio.h>
int a[60];
int main(void) {
  int n, best = 0, times = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    scanf("%d", &a[i]);
    if (a[i] > best) { best = a[i]; times = 0; }
    if (a[i] == best) times++;
  }
  if (times > 1)
    best = -1;
  printf("%d\\n", best);
}
"""
NO_TIES = "input()\nprint(max(map(int, input().split())))\n"
SCRIPT = "INT(1, 60, n) NEWLINE REP(n, SPACE) INT(1, 1000) END NEWLINE\n"
STATEMENT = "n\na_1 a_2 ... a_n\n\n1 <= n <= 60\n1 <= a_i <= 1000\n"
WEAK = {"problem.yaml": "name: Largest\n", ".timelimit": "1\n", "input_validators/v.ctd": SCRIPT, "submissions/accepted/a.c": SOLUTION,
        "data/sample/1.in": "3\n2 7 5\n", "data/sample/1.ans": "7\n"}


def answer_to(text):
    a = list(map(int, text.split()[1:]))
    return f"{max(a) if a.count(max(a)) == 1 else -1}\n"


class SuiteCase(FolderCase):
    def suite(self, *words, code, time="1s"):
        [result] = self.json("suite", *words, "--seed", 1, "--jobs", 1, "--time", time, code=code)["folders"]
        return result
