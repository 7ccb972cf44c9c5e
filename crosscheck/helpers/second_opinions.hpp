// A folder's other solutions that should never give a wrong answer. They are asked before anyone is
// blamed on the reference's word. Thread-safe.
#pragma once

#include <fmt/format.h>

#include "crosscheck/helpers/stored_tests.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

class SecondOpinions {
 public:
  // `settings` are those of a program under test.
  SecondOpinions(const ProblemSpec& spec, const Helper& reference, StoredTests& tests,
                 const std::vector<Checker>& checkers, const Settings& settings, NoteLog& notes)
      : spec_(spec),
        reference_(reference),
        tests_(tests),
        checkers_(checkers),
        settings_(settings_for(Role::reference, settings, 10)),
        notes_(notes),
        seats_(spec.solutions.size()) {
    settings_.is_sanitized = false;
  }

  // Throws HelperError if one of them fails, or gives another answer. `accused` has no say.
  void second(const Case& test, const std::string& answer, const std::string& accused) {
    for_each_index(seats_.size(), core_count(), [&](std::size_t index) {
      const Solution& solution = spec_.solutions[index];
      const std::string name = solution.code.name();
      if (solution.label.allows(Verdict::WA) || name == reference_.file() || name == accused)
        return;
      const std::optional<Helper>& member = seats_[index].get([&] { return seat(solution); });
      if (!member) return;
      if (const auto error = dissent(*member, solution.label, test, answer))
        throw HelperError(*error);
    });
  }

 private:
  // One that fails the smallest stored tests, as on another version of its language, is no witness.
  std::optional<Helper> seat(const Solution& solution) try {
    constexpr std::size_t trials = 3;
    Helper member(solution.code, settings_);
    for (const Case& test : tests_.smallest(trials)) {
      if (!spec_.tests[tests_.index_of(test).value()].has_answer()) continue;
      if (!dissent(member, solution.label, test, test.answer.value().text.value())) continue;
      notes_.add(note::solution_fails_test, {on_one_line(member.file()), test.origin});
      return std::nullopt;
    }
    return member;
  } catch (const HelperError& error) {
    if (error.file != solution.code.name()) throw;
    notes_.add(note::solution_does_not_compile, {on_one_line(error.file)});
    return std::nullopt;
  } catch (const CannotRun& error) {
    notes_.add(note::solution_cannot_run, {on_one_line(solution.code.name()), error.why});
    return std::nullopt;
  } catch (const HarnessError& error) {
    notes_.add(note::helper_failed, {error.what()});
    return std::nullopt;
  }

  // Nothing if it agrees, or abstains as its label allows.
  std::optional<HelperError> dissent(const Helper& member, const Label& label, const Case& test,
                                     const std::string& answer) const {
    const HelperRun run = member.solve(test, {}, label.is_right() ? member.most_seconds() : 1);
    const auto dispute = [&](const std::string& what, const std::string& detail) {
      return HelperError(
          Role::reference, reference_.file(),
          fmt::format("is in doubt, so nobody is blamed: {} should be right too, but {}",
                      on_one_line(member.file()), what),
          test.input, detail);
    };
    if (!run.ok()) {
      if (run.hit_a_limit() || label.allows(Verdict::RE)) return std::nullopt;
      return dispute("it " + run.trouble(), run.dialogue ? run.dialogue->text : run.errors);
    }
    const auto complaint = checkers_.at(test.group)(test.input, answer, run.output);
    if (!complaint) return std::nullopt;
    return dispute("the two disagree",
                   fmt::format("{}:\n{}\n{}:\n{}\n{}", reference_.file(), gist(answer),
                               member.file(), gist(run.output), *complaint));
  }

  const ProblemSpec& spec_;
  const Helper& reference_;
  StoredTests& tests_;
  const std::vector<Checker>& checkers_;
  Settings settings_;
  NoteLog& notes_;
  // One for each of the spec's solutions.
  std::vector<Lazy<std::optional<Helper>>> seats_;
};

}  // namespace crosscheck
