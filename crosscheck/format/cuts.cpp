#include "crosscheck/format/cuts.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "crosscheck/format/constraint.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {
namespace {

// More items than this are not numbered anew. Their bound falls as any other number does.
constexpr std::int64_t most_items = 1 << 24;

bool is_place_among(const InputFormat& format, const Constraint& rule, std::size_t size) {
  return rule.kind == ConstraintKind::at_most && rule.size == size &&
         !format.fields[rule.a].is_count && !format.fields[rule.a].is_frozen &&
         format.fields[rule.a].low >= -1;
}

class Cutter {
 public:
  Cutter(const ParsedInput& input, const Dimension& dimension, Cut cut)
      : format_(*input.format), input_(input), dimension_(dimension), cut_(cut), edit_(input) {}

  Cells run() {
    if (!dimension_.cell) {
      for (std::int64_t item = cut_.first; item < cut_.first + cut_.count; ++item)
        edit_.drop(input_.lists[dimension_.list], item);
      return edit_.finish();
    }
    const Place cell = *dimension_.cell;
    choose_items();
    if (dimension_.has_places) for_own_cases([&](const CaseView& view) { choose_vertices(view); });
    number_items();
    for (const Records& list : input_.lists) {
      if (list.count == cell && !holds_edges(list)) drop_items_of(list);
    }
    if (dimension_.has_places) for_own_cases([&](const CaseView& view) { move_places(view); });
    edit_.cells[cell].value -= cut_.count;
    return edit_.finish();
  }

 private:
  std::size_t field() const { return input_.cells[*dimension_.cell].field; }

  void for_own_cases(const std::function<void(const CaseView&)>& visit) const {
    all_cases(input_, [&](const CaseView& view) {
      if (view.size(field()) == 1 && view.fields[field()][0] == dimension_.cell) visit(view);
      return true;
    });
  }

  void choose_items() {
    heirs_.resize(dimension_.items);
    std::iota(heirs_.begin(), heirs_.end(), 0);
    const std::int64_t neighbour =
        cut_.first > 0 ? cut_.first - 1 : std::min(cut_.count, dimension_.items - 1);
    std::fill_n(heirs_.begin() + cut_.first, cut_.count, neighbour);
    is_gone_.assign(dimension_.items, false);
    std::fill_n(is_gone_.begin() + cut_.first, cut_.count, true);
  }

  // A vertex that goes is merged into the one that it was reached from.
  void choose_vertices(const CaseView& view) {
    const auto rule = std::ranges::find_if(format_.constraints, [&](const Constraint& one) {
      return one.size == field() &&
             (one.kind == ConstraintKind::connected || one.kind == ConstraintKind::forest);
    });
    if (edges_ != nullptr || rule == format_.constraints.end() || cut_.count == dimension_.items)
      return;
    const std::optional<Graph> graph = graph_of(*rule, view);
    if (!graph || graph->edges.empty()) return;
    edges_ = &*rule;
    first_end_ = view.fields[rule->a][0];
    const Graph::Search search = graph->search();
    const Place survivor = search.order[cut_.first > 0 ? 0 : cut_.count];
    for (std::int64_t index = 0; index < dimension_.items; ++index) {
      const Place vertex = search.order[index];
      const Place parent = search.parents[vertex];
      is_gone_[vertex] = index >= cut_.first && index < cut_.first + cut_.count;
      heirs_[vertex] = !is_gone_[vertex] ? vertex : parent == vertex ? survivor : heirs_[parent];
    }
  }

  void number_items() {
    Place kept = 0;
    for (const bool is_gone : is_gone_) numbers_.push_back(is_gone ? kept : kept++);
  }

  bool holds_edges(const Records& list) const {
    return edges_ != nullptr && list.size() > 0 && list.bounds[0] <= first_end_ &&
           first_end_ < list.bounds[1] && list.offset < 0;
  }

  // A list of one fewer has no record for the first item that stays.
  void drop_items_of(const Records& list) {
    for (std::int64_t item = 0; item < dimension_.items; ++item) {
      const bool loses_record = is_gone_[item] || (list.offset < 0 && numbers_[item] == 0);
      const std::int64_t first = item * list.factor + list.offset;
      for (int i = 0; loses_record && first >= 0 && i < list.factor; ++i)
        edit_.drop(list, first + i);
    }
  }

  void move_places(const CaseView& view) {
    std::map<std::size_t, std::int64_t> bases;
    for (const Constraint& rule : format_.constraints) {
      if (is_place_among(format_, rule, field())) bases[rule.a] = rule.amount + 1;
    }
    if (cut_.renumbering == Renumbering::stay) return;
    if (cut_.renumbering == Renumbering::are_ranked) return rank(view, bases);
    for (const auto& [index, base] : bases) {
      const bool is_single = format_.fields[index].is_single;
      // A number such as k in "choose k of n" is no place, unless it names a vertex.
      if (is_single && edges_ == nullptr && cut_.renumbering == Renumbering::follow) continue;
      for (const Place place : view.fields[index]) follow(view, place, base);
    }
    if (edges_ != nullptr) drop_merged_edges(view);
  }

  void follow(const CaseView& view, Place place, std::int64_t base) {
    Cell& cell = edit_.cells[place];
    std::int64_t item = cell.value - base;
    if (item < 0 || item >= dimension_.items || edit_.is_dropped(place)) return;
    const Field& own = format_.fields[cell.field];
    if (is_gone_[item] && cut_.renumbering == Renumbering::go && !own.is_single && !own.is_row)
      return edit_.drop_line(place);
    // The cycles of a permutation close over the gap.
    if (is_gone_[item] && std::cmp_equal(view.size(cell.field), dimension_.items) &&
        format_.has(ConstraintKind::permutation, cell.field)) {
      for (std::int64_t steps = 0; is_gone_[item] && steps < dimension_.items; ++steps)
        item = std::clamp<std::int64_t>(view.at(cell.field, item) - base, 0, dimension_.items - 1);
    }
    cell.value = base + numbers_[heirs_[item]];
  }

  void rank(const CaseView& view, const std::map<std::size_t, std::int64_t>& bases) {
    std::vector<std::int64_t> used;
    const auto for_each_place = [&](const auto& visit) {
      for (const auto& [index, base] : bases) {
        for (const Place place : view.fields[index]) {
          std::int64_t& value = edit_.cells[place].value;
          if (!edit_.is_dropped(place) && value >= base) visit(value, base);
        }
      }
    };
    for_each_place([&](std::int64_t value, std::int64_t) { used.push_back(value); });
    std::ranges::sort(used);
    used.erase(std::ranges::unique(used).begin(), used.end());
    for_each_place([&](std::int64_t& value, std::int64_t base) {
      value = base + (std::ranges::lower_bound(used, value) - used.begin());
    });
  }

  void drop_merged_edges(const CaseView& view) {
    const bool is_simple = format_.has(ConstraintKind::distinct_pairs, edges_->a);
    std::set<std::pair<std::int64_t, std::int64_t>> seen;
    for (std::size_t i = 0; i < std::min(view.size(edges_->a), view.size(edges_->b)); ++i) {
      const Place place = view.fields[edges_->a][i];
      if (edit_.is_dropped(place)) continue;
      const auto [from, to] =
          std::minmax(edit_.cells[place].value, edit_.cells[view.fields[edges_->b][i]].value);
      const bool is_new_loop = from == to && view.at(edges_->a, i) != view.at(edges_->b, i);
      if (is_new_loop || (is_simple && !seen.emplace(from, to).second)) edit_.drop_line(place);
    }
  }

  const InputFormat& format_;
  const ParsedInput& input_;
  const Dimension& dimension_;
  Cut cut_;
  InputEdit edit_;
  std::vector<bool> is_gone_;
  // For each item: the one that stands for it from now on, and its own new number.
  std::vector<Place> heirs_;
  std::vector<Place> numbers_;
  // If the items are vertices.
  const Constraint* edges_ = nullptr;
  Place first_end_ = 0;
};

}  // namespace

std::vector<Dimension> dimensions_of(const ParsedInput& input) {
  const InputFormat& format = *input.format;
  std::vector<bool> has_places(format.fields.size());
  std::vector<bool> bounds_a_list(format.fields.size());
  for (const Constraint& rule : format.constraints) {
    if (!is_place_among(format, rule, rule.size)) continue;
    has_places[rule.size] = true;
    if (!format.fields[rule.a].is_single) bounds_a_list[rule.size] = true;
  }
  std::multimap<Place, Dimension> in_order;
  for (std::size_t index = 0; index < input.lists.size(); ++index) {
    const Records& list = input.lists[index];
    if (!list.count)
      in_order.emplace(list.bounds[0], Dimension{std::ssize(list.bounds) - 1, std::nullopt, index});
  }
  for (Place place = 0; place < input.cells.size(); ++place) {
    const Cell& cell = input.cells[place];
    if ((cell.is_count || bounds_a_list[cell.field]) && cell.value > 0 && cell.value <= most_items)
      in_order.emplace(place, Dimension{cell.value, place, 0, has_places[cell.field]});
  }
  return mapped(std::views::values(in_order));
}

Cells without(const ParsedInput& input, const Dimension& dimension, Cut cut) {
  return Cutter(input, dimension, cut).run();
}

}  // namespace crosscheck
