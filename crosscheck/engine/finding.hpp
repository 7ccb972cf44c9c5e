#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "crosscheck/problem/problem.hpp"
#include "crosscheck/system/files.hpp"

namespace crosscheck {

// Stands for the solver when the fault is in reading raw bytes.
inline constexpr char reader_name[] = "reader";

struct Finding {
  std::string problem;
  std::string solver;
  // WA, RE, TLE or MLE.
  std::string verdict;
  std::string input;
  std::string expected = {};
  std::string got = {};
  // Both whole outcomes, or the crash report.
  std::string detail = {};
  std::string file = {};
  // False if only the whole outcome is wrong, and the judge's answer is right.
  bool answer_differs = false;

  // Findings with one key are taken for one fault.
  std::string key() const { return problem + "/" + family_of(solver) + "/" + verdict; }
};

void to_json(nlohmann::ordered_json& json, const Finding& finding);
void from_json(const nlohmann::ordered_json& json, Finding& finding);

// Where `save` puts a finding, below a run's folder.
Path findings_folder(const Path& dir, const std::string& problem);

// Writes the input, and the right answer beside it if that is known. Sets `file`.
void save(Finding& finding, const Path& dir);

std::string how_to_replay(const Finding& finding);

// The input, expected and got, ready to print. A large input is cut short.
std::string counterexample_text(const std::string& input, const std::string& expected,
                                const std::string& got);

// What the reference does on an input that is small enough to follow, or nothing.
std::optional<Story> story_if_small(const Problem& problem, const std::string& input);
std::optional<Story> story_of(const Finding& finding);

// Everything about a saved finding, for the terminal.
std::string finding_text(const Finding& finding);

}  // namespace crosscheck
