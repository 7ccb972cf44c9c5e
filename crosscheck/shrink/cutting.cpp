#include "crosscheck/shrink/passes.hpp"

namespace crosscheck {
namespace {

// Whether a finer cut would be another one.
bool cut_dimension(Editable& input, const Smallest& smallest, std::size_t dimension,
                   std::int64_t parts) {
  const auto chunk = [&] { return std::max<std::int64_t>(input.items(dimension) / parts, 1); };
  std::int64_t count = chunk();
  for (std::int64_t end = input.items(dimension); end > 0 && !smallest.is_over();) {
    const std::int64_t first = std::max<std::int64_t>(end - count, 0);
    const bool has_cut = input.offer_without(dimension, first, end - first);
    end = std::min(first, input.items(dimension));
    if (!has_cut || parts > 4) continue;
    // While large cuts work, each round costs half as much as the last.
    count = chunk();
    end = input.items(dimension);
  }
  return count > 1;
}

}  // namespace

void cut_items(Editable& input, const Smallest& smallest, std::int64_t finest) {
  bool goes_on = true;
  for (std::int64_t parts = 2; parts <= finest && goes_on; parts *= 2) {
    const std::size_t before = smallest.steps();
    goes_on = false;
    // The lists inside records wait until few records are left.
    for (std::int64_t index = 0;
         index <= 2 * finest && !smallest.is_over() && std::cmp_less(index, input.dimensions());
         ++index)
      goes_on = cut_dimension(input, smallest, index, parts) || goes_on;
    // An item that has gone may have been all that another was needed for.
    goes_on |= smallest.steps() != before;
  }
}

void cut_runs(Editable& input, const Smallest& smallest, std::int64_t count) {
  constexpr std::size_t most_dimensions = 8;
  constexpr std::int64_t most_items = 60;
  for (std::size_t index = 0; index < std::min(input.dimensions(), most_dimensions); ++index) {
    for (std::int64_t first = 0; first + count <= input.items(index) &&
                                 input.items(index) <= most_items && !smallest.is_over();)
      first += input.offer_without(index, first, count) ? 0 : 1;
  }
}

}  // namespace crosscheck
