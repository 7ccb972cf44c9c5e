#include "crosscheck/traced/trace.hpp"

#include <algorithm>
#include <set>

#include "crosscheck/system/bytes.hpp"
#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

bool is_name_letter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

// It leaves `at` after the closing quote.
std::string quoted_at(const std::string& source, std::size_t& at) {
  std::string text;
  const char quote = source[at++];
  for (; at < source.size() && source[at] != quote && source[at] != '\n'; ++at) {
    const bool is_escaped = source[at] == '\\';
    if (is_escaped) ++at;
    text += is_escaped && std::isalpha(source[at]) != 0 ? '\n' : source[at];
  }
  ++at;
  return text;
}

}  // namespace

std::int64_t TraceResult::values() const {
  return sum_of(sites, [](const reading::Site& one) -> std::int64_t { return one.values; });
}

const reading::Site* TraceResult::site(std::uint32_t name) const {
  const auto found = std::ranges::find(sites, name, &reading::Site::name);
  return found != sites.end() ? &*found : nullptr;
}

std::string plan_file(TraceRequest request, const std::vector<std::string>& literals) {
  request.plan.styles = request.styles.size();
  request.plan.reads = request.reads.size();
  request.plan.fills = request.fills.size() / 2;
  std::string bytes;
  append_values(bytes, std::vector{request.plan});
  append_values(bytes, request.styles);
  append_values(bytes, request.reads);
  for (std::size_t i = 0; i < request.plan.fills; ++i) {
    const reading::Fill& numbers = request.fills[2 * i];
    const reading::Fill& letters = request.fills[2 * i + 1];
    append_values(bytes, std::vector<reading::SiteFills>{
                             {request.styles[i].site, static_cast<std::uint32_t>(numbers.size()),
                              static_cast<std::uint32_t>(letters.size())}});
    append_values(bytes, numbers);
    append_values(bytes, letters);
  }
  for (const std::string& literal : literals) bytes += literal + "\n";
  return bytes;
}

TraceResult reading_from(std::string_view file, std::string text) {
  const std::vector<reading::Outcome> outcome = take_values<reading::Outcome>(file, 1);
  if (outcome.empty()) return {{.end = reading::End::too_long}, {}, {}, {}};
  TraceResult made{outcome.front(), {}, {}, std::move(text)};
  made.sites = take_values<reading::Site>(file, made.outcome.sites);
  made.reads = take_values<reading::Read>(file, made.outcome.reads);
  return made;
}

std::vector<std::string> literals_in(const std::string& source) {
  std::set<std::string> found;
  for (std::size_t at = 0; at < source.size();) {
    const std::string_view rest = std::string_view(source).substr(at);
    if (rest.starts_with("//") || rest.starts_with("#include")) {
      at = source.find('\n', at);
    } else if (rest[0] == '"' || rest[0] == '\'') {
      // The last argument of a read is the name of a variable, and no value.
      const bool follows_comma = source[source.find_last_not_of(" \n\t", at - 1)] == ',';
      const std::string text = quoted_at(source, at);
      const bool is_name = follows_comma && at < source.size() && source[at] == ')';
      if (!is_name && !text.empty() && text.size() <= 30 && text.find_first_of("%\n") == text.npos)
        found.insert(text);
    } else if (is_name_letter(rest[0])) {
      std::string word;
      for (; at < source.size() && (is_name_letter(source[at]) || source[at] == '\''); ++at)
        word += source[at];
      std::erase_if(
          word, [](char c) { return std::string_view("'lLuU").find(c) != std::string_view::npos; });
      const long double number = std::isdigit(rest[0]) != 0 ? number_in(word).value_or(-1) : -1;
      if (number >= 0 && number < 9e18L)
        found.insert(std::to_string(static_cast<std::int64_t>(number)));
    } else {
      ++at;
    }
  }
  return {found.begin(), found.end()};
}

}  // namespace crosscheck
