#include <iostream>
#include <unordered_map>

int main() {
  int n = 0;
  std::cin >> n;
  std::unordered_map<int, int> seen;
  long long pairs = 0;
  for (int x = 0; n-- > 0 && std::cin >> x;) {
    pairs += seen[x]++;
  }
  std::cout << pairs << '\n';
}
