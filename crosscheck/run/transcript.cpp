#include "crosscheck/run/transcript.hpp"

#include "crosscheck/text/strings.hpp"

namespace crosscheck {

void Transcript::add(char speaker, std::string_view words) {
  constexpr std::size_t lines_at_each_end = 40;
  constexpr std::size_t longest_line = 200;
  while (!words.empty()) {
    if (open_ != speaker) last_.push_back({speaker, ' '});
    const std::size_t end = std::min(words.find('\n'), words.size());
    std::string& line = last_.back();
    if (line.size() <= longest_line) {
      line += words.substr(0, end);
      if (line.size() > longest_line) line = line.substr(0, longest_line) + "…";
    }
    open_ = end < words.size() ? '\0' : speaker;
    words.remove_prefix(std::min(end + 1, words.size()));
    if (last_.size() <= lines_at_each_end) continue;
    if (first_.size() < lines_at_each_end)
      first_.push_back(last_.front());
    else
      ++left_out_;
    last_.pop_front();
  }
}

std::string Transcript::text() const {
  std::string text;
  for (const std::string& line : first_) text += line + "\n";
  if (left_out_ > 0) text += "… " + counted(left_out_, "more line") + " …\n";
  for (const std::string& line : last_) text += line + "\n";
  return text;
}

}  // namespace crosscheck
