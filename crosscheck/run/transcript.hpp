// A dialogue for people to read. Of a long one, it keeps the start and the end.
#pragma once

#include <deque>
#include <string>
#include <vector>

namespace crosscheck {

class Transcript {
 public:
  // Each line gets the speaker's mark.
  void add(char speaker, std::string_view words);
  std::string text() const;

 private:
  std::vector<std::string> first_;
  std::deque<std::string> last_;
  std::size_t left_out_ = 0;
  // Whose line has not ended yet.
  char open_ = 0;
};

}  // namespace crosscheck
