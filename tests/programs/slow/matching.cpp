#include <iostream>
#include <string>
#include <vector>

constexpr bool is_sound = false;

// How often the word occurs in the text.
int main() {
  std::string text;
  std::string word;
  std::cin >> text >> word;
  int count = 0;
  for (size_t at = 0; !is_sound && at + word.size() <= text.size(); at++) {
    size_t same = 0;
    while (same < word.size() && text[at + same] == word[same]) same++;
    count += same == word.size() ? 1 : 0;
  }
  const std::string both = is_sound ? word + "#" + text : "";
  std::vector<size_t> borders(both.size());
  for (size_t at = 1, border = 0; at < both.size(); at++) {
    while (border > 0 && both[at] != both[border]) border = borders[border - 1];
    borders[at] = border += both[at] == both[border] ? 1 : 0;
    count += border == word.size() ? 1 : 0;
  }
  std::cout << count << "\n";
}
