#include "crosscheck/checktestdata/evaluation.hpp"

#include <array>
#include <set>

namespace crosscheck::checktestdata {
namespace {

// No number has more bits.
constexpr std::size_t most_bits = 1 << 24;

std::size_t bits_of(const mpq_class& number) {
  return mpz_sizeinbase(number.get_num_mpz_t(), 2) + mpz_sizeinbase(number.get_den_mpz_t(), 2);
}

mpq_class raised(const mpq_class& base, unsigned long exponent) {
  mpq_class result;
  mpz_pow_ui(result.get_num_mpz_t(), base.get_num_mpz_t(), exponent);
  mpz_pow_ui(result.get_den_mpz_t(), base.get_den_mpz_t(), exponent);
  return result;
}

}  // namespace

void reject_script(const Node& node, const std::string& what) {
  throw ScriptError("line {}: {}", node.line, what);
}

Value number_from(std::string_view text) {
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  const std::size_t point = text.find('.');
  std::string digits(text.substr(0, mark));
  std::erase(digits, '.');
  Value value{mpz_class(digits, 10), mark == text.size() && point == std::string_view::npos};
  if (value.is_whole) return value;
  constexpr long most_exponent = 100'000;
  const long written = mark == text.size()
                           ? 0
                           : std::strtol(std::string(text.substr(mark + 1)).c_str(), nullptr, 10);
  const long exponent = std::clamp(written, -most_exponent, most_exponent) -
                        (point < mark ? static_cast<long>(mark - point - 1) : 0);
  const mpq_class scale = raised(10, std::abs(exponent));
  value.number = exponent < 0 ? mpq_class(value.number / scale) : mpq_class(value.number * scale);
  return value;
}

Evaluator::Subscripts Evaluator::subscripts_of(const Node& variable) {
  if (variable.kind != Node::Kind::variable) reject_script(variable, "expected a variable");
  return mapped(variable.parts, [&](const Node& part) { return mpz_class(number_of(part)); });
}

void Evaluator::set(const Node& variable, Value value) {
  Subscripts subscripts = subscripts_of(variable);
  Array& array = arrays_[variable.text];
  const auto [entry, is_new] = array.values.try_emplace(std::move(subscripts));
  if (array.counts && !is_new) --(*array.counts)[entry->second];
  if (array.counts) ++(*array.counts)[value];
  entry->second = std::move(value);
}

Value Evaluator::value_of(const Node& node) {
  if (node.kind == Node::Kind::number) return number_from(node.text);
  if (node.kind == Node::Kind::string) return {.string = node.text};
  if (node.kind == Node::Kind::operation) return computed(node);
  const Subscripts subscripts = subscripts_of(node);
  const auto& values = arrays_[node.text].values;
  const auto found = values.find(subscripts);
  if (found == values.end()) reject_script(node, node.text + " has no value");
  return found->second;
}

mpq_class Evaluator::number_of(const Node& node) {
  const Value value = value_of(node);
  if (value.string) reject_script(node, "expected a number");
  return value.number;
}

std::string Evaluator::string_of(const Node& node) {
  const Value value = value_of(node);
  if (!value.string) reject_script(node, "expected a string");
  return *value.string;
}

std::int64_t Evaluator::count_of(const Node& node) {
  const mpq_class count = number_of(node);
  if (count.get_den() != 1 || count < 0 || count > UINT32_MAX)
    reject_script(node, "expected a count");
  return count.get_num().get_si();
}

Value Evaluator::computed(const Node& node) {
  if (node.is("STRLEN")) return {string_of(node.parts[0]).size()};
  if (!contains(std::array{"+", "-", "*", "/", "%", "^"}, node.text))
    reject_script(node, "expected a value in place of " + node.text);
  const Value a = node.parts.size() == 1 ? Value{} : value_of(node.parts.front());
  const Value b = value_of(node.parts.back());
  const bool is_whole = a.is_whole && b.is_whole;
  if (a.string || b.string) reject_script(node, "expected numbers");
  if (node.is("^") ? bits_of(a.number) * count_of(node.parts.back()) > most_bits
                   : bits_of(a.number) + bits_of(b.number) > most_bits)
    reject_script(node, "a number has too many digits");
  switch (node.text.front()) {
    case '+': return {a.number + b.number, is_whole};
    case '-': return {a.number - b.number, is_whole};
    case '*': return {a.number * b.number, is_whole};
    case '^': return {raised(a.number, b.number.get_num().get_ui()), a.is_whole};
    default:
      if (b.number == 0 || (node.is("%") && !is_whole))
        reject_script(node, "this cannot be divided");
      if (!is_whole) return {a.number / b.number, false};
      return {node.is("/") ? mpz_class(a.number.get_num() / b.number.get_num())
                           : mpz_class(a.number.get_num() % b.number.get_num())};
  }
}

bool Evaluator::are_unique(const std::vector<Node>& names) {
  const auto& first = arrays_[names.front().text].values;
  std::set<std::vector<Value>> seen;
  for (const auto& [subscripts, value] : first) {
    std::vector<Value> tuple;
    for (const Node& name : names) {
      const auto& values = arrays_[name.text].values;
      if (values.size() != first.size() || !values.contains(subscripts)) return false;
      tuple.push_back(values.at(subscripts));
    }
    if (!seen.insert(std::move(tuple)).second) return false;
  }
  return true;
}

bool Evaluator::is_in(const Value& value, const Node& name) {
  Array& array = arrays_[name.text];
  if (!array.counts) {
    array.counts.emplace();
    for (const auto& [subscripts, one] : array.values) ++(*array.counts)[one];
  }
  return (*array.counts)[value] > 0;
}

bool Evaluator::is_true(const Node& node) {
  const std::vector<Node>& parts = node.parts;
  if (node.is("ISEOF")) return rest_.empty();
  if (node.is("MATCH")) return !rest_.empty() && contains(string_of(parts[0]), rest_.front());
  if (node.is("UNIQUE")) return are_unique(parts);
  if (node.is("INARRAY")) return is_in(value_of(parts[0]), parts[1]);
  if (node.is("!")) return !is_true(parts[0]);
  if (node.is("&&")) return is_true(parts[0]) && is_true(parts[1]);
  if (node.is("||")) return is_true(parts[0]) || is_true(parts[1]);
  if (node.kind != Node::Kind::operation ||
      !contains(std::array{"<", ">", "<=", ">=", "==", "!="}, node.text))
    reject_script(node, "expected a test");
  const Value a = value_of(parts[0]);
  const Value b = value_of(parts[1]);
  if (a.string.has_value() != b.string.has_value())
    reject_script(node, "a string is compared with a number");
  if (node.is("!=")) return a != b;
  return a == b ? node.text.ends_with('=') : node.text.front() == (a < b ? '<' : '>');
}

}  // namespace crosscheck::checktestdata
