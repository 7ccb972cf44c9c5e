#include "tests/unit/problems.hpp"

#include <algorithm>

#include "crosscheck/problem/erase.hpp"
#include "problems/fishing/problem.hpp"
#include "problems/snake/problem.hpp"

namespace crosscheck {
namespace {

// A problem of another shape than ours: a word, and places in an array of signed numbers.
struct Lookup {
  std::string word;
  std::vector<std::int64_t> values;
  std::vector<int> places;
};

struct LookupProblem : Description<Lookup, int> {
  static Input read(Reader& in) {
    Input input{in.word("word", "abc", 1, 20), {}, {}};
    const auto count = in.count("N", 1, 50);
    in.records(count, [&] { input.values.push_back(in.integer("value", INT64_MIN, INT64_MAX)); });
    in.records(in.count("Q", 0, 50),
               [&] { input.places.push_back(in.integer("place", 1, count.value)); });
    return input;
  }
  static std::string write(const Input& input) {
    Writer out;
    out.line(input.word)
        .line(input.values.size(), input.values)
        .line(input.places.size(), input.places);
    return out.take();
  }
  static Input generate(Choices& choices, int /*size*/) { return {"a", {choices.pick(0, 1)}, {}}; }
  static int reference(const Input& /*input*/) { return 0; }
  static std::string answer(int outcome) { return std::to_string(outcome); }
  static std::vector<Solver> solvers() { return {{"only", reference}}; }
};

}  // namespace

std::vector<Problem> linked_problems() {
  return {erase_types<fishing::Fishing>("fishing"), erase_types<snake::Snake>("snake"),
          erase_types<LookupProblem>("lookup")};
}

}  // namespace crosscheck
