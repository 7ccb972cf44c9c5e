#include "bench/cases.hpp"

#include <fmt/format.h>

#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/linked/task.hpp"

namespace crosscheck {
namespace {

std::optional<std::string> three_records(const Problem& problem) {
  constexpr std::size_t wanted = 3;
  const CompiledParser parser = parser_of(problem);
  for (const Path& file : files_in(corpus_folder(problem.name, "samples"), ".in")) {
    const ParsedInput sample = parser.parse(parser.tidy(read_file(file), file.string())).value();
    if (sample.lists.empty() || sample.lists.back().size() < wanted) continue;
    InputEdit edit(sample);
    for (std::size_t record = wanted; record < sample.lists.back().size(); ++record)
      edit.drop(sample.lists.back(), record);
    return parser.repair(text_of(edit.finish()));
  }
  return std::nullopt;
}

}  // namespace

const AnyInput& BenchCase::input() {
  if (!input_.has_value()) input_ = make_();
  return input_;
}

std::int64_t BenchCase::work() {
  if (work_ < 0) work_ = problem_->work(input());
  return work_;
}

bool BenchCase::has_answer() {
  if (!std::exchange(asked_, true)) expected_ = problem_->reference(input()).value_or(AnyOutcome{});
  return expected_.has_value();
}

std::string BenchCase::complaint_about(const AnySolver& solver) {
  if (work() < least_work_) {
    return fmt::format("only {} {}, but the case promises {}", work(), problem_->work_unit,
                       least_work_);
  }
  if (!has_answer()) return "";
  const AnyOutcome got = solver.solve(input());
  if (problem_->is_right(input(), expected_, got)) return "";
  return fmt::format("wrong outcome: expected {:.60}, got {:.60}", problem_->answer(expected_),
                     problem_->answer(got));
}

std::vector<BenchCase> built_in_cases(const Problem& problem) {
  auto cases = mapped(problem.worst_cases, [&](const AnyWorstCase& worst) {
    return BenchCase(problem, worst.name, [&] { return problem.make(worst); }, worst.least_work);
  });
  for (const Path& file : files_in(corpus_folder(problem.name, "worst"), ".in")) {
    cases.push_back(file_case(problem, file));
  }
  if (const auto tiny = three_records(problem)) {
    cases.emplace_back(problem, tiny_case, [input = problem.parse(*tiny)] { return input; });
  }
  return cases;
}

BenchCase file_case(const Problem& problem, const Path& file) {
  return {problem, file.stem(),
          [&problem, file] { return problem.parse(read_file(file), file.string()); }};
}

BenchCase growth_case(const Problem& problem, const AnyGrowth& growth, int size) {
  return {problem, growth.name, [&growth, size] {
            Random choices(0, growth.name, size);
            return growth.make(choices, size);
          }};
}

}  // namespace crosscheck
