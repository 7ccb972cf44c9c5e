#include <gtest/gtest.h>

#include <set>

#include "crosscheck/grammar/example_layouts.hpp"
#include "crosscheck/grammar/guessed_format.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/grammar/sampler.hpp"
#include "crosscheck/makers/validator_questions.hpp"
#include "crosscheck/statement/statement.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::grammar {
namespace {

Grammar grammar_of(const std::string& short_form) {
  const ShortForm form = read_statement(short_form).form;
  Grammar grammar = form.grammar(form.assumed);
  grammar.settle_types();
  return grammar;
}

struct Shape {
  const char* form;
  const char* legal;
  // Each breaks one rule.
  Words illegal;
  // The first line of an input of full size.
  const char* largest;
};

const std::vector<Shape> shapes{
    {"N K\nA_1 ... A_N\n1 <= K < N <= 3000\n-5 <= A_i <= 10^18\nA_i < A_{i+1}",
     "2 1\n-5 1000000000000000000\n",
     {"2 2\n1 2\n", "2 1\n2 2\n", "2 1\n1\n", "2 1\n1 2 3\n", "2 1\n1 1000000000000000001\n",
      "2 1 1 2\n", "2 1\n1 2.5\n"},
     "3000 "},
    {"N\np_1 ... p_N\n1 <= N <= 2000\n1 <= p_i <= N\np_i are distinct",
     "3\n2 3 1\n",
     {"3\n1 1 2\n", "2\n1 3\n"},
     "2000\n"},
    {"N\nu_1 v_1\n:\nu_{N-1} v_{N-1}\n1 <= N <= 2000\n(u_i, v_i) form a tree on 1..N",
     "1\n",
     {"4\n1 2\n2 3\n3 1\n", "2\n1 3\n"},
     "2000\n"},
    {"N M\nu_1 v_1\n:\nu_M v_M\n2 <= N <= 40\n0 <= M\n1 <= u_i < v_i <= N\n(u_i, v_i) are "
     "distinct\nM <= N(N - 1) / 2\n"
     "(u_i, v_i) form a connected graph on 1..N",
     "3 2\n1 2\n1 3\n",
     {"3 1\n1 2\n", "3 3\n1 2\n1 3\n1 2\n", "2 1\n2 1\n"},
     "40 780\n"},
    {"N M\nu_1 v_1\n:\nu_M v_M\n2 <= N <= 50\n1 <= M <= 200\n1 <= u_i, v_i <= N\n(u_i, v_i) hold a "
     "directed path from 1 to N",
     "3 2\n2 3\n1 2\n",
     {"3 2\n1 2\n3 2\n"},
     "50 200\n"},
    {"T\ncase_1\n:\ncase_T\n\neach case is:\nN\nS\n\n1 <= T <= 100\n1 <= N <= 900\ntotal(N) <= "
     "900\nS consists of [ab]\n|S| = N",
     "2\n1\na\n2\nba\n",
     {"1\n2\na\n", "1\n1\nc\n", "2\n1\na\n"},
     "1\n900\n"},
    {"H W\nc_{1,1}c_{1,2}...c_{1,W}\n:\nc_{H,1}c_{H,2}...c_{H,W}\n1 <= H, W\n2 <= H * W <= "
     "600\nc_{i,j} consists of [.#S]\nc_{i,j} has exactly one `S`",
     "2 2\n.S\n##\n",
     {"1 2\n..\n", "1 2\nSS\n", "1 2\n. S\n"},
     "600 1\n"},
    {"N X\nk_1 a_{1,1} ... a_{1,k_1}\n:\nk_N a_{N,1} ... a_{N,k_N}\n1 <= N <= 50\n0 <= k_i <= 4\n1 "
     "<= a_{i,j} <= 9\nsum(k_i) = X",
     "2 1\n0\n1 9\n",
     {"2 2\n0\n1 9\n", "1 1\n1\n"},
     "50 "},
    {"Q\nquery_1\n:\nquery_Q\n\neach query is one of:\n1 x\n2 x\n`ask`\n\n1 <= Q <= 500\n1 <= x <= "
     "99\nquery 2 takes back a query 1\nquery `ask` occurs",
     "3\n1 7\n2 7\nask\n",
     {"3\n1 7\n2 8\nask\n", "4\n1 7\n2 7\n2 7\nask\n", "1\n1 7\n", "1\n3\n"},
     "500\n"},
    {"x_1 y_1\n:\nx_T y_T\n0 0\n\n1 <= T <= 30\nx_i has 2 decimals\n0 < x_i <= 1.5\n1 <= y_i <= "
     "10^30",
     "1.50 999999999999999999999999\n0 0\n",
     {"1.5 1\n0 0\n", "1.51 1\n0 0\n", "1.00 1\n"},
     ""},
    {"N\nA_{1,2} ... A_{1,N}\nA_{2,3} ... A_{2,N}\n:\nA_{N-1,N}\n2 <= N <= 60\nN mod 2 = "
     "0\nA_{i,j} is one of -1, 4",
     "4\n4 4 -1\n4 4\n-1\n",
     {"3\n4 4\n4\n", "2\n3\n"},
     "60\n"},
    {"N\np_2 ... p_N\n2 <= N <= 700\n1 <= p_i < i", "3\n1 2\n", {"3\n1 3\n"}, "700\n"}};

TEST(Grammar, ReadsOnlyWhatItsRulesAllow) {
  for (const Shape& shape : shapes) {
    const Grammar grammar = grammar_of(shape.form);
    EXPECT_EQ(complaint_on(grammar, shape.legal), std::nullopt) << shape.form;
    for (const std::string& text : shape.illegal) EXPECT_FALSE(allows(grammar, text)) << text;
  }
}

TEST(Grammar, MakesVariedInputsFromTheSmallestToFullSize) {
  for (const Shape& shape : shapes) {
    const Grammar grammar = grammar_of(shape.form);
    Random random(1);
    std::set<std::string> small;
    for (int i = 0; i < 60; ++i) small.insert(sample(grammar, 1 + i / 6, random).value_or(""));
    EXPECT_FALSE(small.contains("")) << shape.form;
    EXPECT_GE(small.size(), 30) << shape.form;
    EXPECT_LE(std::ranges::min(mapped(small, &std::string::size)), 20) << shape.form;
    bool is_reached = false;
    for (int i = 0; i < 20 && !is_reached; ++i) {
      const std::optional<std::string> text = sample(grammar, full_size, random);
      is_reached = text && text->starts_with(shape.largest);
    }
    EXPECT_TRUE(is_reached) << shape.form;
  }
}

TEST(Grammar, KeepsAnInputOfFullSizeWithinItsBytes) {
  const Grammar grammar =
      grammar_of("N\nS_1\n:\nS_N\n1 <= N <= 1000\nS_i consists of [a]\n1 <= |S_i| <= 10^9");
  Random random(1);
  const std::size_t bytes = sample(grammar, full_size, random).value_or("").size();
  EXPECT_GT(bytes, 1'000'000);
  EXPECT_LT(bytes, 16'000'000);
}

GuessedFormat guessed_from(const Words& examples) {
  return {{.layout = layouts_from(examples).at(0), .is_layout_assumed = true}, examples};
}

TEST(Guesses, KeepWhatChanceCannotExplainEvenWhenWidened) {
  const Words examples{"4 90\n7 30 9 21\n", "6 45\n3 2 9 20 4 1\n", "5 70\n20 11 8 25 2\n",
                       "7 12\n1 1 2 1 3 1 2\n", "8 33\n4 1 5 9 2 6 3 1\n"};
  const GuessedFormat format = guessed_from(examples);
  EXPECT_TRUE(allows_all(format.at(Distance::near), examples));
  EXPECT_FALSE(allows(format.at(Distance::widest), "4 20\n9 9 9 9\n"));
  EXPECT_EQ(format.distance_of("4 40\n9 9 9 9\n"), Distance::near);
  EXPECT_EQ(format.distance_of("12 40\n1 1 1 1 1 1 1 1 1 1 1 1\n"), Distance::widest);
}

TEST(Guesses, LetGoOfWhatChanceExplains) {
  const GuessedFormat format = guessed_from({"3\n3 1 4\n", "2\n9 2\n"});
  EXPECT_FALSE(allows(format.at(Distance::near), "2\n2 2\n"));
  EXPECT_TRUE(allows(format.at(Distance::widest), "2\n2 2\n"));
}

TEST(Guesses, AreSettledByAValidator) {
  const Grammar truth =
      grammar_of("N K\nA_1 ... A_N\n2 <= N <= 3000\n0 <= K <= N\n-137 <= A_i <= 10^9");
  const Words examples{"3 2\n1 5 8\n", "4 1\n2 4 6 7\n"};
  const GuessedFormat format = settled_by(
      [&](const std::string& text) { return allows(truth, text); },
      {.layout = layouts_from(examples).at(0), .is_layout_assumed = true}, examples, Budget(20));
  const Grammar& learnt = format.at(Distance::near);
  SCOPED_TRACE(testing::PrintToString(format.guessed(Distance::near)));
  for (const char* legal : {"2 0\n1000000000 -137\n", "2 2\n5 5\n"})
    EXPECT_TRUE(allows(learnt, legal)) << legal;
  for (const char* illegal : {"1 0\n1\n", "2 3\n1 1\n", "2 0\n1 -138\n", "2 0\n1000000001 1\n"})
    EXPECT_FALSE(allows(learnt, illegal)) << illegal;
  EXPECT_TRUE(contains(format.guessed(Distance::near), "N <= 3000"));
}

}  // namespace
}  // namespace crosscheck::grammar
