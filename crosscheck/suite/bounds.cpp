#include "crosscheck/suite/bounds.hpp"

#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/reading.hpp"

namespace crosscheck::suite {
namespace {

// The ends of a type's range are what a validator gives for no limit.
std::optional<long double> as_limit(long double value) {
  const bool is_open = std::abs(value) > 9.2e18L || value == INT32_MAX || value == INT32_MIN;
  return is_open ? std::nullopt : std::optional(value);
}

bool has_one_variable(const grammar::Condition& condition) {
  std::set<std::size_t> variables;
  condition.test.visit([&](const grammar::Expression& part) {
    if (part.op == grammar::Op::variable) variables.insert(part.id);
  });
  return variables.size() == 1;
}

}  // namespace

ReadExtents traced_extents(const Tracer& tracer) {
  return [&tracer, source = split(tracer.source())](const std::string& input) {
    const TraceResult reading = tracer.listen_to(input);
    const Words names = mapped(reading.sites, [&](const reading::Site& site) {
      return name_of_site(site, reading.sites, source);
    });
    std::vector<Extent> extents;
    for (const reading::Site& site : reading.sites) {
      if (site.kind == reading::Kind::real || site.low >= site.high || !reading.is_valid())
        continue;
      std::string name = names[&site - reading.sites.data()];
      // A function that reads several values has one name for them all.
      if (std::ranges::count(names, name) > 1)
        name += fmt::format(" (value {} of line {})", site.word, site.line);
      const bool is_word = site.kind == reading::Kind::word;
      if (is_word && site.low == 0 && site.greatest == 0) continue;
      extents.push_back({std::to_string(site.name), is_word ? "|" + name + "|" : name,
                         as_limit(site.low), as_limit(site.high),
                         static_cast<long double>(site.least),
                         static_cast<long double>(site.greatest)});
    }
    return extents;
  };
}

ReadExtents stated_extents(const grammar::GuessedFormat& format) {
  const grammar::Grammar& whole = format.at(grammar::Distance::widest);
  grammar::Grammar apart = whole;
  std::erase_if(apart.conditions, std::not_fn(has_one_variable));
  const std::vector<grammar::Interval> ranges = grammar::ranges_of(whole);
  const std::vector<grammar::Interval> constant = grammar::ranges_of(apart);
  std::map<std::size_t, Extent> fields;
  for (std::size_t id = 0; id < whole.variables.size(); ++id) {
    const grammar::Variable& variable = whole.variables[id];
    const auto [low, high] = ranges[id];
    if (variable.is_hidden || variable.is_glued || !variable.choices.empty() || low >= high)
      continue;
    const bool is_single = variable.loops.empty() && variable.scope == 0;
    const std::string name = variable.is_word() ? "|" + variable.spelt() + "|" : variable.spelt();
    fields[id] = {std::to_string(id),
                  name,
                  is_single || constant[id].low == low ? as_limit(low) : std::nullopt,
                  is_single || constant[id].high == high ? as_limit(high) : std::nullopt,
                  HUGE_VALL,
                  -HUGE_VALL};
  }
  return [fields, layout = format.with_types_only()](const std::string& input) {
    std::map<std::size_t, Extent> own = fields;
    grammar::complaint_on(layout, input, [&](std::size_t id, std::string_view token) {
      const auto found = own.find(id);
      if (found == own.end()) return;
      const grammar::Real value = layout.variables[id].measure(token);
      found->second.least = std::min(found->second.least, value);
      found->second.greatest = std::max(found->second.greatest, value);
    });
    return mapped(std::views::values(own));
  };
}

}  // namespace crosscheck::suite
