// Stored inputs: NAME.in in the judge's format, and perhaps NAME.out with the right answer.
#pragma once

#include <optional>

#include "crosscheck/problem/problem.hpp"
#include "crosscheck/system/files.hpp"

namespace crosscheck {

struct StoredCase {
  Path file;
  // In the judge's layout, however it was saved.
  std::string text;
  std::optional<std::string> answer;
};

// The committed corpus, or one of its parts: samples, regressions, coverage or worst.
Path corpus_folder(const Problem& problem, const std::string& part = "");

// Every case in or below a folder, shortest first. Throws InputError for an invalid one.
std::vector<StoredCase> load_cases(const Problem& problem, const Path& folder);

// The blank-separated words of an output.
std::vector<std::string_view> tokens_of(std::string_view text);

}  // namespace crosscheck
