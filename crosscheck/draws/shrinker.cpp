#include "crosscheck/draws/shrinker.hpp"

#include <algorithm>

#include "crosscheck/draws/loops.hpp"
#include "crosscheck/draws/values.hpp"
#include "crosscheck/system/clock.hpp"

namespace crosscheck {
namespace {

// A pass that only tries its luck gives up sooner if the programs are slow to start.
constexpr double seconds_for_luck = 1.5;

class DrawShrinker {
 public:
  DrawShrinker(Best best, const Steering& steering) : best_(std::move(best)), steering_(steering) {}

  void run() {
    if (!steering_.obstacle().empty()) return start_afresh(2000, 3);
    start_afresh(best_.draws().empty() ? 1000 : 60);
    // Only fewer bytes earn another round. Lower digits alone are not worth the wait.
    for (std::size_t before = 0;
         before != text().size() && !best_.draws().empty() && !best_.is_over();) {
      before = text().size();
      best_.measure();
      drop_items();
      replace_by_ranks(best_);
      lower_by_site(best_);
      drop_items();
      lower_each(best_);
      if (text().size() == before) drop_draws();
      if (text().size() == before) lower_together(best_);
      if (text().size() == before) contract_edges();
      if (text().size() == before) lower_seed();
      if (text().size() == before) start_afresh(200);
      if (text().size() == before) drop_and_edit(400);
    }
  }

 private:
  const std::string& text() const { return best_.sample().text; }

  // The same fault often shows on a smaller input of a shape that no edit leads to.
  void start_afresh(int attempts, double seconds = seconds_for_luck) {
    Stopwatch in_vain;
    for (int i = 0; i < attempts && in_vain.seconds() < seconds && !best_.is_over(); ++i) {
      const auto most = static_cast<std::int64_t>(
          std::clamp<std::size_t>(text().size() / 2, 1, i % 2 == 0 ? 5 : 100));
      Script script = steering_.has_draws() ? steering_.script(random_, random_.pick(1, most))
                                            : Script{any_seed(random_)};
      script.keeps_log = true;
      const std::size_t before = text().size();
      if (!best_.offer(script) || text().size() == before) continue;
      i = 0;
      in_vain = {};
    }
  }

  // Nothing if the draw there is no size.
  std::optional<Loops> loops_of(std::size_t index) const {
    if (index >= best_.draws().size()) return std::nullopt;
    const Draw& size = best_.draws()[index];
    // A real number that gives a size must fall further before the size does.
    for (std::int64_t step = size.grain(); step <= size.unit && !best_.is_over(); step *= 10) {
      if (gap_between(size.value, size.low) < static_cast<std::uint64_t>(step)) break;
      Draws edited = best_.draws();
      edited[index].value -= step;
      const std::optional<Sample> smaller = best_.replay(edited);
      if (!smaller || smaller->text.size() >= text().size()) continue;
      if (Loops loops(best_.draws(), index, step, smaller->draws); loops.items() > 0) return loops;
    }
    return std::nullopt;
  }

  bool offer_any(const std::vector<Draws>& edits) {
    return std::ranges::any_of(edits, [&](const Draws& edit) { return best_.offer(edit); });
  }

  void drop_items_of(std::size_t size) {
    std::optional<Loops> loops = loops_of(size);
    for (std::size_t chunk = loops ? std::bit_floor(loops->items()) : 0; chunk > 0;
         chunk -= chunk > 2 ? chunk / 2 : 1) {
      for (std::size_t end = loops ? loops->items() : 0; end >= chunk && !best_.is_over();) {
        const bool dropped = offer_any(loops->without(end - chunk, chunk));
        if (dropped) loops = loops_of(size);
        end = std::min(end - (dropped || chunk > 2 ? chunk : 1), loops ? loops->items() : 0);
      }
    }
  }

  void drop_items() {
    // A site gets a few chances to show that it draws sizes.
    std::map<Site, int> misses;
    for (std::size_t i = 0; i < best_.draws().size() && !best_.is_over(); ++i) {
      const Draw draw = best_.draws()[i];
      if (draw.value == best_.simplest(draw) || misses[draw.site] >= 3) continue;
      const std::optional<Loops> loops = loops_of(i);
      misses[draw.site] = loops ? 0 : misses[draw.site] + 1;
      if (loops && loops->items() > 1) drop_items_of(i);
      // A size need not have a loop, as for the vertices of a graph.
      if (loops || std::ranges::count(best_.draws(), draw.site, &Draw::site) == 1)
        lower(best_, {i});
    }
  }

  // For draws that the generator threw away, and loops that no size governs.
  void drop_draws() {
    for (const std::size_t count : {4, 3, 2, 1}) {
      for (std::size_t first = 1; first + count <= best_.draws().size() && !best_.is_over();) {
        Draws edited = best_.draws();
        edited.erase(edited.begin() + first, edited.begin() + first + count);
        const std::size_t before = best_.draws().size();
        if (!best_.offer(edited) || best_.draws().size() == before) ++first;
      }
    }
  }

  // Some generators take a size from their argument.
  void lower_seed() {
    for (std::int64_t seed = 1; seed < 12; ++seed) best_.offer(replay_of(seed, best_.draws()));
  }

  void edit_one(Draws& draws) {
    Draw& draw = draws[random_.pick(0, draws.size() - 1)];
    const Draw& other = draws[random_.pick(0, draws.size() - 1)];
    const std::int64_t period = best_.mapping_of(draw).period;
    const __int128 nearby = random_.pick(-2, 9) * draw.unit;
    const auto value = random_.one_of<__int128>(
        {best_.simplest(draw) + nearby, best_.simplest(draw) + nearby / 3 / draw.unit * draw.unit,
         draw.value + nearby / 2 / draw.unit * draw.unit,
         other.unit == draw.unit ? other.value : draw.value, period > 0 ? period - 1 : draw.high});
    draw.value = static_cast<std::int64_t>(
        std::clamp<__int128>(value, draw.is_raw() ? 0 : draw.low, draw.high));
  }

  std::vector<Loops> first_loops() const {
    std::vector<Loops> sizes;
    for (std::size_t i = 0; i < best_.draws().size() && i < 64; ++i) {
      if (auto loops = loops_of(i)) sizes.push_back(*std::move(loops));
    }
    return sizes;
  }

  // Two draws in a row may be the ends of an edge. Each in turn takes the other's name.
  bool offer_with_ends_merged(const Draws& whole, const Draws& shorter) {
    for (std::size_t i = 1; i < whole.size(); ++i) {
      for (const auto& [from, to] : {std::pair(whole[i - 1], whole[i]), {whole[i], whole[i - 1]}}) {
        if (from.low != to.low || from.high != to.high) continue;
        Draws edited = shorter;
        for (Draw& draw : edited) {
          if ((draw.site == from.site || draw.site == to.site) && draw.value == from.value)
            draw.value = to.value;
        }
        if (best_.offer(edited)) return true;
      }
    }
    return false;
  }

  // A path that the fault needs gets shorter only so.
  void contract_edges() {
    constexpr std::size_t most_draws = 40;
    const Draws whole = best_.draws();
    if (whole.size() > most_draws) return;
    const Stopwatch in_vain;
    for (const Loops& loops : first_loops()) {
      for (std::size_t item = loops.items(); item-- > 0 && in_vain.seconds() < seconds_for_luck;) {
        if (offer_with_ends_merged(whole, loops.without(item, 1).front())) return;
      }
    }
  }

  // An item is often needed only because of the values around it.
  void drop_and_edit(int attempts) {
    const std::vector<Loops> sizes = first_loops();
    const std::size_t before = text().size();
    const Stopwatch in_vain;
    for (int i = 0; i < attempts && text().size() == before && !best_.is_over(); ++i) {
      if (in_vain.seconds() > seconds_for_luck) return;
      Draws edited = best_.draws();
      if (!sizes.empty() && !random_.one_in(4)) {
        const Loops& loops = sizes[random_.pick(0, sizes.size() - 1)];
        const std::size_t count = random_.skewed(1, std::min<std::size_t>(loops.items(), 3));
        const std::vector<Draws> edits =
            loops.without(random_.pick(0, loops.items() - count), count);
        edited = edits[random_.pick(0, edits.size() - 1)];
      }
      for (int edits = random_.pick(1, 4); edits > 0; --edits) edit_one(edited);
      best_.offer(edited);
    }
  }

  Best best_;
  const Steering& steering_;
  Random random_{0};
};

}  // namespace

void shrink_draws(const Generate& generate, const Steering& steering, Sample start,
                  const std::function<bool(const Sample&)>& fails, const IsOver& is_over) {
  DrawShrinker({generate, std::move(start), fails, is_over}, steering).run();
}

}  // namespace crosscheck
