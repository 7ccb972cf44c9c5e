#include "crosscheck/suite/suite.hpp"

#include "cli/folders.hpp"
#include "crosscheck/report/suite_report.hpp"
#include "crosscheck/spec/folder.hpp"
#include "crosscheck/spec/with_statement.hpp"
#include "crosscheck/suite/store.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

using suite::FolderResult;

// "2/8" is every eighth folder, from the third.
Words folders_of_shard(const Options& options) {
  if (options.shard.empty()) return options.problem_list;
  const Words parts = split(options.shard, '/');
  const std::int64_t own = parts.size() == 2 ? whole_in(parts[0]).value_or(-1) : -1;
  const std::int64_t count = parts.size() == 2 ? whole_in(parts[1]).value_or(0) : 0;
  if (own < 0 || own >= count) throw UsageError("--shard is K/N, with K from 0 to N - 1");
  Words folders;
  for (std::int64_t i = own; i < std::ssize(options.problem_list); i += count)
    folders.push_back(options.problem_list[i]);
  return folders;
}

ProblemSpec spec_for_suite(const std::string& folder, Options options) {
  if (is_built_in(folder))
    throw UsageError(
        "{} is a built-in problem, whose tests `mutants` scores. For a folder, write ./{}", folder,
        folder);
  ProblemSpec spec = read_folder(folder, LooseFiles::used);
  // With no validator, the folder's own statement says what is valid.
  if (options.statement.empty() && options.validator.empty() && spec.validators.empty())
    options.statement = spec.own_statement;
  spec = opened_folder(std::move(spec), options);
  for (const std::string& file : options.programs | std::views::reverse) {
    if (solution_at(spec, file) == nullptr)
      spec.solutions.insert(spec.solutions.begin(),
                            {submission_for(spec, file).code.value(), {"right"}});
  }
  return spec;
}

// All that decides a result, but for the folder's own files.
std::string options_key(const Options& options) {
  Words words{options.time,
              options.time_limit,
              std::to_string(options.memory_limit),
              std::to_string(options.count),
              options.builds ? "build" : "",
              options.has_seed ? std::to_string(options.seed) : ""};
  for (const std::string& file :
       joined(options.programs, {options.statement, options.validator, options.checker}))
    words.push_back(is_file(file) ? content_name(read_file(file)) : "");
  return shell_words(words);
}

// Whatever goes wrong is part of the result, so that the other folders get their turn.
FolderResult result_for(const std::string& folder, const Options& options,
                        const suite::SuiteOptions& how) {
  const Stopwatch elapsed;
  const bool is_one_of_many = options.problem_list.size() > 1;
  FolderResult result;
  result.folder = folder;
  result.seed = options.seed;
  result.is_build = options.builds;
  Path place;
  try {
    const Path real = fs::weakly_canonical(fs::absolute(folder));
    const Path dir = results_folder(options, {.folder = real});
    if (!is_one_of_many && !is_directory(real)) spec_for_suite(folder, options);
    const Path own = suite::place_for(dir, real);
    result.fingerprint = suite::fingerprint_of(real, options_key(options));
    const std::optional<FolderResult> old = suite::stored_result(own);
    if (old && is_one_of_many && old->fingerprint == result.fingerprint && old->errors.empty()) {
      say(on_one_line(folder) + ": " + suite_verdict(*old) + ", as an earlier run found");
      return *old;
    }
    if (old) suite::remove_result(own, *old);
    place = own;
    suite::run_suite(spec_for_suite(folder, options), how, place, result);
  } catch (const HelperError& error) {
    result.add_error(helper_error_text(error));
  } catch (const UsageError& error) {
    result.add_error(error.what(), exit_usage);
  } catch (const Interrupted&) {
    result.add_error("it was stopped");
  } catch (const std::exception& error) {
    result.add_error(error.what());
  }
  result.seconds = elapsed.seconds();
  if (!place.empty()) suite::store_result(place, result);
  for (const std::string& error : result.errors)
    remark("crosscheck: " + (is_one_of_many ? on_one_line(folder) + ": " : "") + printable(error));
  say(suite_text(result));
  return result;
}

int conclude(const SuiteResults& results, const Options& options, const Path& page) {
  if (results.size() > 1) say(table(suite_rows(results), 2));
  if (options.json) emit(json_text(suite_json(results)));
  if (!page.empty()) write_file(page, suite_page(results));
  int code = exit_clean;
  for (const FolderResult& result : results) code = graver(code, result.exit_code());
  return code;
}

}  // namespace

int suite_command(const Options& options) {
  suite::SuiteOptions how{
      settings_of(options),
      {options.seed, options.seconds_or(options.builds ? 80 : 30), options.job_count()},
      options.builds};
  how.settings.is_sanitized = false;
  if (options.count > 0) how.most_tests = options.count;
  SuiteResults results;
  const Words folders = folders_of_shard(options);
  // A merge then knows of those that this run never comes to.
  if (!options.shard.empty()) make_folder(Path(options.dir) / "suite");
  for (const std::string& folder : options.shard.empty() ? Words{} : folders)
    suite::place_for(options.dir, fs::weakly_canonical(fs::absolute(folder)));
  for (const std::string& folder : folders) {
    if (stop_signal() == 0) results.push_back(result_for(folder, options, how));
  }
  return conclude(results, options, options.html);
}

int merge_suites(const Options& options) {
  std::map<std::string, FolderResult> by_folder;
  for (const std::string& dir : options.files) {
    if (!is_directory(Path(dir) / "suite"))
      throw UsageError(on_one_line(dir) + " has no results of `suite`");
    for (const Path& place : suite::places_in(dir)) {
      FolderResult result = suite::merge_place(place, options.dir);
      for (const std::string& error : result.errors)
        remark("crosscheck: " + on_one_line(result.folder) + ": " + printable(error));
      by_folder[suite::owner_of(place)] = std::move(result);
    }
  }
  const SuiteResults results = mapped(std::views::values(by_folder));
  if (results.empty()) throw HarnessError("no folder has been scored there, so this is not a pass");
  if (results.size() == 1) say(suite_text(results.front()));
  const Path page = Path(options.dir) / "suite.html";
  const int code = conclude(results, options, page);
  say("Report: " + shown_path(page));
  return code;
}

}  // namespace crosscheck
