#include "crosscheck/input/reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string shown(std::string_view token) {
  constexpr std::size_t longest = 40;
  return printable(token.substr(0, longest)) + (token.size() > longest ? "…" : "");
}

}  // namespace

Reader::Reader(const std::string& text, std::string_view file)
    : begin_(text.c_str()),
      end_(begin_ + text.size()),
      token_(begin_),
      next_(begin_),
      file_(file) {}

int Reader::letter(std::string_view field, std::string_view alphabet) {
  const std::string_view token = token_for(field);
  const auto typed = static_cast<unsigned char>(token[0]);
  std::size_t place = alphabet.find(token[0]);
  if (place == std::string_view::npos && std::isalpha(typed) != 0) {
    place = alphabet.find(static_cast<char>(typed ^ ('a' ^ 'A')));
  }
  if (token.size() != 1 || place == std::string_view::npos) {
    const std::vector<char> letters(alphabet.begin(), alphabet.end());
    reject_token(field, fmt::format("it must be {}", fmt::join(letters, " or ")));
  }
  if (listener_ != nullptr)
    listener_->hear({field, ends_line(), 0, 0, 0, alphabet.substr(place, 1), alphabet});
  return static_cast<int>(place);
}

std::string Reader::word(std::string_view field, std::string_view alphabet, int shortest,
                         int longest) {
  const std::string_view token = token_for(field);
  if (token.find_first_not_of(alphabet) != std::string_view::npos) {
    reject_token(field, fmt::format("it may hold only these letters: {}", alphabet));
  }
  if (std::ssize(token) < shortest || std::ssize(token) > longest) {
    reject_token(field, fmt::format("it must have from {} to {} letters", shortest, longest));
  }
  if (listener_ != nullptr) listener_->hear({field, ends_line(), 0, 0, 0, token, alphabet, true});
  return std::string(token);
}

Reader::Count Reader::count(std::string_view field, int low, int high) {
  const int value = integer(field, low, high);
  return {field, value, listener_ == nullptr ? 0 : listener_->heard() - 1};
}

int Reader::line_of(std::size_t place) const {
  int line = 1;
  for (const char* at = begin_; at < begin_ + place; ++at) {
    if (*at == '\n' || (*at == '\r' && at[1] != '\n')) ++line;
  }
  return line;
}

void Reader::reject(std::size_t place, const std::string& complaint) const {
  throw InputError("{}: line {}: {}", on_one_line(file_), line_of(place), complaint);
}

void Reader::finish() {
  const std::string_view extra = listener_ == nullptr ? next_token() : "";
  if (extra.empty()) return;
  const std::string why = last_count_.field.empty()
                              ? ""
                              : fmt::format(" ({} is {})", last_count_.field, last_count_.value);
  reject(place(), fmt::format("extra token '{}' after the end of the input{}", shown(extra), why));
}

std::string_view Reader::next_token() {
  const char* const start = std::find_if_not(next_, end_, is_blank);
  next_ = std::find_if(start, end_, is_blank);
  if (start != end_) token_ = start;
  return {start, next_};
}

std::string_view Reader::token_for(std::string_view field) {
  const bool is_first = next_ == begin_;
  const std::string_view token = next_token();
  if (!token.empty()) return token;
  if (is_first) reject(0, fmt::format("the input is empty: {} is missing", field));
  std::string complaint = fmt::format("the input ends too soon: {} is missing", field);
  if (const Count* count = progress_.count) {
    complaint += fmt::format(" from record {} ({} is {}, so there are too few lines or values)",
                             progress_.done + 1, count->field, count->value);
  }
  reject(place(), complaint);
}

std::int64_t Reader::any_integer(std::string_view field, std::int64_t low, std::int64_t high) {
  const std::string_view token = token_for(field);
  std::int64_t value = 0;
  const auto [stop, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  if (stop != next_) {
    reject_token(field, fmt::format("it must be a whole number from {} to {}", low, high));
  }
  if (listener_ != nullptr && low <= high) value = std::clamp(value, low, high);
  if (error != std::errc{} || value < low || value > high) {
    reject_token(field, fmt::format("it must be from {} to {}", low, high));
  }
  if (listener_ != nullptr) listener_->hear({field, ends_line(), value, low, high});
  return value;
}

void Reader::reject_token(std::string_view field, const std::string& rule) const {
  const std::string_view token(token_, next_);
  const bool is_number = token.find_first_not_of("-0123456789") == std::string_view::npos;
  reject(place(),
         fmt::format("{0} is {1}{2}{1}, but {3}", field, is_number ? "" : "'", shown(token), rule));
}

}  // namespace crosscheck
