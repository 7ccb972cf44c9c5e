// The loops over lists that would otherwise be written in every file.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <string>
#include <vector>

namespace crosscheck {

using Words = std::vector<std::string>;
using Rows = std::vector<Words>;

template <typename Key = std::identity>
bool contains(const std::ranges::range auto& items, const auto& value, Key key = {}) {
  return std::ranges::find(items, value, key) != std::ranges::end(items);
}

template <typename Item, typename More = std::vector<Item>>
void append(std::vector<Item>& items, const More& more) {
  items.insert(items.end(), more.begin(), more.end());
}

template <typename Item>
void add_once(std::vector<Item>& items, const std::type_identity_t<Item>& item) {
  if (!contains(items, item)) items.push_back(item);
}

inline Words joined(Words words, const Words& second, const Words& third = {},
                    const Words& fourth = {}) {
  for (const Words* more : {&second, &third, &fourth}) append(words, *more);
  return words;
}

// What `change` gives for each item, in order.
template <typename Change = std::identity>
auto mapped(std::ranges::range auto&& items, const Change& change = {}) {
  std::vector<std::decay_t<decltype(std::invoke(change, *items.begin()))>> results;
  results.reserve(std::ranges::size(items));
  for (auto&& item : items) results.push_back(std::invoke(change, item));
  return results;
}

std::vector<std::size_t> indices_of(const std::ranges::range auto& items) {
  return mapped(std::views::iota(std::size_t{0}, items.size()));
}

template <typename Part = std::identity>
auto sum_of(const std::ranges::range auto& items, const Part& part = {}) {
  std::decay_t<decltype(std::invoke(part, *items.begin()))> sum{};
  for (const auto& item : items) sum += std::invoke(part, item);
  return sum;
}

// Items with equal keys keep their order. clang warns of what std::stable_sort uses in
// libstdc++ 12.
template <typename Item, typename Key>
std::vector<Item> sorted_by(const std::vector<Item>& items, const Key& key) {
  std::multimap<std::decay_t<decltype(std::invoke(key, items[0]))>, const Item*> sorted;
  for (const Item& item : items) sorted.emplace(std::invoke(key, item), &item);
  return mapped(sorted, [](const auto& entry) { return *entry.second; });
}

}  // namespace crosscheck
