#include <iostream>
#include <set>
#include <string>

constexpr bool is_sound = false;

// The number of different words.
int main() {
  std::set<std::string> words;
  std::set<unsigned long long> hashes;
  int n = 0;
  std::cin >> n;
  for (std::string word; n-- > 0 && std::cin >> word;) {
    unsigned long long hash = 0;
    for (const char letter : word) hash = hash * 131 + letter;
    hashes.insert(hash);
    if (is_sound) words.insert(word);
  }
  std::cout << (is_sound ? words.size() : hashes.size()) << "\n";
}
