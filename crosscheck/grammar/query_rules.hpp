// Follows the rules between the kinds of a query, as the lines of an input go by.
#pragma once

#include <set>

#include "crosscheck/grammar/grammar.hpp"
#include "crosscheck/problem/choices.hpp"

namespace crosscheck::grammar {

// A line's `values` are what follows its keyword.
class QueryRules {
 public:
  explicit QueryRules(const Grammar& grammar)
      : grammar_(grammar), stocks_(grammar.query_rules.size()) {}

  // For the queries within this scope.
  void begin_scope(std::size_t scope) {
    for (std::size_t id = 0; id < stocks_.size(); ++id) {
      if (parent_of(id) == scope) stocks_[id] = {};
    }
  }

  // Gives the rule that the line breaks, if any.
  const QueryRule* add(std::size_t scope, const std::string& keyword, const std::string& values) {
    for (std::size_t id = 0; id < stocks_.size(); ++id) {
      const QueryRule& rule = grammar_.query_rules[id];
      Stock& stock = stocks_[id];
      if (rule.scope != scope) continue;
      if (keyword == rule.earlier) stock.add(rule.has_values ? values : "");
      if (keyword != rule.later) continue;
      const auto found = stock.left.find(values);
      if (found == stock.left.end()) return &rule;
      if (rule.kind == QueryRule::Kind::takes_back) stock.left.erase(found);
    }
    return nullptr;
  }

  // One that needs a line within this scope, which has not come.
  const QueryRule* lacking(std::size_t scope) const {
    for (std::size_t id = 0; id < stocks_.size(); ++id) {
      const QueryRule& rule = grammar_.query_rules[id];
      if (rule.kind == QueryRule::Kind::occurs && parent_of(id) == scope && stocks_[id].all.empty())
        return &rule;
    }
    return nullptr;
  }

  // The rule by which such a line must repeat an earlier one, if any.
  std::optional<std::size_t> rule_for(std::size_t scope, const std::string& keyword) const {
    for (std::size_t id = 0; id < stocks_.size(); ++id) {
      if (grammar_.query_rules[id].scope == scope && grammar_.query_rules[id].later == keyword)
        return id;
    }
    return std::nullopt;
  }

  // Values that the rule allows now, if there are any.
  std::optional<std::string> any_values(std::size_t rule, Choices& choices) const {
    const Stock& stock = stocks_[rule];
    if (stock.left.empty()) return std::nullopt;
    const auto found = stock.left.lower_bound(stock.all[choices.pick(0, stock.all.size() - 1)]);
    return found == stock.left.end() ? *stock.left.begin() : *found;
  }

 private:
  struct Stock {
    Words all;
    // Those that have not been taken back.
    std::multiset<std::string> left;

    void add(const std::string& values) { left.insert(all.emplace_back(values)); }
  };

  std::size_t parent_of(std::size_t rule) const {
    return grammar_.scopes[grammar_.query_rules[rule].scope].parent;
  }

  const Grammar& grammar_;
  std::vector<Stock> stocks_;
};

}  // namespace crosscheck::grammar
