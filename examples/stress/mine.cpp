#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> ends;
  for (int x = 0; n-- > 0 && std::cin >> x;) {
    const auto place = std::upper_bound(ends.begin(), ends.end(), x);
    if (place == ends.end()) {
      ends.push_back(x);
    } else {
      *place = x;
    }
  }
  std::cout << ends.size() << '\n';
}
