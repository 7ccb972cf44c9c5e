#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <memory>
#include <numeric>

#include "types.hpp"

namespace {

// Processes tell each other things through files in the test's folder.
std::filesystem::path shared(const char* name) {
  const char* folder = std::getenv("CROSSCHECK_TEST");
  return std::filesystem::path(folder != nullptr ? folder : ".") / name;
}

bool is_first_to_create(const char* name) {
  const int file = open(shared(name).c_str(), O_CREAT | O_EXCL, 0600);
  return file >= 0 && close(file) == 0;
}

bool is_being_shrunk() {
  std::error_code missing;
  return std::filesystem::file_size(shared("wrong-calls"), missing) >= 2 && !missing;
}

// Waits until the other solver's fault is being shrunk, and takes memory until it is stopped.
void hog_during_shrinking() {
  if (!is_first_to_create("hogged")) return;
  while (!is_being_shrunk()) usleep(1000);
  std::vector<std::string> hoard;
  for (int megabytes = 16; megabytes <= 1600; megabytes += 16) {
    hoard.emplace_back(16 << 20, 'x');
    std::ofstream(shared("hogged"), std::ios::app) << megabytes << '\n';
    usleep(10'000);
  }
}

void wait_while_the_hog_grows() {
  std::error_code missing;
  for (int round = 0; round < 10; ++round) {
    const auto before = std::filesystem::file_size(shared("hogged"), missing);
    usleep(400'000);
    if (std::filesystem::file_size(shared("hogged"), missing) == before) return;
  }
}

long add_to_new_memory(const Cards& cards) {
  const auto total = std::make_unique_for_overwrite<long[]>(8);
  // The address is hidden, so that the optimizer keeps the fault.
  long* const volatile sums = total.get();
  return static_cast<long>(
      std::accumulate(cards.begin(), cards.end(), static_cast<unsigned long>(sums[4])));
}

}  // namespace

long add_first_way(const Cards& cards) {
  const long sum = std::accumulate(cards.begin(), cards.end(), 0L);
  if (in_mood("crashes-on-five") && cards.size() >= 5) std::abort();
  if (in_mood("wrong-once") && cards.size() == 2 && is_first_to_create("was-wrong")) return sum + 1;
  if (in_mood("slow-to-shrink") && std::ranges::count(cards, 424242) > 0) {
    std::ofstream(shared("wrong-calls"), std::ios::app) << '.';
    wait_while_the_hog_grows();
    return sum + 1;
  }
  return sum;
}

long add_second_way(const Cards& cards) {
  if (in_mood("slow-to-shrink") && std::ranges::count(cards, 424242) == 0) hog_during_shrinking();
  if (in_mood("forgets-to-clear")) return add_to_new_memory(cards);
  if (in_mood("second-is-wrong") && cards.size() > 20) return -1;
  return std::accumulate(cards.rbegin(), cards.rend(), 0L);
}
