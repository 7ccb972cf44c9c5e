// A layout shows the first and the last line of each list. This finds the loops that they stand
// for.
#include <map>
#include <span>
#include <utility>

#include "crosscheck/grammar/grammar.hpp"
#include "crosscheck/grammar/rows.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::grammar {
namespace {

constexpr std::size_t most_lines = 200;
constexpr std::size_t most_variables = 100;
constexpr std::size_t most_scopes = 8;

struct LayoutLine {
  std::size_t number;
  bool is_dots;
  Entries entries;

  // Lines of one list have the same.
  Words names() const {
    Words all;
    for (const Entry& entry : entries) {
      for (const Token& name : entry.names) add_once(all, name.text);
    }
    return all;
  }
  // Its place in its list.
  std::string place() const {
    for (const Entry& entry : entries) {
      if (entry.is_keyword() || entry.outer.empty()) continue;
      return contains(entry.outer, ',') ? halves_of(entry.outer).first : entry.outer;
    }
    return "";
  }
};

using LayoutLines = std::vector<LayoutLine>;

struct Block {
  bool has_kinds = false;
  LayoutLines lines;
};

class LayoutParser {
 public:
  LayoutParser(Grammar& grammar, const Words& layout) : grammar_(grammar) {
    Block* block = &blocks_[""];
    for (std::size_t number = 0; number < layout.size(); ++number) {
      const std::string& line = layout[number];
      at_line(number, [&] {
        if (number == most_lines) throw SyntaxError("a layout of at most {} lines", most_lines);
        if (const std::string name = block_named_by(line); !name.empty()) {
          block = &blocks_[name];
          block->has_kinds = line.ends_with("of:");
        } else if (!trimmed(line).empty()) {
          const bool is_dots = is_vertical_dots(line);
          if (is_dots && !block->lines.empty() && block->lines.back().is_dots) return;
          block->lines.push_back(
              {number, is_dots, is_dots || line == empty_line ? Entries{} : entries_in(line)});
        }
      });
    }
  }

  void run() {
    grammar_.items = items_of(blocks_[""].lines);
    if (grammar_.variables.empty())
      throw LayoutError("a line with the input's values, such as N M", 0);
    for (const auto& [name, block] : blocks_) {
      if (!name.empty() && !contains(grammar_.scopes, name, &Scope::name))
        throw LayoutError(fmt::format("lines such as {0}_1 and {0}_T above this", name),
                          block.lines.empty() ? 0 : block.lines.front().number - 1);
    }
  }

 private:
  using enum Item::Kind;
  using Items = std::vector<Item>;

  static void at_line(std::size_t number, const std::function<void()>& work) try {
    work();
  } catch (const LayoutError&) {
    throw;
  } catch (const SyntaxError& error) {
    throw LayoutError(error.what(), number);
  }

  Items items_of(const LayoutLines& lines) {
    Items items;
    std::size_t done = 0;
    const auto add_up_to = [&](std::size_t end) {
      for (; done < end; ++done) items.push_back(line_item(lines[done], lines[done]));
    };
    for (std::size_t dots = 0; dots < lines.size(); ++dots) {
      if (!lines[dots].is_dots) continue;
      // A record has as many lines as lie between the dots and the last that is like the next.
      std::size_t period = 1;
      const auto is_alike = [&](std::size_t a, std::size_t b) {
        return b < lines.size() && !lines[b].is_dots && lines[a].names() == lines[b].names();
      };
      while (done + period <= dots && !is_alike(dots - period, dots + 1)) ++period;
      if (done + period > dots || dots + period >= lines.size())
        throw LayoutError("the first line of a list above these dots, and its last below them",
                          lines[dots].number);
      std::size_t first = dots - period;
      while (first >= done + period && is_alike(first - period, first)) first -= period;
      std::size_t last = dots + 1;
      while (last + 2 * period <= lines.size() && is_alike(last, last + period)) last += period;
      add_up_to(first);
      items.push_back(list_item(std::span(lines).subspan(first, period),
                                std::span(lines).subspan(last, period)));
      done = last + period;
      dots = done - 1;
    }
    add_up_to(lines.size());
    return items;
  }

  Item list_item(std::span<const LayoutLine> first, std::span<const LayoutLine> last) {
    Item item{loop};
    at_line(last.front().number, [&] {
      if (first.front().place().empty() || last.front().place().empty())
        throw SyntaxError("subscripts that count the lines, as in A_1 and A_N");
      from_ = first.front().place();
      to_ = last.front().place();
      // In "A_{11} A_{12}", only the first digit counts lines.
      if (from_.size() == 2 && from_[0] == '1' && to_.size() > 1 && from_[1] == to_.back()) {
        from_.pop_back();
        to_.pop_back();
      }
      item.id = open_loop(from_, to_, false);
    });
    for (std::size_t i = 0; i < first.size(); ++i)
      item.items.push_back(line_item(first[i], last[i]));
    open_.pop_back();
    return item;
  }

  std::size_t open_loop(const std::string& first, const std::string& last, bool is_row) {
    Loop made{.first = {}, .last = {}, .is_row = is_row};
    const auto resolve = [&](const Token& name) {
      const bool is_new = name.spelt() == last && name.text.size() == 1 && !name.is("i") &&
                          !grammar_.find(name.spelt(), false) && !grammar_.find(name.text, true);
      if (!is_new) return grammar_.resolve(name);
      made.hidden_count = add_variable(name);
      grammar_.variables.back().is_hidden = true;
      return grammar_.reference_to(*made.hidden_count);
    };
    made.first = parse_term(first, [&](const Token& name) { return grammar_.resolve(name); });
    made.last = parse_term(last, resolve);
    grammar_.loops.push_back(std::move(made));
    return open_.emplace_back(grammar_.loops.size() - 1);
  }

  std::size_t add_variable(const Token& token, bool is_glued = false, const std::string& tag = "") {
    const std::string name = open_.empty() ? token.spelt() : token.text + tag;
    if (const auto known = grammar_.find(name, !open_.empty())) {
      // The kinds of a query may share their names.
      const Variable& other = grammar_.variables[*known];
      if (has_kinds_ && other.scope == scope_ && open_.empty()) return *known;
      throw SyntaxError("a new name in place of the second {}", printable(name));
    }
    if (grammar_.variables.size() == most_variables)
      throw SyntaxError("at most {} names", most_variables);
    grammar_.variables.push_back(
        {.name = name, .scope = scope_, .loops = open_, .is_glued = is_glued});
    return grammar_.variables.size() - 1;
  }

  Item line_item(const LayoutLine& first, const LayoutLine& last) {
    Item item{line};
    at_line(last.number, [&] {
      const Words names = first.names();
      if (names.size() == 1 && blocks_.contains(names.front())) {
        item = block_item(names.front());
        return;
      }
      Entries upper = first.entries;
      Entries lower = last.entries;
      if (!open_.empty()) spell_out_rows(upper, lower);
      if (upper.size() != lower.size())
        throw SyntaxError("as many values as on the list's first line");
      for (std::size_t i = 0; i < upper.size(); ++i)
        item.items.push_back(entry_item(upper[i], lower[i]));
    });
    return item;
  }

  // "A_{1,1} A_{1,2}" is a row too, and so is the one value at the tip of a triangle.
  void spell_out_rows(Entries& upper, Entries& lower) const {
    for (const auto& [entries, place] : {std::pair{&upper, from_}, {&lower, to_}}) {
      Entries merged;
      for (Entry entry : *entries) {
        if (!entry.is_row() && !entry.is_keyword() && entry.outer != place &&
            entry.outer.starts_with(place)) {
          entry.first = entry.outer.substr(place.size() + (contains(entry.outer, ',') ? 1 : 0));
          entry.last = entry.first;
        }
        if (entry.is_row() && !merged.empty() && merged.back().is_row() &&
            merged.back().names.front().text == entry.names.front().text)
          merged.back().last = entry.last;
        else
          merged.push_back(entry);
      }
      *entries = merged;
    }
  }

  // An end of a row, in terms of the line i, from where it is on the first line and on the last.
  std::string moving(const std::string& upper, const std::string& lower, bool is_start) const {
    if (upper == lower) return upper;
    for (const std::string& mark : {"_{" + to_ + "}", "_" + to_}) {
      if (mentions(lower, {mark})) return replaced(lower, mark, "_i");
    }
    const bool is_falling = !is_start && std::isalpha(static_cast<unsigned char>(upper[0])) != 0;
    return is_falling ? fmt::format("{}-i+{}", upper, from_) : fmt::format("i+{}-{}", upper, from_);
  }

  Item entry_item(const Entry& upper, const Entry& lower) {
    if (upper.is_keyword()) return {keyword, 0, {}, upper.names.front().text};
    if (upper.is_row() != lower.is_row()) throw SyntaxError("a row, as on the list's first line");
    if (!upper.is_row()) return {value, add_variable(upper.names.front())};
    // Rows such as A_{1,1} ... A_{1,N} and A_{2,1} ... A_{2,N}, with no dots between them, are
    // apart.
    Token probe = upper.names.front();
    const bool is_apart = open_.empty() && !upper.outer.empty();
    std::string tag;
    while (is_apart && grammar_.find(probe.text + tag, true)) tag += "'";
    Item row{loop, open_loop(moving(upper.first, lower.first, true),
                             moving(upper.last, lower.last, false), true)};
    for (const Token& name : upper.names)
      row.items.push_back({value, add_variable(name, upper.is_glued, tag)});
    open_.pop_back();
    return row;
  }

  Item block_item(const std::string& name) {
    const Block& source = blocks_.at(name);
    if (contains(grammar_.scopes, name, &Scope::name) || grammar_.scopes.size() > most_scopes)
      throw SyntaxError("at most {} blocks, each in one place", most_scopes);
    if (source.lines.empty()) throw SyntaxError("lines below \"each {} is:\"", name);
    grammar_.scopes.push_back(
        {name, scope_, open_.empty() ? std::nullopt : std::optional(open_.back())});
    const auto outer = std::tuple(scope_, std::exchange(open_, {}), has_kinds_, from_, to_);
    scope_ = grammar_.scopes.size() - 1;
    has_kinds_ = source.has_kinds;
    Item item{block, scope_, items_of(source.lines)};
    for (const Item& kind : source.has_kinds ? item.items : Items{}) {
      if (kind.kind != line || kind.items.empty())
        throw SyntaxError("one line for each kind of {}", name);
      if (kind.items.front().kind == keyword)
        grammar_.scopes[scope_].kinds[kind.items.front().keyword] = kind.items.size() - 1;
    }
    if (source.has_kinds) item.items = {{one_of, scope_, item.items}};
    std::tie(scope_, open_, has_kinds_, from_, to_) = outer;
    return item;
  }

  Grammar& grammar_;
  std::map<std::string, Block> blocks_;
  std::size_t scope_ = 0;
  bool has_kinds_ = false;
  // The loops of this scope that we are in, and the ends of the list among them.
  std::vector<std::size_t> open_;
  std::string from_;
  std::string to_;
};

}  // namespace

Grammar::Grammar(const Words& layout) { LayoutParser(*this, layout).run(); }

std::string block_named_by(const std::string& line) {
  const Words words = split(line, ' ');
  const bool is_heading = line.ends_with(" is:")
                              ? words.size() == 3
                              : line.ends_with(" is one of:") && words.size() == 5;
  return is_heading && words[0] == "each" ? words[1] : "";
}

bool is_vertical_dots(std::string_view line) {
  return !trimmed(line).empty() && line.find_first_not_of(":. \t") == std::string_view::npos;
}

}  // namespace crosscheck::grammar
