// A statement cut at its headings.
#pragma once

#include "crosscheck/statement/statement.hpp"

namespace crosscheck::statement {

struct SourceLine {
  std::string text;
  // In the file, from 1.
  std::size_t number;
};

// The lines between two fences, or a stretch of lines outside them.
struct Passage {
  bool is_fenced;
  std::vector<SourceLine> lines = {};

  std::string text() const;
};

using Section = std::vector<Passage>;

struct Sections {
  // What stands under no heading of those below.
  Section legend;
  Section input;
  Section constraints;
  Section output;
  // What follows each sample.
  Section remarks;
  std::vector<Statement::Sample> samples;
};

Sections sections_of(const std::string& text);

// Fenced lines and all.
std::string text_of(const Section& section);

}  // namespace crosscheck::statement
