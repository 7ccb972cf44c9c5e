// The inputs that are timed. Each is made, and put to the reference, only when first needed.
#pragma once

#include "crosscheck/problem/problem.hpp"
#include "crosscheck/system/files.hpp"

namespace crosscheck {

inline constexpr const char* growth_prefix = "growth-";
inline constexpr const char* tiny_case = "three-records";

class BenchCase {
 public:
  BenchCase(const Problem& problem, std::string name, std::function<AnyInput()> make,
            std::int64_t least_work = 0)
      : problem_(&problem),
        name_(std::move(name)),
        make_(std::move(make)),
        least_work_(least_work) {}

  const std::string& name() const { return name_; }
  const AnyInput& input();
  std::int64_t work();
  bool has_answer();
  // Why timing this solver here would mean nothing, or nothing.
  std::string complaint_about(const AnySolver& solver);

 private:
  const Problem* problem_;
  std::string name_;
  std::function<AnyInput()> make_;
  std::int64_t least_work_;
  AnyInput input_;
  std::int64_t work_ = -1;
  bool asked_ = false;
  AnyOutcome expected_;
};

// The problem's worst cases, the corpus's part `worst`, and a sample cut to three records.
std::vector<BenchCase> built_in_cases(const Problem& problem);

BenchCase file_case(const Problem& problem, const Path& file);
BenchCase growth_case(const Problem& problem, const AnyGrowth& growth, int size);

}  // namespace crosscheck
