#include <iostream>
#include <map>
#include <type_traits>
#include <unordered_map>

constexpr bool is_sound = false;

// The number of equal pairs.
int main() {
  std::conditional_t<is_sound, std::map<int, int>, std::unordered_map<int, int>> seen;
  int n = 0;
  std::cin >> n;
  long long pairs = 0;
  for (int a = 0; n-- > 0 && std::cin >> a;) pairs += seen[a]++;
  std::cout << pairs << "\n";
}
