// Sorted values, distinct ones and graphs seldom come about one value at a time. So a list with
// such a rule is planned as a whole when it begins.
#pragma once

#include <deque>
#include <unordered_set>

#include "crosscheck/grammar/style.hpp"
#include "crosscheck/grammar/values.hpp"

namespace crosscheck::grammar {

// In units of a variable's last decimal.
Real unit_of(const Variable& variable);
// Cut to what 64 bits hold. Nothing if it is empty.
std::optional<Range> whole_range(const Variable& variable, Interval range);

class Plans {
 public:
  // A plain tree is a random one, and never a path or a star.
  Plans(const Values& values, std::vector<Style>& styles, Choices& choices, bool has_plain_trees);

  void begin_scope(std::size_t scope);
  // For the lists that this loop runs along. False if there is no room for their rules. A list
  // whose values are given needs no plan.
  bool begin_loop(std::size_t loop, const std::function<bool(std::size_t)>& is_given);
  // The next value of a variable, if it has a plan.
  std::optional<Wide> take(std::size_t variable);
  // Whether a value that had no plan keeps its variable's values distinct. If so, it is noted.
  bool admits(std::size_t variable, Real number);

 private:
  using Record = std::vector<Wide>;

  struct Used {
    std::unordered_set<std::uint64_t> hashes;
    // Once the records are scarce: the numbers of all that there can be, shuffled.
    std::vector<std::uint32_t> deck;

    bool add(const Record& record);
  };

  // Whether a condition says so of the two, and whether it is strict.
  std::optional<bool> order_of(const Expression& lower, const Expression& higher) const;
  bool must_differ(std::size_t a, std::size_t b) const;
  Range range_of(std::size_t variable) const;
  bool plan(std::size_t id, std::int64_t count, const std::function<bool(std::size_t)>& is_open);
  bool plan_graph(const Structure& graph, std::int64_t count);
  void plan_path(Structure path, std::int64_t count);
  bool plan_distinct(std::size_t structure, const std::vector<std::size_t>& ids,
                     std::int64_t count);
  Record drawn(const std::vector<std::size_t>& ids, const std::vector<Range>& ranges, Wide reach);
  void plan_order(std::size_t variable, std::int64_t count);
  void keep(const std::vector<std::size_t>& ids, Record record);

  const Grammar& grammar_;
  const Values& values_;
  std::vector<Style>& styles_;
  Choices& choices_;
  bool has_plain_trees_;
  std::vector<std::deque<Wide>> planned_;
  // For each structure.
  std::vector<Used> used_;
};

}  // namespace crosscheck::grammar
