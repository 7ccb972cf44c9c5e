// The results of `suite`, for the terminal, as JSON and as a page.
#pragma once

#include "crosscheck/suite/result.hpp"

namespace crosscheck {

using SuiteResults = std::vector<suite::FolderResult>;

// A part of a folder's report: a heading, and what is listed under it.
struct SuiteSection {
  std::string heading;
  Words items;
};

std::string suite_score(const suite::FolderResult& result);
std::vector<SuiteSection> suite_sections(const suite::FolderResult& result, std::size_t most_items);
std::string suite_verdict(const suite::FolderResult& result);
// One for each folder.
Rows suite_rows(const SuiteResults& results);

// A folder's errors are not in it, since they go to stderr.
std::string suite_text(const suite::FolderResult& result);
Json suite_json(const SuiteResults& results);
std::string suite_page(const SuiteResults& results);

}  // namespace crosscheck
