// Nothing says which outputs a problem allows. So a spoilt output counts as one that cannot be
// right only if it is accepted on every case, or if outputs much like it are rejected.
#include "crosscheck/suite/probes.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::suite {
namespace {

using Tokens = std::vector<std::string_view>;

// Fewer cases may all happen to allow it.
constexpr std::size_t least_cases = 3;

enum class Reply : std::uint8_t { accepts, rejects, fails };

struct Spoiler {
  const char* words;
  // Nothing if it does not apply to this output.
  std::function<std::optional<std::string>(const std::string& output)> spoil;
  // Otherwise only a crash on it is a fault.
  bool is_never_right = false;
};

std::string with_token(const std::string& text, std::string_view token, const std::string& other) {
  return std::string(text).replace(token.data() - text.data(), token.size(), other);
}

// The first of its numbers, or the last.
std::optional<std::string_view> number_of(const std::string& output, bool is_last) {
  Tokens numbers = tokens_of(output);
  std::erase_if(numbers, [](std::string_view token) { return !decimal_in(token); });
  if (numbers.empty()) return std::nullopt;
  return is_last ? numbers.back() : numbers.front();
}

auto putting(const std::string& other, bool is_last) {
  return [=](const std::string& output) {
    const std::optional<std::string_view> token = number_of(output, is_last);
    return token ? std::optional(with_token(output, *token, other)) : std::nullopt;
  };
}

std::optional<std::string> cut_short(const std::string& output) {
  const Tokens tokens = tokens_of(output);
  if (tokens.size() < 2) return std::nullopt;
  return std::string(trimmed(output.substr(0, tokens.back().data() - output.data()))) + "\n";
}

std::optional<std::string> reversed(const std::string& output) {
  const Tokens tokens = tokens_of(output);
  std::string changed = output;
  for (std::size_t i = tokens.size(); i-- > 0;)
    changed.replace(tokens[i].data() - output.data(), tokens[i].size(),
                    tokens[tokens.size() - 1 - i]);
  return changed;
}

std::vector<Spoiler> spoilers() {
  std::vector<Spoiler> all{{"is empty", [](const std::string&) { return ""; }, true},
                           {"lacks its last word", cut_short, true},
                           {"has a stray word at its end",
                            [](const std::string& output) { return output + "stray\n"; }, true},
                           {"has its words in reverse order", reversed},
                           {"is one word of a million letters",
                            [](const std::string&) { return std::string(1'000'000, '7') + "\n"; }}};
  for (const bool is_last : {false, true}) {
    all.push_back({"has nan for a number", putting("nan", is_last), true});
    all.push_back({"has inf for a number", putting("inf", is_last), true});
    for (const char* huge : {"1000000000", "-1000000000", "9223372036854775807", "1e300"})
      all.push_back({"has a huge number", putting(huge, is_last)});
  }
  return all;
}

class CheckerProbes {
 public:
  explicit CheckerProbes(BuiltProblem& problem) : problem_(problem) {}

  // With an output that the checker accepts.
  void add_case(const Case& test) {
    Words outputs{test.answer.value().text.value()};
    if (problem_.spec().answers_may_be_hints && problem_.reference() != nullptr)
      outputs.insert(outputs.begin(), problem_.reference()->helper().solve_fairly(test, 5).output);
    for (const std::string& output : outputs) {
      if (trimmed(output).empty() || ask(test, output, "") != Reply::accepts) continue;
      cases_.emplace_back(test, with_line_end(output));
      return;
    }
  }

  void try_spoiler(const Spoiler& spoiler) {
    std::vector<std::pair<const Case*, std::string>> accepted;
    std::set<std::string> outputs;
    bool is_ever_rejected = false;
    for (const auto& [test, output] : cases_) {
      const std::optional<std::string> spoilt = spoiler.spoil(output);
      if (!spoilt || *spoilt == output) continue;
      const Reply reply = ask(test, *spoilt, spoiler.words);
      if (reply == Reply::fails) return;
      is_ever_rejected = is_ever_rejected || reply == Reply::rejects;
      if (reply == Reply::accepts) accepted.emplace_back(&test, *spoilt);
      outputs.insert(output);
    }
    if (spoiler.is_never_right && !is_ever_rejected && !accepted.empty() &&
        outputs.size() >= std::min(least_cases, cases_.size()))
      add_acceptance(*accepted.front().first, accepted.front().second, spoiler.words);
  }

  // A number that the checker does look at, since it rejects these others in its place.
  void try_numbers(bool is_last) {
    for (const auto& [test, output] : cases_) {
      const std::optional<std::string_view> token = number_of(output, is_last);
      const auto reply_to = [&, &test = test, &output = output](const std::string& other) {
        return ask(test, with_token(output, *token, other), "");
      };
      if (!token || reply_to("stray") != Reply::rejects) continue;
      if (reply_to("nan") == Reply::accepts)
        add_acceptance(test, with_token(output, *token, "nan"), "has nan for a number");
      const std::optional<std::int64_t> whole = whole_in(*token);
      const auto above = [&](int bits) {
        return fmt::format("{}", __int128{whole.value()} + (__int128{1} << bits));
      };
      for (const int bits : {32, 64}) {
        if (whole && reply_to(above(bits)) == Reply::accepts &&
            reply_to(above(bits - 2)) == Reply::rejects && reply_to(above(5)) == Reply::rejects)
          add_acceptance(test, with_token(output, *token, above(bits)),
                         "has a huge number, which wraps around to a right one");
      }
    }
  }

  // With `words`, a failure is reported.
  Reply ask(const Case& test, const std::string& output, const std::string& words) try {
    const Checker& checker = problem_.checkers().at(test.group);
    return checker(test.input, test.answer.value().text.value(), output) ? Reply::rejects
                                                                         : Reply::accepts;
  } catch (const HelperError& error) {
    const std::string said =
        on_one_line(gist(error.detail.substr(0, error.detail.find('\n')), 1, 200));
    if (!words.empty() && crashes_.insert(error.complaint).second)
      add(test, output,
          fmt::format("The checker gives no verdict on an output that {}. It {}.{}", words,
                      error.complaint, said.empty() ? "" : " It says: " + said));
    return Reply::fails;
  }

  bool has_cases() const { return !cases_.empty(); }
  const std::vector<CheckerFault>& faults() const { return faults_; }

 private:
  void add_acceptance(const Case& test, const std::string& output, const std::string& words) {
    add(test, output, "The checker accepts an output that " + words + ".");
  }

  void add(const Case& test, const std::string& output, const std::string& message) {
    if (!contains(faults_, message, &CheckerFault::message))
      faults_.push_back({excerpt(output, 200), message, test.input});
  }

  BuiltProblem& problem_;
  std::vector<std::pair<Case, std::string>> cases_;
  std::set<std::string> crashes_;
  std::vector<CheckerFault> faults_;
};

}  // namespace

std::vector<CheckerFault> probe_checker(BuiltProblem& problem, const std::vector<Case>& cases,
                                        const std::optional<CheckerCrash>& crash) {
  if (problem.spec().checkers.empty() || problem.spec().interactor) return {};
  CheckerProbes probes(problem);
  for (const Case& test : cases) probes.add_case(test);
  if (!probes.has_cases()) problem.notes().add(note::checker_not_probed);
  for (const Spoiler& spoiler : spoilers()) probes.try_spoiler(spoiler);
  for (const bool is_last : {false, true}) probes.try_numbers(is_last);
  if (crash) probes.ask(crash->test, crash->output, "a mutant printed");
  return probes.faults();
}

}  // namespace crosscheck::suite
