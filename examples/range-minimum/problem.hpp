#pragma once

#include <algorithm>

#include "crosscheck/problem/description.hpp"
#include "types.hpp"

struct RangeMinimum : crosscheck::Description<Queries, std::vector<int>> {
  static constexpr int max_size = 5000;
  static constexpr int max_value = 1'000'000'000;

  static Input read(crosscheck::Reader& in) {
    Input input;
    const auto values = in.count("N", 1, max_size);
    const auto queries = in.count("Q", 1, max_size);
    in.records(values, [&] { input.values.push_back(in.integer("value", -max_value, max_value)); });
    in.records(queries, [&] {
      const int first = in.integer("first", 1, values.value);
      input.queries.push_back({first, in.integer("last", first, values.value)});
    });
    return input;
  }

  static std::string write(const Input& input) {
    crosscheck::Writer out;
    out.line(input.values.size(), input.queries.size()).line(input.values);
    for (const Query& query : input.queries) out.line(query.first, query.last);
    return out.take();
  }

  static std::string answer(const Outcome& minima) {
    crosscheck::Writer out;
    for (const int minimum : minima) out.line(minimum);
    return out.take();
  }

  // On a sorted array the least lies at an end of the range, where a table is most often wrong.
  static Input generate(crosscheck::Choices& choices, int size) {
    Input input{std::vector<int>(size), std::vector<Query>(choices.skewed(1, size))};
    const int spread = choices.skewed(1, max_value);
    for (int& value : input.values) value = choices.pick(-spread, spread);
    if (choices.one_in(2)) std::ranges::sort(input.values);
    if (choices.one_in(2)) std::ranges::reverse(input.values);
    for (Query& query : input.queries) {
      const int length = choices.skewed(1, size);
      query.first = choices.skewed(1, size - length + 1);
      query.last = query.first + length - 1;
    }
    return input;
  }

  static Outcome reference(const Input& input) { return by_scanning(input); }
  static std::vector<Solver> solvers() { return {{"sparse-table", by_sparse_table}}; }
};
