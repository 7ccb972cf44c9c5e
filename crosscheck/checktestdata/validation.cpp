// Runs a script on an input.
#include "crosscheck/checktestdata/evaluation.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::checktestdata {
namespace {

std::size_t digits_at(std::string_view text, std::size_t at) {
  return at >= text.size() ? 0
                           : std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
}

// POSIX takes the longest alternative, and ICU the first.
Words alternatives_of(const std::string& pattern) {
  const Match group = whole_match(pattern, R"(\(([^()\[\]\\]*)\)|([^()\[\]\\]*))");
  return group && contains(pattern, '|') ? split(group[1] + group[2] + "|", '|') : Words{pattern};
}

class Validation {
 public:
  explicit Validation(std::string_view input)
      : input_(input), rest_(input), steps_left_(50'000'000 + 20 * std::ssize(input)) {}

  std::optional<std::string> run(const Script& script) {
    if (run_all(script) && !rest_.empty()) fail({Node::Kind::operation, "EOF"});
    return complaint_;
  }

  std::optional<std::string> written(const Script& script, const Write& write) {
    write_ = write;
    return run_all(script) ? std::optional(written_) : std::nullopt;
  }

 private:
  bool is_true(const Node& test) {
    if (write_) rest_ = piece_ = write_(test, values_);
    return values_.is_true(test);
  }

  bool writes(const Node& command) {
    constexpr std::size_t most_bytes = 1 << 22;
    const bool reads =
        !command.is("ASSERT") && !command.is("EOF") && !command.is("SET") && !command.is("UNSET");
    rest_ = piece_ = reads ? write_(command, values_) : "";
    written_ += piece_;
    return written_.size() < most_bytes && passes(command);
  }

  bool fail(const Node& command) {
    const std::string_view read = input_.substr(0, input_.size() - rest_.size());
    complaint_ =
        fmt::format("line {}: {}{} fails, at {}", std::ranges::count(read, '\n') + 1, command.text,
                    command.line == 0 ? "" : fmt::format(" in line {} of the script", command.line),
                    rest_.empty() ? "the end" : "'" + on_one_line(rest_.substr(0, 20)) + "'");
    return false;
  }

  bool run_all(const Script& commands) {
    return std::ranges::all_of(commands, [&](const Node& command) { return run(command); });
  }

  bool run(const Node& command) {
    if (command.is_loop()) return run_loop(command);
    if (command.is("IF"))
      return run_all(is_true(command.parts[0]) ? command.body : command.otherwise);
    return write_ ? writes(command) : passes(command) || fail(command);
  }

  bool run_loop(const Node& loop) {
    const bool is_counted = loop.text.starts_with("REP");
    const std::int64_t count = is_counted ? values_.count_of(loop.control()) : INT64_MAX;
    for (std::int64_t turn = 0; turn < count; ++turn) {
      if (--steps_left_ < 0) reject_script(loop, "this loop does not end");
      if (steps_left_ % 4096 == 0) throw_if_stopped();
      if (loop.counter() != nullptr) values_.set(*loop.counter(), {turn});
      if (!is_counted && !is_true(loop.control())) break;
      if ((turn > 0 && loop.separator() != nullptr && !run(*loop.separator())) ||
          !run_all(loop.body))
        return false;
    }
    if (is_counted && loop.counter() != nullptr) values_.set(*loop.counter(), {count});
    return true;
  }

  bool takes(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  bool passes(const Node& command) {
    const std::vector<Node>& parts = command.parts;
    if (command.is("SPACE") || command.is("NEWLINE"))
      return takes(command.is("SPACE") ? " " : "\n");
    if (command.is("INT") || command.is("FLOAT") || command.is("FLOATP"))
      return takes_number(command);
    if (command.is("STRING")) return takes(values_.string_of(parts[0]));
    if (command.is("REGEX")) return takes_match(command);
    if (command.is("ASSERT")) return values_.is_true(parts[0]);
    if (command.is("EOF")) return rest_.empty();
    for (const Node& part : parts) {
      if (command.is("UNSET"))
        values_.unset(part);
      else if (command.is("SET") && part.is("="))
        values_.set(part.parts[0], values_.value_of(part.parts[1]));
      else
        reject_script(part, "expected a command, or a variable = a value");
    }
    return true;
  }

  bool takes_number(const Node& command) {
    const std::vector<Node>& parts = command.parts;
    const std::size_t sign = rest_.starts_with('-') ? 1 : 0;
    const std::size_t whole = digits_at(rest_, sign);
    std::size_t end = sign + whole;
    if (whole == 0 || (rest_[sign] == '0' && (whole > 1 || (sign == 1 && command.is("INT")))))
      return false;
    if (!command.is("INT")) {
      const std::size_t decimals =
          rest_.substr(end).starts_with('.') ? digits_at(rest_, end + 1) : 0;
      end += decimals > 0 ? decimals + 1 : 0;
      const Match exponent = match_at_start(rest_.substr(end, 12), "[eE][-+]?[0-9]+");
      if (parts.back().is(exponent ? "FIXED" : "SCIENTIFIC")) return false;
      if (command.is("FLOATP") &&
          (decimals < values_.number_of(parts[2]) || decimals > values_.number_of(parts[3]) ||
           (exponent && (whole > 1 || rest_[sign] == '0'))))
        return false;
      end += exponent.end;
    }
    Value value = number_from(rest_.substr(0, end));
    value.is_whole = command.is("INT");
    if (value.number < values_.number_of(parts[0]) || value.number > values_.number_of(parts[1]))
      return false;
    const std::size_t name = command.is("FLOATP") ? 4 : 2;
    if (name < parts.size()) values_.set(parts[name], std::move(value));
    rest_.remove_prefix(end);
    return true;
  }

  bool takes_match(const Node& command) try {
    const std::string pattern = values_.string_of(command.parts[0]);
    const auto [entry, is_new] = alternatives_.try_emplace(pattern);
    // In a POSIX class, [ and & are plain letters.
    if (is_new)
      entry->second = alternatives_of(
          rewritten(pattern, R"(\\.|\[(\^?)(\]?(?:\[:\w+:\]|[^\]])*)\])", [](const Match& set) {
            if (set[0].front() == '\\') return set[0];
            return "[" + set[1] +
                   rewritten(
                       set[2], R"(\[:\w+:\]|([^\w-]|^-|-$))",
                       [](const Match& one) { return (one[1].empty() ? "" : "\\") + one[0]; }) +
                   "]";
          }));
    Match longest;
    for (const std::string& alternative : entry->second) {
      if (Match match = match_at_start(rest_, alternative);
          match && (!longest || match.end > longest.end))
        longest = std::move(match);
    }
    if (longest && command.parts.size() > 1) values_.set(command.parts[1], {.string = longest[0]});
    return longest && takes(longest[0]);
  } catch (const PatternError& error) {
    reject_script(command, error.what());
  }

  std::string_view input_;
  std::string_view rest_;
  Evaluator values_{rest_};
  std::map<std::string, Words> alternatives_;
  std::int64_t steps_left_;
  std::optional<std::string> complaint_;
  // With this, it reads each piece as it is made.
  Write write_;
  std::string piece_;
  std::string written_;
};

}  // namespace

std::optional<std::string> complaint_on(const Script& script, std::string_view input) {
  return Validation(input).run(script);
}

std::optional<std::string> text_read_by(const Script& script, const Write& write) {
  return Validation("").written(script, write);
}

}  // namespace crosscheck::checktestdata
