// How a program's time grows with the size of one kind of input.
#pragma once

#include "crosscheck/patterns/meter.hpp"
#include "crosscheck/patterns/scaler.hpp"

namespace crosscheck::patterns {

struct SizedInput {
  std::string text;
  std::int64_t size;
};

// Inputs that differ only in size.
struct Family {
  // What the size is.
  std::string name;
  std::int64_t largest = 0;
  // One of about this size.
  std::function<std::optional<SizedInput>(double size)> at = {};
};

// Up to `scale`. The scaler must outlive it.
Family family_of(Scaler& scaler, const Pattern& pattern, double scale);
// For an input of a few numbers, where it is their values that cost time. It has no `at` if the
// text has no large number.
Family family_of_numbers(const std::string& text);

struct GrowthPoint {
  std::int64_t size;
  double seconds;
};

struct Growth {
  std::string size_name;
  std::int64_t largest = 0;
  // By size.
  std::vector<GrowthPoint> points = {};
  // Nothing if the times are too short to tell, or too few.
  std::optional<double> exponent = {};
  // At the largest size, by that exponent.
  double expected_seconds = 0;
};

// `time` need not wait long for a run, since a few short ones tell enough.
Growth growth_of(const Family& family, const std::function<Cost(const std::string&)>& time);

}  // namespace crosscheck::patterns
