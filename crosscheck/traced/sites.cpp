#include "crosscheck/traced/sites.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

using reading::Style;
using reading::Taste;

// Every size is small, and this site's value is `step` above its lowest.
Reading probe(const KnownSites& sites, Order order, std::uint32_t name, int step,
              const Tracing& trace) {
  order.plan = {order.plan.seed, 20'000, 200'000};
  order.plan.forgives = true;
  for (const KnownSite& site : sites) {
    auto style = std::ranges::find(order.styles, site.name, &Style::site);
    if (style == order.styles.end()) style = order.styles.insert(style, {site.name});
    const bool is_choice = site.is_whole() && site.high <= 5 && site.repeats;
    if (site.name == name || !is_choice) style->number = {.taste = Taste::fixed, .cap = 2};
    if (site.name == name) style->number.cap = step;
  }
  return trace(order);
}

bool is_size(const KnownSites& sites, const KnownSite& site, const Order& order,
             const Tracing& trace) {
  if (!site.is_whole() || site.low == site.high) return false;
  const Reading few = probe(sites, order, site.name, 2, trace);
  const Reading many = probe(sites, order, site.name, 11, trace);
  const reading::Site* before = few.site(site.name);
  const reading::Site* after = many.site(site.name);
  if (before == nullptr || after == nullptr || (before->reads > 1 && after->high <= 5))
    return false;
  // Where a mark ends the input, both runs go on until they are stopped.
  const auto share = [](const Reading& all, const reading::Site* own) {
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

void learn_sites(KnownSites& sites, const Reading& seen, const Order& order, const Tracing& trace) {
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
    sites[index].is_size = is_size(sites, sites[index], order, trace);
}

}  // namespace crosscheck
