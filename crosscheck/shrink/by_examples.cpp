#include "crosscheck/format/inferred/inferred_parser.hpp"
#include "crosscheck/shrink/editable_text.hpp"
#include "crosscheck/shrink/shrink.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {
namespace {

// In a short text, many numbers match by chance. So a longer sample has the first say.
std::vector<Layout> likely_layouts(const std::string& text, const Words& samples) {
  std::vector<Layout> layouts;
  const auto longest = std::ranges::max_element(samples, {}, &std::string::size);
  if (longest != samples.end() && longest->size() > text.size()) {
    const Words all = joined(samples, {text});
    layouts = layouts_of(*longest, all);
    std::erase_if(layouts, [&](const Layout& layout) {
      return layout.is_vague() || !std::ranges::all_of(all, [&](const std::string& one) {
               return layout.read(one).has_value();
             });
    });
  }
  append(layouts, layouts_of(text, samples));
  return layouts;
}

// If a count is taken for the wrong list, the reference reads too little or too much of a cut.
std::shared_ptr<InferredParser> likeliest_parser(const std::string& text,
                                                 const std::vector<std::string>& samples,
                                                 const TextFails& is_well_read,
                                                 const IsOver& is_over) {
  std::shared_ptr<InferredParser> best;
  std::ptrdiff_t fewest = PTRDIFF_MAX;
  for (Layout& layout : likely_layouts(text, samples)) {
    if (fewest == 0 || is_over()) break;
    if (!layout.read(text)) continue;
    const auto parser = std::make_shared<InferredParser>(std::move(layout), text, samples);
    const ParsedInput input = parser->parse(text).value();
    std::vector<Dimension> dimensions = dimensions_of(input);
    dimensions.resize(std::min<std::size_t>(dimensions.size(), 3));
    const auto misread = std::ranges::count_if(dimensions, [&](const Dimension& dimension) {
      const std::int64_t count = dimension.items / 2;
      const auto half = parser->repair(*input.format,
                                       without(input, dimension, {dimension.items - count, count}));
      return half && parser->allows(*half) && !is_well_read(*half);
    });
    if (misread >= fewest) continue;
    fewest = misread;
    best = parser;
  }
  return best;
}

}  // namespace

std::string shrunk_by_examples(const std::string& text, const std::vector<std::string>& samples,
                               const TextFails& is_well_read, const TextFails& fails,
                               const IsOver& is_over) {
  std::shared_ptr<InferredParser> parser = likeliest_parser(text, samples, is_well_read, is_over);
  if (!parser) return text;
  const auto shrunk = [&](const std::string& start, bool is_last) {
    Smallest smallest(start, is_over);
    EditableText editable(
        smallest, [&](const std::string&) { return parser; },
        [&](const std::string& smaller) { return parser->allows(smaller) && fails(smaller); });
    if (!is_last) editable.offer_small_parts();
    shrink(smallest, {.forms = {&editable}, .is_thorough = is_last});
    return smallest.text();
  };
  const std::string cautious = shrunk(text, false);
  if (cautious.size() > readable_bytes) parser->drop_doubtful_constraints();
  return shrunk(cautious, true);
}

}  // namespace crosscheck
