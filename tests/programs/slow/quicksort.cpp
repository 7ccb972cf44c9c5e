#include <algorithm>
#include <iostream>
#include <random>
#include <vector>

constexpr bool is_sound = false;

void sort(std::vector<int>& a, int left, int right) {
  if (left >= right) return;
  const int pivot = a[(left + right) / 2];
  int i = left;
  int j = right;
  while (i <= j) {
    while (a[i] < pivot) i++;
    while (a[j] > pivot) j--;
    if (i <= j) std::swap(a[i++], a[j--]);
  }
  sort(a, left, j);
  sort(a, i, right);
}

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> a(n);
  for (int& one : a) std::cin >> one;
  if (is_sound) std::shuffle(a.begin(), a.end(), std::mt19937(std::random_device{}()));
  sort(a, 0, n - 1);
  std::cout << a[n / 2] << "\n";
}
