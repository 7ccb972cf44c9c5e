// A script's variables, and its expressions. Numbers are exact, and of any size.
#pragma once

#include <gmpxx.h>

#include <map>

#include "crosscheck/checktestdata/script.hpp"

namespace crosscheck::checktestdata {

struct Value {
  mpq_class number = 0;
  bool is_whole = true;
  std::optional<std::string> string = {};

  bool operator==(const Value& other) const {
    return string == other.string && number == other.number;
  }
  bool operator<(const Value& other) const {
    return string != other.string ? string < other.string : number < other.number;
  }
};

// Of digits with an optional sign, point and exponent.
Value number_from(std::string_view text);

// Its functions throw ScriptError.
class Evaluator {
 public:
  // `rest` is the input that is still to be read.
  explicit Evaluator(const std::string_view& rest) : rest_(rest) {}

  Value value_of(const Node& node);
  mpq_class number_of(const Node& node);
  std::string string_of(const Node& node);
  std::int64_t count_of(const Node& node);
  bool is_true(const Node& node);

  void set(const Node& variable, Value value);
  void unset(const Node& variable) { arrays_.erase(variable.text); }

 private:
  using Subscripts = std::vector<mpz_class>;

  struct Array {
    std::map<Subscripts, Value> values;
    // How often each occurs. It is kept only once INARRAY has asked.
    std::optional<std::map<Value, int>> counts;
  };

  Subscripts subscripts_of(const Node& variable);
  Value computed(const Node& node);
  bool are_unique(const std::vector<Node>& names);
  bool is_in(const Value& value, const Node& name);

  const std::string_view& rest_;
  std::map<std::string, Array> arrays_;
};

// Gives what a command is to read. For a test, it gives what that may peek at.
using Write = std::function<std::string(const Node& command, Evaluator& values)>;
// Nothing if the script rejects it, or it grows too long.
std::optional<std::string> text_read_by(const Script& script, const Write& write);

[[noreturn]] void reject_script(const Node& node, const std::string& what);

}  // namespace crosscheck::checktestdata
