#include "crosscheck/statement/statement.hpp"

#include <gtest/gtest.h>

#include "crosscheck/text/strings.hpp"

namespace crosscheck::statement {
namespace {

// A statement whose layout has a list, edges and a word.
grammar::ShortForm form_with(const std::string& constraint, const std::string& sample = "") {
  return read_statement(
             "Constraints\n- 2 <= N <= 9\n- 1 <= M <= 9\n- 1 <= A_i <= 99\n- 1 <= u_i, v_i <= N\n- "
             "S consists of `a` and `b`.\n- |S| <= 9\n- " +
             constraint +
             "\n\nInput\n```\nN M\nA_1 ... A_N\nu_1 v_1\n:\nu_M v_M\nS\n```\nOutput\nPrint it.\n" +
             (sample.empty() ? "" : "Sample Input 1\n" + sample))
      .form;
}

std::string refusal_of(const std::string& text) try {
  read_statement(text);
  return "";
} catch (const UsageError& error) {
  return error.what();
}

TEST(Statement, ReadsARuleHoweverItIsWritten) {
  const std::vector<std::pair<const char*, const char*>> wordings{
      {R"($M \le 2 \cdot 10^{5}$)", "M <= 2 * 10^5"},
      {R"(M \leq 200\,000)", "M <= 200000"},
      {"M ≤ 200,000", "M <= 200000"},
      {"M ≦ 2×10⁵", "M <= 2 * 10^5"},
      {R"(M \le \frac{N(N-1)}{2})", "M <= N(N - 1) / 2"},
      {"M is an integer between 1 and N (inclusive).", "1 <= M <= N"},
      {"M ≤ N – 1", "M <= N - 1"},
      {"M does not exceed 7.", "M <= 7"},
      {"N is even.", "N mod 2 = 0"},
      {R"(A_1 < A_2 < \dots < A_N)", "A_i < A_{i+1}"},
      {R"(If i \neq j, then A_i \neq A_j.)", "A_i are distinct"},
      {"A_1, A_2, ..., A_N are all different.", "A_i are distinct"},
      {"A is a permutation of (1, 2, ..., N).", "1 <= A_i <= N"},
      {R"(\sum_{i=1}^{N} A_i \le 50)", "sum(A_i) <= 50"},
      {"The sum of all A_i is at most 50.", "sum(A_i) <= 50"},
      {"The length of S is between 2 and N.", "2 <= |S| <= N"},
      {"The given graph is connected.", "(u_i, v_i) form a connected graph on 1..N"},
      {"There are no self-loops or multiple edges.", "{u_i, v_i} are distinct"},
      {"There is a path from vertex 1 to vertex N.", "(u_i, v_i) hold a path from 1 to N"}};
  for (const auto& [sentence, rule] : wordings) {
    const grammar::ShortForm form = form_with(sentence);
    EXPECT_TRUE(contains(form.rules, rule) && form.vouches()) << sentence << "\n"
                                                              << text_of({form});
  }
}

TEST(Statement, DropsNoRuleSilently) {
  for (const char* sentence :
       {"The answer exists.", "A_i are not all equal.", "S is a palindrome.",
        "If N is even, then M <= 3.", "1 <= Z <= 5", "At least one A_i is odd.",
        "S may be empty and has at most one `b`.", "The graph is bipartite and connected.",
        "A_i are distinct modulo N."})
    EXPECT_EQ(form_with(sentence).unread, Words{sentence});
}

TEST(Statement, TakesNoRuleFromWhatIsOnlyAllowed) {
  for (const char* sentence : {"A_i are not necessarily distinct.",
                               "The graph may contain self-loops or multiple edges."}) {
    const grammar::ShortForm form = form_with(sentence);
    EXPECT_EQ(form.rules, form_with("All values are integers.").rules) << sentence;
    EXPECT_TRUE(form.vouches()) << sentence;
  }
}

TEST(Statement, DoubtsARuleThatASampleBreaks) {
  const grammar::ShortForm form = form_with("A_i are distinct.", "2 1\n5 5\n1 2\nab\n");
  EXPECT_FALSE(contains(form.rules, "A_i are distinct"));
  EXPECT_EQ(form.unread, Words{"A_i are distinct."});
}

TEST(Statement, RestoresALostPowerOnlyWhereThatIsSettled) {
  const auto form_of = [](const std::string& bound, const std::string& rest) {
    return read_statement("Input\nThe only line contains an integer n (1 ≤ n ≤ " + bound +
                          ").\nOutput\nPrint it.\n" + rest)
        .form;
  };
  EXPECT_EQ(form_of("2·105", "").rules, Words{"1 <= n <= 2 * 10^5"});
  EXPECT_EQ(form_of("105", "Sample Input\n4000\n").rules, Words{"1 <= n <= 10^5"});
  EXPECT_EQ(form_of("105, n ≤ 10^3", "").rules.front(), "1 <= n <= 105");
  const grammar::ShortForm open = form_of("105", "Sample Input\n40\n");
  EXPECT_EQ(open.rules, Words{"1 <= n <= 105"});
  EXPECT_TRUE(mentions(open.unread.at(0), {"10^5"}));
}

TEST(Statement, NamesTheLineOfAnErrorInAShortForm) {
  for (const auto& [text, start] : std::vector<std::pair<const char*, const char*>>{
           {"N\nA_1 ...\n", "line 2: expected a row with"},
           {"N\nA_1\n:\n", "line 3: expected the first line of a list"},
           {"N\n\n1 <= M <= 9\n", "line 3: expected a name from the layout in place of 'M'"},
           {"N\n\n1 <= N <=\n", "line 3: expected a number or a name at the end"},
           {"N\n\n1 <= N <= 9\nN > 20\n", "line 4: no input can keep"},
           {"N\n\n1 <= N <= 9\ntolerance: 3\n", "line 4: expected a number between 0 and 1"},
           {"N\n\n1 <= N <= 9\nSample Input\n12\n",
            "line 3: the input that begins with \"12\" does not fit"}})
    EXPECT_TRUE(refusal_of(text).starts_with(start)) << refusal_of(text);
}

TEST(Statement, RefusesWhatIsTooLongOrTooDeep) {
  const auto times = [](int count, const std::string& text) { return sum_of(Words(count, text)); };
  EXPECT_TRUE(
      mentions(refusal_of(std::string(most_statement_bytes + 1, 'a')), {"longer than 4 MB"}));
  EXPECT_TRUE(
      mentions(refusal_of("Input\n" + times(9000, "A line. ")), {"longer than 20000 bytes"}));
  EXPECT_TRUE(mentions(refusal_of(times(230, "<div>") + "x</div>"), {"nested more than 200"}));
  EXPECT_TRUE(mentions(refusal_of("{\"tests\":" + times(5000, "[")), {"nested more than 20"}));
  EXPECT_TRUE(mentions(refusal_of("N\n\nN <= " + times(900, "(")), {"at most 200 symbols"}));
  EXPECT_TRUE(mentions(refusal_of("%PDF-1.7\n"), {"PDF"}));
}

TEST(Statement, TakesSamplesAndLimitsFromCompetitiveCompanion) {
  const Statement statement = read_statement(R"({"name": "A", "timeLimit": 1500, "memoryLimit": 64,
      "tests": [{"input": "1 2\r\n", "output": "3"}, {"id": 7, "input": "4 5", "output": ""}]})");
  EXPECT_EQ(statement.seconds, 1.5);
  EXPECT_EQ(statement.megabytes, 64);
  EXPECT_EQ(mapped(statement.samples, &Statement::Sample::input), (Words{"1 2\n", "4 5\n"}));
  EXPECT_EQ(statement.samples[0].answer, "3\n");
  EXPECT_EQ(statement.samples[1].answer, std::nullopt);
}

}  // namespace
}  // namespace crosscheck::statement
