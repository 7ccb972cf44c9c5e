#include "crosscheck/mutation/schemata.hpp"

#include <fmt/format.h>

#include "crosscheck/system/embedded.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::mutation {
namespace {

// Each is a format. {0} is the site's number.
struct Forms {
  // It comes before the statement.
  const char* unless_dropped;
  // With {1} for the changes. The original and two brackets follow.
  const char* changed_or;
  // With the change's number, its text, and the later changes.
  const char* one_of;
  const char* runtime;
};

Forms forms_of(Dialect dialect) {
  if (dialect == Dialect::python)
    return {"if not _crosscheck_at({0}): ", "(({1}) if _crosscheck_at({0}) else (",
            "({2}) if _crosscheck_state[2 * {0} + 1] == {1} else {3}", "runtime/mutants.py"};
  if (dialect == Dialect::java)
    return {"if (CrosscheckMutants.at({0})); else ", "(CrosscheckMutants.at({0}) ? ({1}) : (",
            "CrosscheckMutants.pick({0}) == {1} ? ({2}) : {3}", "runtime/CrosscheckMutants.java"};
  return {"if (CROSSCHECK_AT({0})); else ", "(CROSSCHECK_AT({0}) ? ({1}) : (",
          "CROSSCHECK_PICK({0}) == {1} ? ({2}) : {3}", "runtime/mutants.h"};
}

std::string opening_of(const std::string& text, const Site& site, std::size_t number,
                       const Forms& forms) {
  if (site.kind == Site::Kind::statement)
    return fmt::format(fmt::runtime(forms.unless_dropped), number);
  const Words changes = site.changes.empty() ? Words{site.span.in(text)} : site.changes;
  std::string choice = "(" + changes.back() + ")";
  for (std::size_t i = changes.size() - 1; i > 0; --i)
    choice = fmt::format(fmt::runtime(forms.one_of), number, i, changes[i - 1], choice);
  return fmt::format(fmt::runtime(forms.changed_or), number, choice);
}

// Some lines must stay first, or are quicker to compile there.
std::string with_runtime(std::string text, std::size_t first_site, Dialect dialect) {
  const std::string runtime(embedded_files().at(forms_of(dialect).runtime));
  if (dialect == Dialect::java) return text + "\n" + runtime;
  const bool is_python = dialect == Dialect::python;
  const std::size_t mark = text.rfind(is_python ? "from __future__" : "stdc++.h", first_site);
  const bool is_sure = mark != std::string::npos && text.find("#if") > mark;
  const std::size_t place = is_sure ? text.find('\n', mark) + 1 : 0;
  const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, place), '\n');
  return text.insert(place, is_python ? runtime : fmt::format("{}#line {}\n", runtime, line));
}

}  // namespace

std::string schemata_of(const std::string& text, const std::vector<Site>& sites, Dialect dialect) {
  // At one place, what ends there comes before what begins.
  std::map<std::size_t, std::pair<std::string, std::string>> additions;
  for (std::size_t number = 0; number < sites.size(); ++number) {
    const Site& site = sites[number];
    if (site.kind == Site::Kind::fixed) continue;
    additions[site.span.begin].second += opening_of(text, site, number, forms_of(dialect));
    if (site.kind == Site::Kind::expression) additions[site.span.end].first += "))";
  }
  std::string all;
  std::size_t done = 0;
  for (const auto& [place, added] : additions)
    all += Span{std::exchange(done, place), place}.in(text) + added.first + added.second;
  return with_runtime(all + text.substr(done), additions.empty() ? 0 : additions.begin()->first,
                      dialect);
}

}  // namespace crosscheck::mutation
