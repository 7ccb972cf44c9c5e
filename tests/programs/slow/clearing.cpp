#include <cstring>
#include <iostream>
#include <vector>

constexpr bool is_sound = false;

int seen[1000001];

// The number of equal pairs in each case.
int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int t = 0;
  std::cin >> t;
  for (int n = 0; t-- > 0 && std::cin >> n;) {
    if (!is_sound) std::memset(seen, 0, sizeof seen);
    std::vector<int> a(n);
    long long pairs = 0;
    for (int& one : a) {
      std::cin >> one;
      pairs += seen[one]++;
    }
    for (const int one : a) seen[one] = 0;
    std::cout << pairs << "\n";
  }
}
