// The changes that make mutants: the slips that people really make.
#pragma once

#include "crosscheck/mutation/syntax.hpp"

namespace crosscheck::mutation {

// A place in a source, with what may stand there instead.
struct Site {
  // A `fixed` one is settled by the compiler, so each of its mutants needs a build of its own.
  enum class Kind : std::uint8_t { statement, expression, fixed };

  Span span;
  Kind kind;
  int line;
  // An empty one drops a statement. With none, the site only shows that its line is run.
  Words changes = {};
};

// In the order of the text, outermost first. No two overlap, unless one holds the other.
std::vector<Site> sites_in(const std::string& text, const std::vector<SyntaxNode>& nodes,
                           Dialect dialect);

// "`i < n` becomes `i <= n`". A number is shown within the expression that holds it.
std::string words_for(const std::string& text, const std::vector<Site>& sites, std::size_t site,
                      std::size_t change);

// The source with that one change.
std::string mutated(const std::string& text, const Site& site, std::size_t change, Dialect dialect);

}  // namespace crosscheck::mutation
