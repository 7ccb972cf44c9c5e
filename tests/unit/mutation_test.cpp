#include <gtest/gtest.h>

#include "crosscheck/mutation/operators.hpp"

namespace crosscheck::mutation {
namespace {

using NodeKind = SyntaxNode::Kind;
using NodeType = SyntaxNode::Type;

Span span_in(const std::string& text, const std::string& part) {
  return {text.find(part), text.find(part) + part.size()};
}

Words changes_to(const std::string& text, NodeKind kind, NodeType type, const Words& parts,
                 Dialect dialect = Dialect::cpp) {
  const std::vector<Span> spans = mapped(parts, std::bind_front(span_in, text));
  const std::vector<Site> sites =
      sites_in(text, {{kind, type, spans.front(), {spans.begin() + 1, spans.end()}}}, dialect);
  return sites.empty() ? Words{"no site"} : sites.front().changes;
}

TEST(Mutation, EachKindOfSlip) {
  using enum NodeKind;
  using enum NodeType;
  EXPECT_EQ(changes_to("i < n", binary, number, {"i < n", "i", "n"}), (Words{"i <= n", "i > n"}));
  EXPECT_EQ(changes_to("a % P", binary, wide, {"a % P", "a", "P"}), (Words{"a", "(int)(a % P)"}));
  EXPECT_TRUE(contains(changes_to("a * b", binary, wide, {"a * b", "a", "b"}), "(int)(a * b)"));
  EXPECT_EQ(changes_to("int a[N + 5];", size, number, {"N + 5"}), Words{"(N + 5) / 2"});
  EXPECT_EQ(changes_to("using L = long long;", alias, other, {"using L = long long"}),
            Words{"using L = int"});
  EXPECT_EQ(changes_to("x = 7;", constant, number, {"7"}), (Words{"8", "6"}));
  EXPECT_EQ(changes_to("std::max(p, q)", call, number, {"std::max(p, q)", "p", "q"}),
            (Words{"std::min(p, q)", "p", "q"}));
}

TEST(Mutation, PythonsOperandsKeepTheirBrackets) {
  EXPECT_EQ(changes_to("(a + b) % (P)", NodeKind::binary, NodeType::number,
                       {"(a + b) % (P)", "a + b", "P"}, Dialect::python),
            Words{"(a + b)"});
}

TEST(Mutation, WhatAMacroHidesOrAnAssertionChecksIsLeftAlone) {
  EXPECT_EQ(changes_to("rep(i, n)", NodeKind::binary, NodeType::number, {"i, n", "i", "n"}),
            Words{"no site"});
  EXPECT_EQ(changes_to("assert(i < n);", NodeKind::binary, NodeType::number, {"i < n", "i", "n"}),
            Words{"no site"});
}

}  // namespace
}  // namespace crosscheck::mutation
