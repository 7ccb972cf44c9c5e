// Stored inputs: NAME.in in the judge's format, and perhaps NAME.out with the right answer.
#pragma once

#include <optional>

#include "crosscheck/format/compiled.hpp"
#include "crosscheck/system/files.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {

struct StoredCase {
  Path file;
  // In the judge's layout, however it was saved.
  std::string text;
  std::optional<std::string> answer;
};

// The committed corpus, or one of its parts: samples, regressions, coverage or worst.
inline Path corpus_folder(const std::string& problem, const std::string& part = "") {
  return fs::weakly_canonical(data_path("corpus") / problem) / part;
}

// Every case in or below a folder, shortest first. A file that is no valid input is left out, and
// the complaint, which names it, goes to `rejected`. Without that, it throws InputError.
inline std::vector<StoredCase> load_cases(const CompiledParser& parser, const Path& folder,
                                          std::vector<std::string>* rejected = nullptr) {
  std::vector<StoredCase> cases;
  if (!fs::is_directory(folder)) return cases;
  for (const Path& file : std::vector<Path>(fs::recursive_directory_iterator(folder), {})) {
    if (file.extension() != ".in") continue;
    throw_if_stopped();
    try {
      StoredCase stored{file, parser.tidy(read_file(file), short_path(file)), {}};
      const Path answer = Path(file).replace_extension(".out");
      if (fs::exists(answer)) stored.answer = decode_input(read_file(answer));
      cases.push_back(std::move(stored));
    } catch (const UsageError& error) {
      if (rejected == nullptr) throw;
      rejected->emplace_back(error.what());
    }
  }
  return sorted_by(cases,
                   [](const StoredCase& one) { return std::pair(one.text.size(), one.file); });
}

}  // namespace crosscheck
