// Pieces of our self-contained HTML pages. Arguments named `html` are markup; all others are text.
#pragma once

#include <string>
#include <string_view>

#include "crosscheck/problem/parts.hpp"
#include "crosscheck/system/provenance.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {

// Safe in HTML and XML, between tags and in a quoted attribute.
std::string escaped(std::string_view text);

std::string element(std::string_view tag, std::string_view text);

std::string paragraphs(const Words& texts);
std::string verdict_paragraph(bool is_good, std::string_view text);

// The first row is the head. Columns after the first `text_columns` are aligned as numbers.
std::string html_table(const Rows& rows, std::size_t text_columns = 1);

// The picture, with a slider for its steps.
std::string story_figure(const Story& story);

// What every page begins with.
struct Opening {
  bool is_good;
  std::string verdict;
  // The programs or the solvers.
  Words ran;
  // None if nothing was random.
  std::vector<std::uint64_t> seeds;
  std::vector<Provenance> builds;
};

std::string page(std::string_view title, const Opening& opening, std::string_view html);

}  // namespace crosscheck
