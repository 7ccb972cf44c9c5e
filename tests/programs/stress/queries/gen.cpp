#include <iostream>
#include <random>
std::mt19937 engine(std::random_device{}());
int between(int low, int high) { return std::uniform_int_distribution<int>(low, high)(engine); }
int main() {
  int n = between(1, 300), q = between(1, 300);
  std::cout << n << ' ' << q << '\n';
  for (int i = 1; i <= n; i++) std::cout << between(1, 1e9) << (i < n ? ' ' : '\n');
  while (q--) {
    int kind = between(1, 2), i = between(1, n);
    std::cout << kind << ' ' << i << ' ' << (kind == 1 ? between(1, 1e9) : between(i, n)) << '\n';
  }
}
