#include "crosscheck/problem/choices.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>

namespace crosscheck {
namespace {

std::uint64_t span_of(std::int64_t low, std::int64_t high) {
  if (low > high) {
    throw std::logic_error("a generator asked for a number from " + std::to_string(low) + " to " +
                           std::to_string(high));
  }
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

std::int64_t offset_from(std::int64_t low, std::uint64_t offset) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + offset);
}

}  // namespace

std::int64_t Choices::choose_skewed(std::int64_t low, std::int64_t high) {
  const std::uint64_t span = span_of(low, high);
  if (one_in(12)) return high;
  const int bits = pick(0, static_cast<int>(std::bit_width(span)));
  if (bits == 0) return low;
  const std::uint64_t least = std::uint64_t{1} << (bits - 1);
  return choose(offset_from(low, least), offset_from(low, std::min(span, 2 * least - 1)));
}

int Choices::place_among(int count) {
  if (count <= 8 || one_in(2)) return pick(0, count - 1);
  const int unit = 1 << pick(2, static_cast<int>(std::bit_width(static_cast<unsigned>(count))) - 1);
  const int round = unit * pick(1, count / unit);
  return std::min(round + one_of({-1, -1, 0, 0, 1}), count - 1);
}

Random::Random(std::uint64_t seed, std::string_view stream, std::uint64_t index) : state_(seed) {
  for (const unsigned char letter : stream) state_ = next() ^ letter;
  state_ = next() ^ index;
  state_ = next();
}

std::uint64_t Random::next() {
  std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

std::int64_t Random::choose(std::int64_t low, std::int64_t high) {
  const std::uint64_t span = span_of(low, high);
  return offset_from(low, span == UINT64_MAX ? next() : next() % (span + 1));
}

bool Enumerator::advance() {
  used_ = 0;
  while (!digits_.empty() && digits_.back().value == digits_.back().last) digits_.pop_back();
  if (digits_.empty()) return false;
  ++digits_.back().value;
  return true;
}

std::int64_t Enumerator::choose(std::int64_t low, std::int64_t high) {
  if (used_ == digits_.size()) digits_.push_back({0, std::min(span_of(low, high), breadth_ - 1)});
  return offset_from(low, digits_[used_++].value);
}

}  // namespace crosscheck
