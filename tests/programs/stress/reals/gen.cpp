#include <cstdio>
#include <random>
int main() {
  std::default_random_engine engine;
  std::uniform_real_distribution<> place(-1000, 1000);
  int n = std::uniform_int_distribution<>(2, 150)(engine);
  printf("%d\n", n);
  while (n--) {
    double x = place(engine), y = place(engine);
    printf("%.1f %.1f\n", x, y);
  }
}
