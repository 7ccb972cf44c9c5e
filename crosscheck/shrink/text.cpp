#include "crosscheck/shrink/text.hpp"

#include <algorithm>

#include "crosscheck/shrink/passes.hpp"
#include "crosscheck/system/clock.hpp"

namespace crosscheck {
namespace {

// A person can read this much, so it is not worth a risk to go below it.
constexpr std::size_t readable_bytes = 100;

class TextShrinker {
 public:
  TextShrinker(Smallest& least, const Knowledge& knowledge)
      : least_(least), knowledge_(knowledge) {}

  void run() {
    if (knowledge_.has_validator) return run_with_validator();
    std::optional<Shape> shape = likeliest_shape();
    if (!shape) return;
    Passes passes(least_, *shape, Reach::seen);
    passes.leap(random_);
    repeat([&] { return round(passes, 8); });
    if (size() > readable_bytes)
      std::erase_if(shape->constraints, std::mem_fn(&Constraint::is_doubtful));
    Passes freer(least_, *shape, Reach::seen);
    repeat([&] { return round(freer, 8) || round(freer, INT32_MAX); });
  }

 private:
  std::size_t size() const { return least_.text().size(); }

  void repeat(const std::function<bool()>& step) const {
    while (!least_.is_over() && step()) {
    }
  }

  // Only fewer bytes earn another round. On a long text, only a good many do.
  bool has_shrunk(std::size_t before) const { return size() + before / 50 < before; }

  bool round(Passes& passes, std::int64_t finest) {
    const std::size_t before = size();
    passes.cut(size() < 2000 ? INT32_MAX : finest);
    passes.lower_columns();
    if (!has_shrunk(before) || size() < 400) passes.lower_cells();
    if (!has_shrunk(before)) passes.lower_pairs();
    if (!has_shrunk(before) && is_new_ground()) {
      passes.start_smaller(size() > readable_bytes ? 3000 : 300, random_);
      if (size() == before) passes.cut_and_change(size() > readable_bytes ? 2000 : 500, random_);
    }
    return has_shrunk(before);
  }

  // Luck is tried once for each size.
  bool is_new_ground() { return std::exchange(lucky_size_, size()) != size(); }

  // If a count is taken for the wrong list, the reference reads too little or too much of a cut.
  std::optional<Shape> likeliest_shape() const {
    std::optional<Shape> best;
    std::ptrdiff_t fewest = PTRDIFF_MAX;
    for (Layout& layout : layouts_of(least_.text(), knowledge_.samples)) {
      if (fewest == 0 || least_.is_over()) break;
      const std::optional<ParsedInput> input = layout.read(least_.text());
      if (!input) continue;
      Shape shape = shape_of(std::move(layout), least_.text(), knowledge_.samples);
      std::vector<Dimension> dimensions = dimensions_of(shape, *input);
      dimensions.resize(std::min<std::size_t>(dimensions.size(), 3));
      const auto misread = std::ranges::count_if(dimensions, [&](const Dimension& dimension) {
        const std::int64_t count = dimension.items / 2;
        const auto text =
            mended(shape, without(shape, *input, dimension, {dimension.items - count, count}));
        return text && shape.allows(*text) && !knowledge_.is_well_read(*text);
      });
      if (misread >= fewest) continue;
      fewest = misread;
      best = std::move(shape);
    }
    return best;
  }

  // A wrong guess costs only a run of the validator, so the shape is inferred anew as the text
  // changes, and several are tried.
  void run_with_validator() {
    start_afresh(60);
    repeat([&] {
      const std::size_t before = size();
      for_shapes(1, [&](Passes& passes) {
        passes.leap(random_);
        passes.cut(size() < 2000 ? INT32_MAX : 8);
        passes.lower_columns();
      });
      if (!has_shrunk(before) && knowledge_.cut) knowledge_.cut(least_);
      if (!has_shrunk(before) && knowledge_.lower) knowledge_.lower(least_);
      if (!has_shrunk(before)) start_afresh(400);
      if (!has_shrunk(before)) for_shapes(1, [&](Passes& passes) { round(passes, 8); });
      if (!has_shrunk(before)) for_shapes(4, [&](Passes& passes) { passes.cut(INT32_MAX); });
      if (!has_shrunk(before)) drop_bytes();
      return has_shrunk(before);
    });
  }

  void for_shapes(std::size_t most, const std::function<void(Passes&)>& use) {
    const std::string text = least_.text();
    std::vector<Layout> layouts = layouts_of(text, knowledge_.samples);
    for (std::size_t i = 0; i < std::min(layouts.size(), most) && !least_.is_over(); ++i) {
      if (!layouts[i].read(text)) continue;
      const Shape shape = shape_of(std::move(layouts[i]), text, {});
      Passes passes(least_, shape, Reach::beyond);
      use(passes);
    }
  }

  // The same fault often shows on a smaller input of a shape that no edit leads to.
  void start_afresh(int attempts) {
    Stopwatch in_vain;
    for (int i = 0; knowledge_.make && i < attempts && in_vain.seconds() < 1 && !least_.is_over();
         ++i) {
      const auto most =
          static_cast<std::int64_t>(std::clamp<std::size_t>(size() / 2, 1, i % 2 == 0 ? 5 : 30));
      const std::size_t before = size();
      const std::optional<std::string> text = knowledge_.make(random_.pick(1, most), random_);
      if (!text || text->size() >= before || !least_.offer(*text)) continue;
      i = 0;
      in_vain = {};
    }
  }

  // For what has no lines or words to speak of.
  void drop_bytes() {
    for (std::size_t count = size() / 2; count > 0; count -= count > 4 ? count / 2 : 1) {
      if (size() / count > 400) return;
      for (std::size_t at = 0; at + count < size() && !least_.is_over();) {
        if (!least_.offer(std::string(least_.text()).erase(at, count))) at += count > 4 ? count : 1;
      }
    }
  }

  Smallest& least_;
  const Knowledge& knowledge_;
  Random random_{0};
  std::size_t lucky_size_ = 0;
};

}  // namespace

void shrink_text(Smallest& least, const Knowledge& knowledge) {
  TextShrinker(least, knowledge).run();
}

}  // namespace crosscheck
