#include <fmt/format.h>

#include <deque>
#include <map>

#include "crosscheck/shrink/editable_text.hpp"
#include "crosscheck/shrink/shrink.hpp"
#include "crosscheck/text/tokens.hpp"
#include "crosscheck/traced/trace.hpp"
#include "tests/unit/holds.hpp"

namespace crosscheck {
namespace {

// It reads n, n weights and two places, all on one line. No example would show that layout.
TraceResult weights_and_places(const TraceRequest& request) {
  std::map<std::uint32_t, std::deque<std::string_view>> tapes;
  for (const reading::Read& read : request.reads)
    tapes[read.site].push_back(request.text.substr(read.begin, read.end - read.begin));
  for (const std::string_view word : tokens_of(request.text)) tapes[0].push_back(word);
  TraceResult result{{.end = reading::End::accepted}, {}, {}, {}};
  const auto read = [&](std::uint32_t site, std::int64_t high) {
    std::deque<std::string_view>& tape = tapes[request.plan.only_listens ? 0 : site];
    const std::int64_t value =
        std::clamp<std::int64_t>(tape.empty() ? 1 : whole_in(tape.front()).value(), 1, high);
    if (!tape.empty()) tape.pop_front();
    if (result.sites.size() < site)
      result.sites.push_back({site, reading::Kind::whole, 0, 0, 1, high, 0});
    ++result.sites[site - 1].reads;
    const auto begin = static_cast<std::uint32_t>(result.text.size());
    result.text += std::to_string(value) + " ";
    result.reads.push_back({site, begin, static_cast<std::uint32_t>(result.text.size() - 1)});
    return value;
  };
  const std::int64_t count = read(1, 50);
  for (std::int64_t left = count; left > 0; --left) read(2, 999);
  for (int left = 2; left > 0; --left) read(3, count);
  result.text.back() = '\n';
  if (request.plan.only_listens && result.text != request.text)
    result.outcome.end = reading::End::rejected;
  return result;
}

bool is_valid(const std::string& text) {
  return weights_and_places({{.only_listens = true}, {}, {}, text}).is_valid();
}

std::string any_input(Choices& choices) {
  const int count = choices.pick(2, 50);
  std::string text = std::to_string(count);
  for (int i = 0; i < count; ++i) text += fmt::format(" {}", choices.pick(1, 999));
  return text + fmt::format(" {} 1\n", choices.pick(1, count));
}

TEST(TracedFormat, AParsedInputWritesBackTheSameAndItsEditsAreValid) {
  expect_always([](Choices& choices) {
    const auto parser = traced_parser(weights_and_places);
    const std::string text = any_input(choices);
    const ParsedInput input = parser->parse(text).value();
    RC_ASSERT(text_of(input.cells) == text);
    RC_ASSERT(
        is_valid(parser->repair(*input.format, edited(input, Reach::within, choices)).value()));
  });
}

TEST(TracedFormat, APlaceFollowsItsItemWhileTheOthersGo) {
  expect_always([](Choices& choices) {
    const auto weight_at_place = [](const std::string& text) {
      const std::vector<std::string_view> words = tokens_of(text);
      return std::string(words[whole_in(words[words.size() - 2]).value()]);
    };
    const std::string start = any_input(choices);
    Smallest smallest(start, never);
    EditableText text(
        smallest, [](const std::string&) { return traced_parser(weights_and_places); },
        [&](const std::string& smaller) {
          return weight_at_place(smaller) == weight_at_place(start);
        });
    shrink(smallest, {.forms = {&text}, .is_thorough = false});
    RC_ASSERT(smallest.text() == "1 " + weight_at_place(start) + " 1 1\n");
  });
}

}  // namespace

}  // namespace crosscheck
