// A whole input format: its lines, its variables and the rules on them. Statements, examples and
// Checktestdata scripts are all put into the short form of docs/statements.md, which is its source.
#pragma once

#include <map>
#include <optional>

#include "crosscheck/grammar/expression.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::grammar {

struct Variable {
  // Any token will do for an untyped one.
  enum class Type : std::uint8_t { untyped, number, word };

  // "A" for a list, and "N" or "x_1" for one value.
  std::string name;
  std::size_t scope = 0;
  // Those within its scope, outermost first. There is one for each subscript.
  std::vector<std::size_t> loops = {};
  Type type = Type::untyped;
  // The length of a list that no number in the input gives.
  bool is_hidden = false;
  // One letter, with no space after it.
  bool is_glued = false;
  // After the point: at most so many, or exactly.
  int decimals = 0;
  bool has_fixed_decimals = false;
  // Empty if any will do.
  std::string alphabet = {};
  Words choices = {};

  bool is_word() const { return type == Type::word; }
  // What its bounds speak of: a word's length, or a number itself.
  Real measure(std::string_view token) const;
  // "N", "A_i" or "A_{i,j}".
  std::string spelt() const {
    return name + (loops.empty() ? "" : loops.size() == 1 ? "_i" : "_{i,j}");
  }
};

struct Loop {
  Expression first;
  Expression last;
  // Its values stand on one line.
  bool is_row = false;
  std::optional<std::size_t> hidden_count = {};
};

// A part of the layout. `id` is its variable, its loop or its scope.
struct Item {
  enum class Kind : std::uint8_t { value, keyword, line, loop, block, one_of };

  Kind kind;
  std::size_t id = 0;
  std::vector<Item> items = {};
  std::string keyword = {};
};

// The whole input, which is scope 0, or a case or a query. Its variables begin anew each time.
struct Scope {
  std::string name;
  std::size_t parent = 0;
  // That repeats it.
  std::optional<std::size_t> loop = {};
  // For a query: each kind's keyword, and how many values follow it.
  std::map<std::string, std::size_t> kinds = {};
};

struct Condition {
  Expression test;
  // The innermost among its variables'.
  std::size_t scope;
  // If it has indices: a variable whose subscripts give all of them.
  std::optional<Expression> anchor;
  // The line that it comes from.
  std::string rule;
};

struct Sum {
  Expression term;
  // The last of the term's variables. Each value of that adds a term.
  Expression trigger;
  // It begins anew with this.
  std::size_t scope;
};

// A rule on whole lists.
struct Structure {
  enum class Kind : std::uint8_t {
    // All the values of all its variables differ.
    distinct,
    // Its variables stand in one record, and no two records are equal.
    distinct_tuples,
    // The same, in whichever order.
    distinct_sets,
    // Of two variables as edges.
    connected,
    forest,
    acyclic,
    // There is a path from `first` to `last`: along the edges, or either way.
    leads,
    joins,
    // `symbol` is one of the values or letters.
    occurs,
    occurs_once
  };

  Kind kind;
  std::vector<std::size_t> variables;
  std::string rule;
  bool is_by_row = false;
  // The vertices, or the ends of a path.
  Expression first = {};
  Expression last = {};
  std::string symbol = {};

  bool is_graph() const { return kind >= Kind::connected && kind <= Kind::acyclic; }
  bool is_path() const { return kind == Kind::leads || kind == Kind::joins; }
  bool is_distinct() const { return kind <= Kind::distinct_sets; }
};

// Between the kinds of a query, by their keywords.
struct QueryRule {
  enum class Kind : std::uint8_t {
    // There is a line of the earlier kind.
    occurs,
    // A line of the later kind has the values of one that came before it.
    repeats,
    // The same, and no other line may take that one back.
    takes_back
  };

  Kind kind;
  std::size_t scope;
  std::string rule;
  std::string earlier;
  std::string later = {};
  // Otherwise the later kind has none, and any earlier line will do.
  bool has_values = false;
};

// A SyntaxError in a layout.
struct LayoutError : SyntaxError {
  std::size_t line;

  LayoutError(const std::string& expected, std::size_t line) : SyntaxError(expected), line(line) {}
};

struct Grammar {
  // With no rules. Throws LayoutError.
  explicit Grammar(const Words& layout);

  // Throws SyntaxError, and is then as it was.
  void add_rule(const std::string& rule);
  // What is still untyped becomes a whole number.
  void settle_types();
  // With no other rules.
  Grammar with_types_only() const;

  // Of a single value by its whole name, or else of a list.
  std::optional<std::size_t> find(const std::string& name, bool is_list) const;
  // With `i`, `j` and `k` as indices. A list with no subscript stands for each of its values.
  Expression resolve(const Token& name) const;
  Expression reference_to(std::size_t variable) const;
  bool is_within(std::size_t scope, std::size_t outer) const;
  // Whether a count depends on it.
  bool is_count(std::size_t variable) const;

  std::vector<Item> items;
  std::vector<Variable> variables;
  std::vector<Loop> loops;
  std::vector<Scope> scopes{{"input"}};
  std::vector<Condition> conditions;
  std::vector<Sum> sums;
  std::vector<Structure> structures;
  std::vector<QueryRule> query_rules;
};

// For "each case is:" and "each query is one of:", the name. Otherwise it is empty.
std::string block_named_by(const std::string& line);
// A line of dots, between the first lines of a list and its last.
bool is_vertical_dots(std::string_view line);

// The line that stands for an empty one in a layout.
inline constexpr const char* empty_line = "(empty line)";

// "a-z0-9" for those letters, and the other way round.
std::string short_alphabet(std::string letters);
std::string letters_of(std::string_view alphabet);

}  // namespace crosscheck::grammar
