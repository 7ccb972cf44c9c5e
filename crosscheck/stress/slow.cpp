#include "crosscheck/stress/slow.hpp"

#include "crosscheck/run/program_subject.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

using patterns::Judged;
using patterns::Meter;

constexpr double seconds_to_first_save = 5;
constexpr std::size_t most_saved_patterns = 200;

void add_case(patterns::PatternSearch& search, const std::function<std::optional<Case>()>& make) {
  search.add_chore([&search, make](Meter& meter) {
    if (std::optional<Case> test = make()) search.judge(meter, *std::move(test));
  });
}

void set_hash_traps(patterns::PatternSearch& search, patterns::Ground& ground,
                    const patterns::Clues& clues) {
  for (const auto& trap : hash_trap_cases(ground, clues)) {
    search.add_chore([&search, trap](Meter& meter) {
      for (Case& test : trap()) {
        test.must_be_answered = true;
        search.judge(meter, std::move(test));
      }
    });
  }
}

}  // namespace

Slow::Slow(SlowProblem problem, Submission submission, Path dir, SlowScope scope)
    : problem_(std::move(problem)),
      submission_(std::move(submission)),
      dir_(std::move(dir)),
      scope_(scope) {
  problem_.task.name = problem_.id.problem();
  for (EarlierCase& old : earlier_cases(dir_, problem_.id)) {
    // One plain run says nothing of a fault that needs more to show.
    const bool is_plain = old.tries == 1 && !old.needs_sanitizers;
    if (is_plain && old.program == program_key(submission_.name) && problem_.admits(old.test))
      earlier_.push_back(std::move(old));
  }
}

Path Slow::own_file(const std::string& ending) const {
  const std::string stem = submission_.is_command ? "command" : Path(submission_.name).stem();
  return fs::absolute(dir_).lexically_normal() / "slow" / problem() /
         fmt::format("{}-{:.6}{}", stem, content_name(program_key(submission_.name)), ending);
}

Json Slow::saved_patterns() const {
  const Path file = own_file(".json");
  if (!scope_.is_campaign || !is_file(file)) return Json::array();
  const Json json = Json::parse(read_file(file, SIZE_MAX), nullptr, false);
  if (!json.is_object() || !json.value("format", Json()).is_number_integer() ||
      !json.value("patterns", Json()).is_array())
    throw InputError(shown_path(file) + " is damaged. Remove it, and the search begins anew");
  require_known_format(json.at("format"), file);
  return json.at("patterns");
}

void Slow::add_chores(Search& search, const patterns::Clues& clues, const Json& saved,
                      double seconds) {
  for (const EarlierCase& old : earlier_) {
    Case test = old.test;
    test.must_be_answered =
        problem_.has_reference && exists(Path(old.file).replace_extension(".out"));
    add_case(search, [test] { return test; });
  }
  if (Case last{"", "the slowest input of the last run"};
      scope_.is_campaign && is_file(own_file(".in"))) {
    last.input = read_file(own_file(".in"), SIZE_MAX);
    if (problem_.admits(last) && last.is_validated) add_case(search, [last] { return last; });
  }
  for (const auto& make : problem_.given) add_case(search, make);
  for (const auto& make : problem_.templates) {
    search.add_chore([=, this, &search](Meter&) {
      for (patterns::InputTemplate& form : make()) {
        patterns::Ground& ground = search.add_template(std::move(form), saved);
        if (problem_.has_reference && scope_.recipes == patterns::Recipes::on)
          set_hash_traps(search, ground, clues);
      }
    });
  }
  for (const Stopwatch elapsed; const auto& make : problem_.stored)
    add_case(search, [=] { return elapsed.seconds() < seconds / 3 ? make() : std::nullopt; });
}

// A validator may allow more than the statement does, and then the reference is the first to fail.
patterns::Cost Slow::judge(Subject& subject, const Case& test) try {
  const patterns::Cost cost = ProgramMeters::judge(problem_.task, subject, test);
  judged_.add(test.input);
  longest_.change([&](std::string& longest) {
    if (test.input.size() > longest.size()) longest = test.input;
  });
  const auto is_this = [&](const EarlierCase& old) { return old.test.input == test.input; };
  if (!cost.failure && std::ranges::any_of(earlier_, is_this)) ++earlier_passed_;
  return cost;
} catch (const HelperError& error) {
  if (error.role != Role::reference || error.input != test.input) throw;
  // A brute force may have small arrays, and the program's time still counts.
  if (problem_.has_brute_force && test.is_validated && test.input.size() > 300) {
    notes_.add(note::reference_fails_when_large);
    Case unanswered = test;
    unanswered.answer = Answer{};
    return judge(subject, unanswered);
  }
  notes_.add(note::patterns_dropped, {error.what()});
  why_left_out_.change([&](std::string& why) { why = error.what(); });
  return {.is_left_out = true};
}

std::vector<SourceCount> Slow::counts_of(const Search& search) const {
  constexpr std::array names{"small", "medium", "large", "full size", "edits"};
  const patterns::SearchCounts counts = search.counts();
  std::vector<SourceCount> sources{
      {.name = "earlier counterexamples",
       .tests = earlier_passed_,
       .skipped = earlier_.size() - std::min<std::size_t>(earlier_passed_, earlier_.size())}};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (counts.runs.at(i) > 0)
      sources.push_back({names.at(i), counts.runs.at(i), 0, counts.seconds.at(i)});
  }
  return sources;
}

void Slow::search_for(Search& search, const Program& program, const ProgramMeters& meters,
                      const Json& saved, const HuntOptions& options) {
  const auto make_meter = [&] {
    Meter meter = meters.make(program.limits.cpu_seconds / 2);
    const auto subject = std::make_shared<ProgramSubject>(submission_.name, program);
    meter.judge = [this, subject](const Case& test) { return judge(*subject, test); };
    return meter;
  };
  const auto save = [&] {
    const std::optional<Judged> worst = scope_.is_campaign ? search.worst() : std::nullopt;
    if (!worst) return;
    write_file(own_file(".in"), worst->test.input, Durability::synced);
    // A short run may not have come to all of the earlier ones.
    Json patterns = search.saved_patterns();
    for (const Json& old : saved) {
      if (patterns.size() < most_saved_patterns && !contains(patterns, old))
        patterns.push_back(old);
    }
    write_file(own_file(".json"), json_text({{"format", format_version}, {"patterns", patterns}}),
               Durability::synced);
  };
  StatusLine status;
  Stopwatch since_saved;
  search.run(make_meter, options.jobs, options.seconds, [&](double elapsed) {
    if (options.on_progress) options.on_progress(counts_of(search), elapsed);
    if (since_saved.seconds() > std::clamp(elapsed, seconds_to_first_save, 60.0)) {
      save();
      since_saved = {};
    }
    if (!status.is_due()) return;
    const auto [seconds, origin] = search.worst_seconds_and_origin();
    status.show(fmt::format(
        "{} in {}{}", counted(sum_of(search.counts().runs), "run"), format_duration(elapsed),
        origin.empty() ? "" : fmt::format("; the slowest takes {}", format_duration(seconds))));
  });
  save();
}

void Slow::conclude(CheckReport& report, const Judged& worst) {
  if (!worst.cost.failure) {
    Finding& slowest = report.slowest.emplace(Finding{.input = worst.test.input,
                                                      .origin = worst.test.origin,
                                                      .is_validated = worst.test.is_validated});
    save(slowest, own_file("").parent_path(), own_file("").filename());
    return;
  }
  Finding& found = report.hunt.found.emplace(*worst.cost.failure);
  found.why_not_shrunk = "`slow` looks for the costliest input, and not the smallest";
  if (!found.is_validated) found.doubt = problem_.doubt(worst.test);
  report.hunt.first_seen = found;
  report.verdict = found.is_validated ? found.verdict : Verdict::DIFF;
  report.notes = notes_on(problem_.task, found, found);
  std::erase_if(report.notes, [](const Note& note) { return note.is(note::limit_passed); });
  save(found, findings_folder(dir_, problem()));
  save_problem_id(found, problem_.id, submission_.name);
}

CheckReport Slow::run(const HuntOptions& options) {
  const ScratchFolder folder;
  Settings settings = problem_.settings;
  settings.is_sanitized = false;
  const Program program = prepare(submission_, folder.path(), settings);
  if (submission_.code) require_headers(*submission_.code, program);
  CheckReport report = first_report(submission_.name, program);
  if (report.verdict == Verdict::CE) return report;

  const Stopwatch elapsed;
  const ProgramMeters meters(program);
  const patterns::Clues clues = clues_in(program);
  const Json saved = saved_patterns();
  Search search(
      {options.seed, program.limits, meters.can_count(), clues, scope_.recipes, {}, problem_.edit});
  add_chores(search, clues, saved, options.seconds);
  search_for(search, program, meters, saved, options);
  report.hunt.seconds = elapsed.seconds();
  report.hunt.sources = counts_of(search);
  if (options.on_progress) options.on_progress(report.hunt.sources, report.hunt.seconds);

  std::optional<Judged> worst = search.worst();
  const bool has_large_input = search.has_reached_full_size() || longest_.get().size() >= 20'000;
  if (!worst || (!worst->cost.failure && !has_large_input)) {
    throw_if_stopped();
    if (const std::string why = why_left_out_.get(); !why.empty())
      throw HarnessError("no large input could be judged, so this is not a pass: {}", why);
    throw HarnessError(
        "no large input could be made, so this is not a pass. Give a generator that prints one, or "
        "a --statement");
  }
  if (!worst->cost.failure && problem_.has_reference && stop_signal() == 0) {
    ProgramSubject subject(submission_.name, program);
    Case answered = worst->test;
    answered.must_be_answered = true;
    worst->cost.failure = judge(subject, answered).failure;
  }
  conclude(report, *worst);
  report.hunt.peak = {worst->cost.seconds, worst->test.origin, search.peak_bytes()};
  report.has_judged_outputs = problem_.has_reference;
  if (!report.hunt.found && stop_signal() == 0 && problem_.notes_on_pass)
    report.notes = problem_.notes_on_pass(longest_.get());
  if (!saved.empty())
    report.notes.push_back({note::search_resumed, {counted(saved.size(), "pattern")}});
  add_notes(report.notes, notes_on(program));
  add_notes(report.notes, notes_.get());
  const std::optional<CompiledParser>& parser = problem_.task.parser;
  if (scope_.explains && (!report.hunt.found || report.hunt.found->verdict != Verdict::WA))
    report.slowness = explain_slowness(
        program, *worst, parser ? std::make_shared<CompiledParser>(*parser) : nullptr);
  report.seconds = elapsed.seconds();
  return report;
}

}  // namespace crosscheck
