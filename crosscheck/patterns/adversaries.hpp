// Values that are made to defeat one data structure, and that no climb would come upon.
#pragma once

#include <cstdint>
#include <vector>

namespace crosscheck::patterns {

using Numbers = std::vector<std::int64_t>;

// Each of the next three gives at most `count` keys, none above `high`.

// Keys that share a bucket, in a table that grows through these sizes. Of the sizes at which that
// costs most, `rank` picks one.
Numbers one_bucket(const Numbers& sizes, std::int64_t rank, std::int64_t high, std::int64_t count);
// Keys that fill the slots that CPython probes for 1, and then 1 again and again.
Numbers dict_probes(std::int64_t high, std::int64_t count);
Numbers set_probes(std::int64_t high, std::int64_t count);

// A model says where a quicksort takes its pivot from, and what a partition then moves. The
// simplest come first.
std::int64_t quicksort_models();
// The numbers from 0, in an order in which each pivot is among the least or the greatest left.
Numbers worst_for_quicksort(std::int64_t model, std::int64_t count);

// Two blocks of letters with one hash, one after the other. A letter is a number from 0.
Numbers thue_morse_blocks();
struct PolynomialHash {
  std::int64_t base;
  std::int64_t modulus;
};
// They collide under all of these, with the first letter as the highest power. Empty if none were
// found.
Numbers colliding_blocks(const std::vector<PolynomialHash>& hashes, std::int64_t letters);
// So many letters in so many words, in which those two blocks take turns after `padding` letters.
Numbers words_of_blocks(const Numbers& blocks, std::int64_t first, std::int64_t padding,
                        std::int64_t count, std::int64_t words);

}  // namespace crosscheck::patterns
