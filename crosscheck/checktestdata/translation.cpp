// A script as a short form. A loop with line ends in it is a list, or cases if it has several.
#include <fmt/ranges.h>

#include <map>
#include <utility>

#include "crosscheck/checktestdata/script.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::checktestdata {
namespace {

// Stands for the place of a line in its list, until the first and the last line are written.
constexpr const char* place_mark = "@";

// The script does what no layout can show.
struct NoLayout : std::exception {};

std::ptrdiff_t count_in(const Node& node, const std::function<bool(const Node&)>& fits) {
  std::ptrdiff_t count = fits(node) ? 1 : 0;
  for (const std::vector<Node>* nodes : {&node.parts, &node.body, &node.otherwise}) {
    for (const Node& inner : *nodes) count += count_in(inner, fits);
  }
  return count;
}

std::string place_of(std::size_t line) { return fmt::format("line {} of the script", line); }

bool ends_a_line(const Node& node) { return node.is("NEWLINE"); }
bool reads_a_value(const Node& node) {
  return node.kind == Node::Kind::operation &&
         contains(Words{"INT", "FLOAT", "FLOATP", "REGEX", "STRING"}, node.text);
}

class Translator {
 public:
  grammar::ShortForm run(const Script& script) {
    add_all(script);
    end_line();
    grammar::ShortForm form{joined(lines_, blocks_), {}, {}, unread_};
    grammar::Grammar grammar(form.layout);
    for (const auto& [rule, line] : rules_) {
      try {
        grammar.add_rule(rule);
        add_once(form.rules, mentions(rule, {" is ", " are ", " has ", " of "})
                                 ? rule
                                 : grammar::spaced(grammar::tokens_in(rule)));
      } catch (const grammar::SyntaxError&) {
        add_once(form.unread, place_of(line));
      }
    }
    return form;
  }

 private:
  void add_all(const Script& commands) {
    for (const Node& command : commands) add(command);
  }

  void end_line() {
    if (!line_.empty()) lines_.push_back(fmt::to_string(fmt::join(std::exchange(line_, {}), " ")));
  }

  void add(const Node& command) {
    const std::vector<Node>& parts = command.parts;
    if (command.is_loop()) return add_loop(command);
    if (ends_a_line(command) && line_.empty() && !std::exchange(is_after_loop_, false))
      lines_.emplace_back(grammar::empty_line);
    if (ends_a_line(command)) end_line();
    if (command.is("IF")) return add_branch(command);
    if (command.is("STRING") && parts[0].kind != Node::Kind::string) throw NoLayout();
    if (command.is("STRING") && !trimmed(parts[0].text).empty())
      line_.push_back("`" + std::string(trimmed(parts[0].text)) + "`");
    if (command.is("REGEX")) add_word(command, "");
    if (command.is("ASSERT")) add_test(parts[0]);
    if (command.is("SET"))
      std::ranges::for_each(parts, std::bind_front(&Translator::add_assignment, this));
    if (!command.is("INT") && !command.is("FLOAT") && !command.is("FLOATP")) return;
    const std::string low = term_of(parts[0]);
    const std::string high = term_of(parts[1]);
    const std::string name = add_value(command, command.is("FLOATP") ? 4 : 2);
    if (command.is("FLOAT")) add_rule(name + " has up to 6 decimals", command);
    if (command.is("FLOATP"))
      add_rule(
          name + (parts[2].text == parts[3].text ? " has " : " has up to ") +
              std::to_string(std::min(std::strtol(term_of(parts[3]).c_str(), nullptr, 10), 12L)) +
              " decimals",
          command);
    add_rule(low + " <= " + name + " <= " + high, command);
  }

  // A test may choose the blanks, or guard an assertion, but the values must not depend on it.
  void add_branch(const Node& command) {
    if (count_in(command, reads_a_value) > 0) throw NoLayout();
    if (count_in(command, [](const Node& one) { return one.is("ASSERT"); }) == 0) return;
    const bool skips_first =
        command.otherwise.empty() &&
        whole_match(term_of(command.parts[0]), R"(\([ij] - 1\) ?(> 0|>= 1|!= 0))");
    if (skips_first) return add_all(command.body);
    unread_.push_back(place_of(command.line));
  }

  void add_rule(const std::string& rule, const Node& source) {
    rules_.emplace_back(rule, source.line);
  }

  std::string fresh(const std::string& wanted) {
    std::string name = rewritten(wanted, R"(\d)", [](const Match& digit) {
      return std::string(1, static_cast<char>('A' + digit[0][0] - '0'));
    });
    for (const char* other : {"x", "y", "z", "u", "v", "w"}) {
      if (name.empty() && !contains(taken_, other)) name = other;
    }
    if (name.empty()) name = "x";
    while (contains(taken_, name) || grammar::is_function(name)) name += "'";
    return taken_.emplace_back(name);
  }

  // Gives its name in a rule.
  std::string add_value(const Node& command, std::size_t argument) {
    const std::string own = argument < command.parts.size() ? command.parts[argument].text : "";
    const std::string name = fresh(own);
    line_.push_back(is_in_list_  ? name + "_{" + place_mark + (is_in_row_ ? ",#}" : "}")
                    : is_in_row_ ? name + "_{#}"
                                 : name);
    is_after_loop_ = false;
    return meanings_[own] = is_in_list_ && is_in_row_   ? name + "_{i,j}"
                            : is_in_list_ || is_in_row_ ? name + "_i"
                                                        : name;
  }

  // `length` is that of a row of letters.
  void add_word(const Node& command, const std::string& length) {
    const std::string pattern =
        command.parts[0].kind == Node::Kind::string ? command.parts[0].text : "";
    const std::string name = add_value(command, 1);
    const Match letters =
        whole_match(pattern, R"(\[([^\]\[^\\]+)\](?:([+*])|\{(\d+)(?:,(\d+))?\})?)");
    if (const Match choices = whole_match(pattern, R"(\(?(\w+(?:\|\w+)+)\)?)");
        choices && length.empty())
      return add_rule(name + " is one of `" + replaced(choices[1], "|", "`, `") + "`", command);
    add_rule(name + (letters ? " consists of [" + letters[1] + "]" : " is a string"), command);
    if (!letters) unread_.push_back(place_of(command.line));
    if (!length.empty() || (letters && letters[2].empty() && letters[4].empty()))
      add_rule("|" + name + "| = " +
                   (!length.empty()      ? length
                    : letters[3].empty() ? "1"
                                         : letters[3]),
               command);
    if (letters && !letters[4].empty())
      add_rule(letters[3] + " <= |" + name + "| <= " + letters[4], command);
  }

  void add_test(const Node& test) {
    if (test.is("&&")) {
      for (const Node& part : test.parts) add_test(part);
      return;
    }
    if (!test.is("UNIQUE")) return add_rule(term_of(test), test);
    const std::string names = fmt::to_string(
        fmt::join(mapped(test.parts, [&](const Node& one) { return term_of(one); }), ", "));
    add_rule((test.parts.size() > 1 ? "(" + names + ")" : names) + " are distinct", test);
  }

  // Outside a loop it names a term. Within one, it keeps a sum or the last value.
  void add_assignment(const Node& assignment) {
    if (!assignment.is("=")) throw NoLayout();
    const std::string& name = assignment.parts[0].text;
    const Node& value = assignment.parts[1];
    const bool is_sum = value.is("+") && value.parts[0].text == name && meanings_[name] == "0";
    if (is_sum) {
      meanings_[name] =
          (is_in_list_ || is_in_row_ ? "sum(" : "total(") + term_of(value.parts[1]) + ")";
    } else if (!is_in_list_ && !is_in_row_) {
      meanings_[name] = value.kind == Node::Kind::operation && !value.is("^")
                            ? "(" + term_of(value) + ")"
                            : term_of(value);
    } else if (value.kind == Node::Kind::variable && term_of(value).ends_with("_i") &&
               meanings_.contains(name)) {
      add_rule(term_of(value) + " <= " + replaced(term_of(value), "_i", "_{i+1}"), assignment);
    } else {
      meanings_[name] = "?";
    }
  }

  std::string term_of(const Node& node) {
    if (node.kind == Node::Kind::number) return node.text;
    if (node.kind == Node::Kind::string) return "`" + node.text + "`";
    if (node.kind == Node::Kind::variable) {
      std::string meaning = meanings_.contains(node.text) ? meanings_[node.text] : "?";
      if (node.parts.size() != 1 || node.parts[0].kind == Node::Kind::variable) return meaning;
      return replaced(
          meaning, "_i",
          "_{" + (term_of(node.parts[0]) == "(i - 1) - 1" ? "i-1" : term_of(node.parts[0]) + "+1") +
              "}");
    }
    const auto part = [&](std::size_t index) {
      const Node& inner = node.parts[index];
      const bool is_test = node.text.find_first_of("<>=&|") != std::string::npos;
      return inner.kind == Node::Kind::operation && !is_test && !inner.is("^")
                 ? "(" + term_of(inner) + ")"
                 : term_of(inner);
    };
    if (node.is("STRLEN")) return "|" + part(0) + "|";
    if (node.parts.size() != 2) return node.is("-") ? "-" + part(0) : "?";
    static const std::map<std::string, std::string> signs{
        {"==", "="}, {"%", "mod"}, {"&&", "and"}, {"||", "or"}};
    return part(0) + " " + (signs.contains(node.text) ? signs.at(node.text) : node.text) + " " +
           part(1);
  }

  void add_loop(const Node& loop) {
    const std::string count = loop.text.starts_with("REP")
                                  ? replaced(term_of(loop.control()), " ", "")
                                  : fresh(contains(taken_, "T") ? "L" : "T");
    const std::ptrdiff_t line_ends = count_in(loop, ends_a_line);
    if (loop.counter() != nullptr)
      meanings_[loop.counter()->text] = is_in_list_ ? "(j - 1)" : "(i - 1)";
    if (is_in_row_ || (line_ends > 0 && (is_in_list_ || !line_.empty()))) throw NoLayout();
    if (count_in(loop, reads_a_value) == 0) return unread_.push_back(place_of(loop.line));
    if (line_ends == 0) return add_row(loop, count);
    Words outer = std::exchange(lines_, {});
    is_in_list_ = line_ends == 1;
    add_all(loop.body);
    end_line();
    if (!is_in_list_) {
      const std::string name = fresh("case");
      blocks_ = joined({"", "each " + name + " is:"}, lines_, blocks_);
      lines_ = {name + "_{" + place_mark + "}"};
    }
    const auto line_at = [&](const std::string& place) {
      return tidied(replaced(lines_.empty() ? "" : lines_.front(), place_mark, place));
    };
    lines_ = joined(outer, {line_at("1"), ":", line_at(count)});
    is_in_list_ = false;
    is_after_loop_ = loop.separator() != nullptr;
  }

  static std::string tidied(const std::string& line) {
    return rewritten(line, R"(_\{(\w)\})", "_$1");
  }

  void add_row(const Node& loop, const std::string& count) {
    if (loop.separator() == nullptr && loop.body.size() == 1 && loop.body.front().is("REGEX"))
      return add_word(loop.body.front(), count);
    Words before = std::exchange(line_, {});
    is_in_row_ = true;
    add_all(loop.body);
    is_in_row_ = false;
    const std::string turn = fmt::to_string(fmt::join(line_, " "));
    const std::string last = replaced(count, "_i", std::string("_{") + place_mark + "}");
    line_ =
        joined(before, {tidied(replaced(turn, "#", "1") + " ... " + replaced(turn, "#", last))});
  }

  Words lines_;
  Words blocks_;
  Words line_;
  // With their lines in the script.
  std::vector<std::pair<std::string, std::size_t>> rules_;
  Words unread_;
  Words taken_{"i", "j", "mod", "or", "and"};
  // What each of the script's variables stands for in a rule.
  std::map<std::string, std::string> meanings_;
  bool is_in_list_ = false;
  bool is_in_row_ = false;
  // The line end that follows belongs to the loop's last line.
  bool is_after_loop_ = false;
};

}  // namespace

grammar::ShortForm short_form_of(const Script& script) try {
  return Translator().run(script);
} catch (const NoLayout&) {
  return {};
} catch (const grammar::SyntaxError&) {
  return {};
}

}  // namespace crosscheck::checktestdata
