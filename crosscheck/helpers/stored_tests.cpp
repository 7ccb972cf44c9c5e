#include "crosscheck/helpers/stored_tests.hpp"

#include <algorithm>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view recipe_of_test = "test\n";

std::string without_returns(const std::string& text) { return replaced(text, "\r\n", "\n"); }

std::uintmax_t input_bytes_of(const StoredTest& test) {
  std::error_code gone;
  if (test.call) return UINTMAX_MAX;
  return test.input.empty() ? test.input_text.size() : fs::file_size(test.input, gone);
}

}  // namespace

std::string read_test_file(const Path& file) {
  const std::string bytes = read_file(file, most_test_bytes);
  const std::string text = without_returns(without_wide_encoding(bytes));
  // An editor on Windows does not end the last line.
  return text == bytes ? text : with_line_end(text);
}

Path StoredTests::spooled(std::size_t index, const char* extension) const {
  return spool_ / (std::to_string(index) + extension);
}

bool StoredTests::make(std::size_t index) {
  const StoredTest& test = spec_.tests[index];
  MadeTest made;
  try {
    made = helpers_.builds.make(test.call.value());
  } catch (const HelperError& error) {
    has_broken_maker_ = true;
    notes_.add(note::test_not_made, {on_one_line(test.name), error.what()});
    return false;
  } catch (const HarnessError& error) {
    notes_.add(note::generator_cannot_run, {error.what()});
    return false;
  }
  write_file(spooled(index, ".in"), is_verbatim() ? made.input : without_returns(made.input));
  if (!made.answer.empty()) write_file(spooled(index, ".ans"), without_returns(made.answer));
  return true;
}

Case StoredTests::read(std::size_t index) const {
  const StoredTest& stored = spec_.tests[index];
  Case test{stored.call            ? read_file(spooled(index, ".in"), SIZE_MAX)
            : stored.input.empty() ? stored.input_text
            : is_verbatim()        ? read_file(stored.input, most_test_bytes)
                                   : read_test_file(stored.input),
            "the test " + on_one_line(stored.name)};
  if (stored.has_answer())
    test.answer = Answer{stored.answer_text ? *stored.answer_text : read_test_file(stored.answer)};
  if (!test.answer && stored.call && exists(spooled(index, ".ans")))
    test.answer = Answer{read_test_file(spooled(index, ".ans"))};
  test.needs_fresh_process = true;
  test.recipe = std::string(recipe_of_test) + stored.name;
  test.group = stored.group;
  return test;
}

StoredTests::Prepared StoredTests::prepare(std::size_t index) {
  if (spec_.tests[index].call && !make(index)) return {};
  const Case test = read(index);
  if (const auto objection = helpers_.validators.objection(test)) {
    const std::string message =
        "the validator " + on_one_line(objection->validator) +
        " rejects it: " + excerpt(objection->message, 12, 800) +
        (mentions(test.input, {"\r\n"}) ? "\nIts lines end with CRLF, as on Windows." : "");
    if (holds_reference_) notes_.add(note::invalid_test, {test.origin, message});
    invalid_.change([&](auto& all) { all[index] = {spec_.tests[index].name, message}; });
    return {};
  }
  Prepared prepared{true};
  Reference* reference = helpers_.reference;
  // Where answers may be hints, it is for the helpers to say whether the reference can give one.
  if (reference == nullptr || (test.answer ? !holds_reference_ : spec_.answers_may_be_hints))
    return prepared;
  const Answer own = test.answer ? reference->held_to(test, helpers_.checkers.at(test.group))
                                 : reference->guess(test);
  if (!own.text) notes_.add(note::reference_misses_test, {test.origin});
  if (holds_reference_) prepared.factors = own.factors;
  prepared.has_made_answer = !test.answer && own.text;
  if (prepared.has_made_answer) write_file(spooled(index, ".out"), own.text.value_or(""));
  return prepared;
}

std::optional<Case> StoredTests::at(std::size_t index) {
  const Prepared& prepared = entries_.at(index).get([&] { return prepare(index); });
  if (!prepared.is_usable) {
    has_unusable_test_ = true;
    return std::nullopt;
  }
  Case test = read(index);
  if (prepared.has_made_answer)
    test.answer = Answer{read_file(spooled(index, ".out"), SIZE_MAX), true};
  if (test.answer) test.answer->factors = prepared.factors;
  return test;
}

std::optional<std::size_t> StoredTests::index_of(const Case& test) const {
  if (!test.recipe.starts_with(recipe_of_test)) return std::nullopt;
  const auto found =
      std::ranges::find(spec_.tests, test.recipe.substr(recipe_of_test.size()), &StoredTest::name);
  if (found == spec_.tests.end()) return std::nullopt;
  return found - spec_.tests.begin();
}

std::vector<std::size_t> StoredTests::by_size(bool are_large) const {
  constexpr std::uintmax_t most_small_bytes = 1 << 16;
  const auto bytes = mapped(spec_.tests, input_bytes_of);
  auto indices = sorted_by(indices_of(bytes), [&](std::size_t index) { return bytes[index]; });
  std::erase_if(indices,
                [&](std::size_t index) { return (bytes[index] > most_small_bytes) != are_large; });
  return indices;
}

std::vector<Case> StoredTests::smallest(std::size_t most,
                                        const std::function<bool(const Case&)>& will_do) {
  std::vector<Case> cases;
  for (const std::size_t index : small_ones()) {
    auto test = cases.size() < most ? at(index) : std::nullopt;
    if (test && (!will_do || will_do(*test))) cases.push_back(*std::move(test));
  }
  return cases;
}

Source StoredTests::source(std::string name, std::vector<std::size_t> indices) {
  // It keeps its own count, since some may be left out.
  const auto next = std::make_shared<std::atomic<std::size_t>>(0);
  const auto next_usable = [this, next, indices = std::move(indices)](std::size_t) {
    std::optional<Case> test;
    for (std::size_t place = 0; !test && (place = (*next)++) < indices.size();)
      test = at(indices[place]);
    return test;
  };
  return {.name = std::move(name),
          .kind = Source::Kind::listed,
          .at = next_usable,
          .share = 1,
          .is_stored = true};
}

void StoredTests::hold_reference() {
  for_each_index(holds_reference_ ? size() : 0, core_count(), [&](std::size_t index) {
    if (spec_.tests[index].has_answer()) entries_[index].get([&] { return prepare(index); });
  });
}

std::vector<InvalidTest> StoredTests::invalid() const {
  return mapped(invalid_.get(), [](const auto& entry) { return entry.second; });
}

}  // namespace crosscheck
