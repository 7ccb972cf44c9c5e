#include "crosscheck/stress/stress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/input/encoding.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

// As a judge would give it, however it was saved.
std::string read_input(const std::string& file) {
  std::string text = replaced(decode_input(read_file(file)), "\r\n", "\n");
  if (trimmed(text).empty()) throw InputError(file + " is empty");
  return text.ends_with('\n') ? text : text + "\n";
}

}  // namespace

Stress::Stress(StressFiles files, const Settings& settings, Path dir, double run_seconds)
    : files_(std::move(files)), dir_(std::move(dir)) {
  for (const std::string& file : files_.inputs)
    given_.push_back({read_input(file), "the input " + shown_path(file), {}, true, false});
  build(settings, run_seconds);
  lineage_.reference = reference_->helper().identity();
  for (const auto& generator : generators_)
    lineage_.generators.push_back(generator->helper().identity());
  supply_.emplace(generators_, validator_.get(), *reference_, compared_);
  task_.name = lineage_.problem();
  task_.limits = settings.limits;
  task_.oracle = std::bind_front(&Stress::answer_to, this);
  task_.sources = std::bind_front(&Stress::sources, this);
  task_.reducer = std::bind_front(&Supply::shrink, &*supply_);
  gather_stored_cases();
}

// All are built at once. A helper's hosts start later, in this thread, since they end with theirs.
void Stress::build(const Settings& settings, double run_seconds) {
  program_.emplace([this, settings] { return prepare(files_.program, folder_.path(), settings); });
  const auto begin = [](auto make) { return std::async(std::launch::async, make); };
  auto reference =
      begin([&] { return std::make_unique<Reference>(files_.reference, settings, run_seconds); });
  auto validator = begin([&] {
    return files_.validator.empty() ? nullptr
                                    : std::make_unique<Validator>(files_.validator, settings);
  });
  auto checker = begin([&] {
    return files_.checker.empty() ? token_checker(files_.leniency)
                                  : outside_checker(files_.checker, settings);
  });
  std::vector<std::future<std::unique_ptr<Generator>>> generators;
  generators.reserve(files_.generators.size());
  for (const std::string& file : files_.generators)
    generators.push_back(begin([&] { return std::make_unique<Generator>(file, settings); }));
  for (auto& generator : generators) generators_.emplace_back(generator.get())->study();
  reference_ = reference.get();
  validator_ = validator.get();
  task_.checker = checker.get();
}

void Stress::gather_stored_cases() {
  earlier_ = earlier_cases(dir_, lineage_);
  if (!validator_) return;
  std::erase_if(earlier_, [&](const EarlierCase& old) {
    const bool is_rejected = validator_->objection(old.test.input).has_value();
    if (is_rejected)
      warnings_.push_back("The validator rejects " + old.test.origin + ", so that was left out.");
    return is_rejected;
  });
  for (EarlierCase& old : earlier_) old.test.is_validated = true;
  for (Case& test : given_) {
    if (const auto objection = validator_->objection(test.input))
      throw InputError("the validator rejects " + test.origin + ": " + *objection);
    test.is_validated = true;
  }
}

std::vector<Source> Stress::sources(std::uint64_t seed) {
  std::vector<Case> again;
  for (const EarlierCase& old : earlier_) again.insert(again.end(), old.tries, old.test);
  std::vector<Source> all{listed_source("earlier counterexamples", std::move(again), 1)};
  all.front().goes_first = true;
  if (!given_.empty()) all.push_back(listed_source("given inputs", given_, 1));
  std::ranges::move(supply_->sources(seed), std::back_inserter(all));
  return all;
}

Answer Stress::answer_to(const std::string& input, bool may_guess) {
  if (!may_guess) return reference_->sure(input, task_.checker);
  Answer answer = reference_->guess(input);
  if (answer.text) compared_.add(input);
  return answer;
}

void Stress::try_helpers() {
  first_inputs_ = supply_->first_inputs();
  first_inputs_.insert(first_inputs_.end(), given_.begin(), given_.end());
  constexpr std::size_t most_tries = 5;
  for (std::size_t i = 0; i < std::min(first_inputs_.size(), most_tries); ++i) {
    const std::string& input = first_inputs_[i].input;
    const Answer answer = reference_->guess(input);
    if (!answer.text) continue;
    if (files_.checker.empty()) return;
    if (task_.checker(input, *answer.text, *answer.text)) reference_->sure(input, task_.checker);
    if (accepts_anything(task_.checker, input, *answer.text))
      warnings_.push_back(
          "The checker " + on_one_line(files_.checker) +
          " accepts an empty output, and nonsense too. To reject an output, it must exit with 1.");
    return;
  }
  reference_->blame_for_not_finishing(first_inputs_.front().input);
}

// Two programs that print nothing agree on every input.
void Stress::require_some_output() {
  const auto is_silent = [&] {
    return files_.checker.empty() && reference_->answers() == std::set<std::string>{""};
  };
  const std::vector<Source> more = supply_->sources(0);
  const Stopwatch elapsed;
  for (std::size_t i = 0; is_silent() && !more.empty() && i < 300 && elapsed.seconds() < 3; ++i)
    reference_->guess(more[i % more.size()].at(i).value().input);
  if (is_silent())
    reference_->helper().blame("prints nothing on any input", first_inputs_.front().input);
}

void Stress::add_remarks(CheckReport& report) const {
  const std::optional<Finding>& found = report.hunt.found;
  std::vector<std::string> notes;
  if (found && !found->is_validated)
    notes.emplace_back(
        "Nothing here vouches for this input. If it is not valid, delete its file, or give a "
        "--validator.");
  const SourceCount& again = report.hunt.sources.front();
  const bool was_earlier = found && std::ranges::any_of(earlier_, [&](const EarlierCase& old) {
                             return old.test.input == report.hunt.first_seen.input;
                           });
  if (!earlier_.empty() && !was_earlier && again.skipped == 0)
    notes.push_back(
        fmt::format("It now passes the {}.", counted(earlier_.size(), "earlier counterexample")));
  notes = joined(notes, supply_->notes());
  const std::string unsanitized = reference_->helper().program().why_not_sanitized();
  if (!unsanitized.empty()) notes.push_back("In the reference: " + unsanitized);
  if (const std::string note = reference_->note_on_giving_up(); !found && !note.empty())
    notes.push_back(note);
  report.notes = joined(report.notes, notes);

  report.warnings = joined(report.warnings, warnings_);
  if (found) return;
  report.warnings = joined(report.warnings, supply_->warnings());
  if (!files_.program.is_command &&
      content_name(read_file(files_.program.name, std::string::npos)) == lineage_.reference)
    report.warnings.emplace_back(
        "The program is the same as the reference, so they agree of course.");
  if (reference_->answers().size() == 1 && compared().distinct > 1 && files_.checker.empty())
    report.warnings.emplace_back(
        "The right answer was the same for every input, so they tested little.");
}

CheckReport Stress::run(const HuntOptions& options) {
  try_helpers();
  const Program& program = program_->get();
  if (std::ranges::any_of(earlier_, &EarlierCase::needs_sanitizers))
    program.await_sanitized_build();
  CheckReport report = check_program(task_, files_.program.name, program, options);
  if (report.verdict == Verdict::CE) return report;
  if (stop_signal() == 0) require_some_output();
  // Its sanitized build may have come too late for the hunt.
  for (std::size_t i = 0; !report.hunt.found && i < std::min<std::size_t>(first_inputs_.size(), 8);
       ++i) {
    if (!reference_->is_beyond(first_inputs_[i].input))
      reference_->look_for_undefined_behaviour(first_inputs_[i].input);
  }
  if (std::optional<Finding>& found = report.hunt.found) {
    save(*found, findings_folder(dir_, problem()));
    save_lineage(*found, lineage_);
  }
  add_remarks(report);
  return report;
}

}  // namespace crosscheck
