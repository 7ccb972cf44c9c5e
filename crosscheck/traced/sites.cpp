#include <algorithm>

#include "crosscheck/traced/recipe.hpp"

namespace crosscheck {
namespace {

using reading::Distribution;
using reading::SiteRules;

// Every size is small, and this site's value is `step` above its lowest.
TraceResult probe(const KnownSites& sites, TraceRequest request, std::uint32_t name, int step,
                  const RunTraced& trace) {
  request.plan = {request.plan.seed, 20'000, 200'000};
  request.plan.forgives = true;
  for (const KnownSite& site : sites) {
    auto style = std::ranges::find(request.styles, site.name, &SiteRules::site);
    if (style == request.styles.end()) style = request.styles.insert(style, {site.name});
    const bool is_choice = site.is_whole() && site.high <= 5 && site.repeats;
    if (site.name == name || !is_choice)
      style->number = {.distribution = Distribution::fixed, .cap = 2};
    if (site.name == name) style->number.cap = step;
  }
  return trace(request);
}

bool is_size(const KnownSites& sites, const KnownSite& site, const TraceRequest& request,
             const RunTraced& trace) {
  if (!site.is_whole() || site.low == site.high) return false;
  const TraceResult few = probe(sites, request, site.name, 2, trace);
  const TraceResult many = probe(sites, request, site.name, 11, trace);
  const reading::Site* before = few.site(site.name);
  const reading::Site* after = many.site(site.name);
  if (before == nullptr || after == nullptr || (before->reads > 1 && after->high <= 5))
    return false;
  // Where a mark ends the input, both runs go on until they are stopped.
  const auto share = [](const TraceResult& all, const reading::Site* own) {
    return static_cast<double>(all.values()) / static_cast<double>(own->reads);
  };
  if (share(many, after) >= share(few, before) + (before->reads > 1 ? 4 : 1)) return true;
  // It bounds others, as the number of vertices does.
  return std::ranges::any_of(many.sites, [&](const reading::Site& other) {
    const reading::Site* earlier = few.site(other.name);
    const auto known = std::ranges::find(sites, other.name, &KnownSite::name);
    return earlier != nullptr && earlier->high < other.high && known != sites.end() &&
           (other.reads > after->reads || (known->is_size && before->reads == 1));
  });
}

}  // namespace

void learn_sites(KnownSites& sites, const TraceResult& seen, const TraceRequest& request,
                 const RunTraced& trace) {
  constexpr std::size_t most_sites = 200;
  const std::size_t known = sites.size();
  for (const reading::Site& site : seen.sites) {
    auto own = std::ranges::find(sites, site.name, &KnownSite::name);
    if (own == sites.end() && sites.size() == most_sites) continue;
    if (own == sites.end()) own = sites.insert(own, {site});
    own->low = std::min(own->low, site.low);
    own->high = std::max(own->high, site.high);
    own->repeats = own->repeats || site.reads > 1;
  }
  for (std::size_t index = sites.size(); index-- > known;)
    sites[index].is_size = is_size(sites, sites[index], request, trace);
}

}  // namespace crosscheck
