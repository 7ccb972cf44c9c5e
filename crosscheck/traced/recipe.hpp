// A style for each site. Its constraints are guesses at the rules that the validator checks by
// hand, and its distributions are the values on which programs fail.
#pragma once

#include "crosscheck/problem/choices.hpp"
#include "crosscheck/traced/trace.hpp"

namespace crosscheck {

// What has been learned of a validator's sites, above all which of them read sizes.
struct KnownSite : reading::Site {
  // A larger value here makes the input longer.
  bool is_size = false;
  // It is read more than once in some inputs.
  bool repeats = false;

  bool is_word() const { return kind == reading::Kind::word; }
  bool is_whole() const { return kind == reading::Kind::whole; }
};

// In the order in which they were first read.
using KnownSites = std::vector<KnownSite>;

// Adds the sites of a reading, and runs the validator twice for each new one.
void learn_sites(KnownSites& sites, const TraceResult& seen, const TraceRequest& request,
                 const RunTraced& trace);

// In the order of the known sites.
using Recipe = std::vector<reading::SiteRules>;

// Adds a plain style for each site that lacks one.
void complete(Recipe& recipe, const KnownSites& sites);

// Another guess for the site at this index. `numbers` are those in the validator's source.
void rebind(Recipe& recipe, const KnownSites& sites, std::size_t index,
            const std::vector<std::int64_t>& numbers, Choices& choices);
// The constraints that the sites' bounds suggest, all at once.
void bind_as_usual(Recipe& recipe, const KnownSites& sites, Choices& choices);
// For a validator that reads until a mark.
void close_input(Recipe& recipe, const KnownSites& sites, Choices& choices);
// Takes one constraint away. False if there is none.
bool loosen(Recipe& recipe, Choices& choices);

// Whether the site's value gives the input its length, in this recipe.
bool sets_size(const Recipe& recipe, const KnownSites& sites, std::size_t index);
// No size is more than `size` above its least.
void set_sizes(Recipe& recipe, const KnownSites& sites, std::int64_t size, Choices& choices);
// All that fit are at their most. If `is_bold` is false, some are not.
void set_largest_sizes(Recipe& recipe, const KnownSites& sites, bool is_bold, Choices& choices);
// Sorted values and paths are a worst case for many programs, and the quickest to validate.
void put_in_order(Recipe& recipe, const KnownSites& sites);
// The likeliest to overflow.
void put_at_top(Recipe& recipe, const KnownSites& sites);
// A negative size is the largest.
void set_distributions(Recipe& recipe, const KnownSites& sites, std::int64_t size,
                       Choices& choices);

}  // namespace crosscheck
