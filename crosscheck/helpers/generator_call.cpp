// Finds out how a user's generator wants to be called, since each shell loop has its own way,
// and names the likely cause if no way works.

#include <cmath>
#include <regex>

#include "crosscheck/helpers/generator.hpp"

namespace crosscheck {
namespace {

constexpr std::int64_t small_number = 5;
constexpr std::int64_t other_number = 50;
// As far as a shell loop is usually run. A larger size may well be beyond the problem's limits.
constexpr std::int64_t most_size = 1000;
constexpr std::int64_t large_seed = 999'999'937;

bool has_drawn(const HelperRun& run) { return !run.written.front().empty(); }

}  // namespace

// The draws are always the same, so any change in the text comes from the number.
HelperRun Generator::probe(std::int64_t number, double seconds) const {
  const Script script{.keeps_log = number <= other_number};
  return run_once(script, commands_.arguments_for(number), std::nullopt, seconds, number);
}

void Generator::learn_call() {
  HelperRun first = probe(small_number, helper_.most_seconds());
  if (first.has_read_stdin) learn_use_of_stdin(first);
  if (first.hit_a_limit()) blame_for(first, "");
  if (has_printed(first)) {
    has_printed_ = true;
    if (!reads_seed_from_stdin_) learn_sizes(first);
    return;
  }
  // An empty input may come by chance.
  for (std::int64_t seed = 2; seed < 12 && first.ok() && !has_printed_; ++seed)
    has_printed_ = has_printed(
        run_once({seed}, commands_.arguments_for(seed), std::nullopt, helper_.most_seconds()));
  if (has_printed_) return;
  // It may have options, and no place for a seed.
  const Commands given = commands_;
  call_with(given.without_seed());
  if (!has_printed(probe(small_number, helper_.most_seconds()))) call_with(given);
}

// `echo $i | ./gen` is common. A solution in the generator's place reads stdin too.
void Generator::learn_use_of_stdin(HelperRun& first) {
  constexpr double seconds = 2;
  reads_seed_from_stdin_ = true;
  const HelperRun one = probe(small_number, seconds);
  if (has_printed(one)) {
    const HelperRun other = probe(other_number, seconds);
    const bool is_alike = other.output == one.output;
    if (has_printed(other) &&
        (has_drawn(one) ? is_alike : mentions(in_lower_case(users_text_), {"seed"}) && !is_alike)) {
      first = one;
      return;
    }
  }
  reads_seed_from_stdin_ = false;
  // It may only wait for a key at its end.
  if (!has_printed(first) ||
      (!has_drawn(first) && probe(other_number, seconds).output == first.output))
    blame_for(first, "");
}

void Generator::learn_sizes(const HelperRun& first) {
  const double seconds = 0.3 + 10 * first.cpu_seconds;
  const std::size_t most_bytes = std::max<std::size_t>(1 << 20, 20 * first.output.size());
  std::int64_t most = small_number;
  HelperRun largest = first;
  const auto reaches = [&](std::int64_t size) {
    HelperRun run = probe(size, seconds);
    if (!has_printed(run) || run.output.size() > most_bytes) return false;
    most = size;
    largest = std::move(run);
    return true;
  };
  if (!commands_.takes_seed() ||
      (reaches(other_number) && has_drawn(first) && largest.output == first.output) ||
      has_printed(probe(large_seed, 2 * seconds)))
    return;
  if (most < other_number || !reaches(most_size)) {
    for (std::int64_t too_many = most < other_number ? other_number : most_size;
         too_many > most + 1 + most / 4;) {
      const auto middle = static_cast<std::int64_t>(std::ceil(std::sqrt(most * too_many)));
      if (!reaches(middle)) too_many = middle;
    }
  }
  // Otherwise it just fails on some seeds, and will be blamed for that.
  if (largest.output.size() <= first.output.size()) return;
  std::int64_t least = small_number;
  while (least > 1 && has_printed(probe(least - 1, seconds))) --least;
  commands_.use_sizes(least, most);
}

bool Generator::may_expect_small_rand() const {
  static const std::regex bare(R"(\brand\s*\(\s*\)(?![\s)]*[%&]))");
  return takes_flags(helper_.file()) && std::regex_search(users_text_, bare);
}

void Generator::blame_for(const HelperRun& run, const std::string& when) const {
  const std::optional<std::string> input =
      trimmed(run.output).empty() ? std::nullopt
                                  : std::optional(run.output.substr(0, max_input_bytes));
  if (!users_text_.empty() && run.has_read_stdin && !reads_seed_from_stdin_)
    helper_.blame("reads stdin, but a generator gets no input", input, run.errors,
                  {note::generator_reads_stdin});
  Notes advice;
  if (may_expect_small_rand() && !run.ok())
    advice.push_back({note::rand_max, {on_one_line(helper_.file())}});
  if (commands_.is_seed_alone() &&
      mentions(users_text_, {"argv[2]", "argv[1:]", "args[1]", "opt<", "argparse"}))
    advice.push_back({note::generator_arguments, {pasteable({helper_.file() + " {seed} 8"})}});
  helper_.blame((run.ok() ? "prints nothing" : run.trouble()) + when, input, run.errors, advice);
}

}  // namespace crosscheck
