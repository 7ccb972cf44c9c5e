// Writes an inferred outline as a layout.
#include "crosscheck/grammar/example_layouts.hpp"

#include <fmt/ranges.h>

#include <map>

#include "crosscheck/format/inferred/outline.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::grammar {
namespace {

class OutlineWriter {
 public:
  OutlineWriter(const Outline& outline, const Words& examples, const Rows& names, Words taken)
      : outline_(outline),
        kinds_(outline.parts.size()),
        empty_lines_(outline.parts.size()),
        taken_(std::move(taken)) {
    for (const std::string& example : examples) survey(Lines(example));
    for (const Words& line : names) append(given_, line);
    append(taken_, given_);
    const auto width = [](const Part& part) { return part.fields + (has_row(part) ? 1 : 0); };
    if (given_.size() == sum_of(outline.parts, width)) return;
    given_.clear();
    for (std::size_t part = 0; part < std::min(names.size(), outline.parts.size()) &&
                               names[part].size() == width(outline.parts[part]);
         ++part)
      append(given_, names[part]);
  }

  std::ptrdiff_t names_used() const { return std::ssize(given_); }

  Words run() {
    Words lines;
    Words inner;
    const bool has_cases = !outline_.cases.is_fixed();
    for (std::size_t part = 0; part < outline_.parts.size(); ++part) {
      if (has_cases && part == outline_.first_of_case)
        add_list(lines, "case", extent_of(outline_.cases));
      add_part(has_cases && part >= outline_.first_of_case ? inner : lines, part);
    }
    if (outline_.has_end_mark) lines.push_back(end_mark_);
    if (has_cases) lines = joined(lines, {"", "each case is:"}, inner);
    return joined(lines, blocks_);
  }

 private:
  static bool has_row(const Part& part) { return !part.row.is_fixed() || part.row.offset > 0; }
  static std::string keyword(std::string_view word) {
    return whole_in(word) ? std::string(word) : "`" + std::string(word) + "`";
  }
  static void add_list(Words& lines, const std::string& name, const std::string& count) {
    append(lines, Words{name + "_1", ":", indexed(name, count)});
  }

  void survey(const Lines& lines) {
    walk(outline_, lines, [&](std::size_t index, std::size_t part, std::size_t place) {
      if (part == outline_.parts.size()) {
        end_mark_ = fmt::to_string(fmt::join(mapped(lines[index], keyword), " "));
        return true;
      }
      if (outline_.parts[part].has_kinds)
        kinds_[part][keyword(lines[index][0])] = lines[index].size();
      if (place == 0 && index > 0 && lines.precedes_empty_line(index - 1))
        empty_lines_[part] = true;
      return true;
    });
  }

  std::string fresh(std::string_view letters) {
    for (std::string primes;; primes += "'") {
      for (const char letter : letters) {
        if (!contains(taken_, letter + primes)) return taken_.emplace_back(letter + primes);
      }
    }
  }

  std::string next_name(bool is_single) {
    if (used_ < given_.size()) return given_[used_++];
    return fresh(is_single ? "NMKXYZABCDEFGHPQRS" : "abcdefghpqrsuvwxyz");
  }

  // `line` is the subscript of a count that stands in a list.
  std::string extent_of(const Extent& extent, const std::string& line = "") {
    if (extent.is_fixed()) return std::to_string(extent.offset);
    if (!extent.is_counted()) return fresh("TLUVWnmlt");
    const std::string& count = names_.at({extent.part, extent.field});
    const bool is_listed = !outline_.parts[extent.part].lines.is_fixed();
    return (extent.factor == 1 ? "" : std::to_string(extent.factor)) +
           (is_listed ? indexed(count, line) : count) +
           (extent.offset == 0 ? "" : fmt::format("{:+}", extent.offset));
  }

  void add_kinds(Words& lines, std::size_t part) {
    const std::string name = std::string("query") + std::string(queries_++, '\'');
    add_list(lines, name, extent_of(outline_.parts[part].lines));
    append(blocks_, Words{"", "each " + name + " is one of:"});
    for (const auto& [kind, width] : kinds_[part]) {
      std::string& line = blocks_.emplace_back(kind);
      for (std::size_t word = 1; word < width; ++word) line += " " + fresh("xyzuvwabcdefgh");
    }
  }

  void add_part(Words& lines, std::size_t index) {
    const Part& part = outline_.parts[index];
    if (empty_lines_[index]) lines.emplace_back(empty_line);
    if (part.has_kinds) return add_kinds(lines, index);
    const bool is_list = !part.lines.is_fixed();
    const std::string count = is_list ? extent_of(part.lines) : "";
    for (std::size_t field = 0; field < part.fields; ++field)
      names_[{index, field}] = next_name(!is_list);
    const std::string row = has_row(part) ? next_name(false) : "";
    const std::string open_width = part.row.is_counted() ? "" : extent_of(part.row);
    const auto line_at = [&](const std::string& place) {
      Words words;
      for (std::size_t field = 0; field < part.fields; ++field)
        words.push_back(indexed(names_[{index, field}], place));
      const std::string before = is_list ? place + "," : "";
      const std::string width = part.row.is_counted() ? extent_of(part.row, place) : open_width;
      if (!row.empty())
        append(words, Words{indexed(row, before + "1"), "...", indexed(row, before + width)});
      return fmt::to_string(fmt::join(words, " "));
    };
    append(lines, is_list ? Words{line_at("1"), ":", line_at(count)} : Words{line_at("")});
  }

  const Outline& outline_;
  // For each part: the width of each kind of line, and whether an empty line comes first.
  std::vector<std::map<std::string, std::size_t>> kinds_;
  std::vector<bool> empty_lines_;
  std::string end_mark_;
  Words given_;
  std::size_t used_ = 0;
  Words taken_;
  std::map<std::pair<std::size_t, std::size_t>, std::string> names_;
  std::size_t queries_ = 0;
  Words blocks_;
};

// Kinds show as a few first words, each of which gives a width. If all give the same, they are
// plain values.
bool suits_all(const std::vector<Lines>& examples, const Outline& outline) {
  std::map<std::size_t, std::map<std::string_view, std::size_t>> widths;
  std::map<std::size_t, std::size_t> counts;
  const auto suits = [&](const Lines& lines) {
    return walk(outline, lines, [&](std::size_t index, std::size_t part, std::size_t) {
      if (part == outline.parts.size() || !outline.parts[part].has_kinds) return true;
      ++counts[part];
      return widths[part].try_emplace(lines[index][0], lines[index].size()).first->second ==
             lines[index].size();
    });
  };
  return std::ranges::all_of(examples, suits) && std::ranges::all_of(widths, [&](const auto& part) {
           const auto& kinds = part.second;
           const auto [narrowest, widest] =
               std::ranges::minmax(mapped(kinds, [](const auto& kind) { return kind.second; }));
           return kinds.size() <= 8 && 3 * kinds.size() <= 2 * counts[part.first] &&
                  narrowest < widest;
         });
}

bool reads_all(const Words& layout, const Words& examples) try {
  return allows_all(Grammar(layout), examples);
} catch (const SyntaxError&) {
  return false;
}

}  // namespace

std::vector<Words> layouts_from(const Words& examples, const Rows& names, const Words& taken) {
  constexpr std::size_t most_studied = 3;
  // A long input has the fewest numbers that match by chance.
  const Words longest =
      sorted_by(examples, [](const std::string& text) { return -std::ssize(text); });
  const std::vector<Lines> all(longest.rbegin(), longest.rend());
  std::multimap<std::pair<bool, std::ptrdiff_t>, Words> ranked;
  for (std::size_t i = 0; i < std::min(longest.size(), most_studied); ++i) {
    for (const Outline& outline :
         outlines_of(Lines(longest[i]), std::bind_front(suits_all, std::cref(all)))) {
      OutlineWriter writer(outline, examples, names, taken);
      const Words layout = writer.run();
      const bool is_vague = std::ranges::any_of(
          outline.parts, [](const Part& part) { return part.row.kind == Extent::Kind::open; });
      if (reads_all(layout, examples))
        ranked.emplace(std::pair(is_vague, -writer.names_used()), layout);
    }
  }
  std::vector<Words> layouts;
  for (const auto& [rank, layout] : ranked) add_once(layouts, layout);
  return layouts;
}

}  // namespace crosscheck::grammar
