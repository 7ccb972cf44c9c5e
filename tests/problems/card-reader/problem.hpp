#pragma once

#include "crosscheck/problem/description.hpp"
#include "types.hpp"

struct CardReader : crosscheck::Description<Cards, long> {
  static constexpr int max_size = 50;
  static constexpr int max_card = 1'000'000;

  static Input read(crosscheck::Reader& in) {
    Input cards;
    in.records(in.count("N", 1, max_size),
               [&] { cards.push_back(in.integer("card", 0, max_card)); });
    return cards;
  }
  static std::string write(const Input& cards) {
    return crosscheck::Writer().line(cards.size()).line(cards).take();
  }
  static Input generate(crosscheck::Choices& choices, int size) {
    Input cards(size);
    for (int& card : cards) card = choices.pick(0, 1000);
    return cards;
  }
  static std::string answer(Outcome sum) { return std::to_string(sum); }
  static std::optional<Outcome> reference(const Input& cards) { return add_naively(cards); }
  static std::vector<Solver> solvers() {
    return {{"first", add_first_way}, {"second", add_second_way}};
  }
};
