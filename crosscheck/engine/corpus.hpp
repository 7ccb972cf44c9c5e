// Stored inputs: NAME.in in the judge's format, and perhaps NAME.out with the right answer.
#pragma once

#include <optional>

#include "crosscheck/format/compiled.hpp"
#include "crosscheck/system/files.hpp"

namespace crosscheck {

struct StoredCase {
  Path file;
  // In the judge's layout, however it was saved.
  std::string text;
  std::optional<std::string> answer;
};

// The committed corpus, or one of its parts: samples, regressions, coverage or worst.
Path corpus_folder(const std::string& problem, const std::string& part = "");

// Every case in or below a folder, shortest first. A file that is no valid input is left out, and
// the complaint, which names it, goes to `rejected`. Without that, it throws InputError.
std::vector<StoredCase> load_cases(const CompiledParser& parser, const Path& folder,
                                   std::vector<std::string>* rejected = nullptr);

}  // namespace crosscheck
